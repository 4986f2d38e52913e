rules: tactical

classes:
  fighter:
    name: Fighter
    icon: broadsword
    colour: "#a5452c"
    flavour: Stands in front, hits more often than anybody, and punishes whoever tries to get past.
    ability: str
    hp: 10
    option: Combat style
    favours: [con, dex, wis]
    suggests: [athletics, medicine, survival, intimidating-strike, toughness]
    levels:
      1:
        expert: [perception, fortitude, reflex, simple, martial, fist]
        trains: [acrobatics, athletics, crafting, intimidation, will, unarmored, light, medium, heavy]
        feats: [attack-of-opportunity, shield-block]
        gear:
          armor: breastplate
          items: {dagger: 1, shortbow: 1, arrows: 60, adventurers-pack: 1, repair-kit: 1}
          coins: 1 gp
      2:
        feats: quick-repair
        class_feats: [aggressive-block, brutish-shove, intimidating-strike, lunge]
        gear: &second-level {items: {minor-healing-potion: 1}, coins: 5 gp}
      3:
        expert: will
        feats: bravery
        skill_increase: true
        general_feats: &general [assurance, fleet, toughness]
        gear:
          items: {lesser-healing-potion: 1}
          upgrades:
            breastplate: half-plate
            longsword: reed-cutter
            battle-axe: kindling
            greatsword: ferry-toll
            greataxe: widows-rent
          coins: 8 gp

  cleric:
    name: Cleric
    icon: sun-symbol
    colour: "#b08a2c"
    flavour: Keeps the others on their feet, holds a shield in the second rank, and is the ruin of the undead.
    ability: wis
    hp: 8
    option: God
    favours: [cha, con, str, dex]
    suggests:
      [medicine, athletics, society, healing-hands, toughness,
       guidance, daze, disrupt-undead, light, stabilize-spell, shield-spell, detect-magic,
       magic-weapon, fear, heal, heal-2, heal-2]
    levels:
      1:
        expert: [fortitude, will]
        trains: [diplomacy, medicine, religion, perception, reflex, simple, fist, unarmored, light, medium, spells]
        feats: shield-block
        slots: {0: 5, 1: 2}
        font: heal
        gear:
          hands: shield
          armor: [hide-armor, chain-shirt]
          items: {adventurers-pack: 1, healers-tools: 1, wooden-religious-symbol: 1}
          coins: 1 gp
      2:
        feats: battle-medicine
        slots: {1: 1}
        class_feats: [cantrip-expansion, healing-hands, turn-undead]
        gear: *second-level
      3:
        trains: martial
        slots: {2: 2}
        font: heal-2
        skill_increase: true
        general_feats: *general
        gear: {items: {lesser-healing-potion: 1}, upgrades: {warhammer: second-opinion}, coins: 15 gp}

  rogue:
    name: Rogue
    icon: cloak-and-dagger
    colour: "#6a4a8f"
    flavour: Opens what is locked, finds what is hidden, and does terrible things to a foe who is looking the other way.
    ability: dex
    hp: 8
    option: Trickery
    favours: [con, wis, cha, str]
    suggests: [thievery, crafting, survival, mobility, toughness, intimidating-glare]
    levels:
      1:
        expert: [perception, reflex, will]
        trains:
          [acrobatics, athletics, deception, diplomacy, intimidation, medicine, society, stealth, thievery,
           fortitude, simple, fist, rapier, shortbow, shortsword, unarmored, light]
        feats: [sneak-attack, surprise-attack, thief]
        nimble_damage: true
        gear:
          armor: leather-armor
          items: {dagger: 1, adventurers-pack: 1, healers-tools: 1, thieves-tools: 1}
          coins: 2 gp
      2:
        expert: stealth
        feats: quiet-allies
        class_feats: [mobility, quick-draw, unbalancing-blow]
        gear: *second-level
      3:
        feats: deny-advantage
        skill_increase: true
        general_feats: *general
        skill_feats: [cat-fall, intimidating-glare, streetwise]
        gear: {items: {lesser-healing-potion: 1}, upgrades: {rapier: hatpin}, coins: 8 gp}

  wizard:
    name: Wizard
    icon: crystal-wand
    colour: "#3b56a5"
    flavour: Frail, well read, and able to end a fight with one page, provided that it is the right page.
    ability: int
    hp: 6
    option: School
    favours: [dex, con, wis]
    spellbook: true
    suggests:
      [arcana, nature, crafting, religion, stealth, school-aura, toughness,
       ray-of-frost, acid-splash, shield-spell, light, detect-magic, daze, mage-hand,
       magic-missile, burning-hands, magic-weapon, sleep, mage-armor, shocking-grasp,
       flaming-sphere, acid-arrow, enlarge, resist-energy]
    levels:
      1:
        expert: will
        trains:
          [arcana, occultism, society, perception, fortitude, reflex,
           club, crossbow, dagger, staff, fist, unarmored, spells]
        feats: [arcane-bond, spell-substitution]
        slots: {0: 5, 1: 2}
        gear:
          hands: crossbow
          items: {dagger: 1, bolts: 60, adventurers-pack: 1, material-component-pouch: 1, spellbook: 1}
          coins: 10 gp
      2:
        feats: quick-identification
        slots: {1: 1}
        learns: {count: 2, level: 1}
        class_feats: [cantrip-expansion, reach-spell, school-aura]
        gear: *second-level
      3:
        slots: {2: 2}
        school_slot: 2
        learns: {count: 2, level: 2, of_school: true}
        skill_increase: true
        general_feats: *general
        gear: {items: {lesser-healing-potion: 2}, coins: 15 gp}

class_options:
  shield-fighter:
    name: Shield Fighter
    class: fighter
    icon: heavy-shield
    flavour: First to the doorway, and after that you are the door.
    feats: sudden-charge
    gear:
      longsword: {name: Longsword and shield, hands: [longsword, shield]}
      battle-axe: {name: Battle axe and shield, hands: [battle-axe, shield]}
  brute:
    name: Brute
    class: fighter
    icon: battered-axe
    flavour: Once is enough, if it is done properly.
    feats: power-attack
    gear:
      greatsword: {name: Greatsword, hands: greatsword}
      greataxe: {name: Greataxe, hands: greataxe}
  two-weapon-fighter:
    name: Two-Weapon Fighter
    class: fighter
    icon: crossed-axes
    flavour: They can watch one of your hands.
    feats: double-slice
    gear:
      swords: {name: Longsword and shortsword, hands: [longsword, shortsword]}
      axes: {name: Battle axe and hatchet, hands: [battle-axe, hatchet]}

  craft:
    name: Old Rivet
    class: cleric
    icon: forging
    flavour: The god of craft, who made the world and is still not happy with the corners.
    trains: [crafting, warhammer]
    spells: mindlink
    gear: {warhammer: {hands: warhammer}}
  sun:
    name: Mother Morrow
    class: cleric
    icon: sunbeams
    flavour: The god of the sun, who has never yet failed to come back, and expects the same of you.
    trains: [nature, scimitar]
    spells: burning-hands
    gear: {scimitar: {hands: scimitar}}
  dreams:
    name: The Night Ferrier
    class: cleric
    icon: moon-sun
    flavour: The god of dreams, who rows every sleeper across to morning and takes the long way.
    trains: [acrobatics, starknife]
    spells: sleep
    gear: {starknife: {hands: starknife}}

  trap-spotter-rogue:
    name: Trap Spotter
    class: rogue
    icon: bear-trap
    flavour: One flagstone is always cleaner than the rest.
    feats: trap-spotter
    gear: &one-blade {rapier: {hands: rapier, items: {shortsword: 1}}}
  harrier:
    name: Harrier
    class: rogue
    icon: bird-claw
    flavour: You need only beat one of them, so long as the others see it.
    feats: youre-next
    gear: *one-blade
  twin-trickster:
    name: Twin Trickster
    class: rogue
    icon: daggers
    flavour: The first blade is a question, and the second does not wait for the answer.
    feats: twin-feint
    gear: {blades: {hands: [rapier, shortsword]}}

  evocation:
    name: Evocation
    class: wizard
    icon: fire
    flavour: The school that meets in a stone building, some way from the others.
    focus: force-bolt
    spells: [burning-hands, fleet-step, gust-of-wind, magic-missile, shocking-grasp]
  abjuration:
    name: Abjuration
    class: wizard
    icon: bolt-shield
    flavour: On your best days, nothing happens at all.
    focus: protective-ward
    spells: [burning-hands, feather-fall, mage-armor, shocking-grasp, sleep]
  transmutation:
    name: Transmutation
    class: wizard
    icon: butterfly
    flavour: The shape of a thing is only its first offer.
    focus: physical-boost
    spells: [command, fleet-step, mage-armor, magic-weapon, pest-form]

feats:
  assurance:
    name: Assurance
    icon: anchor
    flavour: You have done it so often that luck has stopped attending.
    assures_one: true
  fleet:
    name: Fleet
    icon: shoe-prints
    flavour: You wait for the others at the top of each hill.
    speed: 5
  toughness:
    name: Toughness
    icon: health-increase
    flavour: Most of you has been broken before, and has set harder.
    hp: 3
  cantrip-expansion:
    name: Cantrip Expansion
    icon: scroll-unfurled
    flavour: There is always room in the margin.
    slots: {0: 2}
