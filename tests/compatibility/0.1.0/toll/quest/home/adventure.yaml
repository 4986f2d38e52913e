adventure:
  id: quest-home
  title: Home
  rules: quest
  level: 2
  text: It is all downhill.
  start: doorstep

encounters:
  doorstep:
    title: The Doorstep
    map: porch
    start: step
    text: The kettle is on.
    goal: Go in.
    exits: {label: Go in, do: {finish: won}}
