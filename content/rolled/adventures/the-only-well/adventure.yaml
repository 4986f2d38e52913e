adventure:
  id: the-only-well
  title: The Only Well
  rules: rolled
  level: 1
  scene: salt-road
  text: >
    East of the valley the hills give out, and the Salt Road goes on without them. Mrs Oddie is taking four
    hundred cattle down it, and has hired you at a dollar a day and beans. The herd last drank on Monday.
    That was always the plan, because on Thursday there is Pilgrim’s Tank, which is free to all comers and has
    never been known to fail.

    It is Thursday. The cattle should have smelled it by now.
  start: pilgrims-tank
  setup: {flag: herd, by: 8}
  deadlines:
    - {time: 10, warning: Thirst takes 2 from the herd., read: lying-down, if: &dry {not: {flagged: watered}}}
    - {time: 13, warning: Thirst takes 3 more., read: not-getting-up, if: *dry}
  defeat: sundries

flags:
  herd: {text: 'the herd, in fifties', of: 8}
  hands-won: {text: hands won, of: 3}
  valve: {text: valve opened, of: 3}
  found-the-pipe: you know where the Tank’s water went
  duchess-leads: Duchess will come when you call
  knows-the-tell: you know what Mr Vesey does with his glass
  knows-the-marks: you can read the backs of the house’s cards
  tiny-beaten: Tiny owes you a favour
  hands-told: the pump hands know whose water it is
  caught: you were caught cheating
  watered: the herd has drunk

notes:
  time:
    title: Time, and the herd
    text: >
      Spend 1 Time, and each hero gets a turn to try a numbered challenge or to bind somebody’s Wounds. Walking
      and fighting take Time too. The herd is counted in fifties, and thirst, jackals and cards all take from it.
      The more of it that you keep, the more it can do for you at the end.
  checks:
    title: Checks, plain and opposed
    text: >
      Roll a d20 and add your skill. With no ranks in it, you add only the ability’s modifier. Against a thing, you
      must reach its DC. Against a person, the check is opposed: they roll too, and you must match their total.
      Either way, you see the odds first.
  initiative:
    title: Initiative
    text: >
      As a fight begins, everyone rolls a d20 and adds Dexterity. The highest goes first, and that order holds for
      the entire battle. One turn each makes a round, which is six seconds.
  actions:
    title: Standard, move and full-round
    text: >
      A turn is a standard action, such as an attack, and a move action, in either order. Or take two move actions.
      Or spend the whole turn on one full-round action, such as Charge or Careful Aim, which hits much harder.
      Feint is only a move action, so it can set up your own attack.
  strikes:
    title: Armor Points and Wounds
    text: >
      An attack hits if it reaches the target’s Armor Points, and a natural 20 doubles the damage. Damage adds
      Wounds, which count up toward Hit Points. Throw Down, Grapple, Feint and Stare Down ignore armor: they are
      opposed checks, so pick on whoever is bad at them.
  dying:
    title: Dying
    text: >
      When Wounds match Hit Points, a hero is unconscious and dying. On each of their turns a DC 10 Constitution
      check stops the bleeding, and the third failure is death. A friend can Stop the Bleeding, or bring them round
      with a tonic or a Field Dressing.

entries:
  lying-down:
    title: Lying Down
    picture: mrs-oddie
    text: >
      All day the herd has been bawling, and you had stopped hearing it. What you hear now is the part that has left
      off. At the back, in the dust, the yearlings are folding their legs one after another, quite tidily. Mrs Oddie
      takes out her tally string and unpicks two knots with her teeth.
    do:
      - {flag: herd, by: -2}

  not-getting-up:
    title: Not Getting Up
    scene: salt-road
    text: >
      Now it is the grown cows. They go down with their heads toward the water tower, so that from the roofs they must
      look like iron filings. A Company clerk has come out with a card on a stick. It says that hides will be bought
      at forty cents.
    do:
      - {flag: herd, by: -3}

  sundries:
    title: Sundries
    picture: mrs-oddie
    text: >
      You come round in the bed of the chuck wagon, heading west, with no cattle behind it. Mrs Oddie has sold the
      herd to the Water Company for the price of having you patched. She shows you the bill. You are on the second
      page, under Sundries, and they have charged for the water that was thrown on you.
