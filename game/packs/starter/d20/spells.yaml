# You never write a card's rules text. The game words it from the effects under `do`.

rules: $rules

spells:
  oven-door:
    name: Oven Door
    icon: fire
    flavour: Somewhere a baker wonders why the scones have gone flat.
    level: 1                         # A cantrip is level 0.
    lists: wizard                    # The classes that can prepare it.
    traits: [evocation, fire, manipulate]
    actions: 2
    target: {line: 20}               # Distances are in feet, five to a square.
    do:
      - save: reflex                 # With `damage` it is a basic save: none, half, full or double.
        damage: 2d6
        type: fire
        critical_failure: {damage: 1d4, type: fire, persistent: true}
