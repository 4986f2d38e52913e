adventure: {id: two, title: Day two, rules: tactical, level: 1, text: Morning., start: yard}
encounters:
  yard:
    title: The Yard
    map: lamp-yard
    start: start
    text: A yard.
    goal: Leave.
    exits: [{label: Leave, do: {finish: won}}]
