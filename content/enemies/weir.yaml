enemies:
  weir-rat:
    name: Weir Rat
    level: 2
    type: folk
    flavour: Has never been in a fair fight, and hears they are dangerous.
    hp: 8
    defense: {weapon: 3, spell: 2}
    attack: {dice: [7, 5, 3], damage: 1}
    actions:
      - attack: weakest
      - move: toward-weakest
    skulls:
      - {name: Hamstring, on_hit: true, do: {status: bleeding, until: end-of-its-turn}}
    specials:
      - name: Two to One
        always: {damage: 1, if: {there_is: {one: ally, range: 0}}}

  weir-archer:
    name: Weir Archer
    level: 2
    type: folk
    flavour: Learned on ducks, and still expects you to sit there.
    hp: 7
    defense: {weapon: 3, spell: 4}
    attack: {dice: [6, 4, 3], damage: 2}
    actions:
      - {attack: farthest, range: 3}
      - move: toward
    skulls:
      - {name: Pin, cost: 2, on_hit: true, do: {give: {rooted: true}, until: end-of-its-turn}}
    specials:
      - name: No Elbow Room
        always: {attack_dice: -2, if: {there_is: {one: hero, range: 0}}}

  old-pike:
    name: Old Pike
    level: 2
    type: beast
    flavour: There are nine hooks in its jaw, and one wedding ring.
    hp: 11
    defense: {weapon: 2, spell: 3}
    attack: {dice: [7, 4, 3], damage: 2}
    actions:
      - {use: Churn, once: turn, if: {there_is: {one: hero, range: 1}}, do: {place_token: water}}
      - attack: any
      - {use: Drag Under, if: {stands_in: water}, target: {one: hero, range: 1}, do: {pull: 1}}
      - move: toward
    skulls:
      - {name: Thrash, cost: 2, do: {damage: 1, type: cold, to: {each: hero, range: 0}}}
    specials:
      - name: Lurk
        always: {defense: 2, if: {stands_in: water}}

  sal-gudgeon:
    name: Sal Gudgeon
    level: 2
    type: folk
    flavour: Leads from wherever the boat is.
    hp: 14
    defense: {weapon: 4, spell: 3}
    attack: {dice: [6, 4, 3], damage: 2}
    actions:
      - use: Change Sides
        if: {all: [{at_half: you}, {not: {there_is: {one: ally}}}]}
        do: {rout: you}
      - {move: away, once: turn, if: {there_is: {one: hero, range: 0}}}
      - {use: After You, once: turn, do: {grant_attack: {one: ally, range: 3}}}
      - {attack: nearest, range: 1}
      - move: toward
    skulls:
      - {name: Look Behind You, do: {give: {defense: -1}, once: true}}
