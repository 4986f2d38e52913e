encounters:
  causeway:
    title: The Causeway
    map: causeway
    scene: causeway
    start: start
    text: >
      You hear Pim, Maud’s boy, before you see him: he is reciting his seven times table very loudly. The
      oil cart has left the road, and he is beside it, up to the ribs in mud and going down. Something with
      a sling is sorting through his satchel. Then the reeds part, and your lanterns find three pairs of
      eyes at about the height of a dog. Far behind you, something else slides into the water.
    goal: Go on to the chapel, after a rest if you need one.
    combat:
      goal: Defeat every enemy, and end the fight with Pim on firm ground.
      enemies:
        - {enemy: bog-hound, at: reeds}
        - {enemy: bog-hound, at: far-causeway}
        - {enemy: mudlark, at: willows}
        - {enemy: bog-hound, at: eel-hut}
      setup:
        - if: {flagged: knows-the-marsh}
          then: {read: forewarned}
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
        text: He has got as far as seven nines, and the marsh as far as his armpits. He will not last out the fight.
        actions: 1
        track: pim-hauled
        roll:
          skill: [athletics, acrobatics]
          results: {0: pim-stuck, 3: pim-inches, 6: pim-pops}
          skull: {lose_actions: 1}

      lamp:
        name: Light the Bridge Lamp
        at: lamp
        text: A good light would dazzle these creatures for a turn. The lamp’s little door is padlocked.
        actions: 1
        roll:
          skill: [thievery, arcana]
          results: {0: lamp-sticks, 4: lamp-flares}
        cards: {dawn-ray: lamp-conjured, cinder-bolt: lamp-conjured}

      hoard:
        name: Rob the Mudlark’s Hoard
        at: eel-hut
        text: It kept the best of its findings in the eel hut. By the snoring, it also kept its mother there.
        hidden: true
        roll:
          skill: stealth
          results: {0: hoard-wakes, 4: hoard-boots}

      pim-legs:
        name: Finish Freeing Pim
        at: pim
        text: He is out to the waist. Leave him now, and the marsh will have the rest back.
        actions: 1
        hidden: true
        track: pim-hauled
        roll:
          skill: [athletics, acrobatics]
          results: {0: pim-slips, 3: pim-free}
          skull: {lose_actions: 1}
    exits:
      - label: Follow the causeway to the chapel
        do: {go: sunken-chapel}

entries:
  forewarned:
    title: Not Nice Dogs
    text: >
      Reeds, by the bridge: just where the route book said. You have had your weapons out since the last
      loose slab. The hounds were counting on a surprise, and for a moment they can only stand there with it.
    do:
      - {initiative: last, to: enemies}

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
      You lie flat on the cart’s tailboard, hook your fingers through his braces and pull until something in
      your back complains. With a long, rude noise the marsh gives up a foot of boy. It keeps the legs.
    do:
      - flag: pim-hauled
      - remove_challenge: pim
      - add_challenge: pim-legs

  pim-slips:
    title: Seven Elevens
    picture: pim
    text: >
      A button flies off his braces and you sit down hard. “Seventy-seven,” says Pim, holding on to the
      wheel. “I don’t want to hurry you, but I only know it up to twelve.”

  pim-pops:
    title: Without His Boots
    picture: pim
    text: >
      You plant a foot on the axle, take him under both arms and stand up. He comes out so suddenly that
      he passes over your head. His boots stay where they were, side by side, and fill slowly.
    do:
      - remove_challenge: pim
      - read: pim-free

  pim-free:
    title: Eighty-Four
    picture: pim
    text: >
      “Seven twelves are eighty-four,” says Pim, flat on the road, and bursts into tears. He is quick about
      it. “There was a lady on the road with a grey hood. She said sorry, and then she took the pin out of
      my wheel.” He scrambles under the cart and starts passing you stones to throw.
    do:
      - {flag: pim-hauled, by: 2}
      - remove_challenge: pim-legs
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
      - {give: {attack_dice: -1}, to: enemies, until: end-of-its-turn}

  lamp-conjured:
    title: Never Mind the Lock
    text: >
      It occurs to you that the door is locked but the glass is not. You put the spell straight through it.
      The wick goes up with a thump, the mirrors fling white light over half a mile of reeds, and the
      creatures on the causeway stagger about, blinking.
    do:
      - remove_challenge: lamp
      - {give: {attack_dice: -1}, to: enemies, until: end-of-its-turn}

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
