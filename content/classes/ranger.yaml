classes:
  ranger:
    name: Ranger
    colour: "#4a7a34"
    text: Picks one foe and brings it down from far across the map.
    items: [yew-longbow]
    levels:
      1:
        hp: 10
        defense: 4
        weapon_dice: [4, 3, 2]
        special: mark-quarry
        star: slip-away
        aid: 1
        recover: 2
        skills: {nature: 4, perception: 4, acrobatics: 3}
        other_skills: 2
        cards: [1a, 2a, 3]

cards:
  mark-quarry:
    name: Mark Quarry
    class: ranger
    type: special
    icon: targeted
    actions: 1
    limit: turn
    target: {one: enemy, range: 4}
    do: {give: {damage_taken: 1, from_you: true}}

  slip-away:
    name: Slip Away
    class: ranger
    type: star
    icon: shoe-prints
    stars: {do: {move: 1}}

  long-draw:
    name: Long Draw
    class: ranger
    number: 1a
    type: feat
    icon: archer
    flavour: Breathe out. Wait for the reeds to settle.
    actions: 2
    target: {one: enemy, range: weapon, farther: 1}
    do: {attack: weapon, dice: 1, damage: 1}

  pinning-shot:
    name: Pinning Shot
    class: ranger
    number: 2a
    type: feat
    icon: barbed-arrow
    colour: "#8a6a24"
    flavour: Through the hem and into the planking.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: weapon}
    do: {attack: weapon, hit: {lose_actions: 1}}

  trail-salve:
    name: Trail Salve
    class: ranger
    number: 3
    type: feat
    icon: leaf
    colour: "#2f6b5c"
    flavour: Goose fat, mostly. Do not ask about the rest.
    time: true
    limit: encounter
    do: {heal: 1, to: party}
