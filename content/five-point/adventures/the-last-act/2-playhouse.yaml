encounters:
  playhouse:
    title: The Transformation Scene
    map: barn-playhouse
    start: start
    text: >
      The stage door lets you out at the back of the barn, which is the kind of entrance that actors kill for. Three hundred
      heads turn. On the boards, in a column of red smoke, the Demon King has the leading man by the collar and is feeding him
      his lines. “What, more?” he roars. “Then let them come and try! Tonight it is the other side shall die!”
    goal: Decide how the play ends.
    setup: {flag: on-stage}
    tracks: house
    combat:
      goal: Defeat the villains. Win the house twice over, and every hero has advantage to the end.
      enemies:
        - {enemy: demon-king, at: king}
        - {enemy: sheeted-ghost, at: left}
        - {enemy: stage-bandit, at: right}
        - {enemy: pasteboard-wolf, at: right, if: {flagged: late}}
      setup:
        - if: {recorded: murderer-befriended}
          then: {read: behind-you}
      waves:
        - {round: 3, enemies: {enemy: stage-bandit, at: trap}}
      won: {read: his-big-scene}
    challenges:
      footlights:
        name: Play to the House
        at: footlights
        text: They have been here for three hours, and would cheer a pump if it were on their side.
        actions: 1
        track: house
        cards: {inspire-courage: a-cheer, create-illusion: a-cheer, bright-light: a-cheer}
        roll: {check: [persuasion, acrobatics], dc: 13, success: a-cheer, failure: a-cough}

      ropes:
        name: Drop the Sandbag
        at: ropes
        text: There are nine ropes. One of them ends directly over the Demon King.
        if: {there_is: {each: enemy, kind: demon-king}}
        actions: 1
        roll: {check: [thievery, learning], dc: 14, success: sandbag, failure: snow}
    exits:
      - label: Let him win, just once
        if: {recorded: knows-the-wish}
        do: {read: just-once}
      - label: Send him down the trap
        do: {read: as-written}

entries:
  behind-you:
    title: Enter Second Murderer
    picture: second-murderer
    text: >
      A small figure walks out from the wings, to the very middle of the stage, where he has never been. He stands behind the Demon
      King and does nothing, with tremendous concentration. A child sees him first. “Behind you!” Then they all take it up, and
      there is no villain living who can keep from looking.
    do: [{give: distracted, to: {each: enemy, kind: demon-king}}, {flag: house}]

  a-cheer:
    title: From the Gallery
    text: >
      You put a foot on the edge of the stage, and ask whether they are going to stand for this. There is a silence. Then a woman
      with a basket says, “No, we are not,” as if it had only just been put to her, and the boys on the rafters begin to drum
      their heels.
    do:
      - {flag: house}
      - {if: {flagged: house, at_least: 2}, then: {read: the-house-rises}}

  a-cough:
    title: A Thin House
    text: >
      You strike an attitude, and it turns out to be in front of somebody who has paid for that seat. He asks you to sit down. In
      the hush a nut is cracked, a long way back, with great deliberation.

  the-house-rises:
    title: The House Rises
    text: >
      They are up on the benches, stamping, and chaff comes down from the roof like gold. You have heard actors speak of this, and
      thought that they were being silly. It is like having a wind behind you. You could not put a foot wrong now if you tried.
    do: [{remove_challenge: footlights}, {give: applauded, to: party}]

  sandbag:
    title: Heads
    picture: demon-king
    text: >
      You follow the fourth rope up with your eye, over two pulleys and down again, and slip the hitch. “And now,” the Demon King is
      saying, “let all the heavens fall!” He has never had such service. Forty pounds of sand go through his left wing and pin the
      rest of him to the boards.
    do:
      - {remove_challenge: ropes}
      - {damage: 2d6, to: {each: enemy, kind: demon-king}}
      - {give: prone, to: {each: enemy, kind: demon-king}}

  snow:
    title: Act Two
    text: >
      You throw your weight on a rope, and it begins to snow. It is torn-up playbills, and it falls very prettily on the just and
      the unjust. Somebody in the third row says “Aah.” That leaves eight ropes.

  his-big-scene:
    title: The Edge of the Trap
    picture: demon-king
    text: >
      He is on his knees by the trapdoor, torn from horn to hip, with the lamps showing through. He knows this part. He has already
      tucked in his tail so that it will not catch in the hinge. “Well, get it done,” he says, and it does not rhyme. “I only
      wondered what it would be like.”
    do: {xp: 400}

  just-once:
    title: Vice Triumphant
    picture: demon-king
    text: >
      You clutch your side, stagger, and die. One by one your friends catch on, and die too, some of them twice. The Demon King gets
      up slowly. He looks at the bodies, and at the house, and takes a small, soft piece of paper out of his sleeve. It takes about
      a minute. When he gets to his mother, there is not a dry eye in the barn.
    do: [{record: villains-won-once}, {xp: 200}, {finish: won}]

  as-written:
    title: Virtue Rewarded
    picture: mrs-marchbanks
    text: >
      You stamp on the catch, and he goes down with his arms folded, like a professional. The bars fall from the doors. Mrs
      Marchbanks is on the stage before the smoke has cleared, thanking everybody for their patience during the new effects, and
      mentioning that there will be a boy at the exit with a hat.
    do: [{earn: 40 gp}, {xp: 100}, {finish: won}]
