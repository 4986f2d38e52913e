heroes:
  brannoc:
    name: Brannoc
    class: fighter
    ancestry: dwarf-quarrier
    picture: brannoc
    suggested: true
    text: He cut the stone for all four beacons, and takes it personally when one fails.
    cards: [wide-sweep, step-in, headlong,
            toll-gate, both-hands, lee-side, crack-the-shell, hold-the-bridge]
    items: [longsword]

  ysolde:
    name: Ysolde
    class: ranger
    ancestry: elf-fowler
    picture: ysolde
    suggested: true
    text: The geese left the marsh a month early. She means to find out what they knew.
    cards: [long-draw, pinning-shot, trail-salve,
            herons-patience, wait-for-it, dead-centre, deadfall, the-named-arrow]
    items: [yew-longbow]

  tamsa:
    name: Tamsa
    class: cleric
    ancestry: human-midwife
    picture: tamsa
    suggested: true
    text: She has delivered half the valley, and lately the mothers cannot recall it.
    cards: [dawn-ray, warding-word, mend, hallowed-ground, bedside-manner, bread-poultice,
            open-the-shutters, not-yet, swaddle, brought-to-light, afterglow, evensong, full-account,
            nobody-dies-tonight]
    items: [pilgrims-mace, healers-satchel]

  orrin:
    name: Orrin
    class: wizard
    ancestry: human-almanac-maker
    picture: orrin
    suggested: true
    text: His almanac promised a clear autumn. He has come to have words with the fog.
    cards: [cinder-bolt, gust, kindle, cloudburst, undertow, forked-lightning, long-range-forecast,
            landslip, hard-frost, gale-warning, bottled-thunder, spring-tide, slate-overcoat,
            year-of-the-comet]
    items: [rowan-staff]

  vesh:
    name: Vesh
    class: rogue
    ancestry: halfling-chimney-sweep
    picture: vesh
    text: Came down the guild’s chimney for the candlesticks, and was handed a lantern.
    cards: [blind-side, tumble, pocket-soot, riposte,
            over-to-you, thick-as-thieves, over-the-rooftops, lights-out]
    items: [paired-daggers, oiled-leathers]

  ilume:
    name: Ilume
    class: oracle
    ancestry: hornkin-dream-reader
    picture: ilume
    text: She dreamed this night a year ago, and woke just before the end.
    cards: [grave-chill, foreseen, second-sight, borrowed-moment, read-the-dregs, told-you-so, obituary,
            your-cue, forewarned, black-cat, forty-winters, stolen-hour, foregone-conclusion,
            how-the-dream-ends]
    items: [ash-spear]
