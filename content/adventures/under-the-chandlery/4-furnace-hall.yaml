encounters:
  furnace-hall:
    title: Faith, Thrift and Prudence
    map: furnace-hall
    scene: furnaces
    start: start
    text: >
      Their names are over their mouths in glazed brick. Each is the size of a chapel, and the hoist tips jars
      into them by turns. Between them the melt gathers in a cistern, with three sluices to let it
      back the way that it came. One cisternful should choke one furnace. The heat takes the spit out of your mouth,
      and in the white of the nearest fire, something lifts its chin from its paws.
    goal: Get into the corner, out of the heat.
    spend_time: false
    tracks: [jars, choked, cistern-full]
    combat:
      goal: Choke three furnaces. As a round ends, 1,000 jars go in, and each lit furnace deals every hero 2.
      enemies:
        - {enemy: salamander, at: faith}
        - {enemy: stoker, at: thrift}
        - {enemy: stoker, at: prudence, if: {not: {recorded: quarriers-saved}}}
        - {enemy: tallow-man, at: prudence, if: {recorded: quarriers-saved}}
        - {enemy: presser, at: hoist-head}
        - {enemy: cinder-imp, at: coal-walk, count: 2}
        - {enemy: salamander, at: coal-walk, if: {flagged: blasting}}
      setup:
        - if: {recorded: quarriers-saved}
          then: {read: quarry-hand}
        - if: {recorded: press-taken}
          then: {add_challenge: ear}
      each_round:
        - if: {all: [{flagged: jars}, {any: [{not: {flagged: hoist-fouled}}, {round_reached: 3}]}]}
          then: {flag: jars, by: -1}
        - if: {not: {flagged: faith-out}}
          then: &heat
            if: {flagged: in-wet-sacking}
            then: {damage: 1, type: fire, to: {who: party, is: conscious}}
            else: {damage: 2, type: fire, to: {who: party, is: conscious}}
        - if: {not: {flagged: thrift-out}}
          then: *heat
        - if: {not: {flagged: prudence-out}}
          then: *heat
        - {place_token: lava, at: cistern}
        - flag: cistern-full
      timers:
        - {round: 1, warning: Something stirs in the coals, do: {spawn: {enemy: salamander, at: coal-walk}}}
        - {round: 2, warning: The relief stoker comes, do: {spawn: {enemy: stoker, at: hoist-head}}}
        - {round: 3, warning: Something drips from the hoist, do: {spawn: {enemy: tallow-man, at: hoist-head}}}
      last_round: 6
      won:
        - flag: hall-fought
        - {heal: 1, to: party}
        - if: {flagged: choked, at_least: 3}
          then: {read: gone-cold}
          else: {read: driven-back}
    challenges:
      faith:
        name: Turn the Melt into Faith
        at: faith
        text: The cistern fills as each round ends. This empties it, and deals 8 to each enemy here. Her wheel is stiff with candle ends.
        actions: 2
        track: choked
        if: {flagged: cistern-full}
        roll:
          skill: [athletics, religion]
          results: {0: blowback, 6: faith-chokes}
          bonus: &gearing {dice: 1, if: {flagged: knows-the-sluices}}
        cards: {sluice-key: faith-chokes}

      thrift:
        name: Turn the Melt into Thrift
        at: thrift
        text: The cistern fills as each round ends. This empties it, and deals 8 to each enemy here. Her wheel is padlocked, and something lives in her.
        actions: 2
        track: choked
        if: {flagged: cistern-full}
        roll:
          skill: [thievery, perception]
          results: {0: blowback, 6: thrift-chokes}
          bonus: *gearing
        cards: {sluice-key: thrift-chokes}

      prudence:
        name: Turn the Melt into Prudence
        at: prudence
        text: The cistern fills as each round ends. This empties it, and deals 8 to each enemy here. Her gate is warded, and her flue is full of imps.
        actions: 2
        track: choked
        if: {flagged: cistern-full}
        roll:
          skill: [arcana, nature, acrobatics]
          results: {0: blowback, 6: prudence-chokes}
          bonus: *gearing
        cards: {sluice-key: prudence-chokes}

      ear:
        name: Hold Up the Ear of the Press
        at: hoist-head
        text: It could draw 2,000 jars’ worth back out of the smoke. It would do so through you, for 4 damage.
        actions: 1
        hidden: true
        if: {flagged: jars, at_most: 7}
        read: ear-listens
    watchers:
      cold:
        if: {flagged: choked, at_least: 3}
        text: The last furnace is choked.
        do: {end_combat: won}
    exits:
      - label: Make for the little furnace in the corner
        do: {go: old-nan}

entries:
  quarry-hand:
    title: A Change of Trade
    picture: quarrywoman
    text: >
      The stoker at Prudence pushes up her goggles. You last saw her climbing out of Whitecombe Quarry with the
      water at her heels. “I took this because it was dry,” she says. She looks at you, and at the ham, which
      hangs from a beam. Then she hands her shovel to a tallow man and goes upstairs.

  blowback:
    title: Blowback
    text: >
      The gate lifts an inch, the furnace tastes what is coming, and coughs. You are lying some way from the
      wheel, with your buttons too hot to undo. The cistern is still full, if anybody else would like to try.
    do:
      - {damage: 3, type: fire}

  faith-chokes:
    title: Faith
    text: >
      She takes it all, without question. The melt goes in over the bars and up the flue, and the roar climbs
      through every note that there is and stops. Her mouth is stopped with a ton of green glass. What she
      could not swallow is spreading round your boots.
    do:
      - remove_challenge: faith
      - flag: faith-out
      - flag: choked
      - {flag: cistern-full, becomes: 0}
      - {remove_token: lava, at: cistern}
      - {place_token: lava, at: faith}
      - {damage: 8, type: fire, to: {each: enemy, at: faith}}

  thrift-chokes:
    title: Thrift
    picture: salamander
    text: >
      The padlock drops, the gate rises, and Thrift gets back everything that she ever let go. As the fire
      drowns, a long orange body pours itself out over the sill, one leg after another. It has had the same bed
      for ninety years, and it saw who did that.
    do:
      - remove_challenge: thrift
      - flag: thrift-out
      - flag: choked
      - {flag: cistern-full, becomes: 0}
      - {remove_token: lava, at: cistern}
      - {place_token: lava, at: thrift}
      - {damage: 8, type: fire, to: {each: enemy, at: thrift}}
      - spawn: {enemy: salamander, at: thrift}

  prudence-chokes:
    title: Prudence
    picture: cinder-imp
    text: >
      Prudence has a ward, a catch and a second catch, and you get past them all. She goes out by stages,
      shutting her own dampers as she does. The imps who nest in her flue come down it in a heap, with their
      belongings.
    do:
      - remove_challenge: prudence
      - flag: prudence-out
      - flag: choked
      - {flag: cistern-full, becomes: 0}
      - {remove_token: lava, at: cistern}
      - {place_token: lava, at: prudence}
      - {damage: 8, type: fire, to: {each: enemy, at: prudence}}
      - spawn: {enemy: cinder-imp, at: prudence, count: 2}

  ear-listens:
    title: Go On, I’m Listening
    text: >
      You hold it over your head, and the smoke stops on its way up the flue and turns round. For the space of
      a breath you are two thousand people, and most of them have toothache. Then gold runs off your elbows
      into the empty jars on the hoist, each drop to its own label.
    do:
      - remove_challenge: ear
      - {flag: jars, by: 2}
      - damage: 4

  gone-cold:
    title: Ninety Years of Noise
    text: >
      The hoist slows, offers one more jar to a wall of glass, and stops. It is so quiet that the stokers take
      off their caps. Whatever lived in the fires goes away down the drains, looking for somewhere warm, and one
      leaves its skin caught on a grating. Then you notice that you can still see. In the corner, one small
      furnace has not gone out.
    do:
      - record: furnaces-cold
      - take: salamanders-slough

  driven-back:
    title: Too Hot to Hold
    text: >
      The sluice wheels sag on their spindles like wet hats. Nobody will turn them again, and even the stokers
      run. You get into the one cool corner under a salamander’s cast skin, and listen to the hoist feed in
      another thousand jars before its chain melts. The fires will burn for a month. Beside you is a small old
      furnace, and the melt is creeping toward it.
    do:
      - if: {flagged: jars}
        then: {flag: jars, by: -1}
      - flag: scorched
      - take: salamanders-slough
