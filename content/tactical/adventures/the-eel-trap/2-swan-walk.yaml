encounters:
  swan-walk:
    title: The Swan’s Walk
    map: swan-walk
    scene: eel-trap
    start: start
    text: >
      Half a mile along, the towpath is strewn with things that people have dropped while running: a basket, a
      summons, one clog. The falling river has left a swan’s nest high and dry in the middle of the way, and the
      swan has decided whose fault that is. He stands up. It takes some time. “I’ll be behind this hedge,” says
      Wick, “measuring it.”
    goal: The footbridge is down. Cross the cut by whichever way suits your skills, or go the long way round.
    combat:
      goal: Drive off the swan. At 0 Hit Points he will have had enough.
      enemies: {enemy: towpath-swan, at: swan}
      won:
        - read: swan-withdraws
    secrets:
      hoard:
        name: What the swan has been sitting on
        at: nest
        dc: 13
        found: {read: nest-egg}
    challenges:
      alder:
        name: Walk the Fallen Alder
        at: log
        text: It lies across from bank to bank, as wide as a plate and green on top.
        roll: {check: acrobatics, action: balance, dc: 12, success: over-the-alder, failure: ducked}

      piers:
        name: Jump from the Pier
        at: gap
        text: The footbridge has left its two stone feet. With a run, you might reach the shallows on the far side.
        roll: {check: athletics, action: long-jump, dc: 15, success: over-the-gap, failure: ducked}

      cut:
        name: Swim the Cut
        at: ford
        text: It is the only deep water for a mile, and all of the river is trying to use it.
        roll: {check: athletics, action: swim, dc: 11, success: swum, failure: ducked}
    exits:
      - label: Go round by the road bridge (3 Time)
        do: [{advance_time: 3}, {go: eel-bucks}]

entries:
  swan-withdraws:
    title: An Appointment Elsewhere
    picture: wick
    text: >
      The swan remembers that he is wanted downstream, and goes, with one feather sticking up. Wick comes out
      of the hedge with a dock leaf and half of his dinner, and makes you sit still for both. “That’s not
      helping,” he explains. “That’s maintenance.” You feel a good deal better.
    do:
      - heal: 12

  nest-egg:
    title: A Nest Egg
    text: >
      There are no eggs in the nest. There is a china doorknob, which has been kept beautifully warm, and under
      it the purse of somebody who left in a hurry. You take the purse. After some thought you put the doorknob
      back, and tuck it in.
    do:
      - earn: 8 sp

  over-the-alder:
    title: Dry Shod
    text: >
      You go across with your arms out and your eyes on a thistle. The trunk rolls once, in the middle, and you
      roll with it and step off at the far end like somebody leaving a coach. Wick puts his pole in the cut,
      and vaults over.
    do:
      - travel: 1
      - go: eel-bucks

  over-the-gap:
    title: Fifteen Feet Two
    picture: wick
    text: >
      You take the whole towpath for a run, hit the pier with your good foot and come down ankle deep on the
      other side. Wick follows by pole, and will not let you move until he has laid it along your heel marks.
      “Fifteen feet two,” he says, and writes it on his arm.
    do:
      - travel: 1
      - go: eel-bucks

  swum:
    title: Warm as Tea
    text: >
      You throw your pack over and go in after it. The water is as warm as tea and has much the same things at
      the bottom. Halfway across, a great many somethings slide past your legs, all heading upstream and all in
      a hurry. You climb out thoughtful.
    do:
      - travel: 1
      - go: eel-bucks

  ducked:
    title: The Other Side, Eventually
    picture: wick
    text: >
      You meet the cut flat, and it takes you fifty yards to show you a sunken harrow. Something hooks your
      collar. It is the measuring pole, and Wick is on the far bank, leaning back. “You’re across,” he says. “It
      doesn’t say how.” Emptying your boots takes ten minutes.
    do:
      - damage: 2
      - advance_time: 1
      - travel: 1
      - go: eel-bucks
