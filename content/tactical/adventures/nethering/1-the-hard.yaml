encounters:
  the-hard:
    title: The Hard
    map: mere-strand
    scene: nethering
    start: start
    shop: true
    text: >
      The jetty ends eleven feet above a mile of mud. “The gate leaks,” says Mistress Tench, “so the water is
      coming back, and I make it two hours. Open the gate. If you should pass a parish roll, the Conservators
      have been asking for it since before I was born. Wick will take soundings.” Across the lane a man in a
      mustard suit is already selling Nethering by the piece.
    goal: Find a way across the mud. The church floods at Time 12, and each of three fights takes 1.
    challenges:
      ask-tench:
        name: Ask About the Oath
        at: tench
        text: She has the Sluicemen’s own return in her bag, and has been wanting somebody to ask.
        free: true
        read: the-return

      chart:
        name: Look Dabb in the Eye
        at: dabb
        text: Lemuel Dabb offers the only true chart of the old road, a gift to public servants. He seems very anxious that you should follow it.
        roll: {check: perception, action: sense-a-lie, dc: 16, success: chart-is-false, failure: chart-is-lovely}

      lean:
        name: Lean on Dabb
        at: dabb
        text: His pickers are out there on stilts, with slings, and do not care for competition. He could whistle some of them in.
        roll: {check: intimidation, action: coerce, dc: 17, success: dabb-whistles, failure: dabb-is-hurt}
        cards: {fine-clothing: dabb-sees-money}

      bearing:
        name: Take a Bearing
        at: jetty-end
        text: The old road ran dead straight from here to the market, and is still hard, a hand’s depth down.
        if: {not: {flagged: knows-the-road}}
        roll: {check: survival, action: sense-direction, dc: 16, success: road-found, failure: road-lost}
        cards: {compass: road-by-compass}

      sledge:
        name: Rig the Mud Sledge
        at: sledge
        text: It is a punt on runners, with a tablecloth for a sail. It would save you the walk.
        roll: {check: crafting, lore: deckhand, dc: 17, success: sledge-rigged, failure: sledge-gybes}
        cards: {gust-of-wind: sledge-blown}
    secrets:
      boundary-stone:
        name: Scratches on the Stone
        at: stone
        dc: 15
        traits: stonework
        found: {read: tally-stone}
    exits:
      - label: Sail out across the mud
        if: {flagged: came-by-sledge}
        do: {go: the-mud}
      - label: Walk out across the mud (1 Time, or 2 if you do not know the road)
        do:
          - if: {flagged: knows-the-road}
            then: {travel: 1}
            else: {travel: 2}
          - go: the-mud

entries:
  the-return:
    title: All Moved
    picture: tench
    text: >
      It is one sheet. “‘Nethering, two hundred and forty-three souls. Bell rung at noon as the signal to
      leave. All moved. A. Crake, Junior Sluiceman.’” She turns it to the light. “The guild paid for new
      cottages at Upper Nethering, and I have the builder’s bill. It houses two hundred and twelve. I have
      written to the Conservators about that difference four times. They think that I am being difficult.”
    do:
      - remove_challenge: ask-tench

  chart-is-false:
    title: The Scenic Route
    picture: lemuel-dabb
    text: >
      He meets your eye so frankly that it must hurt. His thumb, meanwhile, is lying along a row of old stakes
      on the chart, and will not be shifted. You lift it. “Oh, that road,” says Dabb. “I thought you’d want
      the one with the view.” The stakes run straight to the town, over good hard gravel.
    do:
      - remove_challenge: chart
      - flag: knows-the-road

  chart-is-lovely:
    title: With Dolphins
    picture: lemuel-dabb
    text: >
      You have seldom met a more open face. The chart has dolphins on it, and a dotted line, and you try the
      first twenty yards at once. They are the softest twenty yards in the county. By the time you have been
      pulled out by the collar, something that lives down there has had a piece of your calf.
    do:
      - remove_challenge: chart
      - {damage: 1d4, type: piercing}

  dabb-whistles:
    title: Two Fingers
    picture: lemuel-dabb
    text: >
      You pick a christening mug off his stall, read out the name on it, and ask what the magistrate gives for
      robbing graves. “They’re not graves if everybody was moved,” says Dabb. You wait. He looks at the mug,
      which has a tooth mark in it. Then he puts two fingers in his mouth, and far out on the mud a tall thin
      figure turns for home.
    do:
      - remove_challenge: lean
      - flag: dabb-called-off

  dabb-is-hurt:
    title: Threatened by Experts
    picture: lemuel-dabb
    text: >
      “I have been threatened,” says Dabb, “by a bishop.” He hears you out, offers a note or two on delivery,
      and then has a fit of coughing into a large red handkerchief, which he shakes out three times at arm’s
      length. Half a mile off, somebody waves back.
    do:
      - remove_challenge: lean

  dabb-sees-money:
    title: A Private View
    picture: lemuel-dabb
    text: >
      Dabb prices your cuffs from ten feet away and takes off his hat to them. You let fall that you collect,
      and cannot bear to be jostled. “A private view! Naturally!” He whistles in the roughest of his pickers,
      and presses a small bottle on you, against the damp.
    do:
      - remove_challenge: lean
      - flag: dabb-called-off
      - take: minor-healing-potion

  road-found:
    title: Where the Wagtails Walk
    text: >
      You put the sun on your shoulder and the spire on your thumb, and then you see that the wagtails have
      got there first. They are all feeding along one line, where the mud has dried a shade paler. Wick jumps
      off the jetty to test it, before anybody can discuss it, and only goes in to the ankle.
    do:
      - remove_challenge: bearing
      - flag: knows-the-road

  road-lost:
    title: The Spire Leans
    text: >
      You take a careful line on the spire and pace it out, until the mud has one of your boots and is asking
      about the other. The spire leans. It has been leaning for two centuries, and its top is nowhere near its
      bottom. You will have to start again from the jetty.

  road-by-compass:
    title: East by North
    picture: tench
    text: >
      “East by north, from the seventh pile,” says Tench, out of a turnpike survey. You lay the compass on the
      seventh pile and the needle settles. She checks it against her own, and is as near to pleased as you
      have seen her. “You brought equipment,” she says. “You may claim for wear.”
    do:
      - remove_challenge: bearing
      - flag: knows-the-road

  sledge-rigged:
    title: Under Tablecloth
    text: >
      You step a clothes prop for a mast, and reeve the sheet through the handle of a jug. The tablecloth
      fills. The whole thing gives a sort of kiss and slides a yard by itself, and has to be sat on. It will
      take you as far as the creek in no time at all.
    do:
      - remove_challenge: sledge
      - flag: came-by-sledge

  sledge-gybes:
    title: The Boom
    picture: wick
    text: >
      The wind gets round behind the tablecloth while you are admiring your knot. “Why is it called a boom?”
      asks Wick, and then, “Oh.” The mast is down again and so are you, but nothing is broken that belongs to
      the Conservators.
    do:
      - {damage: 1d4, type: bludgeoning}

  sledge-blown:
    title: A Private Gale
    text: >
      There is no need to understand sails if you can bring your own weather. You try a little of it, and the
      sledge leaps to the end of its rope like a dog that has seen its lead. Dabb’s hat sets off for Nethering
      ahead of you. You have only to climb in and cast off.
    do:
      - remove_challenge: sledge
      - flag: came-by-sledge

  tally-stone:
    title: The Waiting Stone
    text: >
      Low on the landward side, somebody has scratched a line for every day of one summer, and given up in
      October. Above them is cut WAITING FOR DAD, JONAS PETTIFER, CARRIER, GONE BACK FOR THE LAST LOAD. The
      letters are about as high from the ground as Wick’s chin. You will remember the name.
    do:
      - flag: knows-the-carrier
