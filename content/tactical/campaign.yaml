rules: tactical

records:
  has-the-gate-key: You have the Sluicemen’s gate key
  miller-saved: You saved the miller
  has-the-parish-roll: You have the parish roll of Nethering
  bell-rung: You rang the bell, and Nethering’s dead have left
  hannahs-message: Hannah Crake gave you a message for her son
  crake-relieved: Absalom Crake was relieved of his post
  ending-spilled: The lake came over the dam
