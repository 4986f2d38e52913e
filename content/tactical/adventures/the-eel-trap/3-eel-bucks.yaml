encounters:
  eel-bucks:
    title: Osier’s Ait
    map: eel-bucks
    scene: eel-trap
    start: start
    text: >
      The trap is four great baskets on a frame, and all four are empty. The door of the hut is shut, with a rag
      stuffed along the bottom. “Don’t breathe!” calls somebody inside. What you took for a heap of sacking on
      the foreshore opens two orange eyes. It is a toad as big as a calf, and then, with a long creak, it is as
      big as a cow. The smell gets to you first.
    goal: Find out where the eels have gone, and follow them.
    combat:
      goal: Deflate the bloater. It is slow, and it dislikes anything with a point.
      enemies: {enemy: bloater, at: toad}
      # However the fight goes, the hero has rolled one save.
      setup: {save: fortitude, dc: 13, damage: 2, type: poison, to: party}
      won:
        - read: toad-deflated
    challenges:
      gammer:
        name: Get Gammer Osier Talking
        at: hut
        text: She knows more than she has said, and she does not care for people who come about the rent.
        roll:
          check: diplomacy
          action: make-an-impression
          dc: 13
          bonus: {add: 2, if: {flagged: gauge-read}}
          success: gammer-confides
          failure: gammer-clams-up

      prints:
        name: Follow the Footprints
        at: prints
        text: They are small and bare, and deeper going away than coming.
        roll: {check: [survival, perception], dc: 14, success: back-way, failure: round-the-reeds}
    exits:
      - label: Walk in at the mouth of the old culvert
        do: {read: alarm-cord}
      - label: Drop in through the grating
        if: {flagged: by-the-grating}
        do: [{travel: 1}, {go: dry-culvert}]

entries:
  toad-deflated:
    title: Not the Toad
    text: >
      It goes down with a noise that Wick will be doing for weeks, and crawls off, the size of a hat. An old
      woman comes out and puts a bowl of broth in your hands. “You needn’t think he had them,” she says. “He only
      came for the smell. They go in the night, alive, and whoever it is does the lids up after. There’s a wet
      trail to the old culvert every morning.”
    do:
      - heal: 12

  gammer-confides:
    title: He Bowed
    text: >
      You admire her knots until she gives in. “I sat up, Tuesday. It’s a mudlark, dressed in my old baskets. He
      called me good dame, and he bowed, and I hadn’t the heart. He’s got a book that he does it all out of. If
      it’s in the book, he has to.” She tops up your bowl. “Don’t you hurt him more than you need.”
    do:
      - remove_challenge: gammer
      - flag: knows-the-knight
      - heal: 4

  gammer-clams-up:
    title: Forty-One Years
    text: >
      You begin by mentioning the Conservators, and learn what she has paid them in forty-one years, in eels, and
      what they have conserved in return. She takes the bowl back while you are still using it. You will have to
      find out for yourself what is in the culvert.
    do:
      - remove_challenge: gammer

  back-way:
    title: The Tradesmen’s Entrance
    text: >
      The prints go to the culvert’s mouth, where they take one very high step over nothing. Others, older, go
      round through the reeds to a grating in the bank. You put your eye to it. There is a straw bed underneath,
      and candlelight, and somebody with his back to you, practising a salute.
    do:
      - remove_challenge: prints
      - flag: by-the-grating

  round-the-reeds:
    title: A Second Person
    picture: wick
    text: >
      In the reeds the small prints are joined by a larger set, in boots, and presently by a second large set.
      You warn Wick that there is a gang. “Why have they all got your heel?” he says. It will have to be the
      front way, then.
    do:
      - remove_challenge: prints

  alarm-cord:
    title: Eleven Spoons
    text: >
      The culvert has been under water for two hundred years, and its bricks are as sharp as the day they were
      laid. Over the arch is carved a wheel with a cross in it. You are looking up at that when your shin meets
      a string. Eleven spoons ring out, and a bucket of stones swings down from the roof.
    do:
      - {save: reflex, dc: 14, damage: 1d4}
      - travel: 1
      - go: dry-culvert
