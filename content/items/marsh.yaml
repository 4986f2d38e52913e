items:
  sloe-cordial:
    name: Sloe Cordial
    number: 9
    type: consumable
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: heart-bottle
    flavour: Maud’s own, with pepper and something that strips varnish.
    actions: 1
    time: true
    limit: adventure
    target: {one: hero, range: 0}
    do: {heal: 4}

  jar-of-oil:
    name: Jar of Beacon Oil
    number: 10
    type: consumable
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: fire-bomb
    colour: "#b04a22"
    flavour: "The label says: “Ned Harrow. A day at the fair.”"
    actions: 1
    limit: adventure
    target: {one: space, range: 1}
    do:
      - place_token: fire
      - {damage: 2, type: fire, to: {each: enemy, range: 0, around: target}}

  lamplighters-coat:
    name: Lamplighter’s Coat
    number: 11
    type: armor
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: hood
    flavour: Forty years of tallow have made it very nearly plate.
    always:
      - {defense: 1}
      - {skill_dice: -1, skill: stealth}

  rosemary-sprig:
    name: Rosemary Sprig
    number: 12
    type: relic
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: sprout
    flavour: Crush it under your nose and you remember what you came for.
    limit: encounter
    triggers:
      - when: falls-short
        do: {add_successes: 1}

  sextons-sickle:
    name: Sexton’s Sickle
    number: 13
    suits: [cleric, fighter, rogue]
    icon: sickle
    flavour: For nettles, and for whatever gets up among them.
    weapon: {damage: 2}
    always:
      damage: 1
      attack: weapon
      if: {target_is: hollow}

  eel-skin-boots:
    name: Eel-Skin Boots
    number: 14
    type: tool
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: footprint
    flavour: They still twitch when it is going to rain.
    limit: combat
    triggers:
      - when: turn-starts
        do: {move: 1}
