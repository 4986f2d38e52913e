# Pieces of what the falling river has uncovered. Colours: withy, fur, band.

# One course of basketwork, 44 wide, about its middle.
wicker-row:
  - {form: "-3,0.6 0,-0.5 3,0.6", along: "-19,-0.6 0,0.8 19,-0.6", copies: 8, width: [1.8, 4, 1.8], vary: 0.06, paint: withy, gloss: 0.4, ink: 0.4, cast: 0.4}

# Reaches to the right from its hip.
spider-leg:
  - {form: "0,0 20,-12! 33,4! 36,22", width: [6.4, 5.4, 4, 0.8], paint: fur*0.9, texture: hide, ragged: 0.2, name: leg}
  - {stain: "0,0 ~ 3.4,3.4", along: "9,-5.4 20,-12! 33,4! 35.4,18", copies: 5, paint: band, soft: 0.5, within: leg}
