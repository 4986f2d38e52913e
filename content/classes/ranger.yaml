classes:
  ranger:
    name: Ranger
    colour: "#4a7a34"
    text: Picks one foe and brings it down from far across the map.
    items: [yew-longbow]
    levels:
      1:
        hp: 10
        defense: 4
        weapon_dice: [4, 3, 2]
        special: mark-quarry
        star: slip-away
        aid: 1
        recover: 2
        skills: {nature: 4, perception: 4, acrobatics: 3}
        other_skills: 2
        cards: [{of: [1a, 1b]}, {of: [2a, 2b]}, 3]
      2:
        hp: 13
        defense: 4
        weapon_dice: [5, 4, 3]
        special: mark-quarry
        star: slip-away
        aid: 1
        recover: 3
        skills: {nature: 4, perception: 4, acrobatics: 3, stealth: 3}
        other_skills: 2
        cards: [{of: [4a, 4b]}]
      3:
        hp: 16
        defense: 5
        weapon_dice: [6, 5, 3]
        special: mark-quarry
        star: slip-away
        aid: 2
        recover: 3
        skills: {nature: 5, perception: 4, acrobatics: 3, stealth: 3}
        other_skills: 2
        cards: [5, {of: [6a, 6b]}]
      4:
        hp: 18
        defense: 5
        weapon_dice: [6, 5, 4]
        special: learn-its-gait
        star: slip-away
        aid: 2
        recover: 4
        skills: {nature: 5, perception: 5, acrobatics: 4, stealth: 3}
        other_skills: 2
        cards: [{of: [7a, 7b]}]
      5:
        hp: 20
        defense: 5
        weapon_dice: [7, 6, 4]
        special: learn-its-gait
        star: better-angle
        aid: 2
        recover: 4
        skills: {nature: 6, perception: 5, acrobatics: 4, stealth: 4}
        other_skills: 3
        cards: [8]
      6:
        hp: 22
        defense: 6
        weapon_dice: [7, 6, 5]
        special: learn-its-gait
        star: better-angle
        aid: 2
        recover: 5
        skills: {nature: 6, perception: 6, acrobatics: 4, stealth: 4}
        other_skills: 3
        cards: [{of: [9a, 9b]}]
      7:
        hp: 25
        defense: 6
        weapon_dice: [8, 7, 5]
        special: view-halloo
        star: better-angle
        aid: 3
        recover: 5
        skills: {nature: 7, perception: 6, acrobatics: 5, stealth: 4}
        other_skills: 3
        cards: [10, 11]
      8:
        hp: 27
        defense: 6
        weapon_dice: [9, 7, 5]
        special: view-halloo
        star: better-angle
        aid: 3
        recover: 6
        skills: {nature: 7, perception: 7, acrobatics: 5, stealth: 5}
        other_skills: 3
        cards: [{of: [12a, 12b]}]

cards:
  mark-quarry:
    name: Mark Quarry
    class: ranger
    type: special
    icon: targeted
    actions: 1
    limit: turn
    target: {one: enemy, range: 4}
    do: {give: {damage_taken: 1}}

  learn-its-gait:
    name: Learn Its Gait
    class: ranger
    type: special
    icon: pawprint
    actions: 1
    limit: turn
    target: {one: enemy, range: 4}
    do: {give: {attack_dice: -1, damage_taken: 1}}

  view-halloo:
    name: View Halloo
    class: ranger
    type: special
    icon: fox
    actions: 1
    limit: turn
    target: {one: enemy, range: 4}
    do: {give: {attack_dice: -1, defense: -1, damage_taken: 1}}

  slip-away:
    name: Slip Away
    class: ranger
    type: star
    icon: shoe-prints
    stars: {do: {move: 1}}

  better-angle:
    name: Better Angle
    class: ranger
    type: star
    icon: divert
    stars:
      - do: {move: 1}
      - do: {give: {attack_dice: 2}, to: you, once: true}

  long-draw:
    name: Long Draw
    class: ranger
    number: 1a
    type: feat
    icon: archer
    flavour: Breathe out. Wait for the reeds to settle.
    actions: 2
    target: {one: enemy, range: weapon, farther: 1}
    do: {attack: weapon, dice: 1, damage: {by_level: {1: 1, 3: 2, 6: 3}}}

  running-shot:
    name: Running Shot
    class: ranger
    number: 1b
    type: feat
    icon: rabbit
    colour: "#8a6a24"
    flavour: Learned on other people’s land.
    actions: 1
    limit: round
    do:
      - move: 1
      - {attack: weapon, to: {one: enemy, range: weapon}}

  pinning-shot:
    name: Pinning Shot
    class: ranger
    number: 2a
    type: feat
    icon: barbed-arrow
    colour: "#8a6a24"
    flavour: Through the hem and into the planking.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: weapon}
    do: {attack: weapon, hit: {lose_actions: 1}}

  wire-snare:
    name: Wire Snare
    class: ranger
    number: 2b
    type: feat
    icon: bear-trap
    colour: "#8a6a24"
    flavour: Set for hares, but it is not proud.
    limit: combat
    triggers:
      - when: enters
        who: {one: enemy, range: 1}
        do:
          - damage: {by_level: {1: 1, 4: 2, 7: 3}}
          - {give: {rooted: true}, until: end-of-turn}

  trail-salve:
    name: Trail Salve
    class: ranger
    number: 3
    type: feat
    icon: leaf
    colour: "#2f6b5c"
    flavour: Goose fat, mostly. Do not ask about the rest.
    actions: 1
    time: true
    limit: encounter
    do: {heal: {by_level: {1: 2, 3: 3, 5: 4, 7: 5}}, to: party}

  herons-patience:
    name: Heron’s Patience
    class: ranger
    number: 4a
    type: feat
    icon: grass
    flavour: A wren once started a nest in that hood.
    always:
      attack_dice: 1
      attack: weapon
      if: {not: {has_moved: you}}

  blackthorn-points:
    name: Blackthorn Points
    class: ranger
    number: 4b
    type: star
    icon: thorn-arrow
    flavour: They go in much more easily than they come out.
    limit: round
    stars:
      roll: weapon
      on_hit: true
      do:
        - push: 1
        - status: bleeding

  lie-of-the-land:
    name: Lie of the Land
    class: ranger
    number: 5
    type: feat
    icon: compass
    colour: "#2f6b5c"
    flavour: Ten minutes up a tree saves an hour in a ditch.
    time: true
    limit: {per: adventure, uses: 2}
    do: {give: {skill_dice: 1}, to: party, until: encounter}

  wait-for-it:
    name: Wait for It
    class: ranger
    number: 6a
    type: feat
    icon: crossbow
    flavour: Aim at the gap in the hedge. Something will fill it.
    actions: 1
    limit: round
    do: {status: nocked, until: your-next-turn, once: true}

  two-on-the-string:
    name: Two on the String
    class: ranger
    number: 6b
    type: feat
    icon: arrow-cluster
    flavour: Frowned on by every instructor, and by both targets.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: weapon}
    do:
      - attack: weapon
      - {attack: weapon, dice: 1, to: {one: enemy, range: weapon, other: true}}

  dead-centre:
    name: Dead Centre
    class: ranger
    number: 7a
    type: feat
    icon: archery-target
    flavour: The fair has asked you not to enter again.
    triggers:
      - when: hits
        if: {attack_number: 1}
        do: {add_damage: {per_successes: 4}}

  off-like-a-snipe:
    name: Off Like a Snipe
    class: ranger
    number: 7b
    type: feat
    icon: feathered-wing
    colour: "#8a6a24"
    flavour: Straight up, sideways, and rude about it.
    limit: round
    triggers:
      - when: enters
        who: {one: enemy, range: 0}
        do:
          - damage: {by_level: {1: 1, 6: 2}}
          - jump: 2

  marsh-harrier:
    name: Marsh Harrier
    class: ranger
    number: 8
    type: feat
    icon: bird-claw
    flavour: Not tame. You merely dislike the same people.
    actions: 1
    limit: round
    always: {skill_dice: 1, skill: perception}
    do:
      choose:
        - {name: Stoop, do: {damage: 3, to: {one: enemy}}}
        - {name: Harry, do: {give: {attack_dice: -3}, to: {one: enemy}, once: true}}

  through-and-through:
    name: Through and Through
    class: ranger
    number: 9a
    type: feat
    icon: supersonic-arrow
    flavour: Arrows are a penny each. Make them work for it.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: weapon}
    do:
      attack: weapon
      dice: 1
      hit: {damage: 4, to: {one: enemy, range: 1, around: target, other: true}}

  deadfall:
    name: Deadfall
    class: ranger
    number: 9b
    type: feat
    icon: dead-tree
    colour: "#8a6a24"
    flavour: Something overhead is always held up by one rope.
    actions: 1
    limit: combat
    target: {one: space, range: 3}
    do:
      - place_token: debris
      - {damage: 4, to: {each: enemy, range: 0, around: target}}
      - {give: {rooted: true}, to: {each: enemy, range: 0, around: target}, until: your-next-turn}

  covering-shot:
    name: Covering Shot
    class: ranger
    number: 10
    type: feat
    icon: target-arrows
    colour: "#3d5a80"
    flavour: “Hold still,” is all the warning that anyone gets.
    limit: {per: combat, uses: 2}
    always: {range: 1, attack: weapon}
    triggers:
      - when: rolled-against
        who: {one: ally, range: weapon}
        do: {remove_successes: 2}

  deer-paths:
    name: Deer Paths
    class: ranger
    number: 11
    type: feat
    icon: trail
    colour: "#2f6b5c"
    flavour: They are expecting you by the road.
    limit: combat
    always: {skill_dice: 1, skill: [nature, stealth], to: {each: ally}}
    triggers:
      - when: combat-starts
        do: {move: 2, to: party}

  the-named-arrow:
    name: The Named Arrow
    class: ranger
    number: 12a
    type: feat
    icon: broadhead-arrow
    flavour: Fletched nine years ago. You left a space for the name.
    actions: 3
    limit: combat
    target: {one: enemy}
    do:
      attack: weapon
      dice: 4
      hit: {damage: {per_successes: 1}}

  empty-the-quiver:
    name: Empty the Quiver
    class: ranger
    number: 12b
    type: feat
    icon: hydra-shot
    flavour: The first is still climbing when the last one leaves.
    actions: 2
    limit: combat
    do:
      - move: 2
      - attack: weapon
        dice: 2
        to: {each: enemy, range: weapon}
        hit: {lose_actions: 1}

statuses:
  nocked:
    name: Nocked
    triggers:
      - when: enters
        who: {one: enemy, range: weapon}
        do: {attack: weapon, damage: 1}
