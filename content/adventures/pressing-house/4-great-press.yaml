encounters:
  great-press:
    title: The Great Press
    map: press-cellar
    scene: pressing-house
    start: start
    open_doors: [gantry-gate, gutter-gate]
    text: >
      It stands directly under the dinner table, twenty feet of oak and brass, and they are running it empty
      to warm it. Nine tons of plate rise, wait, and come down. The forty sitters watch from benches, holding
      their tickets. “Not till you’re called,” says a presser, and then sees the weapons. By the stair hangs a
      new red bell-pull, marked FOR SPILLS: ALL WATCHMEN TO THE PRESS BED. If the house is still
      quiet, you can afford to ring it.
    goal: Break the press, or take its heart.
    spend_time: false
    tracks: [alarm, pins]
    combat:
      goal: Draw three pins, or defeat every enemy. As each round ends, the press deals 6 to all in its bed.
      enemies:
        - {enemy: presser, at: press-floor}
        - {enemy: wax-watchman, at: lees-gutter}
        - {enemy: presser, at: wheel-pit}
        - {enemy: wax-watchman, at: gantry}
        - {enemy: wax-watchman, at: racks, if: {flagged: alarm, at_least: 3}}
        - {enemy: presser, at: benches, if: {flagged: pressing-begun}}
      each_round:
        - {damage: 6, to: {each: hero, at: press-bed}}
        - {damage: 6, to: {each: enemy, at: press-bed}}
      waves:
        - round: 2
          enemies:
            - {enemy: wax-watchman, at: moulding-room}
            - {enemy: presser, at: benches}
            - {enemy: presser, at: stair-foot, if: {flagged: alarm, at_least: 6}}
        - round: 3
          enemies: {enemy: wax-watchman, at: moulding-room, count: 2}
      won:
        - flag: press-stopped
        - read: the-heart
    watchers:
      stirs:
        if: {all: [{flagged: alarm, at_least: 3}, {not: {flagged: watch-doubled}}]}
        text: The alarm reaches 3.
        do: {read: alarm-stirs}
      bolts:
        if: {flagged: alarm, at_least: 6}
        text: Both gates drop. The way across is under the press.
        do:
          - shut: gantry-gate
          - shut: gutter-gate
          - if: {not: {flagged: bolts-shot}}
            then: {read: alarm-bolts}
      full:
        if: {all: [{flagged: alarm, at_least: 9}, {not: {flagged: house-roused}}]}
        text: The alarm reaches 9.
        do: {read: alarm-full}
      two-out:
        if: {flagged: pins, at_least: 2}
        text: The last pin shows, under the plate.
        do: {add_challenge: bed-pin}
    challenges:
      bell:
        name: Ring for a Spill
        at: bell-pull
        text: For 2 alarm, every watchman goes to the press bed and stays for a turn. From alarm 8 nobody would hear it.
        actions: 1
        if: {all: [{flagged: alarm, at_most: 7}, {there_is: {one: enemy, kind: wax-watchman, not_at: press-bed}}]}
        read: all-watchmen

      gantry-pin:
        name: Draw the Governor’s Pin
        at: governor
        text: It is out at the end of a beam, between two whirling brass balls. Without it, the press will spit.
        actions: 2
        track: pins
        roll:
          skill: [acrobatics, thievery, arcana]
          results: {0: pin-holds, 8: governor-drawn}
          bonus: &told {dice: 1, if: {flagged: knows-the-pins}}

      wheel-pin:
        name: Draw the Wheel’s Pin
        at: wheel
        text: Somebody must hold the wheel back, or pick the one moment when it carries no weight.
        actions: 2
        track: pins
        roll:
          skill: [athletics, perception]
          results: {0: pin-holds, 8: wheel-drawn}
          bonus: [*told, {dice: 2, if: {ancestry_or_background: miller}}]

      bed-pin:
        name: Draw the Last Pin
        at: press-bed
        text: It is under the plate, where the sitter goes. Keep hold of who you are, and be out before the round ends.
        actions: 2
        hidden: true
        track: pins
        roll:
          skill: [religion, arcana, thievery, athletics]
          results: {0: pin-holds, 8: last-drawn}
          bonus: *told
    exits:
      - label: Break the press for good (2 alarm)
        do: {read: broken}
      - label: Carry off its heart, quietly (each hero loses an action in the yard)
        do: {read: taken}

entries:
  all-watchmen:
    title: All Watchmen to Attend
    picture: wax-watchman
    text: >
      You take hold of the red tassel and make as much noise as you can. Every watchman in the cellar breaks
      off, turns on his heel and marches under the plate, where he stands to attention, looking for the spill.
      “No!” the pressers shout. “Not while she’s running!” But nobody has ever given them a bell for that.
    do:
      - {flag: alarm, by: 2}
      - {send: press-bed, to: {each: enemy, kind: wax-watchman}}
      - {give: {rooted: true}, to: {each: enemy, kind: wax-watchman}, until: end-of-its-turn}

  pin-holds:
    title: Well Oiled
    text: >
      The pin is slick with the best oil in the valley. Your fingers close on somebody’s first sight of the
      sea, and slide off, and the machine takes the skin from your knuckles in passing. You have wiped it a
      little cleaner for the next try.
    do:
      - damage: 1
      - {give: {skill_dice: 1}, once: true}

  governor-drawn:
    title: Ungoverned
    text: >
      You duck one brass ball, duck the other and pull. They fly off their arms, and one goes up through the
      ceiling. There is a pause overhead, and then Crale’s voice, saying that old houses do settle. The press
      begins to spit hot oil over everybody, and the foreman comes running.
    do:
      - {damage: 2, type: fire, to: party}
      - spawn: {enemy: presser, at: racks}
      - remove_challenge: gantry-pin
      - flag: pins
      - {place_token: fire, at: press-floor}

  wheel-drawn:
    title: Off Its Axle
    text: >
      For one instant the pin is loose, and you have it. The wheel walks off the end of its axle and bowls
      away along the racks, taking its time. A whole shelf of empty jars goes under it, already labelled for
      tonight, and so does anybody who was standing there.
    do:
      - remove_challenge: wheel-pin
      - flag: pins
      - {damage: 4, to: {each: enemy, at: racks}}
      - {place_token: debris, at: racks}

  last-drawn:
    title: Think of Something Nice
    text: >
      There is a cushion to kneel on. As soon as you touch it, everything that you were ever glad of comes
      crowding up to be taken, and you have to reach through it all for the pin. The plate stops a hand above
      your neck. The watchmen stare at it, with no rule to go by. The pressers look at forty people getting
      up from the benches, and go.
    do:
      - remove_challenge: bed-pin
      - flag: pins
      - end_combat: won

  the-heart:
    title: The Heart of It
    text: >
      The press stands still, and you lever off its casing with a label spike. Inside all that oak is a thing the size of a
      loaf, much older than the rest: a brass ear, worn bright by handling. It is the only part that does
      anything. The nine tons are there to make sure that you do not stop. “Will we still get paid?” asks number
      twenty. “Hush, Arthur,” says number nineteen.
    do:
      - take: label-spike

  broken:
    title: Nine Tons
    text: >
      You set the ear on the cushion, get everybody back and knock out the brake. The plate comes down with
      nothing to steady it. The screw shears, the frame splits to the roof, and one end of the dinner table
      arrives in the cellar, still laid. You fill a flask from what runs out of the vat, and herd the sitters
      up the steps.
    do:
      - record: press-broken
      - {flag: alarm, by: 2}
      - take: flask-of-lees
      - go: the-gate

  taken:
    title: A Good Listener
    text: >
      It comes off its bracket with two turns of a screw. Without it the press is furniture, and upstairs they
      have not even stopped talking. You pass it from hand to hand up the cellar steps, with the sitters behind
      you, because nobody can bear it for long. It listens so hard that you keep stopping to tell it things.
    do:
      - record: press-taken
      - {lose_actions: 1, to: party}
      - go: the-gate
