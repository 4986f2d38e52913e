# Props of the fair, the court, the school and the guild house. terrain-wild.yaml explains the shapes.

stall:
  size: [1.8, 1.4]
  parts:
    - &counter {box: [0, 0.38, 1.66, 0.2], count: 3, step: [0, 0.2], z: 0.36, paint: oak}
    - {use: basket, at: [0, 0.44], count: 3, step: [0.62, 0], scale: [0.8, 0.9], z: 0.42}
    - &stripes {box: [0, -0.26, 0.2, 0.9], count: 5, step: [0.4, 0], z: 0.85, bevel: 0.06, corner: 0.08, paint: scarlet}
    - &pale-stripes {<<: *stripes, count: 4, paint: linen}
    - &awning-pole {rod: [-0.92, -0.62, 0.92, -0.62, 0.025], z: 0.9, paint: walnut}

cloth-stall:
  size: [1.8, 1.4]
  parts:
    - *counter
    - {box: [0, 0.42, 0.17, 0.46], count: 7, step: [0.21, 0], stray: 7, z: 0.5, bevel: 0.08, corner: 0.04, paint: pennant}
    - {<<: *stripes, paint: indigo}
    - *pale-stripes
    - *awning-pole

pot-stall:
  size: [1.8, 1.4]
  parts:
    - *counter
    - count: 6
      step: [0.26, 0]
      at: [0, 0.45]
      spread: [0, 0.08]
      parts:
        - {disc: [0, 0, 0.115], z: 0.54, bevel: 0.09, paint: pottery}
        - {disc: [0, 0, 0.05], z: 0.5, paint: soot}
    - {<<: *stripes, paint: baize}
    - {<<: *pale-stripes, paint: saffron}
    - *awning-pole

tent:
  size: [2.4, 2.4]
  parts:
    - {rod: [0.9, 0, 1.3, 0, 0.008], count: 8, around: 360, z: 0.2, paint: sacking}
    - {disc: [1.3, 0, 0.03], count: 8, around: 360, z: 0.22, paint: walnut}
    - &gore {lens: [0.55, 0, 1.12, 0.3], count: 8, around: 360, z: 0.9, slope: -0.6, bevel: 0.02, paint: scarlet}
    - turn: 22.5
      parts:
        - {box: [0.72, 0, 0.7, 0.42], count: 8, around: 360, z: 0.78, slope: -0.6, corner: 0.14, paint: linen}
        - {<<: *gore, paint: linen}
    - {box: [0.86, 0, 0.46, 0.36], count: 8, around: 360, z: 0.71, slope: -0.6, bevel: 0.004, corner: 0.12, paint: scarlet}
    - {<<: *gore, lens: [0.6, 0, 1, 0.3], z: 0.88}
    - {disc: [0, 0, 0.17], z: 1.28, bevel: 0.08, paint: saffron}
    - {disc: [0, 0, 0.055], z: 1.38, bevel: 0.05, paint: brass}

ridge-tent:
  size: [1.3, 1.7]
  parts:
    - {rod: [0, -1.05, 0, 1.05, 0.008], z: 0.2, paint: sacking}
    - {box: [0.31, 0, 0.64, 1.6], count: 2, around: 360, z: 0.42, slope: -0.9, paint: sacking}
    - {rod: [0, -0.88, 0, 0.88, 0.025], z: 0.76, paint: walnut}
    - {box: [0.3, 0.3, 0.2, 0.24], turn: 8, z: 0.45, slope: -0.9, paint: linen}

bunting:
  size: [3, 0.3]
  parts:
    - {box: [0, 0.09, 0.13, 0.18], count: 14, step: [0.205, 0], stray: 12, z: 0.6, corner: 0.04, paint: pennant}
    - {rod: [-1.5, 0, 1.5, 0, 0.008], z: 0.62, paint: linen}
    - {disc: [0, 0, 0.05], count: 2, step: [3, 0], z: 0.7, paint: oak}

maypole:
  size: [2, 2]
  parts:
    - {box: [0.52, 0, 0.9, 0.05], count: 14, around: 360, stray: 4, z: 0.2, slope: -0.25, paint: pennant}
    - {leaves: [0, 0, 0.04], at: [0.17, 0], count: 9, around: 360, number: 14, leaf: [0.08, 0.04], z: 0.5, paint: leaf}
    - {leaves: [0, 0, 0], at: [0.18, 0], count: 6, around: 360, number: 9, leaf: [0.04, 0.03], z: 0.55, paint: blossom}
    - {disc: [0, 0, 0.07], z: 0.8, bevel: 0.06, paint: brass}

stocks:
  size: [1.3, 0.9]
  parts:
    - {box: [0, 0, 1.3, 0.22], count: 4, step: [0, 0.225], z: 0.1, paint: driftwood}
    - {box: [0, 0, 1.1, 0.3], z: 0.44, bevel: 0.025, paint: oak}
    - {box: [0, 0, 1.1, 0.012], z: 0.44, paint: soot}
    - {disc: [0, 0, 0.095], z: 0.4, paint: soot}
    - {disc: [0, 0, 0.055], count: 2, step: [0.56, 0], z: 0.4, paint: soot}
    - {box: [0, 0, 0.12, 0.38], count: 2, step: [1.04, 0], z: 0.54, paint: iron}
    - {disc: [0, 0.3, 0.04], count: 4, spread: [0.5, 0.12], z: 0.16, bevel: 0.04, paint: fruit}

stage:
  size: [3, 2]
  parts:
    - {box: [0, 1.05, 0.9, 0.26], z: 0.08, paint: pine}
    - {box: [0, 0, 3, 0.245], count: 8, step: [0, 0.25], z: 0.16, paint: oak}
    - {box: [0, 0, 0.1, 2], count: 2, step: [2.92, 0], z: 0.19, paint: walnut}

high-bench:
  size: [2.4, 1.2]
  parts:
    - {use: throne, at: [0, -0.26], scale: [0.8, 0.8]}
    - {box: [0, 0.26, 2.4, 0.66], z: 0.56, bevel: 0.03, corner: 0.05, paint: walnut}
    - {box: [0, 0.26, 2.2, 0.48], z: 0.565, bevel: 0.004, paint: baize}
    - {use: book, at: [-0.1, 0.26], z: 0.57}
    - {rod: [0.45, 0.36, 0.7, 0.22, 0.016], z: 0.61, paint: pine}
    - {box: [0.72, 0.21, 0.08, 0.17], turn: -30, z: 0.65, bevel: 0.04, paint: pine}
    - {disc: [-0.78, 0.26, 0.08], count: 2, step: [0.28, 0], z: 0.61, paint: brass}
    - {rod: [-0.92, 0.26, -0.64, 0.26, 0.012], z: 0.7, paint: iron}

dock:
  size: [1.2, 1.2]
  parts:
    - {box: [0, 0, 1.16, 0.23], count: 5, step: [0, 0.232], z: 0.1, paint: oak}
    - count: 3
      around: 270
      parts:
        - {box: [0.55, 0, 0.08, 1.16], z: 0.5, bevel: 0.03, paint: walnut}
        - {disc: [0.55, 0, 0.04], count: 5, step: [0, 0.27], z: 0.58, bevel: 0.04, paint: iron}

throne:
  size: [0.8, 0.8]
  parts:
    - {box: [0, 0, 0.72, 0.72], z: 0.26, corner: 0.06, paint: walnut}
    - {box: [0, 0.06, 0.52, 0.54], z: 0.36, bevel: 0.1, corner: 0.1, paint: crimson}
    - {box: [0, 0.03, 0.09, 0.66], count: 2, step: [0.64, 0], z: 0.46, bevel: 0.04, corner: 0.04, paint: brass}
    - {box: [0, -0.3, 0.76, 0.14], z: 0.74, bevel: 0.06, corner: 0.06, paint: brass}
    - {disc: [0, -0.3, 0.06], count: 3, step: [0.33, 0], z: 0.84, bevel: 0.05, paint: brass}

chair:
  size: [0.45, 0.45]
  parts:
    - {box: [0, 0, 0.42, 0.42], z: 0.26, corner: 0.05, paint: oak}
    - {box: [0, 0.03, 0.31, 0.29], z: 0.31, bevel: 0.05, corner: 0.06, paint: crimson}
    - {box: [0, -0.18, 0.45, 0.07], z: 0.52, bevel: 0.03, corner: 0.03, paint: walnut}

banquet-table:
  size: [3.2, 1.7]
  parts:
    - count: 2
      around: 360
      parts:
        - {use: chair, at: [0, -0.62], count: 4, step: [0.74, 0], stray: 8}
    - {box: [0, 0, 3.2, 1], z: 0.44, bevel: 0.03, corner: 0.14, paint: walnut}
    - {box: [0, 0, 3.24, 0.3], z: 0.45, bevel: 0.004, paint: linen}
    - count: 2
      step: [0, 0.64]
      parts:
        - {disc: [0, 0, 0.11], count: 4, step: [0.74, 0], z: 0.47, paint: steel}
        - {disc: [0.2, 0, 0.04], count: 4, step: [0.74, 0], z: 0.54, paint: brass}
    - {use: basket, scale: [0.8, 0.8], z: 0.55}
    - {use: candles, count: 2, step: [1.7, 0], scale: [0.7, 0.7], z: 0.64}

statue:
  size: [0.9, 0.9]
  parts:
    - {box: [0, 0, 0.9, 0.9], z: 0.16, bevel: 0.03, paint: basalt}
    - {box: [0, 0, 0.72, 0.72], z: 0.28, bevel: 0.03, paint: marble}
    - {lens: [0.12, 0, 0.34, 0.14], count: 10, around: 360, z: 0.5, slope: -0.6, bevel: 0.06, paint: bronze}
    - {rod: [0.2, 0, 0.22, 0.3, 0.05], z: 0.8, bevel: 0.05, paint: bronze}
    - {box: [0, 0, 0.52, 0.24], z: 0.84, bevel: 0.12, corner: 0.12, paint: bronze}
    - {disc: [0, 0.02, 0.105], z: 1, bevel: 0.1, paint: bronze}
    - {disc: [0.22, 0.34, 0.07], z: 0.86, bevel: 0.05, paint: lamp-glass}

column:
  size: [0.7, 0.7]
  parts:
    - {box: [0, 0, 0.7, 0.7], z: 0.16, bevel: 0.03, paint: alabaster}
    - {disc: [0, 0, 0.31], z: 0.3, bevel: 0.05, paint: brass}
    - {disc: [0.2, 0, 0.055], count: 12, around: 360, z: 0.9, bevel: 0.04, paint: alabaster}
    - {disc: [0, 0, 0.19], z: 0.94, paint: alabaster}

fountain:
  size: [2, 2]
  parts:
    - {disc: [0, 0, 0.9], z: 0.14, paint: dark-glass}
    - {box: [0.87, 0, 0.2, 0.78], count: 8, around: 360, z: 0.3, bevel: 0.04, paint: marble}
    - {leaves: [0, 0, 0.42], number: 110, leaf: [0.18, 0.02], stray: 8, z: 0.15, paint: foam}
    - {disc: [0, 0, 0.32], z: 0.5, bevel: 0.05, paint: alabaster}
    - {disc: [0, 0, 0.24], z: 0.47, paint: dark-glass}
    - {disc: [0, 0, 0.08], z: 0.7, bevel: 0.07, paint: bronze}

candelabrum:
  size: [0.6, 0.6]
  parts:
    - {rod: [0, 0, 0.22, 0, 0.018], count: 5, around: 360, z: 0.5, paint: brass}
    - {disc: [0.22, 0, 0.07], count: 5, around: 360, z: 0.52, paint: brass}
    - {use: candle, at: [0.22, 0], count: 5, around: 360, scale: [0.8, 0.8], z: 0.6}
    - {disc: [0, 0, 0.06], z: 0.62, bevel: 0.05, paint: brass}

strongbox:
  size: [0.9, 0.7]
  parts:
    - {box: [0, 0, 0.9, 0.7], z: 0.5, bevel: 0.04, corner: 0.04, paint: iron}
    - {box: [0, 0, 0.08, 0.72], count: 2, step: [0.6, 0], z: 0.53, paint: steel}
    - {box: [0, 0, 0.92, 0.07], count: 2, step: [0, 0.46], z: 0.54, paint: steel}
    - {ring: [0, 0, 0.11, 0.03], z: 0.58, paint: brass}
    - {rod: [0, 0, 0.15, 0, 0.014], count: 6, around: 360, z: 0.59, paint: brass}

coins:
  size: [0.8, 0.7]
  parts:
    - {disc: [0, 0, 0.036], count: 26, spread: [0.42, 0.36], z: 0.05, paint: brass}
    - {disc: [0, 0, 0.036], count: 36, spread: [0.2, 0.18], z: 0.12, paint: brass}

slate:
  size: [0.3, 0.24]
  parts:
    - {box: [0, 0, 0.3, 0.23], z: 0.05, paint: pine}
    - {box: [0, 0, 0.245, 0.175], z: 0.05, bevel: 0.002, paint: slate}
    - {box: [0, 0, 0.14, 0.009], count: 3, step: [0, 0.045], spread: [0.03, 0], stray: 6, z: 0.055, paint: linen}

school-desk:
  size: [0.8, 0.8]
  parts:
    - {box: [0, 0.29, 0.6, 0.18], stray: 6, z: 0.2, corner: 0.03, paint: oak}
    - {box: [0, -0.1, 0.8, 0.46], z: 0.34, bevel: 0.02, corner: 0.03, paint: pine}
    - {box: [0, -0.28, 0.8, 0.1], z: 0.36, paint: oak}
    - {disc: [0.28, -0.28, 0.03], z: 0.36, paint: soot}
    - {use: slate, at: [-0.04, -0.05], spread: [0.12, 0.01], stray: 18, z: 0.34}

blackboard:
  size: [2, 0.7]
  parts:
    - {box: [0, 0, 0.08, 0.84], count: 2, step: [1.6, 0], z: 0.2, paint: walnut}
    - {box: [0, 0, 2, 0.66], z: 0.5, paint: oak}
    - {box: [0, -0.01, 1.86, 0.52], z: 0.49, bevel: 0.002, paint: slate}
    - count: 3
      step: [0, 0.14]
      parts:
        - {rod: [0, -0.03, 0, 0.03, 0.006], count: 18, step: [0.085, 0], spread: [0.03, 0.01], stray: 50, z: 0.5, paint: linen}

globe:
  size: [0.6, 0.6]
  parts:
    - {ring: [0, 0, 0.27, 0.06], z: 0.36, paint: oak}
    - {disc: [0, 0, 0.22], z: 0.56, bevel: 0.22, paint: dark-glass}
    - {stone: [0, 0, 0.06], count: 5, spread: [0.13, 0.13], z: 0.56, paint: paper}
    - {rod: [-0.2, -0.2, 0.2, 0.2, 0.012], z: 0.6, paint: brass}

hopscotch:
  size: [2.2, 0.8]
  parts:
    - at: [-0.55, 0]
      count: 3
      step: [0.38, 0]
      stray: 3
      parts: &chalked
        - {box: [0.18, 0, 0.025, 0.37], count: 4, around: 360, z: 0.02, bevel: 0.002, paint: plume}
    - {at: [0.21, 0], count: 2, step: [0, 0.38], stray: 3, parts: *chalked}
    - {at: [0.59, 0], parts: *chalked}
    - {ring: [0.95, 0, 0.17, 0.025], z: 0.02, bevel: 0.002, paint: plume}

stove:
  size: [0.8, 0.8]
  parts:
    - {box: [0, 0, 0.8, 0.8], z: 0.06, paint: flag}
    - {box: [0, 0.28, 0.3, 0.14], z: 0.2, paint: ember}
    - {disc: [0, 0, 0.3], z: 0.5, bevel: 0.08, paint: iron}
    - {ring: [0, 0.05, 0.13, 0.016], z: 0.51, paint: ember}
    - {rod: [0, -0.16, 0, -0.36, 0.07], z: 0.8, bevel: 0.07, paint: iron}
