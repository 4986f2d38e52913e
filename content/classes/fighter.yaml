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
        cards: [1, 2, {of: [3a, 3b]}]
      2:
        hp: 14
        defense: 5
        weapon_dice: [5, 4, 2]
        special: raise-shield
        star: heavy-blow
        aid: 1
        recover: 3
        skills: {athletics: 4, perception: 3, medicine: 3}
        other_skills: 2
        cards: [{of: [4a, 4b]}]
      3:
        hp: 17
        defense: 6
        weapon_dice: [5, 4, 3]
        special: raise-shield
        star: heavy-blow
        aid: 2
        recover: 3
        skills: {athletics: 5, perception: 3, medicine: 3}
        other_skills: 2
        cards: [5, {of: [6a, 6b]}]
      4:
        hp: 19
        defense: 6
        weapon_dice: [6, 4, 3]
        special: shield-rim
        star: heavy-blow
        aid: 2
        recover: 4
        skills: {athletics: 5, perception: 4, medicine: 3}
        other_skills: 2
        cards: [{of: [7a, 7b]}]
      5:
        hp: 22
        defense: 6
        weapon_dice: [6, 5, 3]
        special: shield-rim
        star: heavy-blow
        aid: 2
        recover: 5
        skills: {athletics: 6, perception: 4, medicine: 4}
        other_skills: 3
        cards: [8]
      6:
        hp: 24
        defense: 7
        weapon_dice: [7, 5, 3]
        special: shield-rim
        star: heavy-blow
        aid: 2
        recover: 5
        skills: {athletics: 6, perception: 5, medicine: 4}
        other_skills: 3
        cards: [{of: [9a, 9b]}]
      7:
        hp: 27
        defense: 7
        weapon_dice: [7, 6, 4]
        special: spiked-boss
        star: heavy-blow
        aid: 3
        recover: 6
        skills: {athletics: 7, perception: 5, medicine: 4}
        other_skills: 3
        cards: [10, 11]
      8:
        hp: 30
        defense: 7
        weapon_dice: [8, 6, 4]
        special: spiked-boss
        star: heavy-blow
        aid: 3
        recover: 7
        skills: {athletics: 7, perception: 6, medicine: 5}
        other_skills: 3
        cards: [{of: [12a, 12b]}]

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

  shield-rim:
    name: Shield Rim
    class: fighter
    type: special
    icon: round-shield
    colour: "#3d5a80"
    actions: 1
    limit: turn
    do:
      - {give: {defense: 2}, until: your-next-turn}
      - {damage: 1, to: {one: enemy, range: 0}}

  spiked-boss:
    name: Spiked Boss
    class: fighter
    type: special
    icon: circular-shield
    colour: "#3d5a80"
    actions: 1
    limit: turn
    do:
      - {give: {defense: 2}, until: your-next-turn}
      - {damage: 2, to: {each: enemy, range: 0}}

  heavy-blow:
    name: Heavy Blow
    class: fighter
    type: star
    icon: hammer-drop
    stars: {on_hit: true, do: {add_damage: {by_level: {1: 1, 6: 2}}}}

  wide-sweep:
    name: Wide Sweep
    class: fighter
    number: 1
    type: feat
    icon: axe-swing
    flavour: Friends learn to duck.
    actions: 2
    limit: {per: combat, uses: 2}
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

  bang-the-shield:
    name: Bang the Shield
    class: fighter
    number: 3b
    type: feat
    icon: horn-call
    colour: "#3d5a80"
    flavour: It also works for calling pigs.
    actions: 1
    limit: {per: combat, uses: 2}
    do: {give: {taunt: true, shield: 2}, until: your-next-turn}

  next-please:
    name: Next, Please
    class: fighter
    number: 4a
    type: feat
    icon: battered-axe
    flavour: There is a queue, whether or not they know it.
    limit: round
    triggers:
      - when: fells
        do:
          - move: 1
          - {attack: weapon, dice: 2, to: {one: enemy, range: weapon}}

  toll-gate:
    name: Toll Gate
    class: fighter
    number: 4b
    type: feat
    icon: metal-gate
    colour: "#3d5a80"
    flavour: Foot passengers, one tooth.
    limit: round
    triggers:
      - when: enters
        who: {one: enemy, range: 0}
        do:
          attack: weapon
          dice: -1
          hit: {give: {rooted: true}, until: end-of-turn}

  walk-it-off:
    name: Walk It Off
    class: fighter
    number: 5
    type: feat
    icon: broken-bone
    colour: "#2f6b5c"
    flavour: “It has always bent that way.”
    actions: 1
    time: true
    limit: {per: adventure, uses: 2}
    do:
      - heal: {by_level: {1: 6, 5: 8, 7: 10}}
      - cleanse: penalties

  both-hands:
    name: Both Hands
    class: fighter
    number: 6a
    type: feat
    icon: large-hammer
    flavour: The shield can look after itself for a moment.
    actions: 2
    target: {one: enemy, range: 0}
    do:
      - {attack: weapon, damage: {by_level: {1: 3, 6: 4}}}
      - {give: {defense: -1}, to: you, until: your-next-turn}

  get-behind-me:
    name: Get Behind Me
    class: fighter
    number: 6b
    type: feat
    icon: player-lift
    colour: "#3d5a80"
    flavour: By the collar, if there is no time to ask.
    actions: 1
    limit: round
    do:
      - swap: {one: ally, range: 2}
      - {attack: weapon, to: {one: enemy, range: 0}}

  keeping-score:
    name: Keeping Score
    class: fighter
    number: 7a
    type: feat
    icon: cracked-helm
    flavour: Every dent has a name, and every name gets a visit.
    triggers:
      - when: hurt
        do: {give: {damage_taken: 2, from_you: true}, to: attacker, once: true}

  lee-side:
    name: Lee Side
    class: fighter
    number: 7b
    type: feat
    icon: guarded-tower
    colour: "#3d5a80"
    flavour: Sheep have been known to shelter there.
    always:
      - {defense: 1, to: {each: ally, range: 0}}
      - {aid: 1}

  blunt-argument:
    name: Blunt Argument
    class: fighter
    number: 8
    type: star
    icon: flat-hammer
    flavour: Doors, winches and bailiffs all come round in the end.
    stars:
      - {roll: weapon, on_hit: true, do: {give: {attack_dice: -3}, once: true}}
      - {roll: skill, do: {reroll: blanks}}

  crack-the-shell:
    name: Crack the Shell
    class: fighter
    number: 9a
    type: feat
    icon: broken-shield
    flavour: Find the grain, and anything will split.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: 0}
    do:
      attack: weapon
      hit:
        - cleanse: bonuses
        - give: {defense: -2}

  you-were-warned:
    name: You Were Warned
    class: fighter
    number: 9b
    type: feat
    icon: crossed-axes
    colour: "#3d5a80"
    flavour: Once, quietly, some time ago.
    limit: round
    triggers:
      - when: attacked
        who: {one: ally}
        if: {distance: attacker, at_most: 0}
        do: {attack: weapon, to: attacker}

  too-stubborn:
    name: Too Stubborn
    class: fighter
    number: 10
    type: feat
    icon: tombstone
    colour: "#2f6b5c"
    flavour: The stone is carved and paid for. It can wait.
    limit: adventure
    always: {recover: 2}
    triggers:
      - when: falls
        do: {heal: 10}

  gather-them-in:
    name: Gather Them In
    class: fighter
    number: 11
    type: feat
    icon: meat-hook
    colour: "#8a6a24"
    flavour: It saves walking.
    actions: 1
    limit: combat
    do:
      - {pull: 2, to: {each: enemy, range: 2}}
      - {give: {rooted: true}, to: {each: enemy, range: 0}, until: your-next-turn}

  harvest-home:
    name: Harvest Home
    class: fighter
    number: 12a
    type: feat
    icon: scythe
    flavour: Down the row, turn at the hedge, and back.
    actions: 2
    limit: combat
    do:
      repeat: 3
      do:
        - move: 1
        - {attack: weapon, dice: 2, to: {each: enemy, range: 0}}

  hold-the-bridge:
    name: Hold the Bridge
    class: fighter
    number: 12b
    type: feat
    icon: bridge
    colour: "#3d5a80"
    flavour: No bridge is required.
    actions: 1
    limit: combat
    do: {status: unbudging, until: your-next-turn}

statuses:
  unbudging:
    name: Unbudging
    always: {taunt: true, damage_taken: -2}
    triggers:
      - when: turn-ends
        who: {one: enemy, range: 0}
        do: {attack: weapon}
