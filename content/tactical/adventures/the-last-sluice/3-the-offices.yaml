encounters:
  the-offices:
    title: The Offices
    map: dam-offices
    start: start
    light: dark
    text: >
      Halfway up the dam is a corridor with a carpet. The guild was wound up a century and a half ago, but
      nobody sent word upstairs, and the inkwells are full. In the counting room a pen is moving by itself.
      It stops as you pass, and then goes on rather faster. “He’s putting us down,” says Wick. “Can he do that,
      if he hasn’t got a hand?”
    goal: Find reasons that Crake must accept. He needs three.
    tracks: notches
    challenges:
      orders:
        name: Search the Standing Orders
        at: shelves
        text: There are nineteen volumes, in law hand. Somewhere in them is the way to relieve a Sluiceman.
        roll: {check: [society, arcana], lore: scholar, action: decipher-writing, dc: 18, success: order-forty, failure: order-nine}

      form:
        name: Fill In a Form of Relief
        at: desk
        text: There is one blank left. It is wanted in triplicate, without blots.
        roll: {check: [society, deception], lore: acolyte, dc: 18, success: form-filled, failure: form-blotted}
        cards: {extra-ink-and-paper: form-drafted, sigil: form-sealed}

      pen:
        name: Find Who Holds the Pen
        at: strongbox
        text: Something unseen is taking down all that you do, and will be there when it is used against you.
        roll: {check: [perception, occultism], dc: 20, success: clerk-inked, failure: clerk-stamps}
        cards: {see-invisibility: clerk-beheld}

      lodging:
        name: Look Round Crake’s Room
        at: lodging
        text: The bed has not been slept in, to a degree that you have never seen before.
        roll: {check: [perception, thievery], dc: 17, success: the-letters, failure: nothing-personal}

      chapel:
        name: Pray in the Guild’s Chapel
        at: chapel
        text: It has a niche each for dreams, the sun and craft. Only the last has been dusted.
        read: three-niches

      mess:
        name: Rest in the Mess
        at: mess
        text: There is a fire laid, and a door that bolts.
        read: the-mess
    secrets:
      visitors-plate:
        name: A Plate Under the Carpet
        at: plate
        dc: 19
        found: {read: plate-seen}
        sprung: {read: plate-tips}
      ice-house:
        name: Something in the Ice
        at: ice
        by: [search, detect-magic]
        dc: 18
        found: {read: founders-day}
    exits:
      - label: Take the stairs to the wheel hall
        do: [{spring: visitors-plate}, {go: the-wheel-hall}]

entries:
  order-forty:
    title: Standing Order Forty
    text: >
      Nobody reads such things from the front. You go to the index, then to the errata of the index, and there
      it is. “No Sluiceman shall stand more than one watch together, lest he grow tired and think himself the
      only one who can do it.” The page is soft with handling. He has not torn it out, because it is guild
      property.
    do:
      - remove_challenge: orders
      - flag: knows-rule-forty

  order-nine:
    title: Of Ladders
    text: >
      You begin at the beginning. Some time later you know who may carry a ladder, and past whom, and on which
      feast days, and one side of your face has the print of a clasp in it. There are seventeen volumes
      left.

  form-filled:
    title: In Triplicate
    text: >
      Name of officer; length of watch, in hours; reason for relief, if not death. You put “See over”. The
      hours come to a million and three quarters, and you have to go into the margin. As you blot the third
      copy, the unseen pen across the room gives a small, unwilling tick.
    do: &form-done
      - remove_challenge: form
      - flag: has-the-form

  form-blotted:
    title: Do Not Write Below This Line
    text: >
      You write below the line. At once a brass stamp rises from the next desk, crosses the room and prints
      INCORRECT on the form, and then on the back of your hand, very hard. With bread and patience the form
      could be made clean again.
    do:
      - {damage: 1d4, type: bludgeoning}

  form-drafted:
    title: A Rough Copy First
    text: >
      Having paper of your own, you can afford to get it wrong, and you get it wrong five times. The sixth
      draft has no blots and no opinions. You copy it on to the guild’s blank in one breath, and rule off.
      Tench would frame it.
    do: *form-done

  form-sealed:
    title: Or Mark
    text: >
      The small print says that the boxes may be left empty if the form bears “the seal or mark of a competent
      person”. You press your thumb to the foot of it and leave your sigil there, glowing slightly. It is by a
      long way the most competent thing in the building.
    do: *form-done

  clerk-inked:
    title: A Shape in Blue-Black
    picture: under-clerk
    text: >
      You watch the pen, work out where the elbow must be, and empty an inkwell a foot above it. A wig
      appears, and a long nose, dripping. “That,” says the Under-Clerk, “was the best blue-black.” He gathers
      his papers and goes up through the ceiling, but he will not be creeping up on anybody now.
    do: &clerk-marked
      - remove_challenge: pen
      - flag: clerk-seen

  clerk-beheld:
    title: Caught Not Working
    picture: under-clerk
    text: >
      The room swims, and there he is: a long grey man with his shoes off and his feet in a drawer. He has not
      been looked at since his funeral. He goes crimson, in patches, and flees through the ceiling. A blush
      like that will show for hours, whatever he does about the rest.
    do: *clerk-marked

  clerk-stamps:
    title: Noted
    text: >
      You pounce on the air behind the pen, and it is the wrong air. He is left-handed. Something cold leans
      through you to reach the blotter, and for a moment you know what it is to have been passed over for
      promotion for two hundred years.
    do:
      - remove_challenge: pen
      - {damage: 1d8, type: mental}

  the-letters:
    title: Dear Mother
    text: >
      They are under the mattress, in bundles of a year. Every one is dated the same day. “Dear Mother, I am
      just setting out.” “Dear Mother, it is easing off, and I shall start directly.” “Dear Mother, I signed it
      before I went, to save time, and then it came on so hard.” None of them gets any further. You take the
      top one.
    do:
      - remove_challenge: lodging
      - flag: has-the-letters

  nothing-personal:
    title: One Peg
    text: >
      There is a bed, a stove, and a peg with nothing on it. By the door stands a pair of stout walking boots,
      greased every week and never worn. You feel that there must be more to the room than this, and that you
      have been looking straight at it.

  three-niches:
    title: Three Niches
    text: >
      The Sluicemen kept in with everybody. There is a moth carved for the god of dreams, a brass disc for the
      sun, and a small anvil for the god of craft, worn bright by men touching it on their way to work. You
      have time to kneel at one. A priest of that god would be heard more clearly.
    do:
      - remove_challenge: chapel
    choices:
      - {label: Kneel to the moth, do: {read: dreams-answer}}
      - {label: Kneel to the disc, do: {read: sun-answers}}
      - {label: Kneel to the anvil, do: {read: craft-answers}}

  dreams-answer:
    title: Somebody Else’s Dream
    text: >
      You nod off at once, into a dream that has been waiting here for a man who never sleeps. It is only a
      road, in the rain, going downhill, and it is no trouble at all to walk it. You wake knowing what he
      keeps under his mattress, and go and get it.
    do:
      - remove_challenge: lodging
      - flag: has-the-letters
      - {if: {has: dreams}, then: {heal: 2d8, to: party}}

  sun-answers:
    title: Through Ninety Feet of Stone
    text: >
      You breathe on the disc and rub it with your cuff. There is no way for daylight to get in here, and it
      comes anyway, smelling of hot slates and cut grass. It stays about as long as a neighbour would. All of
      you are the better for it.
    do:
      - {if: {has: sun}, then: {heal: 4d8, to: party}, else: {heal: 2d8, to: party}}

  craft-answers:
    title: A Well-Made Wall
    text: >
      You lay your hand where theirs went, and feel the whole dam, as you feel your own teeth. It is a
      beautiful piece of work, and it is being asked to do something stupid. You tell it that help is coming.
      High overhead, a ratchet slips back with a clank.
    do:
      - {flag: notches, by: -1}
      - {if: {has: craft}, then: {flag: notches, by: -1}}

  the-mess:
    title: The Mess
    picture: wick
    text: >
      Forty mugs hang on forty hooks, and thirty-nine are dusty. The fire draws at the first spark. Wick has
      found the cocoa, and is asleep before he can be told how old it is. You could all do with a night of
      that, but the man upstairs will not be taking one.
    do:
      - remove_challenge: mess
      - {heal: 2d6, to: party}
    choices:
      - label: Drink up, and press on
      - label: Sleep until morning (Crake gains 2 notches)
        do: {read: a-night-in-the-dam}

  a-night-in-the-dam:
    title: Night Watch
    text: >
      You sleep on the tables, with the lake ticking in the walls. Twice the great ratchet wakes you. Toward
      morning somebody comes down the passage in wet boots, tries the door, and stands a while. When you draw
      the bolt there is nobody there, but a blanket has been left, of about the size for a boy.
    do:
      - {flag: notches, by: 2}
      - rest: night

  plate-seen:
    title: Visitors Must Be Accompanied
    text: >
      At the foot of the stairs the carpet has a worn track in it, and the track goes round three sides of a
      square. You lift the edge. The fourth side is a hinge, and the slope under it leads to the hoist shaft.
      You wedge it with Volume Twelve.
    do:
      - disarm: visitors-plate

  plate-tips:
    title: The Way Out
    text: >
      At the foot of the stairs a yard of floor tips up, quite gently, and pours you toward the hoist shaft. A
      card goes by that says THANK YOU FOR CALLING. You catch the chain some way down, with your armpit, and
      have to be wound up again like a bucket.
    do:
      - {save: reflex, dc: 19, damage: 3d6}

  founders-day:
    title: For the Opening
    text: >
      Deep in the ice is a hamper, laid down for the dinner on the day that the mere was filled. Nobody had
      the stomach for it. You chip out a presentation trowel in solid silver, and a bottle of cordial that has
      been getting stronger ever since.
    do:
      - earn: 25 gp
      - take: minor-healing-potion
