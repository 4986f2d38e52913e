campaigns:
  road: {title: The Road, start: one, next: {one: two, two: three}}
