enemies:
  cinder-imp:
    name: Cinder Imp
    level: 3
    type: flame
    flavour: It only wants to see what everything looks like on fire.
    hp: 10
    defense: {weapon: 5, spell: 3}
    attack: {dice: [8, 7, 5], damage: 1, type: fire}
    actions:
      - {use: Kindle, once: turn, target: {one: hero, range: 1}, do: {place_token: fire}}
      - {attack: any, range: 1}
      - move: toward
    skulls:
      - {name: Down the Collar, on_hit: true, do: {status: burning, once: true}}
    specials:
      - name: Live Coal
        always: [{damage_taken: -3, type: fire}, {damage_taken: 2, type: cold}]

  tallow-man:
    name: Tallow Man
    level: 3
    type: wax
    flavour: Made to carry jars for one night. Nobody has told him which.
    hp: 20
    defense: {weapon: 2, spell: 4}
    attack: {dice: [8, 6, 4], damage: 3}
    actions:
      - attack: any
      - move: toward
    skulls:
      - {name: Hot Drip, cost: 2, do: {damage: 1, type: fire, to: {each: hero, range: 0}}}
    specials:
      - name: Lit Wick
        triggers: {when: turn-ends, do: {damage: 1, type: fire}}
      - name: Tallow
        always: {damage_taken: 1, type: fire}
    phases:
      - name: Puddle
        at_damage: 12
        flavour: He is mostly floor now, and still coming.
        do: {place_token: debris}
        attack: {dice: [8, 7, 6], damage: 1}
