adventure:
  id: tactical-out
  title: Out
  rules: tactical
  text: The bar is down.
  start: milestone
  setup: [{record: paid}, {flag: muddy}]

flags:
  muddy: everyone is muddy

companions:
  dog: {name: Dog, monster: goose}

encounters:
  milestone:
    title: The Milestone
    map: turnpike
    start: lane
    text: Somebody has left their lunch on it.
    goal: Go on.
    setup: {take: pasty}
    exits: {label: Go on, do: {go: tollgate}}
  tollgate:
    title: The Tollgate
    map: turnpike
    start: lane
    open_doors: wicket
    text: The keeper is out, and the geese are in.
    goal: Get past.
    companions: dog
    combat:
      enemies: {enemy: goose, at: yard, count: 2}
    watchers:
      noticed: {if: {flagged: muddy}, text: They have seen your boots., do: {flag: muddy}}
    challenges:
      pole:
        name: Lift the Bar
        at: yard
        text: It is oak.
        roll: {check: perception, dc: 12, success: lifted, failure: lifted}
    secrets:
      purse: {name: A Purse, at: lane, dc: 1, found: {earn: 1 gp}}
    exits: {label: Walk on, do: {finish: won}}

entries:
  lifted: {title: Up, text: It goes up., do: {remove_challenge: pole}}
