die:
  faces: [1, 1, 2, 3, star, skull]

tokens:
  fire:
    name: Fire
    icon: fire
    colour: "#e0662a"
    triggers:
      - when: turn-ends
        do: {damage: 1, type: fire}

  water:
    name: Water
    icon: water-drop
    colour: "#3f8fc4"
    slow: 1
    always: {damage_taken: 1, type: cold}
    removes: fire

  debris:
    name: Debris
    icon: demolish
    colour: "#8d7f6a"
    slow: 1
    always: {defense: 1, attack: weapon}

  lava:
    name: Lava
    icon: lava
    colour: "#c4321e"
    slow: 1
    on_entering: {damage: 2, type: fire}
    triggers:
      - when: turn-ends
        do: {damage: 2, type: fire}
    removes: [water, debris, fire]

statuses:
  burning:
    name: Burning
    icon: fire
    harmful: true
    triggers:
      - when: turn-starts
        do: {damage: {by_level: {1: 1, 4: 2, 7: 3}}, type: fire}

  bleeding:
    name: Bleeding
    icon: droplet
    harmful: true
    triggers:
      - when: enters
        do: {damage: {by_level: {1: 1, 5: 2}}}

  mending:
    name: Mending
    icon: regeneration
    triggers:
      - when: turn-starts
        do: {heal: {by_level: {1: 1, 4: 2, 7: 3}}}

  thorny:
    name: Thorny
    icon: thorny-vine
    triggers:
      - when: attacked
        if: {distance: attacker, at_most: 0}
        do: {damage: {by_level: {1: 1, 5: 2}}, to: attacker}
