"""A game's state as JSON, and the digest that shows whether a save has led back to the same place."""

import json
from functools import cache

from pydantic import TypeAdapter, ValidationError

from game.core.driver import Copyable, Game
from game.core.problems import RefusalError
from game.quest.rules import Quest
from game.quest.state import QuestState
from game.saves.format import Json, Save, fingerprint

RULES = "quest"


@cache
def _adapter() -> TypeAdapter[QuestState]:
    return TypeAdapter(QuestState)


def as_json(state: Copyable) -> Json:
    assert isinstance(state, QuestState)
    written: Json = _adapter().dump_python(state, mode="json")
    return written


def state_of(save: Save) -> QuestState:
    if save.rules != RULES:
        raise RefusalError(f"it is played by the '{save.rules}' rules, which this version does not have")
    return from_json(save.state)


def from_json(state: object) -> QuestState:
    try:
        return _adapter().validate_python(state)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise RefusalError(f"this version cannot make sense of its '{place}'") from error


def digest(game: Game[Quest]) -> str:
    """Leaves out wording, order, and fields at their defaults, all of which may change freely."""
    state = _adapter().dump_python(game.table.state, mode="json", exclude_defaults=True)
    asked, roll = game.decision, game.table.roll
    return fingerprint(
        [
            json.dumps(state, sort_keys=True),
            asked and [asked.kind, asked.who, sorted(option.id for option in asked.options)],
            # Dice that lie on the table are not in the state.
            roll.faces if asked and roll else None,
        ]
    )
