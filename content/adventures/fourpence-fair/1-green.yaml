encounters:
  green:
    title: The Fair Green
    map: fair-green
    scene: fourpence-fair
    start: start
    text: >
      Everything costs fourpence: the pies, the roundabout, a look at the pig. Two bands are playing, at each
      other. Between the maypole and the hoop stall a long grey man sits in the stocks with a faded rosette
      on his coat, enjoying the music. A basket of soft turnips has been put out for the public, and nobody
      has had the heart.
    goal: Find evidence, and be in court before Time 4. Getting past the Tallyman will take 1 Time.
    setup:
      - read: ned-in-the-stocks
    challenges:
      hoops:
        name: Throw for a Prize
        at: hoops
        text: The hoop woman keeps looking at Ned and then away. She talks only to winners, and might give you evidence.
        roll:
          skill: [perception, acrobatics]
          results: {0: hoops-bounce, 5: hoops-tib}
          bonus: {dice: 1, if: {ancestry_or_background: halfling}}

      almanac:
        name: Consult the Learned Pig
        at: pig
        text: Its owner has an almanac, with evidence of the night in question. He will stake it against any scholar.
        roll:
          skill: [arcana, religion]
          results: {0: pig-wins, 6: pig-loses}
          bonus: {dice: 2, if: {ancestry_or_background: almanac-maker}}

      mare:
        name: Make Friends with Ned’s Mare
        at: turnpike
        text: She is tied to the gate, as an accomplice. She might be evidence, if she would let anybody near her.
        roll:
          skill: [nature, medicine]
          results: {0: mare-kicks, 5: mare-barefoot}
          bonus: {dice: 2, if: {ancestry_or_background: drover}}
        cards: {trail-salve: mare-barefoot, bread-poultice: mare-barefoot}

      advocate:
        name: Sober Up Ned’s Advocate
        at: ale-tent
        text: The guild has kindly been buying his drinks since breakfast. He might still be good for something.
        roll:
          skill: medicine
          results: {0: advocate-sleeps, 4: advocate-wakes}
        cards: {rosemary-sprig: advocate-wakes}

      ring:
        name: Last a Round with Big Susan
        at: ring
        text: The champion’s belt is as good as armor, and goes to anyone who is upright at the bell.
        roll:
          skill: athletics
          results: {0: ring-floored, 5: ring-upright}
          skull: {damage: 1}

      rope:
        name: Walk the Rope
        at: rope
        text: The rope-walker has lost her nerve halfway, and is offering all that she stands up in to be fetched.
        roll:
          skill: acrobatics
          results: {0: rope-drops, 4: rope-crossed}
          star_successes: 1
          bonus: {dice: 1, if: {ancestry_or_background: thatcher}}
    exits:
      - label: Go round behind the court, to the Tallyman’s booth
        do: {go: booth}

entries:
  ned-in-the-stocks:
    title: The Prisoner
    picture: ned-harrow
    text: >
      “Did I do it? I might have. I’ve sold a good many evenings.” He nods toward the Moot Hall. “The Tallyman
      round the back would know. He keeps the receipts.” There are two gingerbread judges in his lap, one
      with its head off. “Have the other. I buy two every year, and then I stand there. I had a day here once,
      you know. It fetched sixpence, so it must have been a good one.”
    do:
      - take: gingerbread-judge

  hoops-bounce:
    title: So Close
    text: >
      Three hoops land fair on three pegs, shiver, and climb off again. “Oh, hard luck,” says the hoop woman,
      taking her knee away from the table leg. “Only man who ever beat this stall is sat over there in the
      stocks.” You have seen the knee now, and so has everyone with you.
    do:
      - {give: {skill_dice: 1, skill: [perception, acrobatics]}, to: party, once: true, until: encounter}

  hoops-tib:
    title: Nine Years Ago
    text: >
      Your hoop stays on. She hands over a string of squibs, and keeps hold of the other end. “He won a china
      dog here, with his little girl on his shoulders. Tib. Eleven goes on the roundabout, she had, and danced
      on his boots till dark. The fever came that winter. He sold the day to pay the doctor, and the rest of
      her to pay for the stone.” She lets go. “Don’t you tell him.”
    do:
      - remove_challenge: hoops
      - flag: knows-of-tib
      - take: string-of-squibs

  pig-wins:
    title: Best of Three
    text: >
      You take the first question, on the orders of angels. The pig takes the second, on eclipses. The third is
      long division, and it has nosed out the answer in wooden numbers while you are still carrying the four.
      Its owner offers a return match, though he says that he does not like to see it bored.

  pig-loses:
    title: The Pig Concedes
    text: >
      You ask whether a thing can be known by one who does not know that he knows it. The pig lies down. Its
      owner unhooks the almanac from its nail, and you find the night that the Otter went out. “Sun sets at ten
      past seven. No moon. Wind westerly. A good night to sow beans, and a bad one to marry.”
    do:
      - remove_challenge: almanac
      - flag: has-the-almanac

  mare-kicks:
    title: Hostile Witness
    text: >
      She lets you get as far as her shoulder, and stands on your foot while she thinks it over. Strangers have
      been pulling her about since yesterday, and none of them has been Ned. She is keeping one hoof off the
      ground, but it is a different one.
    do:
      - damage: 1

  mare-barefoot:
    title: Barefoot
    text: >
      You see to a sore heel, and she leans her whole head on you. Then you pick up the other three feet. There
      is not a nail hole in any of them: Ned sold her shoes last spring, and has walked her on the verges ever
      since. She follows you across the green, holding your collar.
    do:
      - remove_challenge: mare
      - flag: has-the-mare

  advocate-sleeps:
    title: Adjourned
    text: >
      You try raw egg, and then the horse trough. He rises out of it, says “I put it to you,” and puts it to
      you, with a quart pot, above the ear. Then he crawls under the trestle, pulls his wig down over his eyes
      and adjourns. You will be conducting the case yourselves.
    do:
      - remove_challenge: advocate
      - damage: 1

  advocate-wakes:
    title: Counsel’s Opinion
    text: >
      One sniff of what you hold under his nose, and he is sober for almost a minute. “Three witnesses. All
      bought. Each has one lie that he didn’t need to tell, so listen for it, and show the thing that fits.
      Never show the wrong thing, she hates that.” He crams his wig on your head. “It knows the rest,” he
      says, and slides from view.
    do:
      - remove_challenge: advocate
      - take: advocates-wig

  ring-floored:
    title: Nine, Ten
    text: >
      Big Susan asks if you have eaten, and whether there is a side that you sleep on. Then there is some sky.
      She carries you back to your friends herself, and tells them that you very nearly ducked, and that
      she is here until six.
    do:
      - damage: 2

  ring-upright:
    title: Saved by the Bell
    text: >
      You get both arms round her and think about trees. She walks you twice round the ring, hitting whatever
      sticks out, and then the bell goes. “Thank heaven,” she says, unbuckling the belt. “Seven years I’ve not
      been able to sit down. You’re for Ned? Mind those bailiffs. They jump in front of each other.”
    do:
      - remove_challenge: ring
      - take: prize-ring-belt

  rope-drops:
    title: The Short Way Down
    text: >
      You are a yard from her when the bands, for the first time today, hit the same note. You go through the
      roof of the cheese tent. She is so cross at your footwork that she marches the rest of the way to tell
      you about it, and is cured, and keeps her shoes.
    do:
      - remove_challenge: rope
      - damage: 2

  rope-crossed:
    title: Twenty Feet Up
    text: >
      You bring her in backward, a step at a time. “I sold a fall,” she says through her teeth. “When I was six.
      I thought, who’d miss that? And it turns out that’s where I kept how not to.” On the grass she unlaces
      her slippers, pushes them at you and goes to ask about work in pies.
    do:
      - remove_challenge: rope
      - take: rope-walkers-slippers
