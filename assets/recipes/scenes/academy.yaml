academy:
  sun: {at: [92, 30], paint: "#f8c070", glow: 0.45, reach: 50, front: 0.4}
  ambient: "#786870"
  air: "#483430"
  vignette: 0.55
  colours: {flame: "#ffb850", boards: "#986840", plaster: "#886858", canvas: "#d8c8a0", brass: "#d8a848"}
  layers:
    - {sky: {0: "#586898", 30: "#e89868", 56: "#f8e0a0"}}
    - draw:
        - {block: "-5,-5 190,68", paint: plaster, texture: stone, grain: 1.6}
        - {cut: "-9,54! -9,22 0,11 9,22 9,54!", along: "20,0 164,0", copies: 5}
        - {block: "0,11 0,54", along: "20,0 164,0", copies: 5, width: 0.7, paint: "#302018"}
        - {block: "-9,0 9,0", along: "20,26 164,26", copies: 5, width: 0.6, paint: "#302018"}
        - {block: "-9,0 9,0", along: "20,40 164,40", copies: 5, width: 0.6, paint: "#302018"}
        - {block: "-5,56 190,68", paint: boards*0.6, texture: planks, grain: 2}
        - {block: "-5,-8 5,8", along: "38,34 146,34", copies: 4, width: 0.5, paint: "#d8dce0"}
        - {block: "5,-8 -5,8", along: "38,34 146,34", copies: 4, width: 0.5, paint: "#d8dce0"}
      depth: 40
      haze: 0.1
    - draw:
        - {land: "-5,67 92,67 190,67", paint: boards, foot: boards*0.5, facing: [0, -0.6]}
        - {shape: "83,67! 101,67! 128,106! 56,106!", paint: "#982c28"}
        - {lamp: "92,72 ~ 70,22", paint: flame, strength: 0.45, halo: 0.04}
      depth: 30
    - draw:
        - {use: dummy, at: [92, 72], size: 1.5, colours: {canvas: "#383038"}}
        - {use: dummy, along: "70,74 48,84 18,99", copies: 4, size: 1.1, grow: 2.2}
        - {use: dummy, along: "114,74 136,84 166,99", copies: 4, size: [-1.1, 1.1], grow: 2.2}
      depth: 10
    - draw:
        - {use: party, at: [92, 99], size: 1.5}
      depth: -20
