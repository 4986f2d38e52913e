"""From a save to the game that it holds, as near to the same decision as today's content allows."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from game import rulesets
from game.core.answers import fate_of
from game.core.driver import Game
from game.core.language import later, tr
from game.core.problems import RefusalError
from game.quest.box import QuestBox
from game.saves import references, snapshots
from game.saves.format import Save
from game.saves.journal import Journal
from game.saves.refitting import refit_save, set_back
from game.saves.refitting.story import PlaceGoneError, arriving_at
from game.saves.reports import in_brief
from game.saves.storage import SaveFile
from game.story.state import StoryState
from game.story.table import Table

_RESTARTED = later("The game’s content has changed since this was saved, so the last action starts again.")
_NONSENSE = (
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    ArithmeticError,
    AssertionError,
    RuntimeError,
)
"""What the rules raise on a state that no game could have reached, such as a turn of nobody's."""


class Reopened(NamedTuple):
    game: Game[Table]
    journal: Journal
    packs: Mapping[str, Path]
    notices: list[str]
    """With any, the game is no longer quite what the file holds."""


def reopened(box: QuestBox, file: SaveFile) -> Reopened:
    """Changes nothing on disk. Raises RefusalError."""
    save = file.read()
    journal = Journal(file.beside("journal"), save.game, save.journal)
    notices = []
    if file.damage:
        notices.append(
            tr(
                "The game goes on from its newest good backup. The damaged file is kept as {refuge}.",
                refuge=file.spare(),
            )
        )
    with _refusing(file.path):
        saved = snapshots.state_of(save)
        state, losses, in_place = _fitted(box, saved, save, journal)
        game = _replay(rulesets.reopen(box, state.copy()), save) if state == saved else None
        if game is None:
            game = Game(rulesets.reopen(box, state))
            if save.answers or not in_place:
                journal.take_back(sum(fate_of(answer) != "darkness" for answer in save.answers))
                journal.add("restart", game.events)
            if save.answers and in_place:
                notices.append(tr(_RESTARTED))
        game.table.view()
    if losses:
        kept = "" if file.damage else tr("The save as it was is kept as {refuge}.", refuge=file.spare())
        notices.append(
            " ".join([tr("Some of this game’s content has been taken away."), *losses, kept]).strip()
        )
    return Reopened(game, journal, save.packs, notices)


def saved_state(box: QuestBox, path: Path) -> StoryState:
    save = SaveFile(path).read()
    with _refusing(path):
        return _fitted(box, snapshots.state_of(save), save, Journal(None, save.game))[0]


def met_in(paths: Iterable[Path], rules: str = rulesets.QUEST.id) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The cards, and the enemies, that the games by these rules have met. An unreadable one adds none."""
    states = []
    for path in paths:
        with suppress(RefusalError):
            states.append(snapshots.state_of(SaveFile(path).read()))
    states = [state for state in states if state.rules == rules]
    cards = dict.fromkeys(card for state in states for card in state.met)
    return tuple(cards), tuple(dict.fromkeys(enemy for state in states for enemy in state.enemies_met))


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        try:
            yield
        except _NONSENSE as error:
            raise RefusalError(f"its parts do not fit together ({in_brief(error)})") from error
    except RefusalError as error:
        cause = str(error).removesuffix(".")
        raise RefusalError(
            tr("{path} cannot be opened: {error}. It was left as it is.", path=path, error=cause)
        ) from error


def _fitted(
    box: QuestBox, saved: StoryState, save: Save, journal: Journal
) -> tuple[StoryState, list[str], bool]:
    """The state to go on from, what has been lost, and whether that is still where the game was left."""
    try:
        return *refit_save(saved, box), True
    except PlaceGoneError as gone:
        loss = str(gone)
    except RefusalError:
        references.require(box, saved, save.packs)
        raise
    for earlier in _encounters_begun(journal, saved):
        with suppress(RefusalError):
            state, notes = refit_save(earlier, box)
            title = box.adventures[state.adventure].encounters[arriving_at(state) or ""].title
            back = tr("{loss}, so play goes on from the start of “{title}”.", loss=loss, title=title)
            return state, [back, *notes], False
    try:
        return *set_back(saved, box, loss), False
    except RefusalError:
        references.require(box, saved, save.packs)
        raise


def _encounters_begun(journal: Journal, saved: StoryState) -> Iterator[StoryState]:
    """The state as each one of this adventure began, the latest first."""
    for record in reversed(journal.records()):
        with suppress(RefusalError, LookupError, TypeError):
            state = snapshots.from_json(record.details["place"]["state"])
            if state.skirmish or state.route != saved.route or not arriving_at(state):
                return
            state.name, state.options = saved.name, saved.options
            yield state


def _replay(table: Table, save: Save) -> Game[Table] | None:
    """None if the saved answers no longer lead to where they did."""
    with suppress(RefusalError):
        game = Game(table, save.answers)
        if snapshots.digest(game) == save.digest:
            return game
    return None
