adventure:
  id: under-the-chandlery
  title: Under the Chandlery
  level: 6
  scene: furnaces
  text: >
    Lucan Crale has done a sum. Nine thousand jars, burned one at a time, will hold the fog until spring.
    Rendered all at once, they will make a single candle that might hold it for a lifetime, over as much of
    the valley as can stand close together.

    So every jar that the guild owns is going under the Chandlery tonight. You can tell the street by the
    frost, which stops at the corner.
  start: wharf
  setup: {flag: jars, by: 9}
  deadlines:
    - time: 8
      warning: 'Full blast: 2,000 jars go in.'
      read: full-blast
      if: {all: [{flagged: jars, at_least: 2}, {not: {flagged: hall-fought}}]}
  defeat: raked-out

flags:
  jars: {text: 'jars, in thousands', of: 9}
  sorted: {text: barges loaded, of: 3}
  choked: {text: furnaces choked, of: 3}
  scorched: {text: book scorched, of: 3, threat: true}
  knows-the-sluices: you know how the sluices are geared
  by-the-coal-hole: you know the way down by the coal hole
  in-wet-sacking: you wear wet sacking, so a lit furnace deals you only 1
  shift-thinned: one of the stokers has been fetched home
  hoist-fouled: the screw of the great press is in the hoist
  running-east: the melt is running down the east gutter
  thrown: the sluice has been thrown this round
  blasting: the furnaces are at full blast
  cistern-full: {text: cistern full, of: 1}
  faith-out: Faith is choked
  thrift-out: Thrift is choked
  prudence-out: Prudence is choked
  hall-fought: the fight in the furnace hall is over

entries:
  full-blast:
    title: Full Blast
    text: >
      A whistle blows, and every damper in the building drops open. The draught takes the hat off your head.
      The hoist doubles its pace, and for a while you can hear the jars going in: hundreds of people, all
      beginning a sentence. Two thousand are gone, and something that was asleep in the coals will be up
      to meet you.
    do:
      - flag: blasting
      - {flag: jars, by: -2}

  raked-out:
    title: With the Clinker
    picture: maud
    text: >
      You come up the ash lift with the rest of the night’s clinker, and are tipped on the wharf. Maud goes
      along the row with a bucket. “Eyebrows grow back,” she says. She has a label stuck to her boot, and
      she peels it off and puts it in her apron with the others. “Tell me when you can stand.”
