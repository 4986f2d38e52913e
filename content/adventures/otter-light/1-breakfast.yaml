encounters:
  breakfast:
    title: Breakfast at the Guild
    map: lamp-yard
    scene: lamp-yard
    start: start
    text: >
      The sun has not yet got over the yard wall. Maud has fried everything in the house, and she talks the
      whole time, so that nobody else can. “Dorcas Wray keeps the Otter. She’d not let it out for a flood.
      Take the punt as far as the lock, and then the ferry. There’s Weir Rats on that water, so count on three
      fights.” She puts a smoked eel in your arms, for later, and goes in to wash up.
    goal: Take the punt when you are ready. Light the Otter before Time 8; three fights will take 3 of that.
    setup:
      - take: smoked-eel
      - if: {recorded: pim-forgot}
        then: {add_challenge: pim-quiet}
        else: {add_challenge: pim-busy}
      - if: {recorded: keeper-woken}
        then: {add_challenge: edric}
    challenges:
      ask:
        name: Ask Maud What It Burns
        at: maud
        text: She has dodged this question for forty years, and can spin it out all morning. You will not get another chance.
        roll:
          skill: diplomacy
          results: {0: maud-scours, 5: maud-answers}
          bonus:
            - {dice: 1, if: {recorded: read-the-ledger}}
            - {dice: 1, if: {recorded: read-the-jars}}

      pim-busy:
        name: Let Pim Be Useful
        at: well
        text: He has been told that he is not coming. He has packed anyway.
        hidden: true
        free: true
        read: pim-rhyme

      pim-quiet:
        name: Sit with Pim
        at: well
        text: He grew up on the river, and could tell you how it runs. He has the locket open beside his plate.
        hidden: true
        roll:
          skill: [medicine, religion]
          results: {0: pim-polite, 4: pim-hums}
          bonus: {dice: 2, if: {party_has: rosemary-sprig}}

      edric:
        name: Hear Edric Out
        at: herbs
        text: He has walked down from the Heron in his best collar, and is rehearsing something to the beans.
        hidden: true
        free: true
        read: edric-starts

      rod:
        name: Catch the Dowsing Rod
        at: jars
        text: Something is knocking about behind the jar racks. A spellcaster could make a weapon of it.
        roll:
          skill: [arcana, nature]
          results: {0: rod-bolts, 5: rod-caught}
          star_successes: 1
    exits:
      - label: Take the punt down the river
        do: {go: toll-lock}

entries:
  maud-scours:
    title: Oil
    picture: maud
    text: >
      “Oil,” says Maud. You ask what kind. “Lamp.” She takes down a pan that is already clean and begins on it
      with sand. There are nineteen more on the wall. She cannot leave the kitchen without asking you to move
      your feet, and she will not do that; but the patch of sun on the floor is creeping toward the door.
    do:
      - remove_challenge: ask
    choices:
      - label: Stay until she runs out of pans (1 more Time)
        do: [{advance_time: 1}, {read: maud-answers}]
      - label: Let her be
        do: {read: maud-let-off}

  maud-answers:
    title: One Word
    picture: maud
    text: >
      She tries twice to say it. Then she tears the wrapper off a wick, and writes, and pushes it over.
      MEMORIES. “Happy ones burn longest. The Lord Chandler, that holds our seal, buys them off folk who are
      behind with the rent, and presses them, and sends me the jars. I tried tallow. I tried whale. The fog
      walked straight through.” She dries her hands. “I know them all, you see. I say good morning to them.”
    do:
      - remove_challenge: ask
      - record: asked-maud
      - if: {recorded: promised-to-ask}
        then: {record: promises-kept}
      - take: mauds-answer

  maud-let-off:
    title: The Heel of the Loaf
    picture: maud
    text: >
      You move your feet. Maud lets out her breath, and cuts you each a slab of bread and dripping much
      thicker than the guild can afford. It will keep you going through a bad afternoon. She wraps them
      separately, with string, and manages it without once looking at you.
    do:
      - {give: {shield: 1}, to: party, until: adventure}

  pim-rhyme:
    title: Left of the Willow
    picture: pim
    text: >
      “If I can’t come, you’ll have to learn it. It’s Mum’s, from the barges.” He stands on the well step with
      his hands behind him. “Left of the willow and right of the stone, lean on the sweep and she’ll bring
      herself home.” He makes each of you say it back, and is severe about the tune. You will steer the better
      for it.
    do:
      - remove_challenge: pim-busy
      - flag: knows-the-rhyme

  pim-polite:
    title: Quite Well, Thank You
    picture: pim
    text: >
      You ask what he remembers of the river, which is the wrong way to begin. “I’m quite well, thank you,”
      says Pim. “She’s coming on Sunday, Maud says. I’m to look for a green shawl.” He has written GREEN on
      his wrist. He moves up on the step, in case you want to try again.

  pim-hums:
    title: Somebody Taught Me
    picture: pim
    text: >
      You ask him nothing, and comb the marsh out of his hair. By and by he starts to hum, and words come up
      with it. “Left of the willow and right of the stone, lean on the sweep and she’ll bring herself home.
      That’s how you steer at the weir. Somebody used to do my hair and sing that.” He looks at the locket. “I
      expect it was her.”
    do:
      - remove_challenge: pim-quiet
      - flag: knows-the-rhyme

  edric-starts:
    title: Thinking of Starting
    picture: edric
    text: >
      “I had a speech,” Edric says. “It’s gone, and I can’t blame the fog. It’s her that should tell you, she
      signs for the stuff. You go in there and say that Edric says thirty-one years is enough. Say that I can
      hear them laughing when it burns.” He snaps off a bean. “I’ll stand where she can see me from the sink.”
    do:
      - remove_challenge: edric
      - {give: {skill_dice: 2, skill: diplomacy}, to: party, until: encounter}

  rod-bolts:
    title: It Has Found Water
    text: >
      It is a forked hazel stick, and it has been shut in a dry room for years. You take hold of both ends. It
      tows you across the yard on your heels and into the side of the horse trough, then scuttles back behind
      the racks, dripping.
    do:
      - damage: 1

  rod-caught:
    title: A Saucer on the Floor
    text: >
      You put down a saucer of water and stand behind the door. A forked hazel stick comes out from under the
      racks by inches, and dips. You have it by the neck. It struggles until you mention the river, and then
      it climbs into your belt by itself.
    do:
      - remove_challenge: rod
      - take: dowsing-rod
