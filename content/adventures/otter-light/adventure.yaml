adventure:
  id: otter-light
  title: The Otter Light
  level: 2
  scene: otter-light
  text: >
    The Heron is burning, and you have had two hours’ sleep on a heap of wick. But the Otter Light went out
    in the same night, eleven miles down the river, and nobody can walk that fast.

    Three hundred people live below the Otter weir. The Hush lies quiet by day. At sunset it will get up and
    look for a way in.
  start: breakfast
  deadlines:
    - {time: 8, warning: 'The sun sets, and the Hush reaches the weir.', read: sunset, if: {not: {flagged: otter-lit}}}
  defeat: fished-out

flags:
  knows-the-rhyme: you know Pim’s rhyme for the river
  has-the-receipts: you have both of Sal’s receipts
  pike-fed: the pike’s mate is full of eel
  ferry-held: {text: jobs done, of: 4}
  otter-raised: {text: light raised, of: 3}
  otter-lit: the Otter Light is burning
  after-dark: the Hush has reached the weir

# Each boat removes water, so that its deck is dry ground and the river closes behind it.
tokens:
  punt:
    name: Punt
    icon: anchor
    colour: "#a9834a"
    always: {defense: 1}
    removes: water

  ferry:
    name: Ferry
    icon: anchor
    colour: "#c9973f"
    removes: water

  raft:
    name: Raft
    icon: lantern-flame
    colour: "#d9a441"
    removes: water

entries:
  sunset:
    title: Sunset
    scene: hush
    text: >
      The sun goes behind the alders, and the Hush comes up the river, filling it from bank to bank. A woman
      who has been calling her ducks in stops halfway through a name. The cold gets into your wet clothes.
      Whoever the fog takes tonight will make for the last place where they saw a light, and so will you.
    do:
      - flag: after-dark
      - {damage: 1, type: cold, to: party}

  fished-out:
    title: Salvage
    picture: sal-gudgeon
    text: >
      You wake on a gravel bank, laid out in order of size, with no boots. “I never touched them,” a voice is
      saying. “Write that down. Write that I was against it.” Oars go away rather fast. Someone has chalked a
      price on each of your lanterns and then been afraid to take them. It is a long walk back to Maud’s.
