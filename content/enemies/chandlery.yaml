statuses:
  roused:
    name: Roused
    always: {attack_dice: 1}

enemies:
  wax-watchman:
    name: Wax Watchman
    level: 5
    type: wax
    flavour: Never sleeps, never drinks, and must be kept out of the sun.
    hp: 20
    defense: {weapon: 5, spell: 4}
    attack: {dice: [9, 7, 6], damage: 3}
    actions:
      - {use: Raise the Alarm, once: combat, if: {damaged: you}, do: {status: roused, to: enemies}}
      - attack: any
      - move: toward
    skulls:
      - {name: Who Goes There, do: {give: {defense: -1}, until: your-next-turn}}
    specials:
      - name: Wax
        always: {damage_taken: 2, type: fire}

  presser:
    name: Presser
    level: 5
    type: folk
    flavour: Think of something nice, he says, and hold still.
    hp: 22
    defense: {weapon: 4, spell: 5}
    attack: {dice: [9, 7, 5], damage: 3}
    actions:
      - use: Throw Oil
        once: turn
        target: {one: hero, range: 2}
        do: [{place_token: fire}, {give: {damage_taken: 2, type: fire}, once: true}]
      - attack: any
      - move: toward
    skulls:
      - {name: Take a Memory, on_hit: true, do: {give: {attack_dice: -1}}}
    specials:
      - name: The Jars Break
        triggers: {when: falls, do: {cleanse: penalties, to: party}}

  salamander:
    name: Salamander
    level: 6
    type: flame
    flavour: The furnace was built round it. That was cheaper than coal.
    hp: 28
    defense: {weapon: 6, spell: 4}
    attack: {dice: [9, 8, 6], damage: 4, type: fire}
    actions:
      - {attack: any, once: turn}
      - {move: away, once: turn, if: {there_is: {one: hero, range: 0}}}
      - {attack: nearest, range: 1}
      - move: toward
    skulls:
      - {name: Spatter, cost: 2, on_hit: true, do: {status: burning, once: true}}
    specials:
      - name: Molten Trail
        triggers: {when: leaves, do: {place_token: lava}}
      - name: Furnace-Born
        always: [{damage_taken: -5, type: fire}, {damage_taken: 2, type: cold}]

  stoker:
    name: Stoker
    level: 6
    type: folk
    flavour: Twenty years on the night shift. You are something to shovel.
    hp: 40
    defense: {weapon: 4, spell: 5}
    attack: {dice: [9, 8, 5], damage: 5}
    actions:
      - use: Fling Coals
        cost: 3
        if: {stands_in: fire}
        do: [{attack: weapon, type: fire, to: {each: hero, range: 1}}, {remove_token: fire}]
      - {use: Heap Coals, once: turn, if: {there_is: {one: hero, range: 0}}, do: {place_token: fire}}
      - attack: any
      - move: toward
    skulls:
      - {name: Flat of the Shovel, cost: 2, on_hit: true, do: {lose_actions: 1}}
    specials:
      - name: Leather Apron
        always: {damage_taken: -1, type: fire}

  gilt-knight:
    name: Gilt Knight
    level: 7
    type: folk
    flavour: The guild paid for gold, and somebody kept the difference.
    hp: 38
    defense: {weapon: 7, spell: 5}
    attack: {dice: [10, 9, 6], damage: 5}
    actions:
      - attack: last-attacker
      - attack: any
      - move: toward
    skulls:
      - {name: Flourish, do: {give: {shield: 3}, to: you, until: your-next-turn}}
    specials:
      - name: Resplendent
        always: {taunt: true}
    phases:
      - name: Tin Underneath
        at_damage: 19
        flavour: Without the shine he is a cross man in a bucket.
        defense: {weapon: 5, spell: 5}
        specials:
          - name: Mortified
            always: {damage: 1}

  lord-chandler:
    name: Lord Chandler
    level: 7
    type: folk
    flavour: He has kept the valley safe for years, and never once had to look.
    hp: 90
    defense: {weapon: 6, spell: 6}
    attack: {dice: [10, 9, 7], damage: 5, type: fire}
    actions:
      - {use: Ring for Service, once: combat, do: {summon: wax-watchman}}
      - {move: to-range, range: 2, once: turn}
      - {attack: weakest, range: 2}
      - move: toward
    skulls:
      - {name: Dismiss, on_hit: true, do: {push: 1}}
    specials:
      - name: Others Pay
        limit: turn
        triggers:
          when: hurt
          if: {there_is: {one: ally}}
          do: [{prevent: 3}, {damage: 3, to: {one: ally, pick: nearest}}]
    phases:
      - name: Alight
        at_damage: 45
        flavour: For the first time in his life, he is burning something of his own.
        do: {place_token: fire}
        defense: {weapon: 5, spell: 6}
        attack: {dice: [11, 10, 7], damage: 6, type: fire}
        actions:
          - {use: Pour, once: turn, target: {one: hero, range: 2, pick: farthest}, do: {place_token: lava}}
          - {attack: nearest, range: 1}
          - move: toward
        skulls:
          - {name: Seal, on_hit: true, do: {status: burning, once: true}}
        specials:
          - name: Both Ends
            triggers: {when: turn-ends, do: [{damage: 2, type: fire, to: {each: hero, range: 1}}, {damage: 2}]}
