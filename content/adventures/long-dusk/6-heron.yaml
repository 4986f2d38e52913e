encounters:
  heron:
    title: What to Burn
    map: beacon
    scene: beacon
    start: stair
    spend_time: false
    text: >
      Maud has brought everyone who could walk, and they stand about the court in blankets. She lays the fire
      herself. Then she goes down to the cellar and comes back with the keeper’s reserve, a crate of twelve
      jars, and puts it where you can see the labels. “The other three will take their light from this one,”
      she says, “or their dark. I chose for forty years, and look. You’ve carried the lanterns. You say.”
    goal: Decide together what the beacons will burn. There is no going back on it.
    setup:
      - if: {all: [{flagged: has-mauds-jar}, {party_has: last-of-the-oil}]}
        then: {read: why-she-joined}
      - if: &knows {any: [{recorded: found-the-book}, {recorded: heard-of-telling}, {recorded: told-flame}]}
        then:
          if: &trusted {recorded: promises-kept, at_least: 2}
          then: {read: they-would-try}
          else: {read: nobody-steps-up}
        else:
          if: *trusted
          then: {read: nothing-to-ask}
          else: {read: no-soot}
    exits:
      - label: Go up to the brazier
        do: {read: what-to-burn}

entries:
  why-she-joined:
    title: Not Needed
    picture: maud
    text: >
      You give Maud back her jar. She says that you were meant to use it, and thumbs out the stopper, and
      stands with her eyes shut. “I was six,” she says. “I was frightened of the lane. And a man came along
      with a pole, and lit it, and he didn’t even know I was there.” She blows her nose. “Is that all? Well.
      It’s not a bad reason.”
    do:
      - lose: last-of-the-oil

  they-would-try:
    title: On Your Word
    picture: pim
    text: >
      You tell them what you have learned: that a flame will burn on a memory told to it, and leave it with the
      teller. It sounds very thin, out of doors. It would take all of them, every night, saying their dearest
      things in front of the neighbours. “The guild promised us things too,” says a voice. “But these ones did
      them,” says Pim. “I’ve got the dates.” Nobody goes home.

  nobody-steps-up:
    title: Who Says So?
    picture: hollow-villager
    text: >
      You tell them what you have learned: that a flame will burn on a memory told to it, and leave it with the
      teller. They look at the brazier, and hold their few good days tighter. “That’s what the guild said,
      that we’d not miss it. Why should we take your word?” You look round for people to whom you gave it, and
      kept it. Two might have been enough. You try talking to the fire yourselves, and four voices barely warm
      the bars.

  nothing-to-ask:
    title: Anything You Say
    picture: maud
    text: >
      “You’ve kept your word to us,” says the baker. “If there’s some other way, name it, and we’ll do it.” They
      would, too. They wait. “The first keepers had no press,” Maud says slowly. “I never thought to wonder what
      they used.” It will have been written down, under some furnace, or there was somebody still left to ask.
      You went by other roads. After a while the baker looks at his feet.

  no-soot:
    title: No Soot
    picture: pim
    text: >
      “There wasn’t any soot on those stones,” says Pim. “What did they burn, before there were jars?” Nobody
      knows. The answer is somewhere behind you, in a book that you did not open or a voice that you did not
      stay for. And it would need these people to take your word for it, and they have seen too little of your
      promises kept. They stand well back from you, and watch the crate.

  what-to-burn:
    title: What to Burn
    scene: beacon
    text: >
      Oil will drive the fog back tonight, and every night, and keep the children safe; and the poor will go on
      selling, and the smoke will go on gathering. Without it nobody need ever sell again, and there will be
      nothing between the valley and what it has already made. The kindling is dry. Down among the stones a
      small voice has woken up, and is starting to ask something.
    choices:
      - label: Burn the oil. Relight the beacons at the old price
        do: [{record: ending-relit}, {read: the-oil}]
      - label: Burn nothing. Let the beacons die
        do: [{record: ending-dark}, {read: the-dark}]
      - label: Sit down by the flame, and tell it something
        if: {all: [*knows, *trusted]}
        do: [{record: ending-told}, {read: the-first-telling}]

  the-oil:
    title: Twelve Jars
    scene: beacon-lit
    text: >
      You read each label aloud before you pour. It is all that you can think of to do. Somebody in the court
      says, “That’s mine,” and then, “No, go on.” Four lanterns tip together, the fire goes up with a sound of
      fiddles, and the fog is dragged off the hill, still asking. A brown sun rises through the smoke. People
      weep, and thank you. Maud is counting the empties. “That’s until Monday,” she says.
    do:
      - finish: won

  the-dark:
    title: The Lid
    scene: valley-dark
    text: >
      You hand the twelve jars down to whoever knows the names, and put the lid on the brazier. It takes all
      four of you. A man calls you murderers, and some autumn he may be right. The fog sighs, and spreads
      out thin over the fields, too tired to stand, and behind it there are stars, and one grey line in the
      east. “Rope,” says Maud. “And chalk. Come on, we’ve a lot of doors to do.” You light them down the hill.
    do:
      - finish: won

  the-first-telling:
    title: Something Small
    scene: beacon
    text: >
      You light one twig from all four lanterns, and sit down on the cold floor. Somebody has to go first.

      Go round the table. Each of you, tell the flame one thing that you remember from this journey. It need not
      be a brave thing. Take as long as you like.

      When the last of you has finished, you feel for what you told, as you would for a tooth. It is all still
      there. The twig has not burned down at all.
    do:
      - if: {recorded: ned-repaid}
        then: {read: ned-tells}
        else: {read: pim-tells}

  ned-tells:
    title: The Only One He Has
    picture: ned-harrow
    text: >
      Still nobody else moves, until Ned Harrow takes off his hat. “I’ve just the one,” he says, “so if you’re
      wrong, that’s me done.” He tells it the fair: the gingerbread, the swingboats, the dancing. The fire climbs
      to his shoulder. He stops, and you watch him go and look. “It’s there,” he says. “It’s got bigger. I’d
      forgotten the monkey.”
    do:
      - read: morning

  pim-tells:
    title: Seven Twelves
    picture: pim
    text: >
      Still nobody else moves, until Pim steps up with his hands behind his back. He tells it about being stuck
      in a marsh, and running out of sevens, and seeing four lights come along the causeway. The fire climbs
      to his shoulder. “I’ve still got it,” he reports. “Maud, it’s your go.” And Maud, who has never told
      anybody anything, sits down.
    do:
      - read: morning

  morning:
    title: Whose It Is
    scene: valley-told
    text: >
      After that there is a queue. The fog creeps up to the edge of the light to listen, and when a woman gets
      stuck, saying that there was a song, she used to know it, a wisp slips out from the rest and stands at
      her elbow. “Am I yours?” it whispers. She looks round. “Oh,” she says, “there you are.”

      It is some time before anyone notices that they can see the hills.
    do:
      - finish: won
