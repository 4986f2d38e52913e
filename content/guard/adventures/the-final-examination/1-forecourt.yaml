encounters:
  forecourt:
    title: Part One, Approach
    map: chandlers-yard
    start: start
    text: >
      The carriages of three bailiffs stand where they were abandoned, in three different decades. Miss Prout stops
      with her toes exactly at the gate. On the steps, two heaps of ivy stand up and turn out to have shields. A
      card drops into a slot over the door: THE CANDIDATE IS LATE. “Don’t hit the shields,” she calls. “Everybody
      hits the shields.”
    goal: Look about, and go in. The river is rising, and will reach the cellar at Time 9.
    tracks: marks
    combat:
      goal: Defeat every enemy. A Pell cannot Block what is behind it. Finish within 3 rounds for a mark.
      enemies:
        - {enemy: pell, at: porch, count: 2}
        - {enemy: lunger, at: carriages}
        - {enemy: pitcher, at: cook}
      setup: {flag: marks}
      timers:
        - {round: 3, warning: The mark for promptness is lost., do: {read: dawdling}}
      won:
        - read: over-the-line
    challenges:
      salute:
        name: Salute the Door
        at: porch
        text: There is a glass eye over the knocker. It wants the full salute, in seven movements, with conviction.
        roll: {check: willpower, dc: 16, success: saluted, failure: six-movements}

      carriage:
        name: Force a Bailiff’s Boot
        at: carriages
        text: The last of them came prepared for injuries, and left too quickly to unpack.
        roll: {check: attack, dc: 19, success: embrocation, failure: lid-falls}

      wall:
        name: Read the Stable Wall
        at: ladder
        text: Generations of pupils came out here to be sick, and some of them left advice.
        roll: {check: concentration, dc: 15, success: there-is-no-nine, failure: initials}
    exits:
      - label: Go in to the written paper
        do: [{travel: 1}, {go: written-paper}]

entries:
  dawdling:
    title: Tempo
    text: >
      Over the door, a wooden hand comes out of a hatch, holding a watch. It shows the watch to each of you in turn.
      Then it goes in, and comes out again with a damp sponge, and wipes something off a slate.
    do:
      - {flag: marks, by: -1}

  over-the-line:
    title: The Gate
    picture: miss-prout
    text: >
      The last of them sits down in the fountain, ticking. Miss Prout looks at the iron strip across the gateway.
      “I had a new glove,” she says. “I thought, I’ll just go home and get the old one. And then it was the afternoon,
      and then it was Tuesday.” She shuts her eyes and takes a long step, as if over a ditch.
    do:
      - xp: 80

  saluted:
    title: Sky, Earth, Adversary
    text: >
      You salute the sky, the earth, your adversary, his seconds, your own, the surgeon and the ladies. It is hard to
      do this to a door, but about the surgeon you begin to mean it. The glass eye dips. Somewhere inside, a bead
      slides along a wire and clicks.
    do:
      - remove_challenge: salute
      - flag: marks
      - xp: 30

  six-movements:
    title: The Surgeon
    picture: miss-prout
    text: >
      You make six movements and a sort of wave. The eye looks at you for a while, and then a small brass lid comes
      down over it. “You left out the surgeon,” says Miss Prout. “He always said that it was the one you’d regret.”
    do:
      - remove_challenge: salute

  embrocation:
    title: Goods Distrained
    text: >
      The hasp tears out. Inside are a warrant, a list of the furniture that gets as far as “hall: one umbrella st”,
      and two pots of salve in a sock. A wife has pinned a note to the sock, asking him not to be brave.
    do:
      - remove_challenge: carriage
      - {take: salve, count: 2}

  lid-falls:
    title: Sprung
    text: >
      You get the lid up a hand’s breadth, and put in a hand. It is a bailiff’s boot, and was built by a man who had
      thought a good deal about people taking things back. When you have got your fingers out, it has locked itself
      twice.
    do:
      - remove_challenge: carriage
      - damage: 1d4

  there-is-no-nine:
    title: Advice
    text: >
      Most of it is about the Maestro’s moustache. But low down, where somebody might write who was lying on the
      straw, you find: THE PAPER HAS 8 QUESTIONS. IF IT HAS 9, STAND UP. Under that, in several hands and inks, people
      have added, “Yes.”
    do:
      - remove_challenge: wall
      - flag: warned
      - xp: 30

  initials:
    title: A. P.
    picture: miss-prout
    text: >
      You have got as far as a heart with A. P. in it, and somebody else’s initials, when Miss Prout comes and stands
      in front of that part of the wall. She says that there is nothing of technical interest here. She goes on
      standing there until you leave.
    do:
      - remove_challenge: wall
