encounters:
  bounds:
    title: The Parish Bounds
    map: parish-bounds
    scene: lost-village
    start: start
    text: >
      After six miles of nothing, there is a gate. Beyond it are a hayfield, an oak and a warrener’s cottage,
      all rather thin, and a woman’s voice going on and on in the distance. “Then the oak,” it says, and the
      oak has acorns. It passes on to other things, and you can see fog through the trunk. Only the ground
      under your own feet stays solid. Something with antlers has noticed that too.
    goal: Follow the voice, which will not last beyond Time 7.
    tracks: learned
    combat:
      goal: Defeat every enemy. Stand in a place, or learn it, or it is forgotten.
      enemies:
        - {enemy: fog-stag, at: bracken}
        - {enemy: fog-stag, at: hayfield}
        - {enemy: false-lantern, at: village-lane}
        - {enemy: echo, at: bounds-oak}
      waves:
        - round: 3
          enemies: {enemy: namesake, at: village-lane}
          do: {read: one-of-you}
      timers:
        - round: 1
          warning: The road goes
          do:
            if: {there_is: {each: hero, at: old-road}}
            then: {vanish: warren}
            else: [{vanish: old-road}, {read: no-way-back}]
        - round: 2
          warning: The cottage goes
          if: {not: {flagged: cottage-safe}}
          do:
            if: {there_is: {each: hero, at: cottage}}
            then: {read: cottage-learned}
            else: {vanish: cottage}
        - round: 3
          warning: The oak goes
          if: {not: {flagged: oak-safe}}
          do:
            if: {there_is: {each: hero, at: bounds-oak}}
            then: {read: oak-learned}
            else: {vanish: bounds-oak}
    challenges:
      cottage:
        name: Learn the Cottage
        at: hearth
        text: Notice one thing about it that you could not have made up, and it will stay without you.
        actions: 1
        track: learned
        roll:
          skill: [perception, stealth]
          results: {0: any-old-place, 6: cottage-learned}
          bonus: {dice: 2, if: {ancestry_or_background: fowler}}

      oak:
        name: Learn the Oak
        at: oak
        text: Read its bark, or climb it. Every child in the parish was brought here to be shown where home stopped.
        actions: 1
        track: learned
        roll:
          skill: [nature, acrobatics]
          results: {0: any-old-place, 6: oak-learned}

      fingerpost:
        name: Dig Up the Fingerpost
        at: fingerpost
        text: The arm that points to the village is blank. It is bolted on, and the bolts are ninety years old.
        roll:
          skill: [athletics, thievery]
          results: {0: post-crumbles, 6: post-comes-up}

      music:
        name: Follow the Organ Music
        at: music
        text: Something knee high is going round and round a haystack. It costs nothing to look.
        free: true
        read: a-scrap-of-fair
    exits:
      - label: Follow the voice to the church
        do: {go: lamp}

entries:
  no-way-back:
    title: The Way That You Came
    scene: hush
    text: >
      The last of you steps off the road, and there has never been a road. There is no edge where it was, and
      no drop. Your eye goes from the field on one side to the field on the other, and the mud on your boots
      comes from nowhere. The cottage chimney is beginning to look unlikely.

  one-of-you:
    title: Somebody from the Village
    picture: namesake
    text: >
      A figure comes down the lane with a lantern, and three of you are glad to see it. The fourth knows that
      coat. It has the walk, and the cough, and it looks better rested. “There you all are,” it says. “Come
      away from that thing.” It means to stand wherever you are standing, and a place gets no good from that.

  any-old-place:
    title: Much Like Any Other
    text: >
      You shut your eyes and try it over, and what you get is a picture from a spelling book. When you look
      again, the real one has helpfully become more like it. You put out a hand to feel for a flaw, and it goes
      in to the wrist, and comes out white.
    do:
      - {damage: 2, type: cold}

  cottage-learned:
    title: The Ferret’s Door
    text: >
      At the bottom of the door is a much smaller door, with leather hinges and its own scrap of mat. A man who
      killed rabbits for a living made that. The walls come up solid all round you, smelling of onions. Over
      the hearth hangs a bow, which he would not want to see going to waste.
    do:
      - remove_challenge: cottage
      - flag: cottage-safe
      - flag: learned
      - take: nobodys-bow

  oak-learned:
    title: Bumped
    text: >
      There is a smooth place on the trunk, three feet up, where they bumped each child’s head so that it would
      remember the boundary. You try it. It works extremely well. The oak lets fall a bushel of real acorns,
      and with them a bag of pegs that the parish clerk left in the fork.
    do:
      - remove_challenge: oak
      - flag: oak-safe
      - flag: learned
      - take: boundary-pegs

  post-crumbles:
    title: Two Miles to Somewhere
    text: >
      The wrong arm comes off, and lands on your foot. It says TALLOW END 6, and somebody has cut underneath,
      with a pocket knife, AND WELCOME TO IT. They had opinions here. The blank arm stays where it is, a little
      looser.
    do:
      - damage: 2
      - {give: {skill_dice: 1, skill: [athletics, thievery]}, to: party, until: encounter}

  post-comes-up:
    title: One Letter
    text: >
      You get it onto your shoulder, where it swings round by itself to point at the light. The wood warms
      against your neck. When you next look, there is a flake of black paint on it that was not there before:
      two uprights and a dip. It is an M. You bring it along, to see what else it has to say.
    do:
      - remove_challenge: fingerpost
      - take: village-fingerpost

  a-scrap-of-fair:
    title: Ten, and One More
    scene: hush
    text: >
      It is a rag of smoke, with a tune in it and a smell of gingerbread. It goes round the haystack eleven
      times. Then it comes and stands on your boots, facing you, and holds up two wisps to be taken. It weighs
      about as much as a glove. It has been trying every pair of boots in the Hush.
    do:
      - remove_challenge: music
      - if: {recorded: ned-repaid}
        then: {read: tib-directed}
        else: {read: tib-waits}

  tib-directed:
    title: Directions
    text: >
      You tell it that its name is Tib, and that her father has the rest of the day and goes over it every
      morning. Your lantern, which has been listening, stands up an inch. So it need not be your own story.
      The smoke steps down, and sets off toward the valley, skipping every third step. You feel warm to the toes.
    do:
      - flag: hearsay
      - {heal: 3, to: party}

  tib-waits:
    title: The Wrong Boots
    text: >
      You do a few steps, as well as you can. It is patient with you. But it was expecting somebody who turns
      the other way, and at the end of the tune it gets down, and goes back to the haystack, and starts again
      from one. You can hear it for a long way up the lane.
