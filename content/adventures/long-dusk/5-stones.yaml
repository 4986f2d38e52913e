encounters:
  stones:
    title: The Four Stones
    map: four-stones
    scene: the-unremembered
    start: start
    text: >
      Four stones stand round a worn pavement, each with a shelf cut in it at the height of a lantern. Over
      them leans everything that the valley ever sold. It has weddings in it, and first frosts, and dogs. It
      lowers a face as big as a barn door and studies each of you, hopefully, and the cold of its hope splits
      the flagstones. “Am I yours?” it says. “Am I yours? Am I yours?”
    goal: Take up your lanterns, and go on to the Heron Light.
    spend_time: false
    companions:
      - {companion: clemency, if: {flagged: clemency-coming}}
    combat:
      goal: Bring down the Unremembered. Each of its three shapes has an answer on the map.
      enemies:
        - {enemy: the-unremembered, at: ring}
        - {enemy: hush-herald, at: brink}
        - {enemy: pale-owl, at: cairn}
        - {enemy: forgotten-choir, at: owl-stone}
        - {enemy: hush-herald, at: thorn, if: {flagged: street-lost}}
      setup:
        - {status: benighted, to: party}
        - {status: unanswered, to: &it {each: enemy, kind: the-unremembered}}
        - {if: {flagged: edric-gone-ahead}, then: {place_token: lamplight, at: steps}}
        - {if: {flagged: valley-answered}, then: {initiative: last, to: enemies}}
        - {if: {recorded: hare-lit}, then: {read: five-steps}}
      timers:
        - round: 2
          warning: Two heralds come
          do: {spawn: [{enemy: hush-herald, at: otter-stone}, {enemy: hush-herald, at: hare-stone}]}
        - {round: 3, warning: An owl comes, do: {spawn: {enemy: pale-owl, at: otter-stone}}}
        - {round: 5, warning: Its mate comes, do: {spawn: {enemy: pale-owl, at: cairn}}}
      fallen:
        - {enemy: the-unremembered, do: {end_combat: won}}
      won:
        - read: it-sits-down
    watchers:
      every-face:
        if: {damaged: *it, at_least: 40}
        text: The Unremembered puts on a face.
        do: {read: every-face}
      nobody:
        if: {damaged: *it, at_least: 80}
        text: The Unremembered stops asking.
        do: {read: nobody}
      two-lanterns:
        if: {flagged: lanterns-set, at_least: 2}
        text: Between two lanterns it casts a shadow, and can be hurt again.
        do: {end_status: hardly-there, to: *it}
      four-lanterns:
        if: {flagged: lanterns-set, at_least: 4}
        text: Four lanterns stand on four stones.
        do: {end_combat: won}
    challenges:
      wedding:
        name: Tell It Whose It Is
        at: ring
        text: Pick out one voice and name its owner. Until it has had two answers, it takes 3 less from every blow.
        actions: 1
        track: answers
        roll: &answer
          skill: [perception, diplomacy]
          results: {0: answer-wrong, 8: answer-wedding}
          bonus: &reading
            - {dice: 1, if: {any: [{recorded: read-the-jars}, {recorded: read-the-ledger}]}}
            - {dice: 2, if: {any: [{recorded: names-learned}, {recorded: jars-returned}]}}
            - {dice: 2, if: {flagged: has-the-index}}

      swimming:
        name: Answer Another
        at: ring
        text: Now they are all pushing forward. One more answer, and it will take its full share of every blow.
        actions: 1
        hidden: true
        track: answers
        roll:
          skill: [perception, religion, arcana]
          results: {0: answer-wrong, 8: answer-swimming}
          bonus: *reading

      seam:
        name: Find What It Has Got Wrong
        at: ring
        text: Attacking a face that you love costs you 2 cold damage. Catch it out, and every borrowed face falls.
        actions: 2
        hidden: true
        track: unmasked
        roll:
          skill: [medicine, stealth, perception]
          results: {0: face-perfect, 8: face-wrong}
          bonus: {dice: 2, if: {party_has: pims-notebook}}

      heron:
        name: Set Your Lantern on the Heron Stone
        at: heron-stone
        text: &shelf One lantern each, at the cost of 1 defense. Two set down let it be hurt. Four end the fight.
        actions: 2
        hidden: true
        if: &still-carried {not: {has_status: lantern-set-down}}
        track: lanterns-set
        read: heron-set

      otter:
        name: Set Your Lantern on the Otter Stone
        at: otter-stone
        text: *shelf
        actions: 2
        hidden: true
        if: *still-carried
        track: lanterns-set
        read: otter-set

      hare:
        name: Set Your Lantern on the Hare Stone
        at: hare-stone
        text: *shelf
        actions: 2
        hidden: true
        if: *still-carried
        track: lanterns-set
        read: hare-set

      owl:
        name: Set Your Lantern on the Owl Stone
        at: owl-stone
        text: *shelf
        actions: 2
        hidden: true
        if: *still-carried
        track: lanterns-set
        read: owl-set
    exits:
      - label: Climb the last stair
        do: {go: heron}

entries:
  five-steps:
    title: Five Steps and a Bump
    picture: the-unremembered
    text: >
      Something low down at the front is newer than the rest. It takes five steps toward you on bare feet, and
      sits down with a bump. You burned that one yourselves, at the Hare, to save forty roofs. The others close
      round it, and you will have to go through them.
    do:
      - {give: {shield: 10}, to: *it}

  answer-wrong:
    title: Nearly
    picture: the-unremembered
    text: >
      You guess, and it believes you. For a moment a stranger’s eighth birthday is so glad that it tries to
      climb into your head to say thank you. Then it finds that it does not fit.
    do:
      - {damage: 2, type: cold}

  answer-wedding:
    title: Widow Ames
    text: >
      There is a voice going on about rice in its shoe. “You’re Widow Ames’s wedding,” you shout. “She lives in
      the back lane. She has never taken off the ring.” A piece the size of a haystack comes away, and sits
      down on the grass to wait. The rest has gone very quiet. Nobody has ever answered before.
    do:
      - flag: answers
      - remove_challenge: wedding
      - add_challenge: swimming
      - {damage: 8, to: *it}

  answer-swimming:
    title: Tom Reeve
    text: >
      “Tom Reeve, learning to swim! He still goes and looks at the mill pond!” It comes out with a splash, all
      elbows. Ten thousand others see that it can be done, and stop holding on to each other so as to put up
      their hands. You can see stars through the gaps.
    do:
      - flag: answers
      - remove_challenge: swimming
      - {end_status: unanswered, to: *it}
      - {damage: 5, to: *it}

  every-face:
    title: Every Face
    scene: the-unremembered
    text: >
      It has thought of something. If it is not yours, it can be somebody who is. It goes through its faces
      like a drawer, watching you, and stops when you flinch. Each of you sees a different one. Two smaller
      pieces have climbed down, and are trying on yours. Every blow will hurt you now, unless somebody gets close
      enough to catch it in a mistake.
    do:
      - remove_challenge: wedding
      - remove_challenge: swimming
      - {end_status: unanswered, to: *it}
      - {status: borrowed-face, to: *it}
      - spawn: {enemy: namesake, at: heron-stone}
      - add_challenge: seam
      - if: {recorded: pim-forgot}
        then: {read: the-locket}
      - if: {any: [{recorded: clemency-dead}, {recorded: crale-fell}]}
        then: {read: your-own-dead}

  the-locket:
    title: She Seems Nice
    text: >
      One of the faces on its way past is a woman in a green shawl, seen from below, by somebody being tucked
      in. You saw her once in a locket. “We know whose you are,” you tell her, and she hangs on to its
      great arm with both hands.
    do:
      - {lose_actions: 1, to: *it}

  your-own-dead:
    title: One of Yours
    text: >
      It finds one that works on all four of you. You were there when that face stopped moving, and you have
      each gone over it since, at night, looking for the place where it might have gone differently. “Am I
      yours?” it asks, and you cannot say no.
    do:
      - {damage: 2, type: cold, to: party}

  face-perfect:
    title: To the Life
    picture: namesake
    text: >
      You look hard, which is what it wanted. It has the eyebrow. It has the way of being about to say
      something. You would give a good deal to hear what, and it takes some of that on account.
    do:
      - {damage: 3, type: cold}

  face-wrong:
    title: Too Pleased
    text: >
      It is pleased to see you. That is all that it is: it was made out of people’s best days, because those
      fetched the most. The real one would have wanted to know what time you call this. You laugh, and the
      face slides off, and your doubles come apart like damp paper.
    do:
      - flag: unmasked
      - remove_challenge: seam
      - {end_status: borrowed-face, to: *it}
      - {rout: enemies, kind: namesake}

  nobody:
    title: Nobody
    scene: hush
    text: >
      “Nobody’s, then,” it says, and starts to let go. The steps go, and the cairn, and the thorn tree, as if they
      had never been mentioned. Your blows pass through it, and an owl flies out. It will take the valley with it, unless it can be
      shown that there is a place laid for it. Four stones are left, with four shelves. You have kept together
      all night, and now you must each walk off alone.
    do:
      - remove_challenge: seam
      - {end_status: borrowed-face, to: *it}
      - {status: hardly-there, to: *it}
      - {status: benighted, to: party}
      - vanish: steps
      - vanish: cairn
      - vanish: thorn
      - vanish: brink
      - spawn: {enemy: pale-owl, at: ring}
      - add_challenge: heron
      - add_challenge: otter
      - add_challenge: hare
      - add_challenge: owl

  heron-set:
    title: The Heron Stone
    text: >
      The shelf has a ring worn in it, and your lantern drops into the ring with a click. You have not put it
      down since an old woman hung it on you. Your hand stays curled, and does not know where to go.
    do:
      - flag: lanterns-set
      - remove_challenge: heron
      - status: lantern-set-down
      - {place_token: lamplight, at: heron-stone}

  otter-set:
    title: The Otter Stone
    text: >
      You scoop out ninety years of snail shells and stand your lantern in their place. The light runs along a
      carved otter, nose to tail, and on into the fog, where several hundred afternoons on the river turn round
      to look.
    do:
      - flag: lanterns-set
      - remove_challenge: otter
      - status: lantern-set-down
      - {place_token: lamplight, at: otter-stone}

  hare-set:
    title: The Hare Stone
    text: >
      There is no soot on this shelf, not a speck, though the stone is cracked with old heat. You have no time
      to wonder at it. You set your lantern down and turn round, with nothing between you and the dark but your
      shadow.
    do:
      - flag: lanterns-set
      - remove_challenge: hare
      - status: lantern-set-down
      - {place_token: lamplight, at: hare-stone}

  owl-set:
    title: The Owl Stone
    text: >
      You have to stretch for it, with your back to everything. Under the shelf the rock has been polished into
      a seat, by somebody who came here every evening and stayed a long while. “Over here,” you call. “There’s a
      light on.”
    do:
      - flag: lanterns-set
      - remove_challenge: owl
      - status: lantern-set-down
      - {place_token: lamplight, at: owl-stone}

  it-sits-down:
    title: Waiting to Be Fetched
    scene: hush
    text: >
      It comes down slowly, like a tent. When it has finished there is fog over the hilltop, knee deep, and
      all the small voices in it are tired out. Nothing has died. It will lie here for an hour, perhaps, and
      then it will think of its question again. You count lanterns, and get four. Above you is the Heron
      Light, and somebody is coming up the path behind you, swearing at each step individually.
    do:
      - {heal: 1, to: party}
