adventure:
  id: nethering
  title: Nethering
  rules: tactical
  level: 2
  scene: nethering
  text: >
    On Tuesday a weathercock came up in the middle of the mere. By Friday it had a church under it.

    The Sluicemen drowned Nethering two hundred years ago, and swore on oath that everybody had been moved
    first. Now somebody has shut the second gate, at the top of its high street, and the mere has run away
    like a bath. The Conservators of the River want that gate opened. The anglers want to know who is lighting
    the windows.
  start: the-hard
  deadlines:
    - {time: 7, read: the-seep}
    - {time: 12, warning: 'The water is back in the church, and the bell cannot be rung.', read: water-in-the-nave, if: {not: {flagged: bell-done}}}
  defeat: carried-off

flags:
  knows-the-road: you know where the old road runs
  dabb-called-off: Dabb has called off half of his pickers
  came-by-sledge: you crossed under sail
  wick-free: Wick is out of the mud
  knows-the-baker: you know the baker’s name
  knows-the-herbwife: you know the herbwife’s name
  knows-the-carrier: you know the carrier’s name
  has-the-clapper: you have the bell’s clapper
  bell-freed: the bell can swing
  bell-done: the bell has had its chance
  flooded: the water is back in the streets
  gate-raised: {text: winches turned, of: 2}

entries:
  the-seep:
    title: Two Inches
    picture: wick
    text: >
      Wick stands his pole in a rut that was dry when you stepped over it. “Two inches,” he says, and a little
      later, “Two and a bit.” It is welling up all round you without a sound, as tea does through a sugar
      lump. “Aunt Odile says that the church is the lowest place in the town. Is that where we’re going? I
      thought it would be.”

  water-in-the-nave:
    title: Water in the Nave
    scene: nethering
    text: >
      Something gives way underground with a long swallow, and the mere comes back into the low end of the
      town. It pours down the church steps and stands there, chest deep and brown. Under the tower it closes
      over the lip of the bell. You could hit that with a hammer now, and only the eels would hear.
    do:
      - flag: flooded
      - flag: bell-done

  carried-off:
    title: Salvage Rates
    picture: lemuel-dabb
    text: >
      You come round on a mud sledge, between a mangle and half a pulpit, with a lot number tied to your toe.
      “Alive!” says Mr Dabb, bearing up. “Well, that’s a different form.” Behind you the roofs are going under
      one by one, and the gate is still shut. Mistress Tench buys you back for elevenpence, and keeps the
      receipt.
