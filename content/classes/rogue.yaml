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
        cards: [1, 2, {of: [3a, 3b, 3c]}, {of: [4a, 4b]}]
      2:
        hp: 12
        defense: 4
        weapon_dice: [4, 4, 4]
        special: feint
        star: lucky-break
        aid: 1
        recover: 3
        skills: {thievery: 5, stealth: 4, acrobatics: 4, diplomacy: 3}
        other_skills: 2
        cards: [{of: [5a, 5b]}]
      3:
        hp: 15
        defense: 5
        weapon_dice: [5, 5, 4]
        special: feint
        star: lucky-break
        aid: 2
        recover: 3
        skills: {thievery: 5, stealth: 5, acrobatics: 4, diplomacy: 3, perception: 3}
        other_skills: 2
        cards: [6, {of: [7a, 7b]}]
      4:
        hp: 16
        defense: 5
        weapon_dice: [5, 5, 5]
        special: sidle-up
        star: lucky-break
        aid: 2
        recover: 4
        skills: {thievery: 5, stealth: 5, acrobatics: 5, diplomacy: 4, perception: 3}
        other_skills: 2
        cards: [8a, 8b]
      5:
        hp: 18
        defense: 5
        weapon_dice: [6, 6, 4]
        special: sidle-up
        star: lucky-break
        aid: 2
        recover: 4
        skills: {thievery: 6, stealth: 6, acrobatics: 5, diplomacy: 4, perception: 4}
        other_skills: 3
        cards: [9]
      6:
        hp: 20
        defense: 6
        weapon_dice: [6, 6, 5]
        special: sidle-up
        star: push-your-luck
        aid: 2
        recover: 5
        skills: {thievery: 7, stealth: 6, acrobatics: 5, diplomacy: 5, perception: 4}
        other_skills: 3
        cards: [{of: [10a, 10b]}]
      7:
        hp: 22
        defense: 6
        weapon_dice: [7, 7, 5]
        special: sell-the-dummy
        star: push-your-luck
        aid: 3
        recover: 5
        skills: {thievery: 7, stealth: 7, acrobatics: 6, diplomacy: 5, perception: 4}
        other_skills: 3
        cards: [11, 12]
      8:
        hp: 24
        defense: 6
        weapon_dice: [7, 7, 6]
        special: sell-the-dummy
        star: push-your-luck
        aid: 3
        recover: 6
        skills: {thievery: 8, stealth: 7, acrobatics: 6, diplomacy: 5, perception: 5}
        other_skills: 4
        cards: [{of: [13a, 13b]}]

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

  sidle-up:
    name: Sidle Up
    class: rogue
    type: special
    icon: sideswipe
    actions: 1
    limit: turn
    do:
      - move: 1
      - {give: {defense: -2, attack: weapon}, to: {one: enemy, range: 0}, until: your-next-turn}

  sell-the-dummy:
    name: Sell the Dummy
    class: rogue
    type: special
    icon: doubled
    actions: 1
    limit: turn
    do:
      - move: 1
      - {give: {defense: -2, attack_dice: -1}, to: {one: enemy, range: 0}, until: your-next-turn}

  lucky-break:
    name: Lucky Break
    class: rogue
    type: star
    icon: clover
    stars: {do: {add_successes: 1}}

  push-your-luck:
    name: Push Your Luck
    class: rogue
    type: star
    icon: clovers
    stars:
      - do: {add_successes: 1}
      - {on_hit: true, do: {add_damage: 1}}

  blind-side:
    name: Blind Side
    class: rogue
    number: 1
    type: feat
    icon: cloak-and-dagger
    flavour: Everybody has one. It is wherever your friend is not.
    always:
      damage: 2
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

  lie-low:
    name: Lie Low
    class: rogue
    number: 3b
    type: feat
    icon: hood
    colour: "#4a4a55"
    flavour: Think like a coat on a hook.
    actions: 1
    limit: {per: combat, uses: 2}
    do: {give: {hidden: true, damage: 2}, once: true}

  shaved-dice:
    name: Shaved Dice
    class: rogue
    number: 3c
    type: feat
    icon: perspective-dice-six
    colour: "#2f6b5c"
    flavour: Bad luck is for people who have not prepared.
    limit: {per: encounter, uses: 2}
    triggers:
      - when: falls-short
        do: {convert: skulls, into: 2}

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

  caught-napping:
    name: Caught Napping
    class: rogue
    number: 4b
    type: feat
    icon: diving-dagger
    colour: "#4a4a55"
    flavour: A fair fight starts when both sides are ready. So hurry.
    always:
      damage: 2
      if: {not: {damaged: target}}
    triggers:
      - when: combat-starts
        do: {initiative: first}

  over-to-you:
    name: Over to You
    class: rogue
    number: 5a
    type: feat
    icon: two-hearts
    flavour: One kneels behind the knees. The other does the rest.
    actions: 1
    limit: round
    do: {grant_attack: {one: ally, range: 0}}

  toadstool-paste:
    name: Toadstool Paste
    class: rogue
    number: 5b
    type: feat
    icon: dripping-knife
    colour: "#4a4a55"
    flavour: Kept in the blue pot. The mustard is in the other blue pot.
    limit: combat
    triggers:
      - when: hits
        do: {status: queasy}

  trick-of-the-trade:
    name: Trick of the Trade
    class: rogue
    number: 6
    type: feat
    icon: three-keys
    colour: "#2f6b5c"
    flavour: “Which trade?” is not a polite question.
    actions: 1
    time: true
    limit: {per: adventure, uses: 2}
    target: {one: hero, range: 1}
    do: {give: {skill_successes: 3}, until: encounter, once: true}

  thick-as-thieves:
    name: Thick as Thieves
    class: rogue
    number: 7a
    type: feat
    icon: all-for-one
    flavour: You watch their back, and only glance at their pockets.
    always:
      - {attack_dice: 1, to: {each: ally, range: 0}}
      - {defense: 1, if: {there_is: {one: ally, range: 0}}}

  pick-off-the-stray:
    name: Pick Off the Stray
    class: rogue
    number: 7b
    type: feat
    icon: sheep
    colour: "#4a4a55"
    flavour: There is always one who stops to tie a bootlace.
    always:
      damage: 1
      if: {not: {there_is: {one: enemy, range: 1, around: target, other: true}}}

  change-partners:
    name: Change Partners
    class: rogue
    number: 8a
    type: feat
    icon: cycle
    colour: "#8a6a24"
    flavour: Bow, turn, and leave them facing somebody larger.
    actions: 1
    limit: {per: combat, uses: 2}
    target: {one: enemy, range: 2}
    do:
      - swap: target
      - lose_actions: 1

  only-the-coat:
    name: Only the Coat
    class: rogue
    number: 8b
    type: feat
    icon: player-teleport
    colour: "#3d5a80"
    flavour: It was not your coat, either.
    limit: combat
    triggers:
      - when: hurt
        do:
          - prevent: {by_level: {1: 3, 6: 4, 8: 5}}
          - move: 1

  in-passing:
    name: In Passing
    class: rogue
    number: 9
    type: feat
    icon: kunai
    flavour: Most of them take it for a jostle.
    limit: round
    triggers:
      - when: hits
        if: {has_moved: you}
        automatic: true
        do: {add_damage: {by_level: {1: 2, 7: 3}}}

  while-its-busy:
    name: While It’s Busy
    class: rogue
    number: 10a
    type: feat
    icon: bowie-knife
    flavour: Many hands make light work.
    limit: {per: combat, uses: 2}
    triggers:
      - when: hits
        who: {one: ally}
        if: {distance: target, at_most: 0}
        do: {attack: weapon}

  over-the-rooftops:
    name: Over the Rooftops
    class: rogue
    number: 10b
    type: feat
    icon: grappling-hook
    colour: "#4a4a55"
    flavour: Nobody ever looks up. Afterwards, they do.
    actions: 1
    limit: {per: combat, uses: 2}
    do:
      - jump: 2
      - {attack: weapon, damage: 2, to: {one: enemy, range: 0}}
      - jump: 2

  settle-up:
    name: Settle Up
    class: rogue
    number: 11
    type: feat
    icon: bone-knife
    flavour: With interest.
    actions: 1
    limit: combat
    target: {one: enemy, range: 0, is: damaged}
    do: {attack: weapon, damage: {per_damage: target, every: 2, at_most: 8}}

  deep-pockets:
    name: Deep Pockets
    class: rogue
    number: 12
    type: feat
    icon: ammo-bag
    colour: "#2f6b5c"
    flavour: Some of it is even yours.
    actions: 1
    time: true
    limit: {per: adventure, uses: 3}
    do:
      choose:
        - {name: Flask, do: {heal: 6, to: {one: hero, range: 0}}}
        - {name: Spare, do: {ready: card}}

  the-big-job:
    name: The Big Job
    class: rogue
    number: 13a
    type: feat
    icon: chessboard
    flavour: “Everybody knows where to stand? Then on three. Three.”
    actions: 1
    limit: combat
    do:
      - {jump: 3, to: {each: ally}, toward: you}
      - {grant_attack: party, dice: 2}

  lights-out:
    name: Lights Out
    class: rogue
    number: 13b
    type: feat
    icon: lit-candelabra
    colour: "#4a4a55"
    flavour: When somebody finds a match, there is less to see.
    actions: 1
    limit: combat
    do:
      - gain_actions: 3
      - {give: {attack_dice: 2, hidden: true}, until: your-next-turn}

statuses:
  queasy:
    name: Queasy
    harmful: true
    always: {attack_dice: -1}
    triggers:
      - when: turn-ends
        do: {damage: {by_level: {1: 1, 5: 2}}}
