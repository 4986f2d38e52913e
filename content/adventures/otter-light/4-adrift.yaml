encounters:
  adrift:
    title: Adrift
    map: otter-weir
    scene: otter-light
    start: crossing
    text: >
      You are halfway over when the rope begins to twitch. “This isn’t personal!” calls Sal, sawing. “It isn’t
      even me!” It parts, and the end knocks Hob flat. The ferry turns slowly round, and everyone runs to the
      same side. Sal has left already, but her archers have not. Downstream the river ends in a smooth brown
      line, and something longer than the wardrobe is keeping pace with you.
    goal: Go on to the Otter Light, after a rest if there is Time.
    tracks: ferry-held
    setup:
      - {place_token: ferry, at: crossing}
      - {place_token: water, at: upstream}
      - {place_token: water, at: willow-reach}
      - {place_token: water, at: narrows}
      - {place_token: water, at: brink}
    combat:
      goal: Trim, steer, throw a line and wind it in, all before the weir. The ferry drifts a space each round.
      enemies:
        - {enemy: old-pike, at: narrows}
        - {enemy: weir-archer, at: osier-bed}
        - {enemy: weir-archer, at: weir-walk}
      each_round:
        - {drift: ferry, along: [crossing, willow-reach, narrows, brink], carrying: true}
        - {spread: water, within: [crossing, willow-reach, narrows]}
      timers:
        - round: 2
          do: {read: sal-sends-help}
        - round: 2
          warning: A second pike surfaces
          if: {not: {flagged: pike-fed}}
          do: {spawn: {enemy: old-pike, at: brink}}
        - round: 4
          warning: Over the weir (3 damage aboard)
          do: {damage: 3, to: {who: party, standing_in: ferry}}
      last_round: 4
      won:
        - if: {flagged: ferry-held, at_least: 4}
          then: {read: ferry-ashore}
          else: {read: over-the-weir}
    watchers:
      held:
        if: {flagged: ferry-held, at_least: 4}
        text: The ferry swings in to the bank.
        do: {end_combat: won}
    challenges:
      trim:
        name: Trim the Boat
        at: crossing
        rides: ferry
        text: The low side is going under. Talk the passengers into the middle, or bring Hob round to do it.
        actions: 2
        track: ferry-held
        roll:
          skill: [diplomacy, medicine]
          results: {0: trim-lurches, 4: trim-level}

      sweep:
        name: Take the Sweep
        at: crossing
        rides: ferry
        text: The steering oar is thrashing about by itself. From the willow on, there is slack water to steer for.
        if: {is_at: [willow-reach, narrows, brink]}
        actions: 2
        track: ferry-held
        roll:
          skill: [nature, athletics]
          results: {0: sweep-swats, 5: sweep-bites}
          bonus: {dice: 2, if: {flagged: knows-the-rhyme}}
        cards: {gust: sweep-bites}

      throw:
        name: Get a Line Ashore
        at: crossing
        rides: ferry
        text: From the narrows on, a good throw could reach the capstan. Have somebody ready to go and wind it.
        if: {is_at: [narrows, brink]}
        actions: 2
        track: ferry-held
        roll:
          skill: [acrobatics, perception]
          results: {0: line-short, 4: line-over}
        cards: {ferry-line: line-over}

      wind:
        name: Wind Her In
        at: capstan
        text: The Rats have jammed the pawl with a spoon. Free it, or simply heave.
        actions: 2
        hidden: true
        track: ferry-held
        roll:
          skill: [athletics, thievery]
          results: {0: capstan-slips, 4: capstan-turns}
    exits:
      - label: Take the path down to the weir pool
        do: {go: weir-pool}

entries:
  sal-sends-help:
    title: A Rescue Party
    picture: sal-gudgeon
    text: >
      The hat comes up from behind a wall, a long way off. “They’re still afloat! I was promised they’d sink!
      You two, get down to that capstan and help them off with their valuables.” There is a question. “Because
      I’m holding the coats, Dennis.”
    do:
      - spawn: [{enemy: weir-rat, at: capstan}, {enemy: weir-rat, at: far-landing}]

  trim-lurches:
    title: The Other Side
    text: >
      You shout that they must get away from that side, and they do, all together, with the wardrobe. The
      other side goes under. The wardrobe arrives last and stops against your shin, and its door swings open
      and lets out a goose.
    do:
      - damage: 1

  trim-level:
    title: By Weight
    picture: ferryman
    text: >
      You get Hob sitting up, and between you, you deal the passengers round the deck by weight, with the
      midwife as trumps. The river drains off through the rails. “Nobody’s to be sick,” Hob says thickly,
      “without they tell me which side.” The ferry rides level.
    do:
      - remove_challenge: trim
      - flag: ferry-held

  sweep-swats:
    title: Fourteen Feet of Ash
    text: >
      You catch the sweep as it goes by, and it takes you with it: out over the water, where you have a good
      view of the weir, and back again into the rail. The ferry has turned all the way round and lost no
      speed.
    do:
      - damage: 1

  sweep-bites:
    title: Right of the Stone
    text: >
      You bring her head round, a foot at a time. The willow goes by on one hand and a black stone on the
      other, and all at once the planks stop drumming. She is out of the main race, and sidling toward the far
      bank.
    do:
      - remove_challenge: sweep
      - flag: ferry-held

  line-short:
    title: Short
    text: >
      The deck drops as you throw, and the line lies down on the river a yard from the bank. You haul it back
      hand over hand. The last two feet have been bitten off, and the weir is a good deal louder.

  line-over:
    title: Over the Capstan
    text: >
      You run three steps along the rail and let fly. The loop opens, hangs, and drops over the capstan, and
      the sisters tie your end to everything in reach. It pays out slack across the water. One of you will
      have to get ashore and wind.
    do:
      - remove_challenge: throw
      - flag: ferry-held
      - add_challenge: wind

  capstan-slips:
    title: Three Turns Back
    text: >
      You gain two turns, and the river takes back three. The bars spin past your chin. Out on the water the
      midwife has begun telling everybody, in her working voice, to breathe.

  capstan-turns:
    title: Clank
    text: >
      The spoon flies out and the pawl drops. Clank, and clank again: you walk the bar round with your nose
      near the ground, and the line rises out of the river, wringing itself dry. It hums, and it holds.
    do:
      - remove_challenge: wind
      - flag: ferry-held

  ferry-ashore:
    title: All Change
    picture: ferryman
    text: >
      The ferry grounds so gently that the wardrobe stays up, and the Rats run for it. Hob counts everybody
      off, geese included, and the midwife goes over your hurts. The prisoner’s irons lie on the deck with a
      hairpin in them. “No refunds,” says Hob, whose hands are shaking, and he presses an old ticket on you.
      Then he picks up a boathook. “I’d like a word with that hat.”
    do:
      - record: ferry-saved
      - {heal: 1, to: party}
      - take: return-ticket

  over-the-weir:
    title: Over
    text: >
      The ferry sticks out over nothing, for long enough for Hob to say “Hold tight, please,” and then it is
      planks. You spend an hour in the white water, grabbing at hair. You get the sisters, the midwife and
      Hob, whose leg is broken. The prisoner held the smaller girl’s head up until you came, and is gone when
      you look round. Nobody finds the man who owned the wardrobe.
    do:
      - advance_time: 1
