encounters:
  rendering-shed:
    title: The Rendering Shed
    map: rendering-shed
    scene: tallow-barns
    start: start
    text: >
      You are in time to see who does it. A bailiff with the guild’s badge on his hat unlatches a cage, shakes
      out some live coals with legs, and leaves by the coal hatch. A tall, yellow porter stands by with the
      wick in his head alight. “There’s a shilling jar on that bench,” says Ned, backing the cart into the
      porch. “Most are penny ones, a tune or a good dinner. There’s only six shilling ones. I dust them.”
    goal: Somebody is coughing in the office. Go and see.
    spend_time: false
    tracks: jars
    setup:
      - {place_token: fire, at: fire-hole}
    combat:
      goal: Defeat every enemy, and carry the jar to the cart. It bursts if a round ends with fire in its space.
      enemies:
        - {enemy: tallow-man, at: dipping-floor}
        - {enemy: cinder-imp, at: vats}
        - {enemy: cinder-imp, at: wick-store}
      waves:
        - round: 2
          enemies: {enemy: tallow-man, at: moulds}
      each_round:
        - if: {all: [{token: fire, at: packing-bench}, {not: {flagged: mother-gone}}]}
          then: {read: mother-bursts}
        - {spread: fire, count: {per_flag: windy, plus: 1}}
      won:
        - read: guild-property
    challenges:
      mother:
        name: Take Up the Shilling Jar
        at: jar
        text: It is as big as a two-year-old. Whoever carries it is Laden, and attacks with 2 fewer dice.
        actions: 1
        track: jars
        if: {not: {has_status: laden}}
        read: mother-lifted

      cart:
        name: Hand the Jar Up to Ned
        at: cart-porch
        text: It is not saved until it is on the cart.
        actions: 1
        track: jars
        if: {has_status: laden}
        read: mother-stowed

      vat:
        name: Tip the Great Vat
        at: vats
        text: Half a ton of hot fat would scald every enemy in this space or the next. It will also burn.
        actions: 1
        roll:
          skill: athletics
          results: {0: vat-slops, 5: vat-goes}

      imp:
        name: Bottle an Imp
        at: moulds
        text: The runt of the litter is still in the cage. There is a jam jar on the sill, if you are quick or know its kind.
        actions: 1
        roll:
          skill: [arcana, thievery]
          results: {0: imp-bites, 5: imp-bottled}
          bonus: {dice: 2, if: {ancestry_or_background: sweep}}
    exits:
      - label: Go through to the office
        do: {go: office}

entries:
  mother-lifted:
    title: Liza Coley. Her Mother.
    text: >
      That is all that the label says. You get both arms round it, and some has wept through the stopper onto
      your neck. Somebody is doing your hair, too tightly, with a mouthful of pins, and telling you that you
      are as good as any of them. You look round for the cart.
    do:
      - remove_challenge: mother
      - flag: mother-gone
      - {status: laden, until: encounter}

  mother-stowed:
    title: Bedded in Straw
    picture: ned-harrow
    text: >
      Ned takes it from you with a hand under the base, and beds it in straw. “That went on the back rent, the
      year the pig died,” he says. “She comes by on Sundays and asks if she can look at it.” He cannot tell
      you his own birthday, but he has never lost track of a load.
    do:
      - end_status: laden
      - remove_challenge: cart
      - flag: jars

  mother-bursts:
    title: Take a Coat
    text: >
      The label browns, and you have just time to read it: Liza Coley, her mother. Then the jar opens from top
      to bottom. The flame stands up white to the rafters, and a woman’s voice, quite close, tells somebody to
      take a coat, because it will be cold coming home. Ned has taken off his cap. “Five,” he says.
    do:
      - remove_challenge: mother
      - remove_challenge: cart
      - flag: mother-gone

  vat-slops:
    title: A Cupful
    text: >
      The vat leans an inch on its pivot, and comes back with a slap. About a cupful goes over the rim, and
      all of it finds the top of your boot. You will smell of Sunday dinner for a week.
    do:
      - {damage: 1, type: fire}

  vat-goes:
    title: Low Tide
    text: >
      You get your back under the rim and straighten your legs. A smoking yellow wave crosses the bricks,
      takes the feet from under whatever is standing on them, and catches light at the edges. What stays in
      the bottom of the vat is good dripping, and you scoop up a tub as you jump clear.
    do:
      - remove_challenge: vat
      - {damage: 3, type: fire, to: {each: enemy, range: 1}}
      - {place_token: fire, at: vats}
      - take: tub-of-dripping

  imp-bites:
    title: The Runt
    picture: cinder-imp
    text: >
      It lets you get the jar almost over it. Then it runs up your sleeve, twice round your ribs and out at
      the other cuff, and sits in the cage again with its hands folded, hoping that you will have another go.
    do:
      - {status: burning, once: true}

  imp-bottled:
    title: Damson
    picture: cinder-imp
    text: >
      You hold up the jar, and remark to nobody that jam cannot be set on fire. It is inside before you have
      finished. You screw down the lid and punch three holes, and a small voice says that you were wrong about
      the jam, and asks what else you have.
    do:
      - remove_challenge: imp
      - take: imp-in-a-jam-jar

  guild-property:
    title: Guild Property
    text: >
      You shovel sand until the shed is only smoking. The porter has left a foot behind, with the guild’s
      heron stamped in the heel, and the imps’ cage has a stores number. The Snuffer had no hand in this. You
      take a ladle and an apron off their hooks, and see that any jar still whole goes on the cart. Through
      the door, the first barn is beginning to glow.
    do:
      - for_each: party
        do: {if: {has_status: laden, who: target}, then: [{end_status: laden}, {flag: jars}]}
      - if: {not: {flagged: mother-gone}}
        then: {flag: jars}
      - take: rendering-ladle
      - take: renderers-apron
