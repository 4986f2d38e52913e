encounters:
  closing-time:
    title: Closing Time
    map: last-drop
    start: start
    text: >
      Mr Vesey’s chair is empty, and the street door is being bolted. It appears that there is a charge for the use of
      the table, and another for having listened to the fountain, and that they come to exactly one herd. The barman
      takes down the mirror. Tiny takes off his little hat, and looks for somewhere safe to put it.
    goal: Bind your Wounds. Mr Vesey has gone to the well, and getting the water will take 2 Time.
    tracks: herd
    combat:
      goal: Defeat every enemy. Tiny holds you for the others to hit, but he is easily fooled.
      enemies:
        - {enemy: chucker-out, at: chucker}
        - {enemy: house-dealer, at: back}
        - {enemy: pump-hand, at: hands, count: 2}
      setup:
        - if: {flagged: tiny-beaten}
          then: {give: half-hearted, to: {each: enemy, kind: chucker-out}}
        - if: {flagged: caught}
          then: {give: flat-footed, rounds: 2, to: party}
      won:
        - read: last-orders
    challenges:
      chandelier:
        name: Drop the Chandelier
        at: rope
        text: It is a wagon wheel, on a rope, and the trick is to pick your moment.
        actions: 2
        roll: {check: [acrobatics, sleight], opponent: Whoever is under it, rolls: 2, success: wheel-falls, failure: going-up}

      sack:
        name: Give a Pump Hand His Notice
        at: bar
        text: He is being paid a quart for this. Look at him as though you would do it for nothing.
        actions: 1
        if: {there_is: {each: enemy, kind: pump-hand}}
        roll: {check: intimidate, opponent: The pump hand, rolls: 3, success: resigns, failure: needs-the-quart}

      fountain:
        name: Wash in the Fountain
        at: fountain
        text: It is cold and clean, and a surgeon could do something with that.
        roll: {check: medicine, dc: 12, success: clean-water, failure: goldfish}
    exits:
      - label: Go out to the well
        do: [{travel: 1}, {go: the-well}]

entries:
  wheel-falls:
    title: Lights Down
    text: >
      You wait, with the knot in your hand, until somebody steps back to get a good swing. The wheel comes down with all
      its candles streaming, and goes over his shoulders as neatly as a hoop at a fair. It is some time before he finds
      out where his arms are.
    do:
      - remove_challenge: chandelier
      - {give: prone, to: {one: enemy, pick: nearest}}
      - {damage: 2d6, to: {one: enemy, pick: nearest}}

  going-up:
    title: Going Up
    text: >
      You slip the knot, and keep hold of the rope, and it turns out that the chandelier is the heavier. You pass it
      halfway. It settles gently on the floor, from which everybody has had time to step aside, and you let go.
    do:
      - remove_challenge: chandelier
      - give: prone

  resigns:
    title: Other Openings
    picture: pump-hand
    text: >
      You say nothing at all. You only look at him, and then at the window, as if measuring. He looks at the window too.
      Then he lays his wrench on the bar, opens the sash, and goes through it by himself, to save everybody the
      trouble.
    do:
      - remove_challenge: sack
      - {rout: leave, to: {one: enemy, kind: pump-hand, pick: nearest}}

  needs-the-quart:
    title: Three at Home
    picture: pump-hand
    text: >
      He goes white, and his wrench rattles against his belt buckle, but he stays where he is. “I’ve three at home,” he
      says, “and the little one’s a terrible drinker.” You will not be able to look at him like that again.
    do:
      - remove_challenge: sack

  last-orders:
    title: Last Orders
    picture: mrs-oddie
    text: >
      Mrs Oddie comes up from behind the bar with a bottle of tonic and the cash drawer, out of which she takes your
      wages to date. “He’s at the well, with the carbines,” she says. “There’s a wheel there that fills the troughs.
      Get it open, and I shan’t be able to hold the herd.” She thinks. “I shan’t try very hard.”
    do:
      - xp: 150
      - earn: $36
      - take: tonic

  clean-water:
    title: Forty Dollars’ Worth
    text: >
      You sit everybody along the rim and go down the row with a bar towel, getting out the glass. Then you all put your
      heads under. At the posted rate it comes to about forty dollars, and you have never had anything so well worth
      not paying for.
    do:
      - remove_challenge: fountain
      - {heal: 1d6+2, to: party}

  goldfish:
    title: The Same Water
    text: >
      You have already had a good drink when you find the little pump, and understand that it is the same two gallons
      going round and round, and has been since the spring. There was a goldfish at one time. It does for rinsing the
      worst of the cuts.
    do:
      - remove_challenge: fountain
      - {heal: 2, to: party}
