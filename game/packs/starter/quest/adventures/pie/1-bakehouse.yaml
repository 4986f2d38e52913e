# An encounter is one scene on one map. Places such as `oven` and `well` are named in the map.
# Its flour store is in no space yet, so nobody can go there. It is yours to open, in Tiled.

encounters:
  bakehouse:
    title: The Bakehouse
    map: bakehouse                   # maps/bakehouse.tmx, which opens in Tiled.
    start: start                     # A marker on the map.
    text: >
      The shop door is too hot to knock on. Inside, three imps the size of loaves are feeding the oven
      with the furniture. One wears Mrs Oddy’s other eyebrow as a moustache. It sees you through the
      window, and picks up a coal.
    goal: Get the pie out before it burns, then call Mrs Oddy.

    combat:                          # It is fought first. Then the heroes explore.
      enemies:
        - {enemy: oven-imp, at: shop}
        - {enemy: oven-imp, at: kitchen, count: 2}
      waves:
        - round: 2
          enemies: {enemy: moth-swarm, at: woodpile}   # Built-in enemies and items are yours to use.

    challenges:
      bucket:
        name: Throw a Bucket of Water
        at: well
        text: The shop window is open, and it is only four yards.
        actions: 1                   # A cost in actions makes it something to try during the fight.
        roll:
          skill: athletics
          results: {0: bucket-short, 3: bucket-lands}  # The entry for 0 successes, and for 3 or more.

      pie:
        name: Rescue the Pie
        at: oven
        text: It is right at the back, and it weighs as much as a calf.
        roll:
          skill: [athletics, thievery]                 # A hero rolls the better of the two.
          results: {0: pie-sticks, 5: pie-out}
          skull: {damage: 1, type: fire}

      cat:
        name: Coax the Cat
        at: shop
        text: She has been sitting on something under the counter since the trouble began.
        roll:
          skill: [nature, diplomacy]
          results: {0: cat-stays, 3: cat-moves}

    exits:
      - label: Call Mrs Oddy
        do: {read: dawn}

entries:
  bucket-short:
    title: Three Yards
    text: >
      It is a fine throw, and the geraniums under the window will be the better for it. Somebody indoors
      applauds, slowly. You let the bucket down again, and the rope takes its time.

  bucket-lands:
    title: With the Frog
    text: >
      The water goes through the window in one piece, with a frog in it. There is a hiss like forty
      kettles. When the steam clears, the frog has the counter to itself, and everything else is smaller.
    do:
      - remove_challenge: bucket
      - {damage: 1, type: cold, to: enemies}

  pie-sticks:
    title: An Inch
    text: >
      You get the paddle under one edge and lean. The pie comes an inch toward you, thinks about it, and
      settles. A pastry miller topples off his pastry step, and you smell your own sleeves.

  pie-out:
    title: Golden
    text: >
      It slides out all at once, and you go backward across the kitchen with your arms full, not daring
      to breathe. The table takes the weight. Every sail is on. The crust ticks quietly as it cools.
    do:
      - flag: pie-saved
      - remove_challenge: pie

  cat-stays:
    title: No
    text: >
      You make the noise that people make at cats. She hears you out, then lays one paw on the back of
      your hand and, without any hurry, puts the claws in.
    do:
      - damage: 1

  cat-moves:
    title: Still Warm
    text: >
      You look at something else until she is offended enough to come and be looked at. Where she was
      sitting is the last bun of yesterday’s batch. It is a little flat, and beautifully warm.
    do:
      - remove_challenge: cat
      - take: hot-bun
