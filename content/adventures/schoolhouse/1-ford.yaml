encounters:
  ford:
    title: Withy Ford
    map: withy-ford
    scene: long-walk
    start: start
    text: >
      Nine wagons are standing in the lane, glowing through their sheets. They were bound for the Chandlery
      with the guild’s whole cellar, until the lead horse saw its own stable window, out over the deep water.
      It is in to the chest and still pulling. “Tapp’s Carriers!” shouts a woman on the box, holding a mailbag
      over her head. “Never lost a parcel! Don’t just stand there!” In the withies, somebody whistles for a dog.
    goal: Go up to the school. Whatever you learn on the way is something to say to Clemency Vane.
    setup:
      - {place_token: water, at: deep-pool}
      - {place_token: water, at: shallows}
    combat:
      goal: Defeat every enemy, and get the wagon out before the mail goes under.
      enemies:
        - {enemy: false-lantern, at: deep-pool}
        - {enemy: reed-witch, at: withy-bed}
      waves:
        - round: 2
          enemies: {enemy: fog-stag, at: meadow}
      timers:
        - round: 2
          warning: The wagon goes over
          if: {not: {flagged: wagon-out, at_least: 2}}
          do: {read: wagon-goes}
      won:
        - read: by-the-label
        - if: {not: {flagged: has-the-letters}}
          then: {add_challenge: letters}
    challenges:
      horse:
        name: Cover the Horse’s Eyes
        at: ford
        text: It will not stop while it can see that window. Until it stops, the wagon cannot be shifted.
        actions: 1
        track: wagon-out
        roll:
          skill: [nature, stealth]
          results: {0: wagon-slides, 6: horse-stands}
          bonus: {dice: 2, if: {any: [{ancestry_or_background: drover}, {has: wethers-bell}]}}

      wheel:
        name: Back the Wagon Out
        at: ford
        text: The near wheel is over the edge of the ford. It wants a strong back, or somebody who can see where to lever.
        actions: 2
        hidden: true
        track: wagon-out
        roll:
          skill: [athletics, perception]
          results: {0: wagon-slides, 6: wagon-backs}

      letters:
        name: Dry Out the Mail
        at: wagons
        text: One sodden bundle is all for Miss Vane. A steady hand or a gentle spell might get the pages apart.
        hidden: true
        roll:
          skill: [arcana, thievery]
          results: {0: letters-tear, 7: letters-read}
        cards: {kindle: letters-read}
    exits:
      - label: Take the lane to the school
        do: {go: playground}

entries:
  wagon-slides:
    title: Another Foot
    text: >
      The stones turn over. You go under, and come up with a wheel going past your ear. A thousand jars chime
      as the load shifts. “That’s glass, that is,” says the carrier. “It does say so on the side.”
    do:
      - {damage: 2, type: cold}

  horse-stands:
    title: No Such Stable
    text: >
      You work along the shaft and pull a wet sack over the bridle. The horse stands, shuddering. From here you
      can see the window too, and it is no stable: it has the curtains that you had when you were five. You
      make yourself look at the wheel.
    do:
      - flag: wagon-out
      - remove_challenge: horse
      - add_challenge: wheel

  wagon-backs:
    title: Signed For
    text: >
      The wheel climbs back onto the ford with a bump that rings every jar. The carrier drops a parcel into
      your arms to get at her reins. “That’s the school’s, back from the binder. And you can take her post,
      since she won’t have it off me.”
    do:
      - flag: wagon-out
      - remove_challenge: wheel
      - take: half-an-encyclopaedia
      - read: letters-read

  wagon-goes:
    title: Perishable Goods
    text: >
      The wagon lies down on its side, quite slowly. The carrier cuts the horse loose, and needs both hands
      for it, so the mailbag goes in. Most of the jars float. One does not, and what was in it stands up out
      of the river, saying, “Mind the baby. Mind the baby.”
    do:
      - remove_challenge: horse
      - remove_challenge: wheel
      - spawn: {enemy: echo, at: ford}

  by-the-label:
    title: By the Label
    text: >
      “Keziah Tapp.” She wrings out her hat. “Nine thousand jars, and I don’t like it. The docket says
      Chandlery, but every one’s got a different party’s name on, and by rights a carrier goes by the label.
      Only my lads can’t read.” She looks at the fog, and at the lamp up the lane. “We’ll stand behind the
      school till it lifts. There used to be thirty in there who could.”

  letters-tear:
    title: Dear Miss
    text: >
      The top sheet comes away on your thumb like the skin off milk. You have “Dear Miss” and “never thought
      that it would”, and the rest is blue water. The pages underneath are drier, and the heat of your lantern
      has begun to lift their corners.
    do:
      - {give: {skill_dice: 1, skill: [arcana, thievery]}, to: party, until: encounter}

  letters-read:
    title: Not Known Here
    text: >
      There are sixty letters, each marked REFUSED in red pencil, and the damp has unstuck them. They are from
      the parents who signed. Dilly Marsh’s father has written every month. “I do not ask you to think well of
      me. I have got another dog. Could I bring it to the gate some day, and she need not know who I am.”
    do:
      - remove_challenge: letters
      - flag: has-the-letters
