encounters:
  sunken-chapel:
    title: The Sunken Chapel
    map: sunken-chapel
    scene: sunken-chapel
    start: start
    text: >
      You send Pim home along the wheel tracks and go on. The chapel has been sinking for a century, one
      corner first, and the pews all lean toward the font. Candles are burning inside it, and nobody has
      come this way to light them. Above the roof stands the crag, and you can make out figures on the path,
      climbing slowly with their arms at their sides. Somebody in a grey hood is waiting by the north wall.
    goal: Find what will help at the beacon, then climb. The fight up there will itself take 1 Time.
    challenges:
      grave:
        name: Read the Tended Grave
        at: grave
        text: Somebody comes down from the crag to put marigolds on it. The old church letters might give you his name.
        roll:
          skill: religion
          results: {0: grave-half-read, 4: grave-name}
          bonus: {dice: 1, if: {ancestry_or_background: quarrier}}

      herons:
        name: Follow the Herons
        at: herons
        text: They know a back way up the crag. Keep low, and you could come on whatever is there unseen.
        roll:
          skill: stealth
          results: {0: herons-fly, 4: herons-way}
          bonus: {dice: 1, if: {skilled: nature}}

      moths:
        name: Settle the Moths
        at: moths
        text: The nave is furred with them. Unless they find a better light, you will be fighting them at the top.
        roll:
          skill: nature
          results: {0: moths-rise, 4: moths-settle}
        cards: {trail-salve: moths-salve}

      altar:
        name: Use the Pilgrims’ Chest
        at: altar
        text: Lint and little bottles, enough to heal the whole party if you can tell them apart with the labels gone.
        roll:
          skill: medicine
          results: {0: altar-lint, 4: altar-rest}

      chest:
        name: Open the Sexton’s Locker
        at: chest
        text: Three locks, on a gravedigger’s tool chest. They say that he kept a blade for what walks out of the fog.
        roll:
          skill: thievery
          results: {0: chest-holds, 4: chest-sickle}
          star_successes: 1

      bell:
        name: Ring the Chapel Bell
        at: bell
        text: It used to call the valley home, and might turn back those climbing the crag. The stair is rotten.
        roll:
          skill: acrobatics
          results: {0: bell-fall, 4: bell-rings}
          skull: {damage: 1}

      stranger:
        name: Speak to the Grey Hood
        at: path
        text: She carries a brass cone on a pole, and makes no attempt to hide it.
        free: true
        read: the-snuffer
    exits:
      - label: Climb to the beacon
        do: {go: beacon}

entries:
  grave-half-read:
    title: Beloved Wife Of
    text: >
      You make out LISBET, and BELOVED WIFE OF, and then the letters go under a hundredweight of moss. You
      scrape off as much as your nails will stand. The marigolds were put here this morning, in a lamp
      glass, by somebody who took care over it.
    do:
      - {give: {skill_dice: 1, skill: religion}, to: party, until: encounter}

  grave-name:
    title: Lisbet Sallow
    text: >
      LISBET, BELOVED WIFE OF EDRIC SALLOW, KEEPER. Below that he has added a line himself, badly, with a
      nail: I CAN SEE YOU FROM THE TOP. You say his name over until it is safe. If the fog has had it off
      him, you can carry it back up.
    do:
      - remove_challenge: grave
      - flag: knows-the-name

  herons-fly:
    title: One Dry Reed
    text: >
      A reed snaps under your knee. Nine herons put up their wings and row off into the fog, and the last
      one looks back at you with real contempt. You are wet to the waist, and the only way up the crag is
      the one that everybody can see.
    do:
      - remove_challenge: herons

  herons-way:
    title: The Back Stairs
    text: >
      You crouch until the oldest heron decides that you are a stump. It stalks off behind the willows and up
      a dry gully, one ledge at a time, too lazy to fly. The gully comes out just below the tower. Nothing
      up there will be looking that way.
    do:
      - remove_challenge: herons
      - flag: herons-path

  moths-rise:
    title: The Ceiling Comes Down
    picture: moth-swarm
    text: >
      You shade your lantern a moment too late, and the ceiling comes down in one soft piece. Each moth
      has a face on its wings. They walk on your eyelids, tasting, and you lose the name of your first
      dog. Then they stream out of the window toward the crag.
    do:
      - remove_challenge: moths
      - damage: 1

  moths-settle:
    title: A Better Lamp
    text: >
      A moth wants only the brightest thing in the room. You stand the altar candles in the font, and the
      water doubles them. The moths come down in a slow grey sleeve and turn around it, with all the little
      faces on their wings looking content. They will be here until morning.
    do:
      - remove_challenge: moths
      - flag: moths-settled

  moths-salve:
    title: Goose Fat and Treacle
    text: >
      You had been saving the salve for wounds, but it is one part treacle. You smear it down the length of
      a pew. Within a minute the pew has grown a pelt, and the pelt is drinking, and not one moth has any
      further interest in you.
    do:
      - remove_challenge: moths
      - flag: moths-settled

  altar-lint:
    title: Lint
    text: >
      The first bottle that you uncork smells of almonds, and you decide against the rest. But the lint is
      dry, and there is plenty of it. You look everybody over, and do whatever can be done with lint and a
      confident manner.
    do:
      - remove_challenge: altar
      - {heal: 1, to: party}

  altar-rest:
    title: Comfrey and Poppy
    text: >
      You go along the shelf by nose: comfrey, poppy, lamp black, gin. You line the others up on the chancel
      step and dose whoever needs it. Somebody has scratched a line inside the lid. TAKE WHAT YOU NEED. YOU
      WILL NOT REMEMBER TO THANK US.
    do:
      - remove_challenge: altar
      - {heal: 3, to: party}

  chest-holds:
    title: Two Out of Three
    text: >
      Two locks come open sweetly. The third was put in upside down by a man who expected you, and it eats
      the end of your pick. Something inside shifts with a thin ringing sound. It would yield to
      somebody with more patience.

  chest-sickle:
    title: The Sexton’s Other Duty
    text: >
      Inside, wrapped in a surplice, is a sickle with a silver edge. A note is tied to the handle. “For
      them as walks out of the fog and won’t be turned round. Be quick, and use their name if you
      know it. They was neighbours.”
    do:
      - remove_challenge: chest
      - take: sextons-sickle

  bell-fall:
    title: The Ninth Step
    text: >
      The first eight steps are sound. You come down through the ninth with a length of rotten rope in your
      hand, and land in a century of owl leavings. Overhead the bell rocks, and very nearly says
      something.
    do:
      - damage: 1

  bell-rings:
    title: Supper Time
    text: >
      You run up what is left of the stair, jump, and meet the bell with both heels. The note shakes the dew
      off a mile of reeds. On the crag path, every slow figure stops and half turns round. They all used to
      come home to that sound.
    do:
      - remove_challenge: bell
      - flag: bell-rung

  the-snuffer:
    title: The Snuffer
    picture: the-snuffer
    text: >
      “I put it out,” she says, before you can ask. “I am sorry about the keeper, and the boy. I had thought
      that they would run.” It is a schoolteacher’s voice, at the end of a long term. “You will light it
      again, and I shan’t stop you tonight. I want only one thing. When you get back, ask Maud Tolliver what
      it burns.”
    do:
      - remove_challenge: stranger
    choices:
      - label: Promise to ask
        do: {read: snuffer-promised}
      - label: Tell her that every beacon will burn
        do: {read: snuffer-defied}

  snuffer-promised:
    title: A Promise
    picture: clemency
    text: >
      “Thank you. People so seldom do.” She puts back the hood, and is only a tired woman in spectacles. “The
      keeper cannot bear holy light now, if you must hurt him. I would rather that you found his name and
      talked to him. Go slowly, and don’t correct him.” She steps into the fog as if it were her own front door.
    do:
      - record: promised-to-ask
      - {give: {skill_dice: 2, skill: diplomacy}, until: adventure, once: true, to: party}

  snuffer-defied:
    title: A Warning
    picture: the-snuffer
    text: >
      You tell her about the children asleep in Tallow End, and what the fog would leave of them. It comes
      out louder than you meant, and the anger stays in your arms. “Yes,” she says. “That is what I used to
      say.” When you raise the lantern she has gone.
    do:
      - record: defied-the-snuffer
      - {give: {attack_dice: 1}, until: adventure, once: true, to: party}
