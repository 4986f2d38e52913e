"""The d20 rules: squares, checks and actions, with the parts that each of its games plugs in."""
