rules: [tactical, five-point, rolled, guard]

# A `common` condition is not explained again on each card that gives it.
conditions:
  blinded:
    name: Blinded
    icon: bleeding-eye
    traits: common
    harmful: true
    knacks: blinded
    note: All ground is difficult, Perception takes −4, and targeting anything needs a DC 11 flat check.

  concealed:
    name: Concealed
    icon: fluffy-swirl
    traits: common
    knacks: concealed

  dead:
    name: Dead
    icon: tombstone
    traits: common
    harmful: true
    lasting: true
    permanent: true
    knacks: helpless
    note: Somebody else takes this seat in the next adventure.

  frightened:
    name: Frightened
    icon: player-despair
    traits: [common, fear, mental]
    harmful: true
    valued: true
    fades: true
    always: {to: [check, dc], add: -1, per: value, type: status}

  grabbed:
    name: Grabbed
    icon: hand
    traits: common
    harmful: true
    bound: true
    implies: flat-footed
    knacks: immobile
    forbids: move
    triggers: {when: provokes, with: manipulate, do: {flat: 5, failure: {foil: action}}}

  hidden:
    name: Hidden
    icon: hood
    traits: common
    note: Those it is hidden from are flat-footed to it, and need a DC 11 flat check to target it. Anything but Hide, Sneak or Step ends this.

  invisible:
    name: Invisible
    icon: aura
    traits: common
    knacks: invisible

  persistent-damage:
    name: Persistent damage
    noun: true
    icon: droplets
    traits: common
    harmful: true
    note: It is taken as each turn ends, and then a DC 15 flat check ends it.

  prone:
    name: Prone
    icon: fall-down
    traits: common
    harmful: true
    implies: flat-footed
    always: {to: attack, add: -2, type: circumstance}
    forbids: move
    allows: stand

  restrained:
    name: Restrained
    icon: chain
    traits: common
    harmful: true
    bound: true
    implies: flat-footed
    knacks: immobile
    forbids: [move, attack, manipulate]
    allows: escape

  slowed:
    name: Slowed
    icon: snail
    traits: common
    harmful: true
    valued: true
    always: {to: actions, add: -1, per: value}

  unconscious:
    name: Unconscious
    icon: player-pain
    traits: common
    harmful: true
    lasting: true
    implies: flat-footed
    knacks: [helpless, blinded]
    always: {to: [ac, perception, reflex], add: -4, type: status}

  unloaded: {name: Unloaded, unlisted: true}
