# Pieces of the enemies of the fair and the tallow barns. Colours: wax, ink.

# Four strokes and a fifth across them.
fair-tally:
  - {flat: "0,-3.4 0.2,3.4", along: "-3,0 3,0", copies: 4, sway: 6, width: [0.7, 0.45], paint: ink, alpha: 0.6}
  - {flat: "-4.6,2.4 4.6,-2.2", width: 0.6, paint: ink, alpha: 0.6}

# Stands on its root, some twenty units tall.
fair-flame:
  - {glow: "0,-7 ~ 7,10", paint: "#702804", soft: 3}
  - {flat: "0,1 -5,-3 -5.6,-9 -4,-13! -2.6,-9.6 -1,-15 2,-22! 2.6,-15 5.4,-8 4.6,-2", paint: "#f06414", soft: 0.25}
  - {flat: "0,0.6 -3.4,-3 -2,-8 0.8,-15! 1.8,-9 3.4,-4", paint: "#ffb830", soft: 0.35}
  - {flat: "0,0 -1.8,-2.6 0.2,-8! 1.8,-2.8", paint: "#fff4c0", soft: 0.35}

# A run of wax that ends in a bead, hanging from its root.
fair-wax-run:
    - {form: "0,-3! 0.9,2 1.2,8 1.9,12.2 0,14.4", half: true, paint: wax, gloss: 0.9, ink: 0, cast: 0.25, depth: 0.6, soft: 0.2}

fair-barnacle:
    - {form: "-2.2,1! -1.4,-1.4! 0.4,-2! 2,-0.8! 2.2,1.2! 0,2!", paint: "#a8a488", texture: hide, ragged: 0.15, ink: 0.4, cast: 0.4, depth: 0.7}
    - {stain: "0,0 -1.8,1.2", to: "0,0 1.8,1.2", count: 4, width: 0.25, paint: "#585440"}
    - {stain: "-0.9,-0.4 0.9,-0.7", width: [0.2, 0.7, 0.2], paint: "#383428"}

# A jar of somebody's memory, about its middle.
fair-memory-jar:
  - {glow: "0,1 ~ 9,10", paint: "#583808", soft: 3.6}
  - {form: "0,-8! 3.6,-8! 3.8,-5.6 6.4,-3 6.4,6 4.6,8.4 0,8.6", half: true, paint: "#d89828", gloss: 1.4, ink: 0.5, name: jar}
  - {glow: "0,2.4 ~ 3.8,4.4", paint: "#c89840", soft: 1.4, within: jar}
  - {flat: "-2,6 2.4,4 1.6,0.4 -1.6,0.6 -1,3 0.6,2.4", width: [0, 0.9, 0.7, 0.3], paint: "#fffce0", soft: 0.15}
  - {form: "-4.4,-7.6 4.4,-7.6", width: 1.8, paint: "#e8d8a8", gloss: 1, ink: 0.4}
