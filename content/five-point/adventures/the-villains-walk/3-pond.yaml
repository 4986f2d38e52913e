encounters:
  pond:
    title: The Ducking Stool
    map: ducking-pond
    start: start
    text: >
      The village has no sawmill, so the Baron has made do. The ducking stool stands out over the pond, and he has a hand on
      the lever and one on his moustache. Half the parish is watching from the dam, under the impression that it is an
      advertisement. “Too late!” he cries, and checks the clock, and then turns aside to explain himself to a duck.
    goal: Hear what the Baron has to say.
    setup: {flag: at-the-pond}
    combat:
      goal: Defeat the villains. The Baron is Open whenever he stops to gloat.
      enemies:
        - {enemy: wicked-baron, at: stool}
        - {enemy: sheeted-ghost, at: pond}
        - {enemy: stage-bandit, at: bank, count: 2}
        - {enemy: stage-bandit, at: willow}
        - {enemy: pasteboard-wolf, at: coach, if: {flagged: late}}
      setup:
        - if: {flagged: crowd-primed}
          then: {read: hissed}
        - if: {flagged: murderer-along}
          then: {read: a-hostage}
      won: {read: curses}
    challenges:
      cue:
        name: Give the Bandits Their Cue
        at: start
        text: It must be said from the chest, with one hand cupped to the ear.
        if: {all: [{flagged: knows-the-cue}, {there_is: {each: enemy, kind: stage-bandit}}]}
        actions: 1
        roll: {check: [deception, charisma-maneuvers], dc: 12, success: hark, failure: dried}

      turpentine:
        name: Throw the Turpentine
        at: stool
        text: There is one good splash in the bottle, and the Baron is mostly black.
        if: {all: [{flagged: has-the-turpentine}, {there_is: {each: enemy, kind: wicked-baron}}]}
        actions: 1
        roll: {check: [athletics, acrobatics], dc: 11, success: baron-runs, failure: ducks-scatter}
    exits:
      - label: Question what is left of the Baron
        do: {read: the-plot}

entries:
  hissed:
    title: Sssss
    text: >
      It starts with five children on the dam, and spreads until it sounds like a forge in the rain. The villains have never
      been hissed out of doors before. They cannot help themselves: one after another, they turn their backs on you to shake
      their fists at the gallery.
    do: {give: distracted, to: enemies}

  a-hostage:
    title: One of Their Own
    picture: second-murderer
    text: >
      The bandits have seen who is with you, and one of them lowers his cutlass and waves. They have shared a tree with him for
      thirty years. It comes to you that he is distemper on canvas, and that you are standing beside a pond. If you held him in
      it, a little at a time, they would do anything you said. He smiles up at you.
    choices:
      - label: Put him safely behind you
        do: {record: murderer-befriended}
      - label: Hold him in the water, which is cruel
        do: [{transgress: cruel}, {read: he-runs}]

  he-runs:
    title: Colours Run
    text: >
      He has no lines, so he does not scream. His boots go first, in a brown cloud, and then his knees. The bandits put down
      their cutlasses and walk away into the hedge, not looking at you. When you lift him out he is still smiling, because it is
      painted on. He drags himself off after them on his hands.
    do:
      - {record: murderer-wronged}
      - {rout: leave, to: {each: enemy, kind: stage-bandit}}

  hark:
    title: Hark, the Dragoons!
    text: >
      It rings across the water, and a pensioner on the dam stands to attention. Every bandit flings up an arm, recoils one
      pace and runs off to the left, where there has always been a gap in the scenery. Here there is a barn. They go into it,
      between the planks.
    do:
      - {remove_challenge: cue}
      - {rout: leave, to: {each: enemy, kind: stage-bandit}}

  dried:
    title: Dried
    text: >
      You fill your chest, cup your ear, and see sixty faces turn toward you. “Hark,” you say. It is a kind of soldier. It is on
      the tip of your tongue. “Hark, the bassoons.” The bandits sway a little, and recover.

  baron-runs:
    title: A Loss of Face
    picture: wicked-baron
    text: >
      It takes him across the chest and chin. One side of the moustache slides down his shirt front, and under the sneer there is
      a patch of an older picture, which seems to have been a cow. “Do not look at me!” he cries, and for the first time he is
      not saying it to the audience.
    do:
      - {remove_challenge: turpentine}
      - {damage: 2d6+3, type: acid, to: {each: enemy, kind: wicked-baron}}

  ducks-scatter:
    title: Edge On
    text: >
      Your aim is perfect, and he turns sideways. The turpentine goes by on both sides of him and lands in the pond, where it
      makes a lovely pattern. The ducks leave in a body. “Ha!” says the Baron, reappearing, and then, since there is time, “Ha!”
    do: {remove_challenge: turpentine}

  curses:
    title: Curses
    picture: wicked-baron
    text: >
      The Baron folds across the middle and slides down the post. “Foiled,” he says. “Two thousand and six.” He says it quietly,
      like a man reading a bill, and a corner of him begins to soak up the pond. On the dam there is some polite clapping, and
      somebody asks what it was that you were selling.
    do:
      - xp: 300
      - {if: {flagged: late}, then: {read: duckweed}, else: {read: in-the-nick}}

  in-the-nick:
    title: In the Nick
    text: >
      You swing the stool in to the bank. Polly Dunnock, the ingénue, says “My preserver!” from habit, and takes the ringlets off to
      get at an itch. He was a perfect gentleman, she says, and asked twice whether the rope was too tight. Then she sends the
      ringlets along the dam, upside down, and they come back with twenty-five gold in them.
    do: [{earn: 25 gp}, {xp: 50}]

  duckweed:
    title: Duckweed
    text: >
      You swing the stool in to the bank, and there is nothing on it but rope. Polly Dunnock, the ingénue, is sitting in the reeds,
      wringing out her ringlets. “I waited,” she says. “I waited on the bottom for quite some time. And then I thought, it’s only a
      granny knot.” She keeps looking at her hands, as if they had been recommended to her.

  the-plot:
    title: The Plot
    picture: wicked-baron
    text: >
      You need only stand near him and look the other way. “Little do they know,” he tells the duck, “that I was but a diversion!
      Tonight the Demon King has the barn, with three hundred in it and the doors barred, and the play shall not end until it
      ends our way. And there is no road in but through the cloth!” The duck goes under.
    do: [{xp: 270}, {finish: won}]
