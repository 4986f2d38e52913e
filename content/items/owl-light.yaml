items:
  wall-arbalest:
    name: Wall Arbalest
    number: 87
    level: 7
    suits: [ranger]
    icon: supersonic-arrow
    flavour: One shot, and then a good deal of winding.
    weapon: {damage: 6, range: 3}
    always:
      attack_dice: -3
      attack: weapon
      if: {not: {attack_number: 1}}

  crales-dress-sword:
    name: Crale’s Dress Sword
    number: 88
    level: 7
    suits: [fighter, rogue]
    icon: relic-blade
    flavour: He has only ever pointed with it. That was always enough.
    weapon: {damage: 4}
    stars:
      cost: 2
      roll: weapon
      do: {grant_attack: {one: ally, range: 2}}

  gilt-plate:
    name: Gilt Plate
    number: 89
    type: armor
    level: 7
    suits: [cleric, fighter]
    icon: knight-helmet
    flavour: It can be seen from the next parish, and is.
    always:
      - {defense: 1}
      - {taunt: true}
    triggers:
      - when: combat-starts
        do: {give: {shield: 5}}

  signal-rocket:
    name: Signal Rocket
    number: 90
    type: consumable
    level: 7
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: burning-meteor
    flavour: Red means “now”. They were only ever issued in red.
    actions: 2
    limit: adventure
    do: {grant_attack: {each: ally}}

  sack-of-broken-panes:
    name: Sack of Broken Panes
    number: 91
    type: consumable
    level: 7
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: broken-bottle
    flavour: The Owl had two hundred windows on Monday.
    actions: 1
    limit: adventure
    target: {one: space, range: 2}
    do: {status: bleeding, to: {each: enemy, range: 1, around: target}}

  night-glass:
    name: Keeper’s Night Glass
    number: 92
    type: tool
    level: 7
    suits: [cleric, oracle, ranger, wizard]
    icon: telescope
    flavour: It brings the enemy nearer, which not everyone wants.
    always:
      - {skill_dice: 1, skill: perception}
      - {attack_dice: 1, if: {distance: target, at_least: 3}}

  stuffed-owl:
    name: Stuffed Owl
    number: 93
    type: relic
    level: 7
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: raven
    flavour: Nobody has seen it move. There are feathers on the stairs.
    triggers:
      - when: round-starts
        do: {damage: 2, to: {one: enemy, range: 3, is: at-half}}

  crales-indemnity:
    name: Crale’s Indemnity
    number: 94
    type: relic
    level: 7
    suits: [oracle, ranger, rogue, wizard]
    icon: crowned-heart
    flavour: “The bearer shall not be the one who pays.”
    limit: round
    triggers:
      - when: hurt
        if: {there_is: {one: ally, is: conscious}}
        do: [{prevent: 4}, {damage: 3, to: {one: ally}}]

  guild-seal:
    name: Seal of the Guild
    number: 95
    type: story
    level: 7
    icon: castle-emblem
    flavour: Whoever holds it is obeyed, and blamed.
    actions: 1
    limit: adventure
    target: {one: ally}
    do: {initiative: next}
