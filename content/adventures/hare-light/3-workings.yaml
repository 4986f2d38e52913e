encounters:
  workings:
    title: The Night Shift
    map: hare-workings
    start: start
    spend_time: false
    text: >
      The hill has been hollowed into rooms, with a pillar left here and there to hold up the sheep. At the
      low end a woman in a red headscarf is pulling at a rockfall with her hands. She has taken off her boots,
      and she shows you why with her eyes. The flood has driven the crawlers up out of the deep stalls: long,
      white, faceless things, each with one foot laid flat on the floor to listen.
    goal: Get out of the workings before they fill.
    tracks: dug
    setup: {place_token: floodwater, at: deep-stall}
    combat:
      goal: Clear the rockfall in 4 rounds, and hold out. Crawlers leap at whoever moves within 2 spaces.
      last_round: 4
      enemies:
        - {enemy: blind-crawler, at: pillars}
        - {enemy: blind-crawler, at: grotto}
        - {enemy: blind-crawler, at: low-road}
      timers:
        - round: 1
          do: {place_token: floodwater, at: low-road}
        - round: 2
          warning: Water at the fall
          do: [{place_token: floodwater, at: the-fall}, {spawn: {enemy: blind-crawler, at: saw-pit}}]
        - round: 3
          do: [{place_token: floodwater, at: saw-pit}, {place_token: floodwater, at: pillars}]
      won:
        - if: {recorded: quarriers-saved}
          then: {read: twelve-tallies}
          else:
            - if: {not: {flagged: shift-lost}}
              then: {read: knocking-stops}
            - read: one-tally
    watchers:
      through:
        if: {all: [{flagged: dug, at_least: 4}, {not: {flagged: shift-lost}}]}
        text: The rockfall is cleared.
        do: {read: shift-out}
      too-late:
        if: {flagged: shift-lost}
        text: Water is running out through the top of the rockfall. There is nobody left to dig for.
        do: {remove_challenge: dig}
      quiet:
        if:
          all:
            - {any: [{recorded: quarriers-saved}, {flagged: shift-lost}]}
            - {there_is: {each: enemy}, at_most: 0}
        text: Nothing is listening any more.
        do: {end_combat: won}
    challenges:
      dig:
        name: Clear the Rockfall
        at: the-fall
        text: Heave the stones out, or find the one that the rest are leaning on. A skull brings more down on you.
        actions: 1
        track: dug
        roll:
          skill: [athletics, perception]
          results: {0: dig-slides, 5: dig-gains}
          bonus:
            - {dice: 2, if: {flagged: knows-the-props}}
            - {dice: 1, if: {any: [{ancestry_or_background: quarrier}, {ancestry_or_background: dwarf}]}}
          skull: {damage: 1}
        cards: {blasting-keg: dig-blasted, molehill: dig-gains}

      cart:
        name: Send a Cart Down the Rails
        at: cart
        text: Ease the chock out unheard, and every crawler will chase the noise into the flooded stall.
        actions: 1
        roll:
          skill: stealth
          results: {0: cart-squeals, 4: cart-rolls}
          bonus: {dice: 2, if: {any: [{has: felt-overshoes}, {has: rope-walkers-slippers}]}}
    exits:
      - label: Climb through the hole in the brickwork
        do: [{flag: in-the-flue}, {go: flue}]

entries:
  dig-slides:
    title: Running Ground
    text: >
      You drag out a stone that takes both arms, and another slides down and takes its place. Through a chink a
      man’s voice says, quite conversationally, that they have put the apprentice on somebody’s shoulders.

  dig-gains:
    title: A Yard Nearer
    picture: quarrywoman
    text: >
      A slab tips out, and a yard of rubble runs away between your feet. Bet has a prop in the gap before it
      can close. Her fingernails are gone, and she has not noticed. “Again,” she whispers. “Same place.”
    do:
      - flag: dug

  dig-blasted:
    title: Light Fuse and Retire
    picture: quarrywoman
    text: >
      Bet takes one look at where you have put the keg, and moves it four inches. She raps a warning on the
      pipe. The bang is felt more than heard, but the crawlers hear it: all over the workings they curl up
      like woodlice, with their feet tucked in.
    do:
      - {flag: dug, by: 2}
      - {lose_actions: 1, to: enemies}

  shift-out:
    title: Eleven
    picture: quarrywoman
    text: >
      The last stone goes inward, and they come out on the gush, blue to the lips, the apprentice first. Bet
      hits each of them on the shoulder and says a number. At eleven she has to sit down. The rest have
      brought their picks, and they have been listening to those crawlers for some hours.
    do:
      - remove_challenge: dig
      - open: rockfall
      - record: quarriers-saved
      - {damage: 4, to: enemies}

  cart-squeals:
    title: A Dry Axle
    picture: blind-crawler
    text: >
      The chock comes out in perfect silence. Then the cart moves one inch, screams like a gate, and stops.
      Every blind head in the workings turns to the exact place where you are standing on one leg.
    do:
      - {give: {taunt: true}, once: true}

  cart-rolls:
    title: Hobnails
    picture: blind-crawler
    text: >
      You drop a handful of wedges in the cart for a rattle, draw the chock and hold your breath. It goes
      clanking off down the low road like a whole shift in hobnails. The crawlers pour after it, over the
      walls and one another, and you hear a long row of splashes.
    do:
      - remove_challenge: cart
      - {send: deep-stall, to: enemies}

  twelve-tallies:
    title: Twelve Tallies
    picture: quarrywoman
    text: >
      The way that you came is under water to the roof, and what crawlers are left have gone up into the
      cracks. Bet takes twelve brass tallies off the board and hands them round. Then she unhooks the shift’s
      linnet and gives it to you. “Lent,” she says. “We’ve nothing else. Now, that hole we made has a draught
      in it, and a draught goes somewhere.”
    do:
      - take: quarry-linnet

  one-tally:
    title: One Tally
    picture: quarrywoman
    text: >
      It takes two of you to get Bet away from the fall. There are twelve brass tallies on the board by the
      lamp. She takes her own and leaves the others hanging, as the rule is. Then she puts the shift’s linnet
      into your hands. “Carry that. I can’t stand the singing.” The way back is under water. She points to
      the hole that they made.
    do:
      - take: quarry-linnet
