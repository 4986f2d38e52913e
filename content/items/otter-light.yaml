items:
  gutting-knife:
    name: Sal’s Gutting Knife
    number: 15
    level: 2
    suits: [rogue]
    icon: bowie-knife
    flavour: She has never used it on anyone who was looking.
    weapon: {damage: 2}
    always:
      attack_dice: 1
      attack: weapon
      if: {not: {has_acted: target}}

  weir-crossbow:
    name: Weir Rat’s Crossbow
    number: 16
    level: 2
    suits: [ranger]
    icon: crossbow
    flavour: Made for collecting tolls from the far bank.
    weapon: {damage: 2, range: 3}
    always:
      attack_dice: -1
      attack: weapon
      if: {distance: target, at_most: 0}

  dowsing-rod:
    name: Dowsing Rod
    number: 17
    level: 2
    suits: [oracle, wizard]
    icon: water-drop
    flavour: It always finds water. Sometimes it has to insist.
    weapon: {damage: 1, range: 1, type: cold}
    stars: {roll: spell, do: {place_token: water}}

  cork-jerkin:
    name: Cork Jerkin
    number: 18
    type: armor
    level: 2
    suits: [cleric, fighter, ranger, rogue]
    icon: vest
    flavour: The last ferryman was found bobbing in it, furious.
    always:
      - {defense: 1}
      - {damage_taken: 1, type: fire}
    triggers:
      - when: turn-starts
        if: {stands_in: water}
        do: {gain_actions: 1}

  otter-fur-cape:
    name: Otter-Fur Cape
    number: 19
    type: armor
    level: 2
    suits: [cleric, oracle, ranger, rogue, wizard]
    icon: fox
    flavour: Nobody has ever kept hold of an otter.
    limit: {per: combat, uses: 2}
    triggers:
      - when: hurt
        do: [{prevent: 1}, {move: 1}]

  smoked-eel:
    name: Smoked Eel
    number: 20
    type: consumable
    level: 2
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: fish
    flavour: One bite lasts a good while. So does the smell.
    actions: 1
    time: true
    limit: adventure
    target: {one: hero, range: 0}
    do: {status: mending}

  ferry-line:
    name: Ferry Line
    number: 21
    type: tool
    level: 2
    suits: [cleric, fighter]
    icon: grappling-hook
    flavour: Thirty feet of tarred rope, and one knot that you can trust.
    always: {skill_dice: 1, skill: athletics}
    actions: 1
    limit: round
    target: {one: ally, range: 2}
    do: {pull: 2}

  return-ticket:
    name: Return Ticket
    number: 22
    type: relic
    level: 2
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: cycle
    flavour: Sold to a man who drowned on the way over. Still valid.
    limit: adventure
    triggers:
      - when: falls
        do: [{heal: 3}, {jump: 2}]

  mauds-answer:
    name: Maud’s Answer
    number: 23
    type: story
    level: 2
    icon: speech-bubble
    flavour: One word on a wick wrapper. It took her forty years.
    time: true
    limit: adventure
    do: {give: {skill_dice: 1}, to: party, once: true, until: encounter}
