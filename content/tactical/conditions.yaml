rules: tactical

conditions:
  broken:
    name: Broken shield
    icon: broken-shield
    traits: common
    harmful: true
    lasting: true
    note: It cannot be raised until it is repaired.

  dying:
    name: Dying
    icon: bleeding-hearts
    traits: common
    harmful: true
    valued: true
    lasting: true
    note: Each turn, a flat check against 10 + its value moves it down or up. At 4 the hero dies.

  flat-footed:
    name: Flat-footed
    icon: cracked-shield
    traits: common
    harmful: true
    always: {to: ac, add: -2, type: circumstance}

  wounded:
    name: Wounded
    icon: broken-heart
    traits: common
    harmful: true
    valued: true
    lasting: true
    note: Its value is added to dying, and a critical failure on a recovery check kills. Treat Wounds ends it, as do ten minutes at full Hit Points.

  shield-raised:
    name: Shield raised
    noun: true
    icon: round-shield
    always: {to: ac, add: 2, type: circumstance, if: {wields: shield}}
