encounters:
  wheel-pit:
    title: Under the Wheel
    map: wheel-pit
    scene: brick-hall
    start: start
    light: dark
    traits: underground
    text: >
      Behind the iron door a shaft goes down twenty feet, with a stain where the ladder used to be. At the bottom is a
      brick passage, beautifully pointed, and perfectly black. A dropped pebble tells you that there is a gap in its
      floor somewhere, and takes a good while about it. The singing comes from the far side.
    goal: Deal with the shaft, the dark and the gap, or lose blood and Time to them. The miller has until Time 6.
    setup:
      - if: {flagged: hoist-mended}
        then: [{flag: down}, {remove_challenge: shaft}]
      - if: {flagged: miller-warned}
        then: {reveal: grid}
    secrets:
      grid:
        name: A grid that works a scouring jet
        at: plate
        dc: 17
        traits: stonework
        found: {add_challenge: jet}
        sprung: [{remove_challenge: jet}, {save: reflex, dc: 16, damage: 1d8, to: party}]
      crack:
        name: A draught from a crack in the wall
        at: crack
        by: [search, sense-direction]
        dc: 15
        traits: stonework
        found: {add_challenge: squeeze}
      floury-prints:
        name: The miller’s floury footprints
        at: gap
        by: track
        dc: 12
        found: {read: white-feet}
    challenges:
      shaft:
        name: Find a Way Down the Shaft
        at: shaft
        text: One good climber could show the rest where to put their feet.
        cards: {feather-fall: thistledown}
        roll:
          check: athletics
          action: climb
          dc: 15
          bonus: {add: 4, if: {party_has: rope}}
          success: footholds
          failure: the-quick-way

      dark:
        name: Make Out the Passage
        at: plate
        text: It forks, and forks again. Without a light or a system you will lose ten minutes in it.
        cards: {light: lit-up, torch: lit-up, chalk: chalked, candle: candle-leans}
        roll: {check: survival, action: track, dc: 15, success: white-feet, failure: dead-end}

      jet:
        name: Jam the Scouring Jet
        at: plate
        text: Whatever treads on the grid is hosed out of the passage. The valve is round a corner, inside the wall.
        hidden: true
        roll:
          check: thievery
          action: disable-a-device
          dc: 16
          traits: trap
          bonus: {add: 4, if: {party_has: mirror}}
          success: jet-jammed
          failure: jet-fires

      gap:
        name: Jump the Overflow
        at: gap
        text: It is ten feet across. There is a plank bridge on the far side, drawn back.
        cards: {grappling-hook: plank-across}
        roll: {check: athletics, action: long-jump, dc: 13, success: plank-across, failure: into-the-overflow}

      beam:
        name: Walk the Beam
        at: beam
        text: It is slimy, and a hand wide. It too would get you to the plank.
        roll: {check: acrobatics, action: balance, dc: 14, success: plank-across, failure: into-the-overflow}

      squeeze:
        name: Get Through the Crack
        at: crack
        text: It would suit a rat. Something beyond it gives back the light.
        hidden: true
        cards: {pest-form: shirkers-hole, soap: shirkers-hole}
        roll: {check: acrobatics, dc: 18, success: shirkers-hole, failure: wedged}
    exits:
      - label: Press on toward the singing
        do:
          - if: {not: {flagged: down}}
            then: {save: athletics, dc: 13, failure: {damage: 1d6}, to: party}
          - spring: grid
          - if: {not: {flagged: way-known}}
            then: {advance_time: 1}
          - if: {not: {flagged: across}}
            then: {read: down-and-up}
            else: [{travel: 1}, {go: sump}]

entries:
  footholds:
    title: Where the Rungs Were
    text: >
      The rungs have rusted away, but each has left two neat holes. You go down with your fingers in them, calling out
      the count, and stand at the bottom placing other people’s feet. Wick stays at the top with the pole, under
      protest, to keep the door from shutting.
    do:
      - remove_challenge: shaft
      - flag: down

  thistledown:
    title: Thistledown
    text: >
      You step off the edge with the word in your mouth, and sink through the dark like a feather down a stairwell,
      with leisure to read the makers’ names on the bricks. The ladder is lying at the bottom, where it was put away
      tidily. You stand it up for the others.
    do:
      - remove_challenge: shaft
      - flag: down

  the-quick-way:
    title: The Quick Way
    text: >
      The eleventh foothold has a toad in it. You do the second half of the shaft much faster than the first, and land
      on something that turns out to be the ladder. When you have the breath, you mention this, and stand it up for the
      others.
    do:
      - remove_challenge: shaft
      - flag: down
      - damage: 1d6+1

  lit-up:
    title: Signposted
    text: >
      You hold the light up, and find that the Sluicemen labelled everything. TO THE SCREENS, says the wall, with a
      pointing hand in a cuff. TO NUMBER ONE GATE. NO WHISTLING. Farther on, beside an iron grid in the floor, it says
      STAND CLEAR, and the bricks opposite are worn hollow.
    do:
      - remove_challenge: dark
      - flag: way-known
      - reveal: grid

  chalked:
    title: Crosses
    text: >
      You go ahead by touch, and put a cross on each turning that ends in a wall. At the third, your chalk runs into a
      groove. Somebody has been here before you, marking the same mistakes with a thumb dipped in flour. After that you
      need only feel for the turnings that are clean.
    do:
      - remove_challenge: dark
      - flag: way-known

  candle-leans:
    title: The Way the Flame Leans
    text: >
      It gives hardly any light, but it leans. At each fork you stand still and let it point to where the water is
      pushing out the air. Once, beside a blank wall, it lies right over the wrong way, and you find a crack there
      that breathes.
    do:
      - remove_challenge: dark
      - flag: way-known
      - reveal: crack

  white-feet:
    title: White Feet
    text: >
      A miller cannot go anywhere in secret. You find his prints, large and white and turned out at the toes, and they
      take every fork without a pause. At an iron grid they stop, and begin again six yards on, sideways, halfway up the
      wall.
    do:
      - remove_challenge: dark
      - flag: way-known
      - reveal: grid

  dead-end:
    title: Stores
    text: >
      You follow what you take for a trail of flour, on your hands and knees, and it is saltpetre. It leads into a
      cupboard. You stand up under a shelf, and two hundred years’ supply of grease comes down on you, still in its
      tins.
    do:
      - damage: 2

  jet-jammed:
    title: Out of Service
    text: >
      You lie with your arm in the wall up to the shoulder, and find the valve, and turn it until it squeaks. Somebody
      has greased it this week. There is a tin label hanging from it for just this occasion, and you cannot help
      turning it round to the side that says OUT OF SERVICE.
    do:
      - remove_challenge: jet
      - disarm: grid

  jet-fires:
    title: Scoured
    text: >
      You find a lever, and it moves sweetly, and you have time to be pleased. Then the wall clears its throat. The
      water comes out as thick as a gatepost and about as hard, and it has been designed to reach into all the
      corners.
    do:
      - spring: grid

  plank-across:
    title: The Plank
    text: >
      There is a moment with nothing under it but the noise of your own breath, and then the far edge, and the plank.
      It runs out on rollers at a touch, and drops into a socket made for it. You begin to dislike how well everything
      down here works.
    do:
      - remove_challenge: gap
      - remove_challenge: beam
      - flag: across

  into-the-overflow:
    title: The Overflow
    text: >
      The far edge hits you in the ribs, and then leaves. The overflow is ten feet deep and bone dry, and built to take
      the whole river. You lie in it looking up, and wonder where a thing like that is now, until the others fish you
      out on the side that you started from.
    do:
      - damage: 1d6

  down-and-up:
    title: Down and Up
    text: >
      There is nothing for it but to lower each other into the overflow, and cross the bottom, and make a ladder of
      yourselves on the other side. It is safe, and it is slow, and all the while the hymn goes on overhead with longer
      and longer gaps for breath.
    do:
      - advance_time: 1
      - travel: 1
      - go: sump

  shirkers-hole:
    title: The Shirker’s Hole
    text: >
      You come through into a cave as big as a cart, where some Sluiceman used to go when he was wanted. He had a
      cushion. He left his savings in a boot, a bottle for emergencies, and one line on the wall: I TOLD THEM THERE WAS
      SMOKE FROM THE CHIMNEYS.
    do:
      - remove_challenge: squeeze
      - earn: 7 gp
      - take: lesser-healing-potion

  wedged:
    title: Half Way
    text: >
      You breathe out, and get in as far as the hips, and then need to breathe in again. The others take a leg each. You
      come out like a cork, without some of your skin, and with a clear memory of having seen a boot with money in it.
    do:
      - damage: 2
