rules: tactical

heroes:
  jun:
    name: Jun
    picture: jun
    suggested: true
    text: Held a field gate against eleven bullocks once, and has found nothing since to be much different.
    level: 3
    class: fighter
    class_option: shield fighter
    kit: longsword
    ancestry: human
    heritage: warden
    heritage_choice: hp
    background: farmhand
    ancestry_boosts: [str, dex]
    class_boosts: [con, int, wis]
    extra_skills: [medicine]
    class_feat: intimidating strike
    skill_increase: athletics
    general_feat: toughness

  hildy:
    name: Hildy
    picture: hildy
    suggested: true
    text: Mends kettles and people by much the same method, and guarantees both for a year.
    level: 3
    class: cleric
    class_option: craft
    ancestry: dwarf
    heritage: forge
    background: warrior
    class_boosts: [str, dex, cha]
    class_feat: healing hands
    skill_increase: medicine
    general_feat: fleet

  corvin:
    name: Corvin
    picture: corvin
    suggested: true
    text: Spent ninety years getting into other people’s strongrooms. The raven came out of one of them.
    level: 3
    class: rogue
    class_option: trap spotter
    ancestry: elf
    heritage: whisper
    background: criminal
    class_boosts: [con, wis, cha]
    extra_skills: [occultism]
    class_feat: mobility
    skill_increase: thievery
    general_feat: toughness
    skill_feat: intimidating glare

  rafi:
    name: Rafi
    picture: rafi
    suggested: true
    text: Was asked to leave the college, and then, when the smoke had cleared, the town.
    level: 3
    class: wizard
    class_option: evocation
    ancestry: human
    heritage: skilled
    background: scholar
    ancestry_boosts: [dex, con]
    class_boosts: [dex, con, wis]
    extra_skills: [acrobatics, crafting, diplomacy, nature, performance, stealth, survival]
    class_feat: school aura
    spells_2: [mage armor, sleep]
    skill_increase: arcana
    general_feat: toughness
    spells_3: [flaming sphere, acid arrow]
