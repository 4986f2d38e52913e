encounters:
  mill-pond:
    title: The Pond Bed
    map: mill-pond
    scene: dry-mill
    start: start
    text: >
      The millpond is two acres of cracked mud with a puddle at the far end, and the puddle has a fin in it.
      Mudlarks are carrying the mill across it a piece at a time. The miller’s donkey has been loaded until he sank.
      “Salvage!” screams an old one in a kettle. “What the water leaves is ours! It’s left them and all, look. Get
      their boots.”
    goal: Get into the mill, by the door if you can. The sun sets at Time 8.
    combat:
      goal: Beat the mud-wife, and the rest will scatter. Keep ten feet from whatever is in the pool.
      enemies:
        - {enemy: mud-wife, at: wife}
        - {enemy: mudlark-slinger, at: slingers, count: 2}
        - {enemy: mudlark-slinger, at: cart}
        - {enemy: mill-cray, at: cray}
        - {enemy: stranded-pike, at: pike}
      fallen: {enemy: mud-wife, do: {end_combat: won}}
      won:
        - read: salvage-rights
    secrets:
      glint:
        name: Something square in the pool
        at: pool
        by: [search, detect-magic]
        dc: 15
        found: {add_challenge: dive}
    challenges:
      bore:
        name: Cry That the Water Is Coming
        at: cart
        text: The slingers keep glancing upstream. From behind their own cart, it might sound like one of them.
        actions: 2
        cards: {ghost-sound: bore-up}
        roll:
          check: deception
          action: lie
          dc: 16
          bonus: {add: 4, if: {flagged: knows-the-cry}}
          success: bore-up
          failure: not-believed

      donkey:
        name: Get Alderman Out of the Mud
        at: donkey
        text: He could climb out by himself, if he were given a reason. He has hauled things out of the wheel pit before.
        cards: {rations: donkey-rises}
        roll: {check: nature, action: command-an-animal, dc: 14, success: donkey-rises, failure: donkey-declines}

      dive:
        name: Dive for the Box
        at: pool
        text: It lies in eight feet of soup. The pike is sulking, but it has not left.
        hidden: true
        cards: {ten-foot-pole: box-landed}
        roll: {check: athletics, action: swim, dc: 14, success: box-landed, failure: nipped}

      lock:
        name: Pick the Mill’s Lock
        at: door
        text: The mudlarks locked up after themselves. There is a shadow over the door, inside, that you do not like.
        roll: {check: thievery, action: pick-a-lock, dc: 15, success: door-eased, failure: lock-holds}

      key:
        name: Unlock the Mill
        at: door
        text: It is a great deal easier with the key.
        if: {flagged: has-the-door-key}
        free: true
        read: door-eased

      loft:
        name: Jump for the Hoist Chain
        at: door
        text: It hangs from the loft, just out of reach. Whoever got up there could let the others in.
        cards: {grappling-hook: door-eased}
        roll: {check: athletics, action: high-jump, dc: 17, success: door-eased, failure: chain-missed}
    exits:
      - label: Go in quietly
        if: {flagged: let-in}
        do: {go: mill-floor}
      - label: Break the door down
        if: {not: {flagged: let-in}}
        do: {read: door-broken}
      - label: Crawl in along the dry race (2 Time)
        do: [{advance_time: 2}, {go: mill-floor}]

entries:
  bore-up:
    title: Bore Up
    picture: mudlark
    text: >
      It starts as a mutter behind the cart, and swells: the sound that every mudlark is told about in the cradle.
      One nephew drops his sling. Then they are all running for the bank with their knees up. “It’s a dry month, you
      puddings!” the mud-wife howls after them, but she has looked over her own shoulder too.
    do:
      - remove_challenge: bore
      - {rout: leave, to: {each: enemy, kind: mudlark-slinger}}

  not-believed:
    title: What Water?
    picture: mud-wife
    text: >
      You shout that the water is coming. Everybody stops and looks up the pond, where a small whirl of dust is
      crossing the inlet. “Is it walking?” says the mud-wife. Her nephews laugh until they have to be hit with the
      ladle, and one of them gets a stone off at you between hiccups.
    do:
      - damage: 1d4

  salvage-rights:
    title: Salvage Rights
    picture: mud-wife
    text: >
      The kettle rolls away, and everything that can run does. “We never touched the fat man,” says the mud-wife,
      from the ground. “He went through the iron door. It opens at six in the morning and it shuts at five past, and
      there’s them behind it that we don’t salvage.” She turns out her apron without being asked. “And mind the
      flour. It’s got up.”
    do:
      - earn: 6 gp
      - xp: 120

  donkey-rises:
    title: Alderman
    text: >
      You take off a clock, a mangle and two drawers, and then stand a little way off and eat something. There is a
      long kissing noise. Alderman walks up out of the mud, takes the rest from your hand, and goes and stands
      by the mill in the traces of the sack hoist, where he evidently thinks that he is late for work.
    do:
      - remove_challenge: donkey
      - flag: donkey-freed
      - xp: 30

  donkey-declines:
    title: A Motion Defeated
    text: >
      You click your tongue, and then you pull, and then you go round behind and push. Alderman has been waiting all
      day for somebody to go round behind. He has only one leg free, but he has had leisure to think about where to
      put it.
    do:
      - damage: 1d4

  box-landed:
    title: The Miller’s Thumb
    text: >
      It comes up streaming: a lead box, sunk on a cord, where a miller might keep what the tax man need not weigh.
      It has been there since some earlier Cobb. Inside are old gold pieces, a false-bottomed measure, and a bottle
      that is still faintly warm. Mistress Tench will call it treasure trove, and look the other way.
    do:
      - remove_challenge: dive
      - earn: 9 gp
      - take: minor-healing-potion

  nipped:
    title: Occupied
    picture: old-pike
    text: >
      You go down with your eyes shut, feeling about, and find something long and smooth and take a good grip on it.
      It is not the box. You come out of the pool a good deal faster than you went in, and leave a piece of your calf
      as a deposit.
    do:
      - {damage: 1d6, type: piercing}

  door-eased:
    title: Over the Lintel
    text: >
      The door comes open a hand’s breadth, and you stop it there. A hundredweight of seed corn is balanced on top,
      with a string to the latch. You lift it down between two of you. From farther in comes a soft, dry, circling
      sound, like somebody sweeping the same piece of floor.
    do:
      - remove_challenge: lock
      - remove_challenge: key
      - remove_challenge: loft
      - flag: let-in

  lock-holds:
    title: Eighty Years of Flour
    text: >
      The lock is a simple one, but it has been breathing flour for eighty years, and the mudlarks have added
      mud. Your pick goes in as if into a loaf. You get out a plug of something grey, and can start again, with
      that much less of the daylight.

  chain-missed:
    title: Nine Feet Four
    picture: wick
    text: >
      Your fingers ring the bottom link like a bell, and you come down on the edge of a spare millstone. “It’s nine
      feet four,” says Wick, “and you’re about nine feet one.” He holds the pole up beside it, so that you can see
      the three inches.
    do:
      - damage: 2

  door-broken:
    title: A Hundredweight
    text: >
      You go at it all together, on three, and it gives on two. As you arrive on the mat in a heap, a string twangs.
      The mudlarks have left a sack of seed corn on top of the door for whoever came next, and have filled up the
      corners with horseshoes.
    do:
      - {save: reflex, dc: 16, damage: 1d6, to: party}
      - go: mill-floor
