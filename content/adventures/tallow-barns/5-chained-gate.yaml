encounters:
  chained-gate:
    title: The Chained Gate
    map: barn-yard
    scene: tallow-barns
    start: cart-stand
    text: >
      The gate is shut, and chained on the outside. As the cart pulls up, the traces burn through, and the
      horse bolts for the one place where she has always been safe. The bailiffs are between you and their
      ladder. “Nothing leaves,” says the sergeant. “It’s all been announced.” The heat will cost each of you 2
      damage a round. The gate is four inches of oak, and you could never break it. But it has been soaking up
      tallow for ninety years.
    goal: Take the cart up the hill.
    spend_time: false
    tracks: [jars, gate-burned]
    setup:
      - {place_token: fire, at: barn-doors}
      - if: {flagged: sacks-soaked}
        then: {place_token: water, at: cart-stand}
    combat:
      goal: Lead the fire to the gate and burn your way out. Each round that ends with fire at the cart costs a jar.
      enemies:
        - {enemy: bailiff, at: gate}
        - {enemy: bailiff, at: weighbridge}
        - {enemy: bailiff, at: well}
        - {enemy: bailiff, at: lodge}
        - {enemy: cinder-imp, at: ricks}
        - {enemy: cinder-imp, at: barn-doors}
        - {enemy: weir-archer, at: lodge, if: {recorded: sal-sunk}}
      setup:
        - if: {flagged: overheard}
          then: {initiative: last, to: enemies}
        - if: {recorded: sal-spared}
          then: {read: sal-pays}
        - if: {recorded: ferry-saved}
          then: {read: over-the-fence}
      each_round:
        - if: {all: [{token: fire, at: cart-stand}, {flagged: jars}]}
          then: {read: jar-cracks}
        - {damage: 2, type: fire, to: party}
        - if: {token: fire, at: gate}
          then: [{flag: gate-burned}, {add_challenge: ram}]
        - {spread: fire, count: {per_flag: windy, plus: 1}}
        # Water buys one round in this heat, so it can neither seal the cart nor lock the gate.
        - {remove_token: water, at: cart-stand}
        - {remove_token: water, at: weighbridge}
      timers:
        - round: 1
          do: {spawn: {enemy: tallow-man, at: barn-doors, count: 2}}
        - round: 2
          do: {spawn: [{enemy: cinder-imp, at: gate}, {enemy: cinder-imp, at: ricks}]}
        - round: 3
          if: &horse-inside {not: {any: [{flagged: horse-out}, {recorded: ned-burned}]}}
          warning: Ned goes for the horse
          do: {read: ned-goes-back}
        - round: 4
          do: {spawn: {enemy: tallow-man, at: ricks}}
      last_round: 6
      won:
        - if: *horse-inside
          then: {read: ned-goes-back}
        - if: {flagged: gate-burned, at_least: 7}
          then: {read: through-the-gate}
          else: {read: the-fence-falls}
    challenges:
      trail:
        name: Lay a Trail of Fat
        at: ricks
        text: A split keg would lead the fire past the cart to the weighbridge, which is next to the gate.
        actions: 1
        track: gate-burned
        roll:
          skill: [nature, perception, arcana]
          results: {0: trail-strays, 5: trail-runs}
          bonus: {dice: 2, if: {ancestry_or_background: charcoal-burner}}
        cards: {tub-of-dripping: trail-runs}

      light:
        name: Bring the Fire to the Gate
        at: gate
        text: It needs fire in a space next to this one. Once alight, the gate burns a step as each round ends.
        actions: 2
        track: gate-burned
        if: {all: [{token: fire, at: [weighbridge, well, hives]}, {not: {token: fire, at: gate}}]}
        read: gate-catches

      ram:
        name: Break the Burning Gate
        at: gate
        text: The planks are charring round the hinges. You will have to stand in the fire to get at them.
        actions: 2
        hidden: true
        track: gate-burned
        if: {token: fire, at: gate}
        roll:
          skill: [athletics, thievery]
          results: {0: gate-holds, 5: gate-gives}

      beat:
        name: Beat the Fire off the Cart
        at: cart-stand
        text: The straw round the jars is catching. It will need doing again.
        actions: 1
        track: jars
        if: {all: [{token: fire, at: cart-stand}, {flagged: jars}]}
        read: cart-beaten

      horse:
        name: Lead Out the Horse
        at: horse
        text: If she is still in there after round 3, or when the gate falls, Ned will go in for her himself.
        actions: 2
        roll:
          skill: [nature, diplomacy]
          results: {0: horse-rears, 5: horse-follows}
          bonus:
            - {successes: 4, if: {flagged: knows-the-horse}}
            - {dice: 2, if: {ancestry_or_background: drover}}
    watchers:
      alight:
        if: {token: fire, at: gate}
        text: The gate is alight.
        do: {remove_challenge: trail}
      down:
        if: {flagged: gate-burned, at_least: 7}
        text: The gate is down.
        do: {end_combat: won}
      grudge:
        if: {recorded: sal-sunk}
        text: One of the Weir Rats has hired on with the guild. You sank his boat, and he is doing this for nothing.
        do: {give: {attack_dice: 1}, to: {each: enemy, kind: weir-archer}}
    exits:
      - label: Stop at the top, and count
        do:
          - {record: jars-saved, by: {per_flag: jars}}
          - if: {flagged: jars, at_least: 4}
            then: {read: a-good-load}
            else: {read: a-light-load}
          - if: {party_has: jar-of-oil}
            then: {read: the-skimmings}
          - read: ned-asks

entries:
  sal-pays:
    title: On Account
    picture: sal-gudgeon
    text: >
      “Psst,” says a knothole. “I sold them the chain, so I can’t touch that, it’s guaranteed. But nobody’s
      paid me anything about hinges.” There is some grunting, and an iron pin comes over the top of the gate
      and nearly brains you. “That’s on account. I wasn’t here. If they win, I was here, but helping them.”
    do:
      - flag: gate-burned

  over-the-fence:
    title: The Otter Ferry Passengers
    text: >
      A pailful of ditch comes over the fence, and then another. “Is that the lantern people?” It is the
      midwife from the Otter ferry, who saw the glow from the road and has turned out everyone who owes you a
      life. They cannot get in, but they can throw. You are all wet through, and the better for it.
    do:
      - {give: {shield: 2}, to: party}

  trail-strays:
    title: Downhill
    text: >
      The yard looks level, and the fat knows better. It runs a yard toward the gate, thinks again, and comes
      back between your feet with the fire riding on it. The ricks go up behind you with a sound like a sheet
      being shaken.
    do:
      - {place_token: fire, at: ricks}

  trail-runs:
    title: To Heel
    text: >
      You walk backward, pouring, and the fire comes after you with its nose to the ground. You have been
      running from it all night, and it turns out to be quite biddable. It passes the cart without a glance
      and spreads out on the weighbridge, under the boots of anyone who is standing there.
    do:
      - remove_challenge: trail
      - flag: gate-burned
      - {remove_token: water, at: weighbridge}
      - {place_token: fire, at: weighbridge}
      - {damage: 2, type: fire, to: {each: enemy, at: weighbridge}}

  gate-catches:
    title: Arson
    picture: bailiff
    text: >
      You kick a heap of burning straw across the gravel and stuff it under the bottom rail. The oak sweats,
      spits and lights from end to end, notice and all. “That’s guild property!” cries the sergeant, with
      eleven barns blazing behind him. He seems truly shocked.
    do:
      - flag: gate-burned
      - {remove_token: water, at: gate}
      - {place_token: fire, at: gate}

  gate-holds:
    title: Good Oak
    text: >
      You go at it with your head down, and it is only black on the outside. A ladleful of melted tallow drops
      from the top rail down the back of your neck. The gate needs longer, or somebody heavier.
    do:
      - {damage: 1, type: fire}

  gate-gives:
    title: A Plank
    text: >
      A hinge tears out of the charcoal, bolts and all, and a plank goes with it. Cold air comes through the
      gap, smelling of turnips and the open road. The fire takes a deep breath of it and sets to work on the
      next plank.
    do:
      - flag: gate-burned

  cart-beaten:
    title: Coats Off
    text: >
      You climb on the wheel and lay about you with your coat, while Ned throws burning straw over the side in
      armfuls. The jars are too hot to touch, and murmuring. The cobbles round the cart go dark, for now.
    do:
      - {remove_token: fire, at: cart-stand}

  jar-cracks:
    title: One Stroke Fewer
    picture: ned-harrow
    text: >
      There is a small, clear note from the back of the cart. Light runs out between the boards and burns on
      the cobbles, and you hear a few words of it. Ned licks his thumb and rubs out one of his chalk marks. “I
      had that one safe,” he says.
    do:
      - {flag: jars, by: -1}

  horse-rears:
    title: Her Own Stall
    text: >
      She has her nose in the corner where the oats come, and is not going to be told that anywhere else is
      safer. A hind hoof catches you on the hip. Overhead, the thatch has begun to tick.
    do:
      - damage: 2

  horse-follows:
    title: Walk On
    text: >
      You tie your scarf over her eyes, and talk to her in the voice of someone with all day. She puts her
      chin on your shoulder and walks out under the sparks. Ned, who had one leg over the side of the cart,
      gets hold of her mane and cannot speak. She has two hind feet left over for whoever started this.
    do:
      - remove_challenge: horse
      - flag: horse-out
      - {damage: 3, to: {one: enemy, pick: nearest}}

  ned-goes-back:
    title: Ned Goes Back
    picture: ned-harrow
    text: >
      “I won’t be a minute,” says Ned, and walks into the stable as the thatch comes down. It is nearer five.
      The horse comes out with his coat over her head and not a hair singed. He comes out after her, holding
      up what the latch has done to his hands. “I don’t know why I did that,” he says. “I think I must be fond
      of her.”
    do:
      - remove_challenge: horse
      - record: ned-burned
      - {place_token: fire, at: stable}

  through-the-gate:
    title: Right of Way
    text: >
      The gate falls outward, with its chain still beautifully fastened. Ned knots the traces, and you take
      the cart over the burning planks at a gallop, with anyone who cannot run thrown on top. The bailiffs
      come out behind you, dragging one another by the collar, and do not stop until the Dun Cow.

  the-fence-falls:
    title: The Long Way Out
    text: >
      In the end it is the fence that goes, the whole north side together. The bailiffs are first through the
      gap. You follow with the cart, over the embers and across a ditch, and one wheel drops into it with a
      jolt that you feel in your teeth. If you have a jar near the tailboard, it goes over.
    do:
      - if: {flagged: jars}
        then: {flag: jars, by: -1}

  a-good-load:
    title: A Good Load
    picture: clemency
    text: >
      On the hill, Clemency Vane is sitting in a wheelbarrow, with a copybook full of labels. She goes round
      the cart and reads each jar aloud, like a register. “Out of eleven barns,” she says, and then, “No. That
      was ungracious. These are people who will have something back.” Carts are coming out from the villages
      to see the blaze. She stands the jars along the verge, names to the road.

  a-light-load:
    title: A Light Load
    picture: clemency
    text: >
      On the hill, Clemency Vane is sitting in a wheelbarrow, with a copybook full of labels. She looks into
      the cart, and it does not take long. “I have three hundred names here,” she says. “I can at least go
      round and tell them what it was that they had.” Warm flakes are coming down on the fields. The smoke,
      against the wind, is drifting toward the marsh.

  the-skimmings:
    title: Gingerbread
    picture: ned-harrow
    text: >
      You remember whose name is on the jar from Maud’s store, and hold it under his nose. He breathes in for
      a long time. “Gingerbread,” he says. “No, it’s gone. That’s only the skimmings, that one. It was such a
      big day that it ran to two jars, and the best went up to the Lord Chandler’s. You keep it.”

  ned-asks:
    title: A Day at the Fair
    picture: ned-harrow
    text: >
      Ned sits on the shaft and watches his job burn down. “I looked for mine, nights,” he says. “It was never
      there. I don’t mind about the rest, I dare say it was mostly carting. But I had a day at the fair. I got
      sixpence, so it must have been a good one, and I think there was somebody with me. Somebody short.” He
      turns his cap round. “You go about a lot.”
    choices:
      - label: Promise him his day at the fair back
        do: {read: on-his-cuff}
      - label: Tell him that you cannot promise that
        do: {read: no-promise}

  on-his-cuff:
    title: In Writing
    picture: ned-harrow
    text: >
      He has you say it again, slowly. Then he holds out his cuff, and you write it under his name, with a
      burnt stick: FAIR. THEY PROMISED. “Now I shan’t need to remember,” he says. “I’ll just come across it,
      every morning, and be pleased.”
    do:
      - record: promised-ned
      - read: toward-the-hare

  no-promise:
    title: Buckle by Buckle
    picture: ned-harrow
    text: >
      “No,” he agrees. “That’s honest. The man who bought it said that I’d never miss it, and I’d sooner have
      your sort.” He gets up and sees to the harness, buckle by buckle. By the time that he has gone all the
      way round, he has forgotten asking, and wonders why you look like that.
    do:
      - read: toward-the-hare

  toward-the-hare:
    title: Friday’s Delivery
    scene: hare-light
    picture: ned-harrow
    text: >
      Toward dawn it comes on to rain, and you count the beacons. All four are burning, but over Whitecombe
      Quarry the Hare Light keeps sinking and catching, like a cough. “It won’t see another night,” says Ned.
      “I take their oil up, Fridays. The old flue’s choked, and nobody will go down to sweep it. They say that
      the soot talks.” He turns the horse. “I can drop you at the quarry road.”
    do:
      - finish: won
