"""Playing the sitting in an error report again, move for move."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from game import rulesets
from game.core.driver import Game
from game.core.problems import RefusalError
from game.quest.box import QuestBox
from game.saves import references, snapshots
from game.saves.format import LARGEST
from game.saves.journal import Journal
from game.saves.reports import FORMAT
from game.saves.sitting import Sitting, Watch
from game.story.state import TableOptions


class _Move(BaseModel):
    kind: Literal["answer", "undo", "options", "name"]
    answer: str = ""
    options: TableOptions = TableOptions()
    name: str = ""


class _Played(BaseModel):
    packs: Mapping[str, Path]
    state: dict[str, Any]
    answers: list[str]
    moves: list[_Move]


class Report(BaseModel):
    version: str
    error: str
    game: _Played | None


def read_report(path: Path) -> Report:
    """Raises RefusalError, or OSError."""
    if not path.is_file():
        raise RefusalError(f"{path}: There is no such file.")
    if path.stat().st_size > LARGEST:
        raise RefusalError(f"{path} is over {LARGEST // 2**20} MB, the limit for a report.")
    try:
        written = json.loads(path.read_bytes())
        if written["format"] > FORMAT:
            raise RefusalError(f"{path} was written by a newer Four Lanterns. Update the game to read it.")
        return Report.model_validate(written)
    except (ValidationError, ValueError, TypeError, LookupError, RecursionError) as error:
        raise RefusalError(f"{path} is incomplete, or is not an error report.") from error


def play_again(box: QuestBox, report: Report, watch: Watch | None = None) -> Sitting:
    """Never saved. An error in the rules is raised as it was then. `watch` sees only the last move."""
    if (played := report.game) is None:
        raise RefusalError("No game was on the table, so the report has nothing to play again.")
    try:
        state = snapshots.from_json(played.state)
        references.require(box, state, played.packs)
    except RefusalError as error:
        raise RefusalError(f"The report cannot be played: {error}.") from error
    table = rulesets.reopen(box, state)
    watcher = partial(watch, table) if watch else None
    game = Game(table, played.answers, None if played.moves else watcher)
    sitting = Sitting(game, None, Journal(None, "report"), played.packs)
    for move in played.moves:
        game.watch = watcher if move is played.moves[-1] else None
        match move.kind:
            case "answer":
                sitting.answer(move.answer)
            case "undo":
                sitting.undo()
            case "options":
                sitting.set_options(move.options)
            case "name":
                sitting.rename(move.name)
    return sitting
