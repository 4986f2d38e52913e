items:
  stokers-shovel:
    name: Stoker’s Shovel
    number: 78
    level: 6
    suits: [cleric, fighter]
    icon: shovel
    flavour: There is always a bit left on it.
    weapon: {damage: 4}
    stars:
      roll: weapon
      do: {damage: 2, type: fire, to: {each: enemy, range: 0, other: true}}

  glassblowers-pipe:
    name: Glassblower’s Pipe
    number: 79
    level: 6
    suits: [oracle, wizard]
    icon: fire-ring
    flavour: Every jar began here. Whatever happens, do not breathe in.
    weapon: {damage: 3, range: 1, type: fire}
    always:
      - {damage: 2, attack: spell}
      - {defense: -1}

  salamanders-slough:
    name: Salamander’s Slough
    number: 80
    type: armor
    level: 6
    suits: [cleric, oracle, ranger, rogue, wizard]
    icon: gecko
    flavour: It came off in one piece, and has not been told.
    always:
      - {defense: 1}
      - {damage_taken: -1, type: fire}
    limit: round
    triggers:
      - when: leaves
        do: {place_token: fire}

  crucible-of-slag:
    name: Crucible of Slag
    number: 81
    type: consumable
    level: 6
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: lava
    flavour: Carry it level, and not for long.
    actions: 1
    limit: adventure
    target: {one: enemy, range: 1}
    do:
      - place_token: lava
      - {give: {rooted: true}, until: end-of-its-turn}

  stokers-salt-beer:
    name: Stokers’ Salt Beer
    number: 82
    type: consumable
    level: 6
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: beer
    flavour: The worse you feel, the better it tastes.
    actions: 1
    time: true
    limit: adventure
    do: {heal: {per_damage: you, every: 2, plus: 2}}

  sluice-key:
    name: Sluice Key
    number: 83
    type: tool
    level: 6
    suits: [fighter, ranger, rogue, wizard]
    icon: lever
    flavour: It fits every drain in the valley, and most of the locks.
    always: {skill_dice: 1, skill: thievery}
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: space, range: 2}
    do:
      choose:
        - {name: Open, do: {place_token: water}}
        - {name: Shut, do: {remove_token: lava}}

  smoked-goggles:
    name: Smoked Goggles
    number: 84
    type: tool
    level: 6
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: arcane-mask
    flavour: Through these you can watch a birthday burn, and take notes.
    always: {skill_successes: 1, skill: arcana}
    limit: combat
    triggers:
      - when: turn-starts
        do: {cleanse: penalties}

  founders-coal:
    name: Founder’s Coal
    number: 85
    type: relic
    level: 6
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: burning-embers
    flavour: Lit three hundred years ago, and just getting going.
    always:
      actions: 1
      if: {round_reached: 4}

  first-lamplighters-book:
    name: First Lamplighter’s Book
    number: 86
    type: story
    level: 6
    icon: burning-book
    flavour: "Page one: “Sit by the flame and talk.” The rest is uncut."
    always: {skill_successes: 1, skill: [diplomacy, religion]}
