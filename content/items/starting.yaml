items:
  yew-longbow:
    name: Yew Longbow
    number: 1
    suits: [ranger]
    icon: arrow-flights
    flavour: Taller than its owner and a good deal less patient.
    weapon: {damage: 2, range: 2}

  paired-daggers:
    name: Paired Daggers
    number: 2
    suits: [rogue]
    icon: daggers
    flavour: One to throw, and one to go and fetch it with.
    weapon: {damage: 1, range: 1}
    always: {attack_dice: 1, attack: weapon, if: {attack_number: 2}}

  pilgrims-mace:
    name: Pilgrim’s Mace
    number: 3
    suits: [cleric]
    icon: spiked-mace
    flavour: Also cracks walnuts and ends arguments about doctrine.
    weapon: {damage: 2}
    stars: {roll: weapon, on_hit: true, do: {push: 1}}

  longsword:
    name: Longsword
    number: 4
    suits: [fighter]
    icon: broadsword
    flavour: Plain, straight, and sharpened every night.
    weapon: {damage: 2}

  oiled-leathers:
    name: Oiled Leathers
    number: 5
    type: armor
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: vest
    flavour: Black when bought, and blacker since.
    always: {defense: 1}

  healers-satchel:
    name: Healer’s Satchel
    number: 6
    type: tool
    icon: medical-pack
    flavour: Thread, honey, brandy and a strap to bite on.
    always: {skill_dice: 1, skill: medicine}
    time: true
    target: {one: ally}
    do: {heal: 2}

  rowan-staff:
    name: Rowan Staff
    number: 7
    suits: [wizard]
    icon: crystal-wand
    flavour: Notched for measuring rainfall.
    weapon: {damage: 1}
    stars: {roll: spell, do: {give: {defense: 1}, to: you, until: your-next-turn}}

  ash-spear:
    name: Ash Spear
    number: 8
    suits: [oracle]
    icon: spear-head
    flavour: She points it where the enemy is about to be.
    weapon: {damage: 1, range: 1}
    stars: {roll: weapon, on_hit: true, do: {add_damage: 1}}
