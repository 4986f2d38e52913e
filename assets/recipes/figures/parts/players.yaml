# What the players' painted villains stand in front of, and are held up by.

players-curtains:
  - {form: "22,-6! 62,-6! 62,126! 46,126! 48,84! 38,50 28,20", both: true, paint: "#8c1c28", texture: cloth, depth: 0.4, name: drape}
  - {swell: "28,-4 36,40 49,84", to: "52,-4 52,40 53,84", count: 4, width: [5, 4, 1], both: true, soft: 0.9, depth: -2.6, within: drape}
  - {form: "45,85 56,82", width: 3, both: true, paint: "#d8a838", metal: 0.6, gloss: 0.8}

players-footlights:
  - {glow: "0,122 ~ 46,12", paint: "#603810", soft: 7}
  - {form: "-6,6! -5.4,-1 0,-4.4 5.4,-1 6,6!", along: "-39,118 39,118", copies: 4, paint: "#a87c30", metal: 0.8, gloss: 0.9}

# A rent in the canvas, sewn up.
players-darn:
  - {flat: "-6,-2 -1,0.6 6,1", width: [0, 1.5, 0], paint: "#e8dcc0"}
  - {flat: "0.4,-1.8 -0.4,1.8", along: "-4,-1 4,1", copies: 4, width: 0.5, paint: "#40301c"}
