"""Choosing, building, outfitting and levelling heroes, for any d20 rule set."""
