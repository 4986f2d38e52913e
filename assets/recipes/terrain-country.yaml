# Props of the river, the fen, the caves and the peak. terrain-wild.yaml explains the shapes.

grit:
  size: [0.4, 0.4]
  parts:
    - {disc: [0, 0, 0.017], count: 4, spread: [0.2, 0.2], scale: [0.7, 1.5], z: 0.03, paint: rock}

chippings:
  size: [0.3, 0.3]
  parts:
    - {stone: [0, 0, 0.03], count: 2, spread: [0.15, 0.15], scale: [0.7, 2.4], z: 0.035, paint: limestone}

cinders:
  size: [0.3, 0.3]
  parts:
    - {stone: [0, 0, 0.03], count: 2, spread: [0.15, 0.15], scale: [0.7, 2], z: 0.035, paint: coal}

stalks:
  size: [0.5, 0.5]
  parts:
    - {leaves: [0, 0, 0.16], number: 16, leaf: [0.22, 0.014], stray: 180, z: 0.04, bevel: 0.03, paint: hay}

birch-leaves:
  size: [0.6, 0.6]
  parts:
    - {leaves: [0, 0, 0.28], number: 5, leaf: [0.07, 0.04], stray: 180, z: 0.04, paint: birch}

foam:
  size: [1.2, 1]
  parts:
    - {leaves: [0, 0, 0.2], count: 6, spread: [0.35, 0.32], number: 12, leaf: [0.34, 0.022], lean: 6, stray: 8, z: -0.03, bevel: 0.002, paint: foam}

weir:
  size: [1.4, 3]
  parts:
    - {leaves: [0.2, 0, 0.22], count: 14, step: [0, 0.2], spread: [0.12, 0.03], number: 70, leaf: [0.36, 0.034], lean: 5, stray: 10, z: -0.02, bevel: 0.01, paint: foam}
    - {box: [-0.3, 0, 0.36, 0.49], count: 6, step: [0, 0.5], z: 0.04, slope: -0.2, bevel: 0.02, corner: 0.03, paint: crag}
    - {leaves: [-0.3, 0, 0.1], count: 15, step: [0, 0.19], number: 7, leaf: [0.42, 0.022], lean: 12, stray: 3, z: 0.05, paint: foam}
    - {leaves: [0.12, 0, 0.12], count: 18, step: [0, 0.16], spread: [0.05, 0], number: 60, leaf: [0.05, 0.04], stray: 180, z: 0.03, bevel: 0.02, paint: foam}
    - {disc: [-0.5, 0, 0.08], count: 5, step: [0, 0.72], z: 0.34, bevel: 0.03, paint: driftwood}

ferry:
  size: [3, 2]
  parts:
    - {box: [0, 0, 3, 0.24], count: 8, step: [0, 0.245], spread: [0.06, 0], z: 0.1, bevel: 0.1, corner: 0.08, paint: bark}
    - {box: [0, 0, 0.21, 1.76], count: 12, step: [0.22, 0], spread: [0, 0.025], z: 0.17, paint: oak}
    - count: 2
      step: [0, 1.74]
      parts:
        - {box: [0, 0, 2.5, 0.07], z: 0.42, bevel: 0.03, paint: pine}
        - {disc: [0, 0, 0.08], count: 3, step: [1.22, 0], z: 0.5, bevel: 0.03, paint: walnut}
    - {use: rope, at: [-0.95, 0.5], z: 0.17}
    - {rod: [-0.6, -0.66, 1.3, -0.55, 0.022], z: 0.24, paint: pine}

rope:
  size: [0.5, 0.5]
  parts:
    - {ring: [0, 0, 0.18, 0.042], z: 0.07, bevel: 0.02, paint: sacking}
    - {ring: [0.005, 0, 0.13, 0.042], z: 0.08, bevel: 0.02, paint: sacking}
    - {ring: [0, 0.005, 0.08, 0.042], z: 0.08, bevel: 0.02, paint: sacking}
    - {rod: [0.08, 0.02, 0.3, 0.22, 0.018], z: 0.11, paint: sacking}

mill-wheel:
  size: [2.4, 1]
  parts:
    - {use: foam, at: [1.1, 0]}
    - {rod: [0, -0.7, 0, 0.5, 0.08], z: 0.4, bevel: 0.08, paint: iron}
    - count: 2
      around: 360
      parts:
        - at: [0.56, 0]
          z: 0.5
          slope: -0.55
          parts:
            - {box: [0, 0, 1.12, 0.7], paint: tarred}
            - {box: [0, 0, 0.1, 0.74], count: 5, step: [0.225, 0], z: 0.1, slope: 0.8, paint: driftwood}
            - {box: [0, 0, 1.16, 0.09], count: 2, step: [0, 0.74], z: 0.15, bevel: 0.03, paint: oak}

millstone:
  size: [1.4, 1.4]
  parts:
    - {disc: [0, 0, 0.7], z: 0.2, bevel: 0.03, paint: oak}
    - {disc: [0, 0, 0.63], z: 0.18, paint: linen}
    - {disc: [0, 0, 0.56], z: 0.36, bevel: 0.04, paint: rock}
    - {rod: [0.14, 0.08, 0.48, -0.14, 0.01], count: 14, around: 360, z: 0.35, paint: carving}
    - {disc: [0, 0, 0.12], z: 0.32, paint: soot}
    - {box: [0, 0, 0.36, 0.07], count: 2, around: 180, z: 0.4, paint: iron}

birch:
  size: [2, 2]
  parts:
    - {lens: [0.4, 0, 0.95, 0.11], count: 7, around: 360, stray: 18, z: 0.52, bevel: 0.04, paint: birch-bark}
    - &spray {leaves: [0, 0, 0.2], at: [0.7, 0], count: 11, around: 360, spread: [0.16, 0.12], number: 150, leaf: [0.085, 0.052], stray: 90, z: 0.62, bevel: 0.14, paint: birch}
    - {<<: *spray, at: [0.33, 0], count: 3, z: 0.76}

dead-tree:
  size: [2, 2]
  parts:
    - count: 7
      around: 360
      stray: 32
      scale: [0.65, 1.2]
      parts:
        - {lens: [0.62, 0.13, 0.5, 0.045], turn: 35, z: 0.4, bevel: 0.02, paint: driftwood}
        - {lens: [0.48, -0.13, 0.42, 0.05], turn: -42, z: 0.4, bevel: 0.02, paint: driftwood}
        - {lens: [0.82, -0.07, 0.3, 0.03], turn: -30, z: 0.4, paint: driftwood}
        - {lens: [0.36, 0, 1.1, 0.085], z: 0.42, bevel: 0.06, paint: driftwood}
    - {stone: [0, 0, 0.16], z: 0.52, paint: bark}

standing-stone:
  size: [0.8, 0.8]
  parts:
    - {stone: [0, 0, 0.08], count: 7, spread: [0.42, 0.42], z: 0.14, paint: rock}
    - {stone: [0, 0, 0.42], z: 0.9, paint: crag}
    - {ring: [0, 0, 0.11, 0.018], z: 0.9, paint: rune}
    - {rod: [0, -0.2, 0, 0.2, 0.009], z: 0.9, paint: rune}

cairn:
  size: [1, 1]
  parts:
    - {stone: [0.34, 0, 0.18], count: 9, around: 360, z: 0.24, paint: mossy}
    - {stone: [0.18, 0, 0.17], count: 5, around: 360, z: 0.46, paint: rock}
    - {stone: [0, 0, 0.17], z: 0.68, paint: limestone}

campfire:
  size: [0.9, 0.9]
  parts:
    - {disc: [0, 0, 0.34], z: 0.05, paint: coal}
    - {use: coals}
    - {rod: [0.06, 0, 0.26, 0.03, 0.035], count: 5, around: 360, stray: 15, z: 0.18, bevel: 0.035, paint: bark}
    - {stone: [0.37, 0, 0.1], count: 11, around: 360, z: 0.16, paint: rock}

stalagmites:
  size: [1, 1]
  parts:
    - count: 6
      spread: [0.38, 0.38]
      scale: [0.5, 1.3]
      parts:
        - {stone: [0, 0, 0.23], z: 0.24, paint: rock}
        - {disc: [0, 0, 0.13], z: 0.42, bevel: 0.1, paint: limestone}
        - {disc: [0, 0, 0.06], z: 0.62, bevel: 0.06, paint: alabaster}

crystals:
  size: [0.8, 0.8]
  parts:
    - {stone: [0, 0, 0.12], count: 5, spread: [0.22, 0.22], z: 0.16, paint: basalt}
    - {lens: [0.18, 0, 0.4, 0.12], count: 7, around: 360, stray: 25, scale: [0.6, 1.2], z: 0.34, slope: 0.7, bevel: 0.06, paint: crystal}
    - {stone: [0, 0, 0.1], z: 0.5, paint: crystal}

snowy-pine:
  size: [1.8, 1.8]
  parts:
    - {use: pine}
    - &snowfall {leaves: [0, 0, 0.07], at: [0.6, 0], count: 12, around: 360, spread: [0.08, 0.06], number: 30, leaf: [0.15, 0.05], lean: 1.5, stray: 18, z: 0.98, bevel: 0.08, paint: frosted}
    - {<<: *snowfall, at: [0.32, 0], count: 7, z: 1.26}
    - {<<: *snowfall, at: [0, 0], count: 1, z: 1.5, lean: 0}

snowy-boulder:
  size: [1, 1]
  parts:
    - {stone: [0.3, 0, 0.16], count: 4, around: 360, spread: [0.1, 0.2], z: 0.2, paint: basalt}
    - {stone: [0, 0, 0.52], z: 0.5, paint: carving}
    - {stone: [-0.06, -0.06, 0.38], z: 0.6, paint: snow}

footprints:
  size: [2, 0.4]
  parts:
    - count: 4
      step: [0.5, 0]
      stray: 8
      parts:
        - {box: [0, 0, 0.15, 0.065], count: 2, step: [0.25, 0.16], corner: 0.032, z: 0.02, paint: carving}

roof:
  size: [2.6, 2]
  parts:
    - {box: [0, 0, 2.56, 1.96], z: 0.7, paint: shingle}
    - count: 2
      around: 360
      parts:
        - at: [0, 0.5]
          turn: -90
          z: 0.92
          slope: 0.5
          parts:
            - count: 5
              step: [0.19, 0]
              parts:
                - {box: [0, 0, 0.25, 0.225], count: 12, step: [0, 0.215], spread: [0.02, 0.006], stray: 2, slope: -0.15, corner: 0.04, paint: shingle}
    - {box: [0, 0, 2.66, 0.12], z: 1.22, bevel: 0.05, paint: driftwood}
    - {box: [0.7, -0.3, 0.36, 0.36], z: 1.4, bevel: 0.03, paint: clinker}
    - {box: [0.7, -0.3, 0.2, 0.2], z: 1.34, paint: soot}

ruin:
  size: [2.4, 2]
  parts:
    - {use: rubble, at: [-0.6, -0.4]}
    - {box: [0, 0, 1.5, 0.11], count: 3, spread: [0.4, 0.4], stray: 60, z: 0.16, bevel: 0.03, paint: tarred}
    - &footing {box: [0, -0.88, 0.33, 0.22], count: 7, step: [0.34, 0], spread: [0.01, 0.02], stray: 5, z: 0.28, bevel: 0.04, corner: 0.04, paint: mossy}
    - {<<: *footing, box: [-1.08, -0.05, 0.22, 0.33], count: 4, step: [0, 0.34]}
    - {<<: *footing, box: [1.08, -0.4, 0.22, 0.33], count: 2, step: [0, 0.34]}
    - {<<: *footing, box: [-0.7, 0.85, 0.33, 0.22], count: 3, z: 0.16}

lost-house:
  size: [2.4, 2]
  parts:
    - {box: [0, 0, 0.2, 0.02], count: 8, step: [0.3, 0], at: [0, -0.95], z: 0.06, paint: ghost}
    - {box: [0, 0, 0.2, 0.02], count: 5, step: [0.3, 0], at: [-0.45, 0.95], z: 0.06, paint: ghost}
    - count: 2
      step: [2.36, 0]
      parts:
        - {box: [0, 0, 0.02, 0.2], count: 6, step: [0, 0.32], z: 0.06, paint: ghost}
    - {box: [0.7, 0.95, 0.6, 0.26], z: 0.1, bevel: 0.03, corner: 0.04, paint: mossy}
