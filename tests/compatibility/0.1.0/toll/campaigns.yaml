records:
  paid: the toll was paid

campaigns:
  quest-road:
    title: The Road (quest)
    start: quest-out
    next: {quest-out: quest-home}
  tactical-road:
    title: The Road (tactical)
    start: tactical-out
    next: {tactical-out: tactical-home}
  five-point-road:
    title: The Road (five-point)
    start: five-point-out
    next: {five-point-out: five-point-home}
  rolled-road:
    title: The Road (rolled)
    start: rolled-out
    next: {rolled-out: rolled-home}
  guard-road:
    title: The Road (guard)
    start: guard-out
    next: {guard-out: guard-home}
