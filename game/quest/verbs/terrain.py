"""Doors that open and shut, and spaces that leave the map and come back."""

from game.core import words
from game.core.decisions import Flow
from game.core.events import Named
from game.effects.conditions import Condition
from game.effects.context import Voice
from game.effects.effect import Effect
from game.quest import movement
from game.quest.triggers import QuestContext
from game.story.adventure import Door, Place
from game.story.events import ChallengeRemoved, DoorMoved, SpaceRestored, SpaceVanished


def _stuck(context: QuestContext, door: str, opening: bool) -> str | None:
    if door not in context.table.whole_board.doors:
        return f"There is no {words.spoken(door)} here."
    if (door in context.table.state.open_doors) == opening:
        return f"The {words.spoken(door)} is {'open' if opening else 'shut'} already."
    return None


def _swing(context: QuestContext, door: str, opening: bool) -> None:
    if not _stuck(context, door, opening):
        state = context.table.state
        state.open_doors = tuple(sorted({door}.symmetric_difference(state.open_doors)))
        context.table.emit(DoorMoved(door, opening))


class Open(Effect):
    """Opens a door of the map. Example: `{open: cellar-door}`"""

    open: Door

    def hindrance(self, context: QuestContext) -> str | None:
        return _stuck(context, self.open, opening=True)

    def apply(self, context: QuestContext) -> None:
        _swing(context, self.open, opening=True)

    def words(self, voice: Voice) -> str:
        return f"open {words.the(words.spoken(self.open))}"


class Shut(Effect):
    """Shuts a door of the map. Example: `{shut: cellar-door}`"""

    shut: Door

    def hindrance(self, context: QuestContext) -> str | None:
        return _stuck(context, self.shut, opening=False)

    def apply(self, context: QuestContext) -> None:
        _swing(context, self.shut, opening=False)

    def words(self, voice: Voice) -> str:
        return f"shut {words.the(words.spoken(self.shut))}"


class Vanish(Effect):
    """Takes the space at this place off the map. Example: `{vanish: bridge}`"""

    vanish: Place

    def hindrance(self, context: QuestContext) -> str | None:
        board = context.table.board
        if board.space_at(self.vanish) is None:
            return f"The {words.spoken(self.vanish)} is not on the map."
        return "The last space never vanishes." if len(board.spaces) == 1 else None

    def apply(self, context: QuestContext) -> Flow[None]:
        if self.hindrance(context):
            return
        table, state = context.table, context.table.state
        space = table.space_at(self.vanish)
        lost = [(key, each) for key, each in table.challenges() if table.space_of_challenge(each) == space]
        refuge = table.refuge_from(space)
        state.vanished = tuple(sorted((*state.vanished, space)))
        state.tokens = tuple(each for each in state.tokens if each[0] != space)
        state.challenges = tuple(key for key in state.challenges if key not in dict(lost))
        table.emit(SpaceVanished(space))
        for key, challenge in lost:
            table.emit(ChallengeRemoved(Named(key, challenge.name)))
        stranded = [figure for figure, its in state.spaces.items() if its == space]
        yield from movement.carry(table, dict.fromkeys(stranded, refuge), "is thrown")

    def words(self, voice: Voice) -> str:
        return f"take {words.the(words.spoken(self.vanish))} off the map"


class Restore(Effect):
    """Puts a vanished space back. Example: `{restore: bridge}`"""

    restore: Place

    def hindrance(self, context: QuestContext) -> str | None:
        gone = context.table.has_vanished(self.restore)
        return None if gone else f"The {words.spoken(self.restore)} has not vanished."

    def apply(self, context: QuestContext) -> None:
        table = context.table
        if (space := table.whole_board.space_at(self.restore)) and space in table.state.vanished:
            table.state.vanished = tuple(each for each in table.state.vanished if each != space)
            table.emit(SpaceRestored(space))

    def words(self, voice: Voice) -> str:
        return f"put {words.the(words.spoken(self.restore))} back on the map"


class IsOpen(Condition):
    """This door is open. Example: `{is_open: cellar-door}`"""

    is_open: Door

    def holds(self, context: QuestContext) -> bool:
        return self.is_open in context.table.state.open_doors

    def words(self, voice: Voice) -> str:
        return f"{words.the(words.spoken(self.is_open))} is open"

    def denial(self, voice: Voice) -> str:
        return f"{words.the(words.spoken(self.is_open))} is shut"


class Vanished(Condition):
    """The space at this place is off the map. Example: `{vanished: bridge}`"""

    vanished: Place

    def holds(self, context: QuestContext) -> bool:
        return context.table.has_vanished(self.vanished)

    def words(self, voice: Voice) -> str:
        return f"{words.the(words.spoken(self.vanished))} has vanished"

    def denial(self, voice: Voice) -> str:
        return f"{words.the(words.spoken(self.vanished))} is on the map"


EFFECTS = (Open, Shut, Vanish, Restore)
CONDITIONS = (IsOpen, Vanished)
