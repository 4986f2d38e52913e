# An encounter is one scene on one map. Places such as `oven` and `shop` are named in the map.
# Its flour store is in no space yet, so nobody can go there. It is yours to open, in Tiled.

encounters:
  bakehouse:
    title: The Bakehouse
    map: bakehouse                   # maps/bakehouse.tmx, which opens in Tiled.
    start: start                     # A marker on the map.
    text: >
      The shop window is white from edge to edge, and bulging. As you come up the lane the door gives way
      with a belch, and something the size of a sheep turns toward you, although it has no front.
    goal: Get Grandmother into the jar, then call Mrs Oddy.

    combat:                          # It is fought first. Then the heroes explore.
      enemies:
        - {enemy: runaway-loaf, at: shop}
        - {enemy: runaway-loaf, at: kitchen, count: 2}

    challenges:
      grandmother:
        name: Coax Grandmother Down
        at: oven
        text: The oldest part of the dough is grey, and has got on top of the oven.
        roll:
          check: [perception, will]  # Or any skill. A hero rolls the better of the two.
          dc: 16
          success: jarred            # Each degree of success leads to an entry.
          failure: stretched
          critical_failure: wrapped

    secrets:                         # Heroes who Search roll for these, unseen, as they arrive.
      recipe:
        name: A Loose Tile
        at: kitchen
        dc: 14
        found: {read: under-the-tile}

    exits:
      - label: Call Mrs Oddy
        do: {read: morning}

entries:
  jarred:
    title: A Trail of Sugar
    text: >
      You lay a line of sugar down the oven door, and stand the jar at the end of it. She comes down at
      the pace of an old lady who is not coming down for the sugar. You put the lid on gently.
    do:
      - flag: in-the-jar
      - remove_challenge: grandmother

  stretched:
    title: Elastic
    text: >
      You get a good grip and walk backward. You are through the kitchen and nearly in the shop before it
      dawns on you that the other end has not moved.

  wrapped:
    title: A Plait
    text: >
      You take hold of her, and she takes hold of you. She has had ninety years of watching how it is
      done, and you are folded, turned and slapped on the table before the others can pull you out.
    do:
      - {save: reflex, dc: 14, damage: 1d6}

  under-the-tile:
    title: For Emergencies
    text: >
      Behind the tile is the coach fare, and a card in the hand of the first Mrs Oddy. It is headed “If She
      Gets Out”, and it is not a recipe, unless recipes have gestures.
    do:
      - earn: 2 gp
      - {learn: oven-door, to: party}  # Whoever has a spellbook copies the card into it.
