# A witness adds 2 to the case. The exhibit that fits the lie takes off 3, a wrong one adds 1, and a good
# cross-examination takes off 2. The case opens at 4, so talk alone cannot bring it down to 2.
encounters:
  trial:
    title: The Guild against Harrow
    map: moot-hall
    scene: fourpence-fair
    start: well
    text: >
      Mrs Justice Pomfret has come straight from judging the cheeses, and still has the little scoop. “The
      guild wants the price of one beacon, or else whatever the prisoner has left in his head. It has three
      witnesses. You may answer each with one exhibit, or with questions. I have heard that you know who really
      did it, and unless you have brought her, I do not wish to hear it again.”
    goal: Answer each witness. Ned goes free if the case against him ends at 2 or less.
    spend_time: false
    tracks: case
    setup:
      - flag: in-court
      # A party that comes early waits for two o’clock.
      - {repeat: 4, do: {if: {not: {time_reached: 4}}, then: {advance_time: 1}}}
      - {flag: case, by: 4}
      - {flag: unheard, by: 3}
      - {if: {recorded: read-the-ledger}, then: {add_challenge: ledger}}
      - {if: {recorded: read-the-jars}, then: {add_challenge: jars}}
      - {if: {recorded: sal-spared}, then: {add_challenge: sal}}
    challenges:
      bailiff:
        name: Hear the Bailiff
        at: witness
        text: Each witness adds 2 to the case, heard or not. An exhibit that fits the lie takes off 3; a wrong one adds 1.
        free: true
        read: bailiff-swears

      cross-bailiff:
        name: Question the Bailiff
        at: witness
        text: He says that he followed a road. Find out if he has ever seen it, and take 2 off the case.
        free: true
        hidden: true
        roll:
          skill: [nature, perception]
          results: {0: bailiff-stands, 5: bailiff-lost}

      angler:
        name: Hear the Angler
        at: witness
        text: The second witness has been given a wash and a fishing rod. You last saw that face at the weir.
        free: true
        hidden: true
        read: angler-swears

      cross-angler:
        name: Question the Angler
        at: witness
        text: Put the fear of his oath into him, or get the fee out of his pocket, and take 2 off the case.
        free: true
        hidden: true
        roll:
          skill: [religion, thievery]
          results: {0: angler-stands, 5: angler-cracks}

      tallyman:
        name: Hear the Tallyman
        at: witness
        text: The last witness has brought a paper, and his own cushion.
        free: true
        hidden: true
        read: tallyman-swears

      cross-tallyman:
        name: Question the Tallyman
        at: witness
        text: He cannot bear a wrong figure. Draw him into correcting one, and take 2 off the case.
        free: true
        hidden: true
        roll:
          skill: diplomacy
          results: {0: tallyman-stands, 4: tallyman-corrects}
          bonus: {dice: 1, if: {ancestry_or_background: toll-keeper}}

      ned:
        name: Call Ned Harrow
        at: dock
        text: He has been following it all with interest, and seems to think that it looks bad for the fellow.
        free: true
        hidden: true
        read: ned-swears

      ledger:
        name: Quote the Guild’s Other Book
        at: bench
        text: You saw Ned’s name in it, in Maud’s counting room.
        free: true
        hidden: true
        read: ledger-quoted

      jars:
        name: Swear to the Jars
        at: jury
        text: You have seen whose names are on the guild’s oil.
        free: true
        hidden: true
        read: jars-sworn

      sal:
        name: Mention Sal’s Debt
        at: gallery
        text: Somebody in a widow’s veil is taking bets on the verdict. She owes you.
        free: true
        hidden: true
        read: sal-swears
    exits:
      - label: Rest your case, and hear the verdict
        do:
          - {flag: case, by: {per_flag: unheard, times: 2}}
          - if: {flagged: case, at_most: 2}
            then: {read: not-guilty}
            else: {read: guilty}
          - go: pond

entries:
  bailiff-swears:
    title: The First Witness
    picture: bailiff
    text: >
      “Acting on information, I proceeded to the Otter weir at sunrise, where I observed the light to be out. I
      there discovered the tracks of a cart, and of four iron horseshoes, which I followed for nine miles in a
      westerly wind. They terminated at the prisoner. He asked if I would like a cup of tea, which I took as
      an admission.”
    do:
      - remove_challenge: bailiff
      - {flag: unheard, by: -1}
      - {flag: case, by: 2}
    choices:
      - label: Produce the almanac
        if: {flagged: has-the-almanac}
        do: &miss-the-bailiff [{read: wrong-exhibit}, {add_challenge: cross-bailiff}]
      - label: Produce the mare
        if: {flagged: has-the-mare}
        do: {read: mare-shown}
      - label: Produce the receipts
        if: {party_has: tallymans-receipts}
        do: *miss-the-bailiff
      - label: Question him
        do: {add_challenge: cross-bailiff}

  wrong-exhibit:
    title: And What of It?
    picture: magistrate
    text: >
      The magistrate examines your exhibit from both ends. “I have learned something,” she says, “and I am always
      glad to. Does it contradict one word that this witness has said?” You go back over the words. A juror
      sniggers. “Then you had better think of a question.”
    do:
      - flag: case

  mare-shown:
    title: Exhibit A
    picture: magistrate
    text: >
      It takes four jurors to get her up the steps. You show the court one bare hoof after another, and invite
      the bailiff to point out the iron. He says that she may have taken them off. “With what?” says the
      magistrate. The mare has meanwhile found Ned, and eaten the charge sheet on the way.
    do:
      - {flag: case, by: -3}
      - add_challenge: angler

  bailiff-stands:
    title: As Previously Stated
    picture: bailiff
    text: >
      You ask which side of the road the mill is on. He turns back a page. “Acting on information,” he says, “I
      proceeded to the Otter weir,” and gives the whole thing again. He does this for each of your questions.
      By the fourth time the jury knows it by heart, and it has begun to sound true.
    do:
      - remove_challenge: cross-bailiff
      - add_challenge: angler

  bailiff-lost:
    title: Nine Miles
    picture: bailiff
    text: >
      You ask if he had any trouble at the ford, and he says none. You ask about the windmill, and he admired it.
      You take him kindly over a toll bridge and through a beech wood. Then a juror who lives on that road
      stands up, and asks where all these things have been put.
    do:
      - {flag: case, by: -2}
      - remove_challenge: cross-bailiff
      - add_challenge: angler

  angler-swears:
    title: The Second Witness
    picture: weir-rat
    text: >
      “I was on the bank, missus, angling, like I do. Midnight, it was. Out goes the Otter, and down the tower
      comes that man there, on foot, laughing. Forty yards off, and I saw him plain as I see you, with the moon
      full on his wicked face. I never had a penny for saying so.” He looks at his cuff. “Sob,” he adds.
    do:
      - remove_challenge: angler
      - {flag: unheard, by: -1}
      - {flag: case, by: 2}
    choices:
      - label: Produce the almanac
        if: {flagged: has-the-almanac}
        do: {read: almanac-shown}
      - label: Produce the mare
        if: {flagged: has-the-mare}
        do: &miss-the-angler [{read: wrong-exhibit}, {add_challenge: cross-angler}]
      - label: Produce the receipts
        if: {party_has: tallymans-receipts}
        do: *miss-the-angler
      - label: Question him
        do: {add_challenge: cross-angler}

  almanac-shown:
    title: No Moon
    picture: weir-rat
    text: >
      You have him say it again: the beacon out, and the moon full. Then you hand up the almanac. Every farmer on
      the jury sowed beans that night, and remembers not being able to see them. “It might have been a different
      moon,” says the angler. He leaves by the window, without his rod.
    do:
      - {flag: case, by: -3}
      - add_challenge: tallyman

  angler-stands:
    title: An Orphan, Too
    picture: weir-rat
    text: >
      You lean on him, and he bursts into tears, having found the place on his cuff. He was only trying to catch
      a fish for his mother. He has no mother; that is how bad things are. A woman on the jury passes him a bun,
      and looks at you as if you had kicked it.
    do:
      - remove_challenge: cross-angler
      - add_challenge: tallyman

  angler-cracks:
    title: Wages
    picture: weir-rat
    text: >
      You stand very close, and describe what becomes of a perjurer’s tongue. His hand flies to his pocket, which
      has somehow come unstitched. Five new guild shillings roll across the floor of the court. “Five?” he says,
      watching them go. “They told me it was eight!”
    do:
      - {flag: case, by: -2}
      - remove_challenge: cross-angler
      - add_challenge: tallyman

  tallyman-swears:
    title: The Third Witness
    picture: tallyman
    text: >
      “It gives me no pleasure. Mr Harrow drove to my office yesterday, at a little before sunset, and asked to
      ease his mind. I have the confession here. ‘I put out the light from malice and ingratitude.’ I took it
      down, and he signed it before me, Edward Josiah Harrow, as you see. He has always written a lovely hand.”
    do:
      - remove_challenge: tallyman
      - {flag: unheard, by: -1}
      - {flag: case, by: 2}
    choices:
      - label: Produce the almanac
        if: {flagged: has-the-almanac}
        do: &miss-the-tallyman [{read: wrong-exhibit}, {add_challenge: cross-tallyman}]
      - label: Produce the mare
        if: {flagged: has-the-mare}
        do: *miss-the-tallyman
      - label: Produce the receipts
        if: {party_has: tallymans-receipts}
        do: {read: receipts-shown}
      - label: Question him
        do: {add_challenge: cross-tallyman}

  receipts-shown:
    title: A Lovely Hand
    picture: magistrate
    text: >
      You lay them along the bench in order, all ninety, and put the confession at the end, next to the dent.
      The magistrate walks the length of them and back. “He seems to have got better very suddenly,” she says.
      In the dock, Ned is trying it over under his breath. “Josiah,” he says. “Am I?”
    do:
      - {flag: case, by: -3}
      - add_challenge: ned

  tallyman-stands:
    title: Commercial Confidence
    picture: tallyman
    text: >
      You ask what he sells, and he says that he does not. You ask what he buys. “Might I consult my book? I
      should hate to name anyone present by mistake.” He runs a mild eye along the jury. Seven of the twelve
      become interested in their boots, and you have lost them.
    do:
      - remove_challenge: cross-tallyman
      - add_challenge: ned

  tallyman-corrects:
    title: Twopence Halfpenny
    picture: tallyman
    text: >
      You suggest that he once cheated Ned out of a whole week for a penny. He denies it. You say a fortnight. You
      say that he never even paid for Monday night. “Twopence halfpenny,” he snaps, “and he was on my stool from
      ten until past one, while I…” He stops. Monday was the night that the Otter went out.
    do:
      - {flag: case, by: -2}
      - remove_challenge: cross-tallyman
      - add_challenge: ned

  ned-swears:
    title: The Whole Truth
    picture: ned-harrow
    text: >
      He swears to tell the whole truth, and apologises for how little that will be. “They do seem very sure,” he
      says. “And somebody ought to be sorry. I don’t mind it being me.” The jury thinks that he is shamming.
      Nobody could have lost so much and still be standing there, holding his hat.
    do:
      - remove_challenge: ned
    choices:
      - label: Ask him who Tib was. It will sway them, and it will hurt him
        if: {flagged: knows-of-tib}
        do: {read: ned-asked}
      - label: Ask him about his horse
        do: {read: ned-spared}

  ned-asked:
    title: Tib
    picture: ned-harrow
    text: >
      “Tib,” says Ned. “No. Is it a cat?” He smiles round at the court, and sees their faces. Half of them were
      at the funeral. He puts a hand up, and finds that his cheeks are running wet, and looks at the hand. “I’m
      sorry,” he says. “It does this. Was it somebody I should know?” Nobody thinks that he is shamming now.
    do:
      - {flag: case, by: -3}
      - flag: ned-shaken

  ned-spared:
    title: Oats, Chiefly
    picture: ned-harrow
    text: >
      He lights up. He has sold her name, but never a minute of her company, and he talks for a quarter of an
      hour: what she eats, what she thinks of bridges, how she must have her blanket by nine or she frets. It
      proves nothing. But one or two of the jury are wondering who would have put the blanket on.
    do:
      - {flag: case, by: -1}

  ledger-quoted:
    title: And His Rent Forgiven
    picture: magistrate
    text: >
      You give it from memory: Ned Harrow, sixpence, and his rent forgiven. “So the guild is his landlord,” says
      the magistrate, “and his only customer, and now it would like to be his heir.” Counsel objects that the
      book is private. “Then there is a book,” she says, and writes that down.
    do:
      - remove_challenge: ledger
      - {flag: case, by: -1}

  jars-sworn:
    title: Labels
    text: >
      You swear that you have stood in the guild’s oil store, and that every jar has a name on it, and that the
      names are those of people like the prisoner. Why would a man put out a fire that he has paid for? Counsel
      has it struck from the record. The foreman, whose name is Tom Reeve, does not strike it from anywhere.
    do:
      - remove_challenge: jars
      - {flag: case, by: -1}

  sal-swears:
    title: A Respectable Widow
    picture: sal-gudgeon
    text: >
      “Speaking as a widow,” says the veil, “I happen to know that it was done by professionals. Lovely work.
      That man couldn’t have got the ladder up.” Asked how she knows, she says that her late husband mentioned
      it. She stops beside you on her way out. “That’s not the Favour, that’s only the interest. And I’ve had
      ten to one on him, so don’t lose.”
    do:
      - remove_challenge: sal
      - {flag: case, by: -2}

  not-guilty:
    title: Not Guilty
    picture: magistrate
    text: >
      The jury does not trouble to leave the room. “Not guilty,” says the magistrate, “and I have judged cheeses
      with fewer holes.” Hats hit the rafters, and the prize cheese is cut for the winning side. Ned asks who that
      is. Under the noise, the Tallyman is writing out a
      bill for a day’s hire of the stocks, payable at once, in kind, and handing it to his bailiffs.
    do:
      - record: ned-freed
      - {heal: 5, to: party}

  guilty:
    title: Guilty
    picture: magistrate
    text: >
      The jury is out for as long as it takes to eat a pie, and comes back looking at nobody. “Guilty,” says the
      magistrate. “I am bound by that, and I hope that it repeats on you. The guild may collect.” Ned thanks
      everyone for their trouble. She beckons you closer, and slides the prize cheese across the bench. “Eat. My
      authority,” she remarks, “ends at the pond.”
    do:
      - {heal: 5, to: party}
