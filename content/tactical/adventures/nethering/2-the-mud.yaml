encounters:
  the-mud:
    title: The Bed of the Mere
    map: mere-bed
    scene: nethering
    start: start
    text: >
      All that is left of the mere is one creek, and everything that lived in the mere is in it. Beyond the
      ford, somebody on stilts is stripping a sunken coal barge. Wick trots off to sound a smooth patch.
      “Three feet,” he calls. “Four. No, wait, that’s me.” A teapot near the water’s edge gets up on eight
      legs and starts toward him.
    goal: Look over the barge if there is Time, then go on to the town.
    combat:
      goal: Defeat the creatures, and get Wick out of the mud before round 3 ends.
      enemies:
        - {enemy: silt-crab, at: crab-near}
        - {enemy: silt-crab, at: crab-far}
        - {enemy: mere-wels, at: wels}
        - {enemy: stilt-picker, at: pickers}
        - {enemy: stilt-picker, at: pickers, if: {not: {flagged: dabb-called-off}}}
      timers:
        - round: 3
          warning: Wick goes in to the chin (1 Time to dig out)
          if: {not: {flagged: wick-free}}
          do: {remove_challenge: haul}
      won:
        - if: {not: {flagged: wick-free}}
          then: {read: wick-dug-out}
    challenges:
      haul:
        name: Pull Wick Out
        at: wick
        text: He is holding the pole over his head, to keep it clean.
        actions: 2
        roll: {check: [athletics, survival], dc: 15, success: wick-pops, failure: wick-sinks}
        cards: {water-walk: wick-bobs-up, bedroll: wick-crawls}

      cargo:
        name: Dive in the Barge’s Hold
        at: cargo
        text: The pickers have had everything above water. The master’s locker is under six feet of black soup.
        roll: {check: athletics, action: swim, dc: 16, success: masters-locker, failure: coal-soup}

      milestone:
        name: Read the Notice
        at: milestone
        text: A lead plate is nailed to the milestone. Snails have eaten most of the law off it.
        roll: {check: society, lore: acolyte, action: decipher-writing, dc: 15, success: notice-read, failure: notice-misread}
    exits:
      - label: Follow the kerbstones into Nethering
        do: [{xp: 200}, {go: high-street}]

entries:
  wick-pops:
    title: Like a Cork
    picture: wick
    text: >
      You get him under the arms and lean back, and the mud lets go with a noise that he will be imitating for
      weeks. He has kept the pole and lost both boots. “Do I put that down as four feet,” he asks, “or as
      more than me?” Then he sees the crab, and goes up a dead tree.
    do:
      - remove_challenge: haul
      - flag: wick-free

  wick-sinks:
    title: Four and a Half
    picture: wick
    text: >
      You heave, and come away with his jacket. The mud takes another few inches of him while you are looking
      at it. “Four and a half,” says Wick, in a smaller voice. “You are going to have another go, aren’t you?”

  wick-bobs-up:
    title: No Depth at All
    picture: wick
    text: >
      You tap him on the head, and the mud finds that it has no claim on him. He rises out of it by inches,
      quite upright, and stands on the shine with his toes spread. “This is going to spoil the soundings,” he
      says, and runs for cover across a puddle.
    do:
      - remove_challenge: haul
      - flag: wick-free

  wick-crawls:
    title: Bed on the Mud
    picture: wick
    text: >
      You flick the bedroll out across the soft, and tell him to lie forward on it as though it were Sunday
      morning. He comes out flat, a knee at a time, and crawls up it to your feet. It will never be a pleasure
      to sleep in again, but he is all there.
    do:
      - remove_challenge: haul
      - flag: wick-free

  wick-dug-out:
    title: With a Saucepan
    picture: wick
    text: >
      By the time you can attend to him, Wick is a face and a pole. You dig him out with a saucepan from the
      barge, lying on your stomachs, and it is slow work. He is quiet for most of it. “It’s cold underneath,”
      he says at last. “Do you think they noticed that? The ones on Aunt Odile’s list?”
    do:
      - advance_time: 1

  masters-locker:
    title: The Master’s Locker
    text: >
      You go down the ladder by feel and along the keel by temper. The locker comes away whole. The master of
      the Patient Grizel kept in it eighteen gold pieces, a spare set of teeth, and a flask sealed with wax
      and marked FOR WHEN SHE SINKS. He must have been ashore at the time.
    do:
      - remove_challenge: cargo
      - earn: 18 gp
      - take: minor-healing-potion

  coal-soup:
    title: Best Nuts
    text: >
      Six feet down, forty tons of coal are waiting for somebody to touch the wrong lump. You come up under
      the deck, then under the deck again, and at the third try through the hatch, black to the gums. The
      locker is under all of it now.
    do:
      - remove_challenge: cargo
      - {damage: 1d6, type: bludgeoning}

  notice-read:
    title: By Order
    text: >
      You rub mud into the letters and they stand up. PERSONS UNABLE TO WALK ARE TO WAIT IN THE CHURCH. A CART
      WILL BE SENT WHEN THE BELL RINGS. ON NO ACCOUNT LEAVE BEFORE THE BELL. Somebody has added, with a nail,
      “I will stop with them and see they get their dinner. Tobit Marl, baker.”
    do:
      - remove_challenge: milestone
      - flag: knows-the-baker

  notice-misread:
    title: Something About a Cart
    text: >
      You make out PERSONS, and CART, and what is either BELL or EEL. There is more at the bottom, scratched
      by hand, and you are just getting the light on it when the nail gives way. The plate goes into the mud
      edge first, and keeps going.
    do:
      - remove_challenge: milestone
