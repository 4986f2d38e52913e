encounters:
  the-culvert:
    title: The Culvert
    map: dam-culvert
    start: start
    light: dim
    text: >
      The way up begins with a brick tunnel, a ledge on each side and a yard of water down the middle. The
      walls are scoured clean to well above your heads. Something with an orange belly slides off the far
      ledge, as long as a punt. Beyond it a lamp burns at the foot of a stair, and under the lamp somebody is
      winding a crossbow.
    goal: Catch your breath, then climb the stair.
    tracks: notches
    combat:
      goal: Defeat the culvert’s keepers. The flush hits everybody in the channel, on either side.
      enemies:
        - {enemy: culvert-newt, at: newt-den}
        - {enemy: culvert-newt, at: newt-pool}
        - {enemy: sluice-marksman, at: marksman}
        - {enemy: sluice-watchman, at: watch, if: {not: {flagged: unannounced}}}
      timers:
        - &flush
          round: 2
          warning: The flush (2d8 in the channel)
          if: {not: {flagged: flush-stopped}}
          do:
            - {save: reflex, dc: 18, damage: 2d8, to: {each: hero, at: channel}}
            - {save: reflex, dc: 18, damage: 2d8, to: {each: enemy, at: channel}}
        - {<<: *flush, round: 4}
        - {<<: *flush, round: 6}
    challenges:
      valve:
        name: Throw the Valve Wide
        at: valve
        text: One good heave would send the whole flush down now, on whatever is in the channel, and empty the cistern.
        actions: 2
        roll:
          check: [athletics, crafting]
          dc: 18
          success: valve-thrown
          failure: valve-spits
          bonus: {add: 4, if: {flagged: knows-the-flush}}
        cards: {enlarge: valve-wrenched}

      locker:
        name: Open the Lengthsman’s Locker
        at: locker
        text: It has been sealed with a wheel drawn in blue fire, which is turning slowly.
        roll: {check: [arcana, occultism, religion], action: identify-magic, dc: 18, success: seal-read, failure: seal-bites}
        cards: {dispel-magic: seal-dispelled}
    secrets:
      eel-gin:
        name: An Eel Gin on the Ledge
        at: gin
        dc: 18
        found: {read: gin-seen}
        sprung: {read: gin-snaps}
    exits:
      - label: Climb the stair to the offices
        do: [{xp: 200}, {go: the-offices}]

entries:
  valve-thrown:
    title: All at Once
    text: >
      The wheel spins out of your hands. There is a moment of suction, in which everybody’s hair points
      upstream, and then a brown wall goes down the channel with a sound like a slammed street. Behind it the
      cistern gurgles, and is empty. There will be no more flushing today.
    do: &flushed-out
      - remove_challenge: valve
      - flag: flush-stopped
      - {save: reflex, dc: 22, damage: 4d8, to: {each: hero, at: channel}}
      - {save: reflex, dc: 22, damage: 4d8, to: {each: enemy, at: channel}}

  valve-wrenched:
    title: A Bigger Hand
    text: >
      The valve was made for four men and a bar. You grow until your head is among the drips, take it between
      finger and thumb like the lid of a mustard pot, and twist it off. The whole cistern goes down the
      channel in one piece.
    do: *flushed-out

  valve-spits:
    title: Left-Hand Thread
    text: >
      You throw your whole weight on it, and so tighten it. The guild cut its threads backward, to baffle
      amateurs. A jet as thin as a knitting needle comes out of the packing and goes through your sleeve, and
      some way into you.
    do:
      - {damage: 1d4, type: piercing}

  seal-read:
    title: Against Borrowing
    text: >
      It looks like a curse, but it is only a workman’s charm against having his things borrowed. It opens to
      anybody who promises to bring them back. You promise. Inside are his boots, his savings, and the guild’s
      issue of physic for men who have been in the channel.
    do: &locker-opened
      - remove_challenge: locker
      - earn: 14 gp
      - take: minor-healing-potion
      - take: minor-healing-potion

  seal-dispelled:
    title: Unwound
    text: >
      You find the end of the spell and pull, and the blue wheel unravels like a sock. The door swings open.
      The lengthsman kept his savings in one boot, and in the other two bottles of the guild’s physic, marked
      AFTER IMMERSION.
    do: *locker-opened

  seal-bites:
    title: Get Your Own
    text: >
      You put a finger on the hub to see what kind of magic it is, and it is that kind. When you can see
      again, you are sitting on the other side of the ledge with your buckles humming. The wheel has turned
      into the words GET YOUR OWN.
    do:
      - remove_challenge: locker
      - {damage: 2d6, type: electricity}

  gin-seen:
    title: Set for Newts
    text: >
      One patch of the ledge has been strewn with weed, rather artistically, in a tunnel where everything else
      is scoured bare. Under it you make out a pair of iron jaws a yard across. They were set for the newts,
      who have worn a neat path round them.

  gin-snaps:
    title: Not Set for You
    text: >
      The weed underfoot goes click. A pair of iron jaws, meant for something with a much thicker leg, leap
      out of it and meet in your boot. You get them open again, but you leave a good deal of the boot behind,
      and some of the lining is yours.
    do:
      - {damage: 2d6, type: piercing}
