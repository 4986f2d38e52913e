ancestries:
  dwarf-quarrier:
    name: Dwarf Quarrier
    ancestry: dwarf
    background: quarrier
    icon: mining-diamonds
    flavour: Everything is a lever if you are stubborn about it.
    always: {skill_successes: 1, skill: athletics}

  elf-fowler:
    name: Elf Fowler
    ancestry: elf
    background: fowler
    icon: feather-wing
    flavour: Sixty winters lying still in wet reeds.
    always: {skill_dice: 1, skill: stealth}

  human-midwife:
    name: Human Midwife
    ancestry: human
    background: midwife
    icon: candle
    flavour: Nobody has said no to her in years.
    always: {skill_dice: 1, skill: diplomacy}

  human-almanac-maker:
    name: Human Almanac-Maker
    ancestry: human
    background: almanac-maker
    icon: moon-sun
    flavour: Right about the frost, two years in five.
    always: {skill_dice: 2, skill: nature}

  halfling-chimney-sweep:
    name: Halfling Sweep
    ancestry: halfling
    background: sweep
    icon: hole-ladder
    flavour: Knows every good house in the valley from the inside.
    limit: adventure
    triggers:
      - when: falls-short
        do: {reroll: all}

  hornkin-dream-reader:
    name: Hornkin Dream-Reader
    ancestry: hornkin
    background: dream-reader
    icon: horns
    flavour: A penny a dream, and twopence not to say.
    stars:
      - roll: skill
        do: {add_successes: 1}
