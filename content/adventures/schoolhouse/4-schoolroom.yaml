encounters:
  schoolroom:
    title: The Last Lesson
    map: schoolroom
    scene: schoolhouse
    start: start
    spend_time: false
    text: >
      The sum covers the whole blackboard. “So many sold each year, for ever,” says Clemency Vane, “against
      everybody, once, in their sleep. With no lights to keep it off, all that was burned will come down and
      find its owners. I have checked it.” She takes up the snuffer, and the top class rises from its desks.
      “Show me the mistake, and if I still trust you I shall come with you. Or knock me down. If I think you
      fit to be left with them, I may even stay down.”
    goal: See to the children.
    tracks: [swayed, trust]
    setup:
      - flag: in-class
    combat:
      goal: Make 7 points, then ask for the snuffer. Felling a pupil costs 1 trust. Fell her at 0 trust and she dies.
      enemies:
        - {enemy: the-snuffer, at: dais}
        - {enemy: grey-pupil, at: girls-desks}
        - {enemy: grey-pupil, at: boys-desks}
        - {enemy: grey-pupil, at: stove}
        - {enemy: false-lantern, at: windows, count: 2, if: {flagged: windows-open}}
      setup:
        - {status: keeping-school, to: {each: enemy, kind: the-snuffer}}
        - {if: {flagged: read-the-log}, then: {add_challenge: log}}
        - {if: {flagged: has-yesterday}, then: {add_challenge: apple}}
        - {if: {flagged: has-the-letters}, then: {add_challenge: letters}}
        - if: {recorded: promised-to-ask}
          then: {if: {recorded: asked-maud}, then: {add_challenge: maud}, else: {read: never-asked}}
        - if: {recorded: promised-ned}
          then: {if: {recorded: ned-repaid}, then: {add_challenge: ned}, else: {read: never-repaid}}
        - if: {recorded: jars-returned}
          then: {add_challenge: wagons}
        - if: {recorded: names-learned}
          then: {add_challenge: names}
        - if:
            any:
              - all: [{recorded: promised-the-jars}, {not: {recorded: jars-returned}}]
              - all: [{recorded: promised-the-names}, {not: {recorded: names-learned}}]
          then: {read: walked-past}
      fallen: {enemy: grey-pupil, do: {flag: trust, by: -1}}
      each_round:
        if: {flagged: swayed, at_least: 5}
        then: {damage: 5, type: cold, to: party}
    # The nearer she comes to giving way, the harder her class defends her.
    watchers:
      upset:
        if: {flagged: swayed, at_least: 2}
        text: You are upsetting Miss. Two more leave their desks.
        do:
          spawn: [{enemy: grey-pupil, at: back-row}, {enemy: grey-pupil, at: windows}]
      uproar:
        if: {flagged: swayed, at_least: 5}
        text: She has lost her hold on the class. Every hero takes 5 cold damage now, and as each round ends.
        do: {read: uproar}
      out-of-answers:
        if: {flagged: swayed, at_least: 7}
        text: She has no answer, and goes back to the blackboard. Follow her, and ask for the snuffer.
        do:
          - remove_challenge: sum
          - remove_challenge: hare
          - remove_challenge: log
          - remove_challenge: apple
          - remove_challenge: letters
          - remove_challenge: maud
          - remove_challenge: ned
          - remove_challenge: wagons
          - remove_challenge: names
          - add_challenge: ask
          - {send: dais, to: {each: enemy, kind: the-snuffer}}
      trust-gone:
        if: {flagged: trust, at_most: 0}
        text: She has stopped trusting you.
        do: {read: counted}
      struck-down:
        if: {all: [{there_is: {each: enemy, kind: the-snuffer}, at_most: 0}, {not: {flagged: talked-down}}]}
        text: Clemency Vane falls.
        do:
          - if: {flagged: trust}
            then: {read: stays-down}
            else: {read: gets-up}
          - end_combat: won
    # What was found must be argued, and a pupil in the way makes that harder. A promise kept needs no roll.
    challenges:
      sum:
        name: Find a Slip in the Sum
        at: dais
        text: It is hard, and she is very good at sums. With nothing better to say, you can keep at it.
        actions: 2
        track: swayed
        roll:
          skill: [arcana, perception, diplomacy]
          results: {0: see-me-after, 8: carry-the-one}
          bonus: &no-pupil {dice: 1, if: {there_is: {one: enemy, kind: grey-pupil, range: 0}, at_most: 0}}

      hare:
        name: Tell Her About Chalk Row
        at: globe
        text: You have had to do her sum once already, at the Hare Light, with real people in it.
        actions: 2
        track: swayed
        roll:
          skill: [diplomacy, religion, nature]
          results: {0: sit-down, 6: chalk-row}
          bonus: *no-pupil

      log:
        name: Ask About the Windows
        at: windows
        text: She has tried this before, on the ninth of November. It is a cruel point, and it counts twice.
        actions: 2
        hidden: true
        track: swayed
        roll:
          skill: [diplomacy, arcana, perception]
          results: {0: sit-down, 7: the-windows}
          bonus: *no-pupil

      apple:
        name: Ask About the Wasp
        at: boys-desks
        text: Davy Crouch has one day that is his own. The fog would have it off him tonight.
        actions: 2
        hidden: true
        track: swayed
        roll:
          skill: [diplomacy, medicine, nature]
          results: {0: see-me-after, 5: the-wasp}
          bonus: *no-pupil

      letters:
        name: Read Out the Letters
        at: stove
        text: She has the parents down as people who do not care. You will need to be heard over the chanting.
        actions: 2
        hidden: true
        track: swayed
        roll:
          skill: [diplomacy, athletics, religion]
          results: {0: sit-down, 5: another-dog}
          bonus: [*no-pupil, {dice: 1, if: {recorded: trade-public}}]

      maud:
        name: Say That Maud Answered
        at: back-row
        text: You promised to ask, and you asked. People can change.
        actions: 2
        hidden: true
        track: swayed
        read: kept-maud

      ned:
        name: Tell Her About Ned
        at: nature-table
        text: You promised him his day at the fair, and he has it. What is gone can be got back.
        actions: 2
        hidden: true
        track: swayed
        read: kept-ned

      wagons:
        name: Point to the Wagons
        at: windows
        text: You promised to send the jars home. She can see them going from here.
        actions: 2
        hidden: true
        track: swayed
        read: kept-jars

      names:
        name: Say the Walkers’ Names
        at: girls-desks
        text: You have all Sedge End by heart. Her sum has them as a number.
        actions: 2
        hidden: true
        track: swayed
        read: kept-names

      seat:
        name: Send a Pupil Back to Their Seat
        at: girls-desks
        text: It takes the right voice, or a quick hand on the collar. The nearest pupil leaves the fight unhurt.
        actions: 2
        if: {there_is: {one: enemy, kind: grey-pupil}}
        track: seated
        roll:
          skill: [diplomacy, athletics, thievery]
          results: {0: you-are-not-miss, 6: sits-down}
          bonus: {dice: 2, if: {party_has: class-register}}

      ask:
        name: Ask for the Snuffer
        at: dais
        text: Put down your weapon and hold out your hand. If she gives it up, the fight is over.
        actions: 2
        hidden: true
        track: swayed
        roll:
          skill: [diplomacy, religion, medicine]
          results: {0: not-yet, 8: last-answer}
          bonus: [*no-pupil, {dice: 1, if: {flagged: trust, at_least: 3}}]
    exits:
      - label: Shut the windows and see to the children
        do: {go: morning}

entries:
  never-asked:
    title: An Old Piece of Homework
    picture: the-snuffer
    text: >
      “Before you begin. In the chapel you promised to put one question to one old woman, and you had
      breakfast with her the next day.” She finds the place in her mark book without looking. “You will be
      telling me that things can be mended if I will only wait. I should like you to bear that in mind.”
    do: &a-broken-promise
      - {flag: trust, by: -1}

  never-repaid:
    title: Ned Harrow’s Day
    picture: the-snuffer
    text: >
      “I had Ned Harrow’s little girl in the infants. I understand that he was promised a day at the fair, by
      four people with lanterns.” She looks at each of you, and behind you, as though you might have left it
      in the passage. “The guild at least gave him sixpence.”
    do: *a-broken-promise

  walked-past:
    title: On Your Way In
    picture: the-snuffer
    text: >
      “You gave your word only yesterday; such things get about. And the means of
      keeping it were in my house, and you walked past them to come and tell me my duty.” She makes a small
      mark. “I know. There wasn’t time. There never is, for those people.”
    do: *a-broken-promise

  counted:
    title: Enough
    picture: the-snuffer
    text: >
      “I said that I should be counting.” She shuts the mark book and puts up her hood. “You may yet prove me
      wrong, and then you may lock me up. But I will not leave these children to you while I can stand, and I
      warn you that I shall go on standing for longer than is good for me.”

  uproar:
    title: Miss Is Crying
    picture: grey-pupil
    text: >
      Her voice cracks on an ordinary word. They have never heard it do that, and it is the only thing that
      they have left to be sure of. Every desk lid in the room bangs at once, and the air turns so cold that
      the globe splits. “Children, no,” she says. “They are only disagreeing.” For
      once, nobody is listening to her.
    do:
      - {end_status: keeping-school, to: {each: enemy, kind: the-snuffer}}
      - {damage: 5, type: cold, to: party}
      - spawn: [{enemy: grey-pupil, at: dais}, {enemy: grey-pupil, at: girls-desks}, {enemy: grey-pupil, at: boys-desks}]

  see-me-after:
    title: Show Your Working
    picture: the-snuffer
    text: >
      “That is a feeling,” she says. “I asked for a reason.” She has had this argument every night for three
      years, taking both sides, and she did yours better. The class turns to look at you, all together, and the
      ink freezes in the wells.
    do:
      - {damage: 2, type: cold}

  sit-down:
    title: Speak Up
    picture: grey-pupil
    text: >
      You have hardly begun when she lifts one finger, and the class starts on the rivers of the valley, in
      order of length. You cannot hear yourself. By the time they reach the brooks you have lost your thread,
      and the feeling in your lips. She was very quick to stop you, though.
    do:
      - {damage: 2, type: cold}

  carry-the-one:
    title: A Small Correction
    picture: the-snuffer
    text: >
      You put your finger on a line and ask where she got that figure. She starts to tell you, and stops. It
      is somebody who will be awake: a baker, a shepherd, a woman in labour. She rubs it out with her cuff and
      writes it in again, a little worse. “It does not alter the result,” she says.
    do:
      - flag: swayed

  chalk-row:
    title: Forty Roofs
    picture: clemency
    text: >
      You tell her about the taper, and the forty roofs, and Bet Garrity’s father in the end house. You leave
      out nothing that does you no credit. “And were you sure?” she asks. You say that you have not been sure
      since. “No,” she says. “I had hoped that it came afterwards.”
    do:
      - remove_challenge: hare
      - flag: swayed
      - if: {all: [{recorded: hare-dark}, {flagged: trust}]}
        then: {read: left-it-dark}

  left-it-dark:
    title: Another Snuffer
    picture: clemency
    text: >
      “But you left it dark. You are the only others who ever have.” She asks what you did next, and you say
      that you knocked on every door. She looks at the blackboard for some time. There is no line in it for
      waking people up.
    do:
      - flag: trust

  the-windows:
    title: Fresh Air
    picture: clemency
    text: >
      You ask how many got their own back, on the ninth of November. “The conditions were not…” You ask how
      many. “None.” The chalk snaps. “They had only lost a dog, a birthday. They could still do fractions. They
      sat so still, because I told them to.” She swings at you then, blindly, for the first time in anger.
    do:
      - remove_challenge: log
      - {flag: swayed, by: 2}
      - {damage: 3, type: cold}

  the-wasp:
    title: What She Said
    picture: hollow-child
    text: >
      You ask the room at large what Miss said yesterday, when she bit the apple. From the doorway, Davy
      Crouch tells you. It is quite a bad word. “Davy,” she says, “we do not…” and her hand goes to her mouth.
      “That was yesterday. How long have you had yesterday?” Her sum has these children down as nothing left
      to lose.
    do:
      - remove_challenge: apple
      - flag: swayed
      - {lose_actions: 1, to: {each: enemy, kind: the-snuffer}}

  another-dog:
    title: Could I Bring It to the Gate
    picture: clemency
    text: >
      You read Mr Marsh’s letter, with the spelling. “He signed,” she says. “He stood at that desk and…” You
      read the next month’s, and the next. By the stove, a grey girl has lowered her slate. “What colour is
      it?” she asks. Miss Vane waits for you to look, and finds that she wants to know as well.
    do:
      - remove_challenge: letters
      - flag: swayed
      - {rout: {one: enemy, kind: grey-pupil, pick: nearest}}

  kept-maud:
    title: One Word
    picture: clemency
    text: >
      She has written at the top of the board, GIVEN, THAT NOBODY WILL EVER ADMIT IT. You remind her that Maud
      Tolliver did, after forty years, because somebody kept a promise and sat there until she had. “One old
      woman,” says Miss Vane. But she is honest, and she changes NOBODY to FEW.
    do:
      - remove_challenge: maud
      - flag: swayed
      - {lose_actions: 1, to: {each: enemy, kind: the-snuffer}}

  kept-ned:
    title: A Counter-Example
    picture: clemency
    text: >
      You tell her that Ned Harrow has his day at the fair, and will describe it to anybody who stands still.
      “All of it? And it stays?” She taught his Tib to read. “That is one, out of thousands, and it took four
      of you all night.” You agree that it will be slow. She has never thought less of anything for being slow.
    do:
      - remove_challenge: ned
      - flag: swayed
      - {lose_actions: 1, to: {each: enemy, kind: the-snuffer}}

  kept-jars:
    title: Five Lanes
    picture: clemency
    text: >
      Far down the valley a gold speck stops, and a window lights beside it. Then another. “Those are my
      children,” she says. “Out, at this hour.” A third window. Somebody down there has begun ringing a
      saucepan. She had needed them all to be asleep, and she watches them wake up one house at a time.
    do:
      - remove_challenge: wagons
      - flag: swayed
      - {lose_actions: 1, to: {each: enemy, kind: the-snuffer}}

  kept-names:
    title: Hannah Fenn, Hums
    picture: clemency
    text: >
      Halfway down the board it says, SEDGE END, ALREADY LOST, SAY 40. You give her Hannah Fenn, who hums, and
      Job Fenn, and Susan Teal. By Abel Dunn her lips are moving with yours. You do not stop until you have
      said them all. “Forty-four,” she says. “I rounded them down.”
    do:
      - remove_challenge: names
      - flag: swayed
      - {lose_actions: 1, to: {each: enemy, kind: the-snuffer}}

  you-are-not-miss:
    title: You’re Not Miss
    picture: grey-pupil
    text: >
      You say “Sit down, please,” and hear the please ruin it. The child looks through you to the front of the
      room, gets a small nod, and stays where it is. Its slate says NO THANK YOU.

  sits-down:
    title: Arms Folded
    picture: grey-pupil
    text: >
      You read the name off the collar and use all of it, middle name included. The child’s knees bend before
      it has been consulted. It folds its arms on the desk, and looks relieved to be doing something that it
      is good at.
    do:
      - flag: seated
      - {rout: {one: enemy, kind: grey-pupil, pick: nearest}}

  not-yet:
    title: Not Yet
    picture: clemency
    text: >
      She holds it out, and her fingers will not open. “If I am wrong, then it was for nothing,” she says.
      “The keeper, and that boy in the mud. All of it.” The brass has touched your palm, and takes the skin
      with it as she pulls away. Somebody will have to ask again.
    do:
      - {damage: 3, type: cold}

  last-answer:
    title: The Duster
    picture: clemency
    text: >
      You keep your hand out. She reads the sum through once more, from the top, the way she would for a child
      who had tried hard. Then she picks up the duster. It takes a long time, because it is a big board and
      she does the corners. “Sit down, everybody,” she says. “There will be no walk.”
    do:
      - remove_challenge: ask
      - flag: talked-down
      - if: {flagged: trust}
        then: {read: comes-with-you}
        else: {read: gives-her-wrists}
      - end_combat: won

  comes-with-you:
    title: Corrections
    picture: clemency
    text: >
      She gives you the snuffer handle first, as one passes scissors. “You were gentler with them than you
      needed to be. I have no other plan, you understand. I shall have to come and find fault with yours.” She
      takes the red pencil from behind her ear, and after a struggle gives you that too.
    do:
      - record: clemency-ally
      - take: red-pencil

  gives-her-wrists:
    title: Right, and Nothing Else
    picture: clemency
    text: >
      She lets the snuffer drop at your feet, and goes past you to pick a child up off the floor. “You are
      correct,” she says. “I have known a good many people who were correct. I would not cross the yard with
      you.” When every button is done up she fetches a skipping rope, and holds out her wrists.
    do:
      - record: clemency-prisoner

  stays-down:
    title: Staying Down
    picture: clemency
    text: >
      She goes down against the blackboard, and takes half the sum with her on her shoulder. Her hand finds
      the snuffer. Then she looks round at the class, and counts them, and lets it go. “You have not shown me
      the mistake,” she says, through a split lip. “You have only won. They have milk at seven.” You tie her
      hands with a skipping rope.
    do:
      - record: clemency-prisoner

  gets-up:
    title: Absent
    picture: the-snuffer
    text: >
      You tell her to stay down. She gets up, and puts herself between you and the front row. She gets up a
      second time, by the leg of the desk. The third time she is partway through saying “Behind me, children,”
      and stops, with a look of annoyance. Her spectacles slide off across the boards. The class waits for the
      rest of the sentence.
    do:
      - record: clemency-dead
