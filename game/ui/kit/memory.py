"""Parts of the last picture that can be laid again as they were."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

from game.ui.kit.canvas import Stroke

if TYPE_CHECKING:
    from game.ui.kit.frame import Spot


class Part(NamedTuple):
    given: object
    strokes: list[Stroke]
    spots: "list[Spot]"


class Memory:
    def __init__(self) -> None:
        self.parts: dict[Hashable, Part] = {}
        self._facts: dict[str, object] = {}

    def forget(self) -> None:
        self.parts.clear()

    def rests_on(self, name: str, facts: object) -> None:
        """Every part is forgotten when these differ from the last that were given under this name."""
        if self._facts.get(name) != facts:
            self.forget()
        self._facts[name] = facts
