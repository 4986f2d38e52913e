encounters:
  benches:
    title: The Benches
    map: hare-quarry
    start: incline
    text: >
      The way under the hill is across the top bench, and it is being stacked shut. The troll was never told
      that the pit had closed. It has cut a block a day for nine years, and now that the floor is wet it is
      moving them all upstairs. It looks you over for somewhere to put a chisel. “Look out,” one of you says.
      “Look out,” says something white on the rock face, and comes away from it.
    goal: Go in under the hill. The next fight will take 1 Time, so count before you rest.
    setup:
      - {place_token: floodwater, at: sump}
      - if: {flagged: pit-flooded}
        then: {place_token: floodwater, at: pit-floor}
    combat:
      goal: Defeat every enemy. The flood climbs each round, and deals 2 damage to whoever ends a turn in it.
      enemies:
        - {enemy: quarry-troll, at: low-bench}
        - {enemy: echo, at: crane}
      waves:
        - round: 3
          enemies: {enemy: echo, at: adit}
      each_round:
        if: {token: floodwater, at: low-bench}
        then: [{place_token: floodwater, at: incline}, {place_token: floodwater, at: crane}]
        else:
          if: {token: floodwater, at: pit-floor}
          then: [{place_token: floodwater, at: low-bench}, {remove_challenge: tally}]
          else: {place_token: floodwater, at: pit-floor}
      won: {read: downed-tools}
    challenges:
      tally:
        name: Pay Off the Troll
        at: tally
        text: Its tally is chalked on the low bench, until the water gets there. Settle it, and the troll will go home.
        actions: 2
        if: {there_is: {one: enemy, kind: quarry-troll}}
        roll:
          skill: diplomacy
          results: {0: tally-short, 6: tally-paid}
          bonus:
            - {dice: 2, if: {any: [{ancestry_or_background: quarrier}, {ancestry_or_background: guild-clerk}]}}
            - {dice: 1, if: {party_has: tallymans-receipts}}

      crane:
        name: Let the Crane Swing
        at: crane
        text: Three tons hang from the jib. Loosed at the right moment, they would sweep both benches of enemies.
        actions: 1
        roll:
          skill: [perception, thievery]
          results: {0: crane-early, 5: crane-sweeps}
        cards: {gust: crane-sweeps}
    exits:
      - label: Go in under the hill
        do: {go: workings}

entries:
  tally-short:
    title: Short Weight
    picture: quarry-troll
    text: >
      You make it three thousand tons, and say so. The troll puts one cracked finger on the chalk
      marks, and moves it along to a row that you had missed. “Sundays,” it says. Then it moves the finger
      along to you.
    do:
      - damage: 2

  tally-paid:
    title: Paid in Full
    picture: quarry-troll
    text: >
      You count every stroke aloud, rule a line under nine years and write that the Chandlery owes the bearer
      sixteen pounds. The troll has you read it twice. Nobody has ever ruled the line before. It breaks off
      that piece of the cliff, tucks it under one arm and sets out for town to collect.
    do:
      - remove_challenge: tally
      - {rout: enemies, kind: quarry-troll}

  crane-early:
    title: Too Soon
    text: >
      You slip the brake a moment early. The block goes out over the water, touching nothing, and you have
      just time to wonder where it will go next. You catch the brake again from a lying position.
    do:
      - damage: 1

  crane-sweeps:
    title: Three Tons
    text: >
      The block sets off no faster than a cow, and with as little interest in what is in the way. Your
      friends have the sense to lie down. It goes the length of one bench and comes back along the other,
      and then the chain parts, and the splash wets the foot of the tower.
    do:
      - remove_challenge: crane
      - {damage: 5, to: {who: enemies, at: [top-bench, low-bench]}}

  downed-tools:
    title: Downed Tools
    text: >
      The troll’s smallest hammer, the one that it kept for fine work, is lying at the mouth of the adit. You
      can just lift it. Behind you the ladders are coming off their pins one after another and floating
      away, so there will be no going back by those. Ahead, the rails run downhill into the dark.
    do:
      - take: quarry-maul
