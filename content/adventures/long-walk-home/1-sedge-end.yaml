encounters:
  sedge-end:
    title: Sedge End
    map: sedge-end
    scene: long-walk
    start: start
    text: >
      Every door is open. A loaf has risen over the side of its tin, and a cat is going from house to house,
      lodging complaints. The footprints come out of the doorways, bare ones mostly, and run together down the
      street and through the fen gate. “I’m coming with you,” says Pim. “Maud said that I wasn’t to, but she
      packed me a dinner.” He has brought a copybook, and the old keeper of the Heron Light.
    goal: Take what will help, and follow the footprints before Time 3. Three fights lie ahead, at 1 Time each.
    setup:
      - if: {recorded: keeper-woken}
        then: {read: edric-advises}
        else: {read: keeper-tags-along}
    challenges:
      can:
        name: Look in the Can on the Gatepost
        at: gatepost
        text: It is wrapped in a stocking, and is the only warm thing in the village.
        free: true
        read: parish-soup

      lamps:
        name: Leave the Lamps Ready
        at: green
        text: They will not know their own houses in the dark. Find each lamp, and trim it against your return.
        roll:
          skill: [perception, thievery]
          results: {0: lamps-hidden, 6: lamps-found}
          bonus: {dice: 2, if: {any: [{ancestry_or_background: innkeeper}, {ancestry_or_background: thatcher}]}}

      wether:
        name: Borrow the Wether’s Bell
        at: wether
        text: The sheep had the sense to stay. Their leader wears a bell that anything would follow, and he knows it.
        roll:
          skill: [nature, athletics]
          results: {0: wether-objects, 6: wether-resigns}
          bonus: {dice: 2, if: {ancestry_or_background: drover}}

      shrine:
        name: Ask the Saint to Come
        at: shrine
        text: The shrine on the green has hinges and a handle. It is carried out to the lost, if properly asked.
        roll:
          skill: religion
          results: {0: saint-stays, 5: saint-comes}
          star_successes: 1
    exits:
      - label: Follow the footprints
        do: {go: mere}

entries:
  edric-advises:
    title: From One Who Has Been
    picture: edric
    text: >
      “I’ll tell you what it’s like,” Edric says, “since nobody’s liked to ask. It’s like coming into a room
      and not knowing what for, and the room goes on. You’ll go with anyone who seems sure. So don’t shout, and
      don’t pull. Stand close, and look as if you knew the way.” He tries the weight of a boathook. “I’ll see to
      anything else that seems sure.”

  keeper-tags-along:
    title: He Follows Lamps
    picture: hollow-keeper
    text: >
      The old man has not known himself since the night on the crag. “His name’s Edric,” says Pim. “I take him
      for his walks. Look, this is how you do it.” He stands close, lifts a lantern, and steps off without
      looking round. The keeper comes after him as meekly as a calf. “Only you mustn’t get ahead, or they
      think of something else.”

  parish-soup:
    title: Pea and Ham
    text: >
      It is soup. A rota is nailed under it, twenty years long: every night, one house leaves a can here for
      whoever has gone into the fen. They have all signed with crosses. Last night’s cook filled it, wrapped
      it, ticked herself off, and then walked out past it with the others.
    do:
      - remove_challenge: can
      - take: can-of-parish-soup

  lamps-hidden:
    title: Nowhere Obvious
    text: >
      People who sell their memories put things in safe places, and then sell the afternoon when they did it.
      You find spoons in a boot, and a will in the flour. You find a mousetrap. The lamps must be somewhere
      that you have not yet put your hand.
    do:
      - damage: 1

  lamps-found:
    title: Four Sills
    text: >
      There are only four lamps in Sedge End; the neighbours used to come in and sit. One is at the bakehouse,
      one at the post house, one over the stable. The last is in a cottage, by a very short bed. You trim each
      wick, and leave a dry match beside it, pointing the way that a hand would come.
    do:
      - remove_challenge: lamps
      - flag: lamps-trimmed

  wether-objects:
    title: The Last Authority in the Parish
    text: >
      He lets you get two fingers under the strap. Then he backs off a few paces, as if to see you better. You
      go over the hurdle in a sitting position, and thirty ewes file past to look at you, since he did.
    do:
      - remove_challenge: wether
      - damage: 3

  wether-resigns:
    title: A Flat Note
    text: >
      You scratch the place between his horns until his eyes close, and slip the buckle. It makes a flat,
      homely clonk that has gone down this street every evening for years. Without it he looks ten years
      younger, and goes off to eat somebody’s beans.
    do:
      - remove_challenge: wether
      - take: wethers-bell

  saint-stays:
    title: Whom Shall I Say?
    text: >
      The form of words requires you to name the people who are lost. You look for a parish roll, a
      gravestone, a name on a gate. They have all been scraped, since it is awkward to keep meeting a word that
      you have sold. The hinges stay stiff.
    do:
      - remove_challenge: shrine

  saint-comes:
    title: All of Them
    text: >
      Where the prayer leaves a gap for the name of the lost, you say, “All of them.” The saint has been
      rubbed by so many thumbs that she has no face left to look surprised with. The little doors swing shut,
      and the handle stands up.
    do:
      - remove_challenge: shrine
      - take: folding-shrine
