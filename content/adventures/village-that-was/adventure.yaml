adventure:
  id: village-that-was
  title: The Village That Was
  level: 7
  scene: lost-village
  text: >
    On the oldest map in the valley there is a clean patch, about the size of a thumb. Nobody scraped it.
    Three roads go in. The people who lived there were the first that the Hush took, ninety years ago, and
    their cousins could not afterwards think who it was that they had been meaning to visit.

    Something in that patch is burning without oil. You leave the Owl to bar its own gate, rope yourselves
    together, and walk toward the speck.
  start: bounds
  deadlines:
    - {time: 7, warning: The voice at the lamp gives out., read: voice-gives-out, if: {not: {flagged: relieved}}}
    - {time: 9, warning: The fog learns your faces., read: a-good-likeness, if: {not: {flagged: last-stand}}}
  defeat: told-back

flags:
  learned: {text: places learned, of: 2}
  cottage-safe: you have the cottage by heart
  oak-safe: you have the oak by heart
  held: {text: places by heart, of: 5}
  bakehouse-held: you have the bakehouse by heart
  graves-held: you have the graves by heart
  school-held: you have the school by heart
  inn-held: you have the inn by heart
  forge-held: you have the forge by heart
  knows-the-round: you have heard the village told all the way round
  bell-ready: the church bell will ring
  hearsay: you know that a flame will take a story at second hand
  relieved: {text: turn taken at the lamp, of: 1}
  hoarse: Joan’s voice has given out
  copied: the fog has learned your faces
  last-stand: the moths have come
  told: {text: places told back, of: 3}
  mother-fell: the Mother of Moths has fallen

companions:
  clemency:
    name: Clemency Vane
    picture: clemency
    flavour: Nobody has ever got her out of a schoolroom before four.
    hp: 20
    defense: 6
    attack: {dice: [8, 6, 4], damage: 4}
    actions:
      - {attack: nearest, range: 1, once: turn}

entries:
  voice-gives-out:
    title: A Dry Click
    picture: first-lamplighter
    text: >
      The voice has been in your ears so long that you had taken it for the weather. It catches on a word,
      tries again, and goes on in a whisper. The light draws in by half. There is frost on your sleeves, and
      there will be more in every round of the last fight, unless one of you takes a turn at the lamp.
    do:
      - flag: hoarse

  a-good-likeness:
    title: A Good Likeness
    picture: namesake
    text: >
      You count heads, as you have all night, and get five. You count again and get four, and a patch of fog
      walking away with a limp that it has only just picked up. You have kept still long enough to be studied.
      It will be back with the others, and it has taken some of your warmth to practise with.
    do:
      - flag: copied
      - {damage: 3, type: cold, to: party}

  told-back:
    title: Four Strangers
    scene: hush
    picture: first-lamplighter
    text: >
      For a while there is nobody there. Then, a long way off, a woman says, “And four strangers came by the
      old road, with a lantern each, and they were wet through,” and you are wet through. She does your boots,
      and your tempers. She puts you back at the edge of the parish, where she first noticed you. It has cost
      her a barn.
