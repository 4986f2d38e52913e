encounters:
  lamp-room:
    title: Under the Light
    map: otter-pool
    scene: otter-light
    start: tower
    text: >
      Dorcas Wray comes down, once you have found the key, and hangs her own fur cape on the wettest of you.
      “There’s a Miss Vane in my kitchen, off the ferry,” she says. “She’s dripping on the cat, and she says
      she’s the one I ought to hit. I’ve given her soup. I’ll think about it after.” Through the door you can
      see a grey hood steaming on the fender.
    goal: Hear what Clemency Vane has to say.
    spend_time: false
    setup:
      - take: otter-fur-cape
    exits:
      - label: Go in to the kitchen
        do:
          - if: {recorded: asked-maud}
            then: {read: clemency-told}
            else:
              if: {recorded: promised-to-ask}
              then: {read: clemency-failed}
              else: {read: clemency-sets-homework}
          - if: {recorded: defied-the-snuffer}
            then: {read: two-of-four}
          - read: two-trails

entries:
  clemency-told:
    title: In Her Own Hand
    picture: clemency
    text: >
      You lay the wick wrapper by her bowl. She dries her spectacles to read it, one word, and is a long time
      about it. “I wrote to her every term,” she says. “I had a boy in my class who sold his sister’s
      birthday for boots. So you knew, and you lit it anyway.” She hands it back. “Well. At least you knew.”

  clemency-failed:
    title: Not Handed In
    picture: clemency
    text: >
      “And what did Maud Tolliver say?” She waits, with her spoon in the air, and then puts it down. “No. It
      was a busy morning, I expect. It generally is.” She is not angry, and you would much prefer it. “I shall
      try not to ask you for anything that I need.”

  clemency-sets-homework:
    title: A Question for Later
    picture: clemency
    text: >
      “You are very good at lighting them,” she says. “Have you ever listened to one?” Above the ceiling the
      Otter roars in its basket, and somewhere in the roar a door is being opened on a new house, over and
      over. “I could tell you, but you would think me mad. Go and see where they buy it.”

  two-of-four:
    title: Two So Far
    picture: clemency
    text: >
      “You told me at the chapel that every beacon would burn. That is two, and I cannot say that you didn’t
      warn me.” She rubs the marks of the irons. “I had you down as bullies, and then I watched you on that
      ferry. It is very tiresome to be opposed by decent people.”

  two-trails:
    title: Two Roads
    picture: clemency
    text: >
      “The Lord Chandler must have a culprit, and Sal sold him a spare. Ned Harrow, a carter, who can’t
      remember enough to deny it. They mean to try him at Fourpence Fair. She also sold my plan to empty the
      Tallow Barns. Only empty them. Now every inn has it that they are to burn.” She takes down her hood.
      “They are twenty miles apart, and you can’t be at both. I am sorry. Choose.”
    do:
      - finish: won
