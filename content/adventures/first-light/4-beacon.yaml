encounters:
  beacon:
    title: The Heron Light
    map: beacon
    scene: beacon
    start: start
    text: >
      The fog is pouring over the crag, knee deep and fast. People stand about in it: a ferryman, a woman
      with a basket of washing, both with the same mild, wiped face. They turn toward your lanterns. At the
      top of the stair a big old man in a keeper’s oilskins is patting the brazier with a long snuffer,
      carefully, wherever it might still be warm. Under the stair, something is working at the cellar bolt.
    goal: Tend the light until morning.
    spend_time: false
    combat:
      goal: Relight the beacon, or defeat every enemy.
      enemies:
        - {enemy: hollow-keeper, at: brazier}
        - {enemy: hollow-walker, at: slope}
        - {enemy: hollow-walker, at: woodpile}
        - {enemy: moth-swarm, at: gallery, if: {not: {flagged: moths-settled}}}
        - {enemy: hollow-walker, at: keepers-hut, count: 2, if: {recorded: ember-died}}
      setup:
        - if: {recorded: ember-died}
          then: {read: cold-iron}
          else: {read: ember-lives}
        - if: {flagged: herons-path}
          then: {read: out-of-the-gully}
        - if: {flagged: bell-rung}
          then: {read: called-home}
      waves:
        - round: 2
          enemies:
            enemy: hollow-walker
            at: court
            if: {not: {any: [{flagged: bell-rung}, {flagged: beacon-fire, at_least: 4}]}}
          do:
            if: {not: {flagged: bell-rung}}
            then: {read: straggler}
        - round: 4
          enemies:
            enemy: hollow-walker
            at: stair
            if: {not: {flagged: beacon-fire, at_least: 4}}
          do: {read: the-cellar}
      won:
        - if: {not: {flagged: beacon-fire, at_least: 4}}
          then: {read: lit-in-the-quiet}
    # The beacon and the keeper are each a chain: a success takes one link off the map and puts on the next.
    challenges:
      wood:
        name: Bring Down the Woodpile
        at: wood
        text: One stake holds up a winter’s logs. They would flatten any enemy in this space or the next.
        actions: 1
        roll:
          skill: athletics
          results: {0: wood-holds, 4: wood-rolls}

      name:
        name: Call the Keeper by Name
        at: stair
        text: >
          Standing or fallen, he may be talked back to himself, but only while the fight lasts. A wrong word
          will let the cold out of him.
        actions: 2
        if: {flagged: knows-the-name}
        track: keeper-reminded
        roll:
          skill: diplomacy
          results: {0: name-unheard, 4: name-heard}

      feed:
        name: Feed the Ember
        at: brazier
        text: It must be coaxed into a flame before the bellows are any use. The fog will fight you for it.
        actions: 1
        hidden: true
        track: beacon-fire
        roll:
          skill: [arcana, nature]
          results: {0: brazier-gutters, 4: brazier-takes}
          skull: {damage: 1, type: fire}
        cards: {kindle: brazier-kindled}

      bellows:
        name: Raise the Blaze
        at: brazier
        text: Work the great bellows, or sing the keepers’ hymn over it. Everything in the fog will see the glow.
        actions: 1
        hidden: true
        track: beacon-fire
        roll:
          skill: [athletics, religion]
          results: {0: bellows-wheeze, 4: bellows-blow}
          skull: {damage: 1, type: fire}
        cards: {jar-of-oil: brazier-oiled}

      mirrors:
        name: Swing the Mirrors Round
        at: gallery
        text: Somebody has turned them to the wall and jammed the gear. Bring them to bear, and the fight is won.
        actions: 2
        hidden: true
        track: beacon-fire
        roll:
          skill: [perception, thievery, athletics]
          results: {0: mirrors-jam, 5: brazier-roars}

      report:
        name: Ask for the Keeper’s Report
        at: stair
        text: He has a name, and nothing to hang it on. His work may lie deeper than the fog has reached.
        actions: 2
        hidden: true
        track: keeper-reminded
        roll:
          skill: [diplomacy, religion]
          results: {0: report-muddled, 4: report-given}

      churchyard:
        name: Ask Whom He Is Looking For
        at: stair
        text: His eyes keep going to one corner of the churchyard. This one will hurt, and it will bring him back.
        actions: 2
        hidden: true
        track: keeper-reminded
        roll:
          skill: [diplomacy, medicine]
          results: {0: churchyard-refused, 5: name-wakes}

      spark:
        name: Strike a New Spark
        at: brazier
        text: The ember is gone and the tinder is wet. Nothing else can be done for the beacon until it is warm.
        actions: 2
        hidden: true
        track: beacon-fire
        roll:
          skill: [arcana, nature]
          results: {0: spark-drowns, 4: spark-holds}
    exits:
      - label: Feed the fire and wait for dawn
        do: {read: first-light}

entries:
  ember-lives:
    title: In Time
    text: >
      The snuffer lifts, and under it something winks red. You were quick enough: the ember has lasted, down
      in a corner of the grate where he keeps missing it. That is the first job done for you.
    do: &an-ember
      - flag: beacon-fire
      - remove_challenge: spark
      - add_challenge: feed

  cold-iron:
    title: Cold Iron
    text: >
      You are too late for the ember. There is frost on the bars of the brazier, and with no spark to keep
      them off, two more have come in from the fog and are trying the door of the keeper’s hut.
    do:
      - add_challenge: spark

  out-of-the-gully:
    title: By the Herons’ Way
    text: >
      They have a long way to turn. All night they have been watching the road, and you have stepped out of
      the herons’ gully at their elbow, with feathers on your knees. The first move is yours.
    do:
      - {initiative: last, to: enemies}

  called-home:
    title: Called Home
    text: >
      The bell that you rang is still humming in the rock. Below you, the stragglers who were climbing the
      crag have turned round, and are going down to a supper that was cleared away years ago. They will not
      come at your backs.

  straggler:
    title: Late Arrival
    picture: hollow-walker
    text: >
      One of the climbers that you saw from the chapel has reached the top. He tips himself over the wall of
      the court and gets up, still holding a letter that he set out to deliver last spring.

  the-cellar:
    title: The Cellar Bolt
    picture: hollow-walker
    text: >
      The bolt gives. The keeper must have shut her in for her own good, while he still knew what that was:
      an egg seller, in her market hat. She comes up through the stair with both hands out for the warmth of
      you.

  spark-drowns:
    title: Wet Tinder
    text: >
      You strike until the flint is warm, and each spark lands in the tinder with a tiny hiss. There must be
      something dry on this crag. You start going through your own pockets.

  spark-holds:
    title: Pocket Fluff
    text: >
      Fluff from a coat seam, a curl of birch bark and a splinter of your own lantern’s flame. You breathe on
      it as little as you can bear to. One thread turns red, and stays red.
    do: *an-ember

  brazier-gutters:
    title: A Blue Bead
    text: >
      A bead of blue flame runs along one log, and you hold your breath and bend close. The fog leans over
      your shoulder and pinches it out, quite gently. The ember sulks underneath.

  brazier-takes:
    title: It Takes
    text: >
      Flame climbs the oily logs, and you could swear that there is a fiddle in the sound of it, and somebody
      laughing. Then the fog notices. It rears up over the whole crag and comes down, cold enough to make
      your teeth ring. The flame lies flat, and holds.
    do: &a-flame
      - flag: beacon-fire
      - {damage: 1, type: cold, to: party}
      - remove_challenge: feed
      - add_challenge: bellows

  brazier-kindled:
    title: A Pipe in the Rain
    text: >
      It is the same spell that you use for a pipe, and you cup your hands in the same way. The wet logs
      hiss, think it over, and burn. At once the fog flings itself on the crag, and every one of you is white
      with rime before it gives up.
    do: *a-flame

  bellows-wheeze:
    title: Ash
    text: >
      You come down on the handle out of time with the hymn, and the bellows breathe in. Ash goes up your
      nose. The flame leans after it, thinks about going out, and settles for being small.

  bellows-blow:
    title: Seen for Miles
    text: >
      Down on the first line of the hymn and up on the second: that is what it was written for. The fire
      climbs to the height of a man. Out on the gallery, where the mirrors are, a grey hand comes over the
      rail, and the moths of half the marsh come after it.
    do: &a-blaze
      - flag: beacon-fire
      - remove_challenge: bellows
      - add_challenge: mirrors
      - spawn: [{enemy: hollow-walker, at: gallery}, {enemy: moth-swarm, at: gallery}]

  brazier-oiled:
    title: A Day at the Fair
    text: >
      You empty the jar over the logs. For an instant the whole crag smells of gingerbread and trodden grass,
      and a man’s voice says, “Go on, then, one more ride.” It burns beautifully. You wish that it had not.
      Something hollow hauls itself onto the gallery to look, in a cloud of marsh moths.
    do: *a-blaze

  mirrors-jam:
    title: A Pin in the Works
    text: >
      The great frame turns a hand’s breadth and stops dead. There is a cart’s linchpin wedged somewhere in
      the gear. While you grope for it, the fog finds the gap between your collar and your neck.
    do:
      - {damage: 1, type: cold}

  brazier-roars:
    title: The Heron Light
    scene: beacon-lit
    text: >
      A linchpin drops out of the gear, the mirrors swing, and they seize the fire and throw it eleven miles.
      The fog rolls back off the crag. Those who stood in it sit down where they are, in the wet grass, and
      hold out their hands to the warmth.
    do:
      - flag: beacon-fire
      - remove_challenge: mirrors
      - rout: enemies

  lit-in-the-quiet:
    title: Nobody Left to Stop You
    scene: beacon-lit
    text: >
      Nothing on the crag has any fight left. Those you knocked down lie in the grass, breathing, and with
      nobody clawing at you the beacon is only work: logs, bellows, a jammed mirror and skinned knuckles.
      Then the light goes out across the marsh, and the fog lets go of the crag.

  name-unheard:
    title: Nobody of That Name
    picture: hollow-keeper
    text: >
      “Edric Sallow!” The old man looks behind him, to see who is wanted. Then he turns back and tells you
      that the gentleman is out, and the breath that he says it with puts frost on your eyelashes.
    do: &cold-breath
      - {damage: 2, type: cold}

  name-heard:
    title: On the Tip of His Tongue
    picture: hollow-keeper
    text: >
      “Edric,” you say, as you would to wake him. “Edric Sallow.” His lips try it over, and a thread of fog
      runs out of the corner of his eye. “That’s mine,” he says. “What was it for?” His hands, which have not
      been told, tighten on the snuffer.
    do:
      - flag: keeper-reminded
      - remove_challenge: name
      - add_challenge: report

  report-muddled:
    title: Nothing to Report
    picture: hollow-keeper
    text: >
      You ask him how the lights stand, but you ask it kindly, and nobody ever did. “All out,” he says. “All
      safely out.” He sighs with satisfaction, and your fingers go dead to the second joint.
    do: *cold-breath

  report-given:
    title: Keeper, Report
    picture: hollow-keeper
    text: >
      You bark it the way Maud would, and his chin comes up. “Otter burning. Hare burning. Owl burning.
      Heron…” He stops. “I keep the Heron. I asked for this one specially. It was for the view.” He is
      staring past you, down at the chapel.
    do:
      - flag: keeper-reminded
      - remove_challenge: report
      - add_challenge: churchyard

  churchyard-refused:
    title: Better Without
    picture: hollow-keeper
    text: >
      “No,” he says. “There’s something down there that aches, and tonight it stopped. You leave it be.” He
      drags in the fog by the lungful, on purpose, and what he cannot hold goes over you.
    do: *cold-breath

  name-wakes:
    title: Edric Sallow
    picture: edric
    text: >
      You ask who the marigolds are for, and wait. “Lisbet,” he says. “Oh. She died.” He coughs, and what
      comes up is white and goes on for a long time. Then he looks at the snuffer and throws it off the
      crag. “I’d rather know,” he says, and wipes his face with his beard. “Who’s let my light go out?”
    do:
      - flag: keeper-reminded
      - remove_challenge: churchyard
      - record: keeper-woken
      - {rout: enemies, kind: hollow-keeper}

  wood-holds:
    title: A Well-Driven Stake
    text: >
      You kick the stake, and the stake wins. The keeper drove it himself, and he never in his life
      had to do a job twice. It has shifted by perhaps the width of a finger.

  wood-rolls:
    title: A Winter’s Worth
    text: >
      The stake goes, and for a moment the pile stays up from habit. Then four tons of seasoned ash go
      booming across the court at knee height, and anything that had been standing near is obliged to think
      again.
    do:
      - remove_challenge: wood
      - {damage: 3, to: {each: enemy, range: 1}}
      - {place_token: debris, at: court}

  first-light:
    title: First Light
    scene: beacon-lit
    text: >
      You feed the fire by turns until the sky goes grey. Below you the Hush has slunk back into the marsh and
      lain down. Smoke is rising from the chimneys of Tallow End, where people are waking up, and
      quarrelling about the blankets, and knowing one another.
    do:
      - if: {recorded: keeper-woken}
        then: {read: dawn-with-edric}
        else: {read: dawn-alone}
      - finish: won

  dawn-with-edric:
    title: Three More
    scene: beacon-lit
    picture: edric
    text: >
      Edric makes tea in a lamp glass and counts the other beacons, as he has every morning. He counts
      again. Far down the valley, where the Otter Light should be, there is a thread of smoke. “Whoever did
      mine went by the river,” he says. “Tell Maud that I never said a word about the oil. Tell her that I’m
      thinking of starting.”

  dawn-alone:
    title: Three More
    scene: beacon-lit
    picture: maud
    text: >
      Maud comes up with the sun, and puts a shawl round the old keeper, who thanks her and asks if she
      has come far. She stands with her back to you for a while. Far down the valley, where the Otter Light
      should be, there is a thread of smoke. “Keep the lanterns,” she says. “You’ll be wanting them.”
