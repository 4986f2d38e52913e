encounters:
  moths:
    title: The Mother of Moths
    map: lost-village
    scene: hush
    start: lamp
    text: >
      She has seen the light from the far side of the Hush, and brought the children. She settles on the green,
      as wide as a barn, and Joan looks up at her wings and stops in the middle of a word. They are covered in
      faces. It is everybody that she let go. The houses go out like pinched wicks, and standing in them is no
      use now. Whatever you have by heart, you must tell to the lamp.
    goal: See what is left.
    spend_time: false
    tracks: told
    companions: {companion: clemency, if: {recorded: clemency-ally}}
    setup:
      - flag: last-stand
      - vanish: bakehouse
      - {if: {flagged: bakehouse-held}, then: {add_challenge: bakehouse}}
      - vanish: graves
      - {if: {flagged: graves-held}, then: {add_challenge: graves}}
      - vanish: school
      - {if: {flagged: school-held}, then: {add_challenge: school}}
      - vanish: inn
      - {if: {flagged: inn-held}, then: {add_challenge: inn}}
      - vanish: forge
      - {if: {flagged: forge-held}, then: {add_challenge: forge}}
    combat:
      goal: Last until round 5 ends. Each place told to the lamp eases the cold, and three make a village.
      enemies:
        - {enemy: mother-of-moths, at: green}
        - {enemy: namesake, at: west-street}
        - {enemy: namesake, at: pond, count: 2}
        - {enemy: namesake, at: east-street, if: {flagged: copied}}
        - {enemy: false-lantern, at: east-street}
        - {enemy: moth-swarm, at: green, count: 2}
      setup:
        - read: wrapped-in-faces
        - if: {flagged: bell-ready}
          then: {read: joan-rings}
      each_round:
        - {if: {flagged: told, at_most: 0}, then: {damage: 6, type: cold, to: party}}
        - {if: {flagged: told, at_least: 1, at_most: 1}, then: {damage: 5, type: cold, to: party}}
        - {if: {flagged: told, at_least: 2, at_most: 2}, then: {damage: 4, type: cold, to: party}}
        - {if: {flagged: told, at_least: 3}, then: {damage: 3, type: cold, to: party}}
        - {if: {flagged: hoarse}, then: {damage: 1, type: cold, to: party}}
      timers:
        - {round: 1, do: {spawn: [{enemy: fog-stag, at: pond}, {enemy: namesake, at: green}]}}
        - round: 2
          warning: More of you
          do: {spawn: [{enemy: fog-stag, at: east-street}, {enemy: namesake, at: green, count: 2}]}
        - {round: 3, do: {spawn: [{enemy: namesake, at: green, count: 2}, {enemy: fog-stag, at: pond}]}}
      fallen: {enemy: mother-of-moths, do: {read: faces-let-go}}
      last_round: 5
    challenges:
      bakehouse:
        name: Tell the Bakehouse
        at: tell-bakehouse
        text: Begin with the shelf behind the oven. Its warmth would heal each of you.
        actions: 2
        hidden: true
        track: told
        roll:
          skill: [medicine, arcana, diplomacy]
          results: {0: a-mouthful-of-moth, 7: bakehouse-told}
          bonus: &telling
            - {dice: 1, if: {recorded: told-flame}}
            - {dice: 1, if: {flagged: hearsay}}
            - {dice: 1, if: {party_has: village-fingerpost}}

      graves:
        name: Tell the Graves
        at: tell-graves
        text: Begin with the dog. The dead would like a word with whatever is wearing faces.
        actions: 2
        hidden: true
        track: told
        roll:
          skill: [religion, nature, diplomacy]
          results: {0: a-mouthful-of-moth, 7: graves-told}
          bonus: *telling

      school:
        name: Tell the School
        at: tell-school
        text: Begin with the toffee. Nineteen children let out at once would get under every enemy’s feet.
        actions: 2
        hidden: true
        track: told
        roll:
          skill: [arcana, perception, diplomacy]
          results: {0: a-mouthful-of-moth, 7: school-told}
          bonus: *telling

      inn:
        name: Tell the Inn
        at: tell-inn
        text: Begin with the step. A drink on the house would put heart into your next attacks.
        actions: 2
        hidden: true
        track: told
        roll:
          skill: [diplomacy, stealth, acrobatics]
          results: {0: a-mouthful-of-moth, 7: inn-told}
          bonus: *telling

      forge:
        name: Tell the Forge
        at: tell-forge
        text: Begin with the ducks. The smith would have something to fit each of you.
        actions: 2
        hidden: true
        track: told
        roll:
          skill: [athletics, thievery, diplomacy]
          results: {0: a-mouthful-of-moth, 7: forge-told}
          bonus: *telling

      faces:
        name: Call the Faces by Name
        at: green
        text: That is the Fenn chin, and those are Teal ears. Whoever answers will come off her wings, and it will hurt her.
        actions: 1
        if: {all: [{recorded: names-learned}, {not: {flagged: mother-fell}}]}
        read: fenn-teal-dunn
    exits:
      - label: Sit down on the chancel step
        do:
          - if: {flagged: told, at_least: 3}
            then: {read: much-tarrying}
            else: {read: here}

entries:
  wrapped-in-faces:
    title: All Her Pretty Ones
    picture: mother-of-moths
    text: >
      “Nobody wanted them,” says the Mother, in a voice like a sleeve on a wall. “They were lying about.” She
      folds them round her, three deep, and the first 25 damage will only ruffle them. The cold comes in behind
      her. Each round will end with 6 cold damage to every one of you, less 1 for each of the first
      three places that you tell.
    do:
      - {give: {shield: 25}, to: {each: enemy, kind: mother-of-moths}}

  joan-rings:
    title: I Call the People Of
    text: >
      Joan cannot speak, but she has the rope round her wrist, and she falls off the stool with it. The bell
      has a flat, bossy, dinner-time note. Every face on those wings turns toward the church at once, and the
      things in the street, who have never been called in by anybody, stand and wonder what it means.
    do:
      - {lose_actions: 2, to: enemies}

  a-mouthful-of-moth:
    title: Dust on Your Tongue
    text: >
      You open your mouth, and a moth flies into it. It tastes of attics. For a moment you are somebody called
      Walter, who is worried about a gate; and when you have spat him out, you have lost your place. The flame
      waits. It has heard the beginning now, and wants the rest.
    do:
      - {give: {skill_dice: 2}, once: true}

  bakehouse-told:
    title: There Was a Bakehouse
    text: >
      You get as far as the flannel, and heat rolls up the street. It is back, down to the burn on the door, and
      nobody is standing in it. Nobody needs to. There is a sack on the step, with some black letters on it that
      you are too busy to read.
    do:
      - remove_challenge: bakehouse
      - restore: bakehouse
      - flag: told
      - {heal: 4, to: party}

  graves-told:
    title: There Was a Churchyard
    text: >
      You tell it the two stones and the dog, and they come up through the fog like teeth, with all their
      neighbours. Every one has its lettering. It is hard to go about in a borrowed face with so many people
      close by who know exactly who they were, and everything in the street flinches.
    do:
      - remove_challenge: graves
      - restore: graves
      - flag: told
      - {damage: 4, type: light, to: enemies}

  school-told:
    title: There Was a School
    text: >
      The Valley, you say, The World, The Sky. A door bangs open where there was no door. You see nobody, but
      nineteen pairs of boots go down the street at the pace of a Friday, and whatever is in the way is spun
      round twice. On the desk lid, the first line is coming back.
    do:
      - remove_challenge: school
      - restore: school
      - flag: told
      - {lose_actions: 1, to: enemies}

  inn-told:
    title: There Was an Inn
    text: >
      You do the fall, with the noise. The flame shakes, and you realise that it is laughing; and across the
      green four windows come on, and a sign begins to squeak. There is a taste of mild ale in your mouth.
      Somebody has stood you one, and you feel that you could fight anybody.
    do:
      - remove_challenge: inn
      - restore: inn
      - flag: told
      - {give: {attack_dice: 2}, to: party, once: true}

  forge-told:
    title: There Was a Forge
    text: >
      You tell it all seven leg irons, in order of size. At the sixth you hear a hammer, and at the seventh
      there are sparks going up at the end of the street. Something is buckled over your ribs by large, careful
      hands. It has ducks on it. A cat walks by.
    do:
      - remove_challenge: forge
      - restore: forge
      - flag: told
      - {give: {shield: 4}, to: party}

  fenn-teal-dunn:
    title: One Who Hums
    picture: mother-of-moths
    text: >
      You call all Sedge End, and their grandparents look round. A Fenn comes away from the edge of the wing,
      humming. A Teal goes next, in front. Then they peel off in dozens, with a Dunn behind carrying everybody’s
      things, and the Mother snatches after them with all six arms. You can see the church through the holes.
    do:
      - remove_challenge: faces
      - {damage: 15, to: {each: enemy, kind: mother-of-moths}}

  faces-let-go:
    title: Who Will Have Them Now?
    picture: mother-of-moths
    text: >
      “But who will have them?” she says, and comes apart. For a moment the whole green is snowing people. They
      settle along the street, on the sills or where the sills were, each at its own address, opening and
      shutting. All that is left of her is a cradle of grey silk, which she had been keeping for the next one.
    do:
      - flag: mother-fell
      - remove_challenge: faces
      - take: moth-cocoon
      - if: {recorded: pim-forgot}
        then: {read: green-shawl}

  green-shawl:
    title: One from Somewhere Else
    text: >
      One moth has no address here. It is newer than the others, and the woman on its wings has Pim’s ears and
      a green shawl. You get your hands round it, and feel it ticking against your palms. When you open them a
      crack, there is only fog, leaking away toward the rest. But it has not been destroyed. You can tell him that.

  much-tarrying:
    title: What It Was Called
    scene: lost-village
    picture: first-lamplighter
    text: >
      The fog lets go of the street. There are letters on everything, a few here and a few there, and you carry
      them in to her and lay them out. “Much Tarrying,” says Joan. “Oh, what a silly name. There was a Little
      Tarrying, but they left.” She says it again. Then she says nothing at all, for a whole minute, looking out
      of the door, and it all stays where it is.
    do:
      - record: village-kept
      - read: joan-lies-down

  joan-lies-down:
    title: Somebody Knows
    picture: first-lamplighter
    text: >
      “That’s four of you who know,” she says. “You’ll mention it to people.” She stands up, and her knees go
      off like twigs. She shows you how she likes the stool left. Then she walks down the nave, touching the end
      of each pew, and by the font she is a warm place in the air. The flame sinks, with nothing the matter with
      it, like somebody getting to the end of a book.
    do:
      - read: no-morning

  here:
    title: Here
    scene: hush
    picture: first-lamplighter
    text: >
      The wings are gone from the windows. Joan looks out at what is left, and it is not enough to have been
      called anything. “Well,” she says. “We only ever said ‘here’.” She picks up the stool and sets it straight.
      “You go and tell them how it’s done. I’ll stop on. It’s a shorter list.” As you reach the door she is
      saying, “Then the pump. Then four strangers, who tried.”
    do:
      - read: no-morning

  no-morning:
    title: Six O’Clock
    scene: the-unremembered
    text: >
      It is time for the sun. You stand on the green and face the right way. The fog is sliding past your
      ankles, out of the fields and ditches, and for the first time in ninety years you can see the whole valley
      from here. You can see where the fog is going. It is getting up, all in one piece. Far off, the Owl Light
      shows against it, very small, and goes out. You have four lanterns.
    do:
      - finish: won
