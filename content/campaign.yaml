campaigns:
  the-long-dusk:
    title: The Long Dusk
    start: first-light
    next:
      first-light: otter-light
      otter-light:
        - {adventure: fourpence-fair, text: "A carter is to be tried for putting out the Otter, and cannot say that he didn’t."}
        - {adventure: tallow-barns, text: "A year’s oil lies in eleven barns, and every inn says that they will burn."}
      fourpence-fair: hare-light
      tallow-barns: hare-light
      hare-light:
        - {adventure: pressing-house, text: "The Lord Chandler is giving a dinner, and Ned’s second jar is on the list."}
        - {adventure: long-walk-home, text: "Sedge End has walked into the fen, and somebody is calling Ned."}
      pressing-house: &two-fires
        - {adventure: schoolhouse, text: "Clemency means to put out the last light while the valley sleeps."}
        - {adventure: under-the-chandlery, text: "Crale is rendering every jar at once, labels and all."}
      long-walk-home: *two-fires
      schoolhouse: &last-lights
        - {adventure: owl-light, text: "The whole valley is behind one gate, and Crale is coming with his presses."}
        - {adventure: village-that-was, text: "Nobody has carried oil there for ninety years, and a lamp is burning."}
      under-the-chandlery: *last-lights
      owl-light: long-dusk
      village-that-was: long-dusk
    map:
      scene: valley
      stops:
        first-light: [9, 58]
        otter-light: [21, 48]
        fourpence-fair: [33, 26]
        tallow-barns: [33, 76]
        hare-light: [45, 50]
        pressing-house: [57, 24]
        long-walk-home: [57, 78]
        under-the-chandlery: [69, 26]
        schoolhouse: [69, 76]
        owl-light: [81, 24]
        village-that-was: [81, 78]
        long-dusk: [92, 52]
    endings:
      the-telling:
        if: {recorded: ending-told}
        title: The Telling
        scene: valley-told
        text: >
          There is a rota now. Every evening somebody climbs to each of the four lights, with a cushion, and tells
          it something. The flames are small, and burn with no smoke at all. A little of the Hush comes to
          listen, and goes home with whoever it belongs to. It will take ninety years to clear, or a good many
          fewer if anybody lets the baker finish.
      the-dark-valley:
        if: {recorded: ending-dark}
        title: The Dark Valley
        scene: valley-dark
        text: >
          The beacons have jackdaws in them. Every door in the valley has a rope to the next, and the names of the
          household chalked on the inside. Each autumn the fog takes somebody, and each autumn there is a little
          less of it, for nothing is feeding it. Some people have never forgiven you. They remember exactly why,
          and nobody can buy that from them.
      the-old-price:
        title: The Old Price
        scene: valley-relit
        text: >
          Four beacons burn, and the children of the valley sleep with the windows open. The price of a wedding
          has gone up to a shilling, and the label is read aloud before the pouring. You saw to that much. On
          still mornings you can see the fog standing along the hills, a yard taller than last year, and as
          patient as a debt.
    epilogue:
      pim-whole:
        if: {not: {recorded: pim-forgot}}
        title: Pim
        picture: pim
        text: >
          Pim goes home on Sundays and tells his mother all of it, in order, with dates. She has been made to hear
          the marsh eleven times. He is given a pole of his own in the spring, and has to have a foot sawn off it.
      pim-finds-her:
        if: {all: [{recorded: pim-forgot}, {recorded: ending-told}]}
        title: Pim
        picture: pim
        text: >
          In February, Pim is telling the Heron about a green shawl, and how he has to look for it to know who is
          waving. Something small slips in out of the wet. He runs the whole way home, and stands in the kitchen
          door. “You’ve got a freckle,” he says.
      pim-learns-her:
        if: {all: [{recorded: pim-forgot}, {not: {recorded: ending-told}}]}
        title: Pim
        picture: pim
        text: >
          Pim never does get his mother’s face back, so he learns it again, like a table, a feature a week. She sits
          very still for him. She wears the green shawl all through August, in case.
      edric-woken:
        if: {recorded: keeper-woken}
        title: Edric Sallow
        picture: hollow-keeper
        text: >
          Edric Sallow writes down what he knew for thirty-one years, signs it, and nails it to the guild’s door.
          It takes one side of the paper. Then he digs up the court of the Heron Light and plants it with marigolds,
          which he has always meant to see by day.
      edric-hollow:
        if: {not: {recorded: keeper-woken}}
        title: The Keeper
        picture: hollow-keeper
        text: >
          An old man sits on the steps of the Heron Light, and is no trouble. People bring him soup. At dusk he gets
          up with something important to tell them, and they always wait, politely, until he sits down again.
      sal-afloat:
        if: {recorded: sal-spared}
        title: Sal Gudgeon
        picture: sal-gudgeon
        text: >
          Sal Gudgeon turns out to have been on your side from the start, and has a medal struck to say so. She
          has bought half of Hob’s ferry, the half with the fares. You travel free. She tells you what it would have cost.
      sal-ashore:
        if: {recorded: sal-sunk}
        title: Sal Gudgeon
        picture: sal-gudgeon
        text: >
          Sal Gudgeon spends two summers putting her father’s green skiff back together, with her sister’s
          children holding the nails. Every quarter day you get a bill for the other four.
      ned-has-it:
        if: {recorded: ned-repaid}
        title: Ned Harrow
        picture: ned-harrow
        text: >
          Ned Harrow goes to the fair every year, and pays for eleven goes on the yellow horse, for whichever child
          is standing outside the rail. He cries, and says that it is all right, he knows what about. Her name was Tib.
      ned-without:
        if: {not: {recorded: ned-repaid}}
        title: Ned Harrow
        picture: ned-harrow
        text: >
          Ned Harrow carts ice in summer and coal in winter. Every year he goes to the fair, buys two
          gingerbread judges, and stands there. He has a feeling that the other one is for somebody short.
      clemency-teaches:
        if: {recorded: clemency-ally}
        title: Clemency Vane
        picture: clemency
        text: >
          Clemency Vane gives herself up to Mrs Justice Pomfret, with a list of her offences, and corrects the
          spelling of the charge. She is sentenced to keep school at Withy Cross until thirty children can
          answer the register. She is at nineteen.
      clemency-waits:
        if: {recorded: clemency-prisoner}
        title: Clemency Vane
        picture: clemency
        text: >
          Clemency Vane serves four years, in which the whole gaol learns to read. She writes to you monthly, to say
          where you went wrong. The last letter has a postscript: “I should have put it out, you know. I am
          obliged to you.”
      clemency-buried:
        if: {recorded: clemency-dead}
        title: Clemency Vane
        picture: hollow-child
        text: >
          They bury Clemency Vane behind the school, and cannot agree what to put on the stone. At nine each morning
          thirty children come and stand by it in two rows, until somebody thinks to tell them that they may sit.
      clemency-at-large:
        if: {not: {any: [{recorded: clemency-ally}, {recorded: clemency-prisoner}, {recorded: clemency-dead}]}}
        title: Clemency Vane
        picture: clemency
        text: >
          Nobody arrests Clemency Vane, because nobody can be found to do it whom she did not teach. The snuffer
          hangs in the schoolroom at Withy Cross, where she uses it to open the top windows. She looks at the
          weather first.
      crale-calls:
        if: {recorded: crale-yielded}
        title: Lucan Crale
        picture: lord-chandler
        text: >
          Lucan Crale goes from door to door with the ledgers on a handcart, reading people what he had from them.
          Some set the dog on him, and some put the kettle on, which he finds worse. He has got as far as the Ds.
      crale-found:
        if: {recorded: crale-fell}
        title: Lucan Crale
        picture: lord-chandler
        text: >
          They find Lucan Crale at the thaw, under the Owl, in all that gold. There is one small jar in his coat,
          never opened. The label is in a boy’s writing, and says MOTHER, BEFORE. It is empty, and always was.
      crale-retires:
        if: {not: {any: [{recorded: crale-yielded}, {recorded: crale-fell}]}}
        title: Lucan Crale
        picture: lord-chandler
        text: >
          Lucan Crale keeps his house, and his knights drift off to other work. He is writing a book to show that
          he had no choice. He has every lamp lit by three in the afternoon, and will not sit facing a window.
      sedge-end-named:
        if: {all: [{recorded: promised-the-names}, {recorded: names-learned}]}
        title: Sedge End
        picture: hollow-villager
        text: >
          You walk down the one street of Sedge End, calling the roll. Job Fenn looks up from his cabbages. Susan
          Teal opens the post house, and says that it is a disgrace.
          Posy Dunn says that she knew all along, and that the rabbit is called Posy too.
      jars-home:
        if: {recorded: jars-returned}
        title: The Jars
        text: >
          The jars go home by carrier, packed in straw. All that spring you can tell which houses have had theirs:
          somebody is standing at the gate with a stopper in one hand, and the dinner is burning.
      the-seal-shared:
        if: {recorded: guild-to-the-town}
        title: The Seal
        text: >
          The guild’s seal is kept at a different house each week. Meetings take nine hours, and the accounts are
          read out in the market. It is agreed on all sides to be a shocking way to run anything.
      much-tarrying:
        if: {recorded: village-kept}
        title: Much Tarrying
        text: >
          There is a new arm on the fingerpost, pointing at what used to be fog. Two families have gone to see about
          the roofs. They report a lamp in one window, and a neighbour who talks a great deal.
      maud-sore:
        if: {recorded: defeated}
        title: Maud Tolliver
        picture: maud
        text: >
          Maud takes back the four lanterns, and goes over the dents with her thumb. She knows where you got each one,
          and how long she sat up that night. “You went down, and you got up,” she says. “That’s all that a lamp
          does.” She hangs them by the door, where you can reach.
      maud-content:
        if: {not: {recorded: defeated}}
        title: Maud Tolliver
        picture: maud
        text: >
          Maud takes back the four lanterns, and holds each to the window, hunting for something to complain of.
          “Never once out,” she says at last. “Well. They’re good lanterns.” She hangs them by the door, where you
          can reach, and sleeps for the first night in forty years.

records:
  read-the-ledger: you know that the guild pays the poor for something it does not name
  read-the-jars: you know that every jar of beacon oil bears a person’s name
  pim-saved: Pim came out of the marsh whole
  pim-forgot: Pim lost his mother’s face to the Hush
  promised-to-ask: you promised the Snuffer to ask what the beacons burn
  defied-the-snuffer: you told the Snuffer that you will relight every beacon
  ember-died: the Heron Light’s first ember went out
  keeper-woken: Edric Sallow remembers his name
  promises-kept: {text: promises kept, counted: true}
  asked-maud: Maud has told you that the beacons burn memories
  sal-spared: you let Sal Gudgeon go, and she owes you for it
  sal-sunk: you sank Sal Gudgeon’s boats
  ferry-saved: the Otter ferry and its passengers came safe ashore
  ned-freed: Ned Harrow was found innocent
  trade-public: the whole fair heard what the guild buys
  promised-ned: you promised Ned Harrow his day at the fair back
  jars-saved: {text: jars carried out of the Tallow Barns, counted: true}
  ned-burned: Ned Harrow was burned going back for his horse
  hush-is-smoke: you know that the Hush is the smoke of the beacons
  hare-lit: you lit the Hare Light, knowing what it burns
  hare-dark: you left the Hare Light dark
  quarriers-saved: the night shift got out of the quarry
  press-broken: you broke the great press
  press-taken: you carried off the heart of the great press
  faces-known: the Lord Chandler knows your faces
  ned-repaid: Ned Harrow has his day at the fair again
  promised-the-jars: you promised to send the jars back to the names on their labels
  walkers-home: {text: villagers walked home from the fen, counted: true}
  promised-the-names: you promised to learn the names of the fen walkers
  clemency-ally: Clemency Vane has put down her snuffer and come with you
  clemency-prisoner: Clemency Vane is your prisoner
  clemency-dead: Clemency Vane died in her schoolroom
  names-learned: you know the fen walkers’ names
  jars-returned: the jars have gone home to their owners
  furnaces-cold: the Chandlery’s furnaces are cold
  found-the-book: you have read the first lamplighter’s book
  crale-yielded: Lucan Crale has met the people who paid
  crale-fell: Lucan Crale fell from the Owl Light
  guild-to-maud: Maud Tolliver holds the guild’s seal
  guild-to-the-town: the guild’s seal belongs to the whole valley
  heard-of-telling: you have heard that the first beacons burned on talk alone
  told-flame: you have seen a memory told to a flame, and kept
  village-kept: the first lost village has its name again
  ending-relit: you relit the beacons at the old price
  ending-dark: you let the beacons die
  ending-told: the beacons burn on what people tell them
