"""W is a caster with spell attack +7, spell DC 17 and a +4 modifier. A plain monster's saves are +0."""

import pytest

from tests.d20.example import fight, hero, monster

# The faces that give each degree, for a save of +0 against DC 17.
CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS = 7, 16, 17, 20
UNDEAD = {"z": monster(traits=["undead"])}
CLAWS_ONCE = {"g": monster(actions=[{"strike": "claws", "once": "combat"}])}


def caster(*spells, drawing="W.g", monsters=None, others=None, own=None, **more):
    return fight(drawing, {"W": hero(spells=spells, **own or {}), **(others or {})}, monsters, **more)


def covers(*cards):
    """Says which spells or feats a test shows at work, for the guard that each has one."""

    def mark(test):
        test.cards = cards
        return test

    return mark


def next_round(game, figure="W", roll=()):
    """Every hero ends their turn, until this one's comes again."""
    started = game.table.combat.round
    game.table.dice.extend(roll)
    while (game.table.combat.round, game.decision.who) != (started + 1, figure):
        game.answer("end-turn")
    return game.choose()


def offered(game, card):
    return [each for each in game.options if each.split()[:2] == ["play", card]]


def by_degree(*expected):
    """From a critical failure up."""
    faces = (CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS)
    return pytest.mark.parametrize(("face", "expected"), list(zip(faces, expected, strict=True)))
