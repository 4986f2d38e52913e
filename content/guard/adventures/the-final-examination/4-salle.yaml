encounters:
  salle:
    title: Part Three, Assault
    map: salle
    scene: academy
    start: start
    text: >
      The floor shines like a pond. At the far end, in the examiner’s chair, sits a figure in black with a moustache of
      silver wire. It shuts its watch. It rises, sparing one knee, and salutes the sky, the earth and Miss Prout. A
      card drops. THE SCIENCE IS CALLED DEFENCE. ANY FOOL CAN HIT. Between you and it, two sandbags begin to go round.
    goal: Hear the result.
    tracks: marks
    combat:
      goal: Reach 12 marks, or defeat every enemy. Each round earns a mark for a Block, a Dodge and a Parry that held.
      enemies:
        - {enemy: maestro, at: maestro}
        - {enemy: quintain, at: quintain}
        - {enemy: lunger, at: second}
        - {enemy: pitcher, at: pitcher, if: {not: {flagged: pitcher-jammed}}}
      setup:
        - {give: candidate, to: party}
        - if: {flagged: overwound}
          then: {give: overwound, to: {each: enemy}}
        - if: {flagged: knows-the-knee}
          then: {give: anticipated, to: {each: enemy, kind: maestro}}
      each_round:
        - {if: {bears: good-block, who: party}, then: {flag: marks}}
        - {if: {bears: good-dodge, who: party}, then: {flag: marks}}
        - {if: {bears: good-parry, who: party}, then: {flag: marks}}
        - {end: [good-block, good-dodge, good-parry], to: party}
      fallen:
        - {enemy: maestro, do: {read: touche}}
      won:
        - xp: 150
    watchers:
      pass:
        if: {flagged: marks, at_least: 12}
        text: The twelfth bead clicks across, and every dummy grounds its weapon.
        do: [{flag: passed}, {end_combat: won}]
    challenges:
      clutch:
        name: Throw Out the Quintain’s Clutch
        at: clutch
        text: Its shaft runs under this grating, and there is a lever down there among the cogs.
        if: {there_is: {each: enemy, kind: quintain}}
        actions: 1
        roll: {check: [reflex, spellcraft], dc: 20, success: out-of-gear, failure: wrong-lever}

      call:
        name: Call the Candidate to the Line
        at: line
        text: She has read his letter, and has her old glove on. She needs only to hear her name.
        if: {all: [{flagged: read-the-letter}, {there_is: {each: enemy, kind: maestro}}]}
        actions: 1
        roll: {check: willpower, dc: 14, success: present, failure: in-a-moment}
    exits:
      - label: Hear the result
        do:
          if: {flagged: passed}
          then: {read: diploma}
          else: {read: no-examiner}

entries:
  out-of-gear:
    title: Out of Gear
    picture: quintain
    text: >
      You put your arm in to the shoulder, and find the lever by its being the only thing that keeps still. The
      sandbags go round lower and lower, and wrap themselves about the post. The Quintain stands hugging itself, like
      somebody waiting for a coach.
    do:
      - remove_challenge: clutch
      - {rout: leave, to: {each: enemy, kind: quintain}}

  wrong-lever:
    title: The Other Lever
    text: >
      You find a lever, and pull. A panel opens high in the wall, and a row of tin cornets plays the first bars of the
      school song, to an audience that is otherwise engaged. The right one must be further in.

  present:
    title: Present
    picture: miss-prout
    text: >
      “Prout, A.!” you bawl, and she says, “Here,” and is. The sabre comes at her from the far side of forty years.
      She has done this parry every morning since, with a poker, before breakfast. It makes a small clear sound, like a
      spoon on a glass. Two beads go along the wire together.
    do:
      - remove_challenge: call
      - {flag: marks, by: 2}

  in-a-moment:
    title: A Button
    picture: miss-prout
    text: >
      It comes out as more of a question than you meant. Miss Prout says that she is just coming, and that it is only
      this button. She has done it up and undone it three times. But she is on this side of the door, and facing the
      right way.

  touche:
    title: A Hit
    picture: maestro
    text: >
      Something parts inside the black jacket, with a long, descending note. The Maestro looks down, and lays one
      finger on the place, so that the judges can see. It walks back to its chair. It has just enough left to move three
      beads along the wire, which is what the regulations allow for a hit, and to cross its legs.
    do:
      - {flag: marks, by: 3}

  diploma:
    title: Satisfied the Examiners
    scene: academy
    text: >
      A drawer slides out of the chair. The diploma is filled in already, in a living man’s handwriting, all but the
      date. Miss Prout looks at that for some time. All through the house you can hear things sitting down. By spring
      there is a new board on the gate, A. PROUT, PRINCIPAL, and under it, smaller, LATECOMERS ADMITTED.
    do:
      - xp: 200
      - earn: 40 gp
      - finish: won

  no-examiner:
    title: No Result
    picture: miss-prout
    text: >
      Nothing is left that can add up. Miss Prout counts the beads herself, twice, and will not have one pushed along.
      “No. He’d know.” She pays you, and then takes off her coat and begins sorting springs from splinters on the
      floor. She thinks that she can have them all working in a year or two. Then she will sit it properly.
    do:
      - xp: 100
      - earn: 20 gp
      - finish: won
