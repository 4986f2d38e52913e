adventure:
  id: long-walk-home
  title: The Long Walk Home
  level: 5
  scene: long-walk
  text: >
    Sedge End is the last village before the fen, and downwind of every beacon. Nobody there has ever had
    anything to sell but the one thing. Last night the wind turned, and brought it all back to the edge of
    hearing, and forty-three people got out of bed and went to look for it. Ned Harrow lodges there, over the
    stable. He held out until noon, and then he made it forty-four. The Lord Chandler will have to dine
    without you.
  start: sedge-end
  deadlines:
    - {time: 3, warning: The walkers reach deep water., read: out-of-their-depth, if: {not: {flagged: found}}}
    - {time: 7, warning: False lights reach Sedge End., read: lights-go-ahead, if: {not: {flagged: in-sight}}}
  defeat: led-home

flags:
  found: you have found the walkers
  deep: the walkers have waded out of their depth
  overtaken: the false lights reached Sedge End first
  in-sight: you are in sight of Sedge End
  lamps-trimmed: you left the lamps ready
  led: {text: walkers led out, of: 4}
  told: {text: Ned’s day told, of: 3}
  windows: {text: windows lit, of: 4}
  home: {text: walkers home, of: 4}
  nightcap-lost: Nightcap is lost
  rabbit-lost: Rabbit is lost
  letter-lost: Letter is lost
  rosette-lost: Rosette is lost
  bakehouse-lit: the bakehouse is lit
  cottage-lit: the cottage is lit
  post-house-lit: the post house is lit
  stable-lit: the stable is lit

entries:
  out-of-their-depth:
    title: Hats
    scene: hush
    text: >
      Pim has climbed on a roof to look. A mile out, where the mere begins, he could see a row of people,
      and then a row of shoulders. Now he says that it is mostly hats. They will be farther from the bank
      when you come to them, and very cold.
    do:
      - flag: deep

  lights-go-ahead:
    title: Going the Same Way
    picture: false-lantern
    text: >
      A small yellow window goes by in the reeds, with a geranium in it. Another follows, at about the pace
      of somebody who knows a short cut. They pay you no attention at all. They have worked out where you are
      taking these people, and will be there to let them in.
    do:
      - flag: overtaken

  led-home:
    title: Hold On to the Coat in Front
    scene: long-walk
    picture: pim
    text: >
      It is a nice light, and you would like to get nearer to it. But somebody keeps pulling your sleeve. He is
      small and hoarse, and he puts your hand on the coat in front, and tows all four of you a mile
      backward to a gate. There he tells you your names until you are annoyed. “Good,” says Pim. “They’re
      still out there.”
