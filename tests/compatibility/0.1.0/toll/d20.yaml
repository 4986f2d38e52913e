rules: [tactical, five-point, rolled, guard]

monsters:
  goose:
    name: Goose
    level: 0
    traits: animal
    hp: 19
    ac: 10
    speed: 25
    strikes:
      beak: {name: beak, bonus: 4, damage: 1d2, type: piercing}
    abilities:
      hiss: {name: Hiss, actions: 1, limit: combat, do: {heal: 1}}
    actions: [{strike: beak}, {use: hiss}, {move: toward}]

items:
  pasty:
    name: Pasty
    icon: toast
    consumed: true
    actions: 2
    target: {creature: friend}
    do: {heal: 1d8}
