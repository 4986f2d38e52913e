rules: tactical

actions:
  raise-a-shield:
    name: Raise a Shield
    icon: round-shield
    actions: 1
    requires: {wields: shield}
    do: {give: shield-raised, until: your-next-turn}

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
