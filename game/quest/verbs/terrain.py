"""Spaces that leave the map and come back."""

from game.core import words
from game.core.decisions import Flow
from game.core.events import Named
from game.effects.conditions import Condition
from game.effects.context import Voice
from game.effects.effect import Effect
from game.quest import movement
from game.quest.triggers import QuestContext
from game.story.doors import IsOpen, Open, Shut
from game.story.events import ChallengeRemoved, SpaceRestored, SpaceVanished
from game.story.ids import Place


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
