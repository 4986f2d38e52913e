adventure:
  id: first-light
  title: First Light
  level: 1
  scene: lamp-yard
  text: >
    Four beacons keep the Hush out of the valley. It is only fog, people say, and then they tell you about
    the man who walked into it and had to be introduced to his wife.

    Tonight the Heron Light has gone dark. Tallow End has barred its shutters. You four each had a reason to
    be in the lamplighters’ yard, and an old woman has hung a lantern on you before you could give it.
  start: lamp-yard
  deadlines:
    - {time: 7, warning: The beacon’s last ember dies., read: ember-dies, if: {not: {flagged: beacon-fire}}}
    - {time: 11, read: something-missing}
  defeat: lost-in-the-hush

flags:
  knows-the-marsh: you know where the hounds lie up
  pim-hauled: {text: good heaves to free Pim, of: 2}
  knows-the-name: you know the keeper’s name
  herons-path: you know the herons’ way up the crag
  moths-settled: the moths will stay in the chapel
  bell-rung: the chapel bell has been rung
  beacon-fire: {text: steps taken to relight the beacon, of: 4}
  keeper-reminded: {text: memories given back to the keeper, of: 3}

entries:
  ember-dies:
    title: The Ember Dies
    scene: hush
    text: >
      All night there has been one red speck on top of the crag, no bigger than a midge bite. You look for
      it again and it is not there. The fog, which had been seeping, begins to pour. Somewhere a gate
      creaks, and slow feet turn uphill. The beacon will have to be lit from cold, and there will be more of
      them waiting.
    do:
      - record: ember-died

  something-missing:
    title: Something Missing
    scene: hush
    text: >
      One of you starts a joke and cannot find the end. Another stops to wonder whose boots these are. The
      Hush has got in under your collars, and there is a cold socket where each small thing used to be. You
      say your names aloud, round the circle, twice. Then you walk faster.
    do:
      - {damage: 1, type: cold, to: party}

  lost-in-the-hush:
    title: The Lanterns Go Out
    scene: hush
    picture: maud
    text: >
      It is restful, lying here. There was something you meant to do. Then a boathook catches your collar,
      and an old woman drags you one by one into a punt, swearing steadily. “I’ve lost better than you,”
      she says, “but I haven’t any more lanterns.” By the time you know her name again, she has
      refilled all four.
