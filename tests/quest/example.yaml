# The plain heroes and enemies of the rule examples. They have no abilities, and nobody rebalances them.

classes:
  plain:
    colour: "#000000"
    text: Plain.
    levels:
      1:
        hp: 10
        defense: 3
        weapon_dice: [4, 3, 2]
        spell_dice: [5, 4, 3]
        special: no-special
        star: no-star
        aid: 2
        recover: 3
        skills: {athletics: 4}
        other_skills: 2

heroes:
  fighter: {items: [sword]}
  rogue: {items: [knife]}
  cleric: {items: [club]}
  ranger: {items: [bow]}

items:
  sword: {weapon: {damage: 2}}
  knife: {weapon: {damage: 1}}
  club: {weapon: {damage: 2}}
  bow: {weapon: {damage: 2, range: 2}}
  axe: {weapon: {damage: 3}}
  mail: {type: armor, always: {defense: 1}}
  plate: {type: armor, always: {defense: 2}}
  potion: {actions: 1, time: true, limit: adventure, do: {heal: 3}}

cards:
  no-special: {type: special}
  no-star: {type: star}
  zap: {type: spell, actions: 1, target: {one: enemy, range: 2}, do: {attack: spell, damage: 1}}

ancestries:
  commoner: {ancestry: human, background: farmhand}

enemies:
  goblin: {}
  rat: {hp: 1}
  dummy:
    hp: 20
    actions: {move: toward, if: {round_reached: 99}}

# What each kind of thing has, unless it says otherwise.
blank:
  enemies:
    level: 1
    type: beast
    hp: 6
    defense: {weapon: 3, spell: 2}
    attack: {dice: [4, 3, 2], damage: 2}
    actions: [{attack: any}, {move: toward}]
  heroes: {class: plain, ancestry: commoner, picture: brannoc, text: Plain., cards: []}
  cards: {class: plain, type: feat, icon: fire}
  items: {number: 99, icon: fire}
  ancestries: {icon: fire}
  tokens: {icon: fire, colour: "#000000"}
  adventure: {id: example, title: An Example, text: Once upon a time., start: here}
  challenges: {at: a1, text: It looks hard.}
  encounters:
    title: Here
    map: drawing
    start: a1
    text: You arrive.
    goal: Move on.
    exits: {label: Onward, do: {go: next}}
