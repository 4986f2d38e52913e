rules: tactical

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

  raise-a-shield:
    name: Raise a Shield
    icon: round-shield
    actions: 1
    requires: {wields: shield}
    do: {give: shield-raised, until: your-next-turn}

  seek:
    name: Seek
    icon: telescope
    traits: secret
    actions: 1
    instinct: last
    do: {discover: search, within: 30, creatures: true}
