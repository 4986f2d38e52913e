encounters:
  the-crest:
    title: The Last Sluiceman
    map: dam-crest
    scene: great-dam
    start: start
    light: dim
    text: >
      “The public is not allowed on the crest,” says Absalom Crake. He has a mild, tired voice, and water runs
      out of his cuffs. “I know what you have come to say, and I have done the sum myself. But there was an
      error in a return, and I am putting it right. When the town is dry I shall go down and fetch them. I am
      only waiting for it to ease off.”
    goal: See to the gate.
    tracks: [notches, proofs]
    spend_time: false
    setup:
      - {if: {recorded: has-the-gate-key}, then: {add_challenge: key}}
      - {if: {recorded: has-the-parish-roll}, then: {add_challenge: roll}}
      - {if: {recorded: bell-rung}, then: {add_challenge: bell}}
      - {if: {recorded: hannahs-message}, then: {add_challenge: message}}
      - {if: {flagged: knows-rule-forty}, then: {add_challenge: order}}
      - {if: {flagged: has-the-form}, then: {add_challenge: form}}
      - {if: {flagged: has-the-letters}, then: {add_challenge: letter}}
    combat:
      goal: Make Crake accept three proofs, or destroy him. The gate drops a notch each round.
      enemies:
        - {enemy: crake, at: crake}
        - {enemy: sluice-watchman, at: north-watch}
        - {enemy: sluice-watchman, at: south-watch, if: {not: {flagged: one-watchman-down}}}
        - {enemy: dam-cormorant, at: roost, count: 2}
      each_round:
        - flag: notches
      fallen:
        - {enemy: crake, do: {end_combat: won}}
      won:
        - if: {flagged: proofs, at_least: 3}
          then: {read: relieved}
          else: {read: crake-falls}
    watchers:
      persuaded:
        if: {flagged: proofs, at_least: 3}
        text: Crake takes his hands off the wheel.
        do: {end_combat: won}
      shut:
        if: {flagged: notches, at_least: 8}
        text: The last gate is shut.
        do: {read: over-the-top}
    challenges:
      key:
        name: Present the Gate Key
        at: desk
        text: Whoever brings the guild’s key comes with the guild’s authority, if they can carry it off.
        actions: 2
        hidden: true
        track: proofs
        roll: {check: [intimidation, society, diplomacy], dc: 17, success: key-accepted, failure: out-of-order}
      roll:
        name: Read Him the Parish Roll
        at: desk
        text: He has never seen it. He does not know what she said.
        actions: 2
        hidden: true
        track: proofs
        roll: {check: [religion, performance, diplomacy], dc: 17, success: roll-accepted, failure: wind-takes-it}
      bell:
        name: Tell Him Who Rang
        at: wheel
        text: He heard it from here, and has been telling himself that it was the wind.
        actions: 2
        hidden: true
        track: proofs
        roll: {check: [diplomacy, religion], dc: 17, success: bell-accepted, failure: wind-takes-it}
        cards: {mindlink: bell-shown}
      message:
        name: Give Him Her Message
        at: wheel
        text: It is not the kind of thing that can be shouted.
        actions: 3
        hidden: true
        track: proofs
        read: only-water
      order:
        name: Cite Standing Order Forty
        at: lock
        text: He will have an answer. You will need the answer to that.
        actions: 2
        hidden: true
        track: proofs
        roll: {check: [society, arcana], lore: scholar, dc: 17, success: order-accepted, failure: out-of-order}
      form:
        name: Serve the Form of Relief
        at: desk
        text: It counts as served once it is in his tray, and he is guarding the tray.
        actions: 2
        hidden: true
        track: proofs
        roll: {check: [thievery, acrobatics, society], dc: 17, success: form-accepted, failure: out-of-order}
      letter:
        name: Finish His Letter
        at: wheel
        text: He has begun it seventy thousand times. Somebody might tell him how it goes on.
        actions: 2
        hidden: true
        track: proofs
        roll: {check: [diplomacy, medicine, perception], dc: 17, success: letter-accepted, failure: wind-takes-it}
        cards: {mindlink: letter-accepted}
      jam:
        name: Heave the Wheel Back
        at: wheel
        text: It would win back a notch or two.
        actions: 2
        track: notches
        roll: {check: athletics, dc: 20, success: wheel-heaved, failure: wheel-throws}
        cards: {enlarge: wheel-heaved}
    exits:
      - label: Go down to Mistress Tench
        do:
          - if: {flagged: overtopped}
            then: {record: ending-spilled}
          - read: the-account

entries:
  key-accepted:
    title: By the Key
    picture: crake
    text: >
      You hold it up by the shank, as one who has a right to, and ask for his report. His heels come together
      before he can prevent them. “All gates,” he reads. “I left that in Number One. I have never
      left a key in anything.” He looks at his hand. “I may be a little tired. That is one reason.”
    do:
      - remove_challenge: key
      - flag: proofs
      - &falters {give: slowed, value: 1, until: end-of-its-next-turn, to: {each: enemy, kind: crake}}

  roll-accepted:
    title: He Has a Chest
    picture: crake
    text: >
      You read the thirty-one, and he says each name half a breath before you. Then you read the note beside
      the last, and he does not know that part. “Not to hurry,” he repeats. “She told them that? In front of
      everybody?” The wheel runs back an inch through his fingers. “I shall have to allow that.”
    do:
      - remove_challenge: roll
      - flag: proofs
      - *falters

  bell-accepted:
    title: It Was Not the Wind
    picture: crake
    text: >
      You tell him that it is a shade flat, and that the sexton locked up. You tell him who carried whom.
      “Then there is nobody there,” says Crake. “I am keeping it dry, and there is nobody there.” He seems to
      be looking for somewhere to put the thought down. “That would be a reason. Yes.”
    do: &bell-told
      - remove_challenge: bell
      - flag: proofs
      - *falters

  bell-shown:
    title: All of It at Once
    picture: crake
    text: >
      You touch his wet sleeve and give him the whole ten minutes: the note, the bags, the slow procession up
      the street, and a small woman near the back, looking about her at the weather. He makes a sound like a
      drain clearing. “She has got so little,” he says. “Yes. I accept that.”
    do: *bell-told

  only-water:
    title: Only Water
    picture: crake
    text: >
      You come close enough to be drowned, and say it as she did. She said that it was only water. She wanted
      to know if he had his scarf on. His hand goes up to it. “Every day,” he says. “Tell her, every day.” It
      is not in the Standing Orders, but he does not raise the point.
    do:
      - remove_challenge: message
      - flag: proofs
      - *falters

  order-accepted:
    title: As Amended
    picture: crake
    text: >
      “Suspended in emergencies,” says Crake at once, “by Sixty-One.” You reply that under Sixty-Two an
      emergency must be declared by a second officer, and ask to meet him. He opens his mouth. You watch him
      go through all nineteen volumes. “That is very well put,” he says wretchedly.
    do:
      - remove_challenge: order
      - flag: proofs
      - *falters

  form-accepted:
    title: In the Tray
    picture: crake
    text: >
      You go under his arm and slap it in the tray. He could no more leave it unread than fly. He goes down it
      with a finger, hunting for a blot, and then turns it over and hunts on the back. “It is in order,” he
      says. “I have often wondered what one would look like.”
    do:
      - remove_challenge: form
      - flag: proofs
      - *falters

  letter-accepted:
    title: Your Loving Son
    picture: crake
    text: >
      “Dear Mother,” you prompt him, “I did not come.” He shakes his head. You wait. “I did not come,” says
      Crake, “because it was raining, and I was nineteen, and I thought there would be time.” It has taken him
      four seconds. He stands listening to the place where it used to be.
    do:
      - remove_challenge: letter
      - flag: proofs
      - *falters

  out-of-order:
    title: Through the Proper Channel
    picture: crake
    text: >
      “That must go through the proper channel,” says Crake, and a bucketful of the lake gets up and hits you
      in the mouth. But he did stop to listen, and he has not said that you are wrong. It might be put to him
      again.
    do:
      - {damage: 1d6, type: bludgeoning}

  wind-takes-it:
    title: I Cannot Hear You
    picture: crake
    text: >
      You begin badly, with something about how he must feel. “I cannot hear you,” says Crake, “for the
      water,” and the water obligingly gets louder. His knuckles have gone white on the spoke. He heard well
      enough to be afraid of the rest.

  wheel-heaved:
    title: Back
    text: >
      You get your shoulder under a spoke and stand up. It is like lifting the corner of a field. The pawl
      rides up and drops, and again, the wrong way, and far below you the river clears its throat. “I shall
      only have to do those again,” says Crake.
    do:
      - {flag: notches, by: -2}

  wheel-throws:
    title: Over the Spoke
    text: >
      The spoke that you have chosen is on its way down, and has the lake behind it. It carries you to the
      flagstones and goes on over you, and the next one is already coming. You roll out between them.
    do:
      - {damage: 1d6, type: bludgeoning}

  over-the-top:
    title: Eight
    scene: dam-overtopped
    text: >
      The last notch is no louder than the others. For a moment the valley is perfectly silent, for the first
      time since there was a river. Then the lake steps over the kerb, all along the wall, and takes your legs
      from under you on its way down. Whatever you do now will decide only how much of it goes.
    do:
      - flag: overtopped
      - {damage: 1d8, type: bludgeoning, to: party}

  relieved:
    title: I Stand Relieved
    picture: crake
    text: >
      “Three,” he says. “Who relieves me?” Nobody had thought of that. “I do,” says Mistress Tench, from the
      trapdoor, with a stitch. He shows her the trick of the wheel: a quarter turn, and wait, and listen. Then
      he signs the book, and looks at the sky, from which it is beginning to rain. He turns up his collar and
      sets off down the road to Nethering.
    do:
      - record: crake-relieved

  crake-falls:
    title: Off Duty
    picture: crake
    text: >
      He goes down on one knee, and gets out his watch, and notes the time. “A quarter turn,” he says, “and
      then you must…” But the rest is water, and runs away between the flags. You are left with a cap, a red
      scarf, and a wheel that nobody living understands. You spin it open and hope.

  the-account:
    title: The Account
    picture: tench
    text: >
      It is getting light when Tench sits down on the founder’s plinth and opens her book. She enters the
      rope, the physic and a pair of boy’s boots. Under Sundries she writes thirty-one names, in full, which
      takes her on to a second page. “They will query that,” she says. “I hope they do. Sign here, and here.
      You have been satisfactory.”
    do:
      - earn: 50 gp
      - xp: 350
      - finish: won
