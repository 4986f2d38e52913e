adventure:
  id: owl-light
  title: The Owl Light
  level: 7
  scene: owl-light
  text: >
    The Owl stands in an old border fort, on the one hill that the fog has not climbed. Tonight the whole
    valley is inside it, with its bedding and its hens. It has begun to snow.

    A printed notice has been sent on ahead. Lucan Crale, the Lord Chandler, regrets that the oil has run
    short, and that everybody will have to contribute. It will not hurt, and nobody will remember it. He is
    bringing twelve presses, his guards and, in case of misunderstanding, a trebuchet.
  start: road
  deadlines:
    - {time: 4, warning: The assault begins., read: drums-stop, if: {not: {flagged: besieged}}}
    - {time: 7, warning: Crale turns down the Owl., read: owl-dimmed, if: {flagged: crale-aloft}}
  defeat: next-please

tokens:
  trebuchets-mark: {name: Trebuchet’s Mark, icon: targeted, colour: "#d1493f"}

flags:
  cart: {text: cart freed, of: 2}
  taken: {text: households taken, of: 12, threat: true}
  ready: {text: defences ready, of: 6}
  braced: the gate is braced
  iced: the north wall is a sheet of ice
  bow-strung: the great bow is strung
  engine-turned: the trebuchet will throw short
  mustered: the valley has found two volunteers
  infirmary: the stables are an infirmary
  writ: the bailiffs have been sent home
  paroled: Clemency Vane has been let out until morning
  besieged: the assault has begun
  ladders-down: the ladders are down
  crale-aloft: Crale is alone with the Owl
  dimmed: the Owl has been turned down
  ames-ready: Widow Ames knows what she will say
  ned-ready: Ned Harrow knows what he will say
  boy-ready: Wilf Tanner will bring his mother
  met: {text: people Crale has met, of: 3}

companions:
  bet:
    name: Bet Garrity
    picture: quarrywoman
    flavour: Gilt is only another kind of overburden.
    hp: 16
    defense: 5
    attack: {dice: [7, 5, 3], damage: 4}
    actions: [{attack: weakest, once: turn}, {move: toward, figure: {one: enemy, pick: nearest}, once: turn}]
  clemency:
    name: Clemency Vane
    picture: clemency
    flavour: She taught half of them, and remembers their marks.
    hp: 14
    defense: 6
    actions:
      - {use: Stand Still, once: turn, target: {one: enemy, range: 2, pick: nearest}, do: {lose_actions: 1}}
      - {move: to-range, range: 1, once: turn}
  volunteer:
    name: Volunteer
    picture: ferryman
    flavour: He has a hay fork, and a wife watching.
    hp: 9
    defense: 4
    attack: {dice: [6, 4, 2], damage: 3}
    actions: [{attack: weakest, once: turn}, {move: toward, figure: {one: enemy, pick: nearest}, once: turn}]

entries:
  drums-stop:
    title: The Drums Stop
    text: >
      The drums leave off, and you can hear the snow landing. Outside, a clerk reads the notice through
      once more and asks if there are any questions. All round the fort people put down whatever they were
      halfway through. What is not done now will have to be done without.

  owl-dimmed:
    title: A Quarter Turn
    scene: hush
    text: >
      Overhead a ratchet clicks, and the light draws in from the hills until it barely covers the walls. The
      Hush puts one arm over the battlements. In the hall a woman stops halfway through a lullaby. It will be
      waiting for you on the top of the tower, and it will bite in every round.
    do:
      - flag: dimmed

  next-please:
    title: Next, Please
    picture: maud
    text: >
      You are standing in a queue, with a ticket. It is moving nicely. Three from the front, an old woman in a
      stolen apron tells the clerk that these four have been done already, look at them, and wheels you off in
      the laundry. “Twelve presses,” she says, among the sheets, “and you thought you’d take them as they came.
      Think again.”
