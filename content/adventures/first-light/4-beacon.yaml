encounters:
  beacon:
    title: The Heron Light
    map: beacon
    scene: beacon
    start: start
    text: >
      The fog is going over the crag like a river over a weir. People stand about in it: a ferryman, a woman
      with a basket of washing, all with the same mild, wiped faces. They turn toward your lanterns. At the
      top of the stair a big old man in a keeper’s apron is patting the brazier with an iron snuffer,
      carefully, wherever it might still be warm.
    goal: Tend the light until morning.
    spend_time: false
    combat:
      goal: Relight the beacon, or defeat every enemy.
      enemies:
        - {enemy: hollow-keeper, at: brazier}
        - {enemy: hollow-walker, at: court}
        - {enemy: hollow-walker, at: woodpile}
        - {enemy: moth-swarm, at: gallery, if: {not: {flagged: moths-settled}}}
        - {enemy: hollow-walker, at: keepers-hut, count: 2, if: {recorded: ember-died}}
      setup:
        - if: {not: {recorded: ember-died}}
          then: {flag: beacon-fire}
        - if: {flagged: herons-path}
          then: {initiative: last, to: enemies}
        - if: {flagged: bell-rung}
          then: {lose_actions: 1, to: enemies}
      waves:
        - round: 2
          enemies:
            enemy: hollow-walker
            at: path
            if: {not: {any: [{flagged: bell-rung}, {flagged: beacon-fire, at_least: 3}]}}
    challenges:
      brazier:
        name: Relight the Beacon
        at: brazier
        text: The oil must be coaxed, or prayed over, or the great bellows worked. When it catches, the fight is won.
        actions: 1
        track: beacon-fire
        roll:
          skill: [arcana, religion, athletics]
          results: {0: brazier-gutters, 5: brazier-takes}
          skull: {damage: 1, type: fire}
        cards: {kindle: brazier-kindled, jar-of-oil: brazier-oiled}

      name:
        name: Call the Keeper by Name
        at: stair
        text: There may be somebody left in there to hear it.
        actions: 2
        if: {flagged: knows-the-name}
        roll:
          skill: diplomacy
          results: {0: name-unheard, 3: name-falters, 6: name-wakes}

      wood:
        name: Bring Down the Woodpile
        at: wood
        text: A winter’s logs, held up by one stake, and leaning over the court.
        actions: 1
        roll:
          skill: athletics
          results: {0: wood-holds, 4: wood-rolls}
    exits:
      - label: Feed the fire and wait for dawn
        do: {read: first-light}

entries:
  brazier-gutters:
    title: A Blue Bead
    text: >
      A bead of blue flame runs along one log, and you hold your breath and bend close. The fog leans over
      your shoulder and puts it out, quite gently, like somebody taking scissors from a child.

  brazier-takes:
    title: It Takes
    text: >
      Flame climbs the oil with a sound like a crowd a long way off. You could swear that there is a fiddle
      in it, and somebody laughing. The iron of the brazier ticks as it warms, and the fog draws back its feet.
    do: &feed-the-fire
      - flag: beacon-fire
      - if: {flagged: beacon-fire, at_least: 3}
        then: {read: brazier-roars}

  brazier-kindled:
    title: A Pipe in the Rain
    text: >
      It is the same spell that you use for a pipe, and you cup your hands in the same way. The wet logs
      hiss, think it over, and burn. Your eyebrows will grow back.
    do: *feed-the-fire

  brazier-oiled:
    title: A Day at the Fair
    text: >
      You empty the jar over the logs. For an instant the whole crag smells of gingerbread and trodden grass,
      and a man’s voice says, “Go on, then, one more ride.” It burns beautifully. You wish that it had not.
    do: *feed-the-fire

  brazier-roars:
    title: The Heron Light
    scene: beacon-lit
    text: >
      The fire stands up twenty feet tall and the mirrors seize it. Light goes out over the marsh like a door
      flung open. The fog rolls back off the crag, and those who stood in it sit down where they are, in the
      wet grass, and hold out their hands to the warmth.
    do:
      - remove_challenge: brazier
      - rout: enemies

  name-unheard:
    title: Nobody of That Name
    picture: hollow-keeper
    text: >
      “Edric Sallow!” The old man looks behind him, to see who is wanted. Then he looks at your lantern,
      tuts, and shifts his grip on the snuffer. It will take more than the name. It will take meaning it.

  name-falters:
    title: On the Tip of His Tongue
    picture: hollow-keeper
    text: >
      “Edric,” you say, as you would to wake him. He stops with the snuffer raised. His lips try the word
      over, and a thread of fog runs out of the corner of his eye. It is nearly there. He stands and
      frowns at it.
    do:
      - {lose_actions: 1, to: enemies}
      - {give: {skill_dice: 1, skill: diplomacy}, to: party}

  name-wakes:
    title: Edric Sallow
    picture: hollow-keeper
    text: >
      You give him his name, and his thirty-one years, and the marigolds. He coughs, and what comes up is
      white and goes on for a long time. Then he looks at the thing in his hands and throws it off the
      crag. “Who’s let my light go out?” he says, and his knees give way.
    do:
      - remove_challenge: name
      - record: keeper-woken
      - {rout: enemies, kind: hollow-keeper}

  wood-holds:
    title: A Well-Driven Stake
    text: >
      You kick the stake, and the stake wins. Edric Sallow drove it himself, and he never in his life
      had to do a job twice. It has shifted by perhaps the width of a finger.

  wood-rolls:
    title: A Winter’s Worth
    text: >
      The stake goes, and for a moment the pile stays up from habit. Then four tons of seasoned ash
      cross the court at knee height, booming like a skittle alley, and anything that had been standing
      near is obliged to think again.
    do:
      - remove_challenge: wood
      - {damage: 3, to: {each: enemy, range: 1}}
      - {place_token: debris, at: court}

  first-light:
    title: First Light
    scene: beacon-lit
    text: >
      You feed the fire by turns until the sky goes grey. Below you the Hush lies back in the marsh like a dog
      that has been shouted at. Smoke is rising from the chimneys of Tallow End, where people are waking up
      and knowing one another. It is a good sight, and you have earned it.
    do:
      - if: {recorded: keeper-woken}
        then: {read: dawn-with-edric}
        else: {read: dawn-alone}
      - finish: won

  dawn-with-edric:
    title: Three More
    scene: beacon-lit
    picture: hollow-keeper
    text: >
      Edric makes tea in a lamp glass and counts the other beacons, as he has every morning. He counts
      again. Far down the valley, the Otter Light is smoking like a blown candle. “She’ll have gone by the
      river,” he says. “Tell Maud that I never said a word about the oil. Tell her that I’m thinking of
      starting.”

  dawn-alone:
    title: Three More
    scene: beacon-lit
    picture: maud
    text: >
      Maud comes up with the sun, and puts a shawl round the old keeper, who thanks her and asks if she
      has come far. She stands with her back to you for a while. Far down the valley, the Otter Light is
      smoking like a blown candle. “Keep the lanterns,” she says. “You’ll be wanting them.”
