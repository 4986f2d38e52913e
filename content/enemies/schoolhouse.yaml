enemies:
  the-snuffer:
    name: The Snuffer
    level: 6
    type: folk
    flavour: She does not raise her voice. She has never needed to.
    hp: 80
    defense: {weapon: 5, spell: 6}
    attack: {dice: [10, 9, 7], damage: 5}
    actions:
      - {use: Call the Register, once: combat, do: {summon: grey-pupil}}
      - {use: Put That Away, once: turn, target: {one: hero, range: 2}, do: {cleanse: bonuses}}
      - {attack: nearest, range: 1}
      - move: toward
    skulls:
      - {name: Sit Still, on_hit: true, do: {lose_actions: 1}}
    phases:
      - name: Unhooded
        at_damage: 40
        picture: clemency
        flavour: Thirty children, and not one of them knows her now.
        do: [{cleanse: penalties}, {push: 1, to: {each: hero, range: 0}}]
        defense: {weapon: 5, spell: 4}
        actions:
          - {use: Lights Out, once: turn, cost: 2, do: {attack: weapon, type: cold, to: {each: hero, range: 1}}}
          - {attack: last-attacker, range: 2}
          - {attack: nearest, range: 1}
          - move: toward
        skulls:
          - {name: Snuff, cost: 2, do: {give: {attack_dice: -2}, once: true}}

  grey-pupil:
    name: Grey Pupil
    level: 6
    type: hollow
    flavour: Present, Miss. It is the only thing it is sure of.
    hp: 20
    defense: {weapon: 4, spell: 6}
    attack: {dice: [9, 8, 6], damage: 4, type: cold}
    actions:
      - use: Hold Up a Slate
        once: turn
        target: {one: ally, range: 2, pick: most-damaged}
        do: {give: {shield: 4}, until: your-next-turn}
      - attack: any
      - move: toward
    skulls:
      - {name: Chant Tables, do: {give: {attack_dice: -2, attack: spell}, once: true}}
    specials:
      - name: Empty Desk
        triggers: {when: falls, do: {give: {damage: 2}, to: {one: ally, pick: nearest}, once: true}}
