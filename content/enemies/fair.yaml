enemies:
  bailiff:
    name: Bailiff
    level: 3
    type: folk
    flavour: He has a paper that says he may, and a stick in case you can’t read.
    hp: 16
    defense: {weapon: 5, spell: 3}
    attack: {dice: [8, 6, 4], damage: 2}
    actions:
      - attack: last-attacker
      - attack: any
      - move: toward
    skulls:
      - {name: Distrain, cost: 2, do: {cleanse: bonuses}}
      - {name: Collar, on_hit: true, do: {give: {rooted: true}, until: end-of-its-turn}}
    specials:
      - name: Obstruct
        limit: round
        triggers: {when: attacked, who: {one: ally, range: 0}, do: {intercept: attack}}

  tallyman:
    name: Tallyman
    level: 3
    type: folk
    flavour: Nothing is ever lost, he says. It is only carried over.
    hp: 12
    defense: {weapon: 3, spell: 5}
    attack: {dice: [8, 6, 4], damage: 2}
    actions:
      - use: Collect
        once: turn
        if: {there_is: {one: enemy, is: damaged}}
        target: {one: hero, range: 2}
        do: [{damage: 2}, {heal: 3, to: {one: enemy, pick: most-damaged}}]
      - {attack: most-damaged, range: 1}
      - move: toward
    skulls:
      - {name: Interest, on_hit: true, do: {give: {damage_taken: 1}, once: true}}

  drowned-bellman:
    name: Drowned Bellman
    level: 3
    type: hollow
    flavour: Three o’clock, and all’s wet.
    hp: 17
    defense: {weapon: 3, spell: 4}
    attack: {dice: [8, 6, 4], damage: 2, type: cold}
    actions:
      - attack: any
      - {use: Toll, once: turn, cost: 2, do: {summon: hollow-walker, up_to: 2}}
      - move: toward
    skulls:
      - {name: Brim Over, do: {place_token: water}}
    specials:
      - name: Last Stroke
        triggers: {when: falls, do: {lose_actions: 1, to: {each: hero, range: 0}}}
