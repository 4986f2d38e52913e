# Things at a fair, each standing on its origin. A `use` names the `stripe`.

# 26 wide and 28 high.
tent:
  - {shape: "-2,0.2 ~ 15,1.5", paint: "#101828", soft: 0.5, alpha: 0.4}
  - {block: "0,-11 11,-11 12,0 0,0.6", half: true, paint: "#ece0c4", texture: cloth, barrel: true}
  - {stain: "-9.6,-11 -10.6,1", to: "9.6,-11 10.6,1", count: 6, width: 1.9, paint: stripe}
  - {shape: "0,-9.6! 1.4,-4 4,0.4! 0,0.6", half: true, paint: "#30202c"}
  - {block: "0,-21 0,-28", width: 0.3, paint: "#54402c"}
  - {shape: "0,-28! 2.4,-27.8 6,-26.4! 2.6,-26.2 0,-25.6!", paint: stripe}
  - {shape: "0,-23! 4.6,-16.4 13,-11! 0,-10.4", half: true, paint: "#f4ead0", barrel: true, cast: 1.6}
  - {shape: "0,-23 -4,-16.2 -11.4,-10.9", to: "0,-23 4,-16.2 11.4,-10.9", count: 6, width: [0.1, 1, 2.3], paint: stripe, facing: [0, -0.3]}
  - {shape: "0,0 ~ 1.15,1.2", along: "-12,-10.6 0,-10 12,-10.6", copies: 11, paint: stripe*0.9, cast: 0.4}

stall:
  - {block: "-8,-13 8,0", paint: "#3c2c28", texture: planks}
  - {use: woman, at: [1, -1], size: [-1, 1.05]}
  - {block: "8,0 8,-14", both: true, width: 0.6, paint: "#7c5834"}
  - {shape: "0,0 ~ 0.55,0.55", over: "-4.6,-5.4 ~ 2.6,0.9", copies: 16, paint: "#d83828", round: 0.25}
  - {shape: "0,0 ~ 1,0.6", over: "5,-5.4 ~ 2,0.8", copies: 8, paint: "#e8b048", round: 0.3, cast: 0.2}
  - {block: "-8.6,-5 8.6,0.3", paint: "#a47848", texture: planks, grain: 1.3, cast: 0.4}
  - {block: "0,-17 7.6,-17 10,-12.4 0,-12.4", half: true, paint: "#f4ead0", cast: 1.2}
  - {shape: "-6.8,-17 -9,-12.4", to: "6.8,-17 9,-12.4", count: 5, width: [1.7, 2.2], paint: stripe}
  - {shape: "0,0 ~ 1.1,0.9", along: "-9,-12.3 9,-12.3", copies: 9, paint: stripe*0.9}

# Three flags, hanging from a line along x.
pennants:
  - {block: "-4.3,0 -1.7,0 -3,3.4", paint: "#d83c30"}
  - {block: "-1.3,0 1.3,0 0,3.4", paint: "#f4c840"}
  - {block: "1.7,0 4.3,0 3,3.4", paint: "#3070b8"}

maypole:
  - {shape: "0,-40 -6,-22 -17,-5", to: "0,-40 6,-22 17,-5", count: 4, width: 0.4, paint: "#d83c48"}
  - {shape: "0,-40 -4,-22 -11,-5", to: "0,-40 4,-22 11,-5", count: 3, width: 0.4, paint: "#f8d858"}
  - {block: "0,0 0,-43", width: [1.1, 0.6], paint: "#f0e8d8", round: 0.3}
  - {block: "-0.5,0.4 0.5,-0.4", along: "0,-2 0,-38", copies: 17, width: 0.7, paint: "#c83838"}
  - {leaves: "0,-40 ~ 3.4,1.3", grain: 0.6, paint: leaf*1.2}
  - {shape: "0,-43.4 ~ 0.9,0.9", paint: "#f0c040", round: 0.4}
