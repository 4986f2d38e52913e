encounters:
  office:
    title: The Overseer’s Office
    map: rendering-shed
    scene: tallow-barns
    start: passage
    text: >
      Mr Dunnock, the overseer, is sitting under his desk with both hands in a basin. He was told to take the
      night off like everyone else, and came back to see to the cat. Outside, the barns are catching one from
      another, and the small jars go off like corks. Four of the shilling jars are in the Great Barn, which
      will be last. In the porch, somebody has parked a wheelbarrow.
    goal: Find what will help in the Great Barn. There will be no rest once you go in, and two fights.
    tracks: jars
    challenges:
      barrow:
        name: See Whose Barrow It Is
        at: cart-porch
        text: There is a copybook in it, and a brass cone on a pole.
        free: true
        read: a-wheelbarrow

      overseer:
        name: Bring Mr Dunnock Round
        at: overseer
        text: He knows every rack in the Great Barn. He is also badly scalded, and afraid for his pension.
        roll:
          skill: [medicine, diplomacy]
          results: {0: dunnock-loyal, 5: dunnock-talks}
          bonus:
            - {dice: 1, if: {recorded: read-the-ledger}}
            - {dice: 1, if: {ancestry_or_background: guild-clerk}}

      strongbox:
        name: Open the Strongbox
        at: office
        text: Ned counted six jars, and the books say five. Light is coming out of the keyhole. The iron is hot.
        track: jars
        roll:
          skill: [thievery, perception]
          results: {0: box-holds, 6: box-opens}
          star_successes: 1
          skull: {damage: 1, type: fire}

      moulds:
        name: Dismiss the Tallow Men
        at: moulds
        text: The next batch is sitting up. They were made to work one night, and some rite might tell them that it is over.
        roll:
          skill: [religion, arcana]
          results: {0: moulds-rise, 5: moulds-rest}
          bonus: {dice: 2, if: {ancestry_or_background: mourner}}
    exits:
      - label: Run for the Great Barn
        do: {go: great-barn}

entries:
  a-wheelbarrow:
    title: Eleven Barns, One Barrow
    picture: clemency
    text: >
      “This was my plan,” says Clemency Vane. “I thought that I might be done by spring, if I was not seen.”
      She has no eyebrows, and has been copying labels as fast as they burn. “People have begun to ask for
      them back, you see. A jar with a name on it is a debt, so Lucan Crale, our Lord Chandler, is burning the
      names. Dilly Marsh is on the low shelf. She sat by my stove.”
    do:
      - remove_challenge: barrow
      - if: {recorded: asked-maud}
        then: {read: one-more-name}

  one-more-name:
    title: One More Name
    picture: clemency
    text: >
      She turns back a page. “You asked Maud Tolliver, and she answered, so I shall tell you this. There is a
      cage for the guild’s own people. Look under T.” She licks her pencil. “I have hated that woman for
      years, and it has been a great support to me. I wish that I had not looked.” She shows you how the cage
      unhooks.
    do:
      - {give: {skill_dice: 2, skill: [thievery, arcana]}, to: party, until: adventure, once: true}

  dunnock-loyal:
    title: Twenty-Six Years
    text: >
      “There has been some mistake,” says Mr Dunnock. “His lordship sent me a ham at midwinter.” He will not
      show you his hands, or the rack list. But he keeps glancing at a notice about accidents at work, and
      under it you find a shelf of lint, which you share out while he objects.
    do:
      - {heal: 1, to: party}

  dunnock-talks:
    title: Aisle, Bay and Shelf
    text: >
      You dress his hands with honey from the barn hands’ tin. Halfway through the second, he says, “I tried
      to pick the imps up.” Then he shuts his eyes and gives you all four jars by aisle, bay and shelf, and
      which way each one lifts. He tells you to keep the tin, and climbs out of the window with the cat.
    do:
      - remove_challenge: overseer
      - flag: has-the-list
      - take: honey-dressings

  box-holds:
    title: A Good Lock
    text: >
      The wards have swollen with the heat, and there is no key in the desk, the teapot or the toe of the
      slipper. But the carpet is worn through in front of the box, in two places, by somebody’s knees. The key
      will be within reach of a kneeling man.
    do:
      - {give: {skill_dice: 1, skill: [thievery, perception]}, to: party, until: encounter}

  box-opens:
    title: Joss Arkle. Twins, Both Living.
    text: >
      The door swings, and the office turns gold. The stopper is worn smooth. A midwife is coming down a
      ladder with her sleeves rolled, holding up two fingers, and your legs will not work for joy. Mr Dunnock
      never married, and has been taking the lid off for a minute every evening. You carry it out to the cart.
    do:
      - remove_challenge: strongbox
      - flag: jars

  moulds-rise:
    title: Which Night?
    picture: tallow-man
    text: >
      You get as far as “Your labour is ended”, and one of them asks, thickly, which night this is. You tell
      him the date. It is not the one. He moves you aside with a hand like a hot pudding, and wades away
      toward the Great Barn.
    do:
      - remove_challenge: moulds
      - {damage: 2, type: fire}

  moulds-rest:
    title: Knocking Off
    picture: tallow-man
    text: >
      You say the words for the end of harvest, and pinch out each wick, and thank them. Nobody ever has. They
      lie back in the moulds and lose their corners. The last one rolls something between his palms as he
      goes, and presses it into your hand. It has your nose. That is one fewer to meet in the barn.
    do:
      - remove_challenge: moulds
      - flag: moulds-stilled
      - take: tallow-twin
