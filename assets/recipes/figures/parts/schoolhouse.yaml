# What is left in the schoolroom. Colours: chalk, smoke, hair, bow.

school-tally:
  - {flat: "-3,-3 -3.2,3", to: "3,-3.2 3,3", count: 4, wild: 0.3, width: 0.55, paint: chalk, alpha: 0.6}
  - {flat: "-4.6,2 4.6,-2", width: 0.55, paint: chalk, alpha: 0.6}

# About its wick.
school-snuffed-candle:
  - {mist: "0,-2 1.6,-8 -1.6,-15 2,-23 0,-32", width: [0.8, 1.6, 2.6, 3.4, 0], paint: smoke, soft: 0.5, alpha: 0.6}
  - {form: "-2.4,0.6! 0,1.2 2.4,0! 2.6,34! -2.6,34!", paint: "#e4dcc4", gloss: 0.3}
  - {form: "-1.6,1 -1.8,8", to: "1.8,0.6 2,5", width: [1.4, 1, 1.6], paint: "#f4ecd8", ink: 0.2, cast: 0.3}
  - {flat: "0,1 0,-1 0.6,-2.2", width: 0.6, paint: "#14100c"}
  - {glow: "0.6,-2.2 ~ 0.5,0.5", paint: "#ff6020", soft: 0.3}

school-bow:
  - {form: "0,0 2,4 4,9", width: [1, 2.6, 2], both: true, paint: bow*0.8, texture: cloth}
  - {form: "0,0! 4,-3.6 7,-3.6! 7,3! 4,2.6", both: true, paint: bow, gloss: 0.4}
  - {form: "0,0 ~ 1.6,1.9", paint: bow}
