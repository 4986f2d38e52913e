encounters:
  casting-floor:
    title: The Casting Floor
    map: casting-floor
    scene: furnaces
    start: start
    text: >
      The melt comes out of the wall as thick as a bolster, with bits of label burning on top. At an iron deck
      in the middle of the floor it meets a sluice, and goes west, to the sand beds. The east gutter is dry,
      and the men use it as a short cut. “Visitors,” says a stoker. He looks you over for size, and picks the
      wider shovel.
    goal: Go on to the jar vault, after a rest if you can afford one.
    tracks: jars
    setup:
      - {place_token: lava, at: west-gutter}
      - {place_token: lava, at: sand-beds}
    combat:
      goal: Defeat every enemy. Throw the sluice to flood the dry side, for 8 damage to everyone there.
      enemies:
        - {enemy: stoker, at: slag-pit}
        - {enemy: stoker, at: bunker, if: {not: {flagged: shift-thinned}}}
        - {enemy: tallow-man, at: east-gutter}
        - {enemy: presser, at: tap-hole}
        - {enemy: cinder-imp, at: slag-pit}
        - {enemy: stoker, at: mould-store}
      setup:
        - if: {flagged: by-the-coal-hole}
          then: {initiative: last, to: enemies}
      each_round: {flag: thrown, becomes: 0}
      timers:
        - round: 1
          warning: Tallow men in the sand beds
          do: {spawn: {enemy: tallow-man, at: sand-beds, count: 2}}
        - round: 2
          warning: A stoker in the slag pit
          do: {spawn: {enemy: stoker, at: slag-pit}}
      won:
        - {remove_token: lava, at: west-gutter}
        - {remove_token: lava, at: sand-beds}
        - {remove_token: lava, at: east-gutter}
        - {remove_token: lava, at: slag-pit}
        - read: speaking-tube
    challenges:
      sluice:
        name: Throw the Sluice
        at: sluice-deck
        text: >
          Once a round, the melt can change sides. West is the west gutter and the sand beds. East is the east
          gutter and the slag pit.
        actions: 1
        if: {not: {flagged: thrown}}
        roll:
          skill: [athletics, thievery]
          results: {0: sluice-sticks, 4: sluice-thrown}
          bonus: {dice: 1, if: {flagged: knows-the-sluices}}
        cards: {sluice-key: sluice-thrown}

      crucible:
        name: Dip a Crucible
        at: slag-pit
        text: A pot of this would stop anything in its tracks. The only way out to it is along a plank.
        roll:
          skill: acrobatics
          results: {0: crucible-slops, 5: crucible-level}
          skull: {damage: 1, type: fire}

      burns:
        name: Open the Accident Cupboard
        at: mould-store
        text: Ninety years of burns have taught the Chandlery something. Used properly, it would heal everyone.
        roll:
          skill: medicine
          results: {0: cupboard-butter, 6: cupboard-honey}
    exits:
      - label: Follow the gutters to the jar vault
        do: {go: jar-vault}

entries:
  sluice-sticks:
    title: The Bright Spoke
    text: >
      Five spokes of the wheel are wrapped in wet rag, and you take hold of the sixth. The gate shudders in its
      slot and drops back. It will take another try, and the other hand.
    do:
      - {damage: 1, type: fire}

  sluice-thrown:
    title: Mind Your Feet
    text: >
      The gate comes over with a clang. The melt piles up, finds the other gutter and goes down it faster than
      a man can hop, spreading to the walls. Behind it, the side that it has left dulls to red, then to black,
      and will bear your weight.
    do:
      - flag: thrown
      - if: {flagged: running-east}
        then:
          - {flag: running-east, becomes: 0}
          - {remove_token: lava, at: east-gutter}
          - {remove_token: lava, at: slag-pit}
          - {place_token: lava, at: west-gutter}
          - {place_token: lava, at: sand-beds}
          - {damage: 8, type: fire, to: {each: hero, at: [west-gutter, sand-beds]}}
          - {damage: 8, type: fire, to: {each: enemy, at: [west-gutter, sand-beds]}}
        else:
          - flag: running-east
          - {remove_token: lava, at: west-gutter}
          - {remove_token: lava, at: sand-beds}
          - {place_token: lava, at: east-gutter}
          - {place_token: lava, at: slag-pit}
          - {damage: 8, type: fire, to: {each: hero, at: [east-gutter, slag-pit]}}
          - {damage: 8, type: fire, to: {each: enemy, at: [east-gutter, slag-pit]}}

  speaking-tube:
    title: The Speaking Tube
    picture: lord-chandler
    text: >
      The stokers crawl off to sit in the quenching trough, leaving you a shovel. A brass tube on the wall
      whistles. “Lucan Crale here. Please don’t tell me who you are. I gather that some men have been hurt,
      and they will be paid for the full shift. You’ll be making for the jars next, so I am having the melt
      let into the vault. It is wasteful, but we can skim. Do go home by the stair; it’s cooler.”
    do:
      - take: stokers-shovel

  crucible-slops:
    title: The Plank
    text: >
      The plank is sound on top, and charcoal underneath. You get back to the edge in one stride, without the
      crucible or the heel of your boot. Both sit on the slag for a moment, side by side, before they go under.
    do:
      - remove_challenge: crucible
      - {damage: 2, type: fire}

  crucible-level:
    title: Level
    text: >
      You walk out, dip, and walk back with the tongs at arm’s length and your eyes on the far wall. The stuff
      skins over and goes on glowing. There is half a word in it, in copperplate, going slowly round.
    do:
      - remove_challenge: crucible
      - take: crucible-of-slag

  cupboard-butter:
    title: Butter
    text: >
      You find a crock of butter, and a book in which to write down whose fault it was. The butter is cold,
      at any rate. Everybody has some, and you go on smelling like a tray of scones.
    do:
      - remove_challenge: burns
      - {heal: 1, to: party}

  cupboard-honey:
    title: Behind the Butter
    text: >
      You pass over the guild’s butter. Behind it is what the men have brought from home: honey, boiled linen
      and cold tea, in a tin marked NOT THE BUTTER. You do the hands first, a finger at a time, so that they
      will still close on a wheel.
    do:
      - remove_challenge: burns
      - {heal: 5, to: party}
