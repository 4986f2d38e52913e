items:
  quarry-maul:
    name: Quarry Maul
    number: 42
    level: 4
    suits: [fighter]
    icon: large-hammer
    flavour: Meant for things that hold still.
    weapon: {damage: 4}
    always: {attack_dice: -1, attack: weapon}

  coursing-bow:
    name: Coursing Bow
    number: 43
    level: 4
    suits: [ranger]
    icon: rabbit
    flavour: The Hare’s keepers shot their suppers at a run, or went without.
    weapon: {damage: 3, range: 2}
    always:
      attack_dice: 1
      attack: weapon
      if: {has_moved: you}

  sounding-fork:
    name: Sounding Fork
    number: 44
    level: 4
    suits: [oracle, wizard]
    icon: trident
    flavour: Strike it, and whatever is already cracked sings back.
    weapon: {damage: 2}
    always:
      damage: 1
      attack: spell
      if: {damaged: target}

  cairn-slates:
    name: Coat of Cairn Slates
    number: 45
    type: armor
    level: 4
    suits: [cleric, fighter]
    icon: guarded-tower
    flavour: You will get there. Others will have started without you.
    always:
      - {defense: 2}
      - {skill_dice: -2, skill: [acrobatics, stealth]}
    triggers:
      - when: combat-starts
        do: [{initiative: last}, {lose_actions: 1}]

  hareskin-coat:
    name: Hareskin Coat
    number: 46
    type: armor
    level: 4
    suits: [oracle, ranger, rogue, wizard]
    icon: player-dodge
    flavour: It bolts. You are welcome to be inside it at the time.
    always: {defense: 1}
    limit: combat
    triggers:
      - when: enters
        who: {one: enemy, range: 0}
        do: {jump: 1}

  blasting-keg:
    name: Blasting Keg
    number: 47
    type: consumable
    level: 4
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: bomb-explosion
    flavour: “Light fuse and retire.” Most of them have had to.
    actions: 2
    limit: adventure
    target: {one: space, range: 2}
    do:
      - {damage: 5, to: {each: enemy, range: 0, around: target}}
      - {damage: 3, to: {each: hero, range: 0, around: target}}
      - place_token: debris

  quarry-linnet:
    name: Quarry Linnet
    number: 48
    type: tool
    level: 4
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: bird-claw
    flavour: When it stops singing, duck.
    always: {skill_dice: 1, skill: perception}
    limit: combat
    triggers:
      - when: rolled-against
        who: {one: hero, range: 1}
        do: {remove_skulls: 2}

  spare-echo:
    name: Spare Echo
    number: 49
    type: relic
    level: 4
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: spiral-shell
    flavour: It came back to a quarryman who had gone home. Gone home.
    actions: 1
    limit: {per: adventure, uses: 2}
    do: {ready: card}

  sooty-lamp-glass:
    name: Sooty Lamp Glass
    number: 50
    type: story
    level: 4
    icon: heat-haze
    flavour: Put your ear to it. The soot is asking for its mother.
    stars:
      if: {target_is: hollow}
      do: {give: {attack_dice: -1}, once: true}
