items:
  mauds-lighting-pole:
    name: Maud’s Lighting Pole
    number: 105
    level: 8
    suits: [cleric, fighter, oracle]
    icon: torch
    flavour: “It’s a job for four,” she says. “It always was.”
    weapon: {damage: 4, range: 1, type: light}
    triggers:
      - when: hits
        do: {add_damage: {per: {each: ally, range: 0}, at_most: 2}}

  last-of-the-oil:
    name: Last of the Oil
    number: 106
    type: consumable
    level: 8
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: sunbeams
    flavour: You have read the label. You wish that you had not.
    actions: 3
    limit: adventure
    do:
      - {damage: 7, type: light, to: {each: enemy, range: 2}}
      - lose: last-of-the-oil

  pims-sandwiches:
    name: Pim’s Sandwiches
    number: 107
    type: consumable
    level: 8
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: cheese
    flavour: He has written on each what is in it, in case.
    actions: 1
    time: true
    limit: adventure
    do:
      choose:
        - {name: Share, do: {heal: 4, to: party}}
        - {name: Scoff, do: {heal: 12}}

  heralds-white-arrow:
    name: Herald’s White Arrow
    number: 108
    type: consumable
    level: 8
    suits: [ranger, rogue]
    icon: frozen-arrow
    flavour: It forgets to come down.
    actions: 1
    limit: adventure
    target: {one: enemy, range: 6}
    do: {attack: weapon, dice: 2, damage: 4, type: cold}

  choirs-lost-note:
    name: The Choir’s Lost Note
    number: 109
    type: relic
    level: 8
    suits: [cleric, oracle, wizard]
    icon: ocarina
    flavour: It sounds whenever something stops, and it is a great comfort.
    triggers:
      - when: falls
        who: {one: enemy}
        do: {heal: 3, to: {one: hero, pick: most-damaged}}

  pale-owls-feather:
    name: Pale Owl’s Feather
    number: 110
    type: relic
    level: 8
    suits: [cleric, fighter, rogue]
    icon: feather-wing
    flavour: It still knows who is weakest, and gets there first.
    limit: round
    triggers:
      - when: attacked
        who: {one: ally, range: 3, is: at-half}
        do: [{swap: target}, {intercept: attack}]

  hour-nobody-missed:
    name: An Hour Nobody Missed
    number: 111
    type: relic
    level: 8
    suits: [cleric, fighter, oracle, ranger, rogue, wizard]
    icon: hourglass
    flavour: A wet one, after lunch. It goes on and on.
    actions: 2
    limit: adventure
    do: {lose_actions: 2, to: enemies}

  pims-notebook:
    name: Pim’s Notebook
    number: 112
    type: story
    level: 8
    icon: book
    flavour: Everything that he knows. You are in it, spelled wrong.
    limit: adventure
    triggers:
      - when: falls-short
        do: {convert: stars, into: 2}
