salt-road:
  sun: {at: [70, 50], paint: "#f8b060", glow: 0.6, reach: 46, front: 0.5}
  ambient: "#887898"
  air: "#d09070"
  colours: {flame: "#ffb850", boards: "#987050", hide: "#8c4828", rock: "#985038", reed: "#a08848", leaf: "#887840"}
  layers:
    - {sky: {0: "#283868", 22: "#886888", 40: "#e88850", 54: "#f8d080"}}
    - {fog: ["36,16 ~ 50,3", "140,9 ~ 48,4", "96,28 ~ 40,2"], paint: "#f8b888", shade: "#684878", soft: 2.4, grain: 6, stretch: 5, billow: 1.3, edge: 0.5, seed: 3, depth: 600}
    - draw:
        - {block: "-5,58 -5,36 14,35 17,44 26,50 32,50 34,40 39,40 42,51 56,56 90,56 100,50 104,43 124,42 128,50 190,52 190,58", paint: rock, texture: rock, grain: 4, ragged: 0.5}
      depth: 300
      haze: 0.5
    - draw:
        - {land: "-5,56 90,55.6 190,56", paint: "#b8a890", foot: "#686058", texture: cobbles, grain: 11, horizon: 50, facing: [0, -0.7]}
      depth: 100
    - draw:
        - {block: "139,66 142,36 152,66 154,36", width: 0.6, paint: boards*0.5}
        - {block: "157,66 154,36 144,66 142,36", width: 0.6, paint: boards*0.5}
        - {block: "139,21 157,36", paint: boards, texture: planks, grain: 1.4, barrel: true}
        - {block: "139,0 157,0", along: "0,23.4 0,34", copies: 2, width: 0.5, paint: "#302828"}
        - {shape: "148,25! 150.4,30 148,32.2 145.6,30", paint: "#58a8e0", glow: 0.6}
        - {block: "137.6,21.4 148,15 158.4,21.4", paint: "#683830", cast: 0.6}
        - {use: false-front, at: [118, 65], size: 0.8}
        - {use: false-front, at: [132, 66.4], colours: {boards: "#788888"}}
        - {use: false-front, at: [162, 69], size: 1.2, colours: {boards: "#a85840"}}
        - {use: false-front, at: [181, 71], size: 1.4}
        - {block: "0,0 0,-4", along: "106,66 140,72 188,80", copies: 16, grow: 1.7, sway: 5, width: 0.5, paint: boards*0.5}
        - {block: "106,63 140,68 188,74.4", width: 0.2, paint: "#403030"}
      depth: 60
      haze: 0.1
    - {fog: ["30,64 ~ 50,5"], paint: "#f0b880", alpha: 0.6, soft: 2, depth: 50}
    - draw:
        - {use: longhorn, along: "0,64 50,65 98,66", copies: 14, size: 0.6, vary: 0.25, colours: {hide: "#683828"}}
        - {use: longhorn, along: "4,70 46,72 88,71", copies: 9, size: 0.85, vary: 0.2}
        - {use: longhorn, along: "-2,78 40,80 76,78", copies: 6, size: 1.15, vary: 0.15, colours: {hide: "#583428"}}
        - {use: bird, over: "54,24 ~ 16,7", copies: 6, size: 1.4, vary: 0.4, sway: 25}
      depth: 20
    - draw:
        - {use: longhorn, at: [92, 91], size: 2.1}
        - {use: longhorn, at: [26, 95], size: 2, colours: {hide: "#a07040"}}
        - {use: man, along: "118,88 130,92", copies: 2, size: 1.8, colours: {coat: "#785838", skin: "#bc8860"}}
        - {use: man, along: "54,94 64,97", copies: 2, size: 1.9, colours: {coat: "#485c68", skin: "#8c5838"}}
        - {use: boulder, along: "164,101 182,98", copies: 2, size: 1.5, vary: 0.3}
        - {use: grass, along: "146,102 186,101", copies: 9, size: 1.4, vary: 0.4}
      depth: -40
