enemies:
  quarry-troll:
    name: Quarry Troll
    level: 4
    type: giant
    flavour: It was paid by the ton, and has not heard that the quarry shut.
    hp: 28
    defense: {weapon: 3, spell: 4}
    attack: {dice: [10, 6, 4], damage: 5}
    actions:
      - use: Sweep
        cost: 3
        if: {there_is: {one: hero, range: 0}, at_least: 2}
        do: {attack: weapon, dice: -2, to: {each: hero, range: 0}}
      - {attack: any, cost: 2}
      - use: Hurl a Block
        cost: 3
        if: {not: {there_is: {one: hero, range: 1}}}
        target: {one: hero, range: 3, pick: nearest}
        do: [{attack: weapon, dice: -2}, {place_token: debris}]
      - move: toward
    skulls:
      - {name: Swat, on_hit: true, do: {push: 1}}

  blind-crawler:
    name: Blind Crawler
    level: 4
    type: beast
    flavour: It knows you by your left boot, which creaks.
    hp: 15
    defense: {weapon: 4, spell: 5}
    attack: {dice: [8, 6, 4], damage: 3}
    actions:
      - attack: any
      - {move: toward, once: turn}
    skulls:
      - {name: Shriek, cost: 2, do: {give: {attack_dice: -1}, to: {each: hero, range: 1}, once: true}}
    specials:
      - name: Footfall
        limit: round
        triggers:
          when: enters
          who: {one: hero, range: 2}
          do: [{jump: 2, toward: target}, {attack: weapon, to: {one: hero, range: 0}}]

  echo:
    name: Echo
    level: 4
    type: spirit
    flavour: It has never had an idea of its own. Of its own.
    hp: 14
    defense: {weapon: 5, spell: 3}
    attack: {dice: [8, 6, 4], damage: 2}
    actions:
      - {attack: last-attacker, range: 3}
      - {attack: nearest, range: 1}
      - move: toward
    skulls:
      - {name: And Again, cost: 2, on_hit: true, do: {damage: 2}}
    specials:
      - name: Answer
        limit: turn
        triggers: {when: attacked, do: {attack: weapon, to: attacker}}
      - name: Me Too
        triggers: {when: heals, who: {one: hero}, do: {heal: 2, to: you}}

  cairn-guard:
    name: Cairn Guard
    level: 4
    type: stone
    flavour: Every traveller added a stone. It would like them to stop.
    hp: 20
    defense: {weapon: 5, spell: 3}
    attack: {dice: [8, 6, 4], damage: 3}
    actions:
      - attack: any
      - {move: toward, once: turn}
      - {use: Wall Up, do: {place_token: debris}}
    skulls:
      - {name: Dead Weight, cost: 2, on_hit: true, do: {lose_actions: 1}}
    specials:
      - name: Bar the Way
        limit: round
        triggers:
          when: leaves
          who: {one: hero, range: 0}
          do: {attack: weapon, hit: {give: {rooted: true}, until: end-of-turn}}
