rules: rolled

monsters:
  salt-jackal:
    name: Salt Jackal
    flavour: One pulls your legs away, and the rest were just passing.
    level: -1
    size: small
    traits: animal
    hp: 8
    ac: 12
    perception: 3
    reflex: 2
    speed: 40
    skills: {initiative: 2, wrestle: 1, insight: 0}
    always: {to: damage, add: 2, with: flat-footed}
    strikes:
      jaws:
        name: jaws
        bonus: 3
        damage: 1d4
        type: piercing
        hit: {check: wrestle, against: wrestle, success: {give: prone}}
    actions:
      - {strike: jaws}
      - {move: toward}

  pan-vulture:
    name: Pan Vulture
    flavour: It has grown tired of waiting, and goes for whoever has the most Wounds.
    level: 0
    traits: animal
    hp: 11
    ac: 12
    perception: 5
    fortitude: 2
    speed: 40
    skills: {initiative: 1, wrestle: -1, insight: 3}
    knacks: flies
    always: {to: attack, add: 2, if: {is: damaged}}
    strikes:
      beak: {name: beak, bonus: 2, damage: 1d6, type: slashing}
    actions:
      - {move: toward, pick: most-damaged, once: turn}
      - {strike: beak, pick: most-damaged}
      - {move: toward}

  pump-hand:
    name: Pump Hand
    flavour: Twelve hours a day on the handle has given him one enormous arm.
    level: -1
    traits: human
    hp: 8
    ac: 11
    fortitude: 1
    speed: 30
    skills: {initiative: 0, wrestle: 2, insight: -1}
    strikes:
      wrench: {name: wrench, bonus: 3, damage: 1d6, type: bludgeoning}
    actions:
      - {strike: wrench}
      - {move: flank, once: turn}
      - {move: toward}

  chucker-out:
    name: Tiny
    flavour: He takes hold with one turn, and uses the whole of the next to put you down.
    level: 2
    traits: orc
    hp: 24
    ac: 12
    fortitude: 4
    speed: 25
    skills: {initiative: -1, wrestle: 5, insight: -2}
    strikes:
      fist: {name: fist, bonus: 4, damage: 1d4+3, type: bludgeoning}
    abilities:
      collar:
        name: By the Collar
        traits: attack
        actions: 1
        target: {creature: foe, if: {not: {bears: [grabbed, prone]}}}
        do: {check: wrestle, against: wrestle, success: [{give: grabbed, until: end-of-your-next-turn}, {damage: 1d4}]}
      chuck:
        name: Chuck Out
        traits: attack
        actions: 2
        target: {creature: foe, if: {bears: grabbed}}
        do: {check: wrestle, against: wrestle, success: [{push: 10}, {give: prone}, {damage: 2d4+1}]}
    actions:
      - {use: chuck}
      - {use: collar}
      - {strike: fist}
      - {move: toward}

  house-dealer:
    name: House Dealer
    flavour: Watch the other hand. No, the other one.
    level: 1
    traits: human
    hp: 14
    ac: 13
    perception: 5
    reflex: 3
    will: 1
    speed: 30
    skills: {initiative: 3, bluff: 5, insight: 4, wrestle: -2}
    knows: low-blow
    strikes:
      derringer: {name: derringer, bonus: 3, damage: 1d4, type: piercing, range: 20}
    actions:
      - {move: toward, within: 20, once: turn}
      - {use: feint, if: {not: {attacked: 1}}}
      - {strike: derringer}

  company-rider:
    name: Company Rider
    flavour: Leave him in peace, and he takes the whole turn over one shot.
    level: 0
    traits: human
    hp: 10
    ac: 13
    perception: 2
    fortitude: 1
    reflex: 2
    speed: 30
    skills: {initiative: 2, wrestle: 0, insight: 1}
    strikes:
      carbine: {name: carbine, bonus: 3, damage: 1d10, type: piercing, range: 60}
      butt: {name: carbine butt, bonus: 1, damage: 1d4, type: bludgeoning}
    actions:
      - {strike: butt}
      - {strike: carbine, cost: 2}
      - {move: toward, within: 60}

  superintendent:
    name: Mr Vesey
    flavour: He looks at you as if you were an overdue account. There is a steel plate under the white suit.
    level: 3
    traits: human
    hp: 30
    ac: 15
    perception: 3
    fortitude: 3
    reflex: 2
    will: 3
    speed: 25
    skills: {initiative: 2, wrestle: -1, insight: 6, bluff: 7, intimidate: 5}
    strikes:
      revolver: {name: revolver, bonus: 5, damage: 1d8+1, type: piercing, range: 30}
    abilities:
      final-demand:
        name: Final Demand
        traits: [mental, fear, interact]
        actions: 1
        limit: round
        target: {creature: foe, range: 30, if: {not: {bears: frightened}}}
        do: {check: intimidate, against: insight, success: {give: frightened, value: 2}}
      long-drink:
        name: A Long, Cool Drink
        traits: [healing, manipulate]
        actions: 2
        limit: combat
        requires: {is: at-half, who: you}
        do: {heal: 2d6}
    actions:
      - {use: long-drink}
      - {move: toward, within: 30, once: turn}
      - {use: final-demand}
      - {strike: revolver}

conditions:
  half-hearted:
    name: Half-hearted
    icon: broken-heart
    harmful: true
    always: {to: [attack, wrestle], add: -4}
