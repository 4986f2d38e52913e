encounters:
  morning:
    title: Morning
    map: sedge-end
    scene: long-walk
    start: green
    text: >
      The sun comes up, and the false windows are marsh gas. One of the stags has left a tine in a door, and
      Pim works it loose for you. Then he sits down on the trough and cuts the back cover of his copybook into
      tags, and threads each with wool. There are forty-four. He licks his pencil, and stops. “I can’t put
      Nightcap,” he says. “That witch was right. Somebody ought to find out what they’re called.”
    goal: Give Pim an answer.
    spend_time: false
    setup:
      - take: fog-stags-tine
      - if: {flagged: home, at_least: 4}
        then: {read: all-home}
        else:
          if: {flagged: home}
          then: {read: some-home}
          else: {read: none-home}
    exits:
      - label: Promise to learn every name
        do: [{read: names-promised}, {read: two-things}]
      - label: Tell him that you can promise no more
        do: [{read: names-left}, {read: two-things}]

entries:
  all-home:
    title: Eleven Fours
    picture: hollow-child
    text: >
      Pim has been round twice, and eleven fours are forty-four. They sit in one another’s kitchens with their feet
      in basins. They are not mended, but somebody has begun slicing bread, and knows who likes the crust.
      Letter has delivered her letter, to the post house. Rabbit comes out in a blanket, and lets each of you
      in turn hold the rabbit.

  some-home:
    title: Room on the Bench
    picture: pim
    text: >
      Pim has been round twice, and it will not come to forty-four. Those who are home sit with their feet in
      basins, leaving gaps on the benches without knowing for whom. Ned is one of them, and Pim keeps
      going back to make sure. A woman has got up, unasked, and is filling a can with soup.

  none-home:
    title: The Gatepost
    picture: pim
    text: >
      You go from door to door, and the chairs are empty. All the footprints lead out to the fen but for one set
      coming back, which is Ned’s, because Pim would not let go of his coat. The rest are alive out there, for the
      present. The old keeper goes round filling the lamps, and Pim looks up whose turn it is to make the
      soup.

  names-promised:
    title: Forty-Three to Go
    picture: pim
    text: >
      He makes you say it with your hand on the copybook. Then he writes NED HARROW on the top tag, and gives
      you the rest. “They’ll be in the old register,” he says. “Everyone from here went to Miss Vane’s school,
      even before it was hers. Or there’s the jars. It’s the only time that anybody ever wrote these people
      down, when they were late and when they were sold.”
    do:
      - record: promised-the-names
      - take: blank-name-tags

  names-left:
    title: For the Time Being
    picture: pim
    text: >
      “No,” says Pim. “You’ve a lot on.” He writes NIGHTCAP on a tag after all, very small, to leave room.
      “They’d be in the old register at Miss Vane’s school, if anyone was passing. Or on the labels of their
      jars. I’m only saying.” He puts the others away in his cap.

  two-things:
    title: Two Papers
    picture: maud
    text: >
      Maud drives in with the cart, and looks at Pim’s scratches, and gets out two papers instead of saying
      it. The first is in beautiful handwriting. “Clemency’s at her schoolhouse. She’s heard about this place,
      and she begs to inform me that she’s putting out the Owl. The others are dark or down to their dregs, so
      that’s the last light. The whole valley will wake up like these.”
    do:
      - read: and-the-other

  and-the-other:
    title: And the Other
    scene: furnaces
    picture: maud
    text: >
      The second has a gilt edge. “Crale’s heard too. He wants every jar in the valley rendered at once, under
      the Chandlery, for one great blaze. Labels and all.” Far off, a chimney has started. “So she’s got the
      register, and he’s got the labels, and they both mean it for tonight.” She gathers the reins. “The road
      forks at the pound. Sleep till then, and tell me which.”
    do:
      - finish: won
