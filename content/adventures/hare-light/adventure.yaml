adventure:
  id: hare-light
  title: The Hare Light
  level: 4
  scene: hare-light
  text: >
    The Hare Light stands on the lip of Whitecombe Quarry, and has never been known to smoke. The guild is
    proud of that, having led the fumes away underground, so as not to dirty the stone.

    Now it has choked, with the Snuffer nowhere near. You are halfway up the quarry road, in the dark and
    the rain, when a girl from Chalk Row comes pelting down it in new boots. It is not the beacon that she
    has come about. The pump has stopped, and her mother is on the night shift.
  start: lip
  deadlines:
    - {time: 2, warning: The pit floor floods., read: pit-floods, if: {not: {flagged: gone-down}}}
    - time: 5
      warning: The night shift drowns.
      read: knocking-stops
      if: {not: {any: [{flagged: pumping}, {flagged: shift-lost}, {recorded: quarriers-saved}]}}
    - time: 7
      warning: The night shift drowns.
      read: knocking-stops
      if: {all: [{flagged: pumping}, {not: {any: [{flagged: shift-lost}, {recorded: quarriers-saved}]}}]}
    - {time: 8, warning: The flue floods., read: flue-fills, if: {flagged: in-the-flue}}
  defeat: fished-out

tokens:
  floodwater:
    name: Floodwater
    icon: ocean-emblem
    colour: "#2f9fa8"
    slow: 1
    removes: [fire, water]
    triggers:
      - when: turn-ends
        do: {damage: 2, type: cold}

flags:
  gone-down: you have started down the quarry
  pit-flooded: the pit floor flooded before you came down
  pumping: the pump is working
  sal-waiting: Sal Gudgeon’s boats are waiting at Chalk Row
  knows-the-props: you know which props hold up the fall
  dug: {text: rockfall cleared, of: 4}
  shift-lost: the water reached the night shift
  in-the-flue: you are listening in the old flue
  soot-soothed: the soot has been listened to
  water: {text: water risen, of: 7}

companions:
  bet:
    name: Bet Garrity
    picture: quarrywoman
    flavour: She looks for the grain in a thing, and then hits it once.
    hp: 10
    defense: 4
    attack: {dice: [6, 4, 2], damage: 3}
    actions:
      - {attack: weakest, once: turn}
      - {move: toward, place: chimney, if: {stands_in: floodwater}}
      - {move: toward}

entries:
  pit-floods:
    title: The Pit Floor
    text: >
      Far below, a wheelbarrow lifts off the quarry floor, turns round once and sets out by itself. The
      water is a bright, chalky green, and so cold that you can feel it on your face from up here. When you
      go down there will be one bench fewer to stand on.
    do:
      - flag: pit-flooded

  knocking-stops:
    title: Five and Five
    text: >
      Quarriers in trouble knock five and five on the pump pipe, and it carries through the whole hill. You
      have been hearing it for so long that you had stopped noticing. Now it goes five, and five, and
      three. You stand quite still and wait for the other two.
    do:
      - flag: shift-lost

  flue-fills:
    title: Black Water
    text: >
      The flood comes round the bend with a skin of soot on it, and the skin is still talking. It closes
      round your knees, asking whether you are Harry. Whatever else you meant to do in this place will have
      to stay undone.
    do:
      - {damage: 1, type: cold, to: party}

  fished-out:
    title: Hoisted
    picture: maud
    text: >
      The cold stops hurting, which you know to be a bad sign. Then a crane hook goes through your belt, and
      you rise streaming into the rain and are set down in a row, like blocks. Maud kneels on each of you
      until the water comes out. “That was the wrong way,” she says. “Get your breath, and find the other.”
