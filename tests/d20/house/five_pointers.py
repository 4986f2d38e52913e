"""Real five-point heroes, for fights that are set up from a drawing."""

from functools import cache, partial

from game.d20.party import recruits
from game.d20.party.building import Builder
from game.d20.roster import RULES
from game.d20.state import Build, Hero
from game.d20.sums import total
from tests.d20 import example

FIVE_POINT = RULES["five-point"]

fight = partial(example.fight, rules="five-point")
explore = partial(example.explore, rules="five-point")


def builder():
    return Builder(FIVE_POINT.maker, example.box().shelves["five-point"])


def built(calling, race="half-elf", boost="dex", *, level=1, gear=None, spells=(), **attributes):
    """Attributes are as bought, and any that is left out is 1. `gear` need not be related to anything."""
    return _built(
        calling, race, boost, level, gear if gear is None else tuple(gear), tuple(spells), **attributes
    )


@cache
def _built(calling, race, boost, level, gear, spells, **attributes):
    points = tuple(key for key, value in attributes.items() for _ in range(value - 1))
    wanted = {"class": (calling,), "race": (race,), "boost": (boost,), "attributes": points}
    wanted |= {"leftover": ("none",), "spells": spells}
    build = builder().completed(builder().lawful(Build(level, tuple(wanted.items()))))
    assert build.all("attributes") == points
    assert set(spells) <= set(build.all("spells"))
    geared = build if gear is None else build.choosing("equipment", *gear)
    outfit = FIVE_POINT.maker.outfit(builder().shelf, geared)
    return recruits.ready(builder(), Hero("Wick", "unknown", build), outfit)


def sheet(hero):
    return FIVE_POINT.maker.sheet(builder().shelf, hero.build, hero.armor, tuple(dict(hero.items)))


def last(game):
    """The latest roll's dice, what was added, and what it had to reach."""
    roll = game.rolls[-1]
    return roll.faces, total(roll.parts), total(roll.against)
