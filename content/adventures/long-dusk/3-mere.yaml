encounters:
  mere:
    title: The Frozen Mere
    map: frozen-mere
    scene: causeway
    start: start
    text: >
      With the fog gone out of it the marsh has frozen, ripples and all. The causeway stops short at an old oil
      cart. “That’s where I went in,” says Pim. “It bears from here.” On an islet another choir is singing
      three lines of a lullaby, stopping, and going back. Then a piece of the dead tree turns its head all the
      way round. It passes over four armed people, and settles on the boy.
    goal: Go up the bank to the chapel.
    spend_time: false
    companions:
      - pim
      - {companion: sal, if: {flagged: sal-coming}}
    combat:
      goal: Defeat every enemy. Owls stoop on the weakest, and losing Pim costs 1 Time.
      enemies:
        - {enemy: pale-owl, at: owl-tree}
        - {enemy: forgotten-choir, at: singing-isle}
        - {enemy: hush-herald, at: chapel-bank}
      setup:
        - {status: benighted, to: party}
        - {place_token: water, at: thin-ice}
      waves:
        - round: 2
          enemies: {enemy: pale-owl, at: reed-bed}
        - round: 3
          enemies: {enemy: pale-owl, at: owl-tree}
      timers:
        - {round: 2, warning: The ice breaks mid-mere, do: {read: ice-goes}}
      won:
        - if: {flagged: pim-taken}
          then: {read: pim-in-the-nest}
    challenges:
      hide:
        name: Hide Pim
        at: oil-cart
        text: There is room under the cart, if the owls can be made to look elsewhere while he runs.
        actions: 1
        if: {not: {flagged: pim-taken}}
        track: pim-hidden
        roll:
          skill: [stealth, nature]
          results: {0: hide-seen, 6: hide-safe}
          bonus:
            - {dice: 2, if: {ancestry_or_background: fowler}}
            - {dice: 1, if: {recorded: pim-saved}}

      lullaby:
        name: Sing the Fourth Line
        at: singing-isle
        text: Somebody must have sung it to you. Finish the verse, and the choir can stop.
        actions: 2
        track: lullaby
        roll:
          skill: [religion, diplomacy]
          results: {0: line-wrong, 8: line-right}
          bonus: {dice: 3, if: {ancestry_or_background: ballad-singer}}
          star_successes: 1
    exits:
      - label: Climb the chapel bank
        do: {go: chapel}

entries:
  hide-seen:
    title: Not a Sound
    picture: pale-owl
    text: >
      You throw a jar lid across the ice to draw its eye, and it watches your arm. You never hear the wings.
      Pim has just time to get behind you, and you are opened from the collar to the elbow on his account.
    do:
      - damage: 2

  hide-safe:
    title: A Mouse in the Reeds
    picture: pim
    text: >
      You suck the back of your hand, and make the noise of something small with a bad leg. White wings go
      over to see. By the time that they come back Pim is under the cart with the tailboard down. An arm comes
      out between the spokes, holding a feather as long as itself. “It dropped this. Is it evidence?”
    do:
      - flag: pim-hidden
      - remove_challenge: hide
      - {dismiss: {each: companion, kind: pim}}
      - take: pale-owls-feather

  line-wrong:
    title: The Wrong Baby
    picture: forgotten-choir
    text: >
      What you sing rhymes, but it is about a sailor. Forty faces turn to you with forty kinds of tired
      patience, and begin again from the top, for you alone. Your knees think that it is bedtime.
    do:
      - lose_actions: 1

  line-right:
    title: And the Cows Are All In
    picture: forgotten-choir
    text: >
      It comes up from before you could talk, in somebody else’s accent. The choir holds the last note with
      you. Then forty women bend, lay down nothing very carefully on the ice, and tiptoe away backwards. The
      note stays where it was. It is warm, and just fits in a pocket.
    do:
      - flag: lullaby
      - remove_challenge: lullaby
      - {rout: enemies, kind: forgotten-choir}
      - take: choirs-lost-note

  ice-goes:
    title: It Bore Yesterday
    text: >
      A noise like a plucked fence wire runs from one bank to the other. The middle of the mere tips up in
      plates, and the water underneath is black and has been waiting. It takes whoever is standing there to
      the armpits, on either side of the quarrel.
    do:
      - {damage: 4, type: cold, to: {each: hero, at: mid-mere}}
      - {damage: 4, type: cold, to: {each: enemy, at: mid-mere}}
      - {place_token: water, at: mid-mere}

  pim-carried-off:
    title: By the Braces
    picture: pale-owl
    text: >
      It takes him by the braces, without breaking its stroke. His cap lands at your feet. You hear “seven
      eights are fifty-six” going away overhead, quite steadily, toward the top of the dead tree.
    do:
      - flag: pim-taken
      - remove_challenge: hide

  pim-in-the-nest:
    title: Forty Feet Up
    picture: pim
    text: >
      The tree is glazed with ice, and you have to cut every step. He is in the nest, among the pellets, with
      his scarf tied round the worst place. “I thought you might go on without me,” he says. “It would have
      been sensible. I’d put down that it was sensible.” You watch him cross it out.
    do:
      - advance_time: 1
