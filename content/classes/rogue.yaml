classes:
  rogue:
    name: Rogue
    colour: "#6a4a8f"
    text: Quick with locks and knives, and deadly beside a friend.
    items: [paired-daggers, oiled-leathers]
    levels:
      1:
        hp: 9
        defense: 4
        weapon_dice: [4, 4, 3]
        special: feint
        star: lucky-break
        aid: 1
        recover: 2
        skills: {thievery: 4, stealth: 4, acrobatics: 4, diplomacy: 3}
        other_skills: 2
        cards: [1, 2, 3a, 4a]

cards:
  feint:
    name: Feint
    class: rogue
    type: special
    icon: underhand
    actions: 1
    limit: turn
    target: {one: enemy, range: 0}
    do: {give: {defense: -2, attack: weapon}, until: your-next-turn}

  lucky-break:
    name: Lucky Break
    class: rogue
    type: star
    icon: clover
    stars: {do: {add_successes: 1}}

  blind-side:
    name: Blind Side
    class: rogue
    number: 1
    type: feat
    icon: cloak-and-dagger
    flavour: Everybody has one. It is wherever your friend is not.
    always:
      damage: 1
      if: {there_is: {one: ally, range: 0, around: target}}

  tumble:
    name: Tumble
    class: rogue
    number: 2
    type: feat
    icon: player-dodge
    colour: "#8a6a24"
    flavour: After chimneys, anywhere is roomy.
    actions: 1
    limit: round
    do:
      - move: 2
      - {give: {defense: 1}, until: your-next-turn}

  pocket-soot:
    name: Pocket Soot
    class: rogue
    number: 3a
    type: feat
    icon: poison-cloud
    colour: "#4a4a55"
    flavour: There is always some.
    actions: 1
    limit: combat
    do: {give: {attack_dice: -2}, to: {each: enemy, range: 0}, until: your-next-turn}

  riposte:
    name: Riposte
    class: rogue
    number: 4a
    type: feat
    icon: crossed-sabres
    flavour: “You dropped this.”
    limit: round
    triggers:
      - when: missed
        do: {damage: 2, to: {one: enemy, range: 0}}
