enemies:
  false-lantern:
    name: False Lantern
    level: 5
    type: spirit
    flavour: It looks just like the window of the house where you were born.
    hp: 16
    defense: {weapon: 6, spell: 4}
    attack: {dice: [9, 8, 6], damage: 2, type: cold}
    actions:
      - {move: away, once: turn, if: {there_is: {one: hero, range: 0}, at_least: 2}}
      - attack: any
      - {use: Beckon, once: turn, target: {one: hero, range: 3, pick: weakest}, do: {pull: 3}}
      - move: toward
    skulls:
      - {name: Soft Ground, cost: 2, do: {place_token: water}}
    specials:
      - name: Led Astray
        always: {damage: 2, if: {not: {there_is: {one: hero, range: 0, around: target, other: true}}}}

  fog-stag:
    name: Fog Stag
    level: 5
    type: beast
    flavour: You hear it turn round, a long way off.
    hp: 25
    defense: {weapon: 4, spell: 5}
    attack: {dice: [9, 7, 5], damage: 3}
    actions:
      - use: Charge
        once: turn
        cost: 2
        target: {one: hero, range: 3, pick: farthest}
        do: [{jump: 3, toward: target}, {attack: weapon, damage: 3}]
      - {move: away, once: turn, if: {there_is: {one: hero, range: 0}}}
      - attack: any
      - move: toward
    skulls:
      - {name: Trample, cost: 2, do: {damage: 2, to: {each: hero, range: 0, other: true}}}
      - {name: Toss, on_hit: true, do: {push: 1}}

  reed-witch:
    name: Reed Witch
    level: 5
    type: fey
    flavour: She takes in strays. It is not a kindness to anyone else.
    hp: 18
    defense: {weapon: 4, spell: 6}
    attack: {dice: [9, 7, 5], damage: 3}
    actions:
      - {use: Whistle, once: turn, cost: 2, do: {summon: bog-hound, count: 2, up_to: 2}}
      - {attack: weakest, range: 2}
      - move: toward
    skulls:
      - {name: Plait, on_hit: true, do: {give: {rooted: true}, until: end-of-its-turn}}
    specials:
      - name: Good Dogs
        always: {attack_dice: 1, damage: 1, to: {each: ally, kind: bog-hound}}
