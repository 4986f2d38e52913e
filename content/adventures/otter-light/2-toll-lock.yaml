encounters:
  toll-lock:
    title: The Toll Lock
    map: toll-lock
    scene: otter-light
    start: start
    text: >
      The current does the work, and by noon it has brought you to a lock with a new sign. “That’s a shilling
      a leg!” shouts a woman in a captain’s hat, from behind a chimney. “Sal Gudgeon, Weir Rats. Are those
      guild lanterns? Have you come about the Otter? We never. Lads, kill them. I’ll go and make sure the
      road’s clear.” The hat recedes along the hedge. Your punt slides on toward the lock.
    goal: Go on to the ferry, after a rest if you need one.
    setup:
      - {place_token: punt, at: upper-cut}
      - {place_token: water, at: toll-reach}
      - {place_token: water, at: lock}
    combat:
      goal: Defeat every enemy. As each round ends, the punt drifts a space toward the lock with everyone in it.
      enemies:
        - {enemy: weir-rat, at: wharf}
        - {enemy: weir-archer, at: lock-gates}
        - {enemy: weir-rat, at: toll-house}
        - {enemy: weir-archer, at: lock-side}
      each_round:
        - {drift: punt, along: [upper-cut, toll-reach, lock], carrying: true}
        - {place_token: water, at: upper-cut}
        - {place_token: water, at: toll-reach}
      won:
        - read: toll-abolished
    challenges:
      shares:
        name: Explain the Rats’ Wages to Them
        at: upper-cut
        rides: punt
        text: The sign gives the tolls, and the shares. Whoever is nearest might go home if he could do the sum.
        actions: 2
        roll:
          skill: diplomacy
          results: {0: shares-muddled, 5: shares-understood}
          bonus: {dice: 2, if: {any: [{ancestry_or_background: toll-keeper}, {ancestry_or_background: guild-clerk}]}}

      paddles:
        name: Let the Sluice Go
        at: windlass
        text: The spillway crosses the lock gates and the lock side. It would batter every enemy who stands there.
        actions: 1
        roll:
          skill: athletics
          results: {0: sluice-kicks, 4: sluice-roars}
          bonus: {dice: 2, if: {ancestry_or_background: lock-keeper}}

      strongbox:
        name: Open Sal’s Strongbox
        at: strongbox
        text: It is marked NOTHING, and chained to the floor. Her crew have never been allowed to see inside.
        hidden: true
        roll:
          skill: thievery
          results: {0: strongbox-smashed, 4: strongbox-receipts}
    exits:
      - label: Walk down to the ferry
        do: {go: ferry-stairs}

entries:
  shares-muddled:
    title: Fractions
    picture: weir-rat
    text: >
      You point out that the captain takes nine parts in ten. “She offered us a fifth,” he says, “but we held
      out for a tenth. We’re not stupid.” He is so annoyed that you doubted it that he throws his lunch at
      you, and there is a stone in it.
    do:
      - damage: 1

  shares-understood:
    title: Carry the One
    picture: weir-rat
    text: >
      You take them through it slowly: the captain’s share, the hat allowance, the hire of the knives. The
      nearest one’s lips move. “I’m paying her,” he says. “I’m paying her twopence a week.” He puts his weapon
      down on a bollard and goes off to ask his uncle about the brickworks.
    do:
      - remove_challenge: shares
      - {rout: {one: enemy, pick: nearest}}

  sluice-kicks:
    title: The Windlass
    text: >
      The Rats have been collecting for this lock’s upkeep since spring, and none of it has gone on grease.
      You force the handle half round, the catch slips, and it comes back and hits you under the arm.
    do:
      - damage: 1

  sluice-roars:
    title: Five Feet of River
    text: >
      The paddle comes up with a shriek, and five feet of river goes through a hole meant for two. It spouts
      over the gates and across the far side, bringing a hurdle, a drowned bucket and a season’s cabbage
      stalks. You hear several people lose their footing.
    do:
      - remove_challenge: paddles
      - {damage: 4, to: {who: enemies, at: [lock-gates, lock-side]}}

  toll-abolished:
    title: Free Passage
    picture: weir-archer
    text: >
      One archer is left within earshot, up a pollard, and she hands down her crossbow before you ask. “We
      only put the Otter out a bit. A lady in a grey hood paid for it, she had the Heron to do herself. Sal’s
      got her now.” You ask whether they fell out. “Oh, no. Sal liked her. It was just a very good offer.”
    do:
      - take: weir-crossbow
      - add_challenge: strongbox

  strongbox-smashed:
    title: Nothing
    text: >
      You turn the wrong ward, and something goes crunch. Sal has fitted her strongbox with a bottle of ink.
      By the time that you have the lid up, there are two sheets of wet black paper inside, and you are blue
      to the elbows.
    do:
      - remove_challenge: strongbox

  strongbox-receipts:
    title: Paid with Thanks
    text: >
      You lift out a booby-trapped ink bottle, and find two receipts on one spike. “From Miss C. Vane, for
      putting out the Otter, ten crowns.” “From the guild, for Miss C. Vane, forty crowns.” On the back Sal
      has noted, “Told the lads three.” The lads would be interested to hear that read out.
    do:
      - remove_challenge: strongbox
      - flag: has-the-receipts
