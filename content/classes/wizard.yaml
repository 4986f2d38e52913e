classes:
  wizard:
    name: Wizard
    colour: "#3b56a5"
    text: Frail, but blasts from afar and turns the ground to fire or flood.
    items: [rowan-staff]
    levels:
      1:
        hp: 7
        defense: 3
        weapon_dice: [3, 2, 1]
        spell_dice: [5, 3, 2]
        special: force-dart
        star: spill-over
        aid: 1
        recover: 2
        skills: {arcana: 5, religion: 3}
        other_skills: 2
        cards: [1, 2, 3c, 3d]

cards:
  force-dart:
    name: Force Dart
    class: wizard
    type: special
    icon: focused-lightning
    colour: "#63439a"
    actions: 1
    limit: turn
    target: {one: enemy, range: 2}
    do: {damage: 1}

  spill-over:
    name: Spill Over
    class: wizard
    type: star
    icon: explosion
    stars:
      roll: spell
      do: {damage: 1, to: {one: enemy, range: 1, around: target}}

  cinder-bolt:
    name: Cinder Bolt
    class: wizard
    number: 1
    type: spell
    icon: burning-meteor
    colour: "#b04a22"
    flavour: "Outlook: warm, very locally."
    actions: 2
    target: {one: enemy, range: 3}
    do: {attack: spell, damage: 3, type: fire}

  gust:
    name: Gust
    class: wizard
    number: 2
    type: spell
    icon: fluffy-swirl
    flavour: "Outlook: freshening from my left."
    actions: 1
    target: {one: enemy, range: 1}
    do: {attack: spell, damage: 1, hit: {push: 2}}

  kindle:
    name: Kindle
    class: wizard
    number: 3c
    type: spell
    icon: campfire
    colour: "#8a2f2a"
    flavour: Learned for lighting a pipe in the rain.
    actions: 2
    limit: combat
    target: {one: space, range: 2}
    do:
      - place_token: fire
      - {damage: 2, type: fire, to: {each: enemy, range: 0, around: target}}

  cloudburst:
    name: Cloudburst
    class: wizard
    number: 3d
    type: spell
    icon: droplets
    colour: "#2a6f8f"
    flavour: The one forecast that he can guarantee.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: space, range: 2}
    do: {place_token: water}
