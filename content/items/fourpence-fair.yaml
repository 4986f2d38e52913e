items:
  bailiffs-tipstaff:
    name: Bailiff’s Tipstaff
    number: 24
    level: 3
    suits: [cleric, fighter]
    icon: gavel
    flavour: The brass end is the warrant. The lead end is the appeal.
    weapon: {damage: 3}
    stars:
      roll: weapon
      on_hit: true
      do: {give: {rooted: true}, until: your-next-turn}

  prize-ring-belt:
    name: Prize-Ring Belt
    number: 25
    type: armor
    level: 3
    suits: [cleric, fighter, ranger, rogue]
    icon: muscle-up
    flavour: Awarded each year to whoever can still ask for it.
    always:
      - {defense: 1}
      - {damage: 1, attack: weapon, if: {at_half: you}}

  gingerbread-judge:
    name: Gingerbread Judge
    number: 26
    type: consumable
    level: 3
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: toast
    flavour: Mostly treacle. It is usual to start with the head.
    actions: 1
    limit: adventure
    do: [{gain_actions: 3}, {lose_actions: 1}]

  string-of-squibs:
    name: String of Squibs
    number: 27
    type: consumable
    level: 3
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: explosive-materials
    flavour: Four for a penny, from a man with seven fingers.
    actions: 1
    limit: adventure
    do:
      repeat: 4
      do: {damage: 1, type: fire, to: {one: enemy, range: 2}}

  advocates-wig:
    name: Advocate’s Wig
    number: 28
    type: tool
    level: 3
    icon: sheep
    flavour: It has won more cases than he has, and slips over the eyes.
    always:
      - {skill_dice: 2, skill: diplomacy}
      - {skill_dice: -1, skill: perception}

  rope-walkers-slippers:
    name: Rope-Walker’s Slippers
    number: 29
    type: tool
    level: 3
    suits: [oracle, ranger, rogue, wizard]
    icon: shoe-prints
    flavour: For sale, suddenly.
    always: {skill_dice: 1, skill: acrobatics}
    limit: combat
    triggers:
      - when: missed
        do: {jump: 3}

  bellmans-clapper:
    name: Bellman’s Clapper
    number: 30
    type: relic
    level: 3
    suits: [cleric, fighter]
    icon: ringing-bell
    flavour: The bell is at the bottom of the river. It rings anyway.
    actions: 1
    limit: combat
    do:
      - {pull: 2, to: {each: enemy, range: 2}}
      - {give: {taunt: true}, until: your-next-turn}

  tallymans-receipts:
    name: Tallyman’s Receipts
    number: 31
    type: story
    level: 3
    icon: scroll-unfurled
    flavour: Ned’s mark, ninety times. By the end he had forgotten how.
    limit: adventure
    triggers:
      - when: rolled-against
        who: {one: hero}
        do: {remove_successes: 1}

  china-dog:
    name: Ned’s China Dog
    number: 32
    type: story
    level: 3
    icon: pawprint
    flavour: He won it throwing hoops. He has been told so.
    triggers:
      - when: combat-starts
        do: {initiative: earlier}
