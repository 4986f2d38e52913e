encounters:
  lamp:
    title: The Lord Chandler
    map: owl-top
    start: start
    spend_time: false
    text: >
      Two hundred steps, with slow feet climbing behind you. At the top a tall, tired man stands with one hand on
      the wick wheel, and a knight on either side to keep things out of his sight. “I left orders that if the
      gate held they were to try the tower,” he says. “I did not expect to be on it. No, I can’t countermand
      them; that is the point of orders.” A red flag is fluttering on the west gallery.
    goal: Go down, and settle who is to have the guild.
    tracks: met
    companions:
      - {companion: clemency, if: {any: [{recorded: clemency-ally}, {flagged: paroled}]}}
    setup:
      - {flag: crale-aloft, becomes: 0}
      - {place_token: trebuchets-mark, at: west-gallery}
    combat:
      goal: Defeat Crale, or make him meet three who paid. Stones deal 5 damage on the red mark.
      enemies:
        - {enemy: lord-chandler, at: wick-wheel}
        - {enemy: gilt-knight, at: brazier}
        - {enemy: gilt-knight, at: west-gallery}
        - {enemy: gilt-knight, at: mirrors}
        - {enemy: presser, at: mirrors}
        - {enemy: wax-watchman, at: hoist}
        - {enemy: wax-watchman, at: west-gallery}
        - {enemy: presser, at: hoist, if: {flagged: taken, at_least: 6}}
      setup:
        - if: {flagged: taken, at_least: 6}
          then: {read: first-pressing}
      each_round:
        - {damage: 5, to: {each: hero, standing_in: trebuchets-mark}}
        - {damage: 5, to: {each: enemy, standing_in: trebuchets-mark}}
        - {drift: trebuchets-mark, along: [west-gallery, brazier, landing, wick-wheel, brazier]}
        - if: {flagged: dimmed}
          then: {damage: 2, type: cold, to: party}
      timers:
        - {round: 1, warning: The west gallery falls, do: {read: gallery-goes}}
        - {round: 2, warning: The hoist comes up, do: {read: hoist-comes}}
      fallen: {enemy: lord-chandler, do: {end_combat: won}}
      won:
        - if: {flagged: met, at_least: 3}
          then: {read: crale-yields}
          else: {read: crale-falls}
    watchers:
      alight:
        if: {at_half: {one: enemy, kind: lord-chandler}}
        text: His coat has caught.
        do: {read: crale-alight}
    challenges:
      widow:
        name: Present Widow Ames
        at: landing
        text: He can look past anybody. Get her into his line of sight, and keep her there.
        actions: 2
        track: met
        roll:
          skill: [diplomacy, perception]
          results: {0: looks-away, 9: meets-ames}
          bonus:
            - {dice: 3, if: {flagged: ames-ready}}
            - {dice: 1, if: {recorded: faces-known}}
      carter:
        name: Present Ned Harrow
        at: brazier
        text: Ned must be steered across the roof, through the fighting, with his question still in his head.
        actions: 2
        hidden: true
        track: met
        roll:
          skill: [diplomacy, athletics, acrobatics]
          results: {0: looks-away, 10: meets-ned}
          bonus: {dice: 3, if: {flagged: ned-ready}}
      mother:
        name: Present Wilf and His Mother
        at: wick-wheel
        text: The boy will not bring her out while a Gilt Knight stands. This one will end it.
        actions: 2
        hidden: true
        track: met
        if: {there_is: {each: enemy, kind: gilt-knight}, at_most: 0}
        roll:
          skill: [diplomacy, religion, medicine]
          results: {0: looks-away, 11: meets-wilf}
          bonus: {dice: 3, if: {flagged: boy-ready}}
    exits:
      - label: Go down to the yard
        do: {go: seal}

entries:
  first-pressing:
    title: Still Warm
    text: >
      The hoist rattles up with a presser in it, and a tray of new jars. They have made a start on the households
      that you lost. Crale has the first one tipped on the fire, and it stands up round him in a wall, with a
      christening going on in it.
    do:
      - {give: {shield: 12}, to: {each: enemy, kind: lord-chandler}}

  gallery-goes:
    title: Much Improved
    text: >
      The engineers have been working on their aim. The west gallery takes the stone squarely, leans out from the
      tower and leaves, rail and all. You count four before it lands. “They are very good,” Crale says unhappily.
      The next is meant for the brazier.
    do:
      - vanish: west-gallery

  hoist-comes:
    title: Going Up
    text: >
      A bell tings, and the hoist arrives with the last of the guard in it and two men with shovels. They have heard
      that the Lord Chandler is being spoken to. On the stair, the boy pulls his mother back into the dark.
    do:
      - spawn: [{enemy: gilt-knight, at: hoist}, {enemy: stoker, at: hoist, count: 2}]

  crale-alight:
    title: Both Ends
    picture: lord-chandler
    text: >
      He backs into the lamp, and twenty years of other people’s oil goes up from his cuffs. He looks at it with
      interest. “So that is what it’s like,” he says, and comes toward you, pouring. He will burn whoever is near
      him now, and himself. If anybody is still to be introduced, it had better be soon.

  looks-away:
    title: Just to the Left
    picture: lord-chandler
    text: >
      His gaze slides off, to a spot just left of the ear. “All representations should be made in writing,” he
      says, and flicks the taper at you as he would at a wasp. You get your witness back behind the stonework.
    do:
      - {damage: 3, type: fire}

  meets-ames:
    title: One Wedding
    picture: lord-chandler
    text: >
      She stands on his foot, so that he looks down. “You gave me fourpence,” she says. “I’m not saying it wasn’t
      the price. I only wondered if it was fine, the day. You’d have seen it go up.” “It burned for eleven
      minutes,” says Crale. “It was a wet week, and we were glad of…” She has a mole on her chin. He will always
      know that now.
    do:
      - flag: met
      - remove_challenge: widow
      - add_challenge: carter

  meets-ned:
    title: N. Harrow
    picture: ned-harrow
    text: >
      Ned takes off his cap, and shakes the Lord Chandler’s hand before it can be put away. “Harrow, sir. You’ve had
      nearly all of me. Was I any good?” Crale knows the account by heart: two hundred and six jars, clear, slow
      burning. “You were the best that we had,” he says. “There,” says Ned to you, delighted. Crale’s hand stays
      out, where it was left.
    do:
      - flag: met
      - remove_challenge: carter
      - add_challenge: mother
      - {lose_actions: 1, to: {each: enemy, kind: lord-chandler}}

  meets-wilf:
    title: Sir
    text: >
      The boy makes no speech. He leads his mother out of the wind, and does up her top button. “Thank you, sir,” she
      says to him. “You’re very kind. Have you children of your own?” And Lucan Crale, who was nine when the fog
      took his own mother, and did up her buttons for thirty years, says, “It gets no easier,” straight to the
      boy’s face.
    do:
      - flag: met
      - remove_challenge: mother
      - end_combat: won

  crale-yields:
    title: In Alphabetical Order
    picture: lord-chandler
    text: >
      He sits down in the snow, and it hisses. Someone waves a shirt at the trebuchet. “The
      figures are right, you know,” he says. “I should like someone to find that they are not.” He unhooks his
      sword, and the seal from his watch chain. “How many more are there?” You tell him to look over the rail. He
      does it. “I had better begin with the A’s.”
    do:
      - record: crale-yielded
      - take: crales-dress-sword

  crale-falls:
    title: Without Looking
    text: >
      He drops the sword, and the seal with it. Widow Ames has come out across the roof, and she
      holds out a hand to him. He steps back from it, with his eyes shut, holding something safe inside his
      coat. There was a parapet there before the trebuchet. You watch the spark go down the north face, where the drifts are
      forty feet deep. Nobody will find him before spring.
    do:
      - record: crale-fell
      - take: crales-dress-sword
