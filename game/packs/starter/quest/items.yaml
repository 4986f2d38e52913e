# You never write a card's rules text. The game words it from the effects under `do`.

items:
  hot-bun:
    name: Hot Bun
    number: 1                        # Printed in the card's corner.
    type: consumable
    icon: toast
    flavour: One currant, in the exact middle. Mrs Oddy does not hold with excess.
    actions: 1                       # What it costs in combat...
    time: true                       # ...and it can be eaten on an exploration turn too.
    limit: adventure                 # Once an adventure.
    target: {one: hero, range: 0}    # Range 0 is your own space.
    do:
      - heal: 3
      - {give: {attack_dice: 1}, once: true}
