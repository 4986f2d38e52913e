items:
  fog-stags-tine:
    name: Fog Stag’s Tine
    number: 60
    level: 5
    suits: [fighter, rogue]
    icon: bone-knife
    flavour: Shed last spring, and still going somewhere.
    weapon: {damage: 3}
    triggers:
      - when: fells
        do: [{move: 2}, {give: {attack_dice: 2}, once: true}]

  blackthorn-cloak:
    name: Blackthorn Cloak
    number: 61
    type: armor
    level: 5
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: thorny-vine
    flavour: The Reed Witch wove it. Make sure of which side goes in.
    always: {defense: 1}
    limit: round
    triggers:
      - when: attacked
        if: {distance: attacker, at_most: 0}
        automatic: true
        do: {damage: 1, to: attacker}

  can-of-parish-soup:
    name: Can of Parish Soup
    number: 62
    type: consumable
    level: 5
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: coffee-mug
    flavour: Left on a gatepost every night, in case anyone came back.
    actions: 2
    time: true
    limit: adventure
    do: {heal: 4, to: {each: hero, range: 1}}

  knotted-wind:
    name: Knotted Wind
    number: 63
    type: consumable
    level: 5
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: fluffy-swirl
    flavour: A March gale in a bit of string. Hold on to your hat.
    actions: 1
    limit: adventure
    do:
      for_each: {each: enemy, range: 1}
      do: [{damage: 2, type: cold}, {push: 2}]

  wethers-bell:
    name: Wether’s Bell
    number: 64
    type: tool
    level: 5
    suits: [cleric, fighter, oracle]
    icon: bell
    flavour: People who have lost their own names will still follow it.
    always: {skill_dice: 1, skill: nature}
    actions: 1
    limit: combat
    do: {move: 2, to: {each: ally}, toward: you}

  folding-shrine:
    name: Folding Shrine
    number: 65
    type: tool
    level: 5
    suits: [cleric, oracle]
    icon: lit-candelabra
    flavour: The saint has worn away, which leaves it open to offers.
    always: {skill_dice: 1, skill: religion}
    time: true
    limit: adventure
    do: {give: {shield: 3}, to: party}

  false-lanterns-wick:
    name: False Lantern’s Wick
    number: 66
    type: relic
    level: 5
    suits: [fighter, oracle, rogue, wizard]
    icon: player-teleport
    flavour: Whoever sees it feels that they ought to be where you are.
    actions: 1
    limit: combat
    target: {one: enemy, range: 3}
    do: {swap: target}

  stray-shadow:
    name: Stray Shadow
    number: 67
    type: relic
    level: 5
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: player
    flavour: Its owner forgot it at a stile. It stands a little to your left.
    limit: combat
    triggers:
      - when: rolled-against
        do: {force_reroll: 2}

  blank-name-tags:
    name: Blank Name Tags
    number: 68
    type: story
    level: 5
    icon: wooden-sign
    flavour: One for each walker. You have promised to fill them in.
    triggers:
      - when: falls
        who: {one: ally}
        do: {move: 1}
