"""The player's preferences. A damaged or unwritable file costs only the preference."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, Self

from game.core.folders import user_folder

FORMAT = 1
PACES = {"steady": 1.0, "brisk": 0.5, "instant": 0.0}
"""How long things take to happen on the table."""


@dataclass
class Settings:
    pace: str = "steady"
    notes: bool = True
    fullscreen: bool = False

    @property
    def slowness(self) -> float:
        return PACES[self.pace]

    @classmethod
    def load(cls) -> Self:
        defaults, stored = asdict(cls()), _stored()
        settings = cls(
            **{key: stored[key] for key in defaults if type(stored.get(key)) is type(defaults[key])}
        )
        if settings.pace not in PACES:
            settings.pace = defaults["pace"]
        return settings

    def save(self) -> None:
        # Keys that a later version wrote are kept for it.
        text = json.dumps({"format": FORMAT} | _stored() | asdict(self), indent=2)
        with suppress(OSError):
            user_folder().mkdir(parents=True, exist_ok=True)
            draft = user_folder() / "settings.json.new"
            draft.write_text(text + "\n", encoding="utf-8")
            draft.replace(user_folder() / "settings.json")


def _stored() -> dict[str, Any]:
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(stored := json.loads((user_folder() / "settings.json").read_bytes()), dict):
            return stored
    return {}
