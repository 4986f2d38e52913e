adventure:
  id: long-dusk
  title: The Long Dusk
  level: 8
  scene: the-unremembered
  text: >
    Everything that you did last night, you did expecting a morning. The east goes the colour of a plum, and
    stays so. The cocks crow twice and lose their nerve. Then the fog draws out of every ditch in the valley,
    all one way, and stands up behind the Heron crag with its head where the sun should be.

    Whatever beacons were burning go out. So do the hearths, and the pipes in people’s mouths. You walk back
    toward Tallow End, where this began, by the light of the only four flames that you can see.
  start: street
  deadlines:
    - {time: 6, warning: Your lanterns burn low., read: burning-low, if: {not: {flagged: wicks-trimmed}}}
    - {time: 7, warning: Your lanterns burn low., read: burning-low, if: {flagged: wicks-trimmed}}
    - {time: 8, warning: Only the wicks are left., read: only-wick}
  defeat: one-spark

tokens:
  lamplight:
    name: Lamplight
    icon: lantern-flame
    colour: "#f0c050"
    always: {damage_taken: -1, type: cold}

statuses:
  benighted:
    name: Benighted
    icon: moon-sun
    harmful: true
    triggers:
      - when: turn-ends
        if: {not: {any: [{stands_in: lamplight}, {there_is: {one: ally, range: 0}}]}}
        do: {damage: 3, type: cold}

  unanswered:
    name: Unanswered
    icon: help
    always: {damage_taken: -3}

  borrowed-face:
    name: A Borrowed Face
    icon: arcane-mask
    triggers:
      - when: attacked
        do: {damage: 2, type: cold, to: attacker}

  hardly-there:
    name: Hardly There
    icon: fluffy-swirl
    always: {damage_taken: -4}

  lantern-set-down:
    name: Lantern Set Down
    icon: lantern-flame
    always: {defense: -1}

flags:
  lamps: {text: street lamps lit, of: 3}
  street-lost: the fog got into the houses of Tallow End
  wicks-trimmed: your wicks are trimmed to last
  has-mauds-jar: Maud gave you the last of the oil
  edric-gone-ahead: Edric has gone ahead to light the steps
  has-the-index: you have the index of Crale’s ledger
  sal-coming: Sal Gudgeon is crossing the mere with you
  clemency-coming: Clemency Vane will stand with you
  pim-hidden: {text: Pim hidden, of: 1}
  pim-taken: an owl carried Pim off
  lullaby: {text: lullaby finished, of: 1}
  valley-answered: the valley has answered the bell
  answers: {text: answers given, of: 2}
  unmasked: {text: face seen through, of: 1}
  lanterns-set: {text: lanterns set down, of: 4}

companions:
  pim:
    name: Pim
    picture: pim
    flavour: He has got as far as the thirteens, and is making them up.
    hp: 16
    defense: 7
    actions:
      - {move: toward, once: turn, if: {there_is: {one: hero, range: 0}, at_most: 0}}
    fallen: {read: pim-carried-off}

  sal:
    name: Sal Gudgeon
    picture: sal-gudgeon
    flavour: She has looked carefully for another side to be on.
    hp: 20
    defense: 6
    attack: {dice: [7, 5, 3], damage: 3}
    actions:
      - {attack: weakest, range: 2, once: turn}
      - {move: toward, once: turn, if: {there_is: {one: hero, range: 0}, at_most: 0}}

  clemency:
    name: Clemency Vane
    picture: clemency
    flavour: She has faced forty children on a wet Friday.
    hp: 20
    defense: 6
    attack: {dice: [8, 6, 4], damage: 4}
    actions:
      - {attack: nearest, range: 1, once: turn}
      - {move: toward, once: turn, if: {there_is: {one: hero, range: 0}, at_most: 0}}

entries:
  burning-low:
    title: Burning Low
    scene: hush
    text: >
      You tilt your lantern, and nothing runs to the low side. The flame draws in until it lights your hand
      and no more of you. Maud said once that this oil was all the night you had, and you took it for a
      manner of speaking. From here on you will be striking at what you can hear.
    do:
      - {give: {attack_dice: -1}, to: party, until: adventure}

  only-wick:
    title: Only the Wicks
    scene: hush
    text: >
      There is a smell of scorched string. Four blue beads are living on the wicks alone, and you walk bent
      over them with your coats held open, as if you were carrying chicks. It leaves no arm free to guard
      yourselves. Somebody asks who is in front, and there is a pause before anyone knows.
    do:
      - {give: {defense: -1}, to: party, until: adventure}
      - {damage: 3, type: cold, to: party}

  one-spark:
    title: Page One
    scene: hush
    picture: pim
    text: >
      A boy is reading aloud, and you wish that he would stop. It is about four people who came into a yard.
      They sound tiresome, and one of them has your name. He gets to the end and starts again, hoarsely,
      and on the fifth time through you correct him. “Maud!” he shouts. “That one’s back!” She has four
      lanterns under her skirts, out of the wind. It is still not morning.
