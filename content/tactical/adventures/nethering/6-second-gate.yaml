encounters:
  second-gate:
    title: The Second Gate
    map: nethering-gate
    start: start
    text: >
      At the top of the town stands a wall of black oak with the whole river leaning on it. Two men in guild
      capes are guarding the winches, and have been for so long that there is nothing in the capes but bone.
      Between them a brass diving suit is caulking the leaks. It turns round. There is nobody behind the glass
      but a small orange fish.
    goal: Get off the mud before the mere comes back.
    tracks: gate-raised
    setup:
      - if: {flagged: flooded}
        then: {read: wading-up}
    combat:
      goal: Turn both winches to open the gate, or defeat its keepers.
      enemies:
        - {enemy: gate-diver, at: diver}
        - {enemy: sluice-watchman, at: north-watch}
        - {enemy: sluice-watchman, at: south-watch}
        - {enemy: gate-lamprey, at: lampreys}
      timers:
        - round: 2
          warning: Another lamprey comes through the leak
          do: {spawn: {enemy: gate-lamprey, at: lampreys}}
      won:
        - read: gate-opens
    watchers:
      raised:
        if: {flagged: gate-raised, at_least: 2}
        text: The gate lifts, and the river takes its keepers.
        do: {end_combat: won}
    challenges:
      north-winch:
        name: Turn the North Winch
        at: north-winch
        text: It is stiff with rust, and has a keyhole in the hub.
        actions: 2
        track: gate-raised
        roll:
          check: [athletics, crafting]
          dc: 20
          success: north-turns
          failure: winch-kicks
          bonus: {add: 2, if: {recorded: has-the-gate-key}}
      south-winch:
        name: Free the South Winch
        at: south-winch
        text: Its pawl has been padlocked, and the padlock sealed, and the seal initialled.
        actions: 2
        track: gate-raised
        roll:
          check: [thievery, athletics]
          dc: 20
          success: south-turns
          failure: winch-kicks
          bonus: {add: 2, if: {recorded: has-the-gate-key}}
      orders:
        name: Change the Guard
        at: statue
        text: The watchmen were soldiers once. The old words of command are cut round the founder’s statue, if you can bark them.
        actions: 2
        roll: {check: intimidation, lore: warrior, dc: 20, success: guard-dismissed, failure: guard-unmoved}
    exits:
      - label: Take the towpath back to Mistress Tench
        do: {read: the-reckoning}

entries:
  wading-up:
    title: Uphill, Against It
    text: >
      You climb the high street with the mere climbing behind you, and for the last hundred yards it is ahead.
      Wick rides on somebody’s shoulders and calls the depth. The cold gets into your knees, and a drowned
      wheelbarrow gets you across the shins. You reach the gate in no state to argue with it.
    do:
      - {damage: 1d6, type: cold, to: party}

  north-turns:
    title: Eleven Turns
    text: >
      The rust lets go with a shriek, and after that it is only work. At the eleventh turn a chain as thick as
      your waist comes up streaming, and the north end of the gate lifts by the height of a loaf. A blade of
      green water shoots out underneath.
    do:
      - remove_challenge: north-winch
      - flag: gate-raised

  south-turns:
    title: Initialled A. C.
    text: >
      The seal is fresh, and the initials on it are very neat. You break it, and the padlock after it, and
      knock out the pawl. The counterweight has been waiting for this. It goes down its shaft like a dropped
      anvil, and the south end of the gate jumps in its groove.
    do:
      - remove_challenge: south-winch
      - flag: gate-raised

  winch-kicks:
    title: Mind the Handle
    text: >
      It gives half a turn, to get your confidence, and then the weight of the river comes on the chain. The
      handle goes round backward and meets you under the ribs. A small enamel plate, which you now have leisure
      to read, says MIND THE HANDLE.
    do:
      - {damage: 1d6, type: bludgeoning}

  guard-dismissed:
    title: Fall Out
    picture: sluice-watchman
    text: >
      “Odd numbers!” you roar. “To your suppers! Fall out!” It goes in at the place where his ear was and
      straight to his heels. One of the watchmen shoulders his hook, turns smartly to the right, and falls
      out: first the jaw, then the ribs, then everything. The cape stays at attention a moment longer.
    do:
      - remove_challenge: orders
      - {rout: leave, to: {one: enemy, kind: sluice-watchman, pick: nearest}}

  guard-unmoved:
    title: As You Were
    picture: sluice-watchman
    text: >
      A snail is sitting on one of the words, and you order the guard to present its aunts. The nearer
      watchman looks at you with two hundred years of contempt for officers. He will not be taking any more
      commands from that direction.
    do:
      - remove_challenge: orders

  gate-opens:
    title: The Mere Comes Home
    scene: nethering
    text: >
      You put your backs to the last of the chain, and the river goes down the high street like a crowd let
      into a fair. It tries every door. From the top of the gate you watch the bakehouse go, and the end
      cottage, and the long roof of the church, until there is a weathercock, with a ring of ripples round it.
      But the flow is slackening already.

  the-reckoning:
    title: The Reckoning
    picture: tench
    text: >
      Tench counts you, and then counts Wick again. “That was only what lay in the upper cut,” she says.
      “Nothing is coming down behind it. There is one gate more, in the great dam, and he has been holding back
      the whole spring’s rain up there to keep this place dry.” She pays you, to the penny. “It was not built
      to be full. Everybody I know lives below it. We start at six.”
    do:
      - earn: 20 gp
      - xp: 350
      - finish: won
