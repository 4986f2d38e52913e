encounters:
  hare:
    title: The Hare
    map: hare-quarry
    start: tower
    spend_time: false
    text: >
      The quarry is a lake. Maud has come up with the oil cart and broken in the tower door, and the fire is
      laid. You tell her what is under her feet. She asks you to say it again, and then she sits down on the
      step. Below the hill are the forty roofs of Chalk Row, with the Hush two fields off and coming. Beyond
      that lies the fen, where the smoke goes. Maud holds out the taper. “I can’t,” she says. “You say.”
    goal: Light the Hare, and make more Hush to save Chalk Row. Or leave it dark, and let Chalk Row go.
    setup:
      - {place_token: floodwater, at: sump}
      - {place_token: floodwater, at: pit-floor}
      - {place_token: floodwater, at: low-bench}
      - {place_token: floodwater, at: crane}
      - {place_token: floodwater, at: incline}
      - {place_token: floodwater, at: top-bench}
      - {place_token: floodwater, at: adit}
      - if: {recorded: keeper-woken}
        then: {add_challenge: edric-says}
    challenges:
      bet-says:
        name: Ask Bet
        at: lip
        text: She is reading the labels on the oil cart.
        free: true
        read: bet-for-lighting

      edric-says:
        name: Ask Edric
        at: tower
        text: He has had his head down the hatch for some time.
        hidden: true
        free: true
        read: edric-for-dark
    exits:
      - label: Light the Hare. The soot in your lamp glass will burn too
        do: [{record: hare-lit}, {read: hare-burns}]
      - label: Leave it dark. Bet will want her linnet back
        do:
          - record: hare-dark
          - if: {flagged: sal-waiting}
            then: {read: dark-with-boats}
            else: {read: dark-on-foot}

entries:
  bet-for-lighting:
    title: Top Shelf, Third Along
    picture: quarrywoman
    text: >
      “That one’s mine. ‘B. Garrity, her girl’s first steps.’ It paid for the boots she ran to fetch you in.”
      She turns the jar to face the others. “I heard what you heard. It’ll go down to Sedge End and get into
      some other woman’s head, and I’m sorry for her. But my dad’s in the end house, and he can’t be moved by
      road. Burn it.”
    do:
      - remove_challenge: bet-says

  edric-for-dark:
    title: Thirty-One Years’ Worth
    picture: edric
    text: >
      “I knew what went in,” Edric says. “I thought, well, it’s wicked, but it works. And I never let it out
      for a minute.” He wipes his hands down his oilskins, and does it again. “I’ve been in that fog. It
      doesn’t hate you. It’s lost, and I sent it. Somebody has to be the first not to light one. I’ll go door
      to door and tell them it was me, if that helps.”
    do:
      - remove_challenge: edric-says

  hare-burns:
    title: The Hare Runs
    scene: beacon-lit
    text: >
      The first jar has Bet’s name on it. There is a patter of bare feet in the flame, five steps and a bump, and then
      the beam leaps out and the fog goes back from Chalk Row, field by field. Somebody down there cheers.
      Your sooty lamp glass has burned clear, and stopped asking for its mother. With the flue drowned, the
      smoke comes out at the door. You stand aside, and watch it go down toward the fen.
    do:
      - lose: sooty-lamp-glass
      - read: two-messages

  dark-on-foot:
    title: Forty Doors
    scene: hush
    picture: quarrywoman
    text: >
      You pinch out the taper, and run down to knock on forty doors. They take what they can carry. Bet’s
      father cannot stand the cart, and by the time you have made a litter the fog is in his room. He thanks
      her nicely, and asks if she is the nurse. On the road she takes the linnet back without a word. Behind
      you Chalk Row goes under, and nothing new goes down to the fen.
    do:
      - lose: quarry-linnet
      - read: two-messages

  dark-with-boats:
    title: Three Punts
    scene: hush
    picture: sal-gudgeon
    text: >
      You pinch out the taper, and run down to knock on forty doors. The overflow has made a river of the
      street, and Sal is on it, to her own surprise. Bet’s father goes out by the window, bed and all, still
      knowing everybody. Every soul is got away, and every house is lost. “Square,” says Sal. Bet takes back
      her linnet, it being all the furniture she has. Nothing new goes down to the fen.
    do:
      - lose: quarry-linnet
      - read: two-messages

  two-messages:
    title: By the First Post
    scene: hare-light
    picture: maud
    text: >
      At dawn Maud puts the keeper’s spare coat round whoever is shaking most, and shows you a card with a
      gilt edge. “Came yesterday. The Lord Chandler’s giving a dinner, to start his new press. It takes
      ten years at a pull. He’s serving the best of the cellar in the table lamps, and there’s a list.” Her
      thumb is under the fourth line. N. HARROW, A DAY AT THE FAIR, SECOND JAR.
    do:
      - take: hareskin-coat
      - read: sedge-end

  sedge-end:
    title: Sedge End
    scene: long-walk
    picture: pim
    text: >
      Pim comes up the hill, muddy to the thighs. “It’s Sedge End. They’ve all walked into the fen. Mr Harrow
      lodges there, and says that somebody’s calling him too. He’s meant to take the ice to that dinner, but
      he’ll never get there by himself.” Maud looks at the card, and at the fen. “Ride with Ned, and you might
      get his jar. Or go after Sedge End, for I’ll not fetch many out alone. It’s tonight for both, and you’ve
      only the four lanterns.”
    do:
      - finish: won
