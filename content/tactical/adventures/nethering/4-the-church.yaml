encounters:
  the-church:
    title: The Congregation
    map: nethering-church
    start: start
    light: dim
    text: >
      They are sitting in the pews with their bags on their knees. Every head turns. “Is it the cart?” somebody
      asks. Then they see that the door is open, and daylight beyond it, and that you are going to let the
      draught in. “Nobody leaves before the bell,” says the sexton, taking up his spade. “Shut that door, and
      find these people a seat.”
    goal: Search the church, then go through to the tower.
    setup:
      - {if: {flagged: knows-the-baker}, then: {add_challenge: call-the-baker}}
      - {if: {flagged: knows-the-herbwife}, then: {add_challenge: call-the-herbwife}}
      - {if: {flagged: knows-the-carrier}, then: {add_challenge: call-the-carrier}}
    combat:
      goal: Quiet the congregation. Each name that you know, called from the aisle, sits one of them down.
      enemies:
        - {enemy: drowned-sexton, at: sexton}
        - {enemy: drowned-choir, at: choir}
        - {enemy: parishioner, at: north-pews, count: 2}
        - {enemy: parishioner, at: south-pews, count: 2}
        - {enemy: parishioner, at: front-pews}
    challenges:
      call-the-baker:
        name: Call Tobit Marl
        at: aisle
        text: One of them is floury to the elbows, even now.
        actions: 1
        hidden: true
        read: baker-sits
      call-the-herbwife:
        name: Call Avis Sorrel
        at: aisle
        text: One of them has watercress growing in her apron pocket, and has kept it trimmed.
        actions: 1
        hidden: true
        read: herbwife-sits
      call-the-carrier:
        name: Call Jonas Pettifer
        at: aisle
        text: One of them keeps looking at the door, and has a whip through his belt.
        actions: 1
        hidden: true
        read: carrier-sits

      hymn:
        name: Give Them the Last Hymn
        at: font
        text: The choir has been stuck on one verse since the water came in. It needs leading to the end.
        actions: 2
        roll: {check: performance, action: perform, dc: 18, success: amen, failure: wrong-tune}
        cards: {musical-instrument: amen-played}

      roll:
        name: Lift the Parish Roll
        at: lectern
        text: It lies open on the lectern, and is about as strong as the skin on milk.
        roll: {check: [crafting, thievery], lore: acolyte, dc: 16, success: roll-lifted, failure: roll-tears}
        cards: {writing-set: roll-copied, spellbook: roll-pressed}

      altar:
        name: Set the Altar Straight
        at: altar
        text: The sun’s brass disc has fallen on its face, and the lamp before it is full of sand.
        roll: {check: religion, dc: 17, success: sun-set-up, failure: sun-slips}
        cards: {wooden-religious-symbol: sun-lent}
    exits:
      - label: Go through to the tower
        do: [{xp: 250}, {go: the-tower}]

entries:
  baker-sits:
    title: Tobit Marl
    picture: parishioner
    text: >
      “Here,” says one of them, before he can stop himself. He looks at his hands, and at what he was about to
      do with them. “I left a batch in,” he says. “Did anybody…?” You tell him that they came out beautifully.
      He nods, and goes back to his pew, and moves his bag to make room.
    do:
      - remove_challenge: call-the-baker
      - {rout: leave, to: {one: enemy, kind: parishioner, pick: nearest}}

  herbwife-sits:
    title: Avis Sorrel
    picture: parishioner
    text: >
      “That’s Mistress Sorrel to you.” She stops, and takes her own pulse, and goes on taking it for some
      time. “Well,” she says. “I did wonder why nobody’s leg was getting better.” She sits down on the chancel
      step with her back to the fight, and gets out her knitting.
    do:
      - remove_challenge: call-the-herbwife
      - {rout: leave, to: {one: enemy, kind: parishioner, pick: nearest}}

  carrier-sits:
    title: Jonas Pettifer
    picture: parishioner
    text: >
      He turns round so fast that water flies off him. “Who’s asking? Is it my lad? I told him teatime.” You
      say that the boy got safe to the shore, and waited. “He would,” says the carrier. “He’d no sense.” He
      sits down where he is, in the aisle, with his hat over his face.
    do:
      - remove_challenge: call-the-carrier
      - {rout: leave, to: {one: enemy, kind: parishioner, pick: nearest}}

  amen:
    title: The Last Verse
    picture: forgotten-choir
    text: >
      You come in over the top of them, a shade too loud, with the verse about the morning. They waver, and
      then they follow, as a choir will follow anybody who sounds sure. The amen goes on for as long as you
      have breath. When it stops there is only a row of wet surplices, hanging over the stalls.
    do: &choir-ends
      - remove_challenge: hymn
      - {rout: leave, to: {each: enemy, kind: drowned-choir}}

  amen-played:
    title: Given the Note
    picture: forgotten-choir
    text: >
      The organ drowned first, and they have had nobody to give them the note. You give it. They rise a full
      tone, with a groan of relief, and you play them through the last verse at a brisk walk. At the amen they
      fold up, one after another, like washing brought in.
    do: *choir-ends

  wrong-tune:
    title: The New Tune
    picture: forgotten-choir
    text: >
      You strike up the tune that everybody knows, which was written ninety years after they died. There is a
      dreadful pause. It turns out that the drowned feel about the new tune exactly as the living did, and
      they tell you so in four parts.
    do:
      - {damage: 1d6, type: sonic}

  roll-lifted:
    title: Thirty-One Without a Tick
    text: >
      You float it off the lectern on to a slate, a leaf at a time. Two hundred and twelve names are ticked.
      The sexton has noted why the rest are not: lame, lying-in, stopping with the others. The last is “Hannah
      Crake, widow. Her son is coming to ring the bell. Says he is not to hurry in this rain, he has a chest.”
    do: &roll-taken
      - remove_challenge: roll
      - record: has-the-parish-roll

  roll-tears:
    title: A Corner
    text: >
      A corner comes away and turns to porridge in your fingers, with three Abbots and an Ames on it. They had
      ticks, at least. You stand very still and breathe through your nose. The rest is still there, and might
      be tried again from the other side.

  roll-copied:
    title: A True Copy
    text: >
      You do not touch it. You stand at the lectern and copy it, and Wick reads it back. Thirty-one names have
      no tick: lame, lying-in, stopping with the others. He slows down at the last. “Hannah Crake, widow. Her
      son is coming to ring the bell. Says he is not to hurry in this rain, he has a chest.”
    do: *roll-taken

  roll-pressed:
    title: Between Clean Leaves
    text: >
      Good blank vellum drinks water like a horse. You lay each leaf of the roll between two of yours, and the
      names come up black as it dries. Thirty-one have no tick. The last is “Hannah Crake, widow. Her son is
      coming to ring the bell. Says he is not to hurry in this rain, he has a chest.”
    do: *roll-taken

  sun-set-up:
    title: Morning Office
    text: >
      You scour the disc with its own sand, stand it up, and say the morning office, two centuries late. A
      thread of light comes through the hole in the roof, finds the brass, and is flung all over the nave. It
      is warm. Your cuts draw together, and along the pews the dead turn up their faces.
    do: &sun-shines
      - remove_challenge: altar
      - {heal: 2d6, to: party}

  sun-slips:
    title: The Long Way Round
    text: >
      The disc is slimier than it looks. It gets away from you on the top step, rolls the length of the nave
      with a noise like a dropped tray, and goes down the hole in the floor. Thirty-one people say “Sh.”
    do:
      - remove_challenge: altar

  sun-lent:
    title: On Loan
    text: >
      The disc is past mending, so you hang your own symbol on its hook, and explain to both parties that it
      is only for a minute. Neither seems to mind. The sand in the lamp catches, and burns with a small clear
      flame that you feel in every bruise, like a hot bath.
    do: *sun-shines
