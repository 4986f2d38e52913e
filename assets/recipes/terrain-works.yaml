# Props of the barns, the quarry, the furnaces and the siege. terrain-wild.yaml explains the shapes.

vat:
  size: [1.5, 1.5]
  parts:
    - {disc: [0.66, 0, 0.08], count: 6, around: 360, spread: [0.1, 0.3], scale: [0.9, 1.1], z: 0.06, bevel: 0.04, paint: tallow}
    - {disc: [0, 0, 0.72], z: 0.44, paint: tarred}
    - {disc: [0, 0, 0.58], z: 0.4, paint: tallow}
    - {ring: [0, 0, 0.045, 0.016], count: 7, spread: [0.4, 0.4], scale: [0.6, 1.8], z: 0.3, paint: wax}
    - {box: [0.63, 0, 0.11, 0.19], count: 20, around: 360, z: 0.54, paint: oak}
    - {ring: [0, 0, 0.7, 0.04], z: 0.54, paint: iron}
    - {rod: [0.15, 0.1, 0.8, -0.5, 0.025], z: 0.62, bevel: 0.025, paint: pine}

cauldron:
  size: [1, 1]
  parts:
    - {stone: [0.42, 0, 0.08], count: 12, around: 360, z: 0.1, paint: coal}
    - {ring: [0, 0, 0.07, 0.025], count: 2, step: [0.86, 0], z: 0.4, paint: iron}
    - {disc: [0, 0, 0.41], z: 0.46, bevel: 0.1, paint: iron}
    - {disc: [0, 0, 0.3], z: 0.4, paint: oil}
    - {ring: [0, 0, 0.035, 0.012], count: 5, spread: [0.2, 0.2], z: 0.42, paint: wax}

jar-stack:
  size: [1.1, 1.1]
  parts:
    - {box: [0, 0, 1.1, 0.2], count: 5, step: [0, 0.22], z: 0.1, paint: walnut}
    - {use: stalks, count: 6, spread: [0.4, 0.4], z: 0.1}
    - count: 4
      step: [0, 0.25]
      z: 0.12
      parts:
        - {use: jar, count: 4, step: [0.25, 0], spread: [0.015, 0.015], scale: [0.8, 1.05]}

broken-jars:
  size: [0.9, 0.8]
  parts:
    - {disc: [0, 0, 0.1], count: 7, spread: [0.22, 0.16], scale: [0.6, 1.5], z: 0.03, bevel: 0.002, paint: oil}
    - {stone: [0, 0, 0.04], count: 14, spread: [0.45, 0.38], z: 0.07, paint: dark-glass}

candle-rack:
  size: [1.8, 0.7]
  parts:
    - count: 2
      step: [0, 0.34]
      parts:
        - {rod: [0, -0.12, 0, 0.12, 0.027], count: 15, step: [0.105, 0], stray: 5, z: 0.44, bevel: 0.027, paint: wax}
        - {rod: [-0.86, 0, 0.86, 0, 0.016], z: 0.5, paint: walnut}
    - {box: [0, 0, 0.08, 0.7], count: 2, step: [1.74, 0], z: 0.54, paint: oak}

hay-bale:
  size: [0.9, 0.55]
  parts:
    - {box: [0, 0, 0.86, 0.52], z: 0.34, bevel: 0.07, corner: 0.07, paint: straw}
    - {leaves: [-0.08, 0, 0.2], count: 3, step: [0.24, 0], number: 50, leaf: [0.2, 0.014], lean: 5, stray: 14, z: 0.38, bevel: 0.03, paint: hay}
    - {box: [0, 0, 0.02, 0.54], count: 2, step: [0.42, 0], z: 0.39, paint: walnut}

haystack:
  size: [1.6, 1.6]
  parts:
    - {disc: [0, 0, 0.62], z: 0.2, bevel: 0.15, paint: straw}
    - {leaves: [0, 0, 0.6], number: 900, leaf: [0.25, 0.02], stray: 22, z: 0.55, bevel: 0.4, paint: hay}

ladder:
  size: [1.8, 0.45]
  parts:
    - {rod: [0, -0.19, 0, 0.19, 0.024], count: 7, step: [0.24, 0], z: 0.16, bevel: 0.024, paint: pine}
    - {box: [0, 0, 1.8, 0.06], count: 2, step: [0, 0.38], z: 0.2, bevel: 0.025, paint: oak}

trapdoor:
  size: [0.9, 0.9]
  parts:
    - {box: [0, 0, 0.9, 0.9], z: 0.05, paint: tarred}
    - {box: [0, 0, 0.76, 0.185], count: 4, step: [0, 0.19], z: 0.07, paint: oak}
    - {box: [0, -0.1, 0.07, 0.62], count: 2, step: [0.46, 0], z: 0.085, paint: iron}
    - {ring: [0, 0.22, 0.06, 0.022], z: 0.1, paint: steel}

stone-block:
  size: [1.1, 0.75]
  parts:
    - {use: chippings, count: 6, spread: [0.6, 0.45]}
    - {box: [0, 0, 1.04, 0.68], z: 0.55, bevel: 0.04, corner: 0.03, paint: limestone}
    - {box: [0, 0.29, 0.025, 0.09], count: 6, step: [0.16, 0], z: 0.53, paint: rock}

spoil-heap:
  size: [1.5, 1.3]
  parts:
    - {stone: [0, 0, 0.06], count: 40, spread: [0.75, 0.62], scale: [0.7, 1.7], z: 0.08, paint: limestone}
    - {stone: [0, 0, 0.13], count: 14, spread: [0.42, 0.34], z: 0.26, paint: limestone}
    - {stone: [0, 0, 0.16], count: 4, spread: [0.17, 0.14], z: 0.44, paint: limestone}

crane:
  size: [2.8, 1.3]
  parts:
    - {use: stone-block, at: [1.05, 0], scale: [0.65, 0.65], turn: 70}
    - {box: [0, 0, 1.5, 0.15], at: [-0.75, 0], turn: 45, z: 0.16, paint: walnut}
    - {box: [0, 0, 1.5, 0.15], at: [-0.75, 0], turn: -45, z: 0.2, paint: walnut}
    - {use: gear, at: [-0.75, 0], scale: [0.8, 0.8], z: 0.25}
    - {box: [-0.1, 0, 2.4, 0.15], z: 0.85, slope: 0.2, bevel: 0.04, paint: oak}
    - {rod: [-0.75, 0, 1.05, 0, 0.014], z: 1.1, paint: sacking}
    - {box: [-1.2, 0, 0.36, 0.42], z: 0.8, bevel: 0.04, paint: rock}
    - {disc: [1.05, 0, 0.1], z: 1.16, bevel: 0.03, paint: iron}

rails:
  size: [3, 0.7]
  parts:
    - {box: [0, 0, 0.13, 0.72], count: 9, step: [0.333, 0], stray: 4, z: 0.07, paint: bark}
    - {box: [0, 0, 3, 0.05], count: 2, step: [0, 0.42], z: 0.12, bevel: 0.02, paint: iron}

mine-cart:
  size: [1, 0.7]
  parts:
    - count: 2
      step: [0.52, 0]
      parts:
        - {box: [0, 0, 0.26, 0.72], z: 0.22, corner: 0.03, paint: iron}
    - {box: [0, 0, 0.98, 0.58], z: 0.46, corner: 0.05, paint: iron}
    - {box: [0, 0, 0.84, 0.45], z: 0.38, paint: soot}
    - {stone: [0, 0, 0.11], count: 14, spread: [0.33, 0.13], z: 0.54, paint: limestone}

tools:
  size: [0.9, 0.7]
  parts:
    - {rod: [-0.38, 0.2, 0.26, -0.14, 0.02], z: 0.08, paint: pine}
    - {lens: [0.24, -0.13, 0.48, 0.065], turn: 62, z: 0.11, bevel: 0.03, paint: steel}
    - {rod: [-0.36, -0.16, 0.2, 0.2, 0.02], z: 0.12, paint: oak}
    - {box: [0.28, 0.25, 0.25, 0.19], turn: 33, z: 0.1, corner: 0.05, paint: iron}

gear:
  size: [1, 1]
  parts:
    - {box: [0.44, 0, 0.13, 0.1], count: 14, around: 360, z: 0.16, paint: bronze}
    - {box: [0.2, 0, 0.36, 0.07], count: 6, around: 360, z: 0.15, paint: bronze}
    - {ring: [0, 0, 0.36, 0.11], z: 0.18, bevel: 0.025, paint: bronze}
    - {disc: [0, 0, 0.1], z: 0.22, bevel: 0.04, paint: iron}

press:
  size: [3, 2.4]
  parts:
    - {box: [0, 0, 2.5, 2.1], z: 0.14, bevel: 0.04, corner: 0.2, paint: basalt}
    - {box: [0, 0.95, 0.24, 0.4], z: 0.24, paint: brass}
    - {disc: [0, 0, 0.95], z: 0.34, bevel: 0.05, paint: brass}
    - {disc: [0, 0, 0.85], z: 0.3, paint: oil}
    - {box: [0, 0.96, 0.11, 0.36], z: 0.3, paint: oil}
    - {use: jar, at: [0, 1.2], scale: [1.2, 1.2]}
    - {disc: [0, 0, 0.72], z: 0.52, bevel: 0.04, paint: iron}
    - {disc: [0.63, 0, 0.03], count: 18, around: 360, z: 0.55, bevel: 0.03, paint: brass}
    - {box: [0, 0, 0.5, 0.8], count: 2, step: [2.4, 0], z: 0.8, bevel: 0.04, paint: tarred}
    - {box: [0, 0, 3, 0.44], z: 0.94, bevel: 0.04, paint: walnut}
    - {box: [0, 0, 0.1, 0.47], count: 4, step: [0.84, 0], z: 0.96, paint: brass}
    - {rod: [0.1, 0.06, 0.64, 0.38, 0.035], count: 6, around: 360, z: 1.12, bevel: 0.035, paint: pine}
    - {ring: [0, 0, 0.5, 0.07], z: 1.15, bevel: 0.035, paint: brass}
    - {disc: [0, 0, 0.17], z: 1.25, bevel: 0.1, paint: steel}

furnace:
  size: [2, 2]
  parts:
    - {box: [0, 0.72, 0.76, 0.56], z: 0.08, corner: 0.1, paint: coal}
    - {use: coals, at: [0, 0.78], scale: [1.3, 1.3]}
    - {disc: [0, -0.1, 0.88], z: 0.4, paint: soot}
    - at: [0, -0.1]
      parts:
        - {box: [0.77, 0, 0.2, 0.24], count: 19, around: 360, z: 0.52, slope: -0.6, bevel: 0.025, paint: clinker}
        - {box: [0.58, 0, 0.19, 0.22], count: 15, around: 360, z: 0.68, slope: -0.6, bevel: 0.025, paint: clinker}
        - {disc: [0, 0, 0.42], z: 0.6, paint: ember}
        - {stone: [0, 0, 0.2], z: 0.62, paint: lamp-glass}
        - {box: [0, 0, 0.045, 0.76], count: 5, step: [0.15, 0], z: 0.76, paint: soot}
        - {ring: [0, 0, 0.44, 0.11], z: 0.82, bevel: 0.04, paint: iron}

sluice:
  size: [0.7, 1.6]
  parts:
    - {box: [0, 0, 0.16, 1.3], z: 0.44, bevel: 0.03, paint: iron}
    - {box: [0, 0, 0.56, 0.32], count: 2, step: [0, 1.28], z: 0.5, bevel: 0.04, corner: 0.03, paint: rock}
    - {rod: [0, -0.64, 0, 0.64, 0.03], z: 0.58, bevel: 0.03, paint: steel}
    - {rod: [0, 0, 0.3, 0, 0.02], count: 6, around: 360, z: 0.66, paint: iron}
    - {ring: [0, 0, 0.25, 0.06], z: 0.7, bevel: 0.03, paint: brass}
    - {disc: [0, 0, 0.06], z: 0.74, bevel: 0.05, paint: brass}

grating:
  size: [1.2, 1.2]
  parts:
    - {box: [0, 0, 1.16, 0.05], count: 7, step: [0, 0.16], z: 0.07, paint: iron}
    - {box: [0, 0, 0.05, 1.16], count: 7, step: [0.16, 0], z: 0.085, paint: iron}
    - {box: [0.55, 0, 0.1, 1.2], count: 4, around: 360, z: 0.1, paint: iron}

pipe:
  size: [3, 0.3]
  parts:
    - {box: [0, 0, 3, 0.2], z: 0.3, bevel: 0.1, paint: bronze}
    - {box: [0, 0, 0.08, 0.29], count: 4, step: [0.97, 0], z: 0.34, bevel: 0.04, paint: iron}

bellows:
  size: [1.4, 0.7]
  parts:
    - {rod: [0.3, 0, 0.68, 0, 0.04], z: 0.2, bevel: 0.04, paint: brass}
    - {lens: [-0.05, 0, 1.1, 0.7], z: 0.22, bevel: 0.08, paint: wine}
    - {lens: [-0.05, 0, 0.98, 0.54], z: 0.32, slope: -0.2, paint: oak}
    - {rod: [-0.7, 0, -0.1, 0, 0.035], z: 0.44, bevel: 0.03, paint: walnut}

anvil:
  size: [0.8, 0.6]
  parts:
    - {disc: [0, 0, 0.29], z: 0.2, bevel: 0.03, paint: bark}
    - {lens: [0.14, 0, 0.56, 0.18], z: 0.4, bevel: 0.08, paint: iron}
    - {box: [-0.08, 0, 0.46, 0.22], z: 0.44, bevel: 0.025, paint: steel}

coal-heap:
  size: [1.3, 1.1]
  parts:
    - {stone: [0, 0, 0.06], count: 44, spread: [0.65, 0.55], z: 0.09, paint: coal}
    - {stone: [0, 0, 0.1], count: 24, spread: [0.38, 0.3], z: 0.24, paint: coal}
    - {stone: [0, 0, 0.1], count: 7, spread: [0.16, 0.13], z: 0.38, paint: coal}

ballista:
  size: [1.8, 1.6]
  parts:
    - {disc: [0, 0, 0.42], z: 0.2, bevel: 0.03, paint: walnut}
    - {box: [0, 0, 1.6, 0.2], z: 0.44, bevel: 0.03, paint: oak}
    - {rod: [0.5, 0.05, 0.22, 0.78, 0.045], z: 0.5, bevel: 0.045, paint: pine}
    - {rod: [0.5, -0.05, 0.22, -0.78, 0.045], z: 0.5, bevel: 0.045, paint: pine}
    - {rod: [0.22, 0.78, -0.5, 0, 0.009], z: 0.5, paint: linen}
    - {rod: [0.22, -0.78, -0.5, 0, 0.009], z: 0.5, paint: linen}
    - {box: [0.48, 0, 0.16, 0.44], z: 0.54, paint: iron}
    - {rod: [-0.5, 0, 0.75, 0, 0.02], z: 0.58, paint: walnut}
    - {lens: [0.8, 0, 0.26, 0.1], z: 0.6, paint: steel}
    - {rod: [-0.7, -0.24, -0.7, 0.24, 0.03], z: 0.52, paint: iron}

barricade:
  size: [2, 0.9]
  parts:
    - {lens: [0, 0, 0.95, 0.1], count: 8, step: [0.24, 0], turn: 90, stray: 22, z: 0.36, slope: 0.4, bevel: 0.05, paint: pine}
    - {box: [0, 0, 2, 0.18], z: 0.48, bevel: 0.09, corner: 0.04, paint: bark}
    - {box: [0, 0, 0.05, 0.21], count: 4, step: [0.48, 0], z: 0.5, paint: sacking}

weapon-rack:
  size: [1.4, 0.8]
  parts:
    - {box: [0, 0, 1.4, 0.08], count: 2, step: [0, 0.3], z: 0.3, paint: walnut}
    - count: 4
      at: [-0.25, 0]
      step: [0.18, 0]
      stray: 4
      parts:
        - {rod: [0, -0.25, 0, 0.38, 0.016], z: 0.36, paint: pine}
        - {lens: [0, -0.32, 0.24, 0.08], turn: 90, z: 0.38, paint: steel}
    - {disc: [0.42, 0, 0.25], z: 0.42, bevel: 0.04, paint: steel}
    - {disc: [0.42, 0, 0.21], z: 0.45, bevel: 0.04, paint: indigo}
    - {disc: [0.42, 0, 0.06], z: 0.5, bevel: 0.06, paint: brass}
