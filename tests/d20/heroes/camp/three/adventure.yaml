adventure: {id: three, title: Day three, rules: tactical, level: 3, text: Morning., start: yard}
encounters:
  yard:
    title: The Yard
    map: lamp-yard
    start: start
    text: A yard.
    goal: Leave.
    exits: [{label: Leave, do: {finish: won}}]
