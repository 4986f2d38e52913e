rules: tactical

feats:
  # Fighter

  attack-of-opportunity:
    name: Attack of Opportunity
    icon: sideswipe
    traits: attack
    triggers:
      when: provokes
      who: foe
      range: reach
      reaction: true
      do: {strike: melee, critical: {if: {involves: manipulate}, then: {foil: action}}}

  shield-block:
    name: Shield Block
    icon: heavy-shield
    triggers:
      when: struck
      with: physical
      if: {all: [{involves: attack}, {bears: shield-raised, who: you}]}
      reaction: true
      do: {block: shield}

  power-attack:
    name: Power Attack
    icon: hammer-drop
    traits: attack
    actions: 2
    target: {creature: foe, range: weapon, weapon: melee}
    do: {strike: chosen, extra_dice: 1, counts_as: 2}

  sudden-charge:
    name: Sudden Charge
    icon: boot-stomp
    traits: move
    actions: 2
    do: [{stride: speed}, {stride: speed, optional: true}, {strike: melee}]

  double-slice:
    name: Double Slice
    icon: dervish-swords
    traits: attack
    actions: 2
    requires: {wields: melee, count: 2, one_is: agile}
    target: &held-weapon {creature: foe, range: weapon, weapon: [melee, weapon]}
    do: [{strike: chosen, counts_as: 0}, {strike: other, counts_as: 2}]

  quick-repair:
    name: Quick Repair
    icon: repair
    hastens: repair

  aggressive-block:
    name: Aggressive Block
    icon: zebra-shield
    triggers:
      when: blocks
      range: 5
      if: {is: no-larger}
      optional: true
      do: {push: 5, steered: true, else: {give: flat-footed, until: your-next-turn}}

  brutish-shove:
    name: Brutish Shove
    icon: crush
    traits: attack
    actions: 1
    requires: {attacked: 1}
    target: {creature: foe, range: weapon, weapon: [two-handed, melee]}
    do:
      strike: chosen
      hit:
        - &off-balance {give: flat-footed, until: end-of-turn}
        - {if: {is: no-larger}, then: {push: 5, optional: true, follow: true}}
      critical:
        - *off-balance
        - {if: {is: no-larger}, then: {push: 10, optional: true, follow: true}}
      miss: *off-balance

  intimidating-strike:
    name: Intimidating Strike
    icon: wolf-head
    traits: [attack, fear, mental]
    actions: 2
    target: {creature: foe, range: weapon, weapon: melee}
    do: {strike: chosen, hit: {give: frightened, value: 1}, critical: {give: frightened, value: 2}}

  lunge:
    name: Lunge
    icon: spear-head
    traits: attack
    actions: 1
    target: {creature: foe, range: weapon, weapon: [melee, weapon], farther: 5}
    do: {strike: chosen}

  bravery:
    name: Bravery
    icon: lion
    always:
      - {to: degree, add: 1, with: fear}
      - {to: value, add: -1, with: frightened}

  # Rogue

  sneak-attack:
    name: Sneak Attack
    icon: dripping-knife
    always: {to: damage, dice: 1d6, with: flat-footed, if: {involves: [agile, finesse, ranged-weapon]}}

  surprise-attack:
    name: Surprise Attack
    icon: diving-dagger
    knacks: surprise-attack

  thief:
    name: Thief
    icon: three-keys
    note: Finesse melee weapons add your Dexterity to damage. You Steal what is closely guarded at no penalty.

  youre-next:
    name: You’re Next
    icon: targeted
    traits: [fear, mental]
    always: {to: intimidation, add: 2, type: circumstance, with: youre-next}
    triggers: {when: fells, reaction: true, do: {use: demoralize}}

  trap-spotter:
    name: Trap Spotter
    icon: bear-trap
    always: {to: [perception, ac, save], add: 1, type: circumstance, with: trap}
    triggers: {when: arrives, do: {discover: search, only: trap}}

  twin-feint:
    name: Twin Feint
    icon: daggers
    traits: attack
    actions: 2
    requires: {wields: melee, count: 2}
    target: *held-weapon
    do: [{strike: chosen}, {strike: other, flat_footed: true}]

  quiet-allies:
    name: Quiet Allies
    icon: double-team
    knacks: quiet-allies

  mobility:
    name: Mobility
    icon: player-dodge
    knacks: mobility

  quick-draw:
    name: Quick Draw
    icon: bowie-knife
    traits: [attack, manipulate]
    actions: 1
    target: {creature: foe, range: weapon, sheathed: true}
    do: {strike: chosen}

  unbalancing-blow:
    name: Unbalancing Blow
    icon: falling
    triggers: {when: hits, with: critical, do: {give: flat-footed, against: you, until: end-of-your-next-turn}}

  deny-advantage:
    name: Deny Advantage
    icon: eye-shield
    knacks: deny-advantage

  # Cleric

  battle-medicine:
    name: Battle Medicine
    icon: medical-pack
    traits: [healing, manipulate]
    actions: 1
    exploring: free
    requires: {all: [{has: healers-tools}, {free_hands: 1}]}
    target: {creature: friend, if: {all: [{is: damaged}, {not: {bears: patched-up, yours: true}}]}}
    do:
      - choose:
          - {name: Bind, do: {check: medicine, dc: 15, success: {heal: 2d8}}}
          - name: Stitch
            do: {check: medicine, dc: 20, needs: {trained: medicine, expert: true}, success: {heal: 2d8+10}}
      - {give: patched-up, against: you, until: tomorrow}

  healing-hands:
    name: Healing Hands
    icon: hand
    always: {to: healing-die, add: 2, with: heal}

  turn-undead:
    name: Turn Undead
    icon: ankh
    triggers: {when: overwhelms, with: heal, if: {level_at_most: yours}, do: {give: fleeing}}

  # Wizard

  arcane-bond:
    name: Arcane Bond
    icon: gem-pendant
    traits: quiet
    limit: day
    actions: 0
    exploring: free
    do: {regain: cast}

  spell-substitution:
    name: Spell Substitution
    icon: quill-ink
    exploring: time
    do: {substitute: spell}

  quick-identification:
    name: Quick Identification
    icon: crystal-ball
    hastens: identify-magic

  reach-spell:
    name: Reach Spell
    icon: fairy-wand
    traits: quiet
    actions: 1
    do: {give: far-reaching, until: next-action}

  school-aura:
    name: School Aura
    icon: aura
    always:
      - {to: damage, add: 1, with: evocation, if: {has: evocation}}
      - to: speed
        add: 5
        if: {all: [{has: transmutation}, {bears: [fleet-footed, pest-shape, enlarged], who: you, yours: true}]}
    triggers:
      when: acts
      with: [feather-fall, mage-armor, dispel-magic]
      if: {has: abjuration}
      do: {give: abjurers-aura, to: you, minutes: 1}

  # Heritages, backgrounds and skills

  diehard:
    name: Diehard
    icon: heart-tower
    always: {to: dying-limit, add: 1}

  cat-fall:
    name: Cat Fall
    icon: cat
    always:
      - {to: fall, add: -10}
      - {to: fall, add: -15, if: {trained: acrobatics, expert: true}}

  intimidating-glare:
    name: Intimidating Glare
    icon: burning-eye
    note: You Demoralize with a look, so you take no penalty against a foe that has no language.

  streetwise:
    name: Streetwise
    icon: wooden-sign
    stands_in: {skill: society, for: gather-information}

  lie-to-me:
    name: Lie to Me
    icon: spades-card
    stands_in: {skill: deception, for: sense-a-lie}

  subtle-theft:
    name: Subtle Theft
    icon: underhand
    always: {to: thievery, add: 2, with: steal}

  student-of-the-canon:
    name: Student of the Canon
    icon: candle
    betters:
      - {degree: critical-failure, skill: religion, with: [recall-knowledge, decipher-writing]}
      - {degree: failure, skill: religion, with: recall-knowledge, if: {involves: deity}}

conditions:
  abjurers-aura:
    name: Abjurer’s aura
    noun: true
    icon: aura
    resistances: {acid: 1, cold: 1, electricity: 1, fire: 1}

  far-reaching:
    name: Far-reaching
    icon: fairy-wand
    always: {to: range, add: 30, with: spell}

  patched-up: {name: Immune to Battle Medicine, unlisted: true}
