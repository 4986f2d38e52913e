"""Where a saved game takes up its story when the place at which it stood has gone."""

from dataclasses import replace
from typing import Any

from game.core.language import tr
from game.core.problems import RefusalError
from game.saves.refitting.story import Fitting, is_over
from game.story import skirmish
from game.story.state import HeadStart, Task


def set_back(fitting: Fitting[Any], loss: str) -> None:
    fitting.follow_the_course()
    state, box = fitting.new.state, fitting.box
    over, begun = is_over(state), state.phase not in ("muster", "level", "skirmish")
    if begun and not (over or state.skirmish):
        fitting.new.return_finds()
        state.records = state.records_before.copy()
    fitting.clear_the_map()
    state.flags, state.head_start = {}, HeadStart(level=state.head_start.level)
    if state.skirmish:
        state.skirmish = replace(state.skirmish, map=skirmish.called_for(box, (), 1, (), None).map)
        state.agenda, state.phase = (), "skirmish" if begun else state.phase
        sequel = tr("{loss}, so the skirmish is set up again.", loss=loss)
    elif state.adventure in fitting.adventures:
        state.agenda, state.phase = (), "level"
        sequel = tr("{loss}, so the adventure starts again.", loss=loss)
    elif state.campaign is None:
        raise RefusalError(loss)
    elif state.result or (over and state.agenda[0].kind != "end"):
        state.adventure = state.route[-1] if state.route else box.campaigns[state.campaign].start
        sequel = f"{loss}."
    elif state.route:
        *earlier, state.adventure = state.route
        state.route, state.agenda, state.phase = tuple(earlier), (Task("end", "won"),), "ending"
        sequel = tr("{loss}, so the party chooses its way again.", loss=loss)
    else:
        state.adventure, state.agenda, state.phase = box.campaigns[state.campaign].start, (), "muster"
        sequel = tr("{loss}, so the campaign starts again.", loss=loss)
    fitting.notes.insert(0, sequel)
