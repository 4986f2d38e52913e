"""Fitting a game's state to content that its author has just changed.

A player's save is refused when something that it names has gone, so that nothing is lost. A trial would
rather go on: it follows what was renamed, drops what it can do without, and takes up what is new.
"""

from collections.abc import Mapping
from typing import Any

from game.d20.state import D20State
from game.quest.box import QuestBox
from game.quest.state import QuestState
from game.saves.refitting.d20 import D20Fitting
from game.saves.refitting.quest import QuestFitting
from game.saves.refitting.story import Fitting
from game.story.state import StoryState

_FITTINGS: Mapping[type[StoryState], type[Fitting[Any]]] = {QuestState: QuestFitting, D20State: D20Fitting}


def refit(state: StoryState, was: QuestBox, box: QuestBox) -> tuple[StoryState, list[str]]:
    """A copy that fits `box`, and what to tell the author. Raises RefusalError if its place has gone."""
    fitting = _FITTINGS[type(state)](state, was, box)
    fitting.run()
    return fitting.new.state, list(dict.fromkeys(fitting.notes))
