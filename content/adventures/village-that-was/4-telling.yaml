encounters:
  telling:
    title: Somebody Else’s Turn
    map: lamp-church
    scene: lost-village
    start: start
    text: >
      “It wasn’t there,” says Joan. “I had a good look.” She has started her round again, but she keeps coming
      to the end of it too soon. The flame is the size of a barleycorn, and something soft has begun bumping
      against the windows. “It’s heard all mine, that’s the trouble. It wants something fresh. One of you sit
      here.” You know what becomes of a memory that goes into a lamp. You have met the people.
    goal: Tell the flame a memory before Time 7, and rest if you can. Then face what is at the windows.
    tracks: relieved
    companions: {companion: clemency, if: {recorded: clemency-ally}}
    setup:
      - read: what-was-left
    challenges:
      tell:
        name: Tell the Flame a Memory
        at: lamp
        text: It must be true, and one that you could not bear to lose. She says that you will not lose it.
        track: relieved
        roll:
          skill: [diplomacy, religion, arcana]
          results: {0: a-safe-one, 6: which-memory}
          star_successes: 1
          bonus:
            - {dice: 2, if: {recorded: found-the-book}}
            - {dice: 1, if: {recorded: ned-repaid}}

      throat:
        name: See to Joan’s Throat
        at: joan
        text: Nobody has written on the care of a hoarse ghost. If she were eased, she could spare a word for you.
        roll:
          skill: [medicine, nature]
          results: {0: goes-through, 6: honey-described}
        cards: {rosemary-sprig: honey-described}
    exits:
      - label: Open the church door
        do: {go: moths}

entries:
  what-was-left:
    title: What Was Left in the Street
    text: >
      You put down on a pew what you picked up on the way in. One is a knife, which was dropped by somebody with
      your face, and fits your hand too well. The other is a brass doorknob. It was hanging in the air at the
      height of a door, and none of you can say whose, and it seemed wrong to leave it out all night.
    do:
      - take: namesakes-knife
      - take: doorknob

  a-safe-one:
    title: One That You Could Spare
    picture: first-lamplighter
    text: >
      You tell it about a fairly good pie. The flame listens, as one does. “You picked that because you wouldn’t
      miss it,” Joan says. “They all did, the first time. It isn’t a pawnshop, my duck. Nobody ever had less of
      a thing for telling it. Go again, and this time be frightened.”
    do:
      - {give: {skill_dice: 2, skill: [diplomacy, religion, arcana]}, to: party, until: encounter}

  which-memory:
    title: The Stool
    text: >
      The stool is worn to somebody else’s shape. The flame tips toward you, and you find that you have gone
      through everything that you own, and there are only two that would do. You take a last look at the one
      that you have chosen, all over, as you would at a house that you were leaving.
    do:
      - remove_challenge: tell
    choices:
      - {label: Tell it the day that you learned to swim, do: {read: the-hand-let-go}}
      - {label: Tell it about somebody who has died, do: {read: how-they-laughed}}

  the-hand-let-go:
    title: The Hand under Your Chin
    text: >
      You tell it how brown the water was, and about the hand under your chin. You made them swear not to let
      go. You tell it how you got all the way to the post, and turned round to say so, and they were far back in
      the shallows with both hands in the air. The flame goes up to the rafters. You wait to be emptied.
    do:
      - read: still-there

  how-they-laughed:
    title: Nothing Important
    text: >
      You had meant to say what they were like. What comes out is an ordinary morning, and the way that they
      cut bread, toward themselves, talking. You have never told anybody, because there is nothing to tell. It
      is the last place where you can still hear the voice. The flame goes up to the rafters, and you wait for
      the voice to stop.
    do:
      - read: still-there

  still-there:
    title: Still There
    scene: beacon-lit
    picture: first-lamplighter
    text: >
      You feel for it, as you would for a pulled tooth. It is there. It has more in it than before: you had
      forgotten that it was raining. There is no smoke at all, and the other three have it too. “That’s all that
      it ever was,” says Joan. “Only people had to turn up.” She pinches off a piece of the flame, and puts it
      in your lantern.
    do:
      - record: told-flame
      - flag: relieved
      - {flag: hoarse, becomes: 0}
      - take: told-flame

  goes-through:
    title: Straight Through
    picture: first-lamplighter
    text: >
      You mix something soothing in the lid of a flask, and she tips back her head, and you listen to it
      landing on the stool. “Very nice,” she says. “Then the pump.” Your hand has been inside her jaw, and it is
      some time before you can close it.
    do:
      - {damage: 1, type: cold}

  honey-described:
    title: Honey and Rosemary
    picture: first-lamplighter
    text: >
      She cannot swallow, so you describe it: the spoon, the steam, the honey going down. She coughs, and comes
      back an octave lower. “And four strangers,” she tells the lamp, “in good health, considering, with that cut
      closed up.” You look, and it is.
    do:
      - remove_challenge: throat
      - {heal: 4, to: party}
