# Monsters run themselves. To try this one alone, add --fight $id:runaway-loaf to `lanterns play`.

rules: $rules                      # Without this line, a file is for the Quest rules.

monsters:
  runaway-loaf:                      # Its id: what your other files call it.
    name: Runaway Loaf
    flavour: It was left somewhere warm to double in size, and nobody told it when to stop.
    level: 0
    traits: ooze                     # With no `picture`, the game makes a pawn from its traits and name.
    hp: 18
    ac: 14
    perception: 3
    fortitude: 8
    reflex: 2
    will: 4
    speed: 20
    resistances: {bludgeoning: 2}    # Kneading only encourages it.
    weaknesses: {fire: 3}
    strikes:
      slap:
        name: slap
        bonus: 7
        damage: 1d6+1
        type: bludgeoning
        critical: {give: prone}      # Built-in conditions, items and spells are yours to use.
    abilities:
      puff:
        name: Puff of Flour
        actions: 2
        limit: combat                # Once a fight.
        target: {cone: 15, creature: foe}
        do: {save: fortitude, dc: 14, failure: {give: slowed, value: 1, until: end-of-its-next-turn}}
    actions:                         # For each action, it takes the topmost line that is possible.
      - {use: puff, at_least: 2}     # Only if that would catch two heroes.
      - strike: slap
      - move: toward
