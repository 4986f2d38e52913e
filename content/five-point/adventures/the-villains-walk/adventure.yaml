adventure:
  id: the-villains-walk
  title: The Villains Walk
  rules: five-point
  level: 1
  scene: players-stage
  text: >
    Marchbanks’s Perambulating Players have nine actors and no villains. Villains eat as much as heroes and get no
    presents, so for thirty years the company has had them painted on the backcloth, where they are defeated nightly.

    Last week the cloth was touched up. This afternoon, when it was unrolled, there was nothing on it but trees.
  start: pitch
  deadlines:
    - {time: 7, warning: The church clock strikes and the stool goes down., read: the-clock-strikes, if: {not: {flagged: at-the-pond}}}
  defeat: tied-to-things

flags:
  at-the-pond: you have reached the pond
  late: the clock has struck
  knows-the-cue: you know the bandits’ cue to exit
  has-the-turpentine: you have the painter’s turpentine
  murderer-along: the Second Murderer is with you
  short-way: you have a quick way to the pond
  crowd-primed: the village knows when to hiss

notes:
  actions:
    title: A standard and a move
    text: >
      On your turn you have one standard action, such as a Strike or a spell, and one move action, in either order.
      Distract takes only the move, so you can Distract a foe and then Strike it.
  strikes:
    title: Advantage
    text: >
      A foe that is flanked, prone or distracted is Open. Attacks on it have advantage: roll two d20 and keep the
      better. Painted villains are all front, so a blow through an opening also rips them for 2 more. They will flank
      you, too.
  initiative:
    title: Once a scene
    text: >
      A paladin’s spell, a druid’s Wild Shape and most healing can be used once in each encounter, and come back in the
      next, so there is no sense in saving them. Other spells never run out, but each needs a Spellcasting roll.
  reactions:
    title: Shields
    text: >
      Once a round, a hero with a shield can meet a hit with a Reflex save against the attack’s result. If it succeeds,
      the blow does nothing.
  saves:
    title: Saves
    text: >
      A save is an attribute, plus your level if your class is proficient in it and half your level if not. Dwarves have
      advantage on Fortitude, and paladins against fear.
  time:
    title: Time, tongues and touch
    text: >
      Spend 1 Time and each hero gets a turn, to try a challenge, Help a friend or Catch Their Breath. Look at what each
      challenge accepts in place of a roll: the right language, a spell, or a gnome’s fingertips.
  checks:
    title: Proficiency
    text: >
      Roll a d20 and add the attribute. Add your level if your class is good at this kind of thing, and otherwise half
      of it, rounded down. You succeed or you fail: nothing is critical.
  dying:
    title: Out cold
    text: >
      At 0 Health you are unconscious, but you will not die. Any healing wakes you. If all four heroes fall, the
      adventure is lost.

entries:
  the-clock-strikes:
    title: On the Stroke
    text: >
      Across the fields a clock begins to strike. In the play, this is where the hero comes through the window. You hear
      the last stroke, a pause just long enough for a window, and a splash. Then comes a young woman’s voice, trained to
      reach the back of a barn, using words that are not in the part.
    do: [{flag: late}, {record: polly-ducked}]

  tied-to-things:
    title: Foiled
    picture: mrs-marchbanks
    text: >
      You come round tied to a log, in the path of a saw that is luckily only painted. The villains have stood about for a
      while and gone, not knowing what comes next. Mrs Marchbanks picks at the knots. “We shall call that a rehearsal,”
      she says. “From the top, my dears, and this time do try to be virtuous faster.”
