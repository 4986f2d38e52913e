"""Three short adventures in a row, for trying what happens between them."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game.core.driver import Game
from game.d20.party import recruits
from game.d20.party.building import Builder
from game.d20.roster import RULES
from game.d20.rules import set_table
from game.d20.state import Build
from game.packs.library import load

PACK = Path(__file__).parent / "camp"
TACTICAL = RULES["tactical"]


@cache
def library():
    return load(PACK)


def builder():
    return Builder(TACTICAL.maker, library().box.shelves["tactical"])


def built(level=1, **choices):
    """A hero with these choices, as ids, and the suggested ones for the rest."""
    wanted = {
        key.rstrip("_"): (each,) if isinstance(each, str) else tuple(each) for key, each in choices.items()
    }
    build = builder().completed(Build(level), Build(level, tuple(wanted.items())))
    assert all(build.all(key) == each for key, each in wanted.items()), build
    outfit = TACTICAL.maker.outfit(builder().shelf, replace(build, level=1))
    return recruits.ready(builder(), recruits.Hero("Wick", "unknown", build), outfit)


class Camp(Game):
    def __init__(self, table=None):
        self.log = []
        super().__init__(table or set_table(library().box, 1, campaign="camp:road"), watch=self.log.append)

    @property
    def heroes(self):
        return self.table.state.heroes

    @property
    def options(self):
        return [option.id for option in self.decision.options]

    @property
    def page(self):
        return self.table.view().worksheet

    def reason(self, name):
        return next(each.reason for each in self.decision.blocked if each.subject == name)

    def choose(self, *answers):
        for answer in answers:
            assert answer in self.options, f"{answer!r} is not among {self.options}"
            self.answer(answer)
        return self

    def on_to(self, kind):
        """By the first option of each decision."""
        for _ in range(60):
            if self.decision.kind == kind:
                return self
            self.answer(self.options[0])
        raise AssertionError(f"No decision of the kind {kind} came.")

    def win(self, after=lambda table: None):
        """`after` is what happened in the adventure."""
        self.on_to("explore")
        after(self.table)
        self.choose(next(each for each in self.options if each.startswith("leave")))
        return self.on_to("victory").choose(self.options[0])
