rules: guard

monsters:
  pell:
    name: Pell
    flavour: The front of it is two inches of oak. The back of it is a key and a label.
    level: 1
    traits: [dummy, heavy-shield]
    hp: 18
    ac: 11
    fortitude: 5
    speed: 20
    skills: {block: 26}
    strikes:
      cudgel: {name: cudgel, bonus: 8, damage: 1d6+3, type: bludgeoning}
    actions:
      - {strike: cudgel}
      - {move: toward}

  lunger:
    name: Lunger
    flavour: It has an answer to every blade. Nobody ever told it about arrows.
    level: 1
    traits: dummy
    hp: 14
    ac: 12
    perception: 3
    reflex: 3
    skills: {parry: 22}
    triggers: {when: defends, with: parry, reaction: true, do: {strike: melee}}
    strikes:
      foil: {name: foil, bonus: 9, damage: 1d6+2, type: piercing}
    actions:
      - {strike: foil}
      - {move: toward}

  pitcher:
    name: Pitcher
    flavour: It bowls leather balls at pupils who stand still. They have had forty years to harden.
    level: 0
    size: small
    traits: dummy
    hp: 10
    ac: 10
    perception: 4
    reflex: 2
    skills: {dodge: 18}
    strikes:
      ball: {name: hard ball, bonus: 8, damage: 1d6+1, type: bludgeoning, range: 40}
    actions:
      - {move: away, within: 5, once: turn}
      - {strike: ball}
      - {move: toward, within: 40}

  invigilator:
    name: Invigilator
    flavour: It runs on felt wheels, and is always just behind your shoulder.
    level: 1
    traits: dummy
    hp: 16
    ac: 12
    perception: 8
    reflex: 4
    speed: 35
    skills: {dodge: 18}
    always: {to: damage, dice: 1d4, with: advantage}
    strikes:
      ruler: {name: brass-edged ruler, bonus: 7, damage: 1d6+1, type: slashing}
    actions:
      - {move: flank, once: turn}
      - {strike: ruler}
      - {move: toward}

  quintain:
    name: Quintain
    flavour: Two sandbags on a beam, at the height of your ears. It has no front to speak of, and no guard at all.
    level: 2
    traits: dummy
    hp: 28
    ac: 13
    fortitude: 6
    speed: 15
    skills: {attack: 8}
    abilities:
      whirl:
        name: Whirl
        traits: attack
        note: It is an area, so it can only be blocked.
        actions: 1
        target: {emanation: 10, creature: foe}
        do: {check: attack, against: ac, damage: 1d6+3}
    actions:
      - {use: whirl, at_least: 2}
      - {move: toward, once: turn}
      - {use: whirl}
      - {move: toward}

  maestro:
    name: The Maestro
    flavour: He built it to his own measurements, bad knee included.
    level: 4
    traits: dummy
    hp: 64
    ac: 13
    perception: 6
    fortitude: 5
    reflex: 5
    will: 6
    skills: {parry: 23, dodge: 16, attack: 10}
    triggers: {when: defends, with: parry, reaction: true, do: {strike: melee}}
    strikes:
      sabre: {name: sabre, bonus: 11, damage: 2d6+4, type: slashing, hit: {face: away}}
    abilities:
      moulinet:
        name: Moulinet
        traits: attack
        note: It is an area, so it can only be blocked.
        actions: 2
        target: {cone: 15, creature: foe}
        do: {check: attack, against: ac, damage: 2d6+2, type: slashing}
    actions:
      - {use: moulinet, at_least: 3}
      - {strike: sabre}
      - {move: toward}

conditions:
  candidate:
    name: Candidate
    icon: crossed-swords
    noun: true
    note: As a round ends, the party earns a mark for each kind of defense that held in it.
    triggers:
      - {when: defends, with: block, do: {give: good-block, to: you}}
      - {when: defends, with: dodge, do: {give: good-dodge, to: you}}
      - {when: defends, with: parry, do: {give: good-parry, to: you}}
  good-block: {name: Good Block, noun: true, icon: heavy-shield, note: It earns a mark as the round ends.}
  good-dodge: {name: Good Dodge, noun: true, icon: player-dodge, note: It earns a mark as the round ends.}
  good-parry: {name: Good Parry, noun: true, icon: crossed-sabres, note: It earns a mark as the round ends.}
  overwound: {name: Overwound, icon: cycle, always: {to: [attack, damage], add: 2}}
  anticipated: {name: Anticipated, icon: aware, harmful: true, always: {to: parry, add: -3}}
