rules: tactical

# A school spell takes no slot, and Study brings it back.
spells:
  force-bolt:
    name: Force Bolt
    icon: supersonic-arrow
    flavour: The first thing that an evoker learns, and the reason for the shutters.
    level: 1
    traits: [evocation, force, manipulate]
    limit: day
    actions: 1
    target: {creature: foe, range: 30}
    do: {damage: 1d4+1, type: force}

  physical-boost:
    name: Physical Boost
    icon: muscle-up
    flavour: A moment's loan of the body that you always meant to have.
    level: 1
    traits: [manipulate, transmutation]
    limit: day
    actions: 1
    exploring: free
    target: {creature: friend}
    do: {give: limber, until: end-of-its-next-turn}

  protective-ward:
    name: Protective Ward
    icon: barrier
    flavour: Stand closer. No, closer than that.
    level: 1
    traits: [abjuration, manipulate]
    limit: day
    actions: 1
    do: {give: ward, until: end-of-your-next-turn}

actions:
  study:
    name: Study
    icon: book
    exploring: time
    requires: {has: spellbook}
    do: {regain: school}

conditions:
  limber:
    name: Limber
    icon: muscle-up
    always: {to: [acrobatics, athletics, fortitude, reflex], add: 2, type: status, once: true}

  ward:
    name: Ward
    noun: true
    icon: barrier
    valued: true
    always: {to: ac, add: 1, type: status, aura: 5}
    actions: 1
    before: {sustain: 10, grows: 6}
