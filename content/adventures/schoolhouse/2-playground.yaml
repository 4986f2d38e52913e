encounters:
  playground:
    title: Playtime
    map: school-yard
    scene: schoolhouse
    start: start
    text: >
      It is ten at night, and the children are out for their break. They are grey all through, hair and eyes
      and pinafores, and stand beside the swing and the hopscotch as if waiting to be told what these are for.
      They have been told to let nobody in. When one takes your wrist, your arm goes dead to the shoulder.
      Things from the fog are grazing along the fence. At the lit window, somebody has stopped writing to watch.
    goal: Go in by the house door.
    tracks: trust
    combat:
      goal: Clear the yard. Games send pupils indoors unhurt. Each pupil felled costs 1 trust.
      enemies:
        - {enemy: grey-pupil, at: hopscotch}
        - {enemy: grey-pupil, at: swing}
        - {enemy: grey-pupil, at: porch}
        - {enemy: false-lantern, at: privies}
      setup: {status: at-play, to: {each: enemy, kind: grey-pupil}}
      fallen: {enemy: grey-pupil, do: {flag: trust, by: -1}}
      waves:
        - round: 2
          enemies: {enemy: moth-swarm, at: garden, count: 2}
      won: {read: lost-property}
    watchers:
      first-hurt:
        if: {flagged: trust, at_most: 2}
        text: She saw that.
        do: {read: she-saw}
    challenges:
      hop:
        name: Show Them Hopscotch
        at: hopscotch
        text: Somebody chalks it afresh every day. Get to the end and back, and one pupil will follow you out of the fight.
        actions: 2
        if: &a-pupil {there_is: {one: enemy, kind: grey-pupil}}
        track: sent-in
        roll:
          skill: [acrobatics, perception]
          results: {0: you-are-out, 6: hop-home}
          star_successes: 1

      swing:
        name: Push the Swing
        at: swing
        text: One of them would sooner be on it than fighting, if anybody would start it off.
        actions: 2
        if: *a-pupil
        track: sent-in
        roll:
          skill: [athletics, nature]
          results: {0: you-are-out, 6: swing-high}

      rhyme:
        name: Count Them Out
        at: pump
        text: Every yard has a rhyme for who must go in. This one is half a hymn and half a charm, and is scratched on the pump.
        actions: 2
        if: *a-pupil
        track: sent-in
        roll:
          skill: [religion, arcana, diplomacy]
          results: {0: you-are-out, 6: rhyme-out}
          bonus: {dice: 2, if: {ancestry_or_background: ballad-singer}}
    exits:
      - label: Go in by the house door
        do: {go: house}

entries:
  you-are-out:
    title: You’re Out
    picture: grey-pupil
    text: >
      You get it wrong. They could not tell you their own names, but every child in the yard knows that you
      got it wrong. A small hand pats you between the shoulders, and leaves its shape there in frost. “Out,”
      says somebody. You may go to the back and have another turn.
    do:
      - {damage: 2, type: cold}

  hop-home:
    title: Eight, Nine, Home
    picture: grey-pupil
    text: >
      You do it in full kit, with a lantern. At the turn you hear a second pair of feet behind you, landing
      exactly right. Her legs have kept what the rest of her lost. She puts the chalk in your hand, because
      the winner has it, and hops on up the steps and indoors.
    do:
      - remove_challenge: hop
      - flag: sent-in
      - &one-goes {rout: {one: enemy, kind: grey-pupil, pick: nearest}}
      - take: last-stick-of-chalk

  swing-high:
    title: Higher
    picture: grey-pupil
    text: >
      You set it going empty, and on the third pass there is somebody on it, weighing about as much as a
      coat. You push until the ropes go slack at the top. “Higher,” says a rusty little voice. When it has
      run down, the child walks in to school, not quite straight.
    do:
      - remove_challenge: swing
      - flag: sent-in
      - *one-goes

  rhyme-out:
    title: Heron, Otter
    picture: grey-pupil
    text: >
      “Heron, Otter, Hare and Owl, who’s that knocking in a cowl? Penny for your Sunday, tuppence for your
      name. In you go, and never the same.” Your finger stops at a girl with plaits. It is a fair count, and
      she goes. You wonder how long children have been singing that, with nobody listening to the words.
    do:
      - remove_challenge: rhyme
      - flag: sent-in
      - *one-goes

  she-saw:
    title: At the Window
    picture: clemency
    text: >
      The child sits down on the gravel and looks at the place where it hurts. It will mend; they do. The
      sash goes up six inches. “That child is nine years old,” says Clemency Vane, “and was doing as I asked.
      I shall listen to whatever you have come to say. I shall also be counting.”

  lost-property:
    title: The Box in the Porch
    text: >
      The schoolroom door is bolted, but the one to the teacher’s house is only on the latch. In the porch is
      a box of things that nobody has claimed, which by now is everything. You take a smock off the top. Its
      name tape has been sewn in three times, each time larger.
    do:
      - take: grey-pupils-smock
