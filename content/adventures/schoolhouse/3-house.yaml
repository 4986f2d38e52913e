encounters:
  house:
    title: The Teacher’s House
    map: teachers-house
    scene: schoolhouse
    start: start
    text: >
      She has given up every room to them. There are cots in the parlour, and thirty mugs on thirty nails;
      her own bed is a shelf in the study. The milder children are sitting about in their outdoor things,
      ready for a walk. Through the wall you can hear the top class doing long division. Keziah Tapp has
      drawn up her wagons at the back door, and is looking in at all these people who can read.
    goal: Find things to say to her, and keep any promise that you still owe. She will ask.
    tracks: trust
    setup:
      - if: {recorded: promised-the-jars}
        then: {add_challenge: jars}
    challenges:
      log:
        name: Read the School Log
        at: study
        text: Selling a memory never turned anybody grey. Her desk is locked, and only a plank away from her ear.
        roll:
          skill: [stealth, thievery]
          results: {0: board-creaks, 7: log-read}

      boy:
        name: Sit with the Apple Boy
        at: kitchen
        text: He is polishing an apple on his sleeve, and there is a little pink in his ears. None of the others has any.
        roll:
          skill: [medicine, diplomacy]
          results: {0: boy-blank, 6: boy-remembers}
          bonus: {dice: 2, if: {recorded: pim-forgot}}

      register:
        name: Learn the Fen Walkers’ Names
        at: cloakroom
        text: All Sedge End went to school here, and is in the register. If you promised, this keeps it. It may take Time.
        roll:
          skill: perception
          results: {0: register-slow, 5: register-names}
          bonus: {dice: 2, if: {recorded: walkers-home, at_least: 3}}

      jars:
        name: Send the Jars Home
        at: back-yard
        text: You promised. Put a reader on each of the carrier’s wagons, and sort the load by villages. It may take Time.
        hidden: true
        roll:
          skill: [diplomacy, athletics]
          results: {0: jars-muddled, 5: jars-go}

      cupboard:
        name: Open the Top Cupboard
        at: stairs
        text: Something that she confiscated from the last master is muttering in there, behind a ring of chalk.
        roll:
          skill: arcana
          results: {0: board-creaks, 7: cupboard-cap}
          star_successes: 1

      cots:
        name: Put the Infants to Bed
        at: parlour
        text: They cannot lie down until somebody says the prayer. A few quiet minutes would do all of you good.
        roll:
          skill: religion
          results: {0: prayer-wrong, 6: prayer-right}
          bonus: {dice: 2, if: {ancestry_or_background: midwife}}
    exits:
      - label: Knock at the schoolroom door
        do: {go: schoolroom}

entries:
  board-creaks:
    title: Whoever That Is
    text: >
      Your weight finds the one loose board in the house. Through the wall, the long division stops. “Whoever
      that is,” says Miss Vane, “I hope that it is yours.” You stand on one leg, feeling seven years old, until
      the chalk starts again. At least you know which board it was.
    do:
      - {give: {skill_dice: 1}, once: true, until: encounter}

  log-read:
    title: The Ninth of November
    text: >
      “Nov. 8th. I believe that what they sold is in the fog, and is trying to get back to them. Nov. 9th.
      Opened all the windows and had them sit still.” The next page is ruled and empty. So are a dozen more.
      Then, very small: “It must be that the lights keep the right ones off. It would have worked with the
      lights out. It must be that.”
    do:
      - remove_challenge: log
      - flag: read-the-log

  boy-blank:
    title: Present
    picture: hollow-child
    text: >
      You ask his name, and he turns out his collar for you to read: DAVY CROUCH. You ask about his sister,
      his home and his very good boots. “Present,” he says, each time, more anxiously. Everything that you
      have tried is from before. Perhaps that is the wrong end to start.
    do:
      - {give: {skill_dice: 1, skill: [medicine, diplomacy]}, to: party, until: encounter}

  boy-remembers:
    title: Yesterday’s
    picture: hollow-child
    text: >
      His collar says DAVY CROUCH. He does not know why he leaves her an apple, so you only remark that it is
      a fine one. “Yesterday’s had a wasp in,” he says. You keep very still. “She said a word.” It is one day
      old and he made it himself, and nobody has thought to ask. He lets you carry today’s.
    do:
      - remove_challenge: boy
      - flag: has-yesterday
      - take: apple-for-teacher

  register-slow:
    title: Sixty Years of Mondays
    text: >
      The register is arranged by who sat nearest the stove, and half of Sedge End was called Fenn. You have
      to spread the loose pages down the passage and go along them on your knees. The clock has moved a long
      way before you see that the margins are what you want.
    do:
      - advance_time: 1
      - read: register-names

  register-names:
    title: In the Margins
    text: >
      Every teacher has noted how to tell them apart. Hannah Fenn, hums. Job Fenn, left-handed, will not be
      cured. Susan Teal, walks in front. Abel Dunn, carries other people’s things. Emptied or not, they will
      be doing it still. You go over all forty-four until you can say them with the book shut.
    do:
      - remove_challenge: register
      - record: names-learned
      - if: {recorded: promised-the-names}
        then: {record: promises-kept}
      - take: class-register

  jars-muddled:
    title: Alphabetical Order
    text: >
      You tell the children to put the jars in order, and they do, beautifully, from Abbot to Young. It would
      mean crossing the river four hundred times. Keziah Tapp says nothing, at some length, while you take it
      all down and begin again by villages.
    do:
      - advance_time: 1
      - read: jars-go

  jars-go:
    title: This Side Up
    picture: hollow-child
    text: >
      Nine children climb up beside nine drivers, each with a jar in both hands. “Peg Lacey, Tallow End, her
      first dance,” reads the first, in a clear, flat voice. “On the step, and knock,” says Keziah Tapp, and
      tears up the guild’s docket. You watch the wagons part at the crossroads, and go glowing off down five
      different lanes.
    do:
      - remove_challenge: jars
      - record: jars-returned
      - record: promises-kept

  cupboard-cap:
    title: Not to Be Used
    text: >
      You rub a gap in the chalk and talk the thing down off its shelf. It is a paper cone, limp with the
      shame of fifty years of slow children, and for a moment you cannot do seven eights. Her label says, “Not
      to be used on anybody who is trying.”
    do:
      - remove_challenge: cupboard
      - take: dunces-cap

  prayer-wrong:
    title: Near Enough
    picture: hollow-child
    text: >
      You give them the one that you were taught, and it has the wrong number of angels. They lie down out of
      politeness, with their eyes open and their boots on. Still, there is a pan of milk on the hob, and the
      four of you finish it.
    do:
      - remove_challenge: cots
      - {heal: 2, to: party}

  prayer-right:
    title: Four Corners
    picture: hollow-child
    text: >
      “Four lights round my bed, one at foot and three at head.” They are asleep before the end. You unlace
      eight pairs of boots, and sit on among the breathing until your own has slowed. Someone has come to
      the other side of the wall to listen. She goes back to her desk more quietly than she came.
    do:
      - remove_challenge: cots
      - {heal: 4, to: party}
      - flag: trust
