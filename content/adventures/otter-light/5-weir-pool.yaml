encounters:
  weir-pool:
    title: The Weir Pool
    map: otter-pool
    scene: otter-light
    start: start
    text: >
      The Otter’s great fire basket has been lifted out of its iron crown. Sal meant to float it away for
      scrap, but the raft has got into the eddy, and goes round and round the pool. “Light it down there!”
      bawls Dorcas Wray, the keeper, who is locked in at the top. “Hook it on as it passes, and I’ll hoist!”
      “Form a line!” cries Sal. “In front of me! More in front than that!”
    goal: Settle with Sal Gudgeon.
    spend_time: false
    tracks: otter-raised
    companions:
      - {companion: hob, if: {recorded: ferry-saved}}
    setup:
      - {place_token: raft, at: weir-foot}
      - {place_token: water, at: deep-water}
      - {place_token: water, at: shoal}
      - {place_token: water, at: hoist}
    combat:
      goal: Board the circling raft, light the basket and hook it to the hoist; or defeat every enemy.
      enemies:
        - {enemy: sal-gudgeon, at: slipway}
        - {enemy: weir-rat, at: weir-foot}
        - {enemy: weir-archer, at: tower-steps}
        - {enemy: weir-rat, at: tower-yard}
        - {enemy: weir-archer, at: slipway}
        - {enemy: old-pike, at: shoal}
        - {enemy: hollow-walker, at: tail-race, count: 2, if: {flagged: after-dark}}
      each_round: &eddy
        - {drift: raft, along: [weir-foot, deep-water, shoal, hoist, weir-foot], carrying: true}
        - {spread: water, within: [weir-foot, deep-water, shoal, hoist]}
      waves:
        - round: 2
          enemies: [{enemy: weir-rat, at: boathouse}, {enemy: weir-archer, at: boathouse}]
          do: {read: the-reserve}
        - round: 3
          enemies: [{enemy: old-pike, at: deep-water}, {enemy: weir-rat, at: boathouse}]
      won:
        - if: {not: {flagged: otter-lit}}
          then: {read: raised-at-leisure}
    challenges:
      basket:
        name: Lay the Fire
        at: weir-foot
        rides: raft
        text: The basket is full of river and the Rats’ empties. Somewhere underneath are the keeper’s dry logs.
        actions: 2
        track: otter-raised
        roll:
          skill: [perception, nature, athletics]
          results: {0: raft-tips, 4: basket-laid}

      light:
        name: Light It Afloat
        at: weir-foot
        rides: raft
        text: The spray puts out everything. It helps if your lanterns were lit from the Heron’s old ember.
        actions: 2
        hidden: true
        track: otter-raised
        roll:
          skill: [arcana, religion]
          results: {0: raft-tips, 5: basket-burns}
          bonus: {dice: 1, if: {not: {recorded: ember-died}}}
          skull: {damage: 1, type: fire}
        cards: {kindle: basket-burns, jar-of-oil: basket-burns}

      hook:
        name: Catch the Hook
        at: hoist
        text: It swings over this corner of the pool. Get it through the basket’s ring, and the fight is won.
        actions: 1
        hidden: true
        if: {stands_in: raft}
        track: otter-raised
        roll:
          skill: [acrobatics, athletics, thievery]
          results: {0: hook-swings, 5: otter-rises}

      pole:
        name: Pole with the Eddy
        at: weir-foot
        rides: raft
        text: For once you want it to drift. A good shove sends the raft on a space at once, with everyone aboard.
        actions: 1
        if: {not: {is_at: hoist}}
        roll:
          skill: [athletics, nature]
          results: {0: raft-tips, 3: raft-poled}
          bonus: {dice: 2, if: {flagged: knows-the-rhyme}}

      receipts:
        name: Read Out the Receipts
        at: slipway
        text: The whole crew will hear you from here, and will stop to discuss it with their captain.
        actions: 1
        if: {flagged: has-the-receipts}
        read: fifty-crowns
    exits:
      - label: Look under the upturned boat
        do: {read: sal-surrenders}

companions:
  hob:
    name: Hob
    picture: ferryman
    flavour: Thirty years of telling people to mind the step.
    hp: 6
    defense: 3
    attack: {dice: [4, 3, 2], damage: 1}
    actions:
      - attack: any
      - move: toward

entries:
  the-reserve:
    title: The Reserve
    picture: sal-gudgeon
    text: >
      “Send in the reserve!” There is a scuffle in the boathouse. “You are the reserve, Colin. I told you on
      Monday. No, I can’t, I’ve got to stay here and see how it comes out.” The door opens, and somebody is
      pushed through it with a knife in his hand. His mother follows with a bow, to see that he is all right.

  raft-tips:
    title: Six Barrels and a Door
    text: >
      The raft is six barrels and a barn door, and it was tied together by people who were watching something
      else. One corner ducks as you put your weight on it. You get a lapful of the weir, and have to begin
      again.

  raft-poled:
    title: Round She Goes
    text: >
      You find the bottom, and walk the pole from one end of the raft to the other. The eddy was going that
      way in any case. Everybody aboard sits down, and the bank swings past.
    do: *eddy

  basket-laid:
    title: Dry at the Heart
    text: >
      You throw out a dozen bottles and a boot. Dorcas has thatched her fire with bark, and underneath it is
      bone dry, with a jar of oil bedded in the middle. The label has soaked off. It wants only a flame.
    do:
      - remove_challenge: basket
      - flag: otter-raised
      - add_challenge: light

  basket-burns:
    title: A Fire on the Water
    text: >
      You put your back to the spray and give it a flame. The oil goes up with a smell of new paint, and a
      girl’s voice says, “Is it really ours?” Then it is only a fire, eight feet high, on a wooden raft.
      Overhead a chain rattles, and Dorcas lets down the hook.
    do:
      - remove_challenge: light
      - flag: otter-raised
      - add_challenge: hook

  hook-swings:
    title: Your Other Left
    text: >
      “Left!” shouts Dorcas. “My left!” The hook weighs as much as a ham. It passes through the flames, misses
      the ring, and finds you on its way back. Be quick, or the eddy will take you all the way round again.
    do:
      - {damage: 1, type: fire}

  otter-rises:
    title: The Otter Light
    text: >
      The hook goes home, and the fire climbs the tower, turning and dripping, until it drops into its seat
      among the mirrors. The whole weir turns gold. Far down the river, the fog backs off the water meadows.
      The Rats find themselves very well lit, in front of a village that knows their mothers, and they leave.
    do:
      - remove_challenge: hook
      - flag: otter-raised
      - flag: otter-lit
      - end_combat: won

  raised-at-leisure:
    title: Third Time Round
    text: >
      With nobody left to shoot at you, you can wait on the steps until the raft comes by. It takes three
      circuits, and Dorcas has remarks to make on each. Then the basket goes up the tower blazing, the mirrors
      take it, and the fog backs off the water meadows for as far as you can see.
    do:
      - flag: otter-lit

  fifty-crowns:
    title: Ten and Forty
    picture: sal-gudgeon
    text: >
      You read out both receipts, and then the note on the back. It goes quiet enough to hear people adding.
      “That’s gross,” says Sal. “That’s before overheads. Lads. Who taught you to swim?” Somebody says that
      nobody did. They fight on, but with one eye on their captain, and the first bottle is already in the
      air.
    do:
      - remove_challenge: receipts
      - {damage: 3, to: {each: enemy, kind: sal-gudgeon}}
      - {lose_actions: 1, to: {each: enemy, kind: weir-rat}}
      - {lose_actions: 1, to: {each: enemy, kind: weir-archer}}

  sal-surrenders:
    title: The Winning Side
    picture: sal-gudgeon
    text: >
      “We won!” says Sal, crawling out. “I had my doubts of you, early on.” She offers her knife, handle
      first, and then her hat. “Now, you could stave in my boats, and that’s me finished, and the river’s
      free. Or you could have a friend in low places. I go everywhere. I hear everything. I have never once
      let anybody down who was still ahead.”
    do:
      - take: gutting-knife
    choices:
      - label: Let her go, in your debt
        do: {read: sal-let-go}
      - label: Sink her boats
        do: {read: sal-scuttled}

  sal-let-go:
    title: A Debt of Honour
    picture: sal-gudgeon
    text: >
      She writes you a note of hand for One Favour, Large, and you make her sign it again with her own name.
      She backs down the slipway, bowing. From midstream she calls out that she could have taken all four of
      you; and then, as the eddy brings her round again, that she was only joking.
    do:
      - record: sal-spared
      - go: lamp-room

  sal-scuttled:
    title: Five Boats
    picture: sal-gudgeon
    text: >
      The village lends you a maul, and turns out to watch. There are five boats. Sal jokes through four of
      them, but the last is a little green skiff with her father’s name on it, and she takes off her hat.
      “I’ll find somebody who wants to know about you,” she says, and sets off up the road on foot.
    do:
      - record: sal-sunk
      - go: lamp-room
