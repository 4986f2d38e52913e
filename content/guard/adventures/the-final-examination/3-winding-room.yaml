encounters:
  winding-room:
    title: The Interval
    map: dam-wheels
    start: start
    text: >
      Four wheels turn in the dark, and shafts go up from them to every room in the house. This is what the fees went
      on. The water is brown, with twigs in it, and is coming in faster than it goes out. In a corner stand a camp bed
      and one cup. “He had a house,” says Miss Prout. “He had a house with a pear tree.”
    goal: Rest and prepare. Unless the sluice is shut by Time 9, the examiners will be overwound.
    tracks: marks
    challenges:
      sluice:
        name: Shut the Sluice
        at: brake
        text: The handwheel is under the fall itself. Whoever turns it will be standing in the river.
        if: {not: {flagged: overwound}}
        roll: {check: fortitude, dc: 20, success: wheels-stop, failure: swept-off}

      drum:
        name: Read the Great Drum
        at: governor
        text: It is pinned like a musical box, and the tune is everything that the Maestro knew.
        roll: {check: spellcraft, dc: 19, success: the-knee, failure: counterpoint}

      hoist:
        name: Climb to the Ball Hoist
        at: oil
        text: A chain of cups is carrying ammunition up to the Salle, between two large cogs.
        roll: {check: reflex, dc: 18, success: no-ball, failure: nipped}

      bench:
        name: Search His Workbench
        at: anvil
        text: He seems to have spent his last winter down here, making something or writing something.
        roll: {check: concentration, dc: 15, success: the-letter, failure: spare-hands}

      oranges:
        name: Take the Refreshments
        at: damper
        text: A hatch marked INTERVAL has just opened, and something in it is steaming.
        free: true
        read: beef-tea
    exits:
      - label: Climb to the Salle
        do: [{travel: 1}, {go: salle}]

entries:
  wheels-stop:
    title: Quiet
    text: >
      You breathe when the river lets you, and turn when it does not. The gate grinds down. One after another the
      wheels slow, drip, and rock back a little, and you hear a thing that nobody has heard here for forty years,
      which is nothing. What is in the springs upstairs is all that there will ever be.
    do:
      - remove_challenge: sluice
      - flag: sluice-shut
      - xp: 50

  swept-off:
    title: Once Round
    text: >
      You have a good grip until part of a hen house arrives. You go under the wheel, up the far side and over the
      top, and are put down about where you started. It occurs to you that you have just helped to wind them.
    do:
      - damage: 1d4

  the-knee:
    title: A Missing Pin
    picture: maestro
    text: >
      You walk beside the drum, reading with your fingers. It is all here, and it is perfect, except that after every
      parry in low line there is a gap. No pin has fallen out; no hole was ever drilled. He had a bad left knee, and
      he was too honest to leave it out.
    do:
      - remove_challenge: drum
      - flag: knows-the-knee
      - xp: 40

  counterpoint:
    title: Nine Thousand Pins
    text: >
      You follow one row right round the drum, and work out a devastating sequence of small circular movements,
      followed by a flick. You have it by heart before you trace the rod upward, and find that it goes to whatever
      does the dusting.
    do:
      - remove_challenge: drum

  no-ball:
    title: No Ball
    text: >
      You go up between the cogs in the moment when both have a tooth missing, and turn the chute round. The balls
      begin dropping into the stream, one by one, like ducklings. Overhead, something reaches into an empty basket, and
      goes on reaching.
    do:
      - remove_challenge: hoist
      - flag: pitcher-jammed
      - xp: 40

  nipped:
    title: Caught in the Works
    text: >
      The cogs take your sleeve, and consider taking the rest. You hang there being shown the inside of the ceiling
      until the seam goes. The cups climb on past your face, each with its hard red ball.
    do:
      - remove_challenge: hoist
      - damage: 1d4

  the-letter:
    title: Not Posted
    picture: miss-prout
    text: >
      It is under the vice, in nine drafts, each shorter than the last. The first is about discipline. The ninth says,
      “Miss Prout, I was sick in the stable before mine, and went home, and sat it the next year. There is no hurry. I
      have arranged for it to be kept open.” She reads it twice, and asks whether anyone has a whetstone.
    do:
      - remove_challenge: bench
      - flag: read-the-letter
      - xp: 40

  spare-hands:
    title: Spares
    text: >
      The first drawer is full of wooden hands, and the second of eyes. The third sticks, and when you pull it the hands
      all close. You decide that a man is entitled to some privacy, and count your fingers.
    do:
      - remove_challenge: bench

  beef-tea:
    title: Beef Tea
    text: >
      There are five cups, and hot towels. It has been made fresh every day and poured away every night, and you
      decide not to ask where a cellar gets beef. It goes down like a coal. A card on the tray says THE CANDIDATE IS
      DOING NO WORSE THAN SOME.
    do:
      - remove_challenge: oranges
      - {heal: 2d6+2, to: party}
