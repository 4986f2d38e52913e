"""Doors that open and shut."""

from game.core import words
from game.effects.conditions import Condition
from game.effects.context import Context, Voice
from game.effects.effect import Effect
from game.story.events import DoorMoved
from game.story.ids import Door
from game.story.table import Table


def _stuck(context: Context[Table], door: str, opening: bool) -> str | None:
    if door not in context.table.whole_board.doors:
        return f"There is no {words.spoken(door)} here."
    if (door in context.table.state.open_doors) == opening:
        return f"The {words.spoken(door)} is {'open' if opening else 'shut'} already."
    return None


def _swing(context: Context[Table], door: str, opening: bool) -> None:
    if not _stuck(context, door, opening):
        state = context.table.state
        state.open_doors = tuple(sorted({door}.symmetric_difference(state.open_doors)))
        context.table.emit(DoorMoved(door, opening))


class Open(Effect):
    """Opens a door of the map. Example: `{open: cellar-door}`"""

    open: Door

    def hindrance(self, context: Context[Table]) -> str | None:
        return _stuck(context, self.open, opening=True)

    def apply(self, context: Context[Table]) -> None:
        _swing(context, self.open, opening=True)

    def words(self, voice: Voice) -> str:
        return f"open {words.the(words.spoken(self.open))}"


class Shut(Effect):
    """Shuts a door of the map. Example: `{shut: cellar-door}`"""

    shut: Door

    def hindrance(self, context: Context[Table]) -> str | None:
        return _stuck(context, self.shut, opening=False)

    def apply(self, context: Context[Table]) -> None:
        _swing(context, self.shut, opening=False)

    def words(self, voice: Voice) -> str:
        return f"shut {words.the(words.spoken(self.shut))}"


class IsOpen(Condition):
    """This door is open. Example: `{is_open: cellar-door}`"""

    is_open: Door

    def holds(self, context: Context[Table]) -> bool:
        return self.is_open in context.table.state.open_doors

    def words(self, voice: Voice) -> str:
        return f"{words.the(words.spoken(self.is_open))} is open"

    def denial(self, voice: Voice) -> str:
        return f"{words.the(words.spoken(self.is_open))} is shut"
