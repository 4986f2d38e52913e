"""A game's state as JSON, and the digest that shows whether a save has led back to the same place."""

import json
from collections.abc import Mapping
from functools import cache

from pydantic import TypeAdapter, ValidationError

from game import rulesets
from game.core.driver import Copyable, Game
from game.core.problems import RefusalError
from game.saves.format import Json, Save, fingerprint
from game.story.state import StoryState
from game.story.table import Table


@cache
def _adapter(rules: str) -> TypeAdapter[StoryState]:
    if rules not in rulesets.RULEBOOKS:
        raise RefusalError(f"it is played by the '{rules}' rules, which this version does not have")
    return TypeAdapter(rulesets.named(rules).state_type)


def as_json(state: Copyable) -> Json:
    assert isinstance(state, StoryState)
    written: Json = _adapter(state.rules).dump_python(state, mode="json")
    return written


def state_of(save: Save) -> StoryState:
    return from_json({**save.state, "rules": save.rules})


def from_json(state: Mapping[str, object]) -> StoryState:
    """One that names no rules was written when the Quest rules were the only ones."""
    rules = str(state["rules"]) if "rules" in state else rulesets.QUEST.id
    try:
        return _adapter(rules).validate_python(state)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise RefusalError(f"this version cannot make sense of its '{place}'") from error


def digest(game: Game[Table]) -> str:
    """Leaves out wording, order, and fields at their defaults, all of which may change freely."""
    table, asked = game.table, game.decision
    state = _adapter(table.state.rules).dump_python(table.state, mode="json", exclude_defaults=True)
    return fingerprint(
        [
            json.dumps(state, sort_keys=True),
            asked and [asked.kind, asked.who, sorted(option.id for option in asked.options)],
            table.dice_showing if asked else None,
        ]
    )
