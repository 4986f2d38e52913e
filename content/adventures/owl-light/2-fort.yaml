encounters:
  fort:
    title: Two Hours
    map: owl-fort
    start: yard
    text: >
      The fort was last attacked four hundred years ago, and has since been used for sheep. Maud walks you round
      it with a lantern. “Gate’s rotten. North wall’s low. There’s a bow up there the size of a bed, with no
      string. And six thousand in the hall and the cellars who’ve never hit anything but their children.” Below
      you, torches are forming squares. “You’ll not get it all done. Pick.”
    goal: Make ready before Time 4. Each defence that you finish will change the siege.
    tracks: ready
    setup:
      - if: {any: [{recorded: ned-freed}, {recorded: trade-public}]}
        then: {read: the-writ}
      - if: {recorded: sal-spared}
        then: {read: sal-supplies}
      - if: {recorded: quarriers-saved}
        then: {read: night-shift}
      - if: {recorded: clemency-prisoner}
        then: {read: from-the-lock-up}
    watchers:
      assault: {if: {time_reached: 4}, text: There is no more Time., do: {go: siege}}
    challenges:
      gate:
        name: Brace the Gate
        at: gate
        text: As it is, it will stand for one round. With the sheep trough behind it, it might stand for three.
        track: ready
        roll:
          skill: athletics
          results: {0: gate-drops, 8: gate-braced}
          bonus:
            - {dice: 3, if: {recorded: quarriers-saved}}
            - {dice: 2, if: {ancestry_or_background: lock-keeper}}
      well:
        name: Break Open the Well
        at: yard
        text: "Two jobs: get at the water, and then ice the north wall with it, against the ladders."
        track: ready
        read: well-open
      ice:
        name: Ice the North Wall
        at: north-wall
        hidden: true
        text: The ladders will come here. Water poured at just the right pace would leave fewer men on them.
        track: ready
        roll:
          skill: [nature, arcana]
          results: {0: ice-slush, 7: ice-sets}
          skull: {damage: 1, type: cold}
        cards: {hard-frost: ice-sets, cloudburst: ice-sets}
      bow:
        name: Free the Great Bow
        at: bow
        text: "It could put a fence post through anybody. Two jobs: first the rusted lock, and then a string."
        track: ready
        roll:
          skill: [thievery, perception]
          results: {0: bow-bites, 8: bow-freed}
          star_successes: 1
      string:
        name: String the Great Bow
        at: bow
        text: The lock works. Now the arms must be bent, and they have been straight for a long time.
        hidden: true
        track: ready
        roll:
          skill: [athletics, nature]
          results: {0: bow-bites, 7: bow-strung}
      engine:
        name: Creep Out to the Trebuchet
        at: engine
        text: Lighten its counterweight, and every stone will fall short, on whoever is waiting at the gate.
        track: ready
        roll:
          skill: stealth
          results: {0: engine-seen, 8: engine-lightened}
          bonus: {dice: 3, if: {recorded: sal-spared}}
      muster:
        name: Call for Volunteers
        at: hall-steps
        text: Even two would be something. Half the hall thinks that the Lord Chandler may have a point.
        track: ready
        roll:
          skill: diplomacy
          results: {0: muster-silent, 8: muster-two}
          bonus:
            - {dice: 2, if: {recorded: trade-public}}
            - {dice: 2, if: {recorded: jars-returned}}
            - {dice: 2, if: {ancestry_or_background: ballad-singer}}
      infirmary:
        name: Make the Stables an Infirmary
        at: stables
        text: With runners and clean rag, each of you could be patched for 2 in every round of the siege.
        track: ready
        roll:
          skill: [medicine, religion]
          results: {0: infirmary-swamped, 8: infirmary-ready}
          bonus: {dice: 2, if: {ancestry_or_background: midwife}}
      loft:
        name: Climb to the Keeper’s Loft
        at: bastion
        text: It will not help the walls. But the ladder has gone, and something up there has turned its head.
        roll:
          skill: acrobatics
          results: {0: loft-drop, 6: loft-owl}
          bonus: {dice: 2, if: {ancestry_or_background: thatcher}}
    exits:
      - label: Take your places
        do: {go: siege}

entries:
  the-writ:
    title: An Injunction
    picture: magistrate
    text: >
      The magistrate from the fair has convened on a mounting block. “I heard enough at Harrow’s trial to be
      going on with. Those bailiffs are officers of my court, on loan.” She signs something, wraps it round a
      turnip and has it thrown over the wall. Presently a row of torches leaves the army and goes home to bed.
    do:
      - flag: writ

  sal-supplies:
    title: By Appointment
    picture: sal-gudgeon
    text: >
      Sal Gudgeon is in the coal store, wearing both sides’ colours. “I’m victualling him, so I can’t take
      part. But if a person went out by the postern with this basket and said ‘eels’, nobody’d look at them
      twice, right up to the big catapult.” She holds on to the handle a moment. “It’s not a favour. My
      sister’s lot are in that hall.”

  night-shift:
    title: Twelve Hammers
    picture: quarrywoman
    text: >
      Somebody is knocking five and five on the gatepost. It is Bet Garrity, sounding it, with the whole night
      shift behind her. “Rotten to the hinge,” she says. “Show my lot what you want shifted. And when it starts
      I’m stopping by you. You came down a hole for us.”

  from-the-lock-up:
    title: Through the Grating
    picture: clemency
    text: >
      They have put your prisoner in the old guardroom. “I taught nine of those knights,” she says through the
      grating, “and I believe that they would still stop when I spoke. You may have my word until morning. I do
      not ask you to like it, and nor will the people in that hall.”
    choices:
      - label: Let her out to fight, though it will be harder to find volunteers
        do: [{flag: paroled}, {give: {skill_dice: -2, skill: diplomacy}, to: party, until: encounter}]
      - label: Leave her where the valley can see that she is locked up
        do: {give: {skill_dice: 1, skill: diplomacy}, to: party, until: encounter}

  gate-drops:
    title: Solid Granite
    text: >
      The trough is granite, and full of ice. You walk it halfway across the yard, corner by corner, before it
      sits down on your fingers. At least the next try has less far to go.
    do:
      - damage: 2
      - {give: {skill_dice: 1, skill: athletics}, to: party, until: encounter}

  gate-braced:
    title: And the Font
    text: >
      The trough goes against the gate, then two cart axles, then the chapel font. When you kick the result, snow
      falls off the far end of the wall. Whoever knocks will be kept waiting for three rounds.
    do: [{remove_challenge: gate}, {flag: braced}, {flag: ready}, {place_token: debris, at: gatehouse}]

  well-open:
    title: A Foot Thick
    text: >
      You go down in the bucket with a coal hammer, and come up without any feeling in your knees. By then forty
      people have formed a chain to the north wall, with pails, jugs and one tureen. They need telling how to pour.
    do: [{remove_challenge: well}, {add_challenge: ice}]

  ice-slush:
    title: Too Much at Once
    text: >
      The bucket chain is keener than you bargained for. Forty gallons go over together, too fast to freeze, and
      wash the wall clean of the snow that was making it slippery.

  ice-sets:
    title: A Coat at a Time
    text: >
      You lay it on thin, and let the wind have each coat before the next. By the ninth the north wall shines
      like a toffee apple. A cat that has used that way for years tries it, and is seen passing the arrow slit.
      Fewer will come by the ladders.
    do: [{remove_challenge: ice}, {flag: iced}, {flag: ready}]

  bow-bites:
    title: It Bites
    text: >
      You put your thumb where the makers clearly meant a thumb to go, and a spring lets fly. It has been waiting
      four centuries to do that to somebody. The job is still to do.
    do:
      - damage: 2

  bow-freed:
    title: Goose Grease
    text: >
      Three pins, a wren’s nest and a spoonful of goose grease, and the catch drops as sweetly as a latch. It still
      wants a string. Under the mounting, wrapped in oiled sacking, you find its little sister, which one person
      can very nearly lift.
    do: [{remove_challenge: bow}, {add_challenge: string}, {take: wall-arbalest}]

  bow-strung:
    title: Bell Rope
    text: >
      The dinner bell gives up its rope. The arms come back with a noise that sets every dog in the fort howling,
      and somebody starts pulling up the sheep pen for ammunition. Whoever stands on the bastion can loose it.
    do: [{remove_challenge: string}, {flag: bow-strung}, {flag: ready}]

  engine-seen:
    title: Tracks
    text: >
      You cross two hundred yards of snow without a sound, and a wax sentry follows your footprints the whole
      way and taps you on the shoulder. You get back with a split ear. They will not leave the engine alone again.
    do: [{remove_challenge: engine}, {damage: 3}]

  engine-lightened:
    title: Ninety Years of Ledgers
    text: >
      The counterweight is a crate of the guild’s old account books. You post A to F into a snowdrift, where they
      will keep, and that should bring the stones down just outside the gate. On the way back you pass the
      engineer’s signal rocket, and then it is under your coat.
    do: [{remove_challenge: engine}, {flag: engine-turned}, {flag: ready}, {take: signal-rocket}]

  muster-silent:
    title: Which Half?
    text: >
      You speak well, and at the end a man puts up his hand. He wants to know whether you get to choose which
      half they take, because he has had some very poor years. It starts a discussion, and nobody leaves it to
      fight.

  muster-two:
    title: As Far as the Stile
    picture: ferryman
    text: >
      You give up on the valley, and ask one man how he met his wife. He gets as far as the stile. “He’s not
      having that,” he says, surprised, and looks about for a hay fork. His brother-in-law comes too, having
      been the other side of the hedge at the time.
    do: [{remove_challenge: muster}, {flag: mustered}, {flag: ready}]

  infirmary-swamped:
    title: While You’re Here
    text: >
      Word gets round that somebody is seeing people. Before you have torn one sheet there is a line across the
      yard, and you have looked at a boil, two chilblains and a goose.

  infirmary-ready:
    title: Six Thousand Petticoats
    text: >
      You put the grandmothers in charge and get out of the way. Soon there is a copper boiling, a wall of rolled
      petticoat, and a team of small girls who can cross the yard with a bandage in nine seconds. They are
      hoping that you get hurt.
    do: [{remove_challenge: infirmary}, {flag: infirmary}, {flag: ready}]

  loft-drop:
    title: Watched
    text: >
      The beam is furred with frost. You hang from it long enough to see two orange eyes, taking an interest,
      and then you arrive in the yard with some of the gutter.
    do:
      - damage: 3

  loft-owl:
    title: The Garrison
    text: >
      It is stuffed. A brass plate says that it died in the year of the great frost, and there is sawdust coming
      out of one knee. It is sitting on a heap of small bones, and the top ones are fresh. You carry it down
      facing away from you.
    do: [{remove_challenge: loft}, {take: stuffed-owl}]
