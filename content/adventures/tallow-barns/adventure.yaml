adventure:
  id: tallow-barns
  title: The Tallow Barns
  level: 3
  scene: tallow-barns
  text: >
    The guild keeps a year’s oil in eleven wooden barns, a mile from the nearest neighbour. Every inn on the
    road knows that the Snuffer means to burn them tonight. She told you that she only meant to empty them,
    but she has already put out two beacons, and was sorry about both.

    You come over the last rise after dark, to stop her. It has not rained for a month.
  start: night-shift
  deadlines:
    - {time: 7, warning: 'The wind gets up, and fire spreads faster.', read: the-wind}
  defeat: carted-off

flags:
  jars: {text: jars saved, of: 6}
  gate-burned: {text: gate burned, of: 7}
  windy: the wind has got up
  knows-the-horse: you know the horse’s name
  sacks-soaked: the cart is loaded with wet sacks
  overheard: you heard the bailiffs’ orders
  has-the-list: you know where the shilling jars are racked
  moulds-stilled: the last tallow men will stay in their moulds
  mother-gone: Liza Coley’s jar has left the packing bench
  wedding-gone: the Teals’ jar has left its rack
  dog-gone: Dilly Marsh’s jar has left its rack
  praise-gone: Sam Oake’s jar has left the hayloft
  winter-gone: Maud’s jar has left the cage
  wedding-burst: the Teals’ jar has burst
  dog-burst: Dilly Marsh’s jar has burst
  praise-burst: Sam Oake’s jar has burst
  winter-burst: Maud’s jar has burst
  horse-out: the horse is out of the stable

statuses:
  laden:
    name: Laden
    icon: vase
    always: {attack_dice: -2}

entries:
  the-wind:
    title: The Weathercock
    text: >
      The brass heron on the gable squeals, and swings round to the east. You feel it on the back of your
      neck, dry and steady, a good wind for washing. The smoke, which had been going straight up, lies down
      along the roofs. From now on the fire will take one more space each round.
    do:
      - flag: windy

  carted-off:
    title: The Last Load
    picture: ned-harrow
    text: >
      You wake on the floor of a cart, with somebody’s boot in your ear and the sky behind you a dirty orange.
      “I found you in the yard,” the driver says. “You’re not on my docket, but I didn’t like to leave you.”
      He drives on a little. “Was there something that we were meant to fetch?”
