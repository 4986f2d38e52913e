encounters:
  causeway:
    title: The Causeway
    map: causeway
    scene: causeway
    start: start
    text: >
      You hear the boy before you see him, because he is reciting his seven times table very loudly. The oil
      cart has gone off the edge of the road, and he is beside it, up to the ribs in mud and going down.
      Something with a sling is sorting through his pockets from a safe distance. Then the reeds part, and
      your lanterns find three pairs of eyes at about the height of a dog. Far behind you, something
      else slides into the water and begins to swim.
    goal: Tend your wounds if you must, then go on to the chapel.
    combat:
      goal: Defeat every enemy, and pull Pim from the mud before the fight ends.
      enemies:
        - {enemy: bog-hound, at: reeds}
        - {enemy: bog-hound, at: far-causeway}
        - {enemy: mudlark, at: willows}
        - {enemy: bog-hound, at: eel-hut}
      setup:
        - if: {flagged: knows-the-marsh}
          then: {initiative: last, to: enemies}
      waves:
        - round: 2
          enemies: {enemy: bog-hound, at: shallows}
      won:
        - add_challenge: hoard
        - if: {not: {recorded: pim-saved}}
          then: {read: pim-goes-under}
    challenges:
      pim:
        name: Pull Pim from the Mud
        at: pim
        text: He has got as far as seven nines. The marsh has got as far as his armpits.
        actions: 1
        track: pim-hauled
        roll:
          skill: [athletics, acrobatics]
          results: {0: pim-stuck, 3: pim-inches, 6: pim-pops}
          skull: {lose_actions: 1}

      lamp:
        name: Light the Bridge Lamp
        at: lamp
        text: Marsh things hate a good light. The lamp is full, but its little door is padlocked.
        actions: 1
        roll:
          skill: [thievery, arcana]
          results: {0: lamp-sticks, 4: lamp-flares}
        cards: {dawn-ray: lamp-conjured, cinder-bolt: lamp-conjured}

      hoard:
        name: Rob the Mudlark’s Hoard
        at: eel-hut
        text: It kept its findings in the eel hut. By the snoring, it also kept its mother there.
        hidden: true
        roll:
          skill: stealth
          results: {0: hoard-wakes, 4: hoard-boots}
    exits:
      - label: Follow the causeway to the chapel
        do: {go: sunken-chapel}

entries:
  pim-stuck:
    title: Seven Tens
    picture: pim
    text: >
      You get a good grip and heave, and come away with his cap. “That’s all right,” he says, with his
      chin up to keep it dry. “It’s Maud’s rule. You say something you know, so you’ll notice if it goes.
      Seven tens are seventy. Could you try again, please?”

  pim-inches:
    title: By the Braces
    picture: pim
    text: >
      You lie flat on the cart’s tailboard, hook your fingers through his braces and pull until something
      in your back complains. The marsh gives up a foot of boy with a noise like a cow leaving a ditch.
    do:
      - flag: pim-hauled
      - if: {flagged: pim-hauled, at_least: 2}
        then: {read: pim-free}

  pim-pops:
    title: Like a Cork
    picture: pim
    text: >
      You plant a foot on the axle, take him under both arms and stand up. He comes out so suddenly that
      he passes over your head. His boots stay where they were, side by side, and fill slowly.
    do:
      - {flag: pim-hauled, by: 2}
      - read: pim-free

  pim-free:
    title: Eighty-Four
    picture: pim
    text: >
      “Seven twelves are eighty-four,” says Pim, and bursts into tears. It lasts about as long as a sneeze.
      “There was a lady on the road with a grey hood. She said sorry, and then she took the pin out of my
      wheel.” He scrambles under the cart and starts passing you stones to throw.
    do:
      - remove_challenge: pim
      - record: pim-saved
      - {give: {damage: 1}, to: party, once: true}

  pim-goes-under:
    title: The Counting Stops
    picture: pim
    text: >
      In the quiet after the fight you notice that nobody is counting. It takes all four of you, digging
      with your hands, and a long time. He coughs up marsh and says that he is fine. Then he opens his
      locket and looks politely at the woman in it. “She seems nice,” he says. “Who is she?”
    do:
      - record: pim-forgot
      - advance_time: 1

  lamp-sticks:
    title: Guild Property
    text: >
      The padlock is stamped GUILD PROPERTY and is the only thing on this road in good repair. You skin a
      knuckle on it. Behind you, claws click on the planks. One more twist might do it.

  lamp-flares:
    title: Forty Candles
    text: >
      The hasp gives, the wick takes, and the lamp’s old mirrors throw a light across the marsh that you
      could thread a needle by. Everything that lives here flinches. For a moment one of the hounds sits
      down, as if it had heard somebody call it in for supper.
    do:
      - remove_challenge: lamp
      - {give: {attack_dice: -1}, to: enemies}

  lamp-conjured:
    title: Never Mind the Lock
    text: >
      It occurs to you that the door is locked but the glass is not. You put the spell straight through it.
      The wick goes up with a thump, the mirrors fling white light over half a mile of reeds, and the
      creatures on the causeway stagger about, blinking.
    do:
      - remove_challenge: lamp
      - {give: {attack_dice: -1}, to: enemies}

  hoard-wakes:
    title: Mother
    picture: mudlark
    text: >
      You are reaching past eleven left shoes when the snoring stops. She is the size of a bolster and
      wears a christening gown. She bites you once, thoughtfully, then gathers the whole hoard in her
      skirts and drops through a hole in the floor.
    do:
      - remove_challenge: hoard
      - damage: 1

  hoard-boots:
    title: A Matching Pair
    text: >
      You step between the snores. The hoard is sorted by colour: spoons, teeth, a bishop’s spectacles. On
      the top shelf, in the place of honour, stands the only matching pair of anything that the
      mudlark ever found. You leave a button in exchange.
    do:
      - remove_challenge: hoard
      - take: eel-skin-boots
