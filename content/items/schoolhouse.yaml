items:
  long-snuffer:
    name: Clemency’s Snuffer
    number: 69
    level: 6
    suits: [cleric, fighter]
    icon: halberd
    flavour: It has put out beacons, and once a school inspector.
    weapon: {damage: 4, type: cold}
    stars:
      roll: weapon
      on_hit: true
      do: {give: {damage: -1}, until: your-next-turn}

  blackboard-pointer:
    name: Blackboard Pointer
    number: 70
    level: 6
    suits: [oracle, wizard]
    icon: fairy-wand
    flavour: Yes, you. At the back.
    weapon: {damage: 3}
    always: {damage: 1, range: 1, attack: spell}

  grey-pupils-smock:
    name: Grey Pupil’s Smock
    number: 71
    type: armor
    level: 6
    suits: [cleric, oracle, ranger, rogue, wizard]
    icon: hood
    flavour: Cut for a child who hoped not to be asked. It fits anyone.
    always:
      - {defense: 1}
      - {hidden: true, if: {at_half: you}}

  last-stick-of-chalk:
    name: Last Stick of Chalk
    number: 72
    type: consumable
    level: 6
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: circle-of-circles
    flavour: Draw a ring. Nobody is to leave it until they are told.
    actions: 1
    limit: adventure
    do: {give: {defense: 3, rooted: true}, to: {each: hero, range: 0}, until: your-next-turn}

  apple-for-teacher:
    name: Apple for Teacher
    number: 73
    type: consumable
    level: 6
    suits: [cleric, oracle, wizard]
    icon: apple
    flavour: One is left on her desk each day. The boy does not know why.
    actions: 1
    time: true
    limit: adventure
    do: [{heal: 6}, {ready: spell}]

  half-an-encyclopaedia:
    name: Encyclopaedia, A to M
    number: 74
    type: tool
    level: 6
    icon: book
    flavour: The parish could not run to the second volume.
    always: {skill_dice: 1, skill: [acrobatics, arcana, athletics, diplomacy, medicine]}

  dunces-cap:
    name: Dunce’s Cap
    number: 75
    type: relic
    level: 6
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: player-despair
    flavour: She never used it. It has been saving itself up.
    actions: 1
    limit: combat
    target: {one: enemy, range: 1}
    do:
      - {give: {attack_dice: -2}, until: your-next-turn}
      - {move: 1, to: target, away_from: you}

  class-register:
    name: Class Register
    number: 76
    type: story
    level: 6
    icon: quill-ink
    flavour: She still calls it every morning. Some of them still answer.
    actions: 2
    limit: adventure
    do: {heal: 1, to: {each: hero, is: unconscious}}

  red-pencil:
    name: Clemency’s Red Pencil
    number: 77
    type: story
    level: 6
    icon: x-mark
    flavour: Worn to an inch, mostly on letters to the guild.
    limit: adventure
    triggers:
      - when: falls-short
        who: {one: ally}
        do: {convert: skulls}
