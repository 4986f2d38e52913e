encounters:
  dinner:
    title: Dinner with the Lord Chandler
    map: chandlers-house
    scene: pressing-house
    start: table-foot
    open_doors: [kitchen-door, laundry-door, cabinet-door, baize-door, dining-doors]
    text: >
      Nobody looks at a person who is carrying a turbot. Twenty guests sit in the loveliest light that you
      have ever seen, and it comes from a row of jars down the middle of the cloth. Each jar wears a little
      linen jacket, buttoned over its label. At the head of the table a man with tired, kind eyes is cutting
      up an old lady’s fish for her, without letting anyone notice. The floor is warm, and it hums.
    goal: Get Ned’s jar before Time 6. Go down to the press by Time 5 to be there before midnight.
    tracks: alarm
    setup:
      - read: crale-receives
      - if: {not: {flagged: jar-burned}}
        then: [{add_challenge: swap}, {add_challenge: snatch}]
    watchers:
      stirs:
        if: {all: [{flagged: alarm, at_least: 3}, {not: {flagged: watch-doubled}}]}
        text: The alarm reaches 3.
        do: {read: alarm-stirs}
      bolts:
        if: {flagged: alarm, at_least: 6}
        text: The cabinet door bolts itself.
        do:
          - shut: cabinet-door
          - if: {not: {flagged: bolts-shot}}
            then: {read: alarm-bolts}
      full:
        if: {all: [{flagged: alarm, at_least: 9}, {not: {flagged: house-roused}}]}
        text: The alarm reaches 9.
        do: {read: alarm-full}
    challenges:
      swap:
        name: Steal Ned’s Jar
        at: host
        text: It stands at Crale’s elbow, and is much the size of the mustard. Each fumble raises the alarm.
        hidden: true
        roll:
          skill: [thievery, stealth, acrobatics]
          results: {0: jar-fumbled, 6: jar-swapped}
          bonus:
            - {dice: 1, if: {flagged: hired}}
            - {dice: 1, if: {party_has: china-dog}}
        cards: {pocket-soot: jar-swapped}

      snatch:
        name: Take the Jar in Front of Him
        at: table-head
        text: A last resort, after a fumble or at Time 5. It cannot fail, but costs 3 alarm, and he will know your faces.
        hidden: true
        free: true
        if: {any: [{flagged: jar-noticed}, {time_reached: 5}]}
        read: jar-snatched

      grace:
        name: Say a Long Grace
        at: table-foot
        text: The chaplain is asleep. Watchmen are made to stand still for prayers, and it would take 2 off the alarm.
        if: {flagged: alarm}
        roll:
          skill: religion
          results: {0: grace-short, 6: grace-long}
          bonus: {dice: 2, if: {ancestry_or_background: mourner}}

      assayer:
        name: Attend to the Assayer
        at: assayer
        text: He has gone grey and is not eating. If the fair heard what the guild buys, he is longing to talk.
        roll:
          skill: [medicine, diplomacy]
          results: {0: assayer-offended, 7: assayer-resigns}
          bonus: {dice: 2, if: {recorded: trade-public}}

      cabinet:
        name: Go Through the Cabinet
        at: shelves
        text: Some of these jars hold skills, if you can tell them from the sorrows. The door bolts at alarm 6.
        if: {is_open: cabinet-door}
        roll:
          skill: arcana
          results: {0: cabinet-sobs, 6: cabinet-tuesdays}
          star_successes: 1
    exits:
      - label: Take the cellar stair to the press
        do: {go: great-press}

entries:
  crale-receives:
    title: Lucan Crale
    picture: lord-chandler
    text: >
      “Guild lanterns,” he murmurs, to your top button, as you bend with the dish. “Maud’s people, come to
      disapprove. Do stay; I shan’t ring. I was nine when the Heron last failed for want of oil. We lost two
      hundred, and my mother lived thirty years afterwards, calling me sir. Since I have had the seal, no light
      has gone short. I pay the price that is asked. If you know a kinder fuel, I will order it tonight.”
    choices:
      - label: Unbutton a jar, and show him the label (1 alarm)
        do: {read: crale-label}
      - label: Tell him that the Hush is the beacons’ smoke
        if: {recorded: hush-is-smoke}
        do: {read: crale-smoke}
      - label: Ask why he needs a bigger press
        do: {read: crale-sums}

  crale-label:
    title: The Wrong Spectacles
    picture: lord-chandler
    text: >
      His eyes go to the salt, the ceiling and the old lady’s brooch. It is beautifully done. “I have the wrong
      spectacles,” he says. “And a surgeon covers the face, you know. If I knew them I should spare the ones I
      liked, and that would be monstrous.” He does up the jacket by touch. His fingers miss a button, and by
      the door a watchman notices.
    do:
      - flag: alarm
      - read: crale-favour

  crale-smoke:
    title: Suppose That It Is
    picture: lord-chandler
    text: >
      He puts down his fork, and does you the courtesy of thinking about it. “That would explain the figures,”
      he says. “How dreadful. And if we stop tonight, does it go away? No. It comes in, all ninety years of it,
      and there are six thousand people in bed.” He moves a jar so that its buttons face the other way. “Then
      we shall need a great deal more oil. Thank you for telling me.”
    do:
      - read: crale-favour

  crale-sums:
    title: Forty, or Three Thousand
    picture: lord-chandler
    text: >
      “Because the fog is thicker every year. I can take an afternoon each from half the valley, or ten years
      from forty volunteers, who will never want for anything again. I have built them almshouses, with a
      garden.” You ask who they are. “I’m told that they are very cheerful,” he says, and lays his napkin over
      the list beside his plate.
    do:
      - read: crale-favour

  crale-favour:
    title: One for Every Guest
    picture: lord-chandler
    text: >
      “You must have one of these. Everybody has.” Beside each plate is a silver model of the press, which
      works. He drops one in your pocket, still without raising his eyes. “I have not seen you, so I need do
      nothing about you. I find that it is generally the kindest way. The watchmen, I’m afraid, have no tact at
      all. Is that the sauce?”
    do:
      - take: pocket-press

  jar-fumbled:
    title: A Few Bars
    text: >
      You have it an inch off the cloth when the stopper shifts, and three bars of a jig get out. Every foot
      under the table taps. “Not until the pears, I think,” says Crale, and draws the jar a little nearer to
      him. You are left holding the mustard, and have to offer it to somebody.
    do:
      - flag: jar-noticed
      - flag: alarm

  jar-swapped:
    title: Mustard
    text: >
      You reach across for a crumb, and when your sleeve has passed, the linen jacket is on the mustard pot.
      Anyone who glanced at the label would know at once, so you are perfectly safe. The jar is warm against
      your ribs, and keeps time. NED HARROW, it says. FAIR DAY, 2 OF 2.
    do:
      - remove_challenge: swap
      - remove_challenge: snatch
      - flag: jar-stolen
      - take: neds-day-at-the-fair

  jar-snatched:
    title: He Looks Up
    picture: lord-chandler
    text: >
      You put down the dish, pick up the jar and start to read the label aloud. He gets in a cough over the
      name. But he has been startled into looking up, and he goes along the four of you, one face at a time,
      with real regret. “Oh, I wish that you hadn’t,” he says, and feels under the table for the bell.
    do:
      - {flag: alarm, by: 3}
      - if: {not: {recorded: faces-known}}
        then: {record: faces-known}
      - remove_challenge: swap
      - remove_challenge: snatch
      - flag: jar-stolen
      - take: neds-day-at-the-fair

  grace-short:
    title: For What We Have Received
    text: >
      “For what we have received,” you begin, and find that you are looking at the jars, “and for whoever we had
      it from.” There is no amen. A lady asks her neighbour whether that is the new form, and the butler goes
      to count the staff again.
    do:
      - remove_challenge: grace
      - flag: alarm

  grace-long:
    title: And Also the Turnip
    text: >
      You give thanks for the four lights, severally. You go on to the crops, in order of sowing. All over the
      house the watchmen stand with bowed heads, too near the candles, and by the time you reach the turnip they
      have forgotten what they were looking for.
    do:
      - remove_challenge: grace
      - {flag: alarm, by: -2}

  assayer-offended:
    title: Perfectly Well
    text: >
      You ask in his ear whether something has disagreed with him. “Nothing disagrees with me,” he says, much
      too loudly. “I agree with all of it. I signed the certificate.” He eats a large piece of turbot to prove
      it, and the watchman behind his chair moves a step closer to you both.
    do:
      - remove_challenge: assayer
      - flag: alarm

  assayer-resigns:
    title: Grade Two
    text: >
      You get him to the window and loosen his collar. “I graded one on Monday, and I was in it,” he says. “In
      a sailor suit. It was my old nurse. I gave her a Two.” He pulls the glass off its ribbon and shuts your
      hand on it. “There are three pins in that machine: gantry, wheel, and one underneath. I shall be ill now
      for some years.”
    do:
      - remove_challenge: assayer
      - take: assayers-loupe
      - flag: knows-the-pins

  cabinet-sobs:
    title: The Wrong Shelf
    text: >
      You ease out a stopper and sniff. It is a quay, in the rain, and the boat is already too far out to shout
      to. When you can see again you are sitting on the carpet, making a noise that carries, for somebody
      called Wilf.
    do:
      - remove_challenge: cabinet
      - flag: alarm

  cabinet-tuesdays:
    title: Heels Together
    text: >
      You pass your hand along the shelves until one of the jars turns your wrist over and corrects your feet.
      Its label has come off, and there is no telling now whom it should go back to. Somewhere a man wonders why
      he always stands sideways to open a door.
    do:
      - remove_challenge: cabinet
      - take: fencing-lessons
