rules: five-point

# Whatever is painted is all front: hard to hit squarely, and bare canvas to anyone who gets round it.
monsters:
  stage-bandit:
    name: Stage Bandit
    flavour: One of a band of forty, of whom the painter had time for six.
    level: 0
    traits: [humanoid, painted]
    hp: 12
    ac: 15
    perception: 2
    fortitude: 1
    reflex: 3
    will: 0
    speed: 30
    immune: &canvas [poison, bleed]
    triggers: &rips {when: hurt, with: flat-footed, do: {damage: 2, type: slashing, to: you}}
    strikes:
      cutlass: {name: cutlass, bonus: 5, damage: 1d6+1, type: slashing}
    actions:
      - {move: flank, once: turn}
      - {strike: cutlass}
      - {move: toward, once: turn}

  pasteboard-wolf:
    name: Pasteboard Wolf
    flavour: Its jaw works on a string. Nobody is holding the string.
    level: 1
    traits: [animal, painted]
    hp: 20
    ac: 14
    perception: 4
    fortitude: 3
    reflex: 3
    will: 1
    speed: 40
    dc: 12
    immune: *canvas
    triggers: *rips
    strikes:
      jaws: {name: jaws, bonus: 5, damage: 1d6+2, type: piercing}
    abilities:
      huff-and-puff:
        name: Huff and Puff
        actions: 1
        limit: combat
        target: {creature: foe, cone: 15}
        do: {save: fortitude, failure: [{push: 5}, {give: prone}]}
    actions:
      - {use: huff-and-puff, at_least: 2}
      - {strike: jaws, pick: weakest}
      - {move: toward}

  sheeted-ghost:
    name: Sheeted Ghost
    flavour: It was somebody’s father in the first act, and has a good deal to say about it.
    level: 1
    traits: [undead, painted]
    hp: 15
    ac: 14
    perception: 3
    fortitude: 1
    reflex: 2
    will: 3
    speed: 25
    dc: 13
    knacks: flies
    immune: [poison, bleed, prone]
    weaknesses: {positive: 3}
    triggers: *rips
    strikes:
      chain: {name: chain, bonus: 5, damage: 1d6+1, type: bludgeoning, reach: 10}
    abilities:
      mark-me:
        name: Mark Me!
        traits: [fear, mental]
        actions: 1
        limit: combat
        target: {creature: foe, emanation: 30}
        do: {save: will, failure: {give: frightened, value: 2}}
    actions:
      - {use: mark-me, at_least: 3}
      - {strike: chain}
      - {move: toward, within: 10}

  wicked-baron:
    name: Baron Grimsdyke
    flavour: He holds the mortgage on everything, and cannot do a thing without first telling the audience.
    level: 2
    traits: [humanoid, painted]
    hp: 42
    ac: 16
    perception: 4
    fortitude: 3
    reflex: 4
    will: 2
    speed: 30
    dc: 13
    immune: *canvas
    triggers: *rips
    strikes:
      swordstick: {name: swordstick, bonus: 8, damage: 1d8+4, type: piercing}
    abilities:
      aside:
        name: Aside
        flavour: Little do they know.
        traits: interact
        actions: 1
        do: {give: gloating, until: your-next-turn}
    actions:
      - {strike: swordstick}
      - {use: aside, if: {attacked: 1}}
      - {move: toward}

  canvas-dragon:
    name: Canvas Dragon
    flavour: It was painted on two flats, and the back half has never been told the plot.
    level: 3
    size: large
    traits: [dragon, painted]
    hp: 30
    ac: 15
    perception: 2
    fortitude: 5
    reflex: 2
    will: 2
    speed: 25
    dc: 14
    immune: *canvas
    resistances: {fire: 3}
    triggers: *rips
    strikes:
      teeth: {name: teeth, bonus: 8, damage: 2d6+1, type: piercing}
    abilities:
      red-fire:
        name: Red Fire
        actions: 1
        limit: combat
        target: {creature: foe, cone: 15}
        do: {save: reflex, damage: 3d6, type: fire}
    actions:
      - {use: red-fire, at_least: 2}
      - {strike: teeth}
      - {move: toward, within: 10}

  jealous-queen:
    name: Jealous Queen
    flavour: She was given the best face in the company, and a mirror that is only grey paint.
    level: 2
    traits: [humanoid, painted]
    hp: 20
    ac: 15
    perception: 5
    fortitude: 2
    reflex: 4
    will: 5
    speed: 30
    dc: 14
    immune: *canvas
    triggers: *rips
    strikes:
      apple:
        name: apple
        bonus: 7
        damage: 1d6+2
        type: bludgeoning
        range: 30
        hit: {save: fortitude, traits: poison, failure: {damage: 1d6, type: poison}}
    actions:
      - {move: away, within: 5, once: turn}
      - {strike: apple, pick: weakest}
      - {move: toward, within: 30}

  demon-king:
    name: Demon King
    flavour: He has come up through the floor two thousand times, and gone back down it every one.
    level: 4
    traits: [fiend, painted]
    hp: 50
    ac: 15
    perception: 6
    fortitude: 5
    reflex: 5
    will: 4
    speed: 30
    dc: 14
    immune: *canvas
    resistances: {fire: 3}
    triggers: *rips
    strikes:
      fork: {name: toasting fork, bonus: 8, damage: 2d6+2, type: piercing, reach: 10}
    abilities:
      rhyming-curse:
        name: Rhyming Curse
        flavour: You can hear the second line coming, and cannot get out of its way.
        traits: [fear, mental]
        actions: 1
        limit: combat
        target: {creature: foe, emanation: 30}
        do: {save: will, damage: 1d6, type: mental, failure: {give: frightened, value: 2}}
    actions:
      - {use: rhyming-curse, at_least: 3}
      - {strike: fork}
      - {move: toward, within: 10}

conditions:
  gloating:
    name: Gloating
    icon: arcane-mask
    harmful: true
    implies: flat-footed
  applauded:
    name: Applauded
    icon: crown
    always: {to: advantage, add: 1, with: [attack, save]}
