campaigns:
  the-long-dusk:
    title: The Long Dusk
    start: first-light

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
