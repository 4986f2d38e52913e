encounters:
  road:
    title: The Last Cart
    map: owl-road
    start: start
    spend_time: false
    text: >
      Everyone is in but Ned Harrow, who stopped for anybody who waved. His cart has put a wheel through the
      bridge, with three households aboard and a clock. Up the road behind it comes a man made apparently of
      gold, with the guild’s servants at his heels. A surveyor plants a red flag in the snow, and runs. A long
      way off, something creaks.
    goal: Follow the wheel tracks up to the fort.
    tracks: cart
    setup: {place_token: trebuchets-mark, at: bend}
    combat:
      goal: Free the cart and beat the vanguard. As each round ends, a stone deals 5 damage on the red mark.
      enemies:
        - {enemy: gilt-knight, at: low-road}
        - {enemy: presser, at: pines}
        - {enemy: wax-watchman, at: ford}
        - {enemy: bailiff, at: toll-house}
      each_round:
        - {damage: 5, to: {each: hero, standing_in: trebuchets-mark}}
        - {damage: 5, to: {each: enemy, standing_in: trebuchets-mark}}
        - {drift: trebuchets-mark, along: [bend, bridge, bridge-foot, bend]}
      waves:
        - round: 2
          enemies: [{enemy: presser, at: low-road}, {enemy: stoker, at: bank}]
          do: {read: ranging-shot}
      timers:
        - round: 3
          warning: The passengers are seized
          if: {flagged: cart, at_most: 1}
          do: {read: cart-seized}
      won: {read: the-chair}
    challenges:
      wheel:
        name: Get the Cart Moving
        at: cart
        text: The wheel wants lifting, and the horse wants persuading. Nobody aboard will part with the clock.
        actions: 1
        track: cart
        roll:
          skill: [athletics, nature]
          results: {0: cart-sticks, 6: cart-shifts}
          bonus: {dice: 2, if: {ancestry_or_background: drover}}
    exits:
      - label: Go up to the fort
        do: {go: fort}

entries:
  ranging-shot:
    title: A Ranging Shot
    text: >
      It was a millstone. It stands on edge in the road, steaming, with a label tied through the hole: THE GUILD
      APOLOGISES FOR ANY ALARM. The surveyor measures the crater and moves his flag. The engine throws where
      the flag is, and nobody has told it to mind who is standing there.

  cart-sticks:
    title: Eleven O’Clock
    picture: ned-harrow
    text: >
      The wheel comes up an inch, the clock strikes eleven, and the horse backs the whole load on to your
      foot. “She doesn’t care for it,” Ned says. “It’s been eleven since the turnpike.”
    do:
      - damage: 2

  cart-shifts:
    title: A Plank Under It
    picture: ned-harrow
    text: >
      You get a length of handrail under the rim, and a fistful of bridle. The cart groans forward by a yard.
      “Everybody lean towards the Owl,” says Ned, and three households lean.
    do:
      - flag: cart
      - if: {flagged: cart, at_least: 2}
        then: [{remove_challenge: wheel}, {read: cart-away}]

  cart-away:
    title: The Keeper’s Sister
    text: >
      It goes off the bridge at a canter, shedding hens. An old lady on the tailboard throws you a leather
      tube. “My brother’s! He kept the Owl, and he’d want somebody to see what’s coming!” Through it you can
      count the rivets on the trebuchet.
    do:
      - take: night-glass

  cart-seized:
    title: Mind the Step
    text: >
      Clerks have waded round under the bridge. They hand the passengers down one by one, with a blanket and a
      numbered ticket each, and lead them off to wait by the presses. Ned gets away with the horse. That is
      two households taken, and the third is under the clock, keeping very quiet.
    do:
      - remove_challenge: wheel
      - {flag: taken, by: 2}

  the-chair:
    title: With the Blinds Down
    picture: lord-chandler
    text: >
      You are unbuckling the knight from his plate when a sedan chair stops across the stream, with its blinds
      down. “Lucan Crale,” it says. “Please don’t introduce yourselves. The Owl has oil until morning. After
      that, six thousand people lose everything, unless tonight they each lose half. I have been over the
      figures a great many times. You have two hours to explain it to them; they will take it better from you.”
    do:
      - take: gilt-plate
    choices:
      - label: Ask what he is putting in himself
        do: {read: chair-share}
      - label: Tell him to come and explain it to their faces
        do: {read: chair-faces}

  chair-share:
    title: Article Nine
    picture: lord-chandler
    text: >
      “Somebody must remember how the presses work.” There is a small clink, as of a hand closing on something
      in a coat. “I am exempt, under Article Nine. So can one of you be; I should like to feel that I had
      offered.” A paper slides out under the blind. It is perfectly genuine, and does not say who pays instead.
    do:
      - take: crales-indemnity

  chair-faces:
    title: A Gap in the Blind
    picture: lord-chandler
    text: >
      “That would not alter the total.” But he has answered too quickly, and two gloved fingers are pinching
      the blind shut where it did not quite meet. “Drive on,” he says, to men who are carrying him. So that is
      what he is afraid of. You will know how to speak to him, and of him, tonight.
    do:
      - {give: {skill_dice: 1, skill: diplomacy}, to: party, until: adventure}
