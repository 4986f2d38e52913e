encounters:
  wood:
    title: Another Part of the Forest
    map: painted-wood
    start: start
    text: >
      It is always sunset here, and the trees have no backs. The path gets narrower as it goes away from you, and goes on being
      narrower when you get there. Off to the left is the Mouth of Hell, from Act Five. A queen with a basket of apples is sitting
      by the well, and across the road lies a dragon with a join down its middle.
    goal: Get your breath and find the stage door. Without it, the way takes 3 Time in place of 1.
    combat:
      goal: Defeat the villains. The dragon’s two halves are not on good terms.
      enemies:
        - {enemy: canvas-dragon, at: dragon}
        - {enemy: jealous-queen, at: queen}
        - {enemy: stage-bandit, at: bandits, count: 2}
      won:
        - read: struck
        - if:
            all:
              - any: [{recorded: murderer-wronged}, {recorded: takings-pocketed}]
              - not: {recorded: murderer-befriended}
          then: {read: in-the-fire}
    challenges:
      back-half:
        name: Talk to the Dragon’s Back Half
        at: seam
        text: It is muttering in Draconic, copied off an old map, about who always gets the fire.
        if: {there_is: {each: enemy, kind: canvas-dragon}}
        actions: 1
        cards: {draconic: falling-out}
        roll: {check: deception, dc: 17, success: falling-out, failure: kicked}

      signpost:
        name: Read the Milestone
        at: sign
        text: The painter took the lettering from a grave, to make it look old.
        cards: {old-valley: way-out, dwarven: masons-mark}
        roll: {check: learning, dc: 16, success: way-out, failure: perspective}

      well:
        name: Sort the Queen’s Apples
        at: well
        text: One of them is the antidote, for Act Four. They were all painted from the same apple.
        cards: {gnome: good-apple, arcane-sight: good-apple}
        roll: {check: wildcraft, dc: 15, success: good-apple, failure: bad-apple}

      margin:
        name: Look Behind the Last Tree
        at: edge
        text: The paint gives out here, and there is pencil on the bare canvas.
        roll: {check: [perception, unholy-lore], dc: 14, success: tally, failure: size-and-chalk}

      hell-mouth:
        name: Go into the Mouth of Hell
        at: mouth
        text: The flames are paint, and so is he. They will be real enough to you. It is two long steps to the back.
        hidden: true
        track: fetched
        if: {any: [{has: paladin}, {not: {party_has: paladin}}]}
        read: a-step-in
    exits:
      - label: Make your entrance
        do:
          - {if: {flagged: stage-door}, then: {travel: 1}, else: {travel: 3}}
          - {go: playhouse}

entries:
  struck:
    title: Struck
    text: >
      The last of them goes over with a slap, and a puff of thirty years’ dust. In the quiet you can hear the barn, enormous and
      muffled, on the other side of the sunset. A baby is crying. A voice like a coal chute is saying that it will take that
      speech again, and that this time it would like to hear some despair.
    do: {xp: 200}

  falling-out:
    title: Artistic Differences
    picture: canvas-dragon
    text: >
      You remark that it is a shame, when anyone can see where the real acting is done. The hind legs stop dead. The front goes
      on for another yard, and there is a long, rich rip. The head comes round to ask what it thinks it is doing, and the tail
      has been waiting for years to be asked.
    do:
      - {remove_challenge: back-half}
      - {damage: 2d6, type: slashing, to: {each: enemy, kind: canvas-dragon}}
      - {give: distracted, to: {each: enemy, kind: canvas-dragon}}

  kicked:
    title: A Slip of the Tongue
    text: >
      You do your best with growls and a sympathetic face. Draconic has eleven words for “hindquarters”, of which only one is
      polite. The back half listens carefully, shifts its weight, and shows you what it does in the battle scene.
    do: [{remove_challenge: back-half}, {damage: 1d4}]

  way-out:
    title: Here Lieth
    text: >
      It says HERE LIETH, and then, where the painter ran out of gravestone and had to fill the space, STAGE DOOR BEHIND CASTLE
      MIND STEP. The castle is nine miles off on a crag. You walk eleven paces, lift it aside, and there is the step.
    do: [{remove_challenge: signpost}, {flag: stage-door}, {xp: 30}]

  masons-mark:
    title: This Way Up
    text: >
      Never mind the epitaph. The painter has faithfully copied the dwarven mason’s mark as well, and it says what they all say:
      GOOD FACE TOWARD THE DOOR. You stand behind the stone and sight along it, and there, in the side of a distant mountain, is
      a latch.
    do: [{remove_challenge: signpost}, {flag: stage-door}, {xp: 30}]

  perspective:
    title: Vanishing Point
    text: >
      You take it to say that the road is the way, and follow the road. It gets smaller, and so must you. You are going along on
      hands and knees, with your head among the clouds, when the two hedges meet, and you have to be pulled out backward by the
      belt.
    do: {remove_challenge: signpost}

  good-apple:
    title: The Other Apple
    text: >
      Eleven of them feel like spite, and one like being let off school. You cut it in four, which is easy, as it has no thickness.
      It tastes of size and red lead, and goes through you like good news. Your cuts close up in neat brush strokes.
    do: [{remove_challenge: well}, {heal: 2d6+2, to: party}]

  bad-apple:
    title: The Rosy Side
    text: >
      You choose the one with the nicest shine, which is of course what it is for. You have time to put the back of your hand to
      your forehead, turn once round and sink gracefully across the well. Nobody kisses you. After a while you get up.
    do: [{remove_challenge: well}, {save: fortitude, dc: 14, traits: poison, failure: {damage: 1d6, type: poison}}]

  tally:
    title: Two Thousand and Five
    text: >
      They have been keeping score. The strokes go up the edge of the world in bundles of five, under THEM, and the column for US
      has been ruled very straight. At the bottom, in a clawed hand, is a little speech of thanks, much corrected. It mentions his
      mother. It would take about a minute.
    do: [{remove_challenge: margin}, {record: knows-the-wish}, {xp: 30}]

  size-and-chalk:
    title: Off the Edge
    text: >
      You lean out past the last brush stroke. There is no colour there and no distance, only weave, going on for ever, with a
      laundry mark. It is some time before you can remember how to be more than one thing thick, and by then you have lost your
      place among the pencil marks.

  in-the-fire:
    title: A Traitor’s End
    picture: second-murderer
    text: >
      Something is moving at the back of the Mouth of Hell. It is the Second Murderer, the small one with one ear. The others have
      blamed him for everything that you did today, and he is curling at the corners. He does not call out. One of you has not been
      easy in your mind since this afternoon, and knows whose errand this is.
    do: {add_challenge: hell-mouth}

  a-step-in:
    title: Between the Teeth
    text: >
      You take a breath and step over the lower lip. The flames are cut from tin and orange silk, and each one knows
      exactly what you did, and mentions it as you pass. Your eyebrows go. You put your arm across your face and get one foot in
      front of the other.
    do:
      - {damage: 1d6, type: fire}
      - {flag: fetched}
      - {if: {flagged: fetched, at_least: 2}, then: {read: atoned}}

  atoned:
    title: Made Good
    picture: second-murderer
    text: >
      You come out with him rolled up inside your coat. You paint in what he is missing, with soot and a burnt finger, and give
      him a second ear while you are about it. Whatever you have that is the company’s goes into his hands, to take back. He turns
      the new ear toward you, and you say the thing that you came to say.
    do:
      - {remove_challenge: hell-mouth}
      - {atone: party}
      - {record: murderer-befriended}
      - {if: {recorded: takings-pocketed}, then: {pay: 30 gp}}
      - {xp: 80}
