classes:
  cleric:
    name: Cleric
    colour: "#b08a2c"
    text: Heals the hurt, shields the party, and burns what should lie still.
    items: [pilgrims-mace, healers-satchel]
    levels:
      1:
        hp: 10
        defense: 4
        weapon_dice: [3, 2, 1]
        spell_dice: [4, 3, 2]
        special: bless
        star: kindly-light
        aid: 2
        recover: 2
        skills: {religion: 4, medicine: 4, diplomacy: 3}
        other_skills: 2
        cards: [1, 2a, 3, 4b]

cards:
  bless:
    name: Bless
    class: cleric
    type: special
    icon: angel-wings
    actions: 1
    limit: turn
    target: {one: ally, range: 2}
    do: {give: {attack_dice: 2}, once: true}

  kindly-light:
    name: Kindly Light
    class: cleric
    type: star
    icon: candle-fire
    stars: {do: {heal: 1, to: {one: hero, range: 1}}}

  dawn-ray:
    name: Dawn Ray
    class: cleric
    number: 1
    type: spell
    icon: sunbeams
    colour: "#b8672a"
    flavour: A little of tomorrow morning, ahead of time.
    actions: 2
    target: {one: enemy, range: 2}
    do: {attack: spell, damage: 3, type: light}

  warding-word:
    name: Warding Word
    class: cleric
    number: 2a
    type: spell
    icon: bolt-shield
    flavour: The word is “no”.
    limit: {per: combat, uses: 2}
    triggers:
      - when: hurt
        who: {one: hero, range: 2}
        do: {prevent: 2}

  mend:
    name: Mend
    class: cleric
    number: 3
    type: spell
    icon: health
    colour: "#2f6b5c"
    flavour: “There. And again. Good.”
    actions: 2
    time: true
    limit: {per: adventure, uses: 3}
    target: {one: hero, range: 2}
    do: {heal: {by_level: {1: 4, 3: 6, 5: 8, 7: 10}}}

  hallowed-ground:
    name: Hallowed Ground
    class: cleric
    number: 4b
    type: spell
    icon: sun-symbol
    colour: "#3d5a80"
    flavour: Any floor will do, if it is swept with feeling.
    actions: 1
    limit: combat
    do: {give: {damage_taken: -1}, to: {each: hero, range: 0}, until: your-next-turn}
