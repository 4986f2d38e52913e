items:
  label-spike:
    name: Label Spike
    number: 51
    level: 5
    suits: [rogue]
    icon: nails
    flavour: Nine thousand names have been down it, and it wants another.
    weapon: {damage: 2, range: 1}
    triggers:
      - when: hits
        do: {add_damage: {per_rolled: skull, at_most: 3}}

  wax-livery:
    name: Watchman’s Wax Livery
    number: 52
    type: armor
    level: 5
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: candle
    flavour: Dents smooth over with a warm thumb.
    always: {damage_taken: 1, type: fire}
    triggers:
      - when: round-starts
        do: {give: {shield: 2}}

  fencing-lessons:
    name: Someone’s Fencing Lessons
    number: 53
    type: consumable
    level: 5
    suits: [fighter, ranger, rogue]
    icon: vial
    flavour: Six years of Tuesdays. He got ninepence for them.
    actions: 1
    time: true
    limit: adventure
    target: {one: hero, range: 0}
    do: {give: {attack_dice: 1, defense: 1, attack: weapon}}

  flask-of-lees:
    name: Flask of Lees
    number: 54
    type: consumable
    level: 5
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: bottle-vapors
    flavour: "What is left in the vat: why you came into this room."
    actions: 1
    limit: adventure
    target: {one: enemy, range: 1}
    do: [{cleanse: bonuses}, {lose_actions: 2}]

  wax-key-blanks:
    name: Wax Key Blanks
    number: 55
    type: tool
    level: 5
    icon: three-keys
    flavour: Pared from a watchman who was looking the other way.
    always: {skill_dice: 1, skill: thievery}
    time: true
    limit: encounter
    do: {give: {skill_successes: 3, skill: thievery}, once: true, until: encounter}

  assayers-loupe:
    name: Assayer’s Loupe
    number: 56
    type: tool
    level: 5
    suits: [cleric, oracle, wizard]
    icon: eyeball
    flavour: It shows the flaw in anything. Do not turn it on your friends.
    always: {skill_dice: 1, skill: arcana}
    actions: 1
    limit: combat
    target: {one: enemy, range: 3}
    do: {give: {defense: -1, attack: spell}}

  shuttered-lantern:
    name: Shuttered Lantern
    number: 57
    type: tool
    level: 5
    icon: lantern-flame
    flavour: Just enough light for four people to tread on each other by.
    always: {skill_dice: 1, skill: stealth, to: party}

  pocket-press:
    name: Pocket Press
    number: 58
    type: relic
    level: 5
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: crush
    flavour: Two turns of the screw. You will not miss being eleven.
    limit: combat
    triggers:
      - when: hits
        do: [{add_damage: 4}, {damage: 2, to: you}]

  neds-day-at-the-fair:
    name: Ned’s Day at the Fair
    number: 59
    type: story
    level: 5
    icon: round-bottom-flask
    flavour: It filled two jars. This is the evening, with the dancing.
    time: true
    limit: adventure
    do: [{heal: 2, to: party}, {cleanse: penalties, to: party}]
