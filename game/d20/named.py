"""The conditions that the rules themselves give or look for. What each one does is on its card."""

BROKEN = "broken"
DEAD = "dead"
DYING = "dying"
FLAT_FOOTED = "flat-footed"
HIDDEN = "hidden"
PERSISTENT = "persistent-damage"
PRONE = "prone"
UNCONSCIOUS = "unconscious"
UNLOADED = "unloaded"
WOUNDED = "wounded"

UNDETECTED = 2
"""The value of `hidden` at which not even the square is known."""

STEALTH, ATHLETICS, ACROBATICS, SURVIVAL = "stealth", "athletics", "acrobatics", "survival"
"""The skills that the rules of hiding, holding, jumping and tracking roll."""
