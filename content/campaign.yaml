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
