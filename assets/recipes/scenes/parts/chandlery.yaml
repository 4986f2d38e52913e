# The guild's property, each thing standing on its origin. A scene names `memory`, the glow in a jar.

jar:
  - {shape: "0,-3! 0.6,-3! 0.7,-2.6 1.15,-2.1 1.1,-0.3 0,0", half: true, paint: memory*0.55, foot: memory, glow: 1}
  - {shape: "0,-1.2 ~ 0.42,0.6", paint: memory, glow: 2.1, soft: 0.2}
  - {block: "-0.75,-3.5 0.75,-2.9", paint: "#6c4828"}

# 24 wide.
shelf:
  - {use: jar, along: "-10,0 10,0", copies: 4, vary: 0.1, size: 1.15}
  - {use: jar, along: "-6.7,0 6.7,0", copies: 2, vary: 0.1, size: 0.95, colours: {memory: "#ff8c70"}}
  - {use: jar, size: [0.9, 1.25], colours: {memory: "#88e0c0"}}
  - {block: "-12,0 12,0.9", paint: "#7c4c28", cast: 0.8}
  - {lamp: "0,-2 ~ 9,9", paint: memory, strength: 0.28, halo: 0.1}

# 27 wide and 62 high.
jar-case:
  - {shape: "0,-63 9,-60 13,-52! 13,0! 0,0!", half: true, paint: "#3c2014", texture: planks, grain: 2.6, cast: 1}
  - {use: shelf, along: "0,-50 0,-22", copies: 3}
  - {use: shelf, along: "0,-43 0,-15", copies: 3, size: [-0.9, 0.9]}
  - {use: jar, along: "-5,-56 5,-56", copies: 4, size: 0.9}
  - {block: "-9,-56 9,-55.3", paint: "#7c4c28"}
  - {block: "-13,-12 13,0", paint: "#5c3020", texture: planks, grain: 6.5, cast: 0.5}
  - {shape: "0,-63 9,-60 13,-52! 13,0", both: true, width: 1.5, paint: "#b88838", round: 0.5}

# 52 wide and 72 high.
press:
  - {shape: "0,0 ~ 34,3.4", paint: "#000000", soft: 1, alpha: 0.6}
  - {block: "-2.8,-68 2.8,-30", paint: "#6c4818", barrel: true}
  - {shape: "-3.8,0.8 0,0.3 3.8,-0.8", width: [0.8, 1.5, 0.8], along: "0,-56 0,-33", copies: 11, paint: "#e0b050", round: 0.4, cast: 0.5}
  - {block: "16,-60 22,0", both: true, paint: "#7c4828", texture: planks, grain: 3, round: 0.8}
  - {block: "16,-46 7,-56", both: true, width: 2, paint: "#6c3c20", round: 0.5}
  - {block: "0,-67 8,-64 24,-63 26,-60 24,-55 0,-55", half: true, paint: "#844c28", moss: "#64381c", round: 0.9, cast: 1.4}
  - {block: "15.6,0 22.4,1.8", along: "0,-50 0,-12", copies: 3, both: true, paint: "#c89840", round: 0.4, cast: 0.4}
  - {shape: "0,0 ~ 0.6,0.6", along: "-22,-58 22,-58", copies: 12, paint: "#e0b050", round: 0.3}
  - {shape: "0,-60.6 ~ 3.8,3.8", paint: "#e0b050", round: 0.8, cast: 0.6}
  - {shape: "0,-63.4! 1.3,-60 0,-58.4", half: true, paint: "#902018"}
  - {block: "-30,-37.6 30,-41", width: 1.5, paint: "#9c6434", round: 0.4, cast: 0.9}
  - {shape: "0,0 ~ 1.6,1.6", along: "-30,-37.6 30,-41", copies: 2, paint: "#e0b050", round: 0.7}
  - {block: "-5,-42 5,-36.6", paint: "#d0a048", barrel: true, cast: 0.6}
  - {block: "-13,-28 13,-21", paint: memory, glow: 1.5}
  - {block: "0,-32.6 6,-32 14.4,-29.6 14.4,-26.6 0,-26", half: true, paint: "#8c642c", barrel: true}
  - {block: "-14,-23 14,-7", paint: memory, glow: 1.2}
  - {block: "-1.2,-23.6 1.2,-7", along: "-13.2,0 13.2,0", copies: 10, paint: "#6c4020", round: 0.5}
  - {shape: "-14.6,0 0,1 14.6,0", along: "0,-21 0,-11", copies: 2, width: 1.4, paint: "#b88838", barrel: true, cast: 0.4}
  - {block: "-25,-7.4 25,0.6", paint: "#74645c", texture: stone, grain: 3.6, round: 0.5}
  - {block: "0,-8 2.4,-8 1.2,-5 0,-5", half: true, paint: "#d0a048", round: 0.4}
  - {block: "0,-5.4 0,0", width: [0.8, 0.35], paint: memory, glow: 2}
  - {use: jar, at: [0, 5], size: 1.7}
  - {lamp: "0,-25 ~ 20,20", paint: memory, strength: 0.7, halo: 0.2}
  - {lamp: "0,0 ~ 13,13", paint: memory, strength: 0.7, halo: 0.2}

# Its gable faces the viewer, and it runs 52 back to the right.
barn:
  - {block: "11,-13 52,-11.4 52,-3 11,1", paint: "#6c442c", texture: planks, grain: 1.1, facing: [0.4, 0]}
  - {block: "0,-9.6 2.4,-9.5 2.4,-5.4 0,-5.3", along: "16,0 46,-1", copies: 6, grow: 0.8, paint: "#ff7020", foot: "#ffc858", glow: 1.4}
  - {block: "0,-28 44,-22.6 54,-10.6 13,-11.6", paint: roof, texture: tiles, grain: 1.2, slant: 0.06, facing: [0.2, -0.6], ragged: 0.25, cast: 1}
  - {shape: "12,-26! 32,-23.8! 37,-17 28,-15 19,-17.4", paint: "#ffb040", foot: "#ff5018", glow: 1.5, ragged: 0.7}
  - {block: "0,-26.4 8,-14", along: "11,0 30,1.6", copies: 7, width: 0.6, paint: "#180c08"}
  - {block: "0,-27 11.6,-13 11.6,1 0,1", half: true, paint: "#7c4c30", texture: planks, grain: 1.3}
  - {block: "0,-28 13.4,-11.4", both: true, width: 1.4, paint: "#30201c", cast: 0.8}
  - {block: "-4.6,-11 4.6,1", paint: "#ff6018", foot: "#ffd868", glow: 1.5}
  - {block: "-4,0 4,0", along: "0,-7.6 0,-3.4", copies: 2, width: 0.4, paint: "#401408"}
  - {block: "4.4,-11 8,-11.8 8,1.8 4.4,1", both: true, paint: "#482818", texture: planks, grain: 0.9, cast: 0.4}
  - {block: "-1.6,-20 1.6,-15.6", paint: "#ff9030", glow: 1.5}
  - {lamp: "0,0 ~ 18,18", paint: "#ff8030", strength: 0.7, halo: 0.15}

# 36 wide and 70 high.
furnace:
  - {block: "0,-80 5,-80 6,-44 14,-32 18,-16 18,0 0,0", half: true, paint: "#7c4c44", moss: "#483038", texture: stone, grain: 1.5, barrel: true, cast: 2}
  - {shape: "-6.4,0 0,0.8 6.4,0", along: "0,-70 0,-46", copies: 3, width: 1.4, paint: "#38343c", barrel: true, cast: 0.5}
  - {shape: "-14.6,-32 0,-30.4 14.6,-32", width: 1.8, paint: "#38343c", barrel: true, cast: 0.6}
  - {use: arch, size: [6.4, 4.8], colours: {pane: "#ff7018"}}
  - {shape: "0,-4 ~ 5,6", paint: "#ffe088", glow: 1.8, soft: 1.4}
  - {block: "0,-18 0,-8", along: "-5.4,0 5.4,0", copies: 5, width: [0.7, 0.5], paint: "#200c08"}
  - {block: "-8,-12 8,-12", width: 0.7, paint: "#200c08"}
  - {lamp: "0,-8 ~ 22,22", paint: "#ff7828", strength: 0.85, halo: 0.2}

sluice:
  - {block: "-7,-10 7,-3.6", paint: "#403c44", texture: planks, grain: 2.3, round: 0.3}
  - {block: "7.6,1 7.6,-15 0,-15", both: true, width: 1.4, paint: "#484048", round: 0.4}
  - {block: "0,-10 0,-19", width: 0.8, paint: "#8c7858"}
  - {shape: "0,-19 ~ 3.6,3.6", width: 0.7, paint: "#b08840", round: 0.25}
  - {block: "-3,-20.8 3,-17.2", both: true, width: 0.4, paint: "#b08840"}

chain:
  - {shape: "0,0 ~ 0.6,1", width: 0.35, along: "0,0 0,30", copies: 19, paint: "#38303c"}
