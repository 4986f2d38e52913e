encounters:
  jar-vault:
    title: The Jar Vault
    map: jar-vault
    scene: furnaces
    start: start
    text: >
      You had not thought what thousands of them would sound like. It is a market day, heard from bed. The
      racks run back on both sides of a sunken aisle, and a chain of buckets is carrying them off through the
      far wall. The pressers have opened the north sluice, and the bottom shelf is beginning to pop. There is
      only one other place for the melt to go, and it is the aisle.
    goal: Any promise must be kept here. The last fight takes 1 Time, and the whistle blows at Time 8.
    tracks: [jars, sorted]
    setup: {place_token: lava, at: north-racks}
    combat:
      goal: Defeat every enemy. As a round ends, lava in the racks costs 1,000 jars, and pressers open a sluice.
      enemies:
        - {enemy: presser, at: hoist}
        - {enemy: presser, at: south-sluice}
        - {enemy: presser, at: label-room, if: {not: {recorded: press-broken}}}
        - {enemy: stoker, at: aisle}
        - {enemy: stoker, at: north-sluice}
        - {enemy: cinder-imp, at: water-gate}
      setup:
        - if: {recorded: press-taken}
          then: {read: they-want-it-back}
        - if: {recorded: faces-known}
          then: {read: known-faces}
      each_round:
        - if: {all: [{token: lava, at: [north-racks, south-racks]}, {flagged: jars}]}
          then: {read: shelf-goes}
        - {remove_token: lava, at: aisle}
        - if: {there_is: {each: enemy, kind: presser}}
          then:
            if: {token: lava, at: south-racks}
            then: {place_token: lava, at: north-racks}
            else: {place_token: lava, at: south-racks}
      timers:
        - round: 2
          warning: More come by the hoist
          do: {spawn: [{enemy: stoker, at: hoist}, {enemy: tallow-man, at: hoist}]}
      won:
        - {remove_token: lava, at: north-racks}
        - {remove_token: lava, at: south-racks}
        - {remove_token: lava, at: aisle}
        - read: glassblower
        - if: {recorded: promised-the-names}
          then: {add_challenge: names}
    challenges:
      north:
        name: Shut the North Sluice
        at: north-sluice
        text: The melt will leave the north racks and flood the aisle, for 6 damage to everyone there.
        actions: 1
        track: jars
        if: {token: lava, at: north-racks}
        roll:
          skill: [athletics, thievery, perception]
          results: {0: sluice-sticks, 5: north-shut}
          bonus: {dice: 1, if: {flagged: knows-the-sluices}}
        cards: {sluice-key: north-shut}

      south:
        name: Shut the South Sluice
        at: south-sluice
        text: Its wheel is off. Drop the gate, and the melt floods the aisle, for 6 damage to everyone there.
        actions: 1
        track: jars
        if: {token: lava, at: south-racks}
        roll:
          skill: [acrobatics, arcana, athletics]
          results: {0: south-hangs, 5: south-shut}
          bonus: {dice: 1, if: {flagged: knows-the-sluices}}
        cards: {sluice-key: south-shut}

      barges:
        name: Load the Jars for Home
        at: water-gate
        text: >
          Three barges: upriver, downriver and the fen. Sort the racks into all three, and whatever the hoist
          has not taken by morning will go back to the names on the labels.
        track: sorted
        if: {all: [{flagged: jars}, {flagged: sorted, at_most: 2}]}
        roll:
          skill: [perception, nature, diplomacy, athletics]
          results: {0: barge-muddled, 6: barge-loaded}
          bonus:
            - {dice: 1, if: {recorded: promised-the-jars}}
            - {dice: 2, if: {any: [{ancestry_or_background: barge-hauler}, {ancestry_or_background: guild-clerk}]}}

      names:
        name: Find the Walkers’ Names
        at: label-room
        text: You promised. Somewhere in these baskets is everything that the fen walkers sold, with a name on it.
        hidden: true
        roll:
          skill: [perception, religion, arcana]
          results: {0: names-blur, 6: names-found}
          bonus: {dice: 2, if: {recorded: walkers-home, at_least: 3}}
    exits:
      - label: Follow the hoist to the furnaces
        do: {go: furnace-hall}

entries:
  they-want-it-back:
    title: They Want It Back
    picture: presser
    text: >
      In your pack, the ear of the great press has noticed the jars, and is straining toward them like a dog in
      a sack. Every presser in the vault turns round. “That’s ours,” says one. “We’ve been doing it by hand.”
      They will fight the harder for it. But a thing that listens so well might draw something back out of a fire.
    do:
      - {give: {attack_dice: 1}, to: {each: enemy, kind: presser}}

  known-faces:
    title: Four Wax Heads
    picture: presser
    text: >
      On a shelf by the door stand four wax heads, sent down from the Lord Chandler’s for the staff to study.
      They are very like. A presser glances from the shelf to you, and is shouting before your foot is off the
      last step.
    do:
      - {initiative: first, to: enemies}

  shelf-goes:
    title: A Thousand
    text: >
      A rack kneels down in the melt, and the shelves slide off it in order. For a moment the vault is full of
      weather, first kisses and the right way to fold a sheet. Then there is a smell of hot glass, and the
      murmur is thinner on that side.
    do:
      - {flag: jars, by: -1}

  north-shut:
    title: The North Gate
    text: >
      You run the wheel down until it bites. The melt stops a hand’s breadth from a jar marked FIRST SAW SNOW,
      stands there, and backs over the kerb into the aisle. You shout a warning, and everybody takes it to be
      meant for somebody else.
    do:
      - {remove_token: lava, at: north-racks}
      - {place_token: lava, at: aisle}
      - {damage: 6, type: fire, to: {each: hero, at: aisle}}
      - {damage: 6, type: fire, to: {each: enemy, at: aisle}}

  south-hangs:
    title: By One Link
    text: >
      The gate drops a foot and hangs by one link of its chain, so that the melt comes under it in a spray. You
      get your arm across your eyes. Your sleeve sets hard, and tinkles when you move.
    do:
      - {damage: 2, type: fire}

  south-shut:
    title: The South Gate
    text: >
      The chain parts, and the gate comes down like a butcher’s cleaver. The racks behind it tick as they cool.
      Everything that was meant for them slops sideways into the aisle, and carries off somebody’s
      sandwiches.
    do:
      - {remove_token: lava, at: south-racks}
      - {place_token: lava, at: aisle}
      - {damage: 6, type: fire, to: {each: hero, at: aisle}}
      - {damage: 6, type: fire, to: {each: enemy, at: aisle}}

  glassblower:
    title: The Man Who Made Them
    text: >
      A very old man climbs out from under the label table. “I blew every one of these,” he says. “They told me
      jam.” He has known better for forty years, and has made the glass a little thicker each year. He gives you
      his pipe. “There’s barges at the water gate. But the hoist runs off the furnaces, and it’ll go on helping
      itself, out of the boats if need be, until they’re out.”
    do:
      - take: glassblowers-pipe

  barge-muddled:
    title: Eleven Mary Webbs
    text: >
      There are eleven Mary Webbs in the valley, and you have been sending them all to the same one. You carry
      four hundred jars back up the plank, and your spine will remember it. The glassblower chalks the parishes
      on the wall for whoever tries next.
    do:
      - damage: 1
      - {give: {skill_dice: 1}, to: party, until: encounter, once: true}

  barge-loaded:
    title: This Side Up
    text: >
      After the first hundred you hardly need the labels. Upriver jars smell of sheep, downriver of tar, and
      the fen’s are mostly about being dry. They go hand to hand and into the straw, and neighbours who are
      packed together grow noticeably louder. One more barge is ready.
    do:
      - flag: sorted

  names-blur:
    title: Nobody You Know
    text: >
      You read until the ink swims. Any of these people might have walked into the fen, and you are getting
      their Sundays in your eyes. It is no use hunting for names that you have never heard.
      You will have to go by what the walkers carried.
    do:
      - damage: 1
      - {give: {skill_dice: 1}, to: party, until: encounter, once: true}

  names-found:
    title: One Basket
    picture: hollow-villager
    text: >
      Sedge End came in on one cart, and its labels are all in one basket. You match them by what was left over.
      “Locking up for Father”: that is Nightcap, and he is Job Fenn. “What I wrote to him” is Letter, Susan Teal.
      The newest label says “Who gave me my rabbit”, a halfpenny, and she is Posy Dunn. You fill in Pim’s tags
      to the last one, and then you learn them by heart.
    do:
      - remove_challenge: names
      - record: names-learned
      - record: promises-kept
