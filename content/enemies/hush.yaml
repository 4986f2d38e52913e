enemies:
  namesake:
    name: Namesake
    level: 7
    type: hollow
    flavour: It has your face, and is taking better care of it.
    hp: 32
    defense: {weapon: 5, spell: 7}
    attack: {dice: [10, 9, 6], damage: 5}
    actions:
      - attack: weakest
      - use: Take Your Place
        once: turn
        if: {there_is: {one: hero, range: 3}, at_least: 2}
        do: {swap: {one: hero, range: 3, pick: weakest}}
      - move: toward
    skulls:
      - {name: That’s Mine, cost: 2, on_hit: true, do: [{cleanse: bonuses}, {heal: 3, to: you}]}
    specials:
      - name: Wrong One
        limit: turn
        triggers: {when: missed, do: {damage: 2, to: {one: hero, range: 0}}}

  mother-of-moths:
    name: Mother of Moths
    level: 7
    type: swarm
    flavour: Every face that was ever forgotten, and she is proud of them all.
    hp: 40
    defense: {weapon: 6, spell: 5}
    attack: {dice: [10, 8, 6], damage: 5}
    actions:
      - {use: Hatch, once: turn, target: {one: hero, range: 3}, do: {summon: moth-swarm, up_to: 3}}
      - {attack: any, range: 1}
      - move: toward
    skulls:
      - {name: Wing Dust, cost: 2, do: {give: {attack_dice: -1}, to: {each: hero, range: 1}, once: true}}
    specials:
      - name: Tinder
        always: {damage_taken: 2, type: fire}
      - name: Orphans
        triggers: {when: falls, do: {rout: enemies, kind: moth-swarm}}

  hush-herald:
    name: Hush Herald
    level: 8
    type: hollow
    flavour: It has come a long way with a message, and the message is the arrow.
    hp: 32
    defense: {weapon: 5, spell: 7}
    attack: {dice: [11, 9, 7], damage: 5, type: cold}
    actions:
      - {move: to-range, range: 3, once: turn}
      - {attack: farthest, range: 3}
      - move: toward
    skulls:
      - {name: Strike Out a Name, cost: 2, on_hit: true, do: {give: {damage_taken: 1}, until: your-next-turn}}
    specials:
      - name: Far-Carrying
        always: {damage: 2, if: {distance: target, at_least: 2}}

  forgotten-choir:
    name: Forgotten Choir
    level: 8
    type: spirit
    flavour: Forty lullabies at once, each with nobody left to sing it to.
    hp: 42
    defense: {weapon: 7, spell: 5}
    attack: {dice: [10, 8, 6], damage: 5}
    actions:
      - use: Descant
        once: turn
        if: {not: {there_is: {one: hero, range: 0}}}
        do: {heal: 5, to: {each: ally, range: 3}}
      - {use: Lullaby, once: turn, cost: 2, do: {attack: weapon, dice: -1, to: {each: hero, range: 1}}}
      - {attack: nearest, range: 2}
      - move: toward
    skulls:
      - {name: Drowse, cost: 2, on_hit: true, do: {lose_actions: 1}}
    specials:
      - name: Voices Failing
        always: {healing: -3, if: {at_half: you}}

  pale-owl:
    name: Pale Owl
    level: 8
    type: beast
    flavour: It sat on the beacon for a century, learning who limps.
    hp: 38
    defense: {weapon: 6, spell: 5}
    attack: {dice: [11, 9, 6], damage: 6}
    actions:
      - use: Stoop
        once: turn
        target: {one: hero, range: 4, pick: weakest}
        do: [{jump: 4, toward: target}, {attack: weapon, dice: 1}]
      - {attack: weakest, once: turn}
      - {use: Climb, once: turn, if: {there_is: {one: hero, range: 0}}, do: {jump: 1, away_from: {one: hero, pick: nearest}}}
      - move: toward-weakest
    skulls:
      - {name: Talons, on_hit: true, do: {status: bleeding, until: end-of-its-turn}}
    specials:
      - name: Night Eyes
        always: {damage_taken: 2, type: light}

  the-unremembered:
    name: The Unremembered
    level: 8
    type: spirit
    flavour: Everything the valley ever sold, come home to ask why.
    hp: 120
    defense: {weapon: 6, spell: 7}
    attack: {dice: [11, 10, 8], damage: 6, type: cold}
    actions:
      - {use: Am I Yours, once: turn, do: {pull: 1, to: {each: hero, range: 3}}}
      - {attack: nearest, range: 1}
      - move: toward
    skulls:
      - {name: Cling, on_hit: true, do: {give: {rooted: true}, until: end-of-its-turn}}
    phases:
      - name: Every Face
        at_damage: 40
        flavour: It tries them on one after another, watching to see if you flinch.
        do: [{cleanse: penalties}, {summon: namesake}]
        defense: {weapon: 7, spell: 5}
        actions:
          - {use: Forget, once: turn, do: {cleanse: bonuses, to: {each: hero, range: 1}}}
          - {attack: last-attacker, range: 3}
          - {attack: nearest, range: 1}
          - move: toward
        skulls:
          - {name: What Was I Doing, cost: 2, do: {lose_actions: 1}}
      - name: Nobody
        at_damage: 80
        flavour: It has stopped asking.
        do: {push: 1, to: party}
        defense: {weapon: 5, spell: 5}
        actions:
          - {attack: weakest, range: 2}
          - move: toward-weakest
        skulls:
          - {name: Unmake, cost: 2, on_hit: true, do: {give: {defense: -1}}}
        specials:
          - name: The Long Dusk
            triggers: {when: turn-ends, do: {damage: 2, type: cold, to: party}}
