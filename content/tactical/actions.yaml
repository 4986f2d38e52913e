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
    exploring: time

  drop-prone:
    name: Drop Prone
    icon: fall-down
    traits: move
    actions: 1
    do: {give: prone}

  escape:
    name: Escape
    icon: unplugged
    traits: attack
    actions: 1
    instinct: last
    requires: {bears: [grabbed, restrained], who: you}
    do:
      check: [attack, acrobatics, athletics]
      against: holder
      critical_success: [{end: [grabbed, restrained]}, {stride: 5, optional: true}]
      success: {end: [grabbed, restrained]}
      critical_failure: {give: held-fast, until: your-next-turn}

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

  help:
    name: Help
    icon: double-team
    actions: 1
    target: {creature: ally, range: 10, if: {is: standing}}
    do: {give: helping, to: you, against: target, until: your-next-turn}

  grab-an-edge:
    name: Grab an Edge
    icon: hand
    triggers:
      when: falls
      reaction: true
      do:
        save: reflex
        critical_success: {prevent: 30}
        success: {prevent: 20}
        critical_failure: {if: {falling: 20}, then: {damage: 10}}

conditions:
  held-fast:
    name: Held fast
    icon: chain
    harmful: true
    forbids: escape

  helping:
    name: Ready to help
    icon: double-team
    triggers: {when: rolls, who: ally, with: [attack, skill], reaction: true, do: {assist: 20}}
