"""What is shown before it happens: an enemy's intent, and a walk that ends in an attack."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from game.board.board import Square
from game.core import language, words
from game.core.decisions import Option
from game.core.language import tr
from game.story.view import FigureView, Route


@dataclass(frozen=True, slots=True)
class Charge:
    """A walk, and the option that would be open at its end."""

    route: Route
    option: Option


@dataclass(frozen=True, slots=True)
class Step:
    kind: Literal["move", "attack", "use"]
    subjects: tuple[str, ...]
    """The space of a move, or the figures among whom the group would choose an attack's target."""
    name: str = ""
    """Of the ability that is used."""
    squares: tuple[Square, ...] = ()
    """The path of a move from square to square, which has no space."""


@dataclass(frozen=True, slots=True)
class Intent:
    """What an enemy would do if its turn came now, and all its attacks missed."""

    steps: tuple[Step, ...]

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys(each for step in self.steps if step.kind == "attack" for each in step.subjects)
        )

    def text(self, figures: Mapping[str, FigureView]) -> str:
        clauses = []
        for (kind, _), alike in groupby(self.steps, lambda step: (step.kind, step.kind == "move" or step)):
            *earlier, step = alike
            times = f" ×{len(earlier) + 1}" * bool(earlier)
            if step.squares:
                clauses.append(tr("move{times}", times=times))
            elif kind == "move":
                clauses.append(tr("move to {place}", place=language.place(step.subjects[0])))
            elif kind == "use":
                clauses.append(tr("use {step}{times}", step=step.name, times=times))
            else:
                names = [figures[each].name for each in step.subjects if each in figures]
                whom = language.listed(names, "or") if len(names) < 3 else tr("a hero of your choice")
                clauses.append(tr("attack {whom}{times}", whom=whom, times=times))
        return words.sentence(tr(", then ").join(clauses) or tr("do nothing"))
