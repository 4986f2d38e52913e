encounters:
  fire:
    title: A Day at the Fair
    map: candle-mere
    scene: long-walk
    start: bank
    text: >
      The fen walks you in a ring, back to the mere. At least the path is draining. While you wait, the old
      keeper builds a fire of three wet sticks, and Pim gets out his copybook. “I’ve been asking people,” he
      says. “Everyone who was at the fair that year. The hoop lady, and the man who did the horses. I know it
      isn’t the jar. But it’s all in here, what Mr Harrow did, and I thought that somebody could tell him. I
      can’t do the voices.”
    goal: Tell Ned his day, look for the lost, or rest. The false lights reach Sedge End at Time 7.
    tracks: told
    companions:
      - {companion: nightcap, at: peat-cutting, if: {not: {flagged: nightcap-lost}}}
      - {companion: rabbit, at: alders, if: {not: {flagged: rabbit-lost}}}
      - {companion: letter, at: alders, if: {not: {flagged: letter-lost}}}
      - rosette
    setup:
      - if: {flagged: rosette-lost}
        then: {read: pim-brings-ned}
      - if: {any: [{flagged: nightcap-lost}, {flagged: rabbit-lost}, {flagged: letter-lost}]}
        then: {add_challenge: search}
    watchers:
      evening:
        if: {flagged: told, at_least: 2}
        text: Pim turns to the last page, and does not want to let go of the book.
        do: {add_challenge: evening}
    challenges:
      hoops:
        name: Tell Him the Morning
        at: bank
        text: Gingerbread, and a prize at the hoops. Watch his face, and go slowly where it moves.
        track: told
        roll:
          skill: [perception, diplomacy]
          results: {0: morning-polite, 5: morning-told}
          bonus: &cared {dice: 1, if: {recorded: promised-ned}}
        cards: {china-dog: morning-in-hand}

      ride:
        name: Show Him the Afternoon
        at: peat-cutting
        text: Pim has only put “roundabout, 11 times”. Somebody will have to be the horse.
        track: told
        roll:
          skill: [athletics, acrobatics]
          results: {0: ride-founders, 5: ride-told}
          bonus:
            - *cared
            - {dice: 2, if: {any: [{party_has: spare-echo}, {party_has: gingerbread-judge}, {party_has: jar-of-oil}]}}

      evening:
        name: Tell Him Who Was with Him
        at: stile
        text: Her name was Tib, and the fever came that winter. He cannot have the day without having that.
        hidden: true
        track: told
        roll:
          skill: [diplomacy, religion, medicine]
          results: {0: evening-fails, 5: ned-has-it}
          bonus: [*cared, {dice: 2, if: {ancestry_or_background: mourner}}]

      search:
        name: Go Back for the Lost
        at: sedges
        text: There is oil for one search, and it can bring back one string. The cold out there bites.
        hidden: true
        roll:
          skill: [nature, stealth, perception]
          results: {0: search-empty, 6: search-finds}
          skull: {damage: 2, type: cold}
    exits:
      - label: Get them on their feet for the last mile
        do: {go: windows}

entries:
  pim-brings-ned:
    title: By the Coat-Tail
    picture: pim
    text: >
      You have to wait for the chief listener. It is a long while before Pim, who has been out twice more with
      a candle end, backs into the firelight scratched to ribbons, hauling Ned by the coat-tail and ten more
      by Ned. “I did a lot of work on this,” he says, “and he’s going to hear it.”
    do:
      - {flag: rosette-lost, becomes: 0}
      - advance_time: 1

  morning-polite:
    title: He Sounds Nice
    picture: ned-harrow
    text: >
      You read it out as it is written, with the prices. Ned listens with his head on one side. “He sounds as
      if he had a lovely time,” he says. “Do you see much of him?” It may go better if you shut the book, and
      say “you”.

  morning-told:
    title: Left-Handed
    picture: ned-harrow
    text: >
      You had gingerbread for breakfast, you tell him. You spent fivepence at the hoops, to win a dog worth a
      penny, and with the last hoop you shut your eyes. His wrist gives a small flick. “Left hand,” he says.
      “I’d something on my shoulders, and I was holding its foot.” That is not in the copybook.
    do: &the-morning
      - remove_challenge: hoops
      - flag: told

  morning-in-hand:
    title: The Paint on Its Nose
    picture: ned-harrow
    text: >
      You put the china dog in his hands, and tell him how he won it: fivepence, and the last hoop thrown with
      his eyes shut. His thumb goes to the bare place on its nose. “That wasn’t me,” he says. “That was done
      from lower down. Every night, and once for luck.” That is not in the copybook.
    do: *the-morning

  ride-founders:
    title: A Lame Horse
    text: >
      You get twice round the fire, rising and falling, and put your foot in a peat hole. Ned comes over, runs
      a hand down your shin and says that you should be rested and given bran. It is the most interest that he
      has shown so far.
    do:
      - damage: 1

  ride-told:
    title: Eleven Times
    picture: ned-harrow
    text: >
      You gallop round the fire with Pim on your back, while the others do the organ. Every time that you pass,
      Pim waves, and about the sixth time Ned waves back. At ten you stop, blowing. He is already feeling in
      his pocket for a penny. “Go on, then,” he says. “One more ride.”
    do:
      - remove_challenge: ride
      - flag: told

  evening-fails:
    title: Going Round It
    picture: ned-harrow
    text: >
      You tell him about the lamps coming on, and the fiddler, and what a mild night it was for the time of
      year. You hear yourself start on the fiddler again. “You’re leaving somebody out,” Ned says gently. “It’s
      all right. I can tell by the shape.”
    do:
      - {give: {skill_dice: 1, skill: [diplomacy, religion, medicine]}, to: party, until: encounter}

  ned-has-it:
    title: Tib
    picture: ned-harrow
    text: >
      You had a daughter, you say. She danced on your boots till dark, and she died that winter, and this was
      her best day. The fire ticks. “She was sick on the way home,” says Ned. “Down my back. She said, never
      mind, Dad, it was worth it.” He is crying so that he can hardly get it out, and laughing. “Nobody told
      you that. That’s mine. Oh, there she is.”
    do:
      - remove_challenge: evening
      - flag: told
      - record: ned-repaid
      - if: {recorded: promised-ned}
        then: {record: promises-kept}
      - read: three-wet-sticks

  three-wet-sticks:
    title: Three Wet Sticks
    scene: beacon-lit
    text: >
      You notice that you are warm. The fire is as tall as a door, and clear gold, and the fog has gone back a
      hundred yards. The old keeper is on his hands and knees, looking underneath. The three sticks are hardly
      marked. “Who oiled this?” he says. Nobody did. He looks up for the smoke, and there is none. Then Ned
      stops talking to blow his nose, and it is three wet sticks again, however you poke it. Pim writes down,
      “Marsh gas?”
    do:
      - {heal: 3, to: party}

  search-empty:
    title: Here, Somebody
    text: >
      You walk out until the fire is a spark, and stand there with your mouth open. “Hello” brings nothing.
      “You there” brings a heron. They may be ten feet away, waiting politely for whoever is wanted to answer.
      Your lantern starts to gutter, and you have to go back.
    do:
      - remove_challenge: search

  search-finds:
    title: A Row of Heels
    text: >
      You stop calling, hood your lantern and listen for eleven people breathing. They are under the roots of
      the hedge, where a dog has dug. You take the nearest hand and put it on your coat, and walk, and do not
      look round until you feel the whole weight of the string come on.
    do:
      - remove_challenge: search
      - if: {flagged: rabbit-lost}
        then: [{flag: rabbit-lost, becomes: 0}, {bring: rabbit}]
        else:
          if: {flagged: nightcap-lost}
          then: [{flag: nightcap-lost, becomes: 0}, {bring: nightcap}]
          else: [{flag: letter-lost, becomes: 0}, {bring: letter}]
