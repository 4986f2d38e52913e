encounters:
  mill-floor:
    title: The Stone Floor
    map: mill-floor
    scene: dry-mill
    start: start
    light: dim
    text: >
      The mudlarks have left the lamps burning. In their light the air is white, and it is all going one way, round
      and round the silent stones. It gathers over the meal bin. It picks an empty sack off a nail, and puts it on,
      and tears itself two eyes. Along the tops of the walls, things with tails sit up to watch.
    goal: The iron door opens at six. Make ready for the morning, tend your wounds, and sleep.
    combat:
      goal: Defeat every enemy. The Dust would not care for a draught, or for a wetting.
      enemies:
        - {enemy: the-dust, at: dust}
        - {enemy: meal-rat, at: rats, count: 3}
        - {enemy: meal-rat, at: more-rats, count: 2, if: {flagged: after-dark}}
        - {enemy: bolting-spider, at: spider}
      won:
        - read: dust-settles
    secrets:
      snare:
        name: A gin trap under the counting-room mat
        at: snare
        dc: 16
        found: {add_challenge: gin}
        sprung: [{remove_challenge: gin}, {hazard: 9, damage: 1d8, type: piercing}]
      chalked-hours:
        name: Figures scratched beside the wheel well
        at: hoist
        by: investigate
        skill: [society, crafting]
        dc: 14
        found: {read: hours-of-work}
    challenges:
      shutters:
        name: Knock the Shutters Open
        at: shutters
        text: The catch is high on the north wall, and there is a stiff breeze outside.
        actions: 1
        cards: {mage-hand: draught, long-tool: draught, ten-foot-pole: draught}
        roll: {check: athletics, action: high-jump, dc: 15, success: draught, failure: catch-missed}

      bin:
        name: Wet the Meal Bin
        at: bin
        text: The Dust keeps dipping into it for more of itself. There is a fire bucket, rusted to its hook.
        actions: 2
        cards: {waterskin: paste}
        roll: {check: [athletics, crafting], dc: 14, success: paste, failure: bucket-sticks}

      gin:
        name: Make the Gin Trap Safe
        at: snare
        text: It lies between you and the strongbox, and was made with bears in mind.
        hidden: true
        cards: {ten-foot-pole: gin-shut}
        roll: {check: thievery, action: disable-a-device, dc: 15, traits: trap, success: gin-shut, failure: gin-snaps}

      strongbox:
        name: Look in the Counting Room
        at: strongbox
        text: The mudlarks have left this one room alone. There is a small, torn piece of mudlark on the doorpost.
        read: day-book

      hoist:
        name: Mend the Sack Hoist
        at: hoist
        text: The mudlarks have had the pin out of the drum. It would lower you down the wheel pit like gentry.
        cards: {short-tool: hoist-runs}
        roll: {check: crafting, action: repair, dc: 14, success: hoist-runs, failure: hoist-bites}

      pipe:
        name: Call Down the Old Pipe
        at: pipe
        text: A lead pipe comes up beside the wheel well. It is humming, and the hum has verses.
        cards: {message: cobb-answers}
        roll: {check: [performance, intimidation], dc: 15, success: cobb-answers, failure: only-hymns}

      hearth:
        name: Get a Hot Supper
        at: hearth
        text: The kitchen fire is down to one red eye, and the mudlarks have taken the tinderbox. They missed the ham.
        cards: {flint-and-steel: supper}
        roll: {check: survival, dc: 13, success: supper, failure: smoked-out}
    exits:
      - label: Sleep until the door opens
        do: {read: six-o-clock}

entries:
  draught:
    title: An Airing
    picture: the-dust
    text: >
      The shutters bang back, and the evening walks in. The Dust is in the middle of a gesture. Most of one arm goes
      out through the opposite window and away over the fields, and it turns its sack to watch it go, and has to make
      another out of its own middle.
    do:
      - remove_challenge: shutters
      - {damage: 2d6+2, type: force, to: {each: enemy, kind: the-dust}}

  catch-missed:
    title: Short of the Catch
    text: >
      You jump, and slap the wall a hand below the catch. Every ledge in the mill has an inch of flour on it, and this
      one gives you all of its inch, in the eyes. The shutters rattle, as if they would be glad to help.

  paste:
    title: Dough
    picture: the-dust
    text: >
      The water goes in just as the Dust comes down for another helping. It rises again slowly, trailing strings. It
      tries to whirl, and goes round once, with a noise like a boot in a bog. For the first time in its life it has a
      weight, and it does not know where to put it.
    do:
      - remove_challenge: bin
      - {give: slowed, value: 2, to: {each: enemy, kind: the-dust}}

  bucket-sticks:
    title: In Case of Fire
    text: >
      The bucket has hung there since the old king’s time, and has come to think of itself as part of the wall. You
      get it tilted far enough to fill one of your own sleeves. The hook is bending, though. Another heave might do
      it.

  dust-settles:
    title: Settled
    picture: wick
    text: >
      The sack drops, and for a minute it snows indoors. Wick comes in with his collar over his nose and lowers his
      pole into the wheel well, and then his arm as well. “It goes on down,” he says. “It’s older than the mill.
      There’s a door with a clock on it. Why would you build a mill on top of a door?” Nobody can open it before six.
    do:
      - flag: mill-cleared
      - xp: 120

  hours-of-work:
    title: Hours of Work
    text: >
      What you took for a mason’s tally is a notice, very worn. ONE BELL, HANDS TO THE HOOKS. TWO BELLS, HANDS TO THE
      LINES. THREE BELLS, DINNER, TWENTY MINUTES, NO HAND TO BE KEPT FROM IT ON ANY ACCOUNT. The last four words have
      been cut deeper than the rest, by somebody else, with feeling.
    do:
      - flag: knows-the-bell

  gin-shut:
    title: Bears
    text: >
      You get something into the works that is not part of you, and the jaws meet with a clap that brings flour down
      all over the building. There has not been a bear in the valley for three hundred years. There is a label on the
      chain, and it says FOR THE EXCISE.
    do:
      - remove_challenge: gin
      - disarm: snare

  gin-snaps:
    title: The Wrong Spring
    text: >
      There are two springs, and you are almost sure that the left one holds the plate. You ease it off with great
      delicacy, breathing through your nose. It is then that you see what the left one was holding, which was the
      right one.
    do:
      - spring: snare

  day-book:
    title: The Day Book
    picture: miller
    text: >
      There is no way in but across the mat. Cobb’s book lies open. “Thursday. Race stopped. Friday. Knocking under floor,
      regular, like men at work. Saturday. Went down and asked them civilly through the door. Was told to apply in
      writing.” Beside it is a bag, labelled FOR WHOEVER COMES ABOUT THE WATER, IF THEY EVER DO.
    do:
      - remove_challenge: strongbox
      - spring: snare
      - earn: 8 gp

  hoist-runs:
    title: A New Pin
    text: >
      You cut down a poker and drive it through the drum, and dress the bearing with ham fat. Then you lower a sack of
      bran into the dark, and bring it up again, and it has come to no harm. In the morning the same can be done for
      you.
    do:
      - remove_challenge: hoist
      - flag: hoist-mended

  hoist-bites:
    title: Left Hand Thread
    text: >
      You have the pin nearly home when the drum takes a quarter turn by itself, with your thumb in it. Wick asks what
      that word means, and whether it is spelled as it sounds. The pin has gone down the well, but there are other
      pokers.
    do:
      - damage: 2

  cobb-answers:
    title: A Voice from Below
    picture: miller
    text: >
      The hymn stops. “Is that the Conservators? I wrote twice.” He is in a sort of cage, he says, where they put what
      they rake out of the water, and his arm is through the bars. “It’s at my ribs, and they let more in at six. You
      want to keep left in the passage, and don’t tread on the grid. Tell Letty I’ve had my dinner.”
    do:
      - remove_challenge: pipe
      - flag: miller-warned
      - xp: 30

  only-hymns:
    title: All Is Safely Gathered
    text: >
      You bellow down the pipe until you see spots. Far below, a man goes on singing about the harvest, a little flat,
      with his whole attention. Behind the voice there is a steady trickle, like a jug being filled by somebody in no
      hurry. He is alive, then, tonight.

  supper:
    title: Ham and Dumplings
    text: >
      The fire takes, and there is no shortage of flour. You eat ham and dumplings off the lid of the bin, with your
      boots steaming and your cuts washed in the last of the kettle. Wick sets a plate aside for the miller, and puts
      another plate over it.
    do:
      - remove_challenge: hearth
      - {heal: 1d8+4, to: party}

  smoked-out:
    title: Jackdaws
    text: >
      You blow on the ember until it catches, and then find that it was nearly out because of a jackdaws’ nest. The
      nest comes down alight, into the pan. You can eat the ham cold, or clear the hearth and begin again.

  six-o-clock:
    title: Six O’Clock
    picture: wick
    text: >
      You sleep on sacks, badly, over the sound of hymns. At six exactly a bolt is drawn under the floor, and cold air
      comes up the well, smelling of wet iron. Wick jams his pole in the door. He has been listening at the pipe since
      four. “He’s stopped doing the low notes,” he says. “I think it’s at his chin. How long is a chin?”
    do:
      - rest: night
      - flag: morning
      - xp: 80
      - go: wheel-pit
