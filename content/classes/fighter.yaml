classes:
  fighter:
    name: Fighter
    colour: "#a5452c"
    text: Stands in front, hits hard, and takes the blows meant for others.
    items: [longsword]
    levels:
      1:
        hp: 12
        defense: 5
        weapon_dice: [5, 3, 2]
        special: raise-shield
        star: heavy-blow
        aid: 1
        recover: 2
        skills: {athletics: 4, perception: 3}
        other_skills: 2
        cards: [1, 2, 3a]

cards:
  raise-shield:
    name: Raise Shield
    class: fighter
    type: special
    icon: heavy-shield
    colour: "#3d5a80"
    actions: 1
    limit: turn
    do: {give: {defense: 2}, until: your-next-turn}

  heavy-blow:
    name: Heavy Blow
    class: fighter
    type: star
    icon: hammer-drop
    stars: {on_hit: true, do: {add_damage: 1}}

  wide-sweep:
    name: Wide Sweep
    class: fighter
    number: 1
    type: feat
    icon: axe-swing
    flavour: Friends learn to duck.
    actions: 2
    do: {attack: weapon, to: {each: enemy, range: 0}}

  step-in:
    name: Step In
    class: fighter
    number: 2
    type: feat
    icon: double-team
    flavour: “You’ll want to talk to me about that.”
    limit: round
    triggers:
      - when: attacked
        who: {one: ally, range: 0}
        do: {intercept: attack}

  headlong:
    name: Headlong
    class: fighter
    number: 3a
    type: feat
    icon: boot-stomp
    colour: "#8a6a24"
    flavour: Stopping is the enemy’s problem.
    actions: 2
    do:
      - move: 2
      - {attack: weapon, to: {one: enemy, range: weapon}}
