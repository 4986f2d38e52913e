enemies:
  bog-hound:
    name: Bog Hound
    level: 1
    type: beast
    flavour: Somebody’s dog, once. It has forgotten whose, and what people are for.
    hp: 7
    defense: {weapon: 2, spell: 4}
    attack: {dice: [5, 3, 2], damage: 1}
    actions:
      - attack: any
      - move: toward
    skulls:
      - {name: Drag Down, on_hit: true, do: {lose_actions: 1}}

  mudlark:
    name: Mudlark
    level: 1
    type: fey
    flavour: It collects what travellers drop, and is tired of waiting for them to drop it.
    hp: 7
    defense: {weapon: 3, spell: 3}
    attack: {dice: [4, 3, 2], damage: 1}
    actions:
      - move: away
        once: turn
        if: {there_is: {one: hero, range: 0}}
      - {attack: weakest, range: 2}
      - move: toward
    skulls:
      - {name: Eyeful of Mud, on_hit: true, do: {give: {attack_dice: -1}, once: true}}

  moth-swarm:
    name: Moth Swarm
    level: 1
    type: swarm
    flavour: Each has a face on its wings. No two are the same face.
    hp: 5
    defense: {weapon: 3, spell: 2}
    attack: {dice: [5, 4, 3], damage: 1}
    actions:
      - use: Smother
        once: turn
        if: {there_is: {one: hero, range: 0}}
        do: {give: {defense: -1}, to: {each: hero, range: 0}, until: your-next-turn}
      - attack: any
      - move: toward-weakest
    specials:
      - name: Tinder
        always: {damage_taken: 2, type: fire}
