classes:
  miller:
    name: Miller
    colour: "#8d7f6a"
    text: Carries sacks.
    levels:
      1:
        hp: 20
        defense: 3
        weapon_dice: [8, 6, 4]
        special: brace
        star: wallop
        aid: 1
        recover: 2
        skills: {athletics: 4}
        other_skills: 2

cards:
  brace:
    name: Brace
    class: miller
    type: special
    icon: heavy-shield
    actions: 1
    limit: combat
    do: {give: {defense: 1}}
  wallop:
    name: Wallop
    class: miller
    type: star
    icon: hammer-drop
    stars: {on_hit: true, do: {add_damage: 1}}

items:
  shovel: {name: Shovel, number: 1, icon: shovel, weapon: {damage: 1, range: 1}}

ancestries:
  local: {name: Local, ancestry: human, background: miller, icon: mining-diamonds}

heroes:
  wren:
    name: Wren
    class: miller
    ancestry: local
    picture: pim
    text: It is her mill.
    cards: []
    items: [shovel]

enemies:
  rat:
    name: Rat
    level: 1
    type: beast
    hp: 5
    defense: {weapon: 3, spell: 3}
    attack: {dice: [2, 1, 1], damage: 1}
    actions:
      - attack: any
      - {move: toward, place: door}

tokens:
  flour: {name: Flour, icon: fire, colour: "#ffffff", slow: 1}

records:
  warned: you were warned
