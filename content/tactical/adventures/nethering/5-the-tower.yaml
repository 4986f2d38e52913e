encounters:
  the-tower:
    title: The Bell
    map: nethering-church
    start: stair
    light: dark
    text: >
      The bell has come down through two floors and hangs in its own ropes, a yard above the ground, on its
      side. Far up in the dark, a fallen beam has it pinned. It has no tongue. Behind you the congregation has
      picked itself up and sat down again, and an old woman in the back pew asks whether that is Absalom.
    goal: Free the bell and ring it before Time 12. Opening the gate will drown the town again.
    challenges:
      beam:
        name: Climb to the Beam
        at: stair
        text: Thirty feet of stair are left, in pieces, and none of the pieces is next to another.
        if: {not: {flagged: bell-done}}
        roll: {check: athletics, action: climb, dc: 17, success: beam-shifted, failure: stair-goes}
        cards: {climbing-kit: beam-roped, piton: beam-spiked}

      tackle:
        name: Work Out the Ropes
        at: bell
        text: One of these ropes would tip the beam off from below. It is a question of seeing which.
        if: {not: {flagged: bell-done}}
        roll: {check: crafting, lore: deckhand, dc: 19, success: right-rope, failure: wrong-rope}
        cards: {lantern: rope-lit}

      ring:
        name: Hang the Clapper and Ring
        at: bell
        text: It wants one pin, and one good pull.
        if: {all: [{flagged: bell-freed}, {flagged: has-the-clapper}, {not: {flagged: bell-done}}]}
        free: true
        read: noon

      strike:
        name: Ring It Without a Clapper
        at: bell
        text: They will know a knock from a ring. It would have to be struck exactly right.
        if: {all: [{flagged: bell-freed}, {not: {flagged: has-the-clapper}}, {not: {flagged: bell-done}}]}
        roll: {check: [athletics, performance], dc: 20, success: noon, failure: clank}

      hannah:
        name: Answer the Old Woman
        at: font
        text: She has a few inches of red wool wound round one finger.
        if: {not: {flagged: bell-done}}
        free: true
        read: hannah-asks
    secrets:
      poor-box:
        name: A Loose Board Under the Stair
        at: stair
        dc: 16
        found: {read: the-collection}
    exits:
      - label: Climb the hill to the gate
        do:
          - if: {not: {recorded: bell-rung}}
            then: {read: left-waiting}
          - flag: bell-done
          - go: second-gate

entries:
  beam-shifted:
    title: In the Dark, by Feel
    text: >
      You go up by the holes where the stair used to be, with things living in them. At the top you put your
      back to the wall and both feet to the beam. It goes by you like a cow falling downstairs. Below, the
      bell rolls upright in its ropes and hangs there, breathing.
    do: &bell-freed
      - remove_challenge: beam
      - remove_challenge: tackle
      - flag: bell-freed

  stair-goes:
    title: The Eleventh Step
    text: >
      The eleventh step looks exactly like oak, and is a kind of sponge. You come down a good deal faster than
      you went up, by way of the bell, which says nothing. At least you know now which step to leave out.
    do:
      - {damage: 1d6+2, type: bludgeoning}

  beam-roped:
    title: Properly Done
    text: >
      You rope up, test every hold, and call out each move, while Wick takes notes. It is the dullest climb of
      your life, and you arrive at the top with breath to spare. One turn of line round the beam, and the rest
      of the party walk away with it. The bell swings upright.
    do: *bell-freed

  beam-spiked:
    title: One Good Step
    text: >
      There is only one really impossible place, where the stair has gone altogether. You drive the piton into
      the mortar there and stand on it like a stork. From that you can just get a shoulder under the beam. It
      tips, and slides, and the bell rolls upright below you.
    do: *bell-freed

  right-rope:
    title: That One
    text: >
      You pluck each rope in turn and listen. Five are holding up the bell, and sing. The sixth is holding up
      the beam, and grumbles. You move everybody to the wall and cut it, and half a ton of oak buries itself
      where Wick was standing. The bell hangs free.
    do: *bell-freed

  wrong-rope:
    title: Not That One
    text: >
      You trace it up into the dark with great care, and haul. It proves to be attached to the ringers’ shelf,
      on which they kept eight pewter mugs and a stone jar. These arrive separately. There are five ropes
      left.
    do:
      - {damage: 1d6, type: bludgeoning}

  rope-lit:
    title: A Light on the Subject
    text: >
      You narrow the lantern’s hood and send the beam up the tower, and what was a riddle is only a tangle.
      The grey rope goes over the wheel, and under the timber, and nowhere else. One pull tips the whole thing
      off. The bell rolls upright, shedding snails.
    do: *bell-freed

  noon:
    title: Noon
    scene: nethering
    text: >
      The note is so large that the mud shivers for a mile. In the nave there is a sigh, and a great gathering
      of bags. They go by you two and two, the lame ones carried, and up the street toward the shore, growing
      harder to see. The sexton comes last and locks the door. Far up the valley, something that has been
      creaking all week stops dead.
    do:
      - record: bell-rung
      - flag: bell-done
      - xp: 80

  clank:
    title: Clank
    picture: drowned-sexton
    text: >
      It makes the noise of a bucket kicked in a cellar, and the shock goes up your arm to the teeth. Some of
      the congregation half rise. “That was not the bell,” says the sexton, from the floor, and they sit down
      again. Nearer the lip, perhaps, and with more follow-through.
    do:
      - {damage: 1d4, type: sonic}

  hannah-asks:
    title: Has He Got His Scarf?
    picture: parishioner
    text: >
      You say that it is not Absalom, but that you may be seeing him. “He’ll be fretting,” she says. “He does
      take things to heart. It was coming down in rods, and it’s four miles, and I expect he thought that
      somebody else would do it. You tell him I said it was only water.” She peers at you. “Has he got his
      scarf on?”
    do:
      - remove_challenge: hannah
      - record: hannahs-message

  left-waiting:
    title: We’ll Wait, Then
    picture: parishioner
    text: >
      You go out through the nave, since there is no other way. Nobody tries to stop you. They draw in their
      feet to let you by, and one of them asks whether you saw anything of a cart. You say that you will ask.
      “That’s kind,” she says. “We’ll wait, then.”

  the-collection:
    title: For the Driver
    text: >
      Under the board is a stocking, and in the stocking are fifteen gold pieces’ worth of very small change.
      They took a collection, some time that afternoon, when the water was at the second step. The paper
      pinned to it says, “For the driver, for his trouble.”
    do:
      - earn: 15 gp
