encounters:
  lip:
    title: The Quarry Lip
    map: hare-quarry
    start: start
    text: >
      The quarry goes down in white steps, each as tall as a house, and the lowest is already a pond. The
      open pit shut years ago. The good stone is under the hill now, and so are twelve people. The Hare’s
      keeper has locked the tower and run. In the pump house an old man sits beside the stopped wheel with
      his hands in his lap, and an iron pipe at his elbow is knocking: five and five, five and five.
    goal: Reach the night shift before Time 5, or 7 with the pump. Each of two fights on the way takes 1 Time.
    setup:
      - {place_token: floodwater, at: sump}
      - if: {recorded: sal-spared}
        then: {add_challenge: sal}
      - if: {recorded: keeper-woken}
        then: {add_challenge: edric}
      - if: {any: [{recorded: trade-public}, {recorded: jars-saved, at_least: 3}]}
        then: {read: day-shift}
    watchers:
      pit:
        if: {flagged: pit-flooded}
        text: The water covers the pit floor.
        do: [{place_token: floodwater, at: pit-floor}, {remove_challenge: powder}]
      too-late:
        if: {flagged: shift-lost}
        text: The pipe is silent.
        do: [{remove_challenge: tube}, {remove_challenge: pump}]
    challenges:
      tube:
        name: Answer the Speaking Tube
        at: tube
        text: It runs down beside the pump pipe, and somebody at the far end is whistling up it.
        free: true
        read: bet-below

      pump:
        name: Start the Pump
        at: pump
        text: The wheel has stopped on its dead point. Get it turning, and the night shift has 2 more Time.
        roll:
          skill: [athletics, thievery]
          results: {0: pump-kicks, 6: pump-turns}
          bonus: {dice: 2, if: {any: [{ancestry_or_background: miller}, {ancestry_or_background: lock-keeper}]}}
          skull: {damage: 1}

      noll:
        name: Bring the Pumpman Round
        at: noll
        text: He timbered those workings, and would know how to dig in them. His face is black, and quite empty.
        roll:
          skill: medicine
          results: {0: noll-blank, 5: noll-props}
          bonus: {dice: 2, if: {party_has: rosemary-sprig}}

      powder:
        name: Save the Blasting Powder
        at: pit-floor
        text: One keg is still dry, at the foot of four wet ladders. It will be gone when the pit floor floods.
        roll:
          skill: acrobatics
          results: {0: powder-slip, 5: powder-keg}
          star_successes: 1

      lodge:
        name: Track the Keeper
        at: tower
        text: She left across the wet turf, dropping things. It might be as well to know what she was running from.
        roll:
          skill: [nature, perception]
          results: {0: keeper-lost, 5: keeper-found}

      sal:
        name: Remind Sal of Her Debt
        at: incline
        text: A familiar hat is going through the quarriers’ dinner baskets.
        hidden: true
        free: true
        read: sal-owes

      edric:
        name: See What Edric Is Measuring
        at: tower
        text: He came as soon as he saw it go dark, and is pacing out the foot of the tower with a coil of rope.
        hidden: true
        free: true
        read: edric-paces
    exits:
      - label: Go down the benches
        do: [{flag: gone-down}, {go: benches}]

entries:
  day-shift:
    title: The Day Shift
    text: >
      Word of what you did at the guild’s expense has got here before you. Nobody in Chalk Row would cross
      the road for a lamplighter, but the day shift has turned out for you, in nightshirts and boots. They
      cannot be got below while the fog is about. Up here, they will hold, haul or carry whatever you point
      at.
    do:
      - {give: {skill_dice: 1}, to: party, until: encounter}

  bet-below:
    title: Bet Garrity
    picture: quarrywoman
    text: >
      “Garrity, ganger. Who’s that? Never mind. We were widening our hole in that flue, and it breathed on
      us, and the roof came in. I’m this side of the fall. Eleven are that side, with the water.” The tube
      gurgles. “Mind the troll on your way. And when you get under the hill, don’t walk about more than you
      must. There’s things down here that go by feet.”
    do:
      - remove_challenge: tube

  pump-kicks:
    title: Dead Centre
    text: >
      You climb the spokes until your weight brings the wheel over. It goes a quarter turn, sucks air, and
      comes back, and you with it. Still, there is a wet cough from far down the pipe. The leathers are
      primed for whoever tries next.
    do:
      - {give: {skill_dice: 1, skill: [athletics, thievery]}, to: party, until: encounter}

  pump-turns:
    title: A Hogshead a Stroke
    text: >
      You knock out the pawl and put your back under the beam. It nods, and nods again, and a rope of green
      water as thick as your waist goes over the hillside. It cannot beat the flood, but it will slow it.
      The knocking in the pipe breaks off, and beats out the first line of a rude song.
    do:
      - remove_challenge: pump
      - flag: pumping

  noll-blank:
    title: Somebody Else’s Name
    picture: hollow-villager
    text: >
      You chafe his wrists and ask who he is. “Annie Platt,” the old man says, in a high, pleased voice, “and
      I’m seven today.” Then he is nobody again. The black on his face is soot, blown up the pipe from
      below, and where it has got on your fingers they are numb.
    do:
      - remove_challenge: noll
      - {damage: 1, type: cold}

  noll-props:
    title: Soap and Water
    picture: hollow-villager
    text: >
      It is soot, blown up the pipe from below. You scrub it out of his ears and nostrils, and as the basin
      darkens his eyes clear. “Noll,” he says. “Thank you. It was very crowded.” He draws the workings on
      the floor with a wet finger. “Dig on the left, under my oak props. The right’s all contractor’s deal.”
    do:
      - remove_challenge: noll
      - flag: knows-the-props

  powder-slip:
    title: Wet Chalk
    text: >
      Wet chalk is very like soap. You take the third ladder without using any of the rungs, and fetch up on
      a ledge with the keg in plain view below you. It is a long climb back to try again.
    do:
      - damage: 2

  powder-keg:
    title: Keep Dry
    text: >
      You go down the ladders with your boots outside the rails, and come up with the keg buttoned inside your
      coat and your lantern held out at the full stretch of your arm. It would shift most of a rockfall. It
      would shift most things.
    do:
      - remove_challenge: powder
      - take: blasting-keg

  keeper-lost:
    title: Doubling Back
    text: >
      The Hare’s keepers learn their running from their suppers. The prints go left, double back, leap
      sideways and stop. All that you find is the log book, face down in the rain. The last line says, “Fire
      blew back again. It knew my mother.”
    do:
      - remove_challenge: lodge

  keeper-found:
    title: Notice Given
    text: >
      She is lying flat in the bracken with her ears covered. “The smoke came back up the grate,” she says.
      “Right into the room. It wanted to know if I’d seen its little boy.” She has thrown the tower key in
      the pond, and is going to her sister’s. She pushes her bow at you with one foot. “That goes with the
      post.”
    do:
      - remove_challenge: lodge
      - take: coursing-bow

  sal-owes:
    title: One Favour
    picture: sal-gudgeon
    text: >
      “Salvage,” says Sal, with her mouth full. “I heard there was going to be a lake.” She has brought six
      Rats and three punts. “I’ve been through the books. Anything up to now was interest, so there’s one
      Favour owing. I can put the lads on that pump. Or I can keep the boats by Chalk Row, in case that light
      stays out and folk want moving. Don’t say both. Both is two.”
    do:
      - remove_challenge: sal
    choices:
      - label: Put the Rats on the pump, for 2 more Time
        if: {not: {any: [{flagged: pumping}, {flagged: shift-lost}]}}
        do: {read: sal-pumps}
      - label: Keep the boats by Chalk Row
        do: {flag: sal-waiting}

  sal-pumps:
    title: Honest Work
    picture: sal-gudgeon
    text: >
      Six river thieves take hold of the beam, and are shown which way it goes. Water starts over the
      hillside in gouts. Sal calls the stroke from an upturned bucket, out of the rain. “That’s us square,”
      she says. “We go when they’re up, or when they’re not. And if this gets about, I shall deny it.”
    do:
      - remove_challenge: pump
      - flag: pumping

  edric-paces:
    title: No Chimney
    picture: edric
    text: >
      “Mine smokes like a kipper shed,” Edric says, “and the wind takes it off to the marsh. Never thought
      where it went after. This one goes down.” He stamps on an iron hatch in the turf, and it booms for a
      long time. “I’ll get this up, and sit by it with a rope. If you can’t come back the way you went, come
      this way, and shout.”
    do:
      - remove_challenge: edric
