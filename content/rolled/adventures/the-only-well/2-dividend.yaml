encounters:
  dividend:
    title: Dividend
    map: dividend
    start: start
    shop: true
    text: >
      The town is one street, and it ends at a well with a fence round it. MEN 10¢, says the board, BEASTS $5,
      LOOKING FREE. Mrs Oddie has done the sum, and it is more than the herd is worth. “Then you’ll want the Last
      Drop,” says the man on the gate. “Mr Vesey will play anybody for water. He likes cattle. He’s got ever so
      many.”
    goal: Learn what you can before the game. From the saloon to the water will take 4 Time.
    tracks: herd
    challenges:
      widow:
        name: Draw Out the Storekeeper
        at: store
        text: Mr Pruitt came here with six hundred sheep. He has had a year to think about that last hand.
        roll: {check: [persuade, insight], opponent: Mr Pruitt, rolls: 2, success: the-tell, failure: no-complaints}

      office:
        name: Slip into the Company Office
        at: office
        text: The saloon’s cards are delivered here first, for some reason. The clerk has one eye open.
        roll: {check: stealth, opponent: The clerk, rolls: 3, success: raindrops, failure: loitering}

      tiny:
        name: Arm-Wrestle Tiny
        at: porch
        text: The saloon’s chucker-out has a standing offer of twenty dollars, and looks lonely.
        roll: {check: wrestle, opponent: Tiny, rolls: 5, success: tiny-loses, failure: tiny-wins}

      hands:
        name: Show the Pump Hands the Plate
        at: hands
        text: They are paid in water, and believe that the Company found it.
        if: {flagged: found-the-pipe}
        roll: {check: [persuade, learning], dc: 14, success: our-own-water, failure: more-than-our-jobs}

      shade:
        name: Rig Shade for the Calves
        at: corral
        text: The wagon cover would do, if somebody could get it over the corral posts in this wind.
        if: {flagged: herd, at_most: 7}
        roll: {check: [athletics, acrobatics], dc: 15, success: strays-return, failure: under-sail}
    exits:
      - label: Go into the Last Drop
        do: [{travel: 1}, {go: the-game}]

entries:
  the-tell:
    title: Ice
    picture: superintendent
    text: >
      You admire his tinned peaches until he cracks. “It’s the glass,” he whispers. “Iced water, at his elbow, all
      night, and you with your tongue like a boot. When he’s got the cards he lets it stand. When he’s got nothing,
      he sips.” He wipes the counter. “It came to me in February.”
    do:
      - remove_challenge: widow
      - flag: knows-the-tell
      - xp: 30

  no-complaints:
    title: No Complaints
    text: >
      Mr Pruitt says loudly that he has been very fairly treated, and that he never cared for sheep. He says it toward
      the Company office. Behind him hangs a crook, with the varnish worn off where a hand goes, and he moves so that
      you cannot see it.
    do:
      - remove_challenge: widow

  raindrops:
    title: Raindrops
    text: >
      You go in under the level of the desk. In the back room are a gross of new packs, a kettle for the seals, and a
      very fine brush. The backs have a pattern of raindrops. On the aces, one drop is falling up. You leave by the
      window, and the clerk turns over.
    do:
      - remove_challenge: office
      - flag: knows-the-marks
      - xp: 30

  loitering:
    title: Use of Shade
    text: >
      You are halfway across the floor when the clerk, without opening the other eye, tears a ticket off a roll. You
      have been indoors for four minutes. Shade is a Company product, he explains, and there is a minimum charge. He
      locks the back room while you are finding it.
    do:
      - remove_challenge: office
      - pay: $10

  tiny-loses:
    title: So That’s What It’s Like
    picture: chucker-out
    text: >
      The barrel creaks, and his knuckles touch. Tiny looks at them with wonder. “Do it again,” he says, and then,
      “No, don’t, I want to remember it.” He counts out the money. “If there’s trouble later I’ll have to hit you. But
      I won’t put my heart in it.”
    do:
      - remove_challenge: tiny
      - flag: tiny-beaten
      - earn: $20

  tiny-wins:
    title: Say When
    picture: chucker-out
    text: >
      You strain until the street goes pink. “Say when you want to start,” says Tiny, and then he sees your face, and
      is so embarrassed that he puts your arm through the lid of the barrel. He picks the splinters out himself.
    do:
      - remove_challenge: tiny
      - damage: 1d4

  our-own-water:
    title: A Quart a Day
    picture: pump-hand
    text: >
      The plate goes from hand to hand. “We wondered why a well needed a pipe going in,” says one. Another used to
      water his goats at the Tank, and has been working twelve hours a day for a quart of it. He puts down his wrench,
      and says that he feels an illness coming on, for this evening.
    do:
      - remove_challenge: hands
      - flag: hands-told
      - xp: 50

  more-than-our-jobs:
    title: Can’t Read
    picture: pump-hand
    text: >
      They look at the plate, and then up at the window where Mr Vesey’s blind has moved. It turns out that none of
      them can read. One of them has a newspaper in his pocket, with the crossword done, and he pushes it further down.
    do:
      - remove_challenge: hands

  strays-return:
    title: The Only Shadow
    picture: mrs-oddie
    text: >
      You walk the top rail with a corner in your teeth, and make it fast. It is the only free shadow in forty miles.
      Within the hour, specks appear on the pan, and grow legs. The lost calves come in by twos and threes and stand
      under it, and Mrs Oddie ties a knot back into her string.
    do:
      - remove_challenge: shade
      - flag: herd

  under-sail:
    title: Under Sail
    text: >
      You have three corners tied when the wind gets into the fourth. You see a good deal of Dividend from above,
      including a flower bed behind Mr Vesey’s house, with a sprinkler. The wagon cover goes on toward the coast
      without you.
    do:
      - remove_challenge: shade
      - damage: 1d3
