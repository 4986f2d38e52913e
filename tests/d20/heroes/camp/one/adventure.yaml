adventure: {id: one, title: Day one, rules: tactical, level: 1, text: Morning., start: yard}
encounters:
  yard:
    title: The Yard
    map: lamp-yard
    start: start
    text: A yard.
    goal: Leave.
    exits: [{label: Leave, do: {finish: won}}, {label: Shop, do: {go: stall}}, {label: Sleep, do: {rest: night}}]
  stall:
    title: The Stall
    map: lamp-yard
    start: start
    text: A pedlar.
    goal: Leave.
    wares: [last-word, rope]
    exits: [{label: Leave, do: {finish: won}}]
