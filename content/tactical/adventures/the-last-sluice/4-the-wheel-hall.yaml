encounters:
  the-wheel-hall:
    title: The Governor
    map: dam-wheels
    start: start
    text: >
      Four wheels as high as houses turn in the gloom, and lend their strength to the man on the roof. In the
      midst of them stands the engine that keeps them to time. It has two brass balls on iron arms, and small
      oil cans run about its feet like chickens. “Unauthorised persons,” says a voice by the far stair. The
      arms begin to rise.
    goal: Do what you can with the machinery, then take the last stair.
    tracks: notches
    combat:
      goal: Stop the Governor. Its oilers mend it, and the brake and the damper will each hurt it.
      enemies:
        - {enemy: the-governor, at: governor}
        - {enemy: oiler, at: north-oiler}
        - {enemy: oiler, at: south-oiler}
        - {enemy: under-clerk, at: clerk}
      setup:
        - if: {flagged: clerk-seen}
          then: {give: inked, to: {each: enemy, kind: under-clerk}}
      won:
        - read: governor-stops
    challenges:
      brake:
        name: Drop the Brake
        at: brake
        text: A baulk of elm hangs over the main shaft, on a pin.
        actions: 2
        roll: {check: [thievery, athletics], dc: 18, success: brake-drops, failure: brake-sticks}
        cards: {piton: pin-driven}

      damper:
        name: Blow Back the Furnace
        at: damper
        text: The Governor draws its breath from here, through a flue with three levers.
        actions: 2
        roll: {check: [crafting, arcana], dc: 18, success: damper-shut, failure: damper-coughs}
        cards: {gust-of-wind: flue-blown}

      gearing:
        name: Reverse the Gearing
        at: anvil
        text: With the wheels running backward for a while, Crake would lose some of what he has gained.
        roll: {check: [crafting, athletics], dc: 20, success: geared-back, failure: gear-strips}
    exits:
      - label: Climb the last stair
        do: [{xp: 250}, {go: the-stairhead}]

entries:
  brake-drops:
    title: Elm on Iron
    text: >
      The pin comes out, and half a tree falls on the main shaft. Smoke pours off it. The Governor, which was
      in the middle of a turn, goes on with its top half and stops with the bottom, and rivets patter down all
      over the hall.
    do: &braked
      - remove_challenge: brake
      - {damage: 4d8, type: force, to: {each: enemy, kind: the-governor}}

  pin-driven:
    title: One Nail Drives Another
    text: >
      The pin is rusted in, so you set the point of a piton against it and hit that. It shoots across the hall
      and rings a pipe. Down comes the brake, and the Governor wrings itself like a dishcloth, shedding
      rivets.
    do: *braked

  brake-sticks:
    title: Well Maintained
    text: >
      The oilers have been at the pin, as they have been at everything, and it is like trying to pull a tooth
      from an eel. Your hand shoots off it and into the edge of a cog. It has come out about half an inch.
    do:
      - {damage: 1d4, type: slashing}

  damper-shut:
    title: Middle, Left, Right
    text: >
      You follow the rods with your eye and pull the levers in the one order that the makers never meant. The
      furnace gulps. Across the hall the needle on the Governor’s chest goes round twice and falls off, and a
      seam opens down its back with a scream of steam.
    do: &blown-back
      - remove_challenge: damper
      - {damage: 4d8, type: force, to: {each: enemy, kind: the-governor}}

  flue-blown:
    title: Down the Wrong Way
    text: >
      You kick open the fire door and put a gale up the flue. Two centuries of soot arrive inside the Governor
      together. It stands quite still, with an inward look, like a man about to sneeze, and then blows off a
      good part of its own shoulder.
    do: *blown-back

  damper-coughs:
    title: Left, Middle, Right
    text: >
      You try them from left to right, which is how the stoker used to clear the grate. The grate clears. It
      does so at about the height of your knees, and you dance out of the cinders knowing one order that it is
      not.
    do:
      - {damage: 1d6, type: fire}

  governor-stops:
    title: Running Down
    picture: the-governor
    text: >
      The brass balls sink, a little lower at each turn, until they are only nudging the wreck in the ribs. In
      the quiet you can hear the lake. A speaking tube on the wall clears its throat. “Wheel hall,” it says,
      “I have lost power. I shall continue by hand. Is anybody hurt?”

  geared-back:
    title: Astern
    text: >
      You knock out a wedge, walk a cog the size of a table along its shaft, and let it in on the other side.
      Everything in the hall hesitates and goes the other way. Overhead the ratchet gives back one notch
      before somebody stands on it. “That is not helpful,” says the tube.
    do:
      - remove_challenge: gearing
      - {flag: notches, by: -1}

  gear-strips:
    title: Teeth
    text: >
      You let the cog in while the shaft is still turning. Its teeth come off one after another, like peas
      from a pod, and go round the hall at head height. When it is safe to stand up there is nothing left to
      reverse.
    do:
      - remove_challenge: gearing
      - {damage: 2d6, type: piercing}
