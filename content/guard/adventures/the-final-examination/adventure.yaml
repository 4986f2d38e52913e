adventure:
  id: the-final-examination
  title: The Final Examination
  rules: guard
  level: 1
  scene: academy
  text: >
    Forty years ago, Maestro Orsolo’s Academy of Defence had one pupil left. On the morning of her final
    examination he wound up the practice dummies, unlocked the doors and sat down to wait. She got as far as
    the gate. He died that winter, and nobody has been able to get in to stop the dummies, because a stream in
    the cellar keeps them wound.

    Miss Abigail Prout is sixty-one now, and has read the regulations. A candidate may be represented by seconds.
  start: forecourt
  deadlines:
    - time: 9
      warning: The flood reaches the wheels, and overwinds the examiners.
      read: spate
      if: {not: {flagged: sluice-shut}}
  defeat: referred

flags:
  marks: {text: marks, of: 12}
  warned: you know what Question Nine is
  knows-the-knee: you know about the Maestro’s knee
  sluice-shut: the stream is shut off from the wheels
  overwound: the examiners are overwound
  pitcher-jammed: the Salle’s Pitcher has nothing to throw
  read-the-letter: Miss Prout has read the Maestro’s letter
  passed: you have reached the pass mark

notes:
  time:
    title: Time, and marks
    text: >
      Spend 1 Time, and each hero gets a turn to try a numbered challenge or to catch their breath. Walking and
      fighting take Time too. The Academy awards marks as you go. Twelve is a pass, and whatever you lack at the
      end must be earned under the Maestro’s sabre.
  checks:
    title: Core skills
    text: >
      Roll a d20, add one of your six core skills, and reach the DC. Your scores and your feats set them all, so
      the hero with spells is also the one who knows things. You see the odds first.
  initiative:
    title: Facing
    text: >
      The arc round each pawn shows its front half. Block and Parry cover only that half, for you and for them.
      Everyone rolls Concentration for the order of play, and starts by facing the nearest foe.
  actions:
    title: Move, then strike
    text: >
      A turn is a standard action, such as an attack, and a move action. That is just enough to walk round a
      shield and hit what is behind it. On Guard gives up your attack for +3 to Block, Dodge and Parry.
  moving:
    title: Mind your back
    text: >
      You face the way that you last moved or attacked. If a foe is behind you as your turn ends, you may turn for
      nothing. Two foes on opposite sides have advantage, so you cannot dodge them, and can face only one.
  strikes:
    title: One roll, two hurdles
    text: >
      An attack must reach the defense that its target chooses, and its Armor too. Point at a foe to see which you
      would meet from where you stand. A Pell blocks, a Lunger parries, and a Pitcher dodges.
  reactions:
    title: Block, Dodge or Parry
    text: >
      Parry stops a melee attack from in front. Dodge stops anything aimed at you, unless it has advantage. Block
      only lessens a blow from in front, but it alone works on areas. When more than one applies, you choose.
  dying:
    title: Wounds
    text: >
      At 0 Hit Points you fall, and take a Wound: −1 to checks and defenses for the rest of the adventure. Any
      healing gets you up again. A third Wound kills.

entries:
  spate:
    title: Spate
    text: >
      It has been raining on the hills since noon, and now the news reaches the cellar. The knocking of the wheels
      quickens, and runs together into a hum. All over the building, springs that were tight already take another
      turn. A brass screw comes out of the panelling by itself, and crosses the room.
    do:
      - flag: overwound
      - remove_challenge: sluice

  referred:
    title: Referred
    picture: miss-prout
    text: >
      You come round on the pavement, where something has laid you out in alphabetical order. Each of you has a card
      tucked into your collar: THE CANDIDATE MAY PRESENT HERSELF AGAIN. Miss Prout is going along the row with a
      bottle of arnica. “It’s further than I got,” she says. “It was a good deal further.”
