encounters:
  first-gate:
    title: Number One Gate
    map: first-gate
    scene: first-gate
    start: start
    light: dim
    traits: underground
    text: >
      It is as tall as a church door, and it is sweating. The whole mill stream stands behind it. On either side a man
      in oilskins leans on a winch, keeping it hard down, and the green lamps shine through them in places. One takes the
      pipe out of his jaw. “Works are closed to the public,” he says. In the dry channel, a heap of buckets begins to
      unfold.
    goal: The key holds the gate up. Take it or leave it; or pin the gate first, and have both.
    tracks: gate-raised
    combat:
      goal: Raise the gate to 4, or defeat every enemy. While a paddleman stands, it sinks by 1 as each round ends.
      enemies:
        - {enemy: paddleman, at: north-hands}
        - {enemy: paddleman, at: south-hands}
        - {enemy: dredger, at: dredger}
      waves:
        - round: 3
          enemies: {enemy: paddleman, at: relief}
          do: {read: night-shift}
      each_round:
        - if: {all: [{flagged: gate-raised}, {there_is: {each: enemy, kind: paddleman}}]}
          then: {flag: gate-raised, by: -1}
      won:
        - read: the-race-runs
    watchers:
      open:
        if: {flagged: gate-raised, at_least: 4}
        text: The gate is up, and the river comes through.
        do: {end_combat: won}
    challenges:
      north-winch:
        name: Wind the North Winch
        at: north-winch
        text: It is geared for two men, and needs a strong back.
        actions: 2
        track: gate-raised
        roll: {check: athletics, dc: 15, critical_success: winch-spins, success: winch-turns, failure: winch-kicks}

      south-winch:
        name: Trip the South Counterweight
        at: south-winch
        text: A row of catches holds it. Each one that is slipped lifts the gate by its own weight.
        actions: 2
        track: gate-raised
        roll: {check: [thievery, crafting], dc: 16, success: weight-drops, failure: catch-sticks}

      bell:
        name: Ring for Dinner
        at: bell
        text: Three bells, evenly, as a foreman would. No hand is to be kept from his dinner.
        if: {flagged: knows-the-bell}
        actions: 2
        roll: {check: [performance, society, religion], dc: 14, success: dinner, failure: two-and-a-half}

      relieve:
        name: Report as the Relief
        at: log-book
        text: Hang tally 61 on the board, and tell the nearest of them that he can go home.
        if: {flagged: has-the-tally}
        actions: 2
        roll: {check: [deception, diplomacy], dc: 15, success: relieved, failure: not-on-the-list}

      pin:
        name: Pin the Gate Open
        at: key
        text: With the rack pinned, the key could come out and the mill still run. There will be only one try.
        cards: {crowbar: gate-pinned, long-tool: gate-pinned}
        roll: {check: [crafting, athletics], dc: 16, success: gate-pinned, failure: pin-shears}
    exits:
      - label: Draw the key, and climb out
        do:
          - record: has-the-gate-key
          - if: {flagged: gate-pinned}
            then: {read: wheel-and-key}
            else: {read: key-and-no-wheel}
      - label: Leave the key in, and climb out
        do: {read: wheel-and-no-key}

entries:
  winch-turns:
    title: A Foot
    text: >
      You get your chest under the bar and walk. The pawl clacks, and clacks again, and the gate comes up a foot out of
      its sill. A blade of water shoots from under it, as flat and bright as a scythe.
    do:
      - flag: gate-raised

  winch-spins:
    title: With a Run
    text: >
      The river finds the gap and puts its own shoulder under the gate. The bar goes light in your hands, and you run it
      round twice before the weight comes back. Somebody behind you says that that is not the approved method.
    do:
      - {flag: gate-raised, by: 2}

  winch-kicks:
    title: Dead Weight
    text: >
      You heave, and your boots slide back along two grooves that other boots have worn in the stone. The gate does not
      so much as creak. It has forty tons of water leaning on it, and you will need to get lower.

  weight-drops:
    title: One Catch
    text: >
      You find the tail of the catch and flick it over. A block of iron as big as a calf goes down into the floor, with
      its chain roaring after it, and across the hall the gate jumps in its grooves.
    do:
      - flag: gate-raised

  catch-sticks:
    title: Under Load
    text: >
      The catch has the whole weight on it, and will no more slide than a nail in a beam. You see, too late to be of use
      this time, that it has to be lifted first and then turned.

  night-shift:
    title: The Night Shift
    picture: paddleman
    text: >
      A door that you took for a patch of damp opens behind you, and a third man comes out in his braces, pulling on
      an oilskin. “Some of us are on nights,” he says. He has been on nights since before your grandmother was born,
      and he takes a boathook off the wall like one who has been woken for the last time.

  dinner:
    title: Three Bells
    picture: paddleman
    text: >
      The third stroke is still in the air when the boathooks waver. Each paddleman feels in his coat and brings out a
      flat tin, and opens it, and looks at what has been in there for two hundred years. They go on fighting, since you
      insist, but with one hand.
    do:
      - remove_challenge: bell
      - {give: slowed, value: 2, rounds: 3, to: {each: enemy, kind: paddleman}}

  two-and-a-half:
    title: Two and a Half
    picture: paddleman
    text: >
      The clapper sticks on the third swing, and gives a sort of cough. The skulls come round, with a terrible hope in
      them, and wait. “That was never three,” says one at last. “That was two and a knock.” You will have to do it again,
      properly.

  relieved:
    title: Relieved
    picture: paddleman
    text: >
      You hang the tally on its nail and say that you have come to take over. He looks at it for a long time. “You’re
      late,” he says. He shows you where the grease is kept, and takes off his hat, and there is nothing holding up the
      oilskins. They fold themselves as they fall.
    do:
      - remove_challenge: relieve
      - {rout: leave, to: {one: enemy, kind: paddleman, pick: nearest}}

  not-on-the-list:
    title: Sixty-One
    picture: paddleman
    text: >
      “Sixty-one’s Alf Dunnock,” says the paddleman. “You’re not Alf. Alf had a squint.” He sounds as though he would
      like to be talked out of it. You might try again, and this time you might try it with a squint.

  the-race-runs:
    title: By the Book
    scene: first-gate
    text: >
      The last turn is made, and the river goes by with everything loose in its arms. Behind you the sump empties like a
      bath. On the desk lies a log, and the ink is fresh. “Thursday, 6 a.m. Number One shut by hand, per Standing Order
      1, for the recovery of Nethering. Two and Three to follow. A. Crake, Sluiceman in Charge.” The first entry in that
      writing is two hundred years old.
    do:
      - {flag: gate-raised, becomes: 4}
      - xp: 160
      - if: {not: {flagged: miller-lost}}
        then: [{flag: miller-out}, {record: miller-saved}]

  gate-pinned:
    title: Pinned
    text: >
      You drive a bar through the rack, and ease the key back a hair. The gate settles on the iron with a grunt, and
      stays. The key slides out: two feet of black steel with a crossed wheel for a bow. It is stamped ALL GATES.
    do:
      - remove_challenge: pin
      - flag: gate-pinned
      - xp: 30

  pin-shears:
    title: Sheared
    text: >
      You use a boathook, and the gate bites it through like celery and takes three teeth off the rack as well. You get
      the key turned back just in time. It is stamped ALL GATES, and would be worth having; but nothing else will ever
      hold this one up now.
    do:
      - remove_challenge: pin

  wheel-and-key:
    title: The Wheel Turns
    scene: dry-mill
    text: >
      You come up through a floor that is shaking. The wheel has started, with a noise like a giant clearing his chest,
      and all Bolter’s End is running down the lane with sacks. Nobody looks twice at four wet people carrying a very
      large key.
    do:
      - earn: 4 gp
      - read: the-report

  key-and-no-wheel:
    title: Nine Turns
    scene: dry-mill
    text: >
      The key comes out, and the gate comes down, all but an inch. Overhead the wheel has made nine turns, and the whole
      village has run down the lane to see the last of them. That inch will fill the pond for one morning’s grinding a
      week. They stand aside to let you by, and they can see what you are carrying.
    do:
      - read: the-report

  wheel-and-no-key:
    title: Bread by Noon
    scene: dry-mill
    text: >
      You leave the key standing in its socket, holding up forty tons. By the time that you have climbed out, the stones
      are turning, and by noon somebody has put a hot loaf into your arms, and a hat has gone round. Whatever other gates
      there are, you will have to open them some other way.
    do:
      - earn: 10 gp
      - read: the-report

  the-report:
    title: Who Is to Be Written To
    picture: tench
    text: >
      Mistress Tench reads the log standing up. “Nethering is the town under the mere,” she says. “The Sluicemen drowned
      it, after everybody had been moved. It says so on the monument.” She counts your fee on to the camp stool. “If
      everybody was moved,” says Wick, “who does he want it back for?” His aunt, who always answers, does up her bag.
    do:
      - earn: 12 gp
      - xp: 400
      - if: {flagged: miller-lost}
        then: {read: the-plate}
        else: {read: cobb-at-home}

  cobb-at-home:
    title: A Third Letter
    picture: miller
    text: >
      Cobb is in the kitchen with his feet in mustard, and Letty is telling him what she thinks of him without letting go
      of his sleeve. He has asked for paper. “Dear Madam, further to mine of Saturday, the matter has been attended to.”
      Mistress Tench takes it from him by hand, stamps it, and closes the correspondence.
    do:
      - finish: won

  the-plate:
    title: The Correspondence
    picture: tench
    text: >
      They bring Cobb up on the sack hoist. Letty thanks you for going to look, and means it, which is worse. Mistress
      Tench has his two letters in her bag, and a stamp that says CLOSED. She gets it out, and inks it, and after a while
      she wipes it clean and puts it away again.
    do:
      - finish: won
