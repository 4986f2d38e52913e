enemies:
  hollow-walker:
    name: Hollow Walker
    level: 1
    type: hollow
    flavour: It went into the fog on some errand, and is still trying to think what.
    hp: 9
    defense: {weapon: 2, spell: 4}
    attack: {dice: [6, 3, 2], damage: 2, type: cold}
    actions:
      - attack: any
      - move: toward
    skulls:
      - name: Reopen
        do:
          if: {damaged: target}
          then: {damage: 1, type: cold}
    specials:
      - name: Shambling
        always: {actions: -1}

  hollow-keeper:
    name: Hollow Keeper
    level: 2
    type: hollow
    flavour: All that he remembers of his trade is that lights must be seen to.
    hp: 20
    defense: {weapon: 3, spell: 4}
    attack: {dice: [5, 3, 2], damage: 2}
    actions:
      - use: Howl
        once: combat
        if: {damaged: you}
        do: {damage: 2, type: cold, to: {each: hero, range: 3}}
      - attack: any
      - use: Breathe Fog
        once: turn
        cost: 2
        target: {one: hero, range: 3}
        do: {damage: 2, type: cold}
      - {move: toward, once: turn}
    skulls:
      - {name: Snuff, cost: 2, do: {damage: 1, type: cold, to: {each: hero, range: 1}}}
      - {name: Hook, on_hit: true, do: {push: 1}}
    specials:
      - name: Dread of Dawn
        always: {damage_taken: 1, type: light}
