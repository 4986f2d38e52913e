encounters:
  yard:
    title: The Lamplighters’ Yard
    map: lamp-yard
    scene: lamp-yard
    start: start
    text: >
      Maud has got here before you, in the dark, by counting her steps. She lights the yard from your
      lanterns, and it turns out to be full of people. “They won’t last,” she says of the lamps. “Nor will
      yours, and I daren’t open them to fill them in this. The Four Stones are under the Heron, where the
      first of us used to sit. You know the road. I sent you up it once for less.”
    goal: Gather your friends, then cross the marsh. Two fights lie ahead, and each costs 1 Time.
    setup:
      - read: job-for-four
      - {if: {recorded: keeper-woken}, then: {add_challenge: edric}}
      - {if: {recorded: sal-spared}, then: {add_challenge: sal}}
      - {if: {recorded: clemency-ally}, then: {add_challenge: clemency}}
      - {if: {recorded: clemency-prisoner}, then: {add_challenge: prisoner}}
      - {if: {recorded: crale-yielded}, then: {add_challenge: crale}}
    challenges:
      jar:
        name: Ask What Is in Her Apron
        at: maud
        text: Maud keeps one hand on her pocket, and the pocket glows. It would make a terrible weapon.
        roll:
          skill: diplomacy
          results: {0: jar-refused, 6: jar-given}
          bonus: {dice: 3, if: {recorded: asked-maud}}

      wicks:
        name: Trim the Four Wicks
        at: jars
        text: It must be done through the air holes, while they burn. Done well, it is worth 1 more Time of good light.
        roll:
          skill: [thievery, arcana]
          results: {0: wicks-flare, 8: wicks-neat}

      dress:
        name: Dress the Arrow Wounds
        at: herbs
        text: They do not bleed, and whoever has one keeps forgetting to mention it.
        roll:
          skill: medicine
          results: {0: wounds-missed, 6: wounds-found}
          bonus: {dice: 2, if: {any: [{party_has: rosemary-sprig}, {ancestry_or_background: midwife}]}}

      edric:
        name: Speak to Edric
        at: gate
        text: He is greasing his boots.
        hidden: true
        free: true
        read: edric-ahead

      sal:
        name: Speak to Sal
        at: start
        text: She is selling places near the lamp.
        hidden: true
        free: true
        read: sals-coat

      clemency:
        name: Speak to Clemency
        at: well
        text: She has the children in two lines.
        hidden: true
        free: true
        read: clemency-comes

      prisoner:
        name: Speak to Your Prisoner
        at: well
        text: Clemency Vane is tied to the well, sitting very straight.
        hidden: true
        free: true
        read: clemency-asks

      crale:
        name: Speak to Crale
        at: ledger
        text: Nobody will stand next to him.
        hidden: true
        free: true
        read: crales-index
    exits:
      - label: Go out by the marsh gate
        do: {go: mere}

entries:
  job-for-four:
    title: A Job for Four
    picture: maud
    text: >
      She takes her lighting pole down from over the door. The grip is worn to a smaller hand than yours. “I’ll
      follow with whoever can walk. The boy goes with you, he knows where the ice will bear. I’ve told him
      no, and we’ve had that out.” Pim is already at the gate, with a parcel. He has been cutting sandwiches
      by feel since the sun failed to rise.
    do:
      - take: mauds-lighting-pole
      - take: pims-sandwiches

  jar-refused:
    title: Her Knitting
    picture: maud
    text: >
      “My knitting,” says Maud. It lights her chin from below. She turns to shout at a man who is doing no
      harm to a bucket, but she does not walk away, and you think that she might be asked once more.
    do:
      - {give: {skill_dice: 2, skill: diplomacy}, to: party, until: encounter}

  jar-given:
    title: M. Tolliver
    picture: maud
    text: >
      It is no bigger than an egg. The label says M. TOLLIVER, WHY I JOINED. “I thought I shouldn’t burn other
      people’s until I knew how it felt. So I picked something I could spare.” She folds your fingers round
      it. “I’ve been getting up in the dark ever since, and I couldn’t tell you what for. Throw it if you
      must. I’d not know the difference.”
    do:
      - remove_challenge: jar
      - flag: has-mauds-jar
      - take: last-of-the-oil

  wicks-flare:
    title: A Sharp Breath
    text: >
      The scissors slip, and one flame shrinks to a dot. Everybody in the yard breathes in. You hold the hot
      glass in your bare hands, out of the draught, until it has made up its mind to stay.
    do:
      - {damage: 2, type: fire}

  wicks-neat:
    title: Cut Square
    text: >
      Four crumbs of black drop out through the air holes, and four flames stand up narrow and thrifty. Maud
      inspects each one at the length of her nose, looking for something to say. “Who taught you that?” she
      asks at last, crossly.
    do:
      - remove_challenge: wicks
      - flag: wicks-trimmed

  wounds-missed:
    title: Quite Well, Thank You
    text: >
      You ask who is hurt, and everybody says that they are quite well, including a friend of yours with a
      hole through one shoulder. You bandage what you can see. The rest will turn up later.
    do:
      - remove_challenge: dress
      - {heal: 1, to: party}

  wounds-found:
    title: Where the Frost Stays
    text: >
      You breathe on each of your friends in turn, and look for where the frost does not melt. Hot rosemary
      water goes in there. The pain comes back directly, and with it, in one case, the whole of a grandmother.
    do:
      - remove_challenge: dress
      - {heal: 5, to: party}

  edric-ahead:
    title: The Keeper’s Way
    picture: edric
    text: >
      “I’ve been emptied once, and it knows there’s nothing in me that I haven’t looked at.” Edric lights a
      stub of candle from your lantern and puts it under his hat. “There’s a lamp at the top of the steps, by
      the Stones. I’ll go round by the herons’ way and have it burning for you. Thirty-one years I lit the
      wrong thing. I’d like to do one properly.”
    do:
      - remove_challenge: edric
      - flag: edric-gone-ahead

  sals-coat:
    title: The Winning Side
    picture: sal-gudgeon
    text: >
      “I went and made it an offer,” says Sal. “Naturally. It asked if I was its mother.” She is silent for a
      moment. “You can’t do business with that. So I’ll see you over the mere, and I want it remembered that
      I volunteered, if anything’s going to be. Hold this.” She gives you her coat, and goes to find a
      crossbow that somebody is not watching.
    do:
      - remove_challenge: sal
      - flag: sal-coming

  clemency-comes:
    title: Lost Property
    picture: clemency
    text: >
      “I thought that it was a monster, and then that it was a crime,” says Clemency. “Listen to it. That is a
      child who has not been fetched.” She hands her two lines over to the baker, with instructions. “One does
      not tell them that somebody is sure to come. One finds out whose they are. I shall meet you at the
      Stones.”
    do:
      - remove_challenge: clemency
      - flag: clemency-coming

  clemency-asks:
    title: On Her Word
    picture: clemency
    text: >
      “Some of that is my pupils,” says Clemency, “and I should know them. I am not asking to be let off. I
      shall come back and be tried.” The knots are good ones. Behind you a man whose wife walked into the fog
      on one of Miss Vane’s dark nights has stopped what he was doing, to see what you will say.
    do:
      - remove_challenge: prisoner
    choices:
      - label: Untie her. She will fight beside you at the Four Stones
        do: {flag: clemency-coming}
      - label: Leave her tied. The yard will thank you with its blankets and brandy
        do: {heal: 4, to: party}

  crales-index:
    title: The Index
    picture: lord-chandler
    text: >
      “I never met them, but I did read everything.” Crale has torn the index out of the great ledger, and he
      holds it out without looking at you. “By subject. Weddings, swimming, dogs. If it should ask you whose it
      is, the answer is in the right-hand column.” He clears his throat. “I had thought of it as rather a
      fine piece of work.”
    do:
      - remove_challenge: crale
      - flag: has-the-index
