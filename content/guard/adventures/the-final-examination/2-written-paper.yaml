encounters:
  written-paper:
    title: Part Two, Theory
    map: schoolroom
    start: start
    text: >
      Every desk has been dusted, and the ink is fresh. One paper lies face down in the front row, brown as a kipper.
      Along the back wall, three black gowns hang on three tall stands. YOU MAY CONFER WITH YOUR SECONDS, says the
      blackboard. YOU MAY NOT TURN ROUND. Miss Prout turns the paper over, and says that her mind has gone blank.
    goal: Each question can be tried once, for a mark. Then turn to the last page.
    tracks: marks
    challenges:
      geometry:
        name: Question Two, Geometry
        at: dais
        text: A advances on B along the chord of a circle. Show that A is a fool.
        roll: {check: spellcraft, dc: 17, success: a-is-a-fool, failure: b-is-dead}

      footwork:
        name: Question Five, Footwork
        at: windows
        text: Cross the room on the painted footprints, with a full inkwell on your head.
        roll: {check: reflex, dc: 16, success: not-a-drop, failure: blotted}

      endurance:
        name: Question Six, Patience
        at: stove
        text: Hold the lunge beside the stove until the sand runs out. It is a large glass.
        roll: {check: fortitude, dc: 18, success: sand-runs-out, failure: knee-goes}

      essay:
        name: Question Eight, Essay
        at: globe
        text: When is it correct to run away? Miss Prout has put down the pen, and somebody must talk to her.
        roll: {check: willpower, dc: 15, success: her-answer, failure: left-blank}

      gowns:
        name: Study the Gowns in the Window Glass
        at: nature-table
        text: It is not turning round if you use a reflection. Were they so near before?
        if: {not: {flagged: warned}}
        roll: {check: concentration, dc: 17, success: felt-wheels, failure: eyes-front}
    exits:
      - label: Turn to the last page
        do: {go: question-nine}

  question-nine:
    title: Question Nine
    map: schoolroom
    start: girls-desks
    text: >
      The last page has one line on it, in the middle, and you all lean in to read it. “9. What is behind you?” There
      is a very small squeak, as of a felt wheel. In the cloakroom, something begins to wind up its arm.
    goal: Bind your hurts, and take the stairs down. The way to the Salle is through the cellar.
    tracks: marks
    combat:
      goal: Defeat every enemy. Whoever is off guard has only their Armor, until their own turn comes.
      enemies:
        - {enemy: invigilator, at: back-row, count: 3}
        - {enemy: pitcher, at: lobby}
        - {enemy: pitcher, at: globe}
      setup:
        - if: {flagged: warned}
          then: {read: already-standing}
          else: {read: heads-down}
      won:
        - read: pens-down
    challenges:
      confiscated:
        name: Open the Confiscated Drawer
        at: dais
        text: The key was on the tallest Invigilator.
        free: true
        read: forfeits
    exits:
      - label: Go down to the cellar
        do: [{travel: 1}, {go: winding-room}]

entries:
  a-is-a-fool:
    title: Which Was to Be Shown
    text: >
      You draw the circle, and drop a perpendicular from A’s ear. Wherever he goes along the chord, B need only take
      one step to be looking at the back of his neck. A slot in the desk draws the page in, chews it over, and rings a
      little bell.
    do:
      - remove_challenge: geometry
      - flag: marks
      - xp: 30

  b-is-dead:
    title: Show Your Working
    text: >
      You cover both sides of the sheet, and prove that A is eleven feet tall and that B has been dead since the second
      line. The slot in the desk takes it in. After a pause it comes out again, folded into a hat.
    do:
      - remove_challenge: geometry

  not-a-drop:
    title: Advance, Advance, Retire
    text: >
      The footprints go forward, sideways, and at one point over a desk. About halfway you stop reading them, because
      your legs have seen what is meant. It is a way of leaving a place just before it gets hit. You bow at the window,
      and catch the inkwell.
    do:
      - remove_challenge: footwork
      - flag: marks
      - xp: 30

  blotted:
    title: Blue-Black
    text: >
      There are three left feet in a row, and you have committed yourself to the second before you notice. The floor
      just there is stained a deep, old blue, in many layers. You add one, and hit a desk on the way.
    do:
      - remove_challenge: footwork
      - damage: 2

  sand-runs-out:
    title: The Last Grain
    text: >
      Your front thigh begins to sing, and then to scream, and then goes quiet in a way that you like less. One side
      of you is done to a turn. When the last grain drops, you stay down a moment longer, which is taken for style.
      In fact you cannot get up.
    do:
      - remove_challenge: endurance
      - flag: marks
      - xp: 30

  knee-goes:
    title: Damp Sand
    text: >
      You have been down there for some time when you see that the sand has stuck. You lean over to tap the glass,
      and your back foot sets off by itself. The nearest thing to catch hold of is the stove.
    do:
      - remove_challenge: endurance
      - damage: 1d4

  her-answer:
    title: The Leading Authority
    picture: miss-prout
    text: >
      You say that she must be the leading authority. She gives you a look that would go through a plastron, and then
      she laughs, and picks up the pen. It takes her one line. “Whenever you like, provided that you come back.” The
      bell in the desk rings, and it seems to you that it rings rather softly.
    do:
      - remove_challenge: essay
      - flag: marks
      - xp: 30

  left-blank:
    title: No Answer
    picture: miss-prout
    text: >
      You tell her that it was a long time ago and that nobody minded. “Somebody dusted these desks,” says Miss Prout.
      “Every day. I should call that minding.” She rules a neat line through the space, and blots it.
    do:
      - remove_challenge: essay

  felt-wheels:
    title: Grandmother’s Footsteps
    text: >
      In the pane you can see the gowns, hanging quite still. You look down at the paper, count three, and look up.
      They are hanging quite still, a yard from the wall. One has a ruler up its sleeve. You pass a note along the
      row, and everybody quietly gets their knees out from under the desks.
    do:
      - remove_challenge: gowns
      - flag: warned

  eyes-front:
    title: Eyes Front
    text: >
      The glass is old and wavy, and all that you can make out is a shifty person trying to cheat in an examination.
      A piece of chalk hits you exactly on the crown. When you look at the blackboard, NOT has been underlined.
    do:
      - remove_challenge: gowns

  already-standing:
    title: The Right Answer
    picture: invigilator
    text: >
      You are on your feet and turned about before the page has settled. Three Invigilators stop with their rulers
      raised, like people caught at a surprise party. One of them takes out a notebook, and makes a tick in it. Then
      they come on anyway.
    do:
      - flag: marks

  heads-down:
    title: The Wrong Answer
    picture: invigilator
    text: >
      You are still wondering whether it is philosophy when a shadow with a square top falls across the page. Your
      knees are under a desk made for somebody of fourteen, and your sword hand has a pen in it.
    do:
      - {give: off-guard, until: its-next-turn, to: party}

  pens-down:
    title: Pens Down
    picture: miss-prout
    text: >
      The last gown folds up over its wheels. Miss Prout comes out from under the front desk with the paper, on which
      she has written “Invigilators (3)”. A trap opens beside the stove, and a cold, wet, regular knocking comes up.
      “Candidates go round by the cellar,” she says. “It was to teach us what things cost.”
    do:
      - xp: 100

  forfeits:
    title: Until the End of Term
    text: >
      There are eleven catapults, a set of false eyebrows, a novel with the corners turned down, and a pot of the salve
      that pupils were not allowed because it took the lesson out of a bruise. Everything is labelled with the name of
      somebody who is now a grandparent.
    do:
      - remove_challenge: confiscated
      - take: salve
