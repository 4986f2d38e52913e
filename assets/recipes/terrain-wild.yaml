# Props of the marsh and the hill. A prop is drawn about its centre, with x to the right and y down.
#
#   box, lens: [x, y, width, height]    disc, stone, leaves: [x, y, radius]
#   ring: [x, y, radius, thickness]     rod: [x, y, end x, end y, radius]
#
# game/art/maps/recipes.py explains the other keys, and terrain.yaml holds the paints.

tuft:
  size: [0.3, 0.3]
  parts:
    - {leaves: [0, 0, 0.1], number: 16, leaf: [0.14, 0.018], turn: -65, lean: 1.3, stray: 18, z: 0.035, bevel: 0.03, paint: grass}

dry-tuft:
  size: [0.3, 0.3]
  parts:
    - {leaves: [0, 0, 0.09], number: 16, leaf: [0.16, 0.015], turn: -30, lean: 1.6, stray: 14, z: 0.035, bevel: 0.03, paint: dry-grass}

wildflowers:
  size: [0.5, 0.5]
  parts:
    - {leaves: [0, 0, 0], count: 4, spread: [0.2, 0.2], number: 9, leaf: [0.03, 0.022], z: 0.08, paint: petal}

heather:
  size: [0.5, 0.5]
  parts:
    - {leaves: [0, 0, 0.09], count: 4, spread: [0.2, 0.14], number: 60, leaf: [0.06, 0.024], stray: 40, z: 0.14, bevel: 0.11, paint: heather}

reeds:
  size: [0.7, 0.7]
  parts:
    - {leaves: [0, 0, 0.05], number: 17, leaf: [0.42, 0.028], turn: -70, lean: 1.15, stray: 12, z: 0.26, bevel: 0.14, paint: reed}

bulrushes:
  size: [1, 1]
  parts:
    - {use: reeds, count: 5, spread: [0.3, 0.22], at: [0, 0.15]}
    - count: 7
      spread: [0.32, 0.22]
      stray: 22
      parts:
        - {rod: [0, 0.1, 0.08, -0.28, 0.007], z: 0.34, paint: straw}
        - {rod: [0.05, -0.13, 0.07, -0.23, 0.026], z: 0.38, bevel: 0.026, paint: oak}

fern:
  size: [0.9, 0.9]
  parts:
    - count: 9
      around: 360
      stray: 14
      scale: [0.8, 1.1]
      parts:
        - {lens: [0.22, 0, 0.44, 0.03], z: 0.16, paint: lily}
        - {lens: [0, 0, 0.035, 0.15], at: [0.19, 0], count: 5, step: [0.04, 0], z: 0.17, paint: lily}
        - {lens: [0, 0, 0.03, 0.08], at: [0.34, 0], count: 3, step: [0.034, 0], z: 0.14, paint: lily}

bush:
  size: [0.9, 0.9]
  parts:
    - {leaves: [0, 0, 0.15], at: [0.2, 0], count: 6, around: 360, number: 60, leaf: [0.11, 0.06], stray: 40, z: 0.36, bevel: 0.2, paint: leaf}
    - {leaves: [0, 0, 0.17], number: 70, leaf: [0.11, 0.06], stray: 40, z: 0.48, bevel: 0.2, paint: leaf}

tree:
  size: [2.4, 2.4]
  parts:
    - &bough {leaves: [0, 0, 0.24], at: [0.8, 0], count: 14, around: 360, spread: [0.14, 0.1], scale: [0.9, 1.05], number: 120, leaf: [0.12, 0.065], stray: 50, z: 0.95, bevel: 0.25, paint: leaf}
    - &middle {<<: *bough, at: [0.48, 0], count: 9, z: 1.2}
    - &crown {<<: *bough, at: [0.17, 0], count: 4, z: 1.42}

autumn-tree:
  size: [2.4, 2.4]
  parts:
    - {<<: *bough, paint: autumn}
    - {<<: *middle, paint: autumn}
    - {<<: *crown, paint: autumn}

willow:
  size: [2.6, 2.6]
  parts:
    - &withies {leaves: [0, 0, 0.15], at: [0.85, 0], count: 26, around: 360, spread: [0.16, 0.05], number: 55, leaf: [0.27, 0.03], lean: 3, stray: 10, z: 0.8, bevel: 0.2, paint: willow}
    - {<<: *withies, at: [0.56, 0], count: 18, z: 1}
    - {<<: *withies, at: [0.28, 0], count: 11, z: 1.17, lean: 2}
    - {<<: *withies, at: [0.05, 0], count: 5, z: 1.3, lean: 1}

pine:
  size: [1.8, 1.8]
  parts:
    - &branches {leaves: [0, 0, 0.11], at: [0.62, 0], count: 15, around: 360, spread: [0.08, 0.03], number: 70, leaf: [0.22, 0.028], lean: 1.5, stray: 18, z: 0.75, bevel: 0.14, paint: needle}
    - {<<: *branches, at: [0.4, 0], count: 11, z: 0.97}
    - {<<: *branches, at: [0.19, 0], count: 7, z: 1.2}
    - {<<: *branches, at: [0, 0], count: 1, z: 1.4, lean: 0}

fallen-leaves:
  size: [2, 1.4]
  parts:
    - {leaves: [0, 0, 0.2], count: 16, spread: [0.9, 0.6], number: 3, leaf: [0.1, 0.055], stray: 180, z: 0.06, paint: autumn}

lilies:
  size: [0.9, 0.9]
  parts:
    - count: 7
      spread: [0.42, 0.36]
      stray: 180
      scale: [0.6, 1.2]
      parts:
        - {disc: [0, 0, 0.105], z: 0, paint: lily}
        - {lens: [0.06, 0, 0.12, 0.025], z: -0.005, paint: still-water}
    - {leaves: [0, 0, 0.005], count: 2, spread: [0.25, 0.25], number: 22, leaf: [0.075, 0.035], z: 0.06, bevel: 0.04, paint: blossom}

toadstools:
  size: [0.4, 0.4]
  parts:
    - count: 5
      spread: [0.18, 0.16]
      scale: [0.6, 1.2]
      parts:
        - {disc: [0, 0, 0.05], z: 0.14, bevel: 0.05, paint: toadstool}
        - {disc: [0, 0, 0.008], count: 3, spread: [0.035, 0.035], z: 0.14, paint: bone}

pebble:
  size: [0.1, 0.1]
  parts:
    - {stone: [0, 0, 0.03], scale: [0.7, 2.2], z: 0.025, paint: rock}

boulder:
  size: [1, 1]
  parts:
    - {stone: [0, 0, 0.1], at: [0.42, 0], count: 5, around: 360, spread: [0.1, 0.2], scale: [0.6, 1.8], z: 0.13, paint: rock}
    - {stone: [0, 0, 0.52], z: 0.5, paint: mossy}
    - {stone: [-0.08, -0.06, 0.3], z: 0.62, paint: mossy}

log:
  size: [1.3, 0.26]
  parts:
    - {rod: [0.15, 0, 0.36, -0.22, 0.035], z: 0.16, bevel: 0.035, paint: bark}
    - {box: [0, 0, 1.3, 0.24], z: 0.26, bevel: 0.12, corner: 0.04, paint: bark}
    - {lens: [0.64, 0, 0.23, 0.08], turn: 90, z: 0.22, paint: pine}

stump:
  size: [0.7, 0.7]
  parts:
    - {lens: [0.2, 0, 0.4, 0.12], count: 6, around: 360, stray: 20, z: 0.13, bevel: 0.06, slope: -0.3, paint: bark}
    - {disc: [0, 0, 0.23], z: 0.26, bevel: 0.04, paint: bark}
    - {disc: [0, 0, 0.19], z: 0.27, paint: pine}
    - {ring: [0, 0, 0.12, 0.012], z: 0.28, paint: oak}
    - {ring: [0, 0, 0.06, 0.012], z: 0.28, paint: oak}

nest:
  size: [1.1, 1.1]
  parts:
    - {disc: [0, 0, 0.42], z: 0.3, bevel: 0.15, paint: bark}
    - {leaves: [0, 0, 0.08], at: [0.36, 0], count: 18, around: 360, number: 16, leaf: [0.3, 0.022], turn: 100, lean: 4, stray: 30, z: 0.44, bevel: 0.1, paint: twig}
    - {lens: [0, 0, 0.15, 0.11], at: [0.09, 0], count: 3, around: 360, turn: 70, z: 0.4, bevel: 0.05, paint: feather}

heron:
  size: [1, 0.4]
  parts:
    - {lens: [-0.14, 0, 0.62, 0.24], z: 0.56, bevel: 0.12, paint: feather}
    - {lens: [-0.2, 0.06, 0.5, 0.12], turn: 8, z: 0.6, bevel: 0.05, paint: feather}
    - {lens: [-0.2, -0.06, 0.5, 0.12], turn: -8, z: 0.6, bevel: 0.05, paint: feather}
    - {rod: [0.08, 0, 0.19, 0.06, 0.035], z: 0.66, bevel: 0.035, paint: plume}
    - {rod: [0.19, 0.06, 0.28, 0, 0.028], z: 0.69, bevel: 0.03, paint: plume}
    - {lens: [0.42, -0.02, 0.26, 0.035], turn: -8, z: 0.7, paint: brass}
    - {lens: [0.31, -0.005, 0.15, 0.08], turn: -8, z: 0.74, bevel: 0.04, paint: plume}
    - {lens: [0.26, 0, 0.18, 0.022], turn: -8, z: 0.75, paint: soot}

moths:
  size: [1.6, 1.4]
  parts:
    - count: 16
      spread: [0.8, 0.7]
      stray: 180
      scale: [0.6, 1.15]
      parts:
        - {lens: [0.035, 0, 0.085, 0.05], turn: -30, z: 0.22, paint: moth}
        - {lens: [-0.035, 0, 0.085, 0.05], turn: 30, z: 0.22, paint: moth}
        - {rod: [0, -0.015, 0, 0.03, 0.008], z: 0.23, paint: straw}

bones:
  size: [0.8, 0.8]
  parts:
    - count: 5
      spread: [0.32, 0.3]
      stray: 180
      parts:
        - {rod: [-0.11, 0, 0.11, 0, 0.016], z: 0.08, paint: bone}
        - {rod: [0, -0.014, 0, 0.014, 0.02], count: 2, step: [0.23, 0], z: 0.09, paint: bone}
    - {box: [0, 0.08, 0.1, 0.09], z: 0.13, paint: bone}
    - {disc: [0, 0, 0.09], z: 0.18, bevel: 0.08, paint: bone}
    - {disc: [0, 0.025, 0.023], count: 2, step: [0.075, 0], z: 0.15, paint: soot}

cobweb:
  size: [1.6, 1.6]
  parts:
    - {rod: [0, 0, 0.8, 0, 0.003], count: 6, around: 108, z: 0.08, paint: thread}
    - count: 5
      around: 90
      parts:
        - {rod: [0.22, 0, 0.209, 0.068, 0.002], z: 0.08, paint: thread}
        - {rod: [0.38, 0, 0.35, 0.114, 0.002], z: 0.08, paint: thread}
        - {rod: [0.53, 0, 0.49, 0.16, 0.002], z: 0.08, paint: thread}
        - {rod: [0.68, 0, 0.63, 0.205, 0.002], z: 0.08, paint: thread}
