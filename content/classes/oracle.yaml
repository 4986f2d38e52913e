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
        cards: [1, {of: [2a, 2b, 2c]}, {take: 2, of: [3a, 3b, 3c]}]
      2:
        hp: 11
        defense: 4
        weapon_dice: [3, 2, 2]
        spell_dice: [5, 3, 2]
        special: ill-omen
        star: glimpse
        aid: 2
        recover: 2
        skills: {perception: 5, diplomacy: 4, religion: 3, arcana: 3}
        other_skills: 2
        cards: [{of: [4a, 4b]}]
      3:
        hp: 13
        defense: 5
        weapon_dice: [4, 3, 2]
        spell_dice: [5, 3, 2]
        special: ill-omen
        star: glimpse
        aid: 2
        recover: 3
        skills: {perception: 5, diplomacy: 4, religion: 4, arcana: 3}
        other_skills: 2
        cards: [{take: 2, of: [5a, 5b, 5c]}]
      4:
        hp: 14
        defense: 5
        weapon_dice: [4, 3, 2]
        spell_dice: [6, 4, 2]
        special: writing-on-the-wall
        star: glimpse
        aid: 3
        recover: 3
        skills: {perception: 5, diplomacy: 5, religion: 4, arcana: 4}
        other_skills: 2
        cards: [{of: [6a, 6b]}]
      5:
        hp: 16
        defense: 5
        weapon_dice: [5, 3, 3]
        spell_dice: [6, 4, 3]
        special: writing-on-the-wall
        star: long-look
        aid: 3
        recover: 4
        skills: {perception: 6, diplomacy: 5, religion: 4, arcana: 4}
        other_skills: 3
        cards: [{take: 2, of: [7a, 7b, 7c]}]
      6:
        hp: 18
        defense: 6
        weapon_dice: [5, 4, 3]
        spell_dice: [7, 4, 3]
        special: writing-on-the-wall
        star: long-look
        aid: 3
        recover: 4
        skills: {perception: 6, diplomacy: 6, religion: 5, arcana: 4, stealth: 4}
        other_skills: 3
        cards: [{of: [8a, 8b]}]
      7:
        hp: 20
        defense: 6
        weapon_dice: [6, 4, 3]
        spell_dice: [7, 5, 3]
        special: gathering-crows
        star: long-look
        aid: 3
        recover: 5
        skills: {perception: 7, diplomacy: 6, religion: 5, arcana: 5, stealth: 4}
        other_skills: 3
        cards: [{take: 2, of: [9a, 9b, 9c]}]
      8:
        hp: 22
        defense: 6
        weapon_dice: [6, 4, 4]
        spell_dice: [8, 5, 4]
        special: gathering-crows
        star: long-look
        aid: 4
        recover: 5
        skills: {perception: 7, diplomacy: 7, religion: 5, arcana: 5, stealth: 4}
        other_skills: 4
        cards: [{of: [10a, 10b]}]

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

  writing-on-the-wall:
    name: Writing on the Wall
    class: oracle
    type: special
    icon: rune-stone
    colour: "#63439a"
    actions: 1
    limit: turn
    target: {one: enemy, range: 3}
    do: {give: {attack_dice: -1, defense: -1}, until: your-next-turn}

  gathering-crows:
    name: Gathering Crows
    class: oracle
    type: special
    icon: bird-claw
    colour: "#63439a"
    actions: 1
    limit: turn
    target: {one: space, range: 3}
    do:
      give: {attack_dice: -1, defense: -1}
      to: {each: enemy, range: 0, around: target}
      until: your-next-turn

  glimpse:
    name: Glimpse
    class: oracle
    type: star
    icon: eyeball
    stars: {do: {give: {attack_dice: 1}, to: {one: ally}, once: true}}

  long-look:
    name: Long Look
    class: oracle
    type: star
    icon: aware
    stars:
      roll: any
      do: {give: {attack_dice: 2, skill_dice: 1}, to: {one: ally}, once: true}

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
      damage: {by_level: {1: 2, 3: 3, 5: 4, 7: 5}}
      type: cold
      hit: {lose_actions: 1}

  silver-lining:
    name: Silver Lining
    class: oracle
    number: 2a
    type: feat
    icon: horseshoe
    flavour: Held the other way up, a skull is a cup.
    triggers:
      - when: falls-short
        do: {convert: skulls}

  mind-your-head:
    name: Mind Your Head
    class: oracle
    number: 2b
    type: spell
    icon: cracked-helm
    colour: "#3d5a80"
    flavour: Said at breakfast, for use about now.
    limit: {per: combat, uses: {by_level: {1: 1, 5: 2}}}
    triggers:
      - when: rolled-against
        who: {one: hero, range: 3}
        do: [{remove_successes: 3}, {remove_skulls: 2}]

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

  tick-in-the-rafters:
    name: Tick in the Rafters
    class: oracle
    number: 3b
    type: spell
    icon: beetle
    colour: "#63439a"
    flavour: Only one person in the room can hear it.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: 3}
    do: {status: fated, once: true}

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

  read-the-dregs:
    name: Read the Dregs
    class: oracle
    number: 4a
    type: feat
    icon: coffee-mug
    colour: "#8a6a24"
    flavour: A journey, a stranger, and somebody has not rinsed this.
    actions: 1
    time: true
    limit: encounter
    do: {give: {attack_dice: 1, skill_successes: 1}, to: party, once: true}

  unhappen:
    name: Unhappen
    class: oracle
    number: 4b
    type: spell
    icon: reverse
    colour: "#2f6b5c"
    flavour: The hole stays in the shirt.
    actions: 1
    time: true
    limit: {per: adventure, uses: 2}
    target: {one: hero, range: 2}
    do: {heal: {per_damage: target, every: 2, plus: 1}}

  running-late:
    name: Running Late
    class: oracle
    number: 5a
    type: spell
    icon: snail
    colour: "#8a6a24"
    flavour: A bootlace, a wrong turning, a thing left on the stove.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: 3}
    do:
      - initiative: last
      - lose_actions: 1

  told-you-so:
    name: Told You So
    class: oracle
    number: 5b
    type: feat
    icon: speech-bubble
    flavour: The gift’s one real pleasure.
    triggers:
      - when: missed
        who: {one: hero, range: 2}
        do: {give: {damage: 1}, once: true}

  obituary:
    name: Obituary
    class: oracle
    number: 5c
    type: spell
    icon: quill-ink
    colour: "#63439a"
    flavour: “Stop me if I have the spelling wrong.”
    actions: 2
    target: {one: enemy, range: 3}
    do:
      attack: spell
      damage: {by_level: {1: 1, 6: 2}}
      hit: {status: fated, once: true}

  your-cue:
    name: Your Cue
    class: oracle
    number: 6a
    type: spell
    icon: forward
    colour: "#8a6a24"
    flavour: “Wait. Wait. Sneeze. Now.”
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: ally, range: 3}
    do:
      - initiative: next
      - {give: {damage: 1}, until: end-of-its-turn}
      - {jump: 1, to: target}

  already-left:
    name: Already Left
    class: oracle
    number: 6b
    type: spell
    icon: player-teleport
    colour: "#3d5a80"
    flavour: The chair is still warm.
    limit: round
    triggers:
      - when: enters
        who: {one: enemy, range: 0}
        do: {jump: 2}

  forewarned:
    name: Forewarned
    class: oracle
    number: 7a
    type: feat
    icon: compass
    colour: "#8a6a24"
    flavour: Tomorrow’s gossip, while it is still some use.
    always:
      - {attack_dice: 1, to: {each: hero, range: 2}, if: {not: {has_acted: target}}}
      - {skill_dice: 1, to: {each: ally}}

  black-cat:
    name: Black Cat
    class: oracle
    number: 7b
    type: spell
    icon: cat
    colour: "#4a4a55"
    flavour: It is nobody’s. It simply has a great many paths to cross.
    limit: round
    triggers:
      - when: rolled-against
        who: {one: hero, range: 3}
        do: {force_reroll: 2}

  comes-in-threes:
    name: Comes in Threes
    class: oracle
    number: 7c
    type: spell
    icon: tombstone
    colour: "#63439a"
    flavour: The sexton digs ahead, to be safe.
    triggers:
      - when: falls
        who: {one: enemy, range: 3}
        do: {status: fated, once: true, to: {one: enemy, range: 1, around: target}}

  history-repeats:
    name: History Repeats
    class: oracle
    number: 8a
    type: spell
    icon: cycle
    colour: "#8a6a24"
    flavour: It needs very little encouragement.
    actions: 1
    limit: combat
    target: {one: ally, range: 3}
    do:
      - ready: card
      - {give: {actions: 1}, once: true}

  forty-winters:
    name: Forty Winters
    class: oracle
    number: 8b
    type: spell
    icon: dead-tree
    colour: "#2a6f8f"
    flavour: It feels them first in the knees.
    actions: 2
    limit: combat
    target: {one: enemy, range: 2}
    do:
      attack: spell
      damage: {by_level: {1: 4, 8: 5}}
      type: cold
      hit: {give: {defense: -1, damage: -1}}

  stolen-hour:
    name: Stolen Hour
    class: oracle
    number: 9a
    type: spell
    icon: stopwatch
    colour: "#8a6a24"
    flavour: It was only going to waste it.
    actions: 1
    limit: combat
    target: {one: enemy, range: 3}
    do:
      - lose_actions: 2
      - gain_actions: 2

  foregone-conclusion:
    name: Foregone Conclusion
    class: oracle
    number: 9b
    type: spell
    icon: scythe
    colour: "#63439a"
    flavour: “Shall we skip to the end?”
    actions: 2
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: 3, is: at-half}
    do: {damage: {per_damage: target, every: 3, plus: 4, at_most: 12}}

  seventh-child:
    name: Seventh Child
    class: oracle
    number: 9c
    type: feat
    icon: perspective-dice-six
    flavour: The other six got the furniture.
    stars:
      - {roll: any, do: {add_successes: 2}}
      - {roll: spell, on_hit: true, cost: 2, do: {grant_attack: {one: ally, range: 3}, dice: 1}}

  stop-the-clocks:
    name: Stop the Clocks
    class: oracle
    number: 10a
    type: spell
    icon: clockwork
    colour: "#8a6a24"
    flavour: The rain hangs where it is. Take all the time you need.
    actions: 2
    limit: adventure
    do:
      - {lose_actions: 3, to: enemies}
      - {give: {defense: -1}, to: enemies, until: your-next-turn}

  how-the-dream-ends:
    name: How the Dream Ends
    class: oracle
    number: 10b
    type: spell
    icon: overmind
    colour: "#63439a"
    flavour: This time, nobody wakes her.
    actions: 2
    limit: adventure
    do:
      - {status: fated, once: true, to: enemies}
      - {grant_attack: party, dice: 3}

statuses:
  fated:
    name: Fated
    harmful: true
    triggers:
      - when: turn-ends
        do: {damage: {by_level: {1: 3, 3: 4, 5: 5, 7: 6}}}
