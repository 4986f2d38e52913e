# Enemies run themselves. To try this one alone, add --fight $id:oven-imp to `lanterns play`.

enemies:
  oven-imp:                          # Its id: what your other files call it.
    name: Oven Imp
    level: 1
    type: flame
    picture: cinder-imp              # Built in. Leave it out, and the game makes a pawn.
    flavour: It has lived behind the oven for years, and has never once been thanked.
    hp: 9
    defense: {weapon: 3, spell: 2}   # The successes that an attack needs to hit it.
    attack:
      dice: [5, 3, 2]                # For its first, second and third attack of a turn.
      damage: 1
      type: fire
    actions:                         # For each action, it takes the topmost line that is possible.
      - {attack: weakest, range: 1}
      - move: toward
    skulls:                          # What it does with a skull on its dice.
      - name: Flour in the Eyes
        on_hit: true
        do: {give: {attack_dice: -1}, once: true}
    specials:
      - name: Sizzle
        always: {damage_taken: 1, type: cold}
