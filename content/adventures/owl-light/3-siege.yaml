encounters:
  siege:
    title: The Siege
    map: owl-fort
    start: yard
    spend_time: false
    text: >
      Somebody knocks at the gate, waits a decent interval, and sends for the ram. Ladders rise along the north
      wall. They have not come to kill anyone: each man has a bundle of blankets and a roll of tickets, and any
      who is left loose inside the walls will start handing families out through the windows. Only the gatehouse
      has no way into the cellars. A red flag drops over the wall, and the trebuchet creaks.
    goal: See what is left.
    tracks: taken
    companions:
      - {companion: bet, if: {recorded: quarriers-saved}}
      - {companion: clemency, if: {any: [{recorded: clemency-ally}, {flagged: paroled}]}}
      - {companion: volunteer, count: 2, if: {flagged: mustered}}
    setup:
      - flag: besieged
      - if: {flagged: engine-turned}
        then: {place_token: trebuchets-mark, at: approach}
        else: {place_token: trebuchets-mark, at: yard}
      - if: {flagged: braced}
        then: {place_token: debris, at: gatehouse}
    combat:
      goal: Hold for 5 rounds. Each enemy past the gatehouse takes a household a round. At 12, you lose.
      last_round: 5
      enemies:
        - {enemy: gilt-knight, at: approach, count: 2}
        - {enemy: wax-watchman, at: north-wall, count: 2}
        - {enemy: presser, at: north-wall, if: {not: {flagged: iced}}}
        - {enemy: bailiff, at: bastion, count: 2, if: {not: {flagged: writ}}}
      setup:
        - if: {flagged: bow-strung}
          then: {add_challenge: shoot}
      each_round:
        - {damage: 5, to: {each: hero, standing_in: trebuchets-mark}}
        - {damage: 5, to: {each: enemy, standing_in: trebuchets-mark}}
        - if: {not: {flagged: engine-turned}}
          then: {drift: trebuchets-mark, along: [yard, north-wall, gatehouse, yard]}
        - flag: taken
          by: {per: {each: enemy, at: [north-wall, bastion, yard, hall-steps, stables, coal-store]}}
        - if: {flagged: infirmary}
          then: {heal: 2, to: party}
      timers:
        - {round: 1, warning: The gate gives, if: {not: {flagged: braced}}, do: {read: gate-gives}}
        - {round: 3, warning: The gate gives, if: {flagged: braced}, do: {read: gate-gives}}
      waves:
        - round: 2
          enemies:
            - {enemy: stoker, at: coal-store, if: {not: {recorded: furnaces-cold}}}
            - {enemy: presser, at: coal-store, count: 2}
          do:
            if: {recorded: furnaces-cold}
            then: {read: laid-off}
            else: {read: by-the-chute}
        - round: 3
          enemies:
            - {enemy: presser, at: bastion, if: {not: {flagged: ladders-down}}}
            - {enemy: wax-watchman, at: north-wall, if: {not: {any: [{flagged: iced}, {flagged: ladders-down}]}}}
            - {enemy: gilt-knight, at: stables}
          do: [{open: postern}, {remove_challenge: ladders}]
        - round: 4
          enemies:
            - {enemy: gilt-knight, at: gatehouse}
            - {enemy: stoker, at: stables}
          do: {read: last-wave}
      won:
        - if: {flagged: taken, at_least: 12}
          then: {read: fort-falls}
          else: {read: recall}
    watchers:
      overrun: {if: {flagged: taken, at_least: 12}, text: Too many have been taken., do: {end_combat: won}}
      cleared:
        if: {all: [{round_reached: 5}, {there_is: {each: enemy}, at_most: 0}]}
        text: He has nobody left to send.
        do: {end_combat: won}
    challenges:
      ladders:
        name: Throw Down the Ladders
        at: north-wall
        text: A second party is climbing, and will be over in round 3.
        actions: 1
        roll:
          skill: [athletics, acrobatics]
          results: {0: ladders-hooked, 8: ladders-fall}
          bonus: {dice: 3, if: {flagged: iced}}
      shoot:
        name: Loose the Great Bow
        at: bow
        text: It deals 12 damage to any one enemy, inside the walls or out. There are plenty of fence posts.
        actions: 2
        hidden: true
        read: bow-looses
    exits:
      - label: Count heads
        do: {go: lull}

entries:
  gate-gives:
    title: Not Much of a Gate
    text: >
      The gate comes in flat, all of a piece, with a noise like a dropped tray. Gold helmets stoop under the arch.
      While they are held in the gatehouse they can take nobody. One step farther, and they are among the cellar
      doors.
    do:
      - open: great-gate

  by-the-chute:
    title: A Delivery
    text: >
      The coal begins to slide. The Chandlery’s stokers have delivered to this fort for years, and know the
      chute. One rises out of the heap behind you with his shovel alight, and turns to help two pressers down.
      Somebody else is trying keys in the postern.

  laid-off:
    title: Laid Off
    text: >
      Two pressers shoot out of the coal chute, and call up it for the stoker to follow. “Furnaces are cold,” says
      the chute. “We was stood down Tuesday, without pay. I’ve only come to watch.” They are on their own, but
      somebody else is trying keys in the postern.

  last-wave:
    title: The Reserve
    text: >
      A trumpet calls up the captain of the guard, and the man who stokes the stove in the sedan chair.
      Behind them the chair stands in the snow with its door open. Two more rounds will see this out.
      It would be good to know where he has gone.

  ladders-hooked:
    title: Guild Pattern
    text: >
      The ladder has hooks, and a safety catch, and a little plate saying who inspected it. While you are working
      out the catch, the man at the top raps your knuckles with a ticket punch.
    do:
      - damage: 2

  ladders-fall:
    title: All Roped Together
    text: >
      They have been roped together, for safety. You tip one ladder past the upright, and it fetches the others
      in turn, all down the wall, into nine feet of drift. Nobody else will come that way.
    do: [{remove_challenge: ladders}, {flag: ladders-down}]

  bow-looses:
    title: A Fence Post
    text: >
      You put your shoulder under the stock, walk it round and stamp on the catch. The whole bastion hops. The
      post leaves with a staple still in it and a yard of wire behind, singing.
    do:
      - {damage: 12, to: {one: enemy}}

  fort-falls:
    title: To Be Together
    text: >
      Too many have somebody outside now. The bar of the hall door is lifted from within, and they come down the
      steps in families, carrying the small ones, so as to be done at the same time. They step round you quite
      gently. The last one out blows out the candle.
    do: [{read: next-please}, {finish: lost}]

  recall:
    title: Two Hundred Windows
    picture: pim
    text: >
      A whistle blows, and whatever can still walk goes out by the way that it came. Pim is already sweeping up the
      windows. “I thought you could throw it at someone,” he says, handing you the sack. “Is the oil hoist meant to
      be going? Only it went up while you were busy, with two gold men in it, and a gentleman facing the wall.”
    do:
      - take: sack-of-broken-panes
