"""Puts an item in the hands of a plain hero, and reads off what it changes.

A plain hero has 10 Hit Points, defense 3, weapon dice 4/3/2, spell dice 5/4/3, Aid 2 and Recover 3, and rolls
4 dice for Athletics and 2 for other skills. The fighter's sword deals 2 damage and `zap` deals 1. Goblins
(6 Hit Points, dice 4/3/2, 2 damage) and idle dummies (20 Hit Points) have defense 3, or 2 against spells.
"""

from game.quest.abilities import SKILLS
from tests.quest.example import explore, fight

WALL = "challenges: {wall: {roll: {skill: %s, results: {0: fall, 3: top}}}}"
FIERY = "attack: {dice: [4, 3, 2], damage: 3, type: fire}"
SPENT = "Used up for this adventure."


def carrying(items, drawing, book="", **more):
    """A combat in which the fighter has these."""
    return fight(drawing, book, holding={"fighter": items}, **more)


def exploring(items, drawing="[fighter rogue]", book="", **more):
    """The start of a Time in which the fighter has these."""
    return explore(drawing, book, holding={"fighter": items}, **more).choose("spend-time")


def rolling(item, skill, roll="", hero="fighter"):
    """A skill roll that needs 3 successes to read `top`."""
    return exploring(item, book=WALL % skill).choose(f"attempt wall {hero}", roll=roll)


def skill_dice_gained(item, hero="fighter"):
    gained = {
        skill: rolling(item, skill, hero=hero).dice_rolled[0] - (4 if skill == "athletics" else 2)
        for skill in SKILLS
    }
    return {skill: dice for skill, dice in gained.items() if dice}


def skills_passed_with_two_successes(item):
    return {skill for skill in SKILLS if rolling(item, skill, "2").entries_read == ["top"]}


def defenses_met(game):
    return [attack.defense for attack in game.happened("attack-resolved")]


def wounds(game):
    return [(wound.amount, wound.damage_type) for wound in game.happened("damaged")]


def aims(game, card):
    """The figures on which the card can be played now."""
    return [
        option.figure for option in game.decision.options if option.card == card and option.kind == "play"
    ]
