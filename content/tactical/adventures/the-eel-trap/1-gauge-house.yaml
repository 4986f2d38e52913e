encounters:
  gauge-house:
    title: The Gauge House
    map: gauge-house
    scene: eel-trap
    start: start
    text: >
      “I am Mistress Tench,” says the woman, “and for practical purposes I am the Conservators. Gammer Osier
      rents our eel trap at twenty-five eels a year, and is a month behind. Bring me the eels, or a receipt
      from whoever has them, and the post is yours. My nephew will go along to see that you do not make things
      up.” She slides a small red bottle across the desk. “Sign for that.”
    goal: Try a challenge or two, then set out. Finish before Time 13; the walking and fighting take 6, or 9 at a careful pace.
    setup:
      - take: minor-healing-potion
    challenges:
      gauge:
        name: Read the River Gauge
        at: gauge
        text: It is at the end of the jetty. The water has dropped below the last number, so you must work it out.
        roll: {check: [nature, crafting, survival], dc: 12, success: gauge-read, failure: gauge-guessed}

      advance:
        name: Ask for Something on Account
        at: tench
        text: There is a second red bottle on the shelf behind her. Nobody has ever had it.
        roll: {check: diplomacy, action: request, dc: 15, success: advance-given, failure: advance-refused}

      wick:
        name: Meet the Nephew
        at: wick
        text: A boy is waiting in the yard, under ten feet of striped pole.
        free: true
        read: wick-asks
    exits:
      - label: Set out along the towpath
        do: [{travel: 1}, {go: swan-walk}]

entries:
  gauge-read:
    title: Minus Fourteen
    picture: tench
    text: >
      You lie on the planks and measure down from the nought with your forearm. Fourteen inches below nothing.
      Mistress Tench has you say it twice, and then turns back through the day book, and then gets down an older
      one. “There is no column for that,” she says. She rules one, and looks at you as though you might do.
    do:
      - remove_challenge: gauge
      - flag: gauge-read

  gauge-guessed:
    title: Low
    picture: tench
    text: >
      You lean out, and the weed on the post comes away in your hand, along with the part that had the marks on.
      You go back in and report that the river is low. “Thank you,” says Mistress Tench. “I shall put that with
      the ducks’ opinion.” It has cost you ten minutes and nothing else.
    do:
      - remove_challenge: gauge

  advance-given:
    title: In Duplicate
    picture: tench
    text: >
      You point out that if you are killed she will have to write out the card again. Mistress Tench looks at
      the card, which has a ruled border and took her some time. She reaches down the second bottle and blows
      the dust off it. “I shall want the cork back,” she says.
    do:
      - remove_challenge: advance
      - take: minor-healing-potion

  advance-refused:
    title: The Proper Channel
    picture: tench
    text: >
      “Advances must be approved by the full Board,” says Mistress Tench. You ask when it meets. “It last met
      nineteen years ago, at the funeral of the quorum.” She writes your request out in a clear hand, all the
      same, and puts it on a spike with the others.
    do:
      - remove_challenge: advance

  wick-asks:
    title: Wick
    picture: wick
    text: >
      “I’m Wick. I’m twelve. I’m not allowed to help, only to measure.” He measures you. “Is that all the armor
      you’ve got? Have you ever been bitten? If you get hurt, drink the red stuff before you fall over, because
      the last one saved it. Where do you think the river’s gone? Aunt says it hasn’t gone anywhere, it’s just
      not here.”
    do:
      - remove_challenge: wick
