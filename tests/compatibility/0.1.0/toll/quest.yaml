enemies:
  goose:
    name: Goose
    level: 1
    type: beast
    hp: 9
    defense: {weapon: 2, spell: 2}
    attack: {dice: [3, 2, 1], damage: 1}
    actions: [{attack: any}, {move: toward}]

items:
  pasty:
    name: Pasty
    number: 1
    type: consumable
    icon: toast
    actions: 1
    limit: adventure
    target: {one: hero, range: 0}
    do: {heal: 3}
