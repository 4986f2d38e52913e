rules: [tactical, five-point, rolled, guard]

actions:
  strike:
    name: Strike
    icon: crossed-swords
    traits: [attack, plain]
    actions: 1
    target: {creature: foe, range: weapon}
    do: {strike: chosen}

  stride:
    name: Stride
    icon: shoe-prints
    traits: [move, plain]
    actions: 1
    do: {stride: speed}

  step:
    name: Step
    icon: footprint
    traits: [move, plain, quiet]
    actions: 1
    do: {step: 5}

  stand:
    name: Stand
    icon: player-lift
    traits: move
    actions: 1
    instinct: first
    requires: {bears: prone, who: you}
    do: {end: prone}

  seek:
    name: Seek
    icon: telescope
    traits: secret
    actions: 1
    instinct: last
    do: {discover: search, within: 30, creatures: true}
    exploring: time

  drop-prone:
    name: Drop Prone
    icon: fall-down
    traits: move
    actions: 1
    do: {give: prone}

  leap:
    name: Leap
    icon: rabbit
    traits: move
    actions: 1
    do: {leap: short}

  shake-awake:
    name: Shake Awake
    icon: ringing-bell
    traits: manipulate
    actions: 1
    requires: {bears: unconscious, who: party}
    target: {creature: ally, if: {all: [{bears: unconscious}, {is: standing}]}}
    do: {end: unconscious}

  smother:
    name: Smother
    icon: water-drop
    flavour: Beat out the flames, or sluice off the acid.
    traits: manipulate
    actions: 1
    requires: {bears: persistent-damage, who: party}
    target: {creature: friend}
    do: {tend: ease}
