classes:
  oracle:
    name: Oracle
    colour: "#2c7f7a"
    text: Sees a moment ahead, and bends the dice of friend and foe.
    items: [ash-spear]
    levels:
      1:
        hp: 9
        defense: 4
        weapon_dice: [3, 2, 2]
        spell_dice: [4, 3, 2]
        special: ill-omen
        star: glimpse
        aid: 2
        recover: 2
        skills: {perception: 4, diplomacy: 4, religion: 3, arcana: 3}
        other_skills: 2
        cards: [1, 2c, 3a, 3c]

cards:
  ill-omen:
    name: Ill Omen
    class: oracle
    type: special
    icon: raven
    colour: "#63439a"
    actions: 1
    limit: turn
    target: {one: enemy, range: 3}
    do: {give: {attack_dice: -1}, until: your-next-turn}

  glimpse:
    name: Glimpse
    class: oracle
    type: star
    icon: eyeball
    stars: {do: {give: {attack_dice: 1}, to: {one: ally}, once: true}}

  grave-chill:
    name: Grave Chill
    class: oracle
    number: 1
    type: spell
    icon: snowflake
    colour: "#2a6f8f"
    flavour: She shows it the day that it ends. It is a cold day.
    actions: 2
    target: {one: enemy, range: 2}
    do:
      attack: spell
      damage: 2
      type: cold
      hit: {lose_actions: 1}

  foreseen:
    name: Foreseen
    class: oracle
    number: 2c
    type: spell
    icon: crystal-ball
    flavour: “I packed for this.”
    limit: combat
    triggers:
      - when: combat-starts
        do: {initiative: first, to: {one: hero}}

  second-sight:
    name: Second Sight
    class: oracle
    number: 3a
    type: spell
    icon: eye-shield
    flavour: “No. That is not how it went.”
    limit: {per: encounter, uses: 2}
    triggers:
      - when: falls-short
        who: {one: hero, range: 3}
        do: {reroll: blanks}

  borrowed-moment:
    name: Borrowed Moment
    class: oracle
    number: 3c
    type: spell
    icon: hourglass
    colour: "#8a6a24"
    flavour: From a dull afternoon that you will never miss.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: ally, range: 2}
    do: {give: {actions: 2}, once: true}
