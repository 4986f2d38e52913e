format: 1
name: Wick
level: 2
ancestry: human
heritage: warden
heritage_choice: fortitude
background: deckhand
class: rogue
class_option: harrier
ancestry_boosts: [str, dex]
class_boosts: [str, con, cha]
class_feat: quick draw
armor: leather
weapons: [rapier, dagger]
