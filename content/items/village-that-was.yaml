items:
  nobodys-bow:
    name: Nobody’s Bow
    number: 96
    level: 7
    suits: [ranger]
    icon: archer
    flavour: It hung over a hearth. The hearth has slipped everyone’s mind.
    weapon: {damage: 4, range: 2}
    stars:
      roll: weapon
      do: {give: {hidden: true}, to: you, until: your-next-turn}

  namesakes-knife:
    name: Namesake’s Knife
    number: 97
    level: 7
    suits: [fighter, rogue]
    icon: dripping-knife
    flavour: The grip is worn to your hand. You sleep badly near it.
    weapon: {damage: 4}
    always: {recover: -2}
    stars: {roll: weapon, on_hit: true, do: {heal: 2, to: you}}

  sunday-patchwork:
    name: Sunday Patchwork
    number: 98
    type: armor
    level: 7
    suits: [cleric, fighter, oracle, ranger]
    icon: jigsaw-piece
    flavour: A square from every best coat in the village. It likes to stay put.
    always: {defense: 1}
    triggers:
      - when: turn-ends
        if: {not: {has_moved: you}}
        do: {heal: 2}

  moth-cocoon:
    name: Great Moth’s Cocoon
    number: 99
    type: consumable
    level: 7
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: egg-pod
    flavour: Snug, dry and, you are fairly sure, vacant.
    actions: 1
    limit: adventure
    target: {one: hero, range: 1}
    do: [{give: {shield: 12}}, {lose_actions: 1}]

  yesterdays-loaf:
    name: Yesterday’s Loaf
    number: 100
    type: consumable
    level: 7
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: regeneration
    flavour: Still warm, from an oven that has not been there for years.
    actions: 1
    time: true
    limit: adventure
    target: {one: hero, range: 1, is: unconscious}
    do: [{heal: 12}, {give: {actions: 1}, once: true}]

  boundary-pegs:
    name: Boundary Pegs
    number: 101
    type: tool
    level: 7
    suits: [cleric, oracle, ranger, wizard]
    icon: mountains
    flavour: Knock in four, and the ground remembers that it had a wall.
    always: {skill_dice: 1, skill: [nature, religion]}
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: space, range: 1}
    do: {place_token: debris}

  doorknob:
    name: Doorknob
    number: 102
    type: relic
    level: 7
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: metal-gate
    flavour: The house is gone, but it still opens. Wipe your feet.
    actions: 1
    limit: combat
    do: {jump: 4, to: {each: hero, range: 0}}

  village-fingerpost:
    name: Village Fingerpost
    number: 103
    type: story
    level: 7
    icon: compass
    flavour: The name comes back, a letter at a time, while you carry it.
    limit: adventure
    triggers:
      - when: combat-starts
        do: {move: 1, to: party}

  told-flame:
    name: The Told Flame
    number: 104
    type: story
    level: 7
    icon: candle-fire
    flavour: It burns on the day you learned to swim. You still can.
    triggers:
      - when: heals
        do: {give: {attack_dice: 1}, once: true}
