entries:
  shifted:
    title: Shifted
    text: Nothing is behind them.
    do: [{remove_challenge: sacks}, {remove_token: flour, at: loft}]
