encounters:
  chapel:
    title: Lost Property
    map: sunken-chapel
    scene: sunken-chapel
    start: start
    text: >
      What was too small to stand up with the rest has drifted into the drowned chapel. It lies along the pews
      like thistledown: where somebody left the scissors, the name of a cat. None of it has the strength to
      hurt you. Through the hole in the roof you can see a chin, and above that, a long way up, a mouth. This is
      the last place where you can sit down.
    goal: Rest while the oil allows, then climb. The last fight costs 1 Time as it starts.
    setup:
      - read: pims-book
      - {if: {recorded: ned-repaid}, then: {read: neds-cart}}
    challenges:
      hour:
        name: Sift the Drifts
        at: altar
        text: Nearly all of it is asking for somebody. One piece is not, and might be had with a clear conscience.
        roll:
          skill: [perception, arcana]
          results: {0: drift-sneeze, 8: drift-hour}
          skull: {damage: 1, type: cold}

      bell:
        name: Ring the Valley In
        at: bell
        text: The bell is frozen to its frame. It would give the thing on the crag something else to listen to.
        roll:
          skill: [athletics, religion]
          results: {0: bell-dumb, 7: bell-answered}
          bonus:
            - {dice: 2, if: {ancestry_or_background: bell-founder}}
            - {dice: 2, if: {recorded: quarriers-saved}}
            - {dice: 1, if: {recorded: walkers-home, at_least: 3}}
    exits:
      - label: Climb to the Four Stones
        do: {go: stones}

entries:
  pims-book:
    title: In Case
    picture: pim
    text: >
      “I’m to wait here for Maud. I promised.” Pim gets a notebook out of his shirt, warm and bent. “It’s
      everything I know. You start on page six. If you get up there and can’t think who you are, you could
      look it up.” He keeps hold of his end for a moment after you have taken yours. “I’ve put that you were
      brave, so you needn’t worry about that part.”
    do:
      - take: pims-notebook

  neds-cart:
    title: A Delivery
    picture: ned-harrow
    text: >
      Hooves come over the ice, in sacking. “It had a go at me on the way,” says Ned Harrow. “But I’ve only the
      one day, and I had both arms round it.” He has brought horse blankets and a can of tea. He watches you
      drink it. “Nobody ever brought me anything back before. It’s generally me that does the carrying.”
    do:
      - {heal: 4, to: party}

  drift-sneeze:
    title: Behind the Clock
    text: >
      You disturb a drift and breathe in. You now know that the spare key is behind the clock, that the third
      stair creaks, and that Arthur does not take sugar. It has pushed something out, and you cannot tell
      what.
    do:
      - {damage: 2, type: cold}

  drift-hour:
    title: A Wet Afternoon
    text: >
      It is under the font, by itself, perfectly content. Somebody once looked out of a window at the rain from
      two until three, and sold that, and for once the guild was cheated. You hold it for an instant, and when
      you look up your friends have aged slightly and are tapping their feet.
    do:
      - remove_challenge: hour
      - take: hour-nobody-missed

  bell-dumb:
    title: Clunk
    text: >
      You throw your whole weight on the rope. The bell says “clunk”, and a yard of icicle comes down the
      tower, point first. There is at least less ice on it now.
    do:
      - damage: 2
      - {give: {skill_dice: 1, skill: [athletics, religion]}, to: party, until: encounter}

  bell-answered:
    title: Saucepans
    text: >
      The note goes out over the ice and you think that nothing will come of it. Then, a long way off,
      somebody hits a saucepan. An anvil joins in, and a cowbell, and a pipe being knocked five and five. The
      whole valley is sitting in the dark, still there. Overhead, the great face turns away to listen.
    do:
      - remove_challenge: bell
      - flag: valley-answered
