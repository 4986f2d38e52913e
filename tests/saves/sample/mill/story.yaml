adventure:
  id: rats
  title: Rats
  text: Something is in the flour.
  start: inside
  setup: {record: warned}

encounters:
  inside:
    title: Inside
    map: floor
    start: door
    text: A tail vanishes up the ladder.
    goal: Lock up.
    setup: [{place_token: flour, at: loft}, {flag: dusty}]
    combat:
      enemies: {enemy: rat, at: loft}
    challenges:
      sacks:
        name: Shift the Sacks
        at: loft
        text: They are heavy.
        roll: {skill: athletics, results: {0: shifted}}
    exits:
      - {label: Lock up, do: {finish: won}}

flags:
  dusty: everyone is dusty
