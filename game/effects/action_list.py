"""How an enemy runs itself: for each action, the topmost line of its list that is possible."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal

from game.core import words
from game.core.decisions import Flow
from game.effects.conditions import Conditional
from game.effects.context import Context, Voice
from game.effects.terms import ANY_CASE, Positive, one_of


class Line(Conditional):
    """A line of an action list. For each action, an enemy takes the topmost line that is possible.

    A companion has the same lines: it attacks enemies, and its `move` still goes by the heroes.
    """

    attacks: ClassVar[bool] = False

    cost: Positive = 1
    """The actions that it takes."""
    once: Annotated[Literal["turn", "combat"], ANY_CASE] | None = None
    """It is taken only once in each of these."""

    @property
    def key(self) -> str:
        """What a save calls this line once it is spent."""
        raise NotImplementedError

    @property
    def reach(self) -> int:
        """The range of its attack, if it is one."""
        return 0

    def choices(self, context: Context[Any]) -> list[str]:
        """The equally good figures or spaces to act on. None makes the line impossible."""
        raise NotImplementedError

    def perform(self, context: Context[Any], choices: list[str]) -> Flow[None]:
        """Its `cost` is already paid."""
        raise NotImplementedError

    def deed(self, voice: Voice) -> str:
        raise NotImplementedError

    def deed_and_proviso(self, voice: Voice) -> str:
        return self.deed(voice) + self.proviso(voice)

    def words(self, voice: Voice) -> str:
        notes = [f"once a {self.once}"] * bool(self.once) + [f"{self.cost} actions"] * (self.cost > 1)
        return words.sentence(self.deed_and_proviso(voice) + (f" ({', '.join(notes)})" * bool(notes)))


AnyLine = Annotated[Line, one_of("action")]


def topmost(
    lines: Sequence[Line], context: Context[Any], actions: int, spent: Sequence[str]
) -> tuple[int, list[str]] | None:
    """The number of the line to take, from 0, and its choices. `spent` lists the once-only lines used."""
    for number, line in enumerate(lines):
        possible = line.cost <= actions and not (line.once and line.key in spent) and line.applies(context)
        if possible and (choices := line.choices(context)):
            return number, choices
    return None
