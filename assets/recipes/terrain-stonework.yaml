# Props of stone and iron. terrain-wild.yaml explains the shapes.

# The painter builds the `walls` layer from these two.
wall:
  size: [1, 0.26]
  parts:
    - {box: [0, 0, 1.02, 0.26], z: 0.92, bevel: 0.001, corner: 0, paint: soot}
    - {box: [0, 0, 0.32, 0.19], count: 3, step: [0.333, 0], spread: [0.008, 0.006], stray: 1.5, z: 0.97, bevel: 0.03, corner: 0.03, paint: masonry}

wall-post:
  size: [0.36, 0.36]
  parts:
    - {box: [0, 0, 0.36, 0.36], z: 0.98, corner: 0.03, paint: soot}
    - {box: [0, 0, 0.29, 0.29], z: 1.05, bevel: 0.05, corner: 0.03, paint: masonry}

kerb:
  size: [2, 0.26]
  parts:
    - {box: [0, 0, 0.48, 0.24], count: 4, step: [0.5, 0], spread: [0.015, 0.035], stray: 5, z: 0.2, bevel: 0.05, corner: 0.06, paint: mossy}

milestone:
  size: [0.5, 0.5]
  parts:
    - {stone: [0, 0, 0.07], count: 6, spread: [0.3, 0.3], z: 0.1, paint: rock}
    - {box: [0, 0, 0.34, 0.44], turn: 10, z: 0.44, bevel: 0.07, corner: 0.12, paint: mossy}
    - {lens: [0, 0, 0.24, 0.11], turn: 100, z: 0.43, paint: carving}

rubble:
  size: [1.1, 1.1]
  parts:
    - {stone: [0, 0, 0.03], count: 26, spread: [0.6, 0.55], scale: [0.7, 2], z: 0.06, paint: rock}
    - {box: [0, 0, 0.3, 0.18], count: 3, spread: [0.35, 0.3], stray: 180, z: 0.16, slope: 0.2, bevel: 0.03, corner: 0.03, paint: mossy}
    - {stone: [0, 0, 0.09], count: 7, spread: [0.35, 0.3], scale: [0.8, 1.7], z: 0.16, paint: rock}

pillar:
  size: [0.7, 0.7]
  parts:
    - {box: [0, 0, 0.7, 0.7], z: 0.18, bevel: 0.04, corner: 0.04, paint: mossy}
    - {disc: [0, 0, 0.31], z: 0.36, bevel: 0.06, paint: marble}
    - {disc: [0.2, 0, 0.055], count: 12, around: 360, z: 0.86, bevel: 0.04, paint: marble}
    - {disc: [0, 0, 0.195], z: 0.88, paint: marble}
    - {stone: [0.02, 0, 0.16], z: 0.96, paint: marble}

well:
  size: [1.7, 1.7]
  parts:
    - {box: [0.76, 0, 0.24, 0.29], count: 17, around: 360, z: 0.07, bevel: 0.03, corner: 0.04, paint: flag}
    - {disc: [0, 0, 0.64], z: 0.3, paint: soot}
    - {disc: [0, 0, 0.38], z: 0.26, paint: still-water}
    - {ring: [0.04, 0.12, 0.16, 0.01], z: 0.27, paint: dark-glass}
    - {disc: [0.04, 0.14, 0.06], z: 0.27, paint: moth}
    - {box: [0.53, 0, 0.22, 0.28], count: 11, around: 360, z: 0.44, bevel: 0.05, corner: 0.06, paint: marble}
    - {rod: [-0.66, -0.08, 0.66, -0.08, 0.045], z: 0.7, bevel: 0.045, paint: oak}
    - {box: [0, -0.08, 0.032, 0.14], count: 8, step: [0.032, 0], z: 0.73, paint: straw}
    - {box: [0, -0.08, 0.14, 0.2], count: 2, step: [1.14, 0], z: 0.78, bevel: 0.03, paint: walnut}
    - {rod: [0.72, -0.08, 0.72, 0.1, 0.018], z: 0.7, paint: iron}
    - {use: barrel, at: [-0.42, 0.42], scale: [0.45, 0.45], z: 0.9}

coals:
  size: [0.5, 0.5]
  parts:
    - {disc: [0, 0, 0.2], z: 0.06, paint: ember}
    - {stone: [0, 0, 0.045], count: 18, spread: [0.21, 0.21], z: 0.1, paint: coal}

hearth:
  size: [1.6, 0.9]
  parts:
    - {box: [0, 0.34, 0.39, 0.26], count: 4, step: [0.4, 0], z: 0.08, paint: flag}
    - {box: [0, -0.08, 1.3, 0.66], z: 0.07, paint: coal}
    - {use: coals, at: [0, 0.04], scale: [1.15, 1.15]}
    - {rod: [-0.26, 0, 0.26, 0, 0.04], at: [0, 0.08], count: 3, stray: 50, z: 0.2, bevel: 0.04, paint: bark}
    - {box: [0, -0.33, 0.31, 0.22], count: 5, step: [0.32, 0], z: 0.62, bevel: 0.04, corner: 0.04, paint: rock}
    - count: 2
      step: [1.34, 0]
      parts:
        - {box: [0, 0.01, 0.26, 0.22], count: 2, step: [0, 0.23], z: 0.5, bevel: 0.04, corner: 0.04, paint: rock}
    - {disc: [0.38, 0.08, 0.15], z: 0.36, bevel: 0.04, paint: iron}
    - {disc: [0.38, 0.08, 0.11], z: 0.33, paint: crust}

fire-bowl:
  size: [0.66, 0.66]
  parts:
    - {rod: [0, 0, 0.34, 0, 0.03], count: 3, around: 360, z: 0.2, bevel: 0.03, paint: iron}
    - {disc: [0, 0, 0.27], z: 0.34, paint: soot}
    - {use: coals, z: 0.3}
    - {ring: [0, 0, 0.26, 0.055], z: 0.44, bevel: 0.027, paint: iron}

headstone:
  size: [0.5, 0.5]
  parts:
    - {box: [0, 0.16, 0.56, 0.16], z: 0.12, bevel: 0.04, corner: 0.04, paint: rock}
    - {box: [0, -0.06, 0.46, 0.42], turn: -90, z: 0.4, slope: 0.5, bevel: 0.035, corner: 0.14, paint: mossy}
    - {ring: [0, -0.13, 0.06, 0.022], z: 0.43, paint: carving}
    - {box: [0, 0.035, 0.22, 0.016], count: 2, step: [0, 0.055], z: 0.35, paint: carving}

grave:
  size: [0.56, 1.3]
  parts:
    - {box: [0, 0.2, 0.48, 0.92], z: 0.15, bevel: 0.14, corner: 0.18, paint: soil}
    - {stone: [0, 0.2, 0.045], count: 12, spread: [0.26, 0.48], z: 0.16, paint: rock}
    - {use: wildflowers, at: [0, 0.15], z: 0.12}
    - {use: headstone, at: [0, -0.42], stray: 12}

tomb:
  size: [1.6, 0.8]
  parts:
    - {box: [0, 0, 1.6, 0.8], z: 0.2, bevel: 0.04, corner: 0.04, paint: mossy}
    - {box: [0, 0, 1.36, 0.58], z: 0.18, paint: soot}
    - at: [0.08, 0.07]
      turn: 7
      parts:
        - {box: [0, 0, 1.44, 0.62], z: 0.36, bevel: 0.04, corner: 0.04, paint: mossy}
        - {box: [-0.48, 0, 0.26, 0.36], z: 0.4, bevel: 0.04, corner: 0.05, paint: mossy}
        - {box: [0.1, 0, 0.92, 0.3], z: 0.47, bevel: 0.12, corner: 0.12, paint: marble}
        - {disc: [-0.45, 0, 0.105], z: 0.5, bevel: 0.09, paint: marble}
        - {rod: [-0.26, -0.14, -0.05, -0.03, 0.04], z: 0.51, bevel: 0.04, paint: marble}
        - {rod: [-0.26, 0.14, -0.05, 0.03, 0.04], z: 0.51, bevel: 0.04, paint: marble}
        - {box: [0.07, 0, 0.15, 0.12], z: 0.55, bevel: 0.03, paint: bronze}

font:
  size: [0.7, 0.7]
  parts:
    - {box: [0, 0, 0.6, 0.6], count: 2, around: 90, z: 0.14, paint: mossy}
    - {disc: [0, 0, 0.28], z: 0.46, bevel: 0.05, paint: marble}
    - {disc: [0, 0, 0.19], z: 0.42, paint: dark-glass}

dais:
  size: [1.9, 2.7]
  parts:
    - {box: [0, 0, 1.9, 0.54], count: 5, step: [0, 0.54], z: 0.07, bevel: 0.025, paint: mossy}
    - {box: [0.15, 0, 1.6, 0.55], count: 4, step: [0, 0.55], z: 0.13, bevel: 0.025, paint: flag}

altar:
  size: [0.75, 1.5]
  parts:
    - {box: [0, 0, 0.75, 1.5], z: 0.5, bevel: 0.04, corner: 0.04, paint: marble}
    - {box: [0, 0, 0.8, 0.74], z: 0.51, paint: braid}
    - {box: [0, 0, 0.8, 0.64], z: 0.51, bevel: 0.002, paint: indigo}
    - {lens: [0.19, 0, 0.16, 0.05], count: 12, around: 360, z: 0.53, paint: brass}
    - {disc: [0, 0, 0.13], z: 0.58, bevel: 0.04, paint: brass}
    - {use: candle, z: 0.55}
    - {use: candles, count: 2, step: [0, 1.08], scale: [0.75, 0.75], z: 0.66}

bell:
  size: [1.5, 1.3]
  parts:
    - {use: rubble, at: [0.2, 0.1], scale: [1.2, 1.2]}
    - {ring: [-0.6, 0, 0.11, 0.06], z: 0.42, bevel: 0.03, paint: iron}
    - {box: [0.42, 0, 0.3, 1.04], z: 0.62, bevel: 0.15, corner: 0.12, paint: bronze}
    - {box: [0.28, 0, 0.5, 0.86], z: 0.7, bevel: 0.25, corner: 0.2, paint: bronze}
    - {box: [-0.04, 0, 1.04, 0.72], z: 0.76, bevel: 0.36, corner: 0.32, paint: bronze}
    - {box: [-0.22, 0, 0.035, 0.7], count: 2, step: [0.08, 0], z: 0.76, paint: brass}
    - {box: [0.28, 0, 0.04, 0.86], z: 0.76, paint: brass}
    - {lens: [0.54, 0, 1.24, 0.36], turn: 90, z: 0.78, bevel: 0.06, paint: bronze}
    - {lens: [0.56, 0, 1.02, 0.23], turn: 90, z: 0.7, paint: soot}
    - {disc: [0.6, 0.18, 0.085], z: 0.8, bevel: 0.08, paint: iron}

stair:
  size: [2.7, 2.1]
  parts:
    - slope: 0.14
      z: 0.24
      parts:
        - count: 8
          step: [0.335, 0]
          slope: -0.22
          parts:
            - {box: [0, 0, 0.33, 0.66], count: 3, step: [0, 0.66], spread: [0.008, 0.02], bevel: 0.04, corner: 0.03, paint: mossy}
        - count: 2
          step: [0, 2.1]
          parts:
            - {box: [0, 0, 0.53, 0.2], count: 5, step: [0.54, 0], z: 0.2, bevel: 0.04, corner: 0.03, paint: marble}

broken-stair:
  size: [0.8, 1.9]
  parts:
    - turn: -90
      slope: 0.35
      z: 0.42
      parts:
        - {box: [-0.2, 0, 0.26, 0.8], count: 5, step: [0.26, 0], stray: 2, slope: -0.35, bevel: 0.03, paint: marble}
        - {box: [0.58, -0.2, 0.25, 0.4], turn: 8, bevel: 0.03, corner: 0.06, paint: marble}
    - {stone: [0, -0.8, 0.12], count: 4, spread: [0.3, 0.2], z: 0.2, paint: marble}

compass:
  size: [2.2, 2.2]
  parts:
    - {disc: [0, 0, 1.08], z: 0.03, paint: carving}
    - {box: [0.96, 0, 0.22, 0.29], count: 20, around: 360, z: 0.05, corner: 0.03, paint: mossy}
    - {disc: [0, 0, 0.83], z: 0.045, paint: flag}
    - {ring: [0, 0, 0.6, 0.025], z: 0.05, paint: carving}
    - turn: 45
      parts:
        - {lens: [0.26, 0, 0.6, 0.14], count: 4, around: 360, z: 0.05, paint: carving}
    - {lens: [0.36, 0, 0.84, 0.17], count: 4, around: 360, z: 0.055, paint: bronze}
    - {disc: [0, 0, 0.1], z: 0.06, paint: bronze}

ward-ring:
  size: [3.5, 3.5]
  parts:
    - {ring: [0, 0, 1.52, 0.42], z: 0.04, paint: carving}
    - {ring: [0, 0, 1.7, 0.018], z: 0.045, paint: rune}
    - {ring: [0, 0, 1.34, 0.018], z: 0.045, paint: rune}
    - at: [1.52, 0]
      count: 26
      around: 360
      parts:
        - {rod: [-0.1, 0, 0.1, 0, 0.011], z: 0.05, paint: rune}
        - {rod: [0, 0, 0.085, 0, 0.01], count: 3, spread: [0.08, 0], stray: 150, z: 0.05, paint: rune}

beacon:
  size: [2.1, 2.1]
  parts:
    - {box: [0.92, 0, 0.3, 0.39], count: 14, around: 360, z: 0.16, bevel: 0.04, corner: 0.04, paint: marble}
    - {disc: [0, 0, 0.8], z: 0.3, paint: soot}
    - {stone: [0, 0, 0.07], count: 70, spread: [0.66, 0.66], scale: [0.8, 1.5], z: 0.34, paint: coal}
    - {rod: [0.2, 0, 0.6, 0.1, 0.05], count: 7, around: 360, stray: 25, z: 0.52, bevel: 0.05, paint: bark}
    - {ring: [0, 0, 0.56, 0.045], z: 0.6, bevel: 0.02, paint: iron}
    - {ring: [0, 0, 0.78, 0.08], z: 0.74, bevel: 0.04, paint: iron}
    - count: 12
      around: 360
      parts:
        - {lens: [0.74, 0, 0.6, 0.09], z: 0.78, slope: 0.5, bevel: 0.04, paint: iron}
        - {disc: [0.78, 0, 0.028], z: 0.84, bevel: 0.025, paint: brass}
    - {stone: [0, 0, 0.15], z: 0.6, paint: ember}
    - {stone: [0, 0, 0.07], z: 0.62, paint: lamp-glass}
