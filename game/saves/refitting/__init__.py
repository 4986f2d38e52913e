"""Fitting a game's state to content that has changed: it follows what was renamed, and drops what has gone.

An author's trial has the old content at hand, and so can also guess renames and take up what is new.
A save has only its ids. A state that already fits comes back from `refit_save` exactly as it was.
"""

from collections.abc import Mapping
from typing import Any

from game.d20.state import D20State
from game.quest.box import QuestBox
from game.quest.state import QuestState
from game.saves.refitting import course
from game.saves.refitting.d20 import D20Fitting
from game.saves.refitting.quest import QuestFitting
from game.saves.refitting.story import Fitting
from game.story.state import StoryState

_FITTINGS: Mapping[type[StoryState], type[Fitting[Any]]] = {QuestState: QuestFitting, D20State: D20Fitting}

Refitted = tuple[StoryState, list[str]]
"""A copy of the state, and what to tell of it."""


def refit_trial(state: StoryState, was: QuestBox, box: QuestBox) -> Refitted:
    """Raises RefusalError if its place, or a figure in play, has gone."""
    return _FITTINGS[type(state)](state, box, was).run()


def refit_save(state: StoryState, box: QuestBox) -> Refitted:
    """Raises PlaceGoneError if `set_back` could still open it, and RefusalError if nothing could."""
    return _FITTINGS[type(state)](state, box).run()


def set_back(state: StoryState, box: QuestBox, loss: str) -> Refitted:
    """To the last point in the story that is still there. Raises RefusalError if there is none."""
    fitting = _FITTINGS[type(state)](state, box)
    course.set_back(fitting, loss)
    return fitting.run()
