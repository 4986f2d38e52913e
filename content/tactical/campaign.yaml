rules: tactical

campaigns:
  the-low-water:
    title: The Low Water
    start: the-dry-mill
    next:
      the-dry-mill: nethering
      nethering: the-last-sluice
    map:
      scene: river-survey
      stops:
        the-dry-mill: [25, 59]
        nethering: [51, 57]
        the-last-sluice: [82, 44]
    endings:
      the-spill:
        if: {recorded: ending-spilled}
        title: The Spill
        scene: dam-overtopped
        text: >
          You get the gate open with the top six feet of the lake already gone. It takes three bridges, the
          tannery and every low street from the dam to the sea-lock. The people are on the hills, because a clerk
          sent riders without waiting for authority, and they watch their beds go by. There is a line on the
          walls now, higher than a man. Children are measured against it.
      a-quarter-turn:
        if: {recorded: crake-relieved}
        title: A Quarter Turn
        scene: dam-opened
        text: >
          It takes nineteen days to let the lake down, a quarter turn at a time, and not a duck is inconvenienced.
          The mills start one after another down the valley, like people joining in a song. Most of those who
          live there never learn that anything was the matter. They say that it was a dry spring, and that
          somebody ought to do something about the Conservators.
      by-main-force:
        title: By Main Force
        scene: dam-opened
        text: >
          The dam holds. The river comes down all in one night, bank high and the colour of tea, and takes the
          hay, the footbridges and somebody’s bees. Nobody is drowned. The great wheel never shuts properly again,
          for the knack of it went through the flagstones with the only man who knew. On wet nights the keepers
          hear someone on the stairs, just setting out.
    epilogue:
      tench-keeps-the-dam:
        if: {recorded: crake-relieved}
        title: Odile Tench
        picture: tench
        text: >
          Having relieved a Sluiceman, Tench finds that she is one, and that the post has carried a yearly rise
          since before the Conservators were thought of. She sends them the sum. She stands one watch a day, and
          at the end of it, whatever is happening, she hands over to somebody else and goes home.
      tench-reports:
        if: {not: {recorded: crake-relieved}}
        title: Odile Tench
        picture: tench
        text: >
          Tench’s report runs to four hundred pages, and the Conservators thank her for it without undoing the
          string. So she has it printed. She is reprimanded, and then, since nobody else can find anything, given
          another shilling a week. She keeps a red scarf in the drawer for things not yet accounted for.
      nethering-moved:
        if: {recorded: bell-rung}
        title: Nethering
        picture: parishioner
        text: >
          In Upper Nethering, one morning, thirty-one sets of wet footprints are found coming up the street. They
          stop at different doors. Nobody is frightened, though several people find that they have laid an extra
          place. There is nothing under the mere now but houses, and the fishing is much improved.
      nethering-waits:
        if: {not: {recorded: bell-rung}}
        title: Nethering
        picture: parishioner
        text: >
          On still evenings there is a green light under the middle of the mere. Anglers who drift over it are
          sometimes asked, very politely, whether they have seen a cart. Wick is saving up for a diving suit and
          a hammer. He has eleven shillings so far.
      the-names:
        if: {recorded: has-the-parish-roll}
        title: The Roll
        picture: drowned-sexton
        text: >
          The return for Nethering is taken out of its box, and “All moved” is struck through in red, and
          initialled. The thirty-one are cut on the stone by the jetty, above some older scratches. The mason
          charges by the letter, and Tench, for the only time in her life, does not check the bill.
      the-miller:
        if: {recorded: miller-saved}
        title: The Mill
        picture: miller
        text: >
          There is a loaf on your step every Saturday, wherever you happen to be living, and you never find out
          how it is done. The mill has a new rule, painted over the wheel pit, that nobody goes down there without
          telling somebody who will come and look.
      dabb:
        title: Lemuel Dabb
        picture: lemuel-dabb
        text: >
          Mr Dabb sells the Last Sluiceman’s own cap eleven times by midsummer. One night he is seen rowing out to
          the weathercock, alone, and lowering a christening mug over the side on a string. He says that it was
          cracked.
      wick:
        title: Wick
        picture: wick
        text: >
          Wick grows four inches, and records them. He is taken on as Junior Assistant, at nothing a week, and on
          his first day is given a return to sign, saying that a culvert nine miles off is clear. It is pouring
          with rain. He gets his coat, and goes and looks.

records:
  has-the-gate-key: You have the Sluicemen’s gate key
  miller-saved: You saved the miller
  has-the-parish-roll: You have the parish roll of Nethering
  bell-rung: You rang the bell, and Nethering’s dead have left
  hannahs-message: Hannah Crake gave you a message for her son
  crake-relieved: Absalom Crake was relieved of his post
  ending-spilled: The lake came over the dam
