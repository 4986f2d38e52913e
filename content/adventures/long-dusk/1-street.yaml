encounters:
  street:
    title: Tallow End
    map: tallow-end
    scene: hush
    start: start
    text: >
      Behind every shutter you can hear a flint being struck, over and over. Tall white figures are going
      from door to door with bows on their backs. They knock, ask, “Am I yours?”, wait a decent interval, and
      put an arrow through the lock. In the market something with forty mouths is singing the children to
      sleep. Three street lamps stand between here and the lamplighters’ yard. People might follow a line of
      lights.
    goal: Go on to the lamplighters’ yard.
    spend_time: false
    tracks: lamps
    setup:
      - {status: benighted, to: party, until: encounter}
      - read: keep-company
    combat:
      goal: Light three lamps by the end of round 3, and defeat every enemy.
      enemies:
        - {enemy: hush-herald, at: quay}
        - {enemy: hush-herald, at: back-lane}
        - {enemy: forgotten-choir, at: market}
      waves:
        - round: 3
          enemies: {enemy: hush-herald, at: pay-door}
      timers:
        - round: 3
          warning: The fog gets indoors
          if: {flagged: lamps, at_most: 2}
          do: {read: doors-open}
      won:
        - if: {not: {flagged: street-lost}}
          then:
            if: {flagged: lamps, at_least: 3}
            then: {read: street-follows}
            else: {read: doors-open}
        - if: {recorded: sal-sunk}
          then: {read: three-gudgeons}
        - read: the-message
    challenges:
      market-lamp:
        name: Climb the Market Lamp
        at: market
        text: Twelve feet of frosted iron, with a lantern in your teeth. A lit lamp keeps the cold off its space.
        actions: 1
        track: lamps
        roll:
          skill: [acrobatics, athletics]
          results: {0: market-slide, 6: market-lit}
          bonus: {dice: 2, if: {any: [{ancestry_or_background: thatcher}, {ancestry_or_background: sweep}]}}

      lane-lamp:
        name: Unlock the Lane Lamp
        at: back-lane
        text: The guild keeps the poor end’s lamp in a cage. A lit lamp keeps the cold off its space.
        actions: 1
        track: lamps
        roll:
          skill: [thievery, perception]
          results: {0: lane-stuck, 6: lane-lit}
          bonus: {dice: 3, if: {any: [{recorded: guild-to-maud}, {recorded: guild-to-the-town}]}}

      quay-lamp:
        name: Coax the Quay Lamp
        at: quay
        text: Its wick has forgotten how to burn. A lit lamp keeps the cold off its space.
        actions: 1
        track: lamps
        roll:
          skill: [arcana, nature, religion]
          results: {0: quay-blank, 6: quay-lit}
        cards: {kindle: quay-lit}
    exits:
      - label: Knock at Maud’s gate
        do: {go: yard}

entries:
  keep-company:
    title: Keep Company
    scene: hush
    text: >
      One of you steps aside to try a door, and is found a moment later reading the name on their own pack,
      with interest. One lantern is no longer enough. In every fight tonight you are Benighted: if you
      end your turn with neither a friend nor lamplight in your space, you take 3 cold damage.

  market-slide:
    title: Cold Iron
    text: >
      You get one hand on the crossbar, and cannot think what you came up for. The post returns you to the
      cobbles, keeping some of the skin of your palms.
    do:
      - {damage: 2, type: cold}

  market-lit:
    title: The Market Lamp
    text: >
      You hook a knee over the crossbar and tip your flame in. There is the pump, and the pie stall, and a
      dropped mitten, red. You had not noticed that the colours had gone. Across the square a shutter opens
      by the width of an eye.
    do:
      - flag: lamps
      - remove_challenge: market-lamp
      - {place_token: lamplight, at: market}

  lane-stuck:
    title: Apply at the Chandlery
    text: >
      The cage has a plate on it, saying where to apply for the key and during what hours. You have time to
      read it twice while your fingers freeze to the hasp.
    do:
      - {damage: 2, type: cold}

  lane-lit:
    title: The Lane Lamp
    text: >
      The hinge pin has been loose for years, and the cage swings off. The wick inside is white: it has never
      been lit. Half the oil in the valley came out of this lane, and a woman at an upstairs window says,
      “So that’s what it looks like.”
    do:
      - flag: lamps
      - remove_challenge: lane-lamp
      - {place_token: lamplight, at: back-lane}

  quay-blank:
    title: A Piece of String
    text: >
      You hold your flame to the wick, and the wick lies in it, quite cool, like string in a puddle. The chill
      runs the other way instead, up the handle and into your elbow.
    do:
      - {damage: 2, type: cold}

  quay-lit:
    title: The Quay Lamp
    text: >
      You take it through the thing from the beginning: first warm, then brown, then a little smoke. At
      “smoke” it comes back to the wick all at once, and a yellow stripe falls across the river. The ice is
      already halfway over.
    do:
      - flag: lamps
      - remove_challenge: quay-lamp
      - {place_token: lamplight, at: quay}

  doors-open:
    title: The Flints Stop
    picture: hollow-villager
    text: >
      Along the unlit end of the street the flints stop, one house after another. The doors open. People come
      out in their nightshirts and stand about, and what was in their heads goes streaming away over the
      roofs toward the crag. You will be meeting it there.
    do:
      - flag: street-lost

  street-follows:
    title: From Lamp to Lamp
    text: >
      The baker goes first, with his mother on his back. Then they all come, holding on to a washing line and
      running the dark bits. Each one touches your sleeve in passing and tells you their name, in case you
      should be asked for it later. You do your best to keep them.
    do:
      - {heal: 3, to: party}

  three-gudgeons:
    title: Under the Eel Tub
    text: >
      An upturned tub on the quay is whispering. Under it are three small children with the same sharp chin.
      “Auntie Sal was going to fetch us in the boat,” says the eldest, “only some swine sank it.” You carry
      them the whole way, inside your coats, and one of them steals your handkerchief.
    do:
      - {damage: 1, type: cold, to: party}

  the-message:
    title: The Message
    picture: hush-herald
    text: >
      One arrow is still in the air, at about the height of your chest, having lost its thread. You pick it
      like a pear. A strip of jar label is wound round the shaft, and on the back, in a great many
      handwritings, it says WE ARE AT THE FOUR STONES. WILL SOMEBODY PLEASE COME AND COLLECT US.
    do:
      - take: heralds-white-arrow
