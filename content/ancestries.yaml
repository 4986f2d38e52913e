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

  dwarf-lock-keeper:
    name: Dwarf Lock-Keeper
    ancestry: dwarf
    background: lock-keeper
    icon: key
    flavour: Hired for the river kind, and took an interest in the other.
    always:
      - {skill_dice: 1, skill: thievery}
      - {skill_successes: 1, skill: thievery}

  dwarf-bell-founder:
    name: Dwarf Bell-Founder
    ancestry: dwarf
    background: bell-founder
    icon: ringing-bell
    flavour: Knows every chapel by its note, and gives out the responses loudly.
    always: {skill_dice: 1, skill: religion, to: party}

  dwarf-charcoal-burner:
    name: Dwarf Charcoal-Burner
    ancestry: dwarf
    background: charcoal-burner
    icon: burning-embers
    flavour: Has been slightly alight since the age of twelve.
    always:
      - {damage_taken: -1, type: fire}
      - {skill_dice: 1, skill: nature}

  elf-ferry-hand:
    name: Elf Ferry-Hand
    ancestry: elf
    background: ferry-hand
    icon: anchor
    flavour: Ninety thousand crossings, and has never been anywhere.
    always: {skill_dice: 1, skill: [acrobatics, athletics]}

  elf-guild-clerk:
    name: Elf Guild Clerk
    ancestry: elf
    background: guild-clerk
    icon: quill-ink
    flavour: Copied the guild’s books for a century, and began to read them.
    always:
      - {skill_dice: 3, skill: arcana}
      - {skill_dice: -1, skill: athletics}

  elf-beekeeper:
    name: Elf Beekeeper
    ancestry: elf
    background: beekeeper
    icon: honeycomb
    flavour: Tells the bees everything. A few always come along to listen.
    limit: combat
    triggers:
      - when: hurt
        do: {damage: {by_level: {1: 1, 4: 2, 7: 3}}, to: attacker}

  human-drover:
    name: Human Drover
    ancestry: human
    background: drover
    icon: taurus
    flavour: One whistle for left, two for right. It works on most people.
    actions: 1
    limit: combat
    do: {move: 1, to: {each: hero, range: 1}}

  human-innkeeper:
    name: Human Innkeeper
    ancestry: human
    background: innkeeper
    icon: beer
    flavour: Thirty years of telling other people how it should be done.
    always: {aid: 1}

  halfling-eel-catcher:
    name: Halfling Eel-Catcher
    ancestry: halfling
    background: eel-catcher
    icon: fish
    flavour: You grow like what you work with.
    limit: combat
    triggers:
      - when: rolled-against
        do: {remove_successes: 1}

  halfling-pie-seller:
    name: Halfling Pie-Seller
    ancestry: halfling
    background: pie-seller
    icon: knife-fork
    flavour: Hot, fourpence. Named meat, fivepence.
    always: {recover: 1, to: party}

  halfling-thatcher:
    name: Halfling Thatcher
    ancestry: halfling
    background: thatcher
    icon: grass-patch
    flavour: Has fallen off every roof in the parish, better each time.
    actions: 1
    limit: combat
    always: {skill_dice: 1, skill: acrobatics}
    do: {jump: 2}

  hornkin-flood-watcher:
    name: Hornkin Flood-Watcher
    ancestry: hornkin
    background: flood-watcher
    icon: telescope
    flavour: Sleeps with one foot in the river, to save looking.
    always: {skill_dice: 1, skill: perception}
    triggers:
      - when: combat-starts
        do: {initiative: earlier}

  hornkin-leech-gatherer:
    name: Hornkin Leech-Gatherer
    ancestry: hornkin
    background: leech-gatherer
    icon: maggot
    flavour: Wades in, waits, and wades out with the stock.
    time: true
    limit: adventure
    target: {one: hero}
    always: {skill_dice: 1, skill: medicine}
    do:
      - heal: {by_level: {1: 4, 4: 6, 7: 8}}
      - cleanse: penalties

  hornkin-mourner:
    name: Hornkin Mourner
    ancestry: hornkin
    background: mourner
    icon: broken-heart
    flavour: Weeps for strangers by the hour. For friends it is different.
    always: {skill_dice: 1, skill: religion}
    triggers:
      - when: falls
        who: {one: ally}
        do: {give: {actions: 1}, to: you, once: true}

  orc-barge-hauler:
    name: Orc Barge-Hauler
    ancestry: orc
    background: barge-hauler
    icon: chain
    flavour: Took the job from a horse, and they are still not speaking.
    actions: 1
    limit: combat
    target: {one: enemy, range: 2}
    always: {skill_dice: 1, skill: athletics}
    do: {pull: 2}

  orc-miller:
    name: Orc Miller
    ancestry: orc
    background: miller
    icon: cog-wheel
    flavour: Anyone who can sleep over a mill race can sleep anywhere.
    always: {recover: 2}

  orc-toll-keeper:
    name: Orc Toll-Keeper
    ancestry: orc
    background: toll-keeper
    icon: wooden-sign
    flavour: “And what is under the turnips?”
    always: {skill_successes: 1, skill: [perception, diplomacy]}

  orc-ballad-singer:
    name: Orc Ballad-Singer
    ancestry: orc
    background: ballad-singer
    icon: ocarina
    flavour: Knows all forty verses. People work faster, to get away.
    time: true
    limit: adventure
    do: {give: {skill_dice: 2}, to: {each: ally}, until: time}
