encounters:
  evening:
    title: One More Ride
    map: fair-green
    scene: fourpence-fair
    start: roundabout
    text: >
      The fair is shut, and the guild’s claim on Ned has lapsed with it. The magistrate has checked this twice,
      with relish. The stalls are coming down. You find him at the roundabout, watching one small yellow horse
      go by with nobody on it. “I always end up here,” he says. “I should like to have seen it, that day of
      mine. I don’t suppose they ever give them back?”
    goal: Give Ned an answer.
    spend_time: false
    exits:
      - label: Promise him his day at the fair back
        do: [{read: ned-promised}, {read: the-hare}]
      - label: Tell him that you cannot promise that
        do: [{read: ned-answered}, {read: the-hare}]

entries:
  ned-promised:
    title: Something on Account
    picture: ned-harrow
    text: >
      “It ran to two jars,” he says. “The man remarked on it. They won’t have burned both, will they?” He digs in
      his coat and brings out a china dog, with the paint kissed off its nose. “I’m told I won this. You hold on
      to it, and then you’ll have to come back. I shall forget that you promised, so it’s all on your side.”
    do:
      - record: promised-ned
      - take: china-dog

  ned-answered:
    title: No Harm in Asking
    picture: ned-harrow
    text: >
      “No,” he agrees. “Well, that’s honest. I’ve had a nice day today, apart from the trial. I might get
      threepence for it.” He digs in his coat and brings out a china dog, with the paint kissed off its nose.
      “You’d better have this. Somebody was fond of it, and it ought to be with people who’ll remember that.”
    do:
      - take: china-dog

  the-hare:
    title: The Hare Light
    scene: hare-light
    picture: magistrate
    text: >
      The magistrate stops her gig beside you, and points with the cheese scoop. Up in the hills, on the lip of
      the great quarry, the Hare Light has been lit under a bank of rain. “The quarrymen have broken into an old
      flue beneath it, and petition me to bind it over. They say that it talks.” As you watch, the light
      coughs twice and goes out. “I have no jurisdiction,” she says. “You have lanterns.”
    do:
      - finish: won
