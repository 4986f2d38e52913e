rules: tactical

# One with nothing to `do` is rolled in challenges that name it as their `action`.
actions:
  balance:
    name: Balance
    skill: acrobatics
    icon: radial-balance
    traits: move
    actions: 1
    instinct: last
    requires: {beside: narrow}
    do:
      check: acrobatics
      against: narrow
      critical_success: {stride: speed, through: narrow}
      success: {stride: half, through: narrow}
      critical_failure: [{fall: ground}, {compel: stand-still}]

  tumble-through:
    name: Tumble Through
    skill: acrobatics
    icon: player-dodge
    traits: move
    actions: 1
    target: {creature: foe, range: 10}
    do: {tumble: through}

  climb:
    name: Climb
    skill: athletics
    icon: mountains
    traits: move
    actions: 1
    instinct: last
    requires: {beside: steep}
    do:
      check: athletics
      against: steep
      needs: {free_hands: 2}
      critical_success:
        if: {all: [{has: woodland}, {involves: forest}]}
        then: {stride: speed, through: steep}
        else: {stride: 10, through: steep}
      success:
        if: {all: [{has: woodland}, {involves: forest}]}
        then: {stride: half, through: steep}
        else: {stride: 5, through: steep}
      critical_failure:
        if: {has: climbing-kit}
        then: {flat: 5, failure: {fall: ground}}
        else: {fall: ground}

  swim:
    name: Swim
    skill: athletics
    icon: fish
    traits: move
    actions: 1
    instinct: last
    requires: {beside: water}
    do:
      check: athletics
      against: water
      critical_success: {stride: 15, through: water}
      success: {stride: 10, through: water}

  high-jump:
    name: High Jump
    skill: athletics
    icon: overhead
    traits: move
    actions: 2
    do: {leap: high}

  long-jump:
    name: Long Jump
    skill: athletics
    icon: forward
    traits: move
    actions: 2
    do: {leap: long}

  grapple:
    name: Grapple
    skill: athletics
    icon: hand
    traits: attack
    actions: 1
    target: {creature: foe, if: {any: [{free_hands: 1}, {bears: [grabbed, restrained], yours: true}]}}
    do:
      check: athletics
      against: fortitude
      critical_success: {give: restrained, until: end-of-your-next-turn}
      success: {give: grabbed, until: end-of-your-next-turn}
      failure: {end: [grabbed, restrained], yours: true}
      critical_failure:
        - {end: [grabbed, restrained], yours: true}
        - by_target:
            choose:
              - {name: Throw down, do: {give: prone}}
              - {name: Grab back, do: {give: grabbed, until: end-of-your-next-turn}}

  shove:
    name: Shove
    skill: athletics
    icon: crush
    traits: attack
    actions: 1
    target: {creature: foe, if: {any: [{free_hands: 1}, {wields: shove}]}}
    do:
      check: athletics
      against: fortitude
      critical_success: {push: 10, follow: true}
      success: {push: 5, follow: true}
      critical_failure:
        choose:
          - {name: Fall over, do: {give: prone, to: you}}
          - {name: Let the weapon go, do: {drop: shove}}

  trip:
    name: Trip
    skill: athletics
    icon: boot-stomp
    traits: attack
    actions: 1
    target: {creature: foe, if: {free_hands: 1}}
    do:
      check: athletics
      against: reflex
      critical_success: [{give: prone}, {damage: 1d6}]
      success: {give: prone}
      critical_failure: {give: prone, to: you}

  repair:
    name: Repair
    skill: crafting
    icon: repair
    traits: manipulate
    tools: repair-kit
    exploring: time
    target: {creature: friend}
    do:
      check: crafting
      dc: 14
      critical_success: {repair: 10, by_rank: crafting}
      success: {repair: 5, by_rank: crafting}
      critical_failure: {dent: 2d6}

  create-a-diversion:
    name: Create a Diversion
    skill: deception
    icon: divert
    traits: [mental, quiet]
    actions: 1
    do:
      - {hide: deception, diverting: true}
      - {give: wary, to: enemies, against: you, rounds: 10}

  feint:
    name: Feint
    skill: deception
    untrained: false
    icon: sideswipe
    traits: mental
    actions: 1
    target: {creature: foe}
    do:
      check: deception
      against: perception
      critical_success: {give: flat-footed, against: you, with: melee, until: end-of-your-next-turn}
      success: {give: feinted, against: you, with: melee, until: end-of-turn}
      critical_failure: {give: flat-footed, to: you, against: target, with: melee, until: end-of-your-next-turn}

  demoralize:
    name: Demoralize
    skill: intimidation
    icon: wolf-howl
    traits: [mental, fear]
    actions: 1
    always:
      to: intimidation
      add: -4
      type: circumstance
      with: demoralize
      if: {all: [{is_a: [animal, beast, mindless]}, {not: {has: intimidating-glare}}]}
    target: {creature: foe, range: 30, if: {not: {bears: unshaken, yours: true}}}
    do:
      - check: intimidation
        against: will
        critical_success: {give: frightened, value: 2}
        success: {give: frightened, value: 1}
      - {give: unshaken, against: you, minutes: 10}

  recall-knowledge:
    name: Recall Knowledge
    skill: [arcana, crafting, lore, medicine, nature, occultism, religion, society]
    icon: light-bulb
    traits: secret
    actions: 1
    target: {creature: foe, range: 120}
    do:
      check: [arcana, crafting, nature, occultism, religion, society]
      against: level
      success: {recall: weaknesses}

  stabilize:
    name: Stabilize
    skill: medicine
    icon: hospital-cross
    traits: manipulate
    tools: healers-tools
    actions: 2
    requires: {bears: dying, who: party}
    target: {creature: ally, if: {bears: dying}}
    do:
      check: medicine
      dc: 20
      dc_plus: dying
      success: {steady: dying}
      critical_failure: {give: dying, value: 1, adds: true}

  stanch-bleeding:
    name: Stanch Bleeding
    skill: medicine
    icon: cut-palm
    traits: manipulate
    tools: healers-tools
    actions: 2
    requires: {bears: persistent-damage, who: party}
    target: {creature: friend}
    do:
      check: medicine
      dc: 15
      success: {tend: recover, type: bleed}
      critical_failure: {tend: worsen, type: bleed}

  treat-wounds:
    name: Treat Wounds
    skill: medicine
    untrained: false
    icon: medical-pack
    traits: [healing, manipulate]
    tools: healers-tools
    exploring: time
    target: {creature: friend, if: {all: [{is: damaged}, {not: {bears: treated}}]}}
    do:
      - {give: treated, minutes: 50}
      - choose:
          - name: Treat, at DC 15
            do:
              check: medicine
              dc: 15
              critical_success: [{heal: 4d8, patient: true}, {end: wounded}]
              success: [{heal: 2d8, patient: true}, {end: wounded}]
              critical_failure: {damage: 1d8, type: slashing}
          - name: Operate, at DC 20
            do:
              check: medicine
              dc: 20
              needs: {trained: medicine, expert: true}
              critical_success: [{heal: 4d8+10, patient: true}, {end: wounded}]
              success: [{heal: 2d8+10, patient: true}, {end: wounded}]
              critical_failure: {damage: 1d8, type: slashing}

  hide:
    name: Hide
    skill: stealth
    icon: hood
    traits: [secret, quiet]
    actions: 1
    do: {hide: stealth}

  sneak:
    name: Sneak
    skill: stealth
    icon: cloak-and-dagger
    traits: [move, secret, quiet]
    actions: 1
    do: {stride: half, sneaking: true}

  investigate:
    name: Investigate
    icon: eyeball
    traits: secret
    exploring: time
    do: {discover: investigate}

  sense-direction:
    name: Sense Direction
    skill: survival
    icon: compass
    traits: secret
    exploring: time
    always: {to: survival, add: -2, type: item, with: sense-direction, if: {not: {has: compass}}}
    do: {discover: sense-direction}

  track:
    name: Track
    skill: survival
    untrained: false
    icon: pawprint
    exploring: time
    do: {discover: track}

  decipher-writing:
    name: Decipher Writing
    skill: [arcana, occultism, religion, society]
    untrained: false
    icon: quill-ink
    traits: secret
    note: Makes sense of old, coded or learned writing, where a challenge offers some.

  identify-magic:
    name: Identify Magic
    skill: [arcana, nature, occultism, religion]
    untrained: false
    icon: crystal-ball
    traits: secret
    note: Tells what a piece of magic does, where a challenge offers one.

  learn-a-spell:
    name: Learn a Spell
    skill: arcana
    untrained: false
    icon: book
    note: Copies a spell into a spellbook, where a challenge offers one.

  lie:
    name: Lie
    skill: deception
    icon: arcane-mask
    traits: [mental, secret]
    note: Makes somebody in a challenge believe what is not so.

  sense-a-lie:
    name: Sense a Lie
    icon: aware
    traits: secret
    note: Perception, against somebody in a challenge who may not be telling the truth.

  gather-information:
    name: Gather Information
    skill: diplomacy
    icon: beer
    traits: secret
    note: Asks around, where a challenge has people to ask.

  make-an-impression:
    name: Make an Impression
    skill: diplomacy
    icon: two-hearts
    traits: mental
    note: Gets somebody in a challenge to like you.

  request:
    name: Request
    skill: diplomacy
    icon: speech-bubble
    traits: mental
    note: Asks a favour of somebody in a challenge.

  coerce:
    name: Coerce
    skill: intimidation
    icon: gavel
    traits: mental
    note: Frightens somebody in a challenge into doing as you say.

  command-an-animal:
    name: Command an Animal
    skill: nature
    icon: horseshoe
    note: Gets a beast in a challenge to do as it is told. One that is fighting you will not.

  perform:
    name: Perform
    skill: performance
    icon: ocarina
    note: Wins an audience, where a challenge has one.

  steal:
    name: Steal
    skill: thievery
    icon: gem-pendant
    traits: manipulate
    always: {to: thievery, add: -5, with: steal, if: {all: [{involves: pocketed}, {not: {has: thief}}]}}
    note: Lifts something small from somebody in a challenge.

  disable-a-device:
    name: Disable a Device
    skill: thievery
    untrained: false
    icon: cog
    traits: manipulate
    note: Makes a trap or a machine safe, where a challenge offers one.

  pick-a-lock:
    name: Pick a Lock
    skill: thievery
    untrained: false
    icon: key
    traits: manipulate
    tools: thieves-tools
    botched: {give: out-of-picks}
    note: Opens a lock, where a challenge offers one. A critical failure breaks your picks.

  mend-picks:
    name: Mend Picks
    icon: repair
    tools: repair-kit
    exploring: time
    requires: {bears: out-of-picks, who: party}
    target: {creature: friend}
    do: {check: crafting, dc: 14, traits: repair, success: {end: out-of-picks}}

conditions:
  feinted:
    name: Feinted
    icon: sideswipe
    harmful: true
    implies: flat-footed
    always: {to: ac, add: -2, type: circumstance, once: true}

  wary:
    name: Wary of diversions
    unlisted: true
    always: {to: perception, add: 4, type: circumstance, with: create-a-diversion}

  unshaken: {name: Immune to Demoralize, unlisted: true}

  treated:
    name: Immune to Treat Wounds
    icon: medical-pack
    traits: common
    note: It can help only once an hour.

  out-of-picks:
    name: Out of picks
    icon: key-basic
    harmful: true
    lasting: true
    forbids: pick-a-lock
    note: Replacement picks or a repair kit end this.
