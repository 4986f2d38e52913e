"""The player's preferences. A damaged or unwritable file costs only the preference."""

import json
import shutil
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from game.core import keeping, language
from game.core.folders import user_folder
from game.core.language import tr

FORMAT = 1
PACES = {"steady": 1.0, "brisk": 0.5, "instant": 0.0}
"""How long things take to happen on the table."""
LOUDEST = 10
CHOICES: dict[str, Collection[object]] = {
    "pace": PACES,
    "text_size": (100, 125, 150),
    "margin": (0, 2, 4, 6),
    "effects": range(LOUDEST + 1),
    "ambience": range(LOUDEST + 1),
}


@dataclass
class Settings:
    pace: str = "steady"
    notes: bool = True
    fullscreen: bool = False
    text_size: int = 100
    """In percent."""
    margin: int = 0
    """The percent of the window that is left empty at each edge."""
    reduced_motion: bool = False
    effects: int = 7
    ambience: int = 5
    voice: bool = False
    language: str = ""
    """A code such as pt_BR. With none, the system's."""
    intent: bool = True
    auto_ties: bool = False
    auto_stars: bool = False

    @property
    def slowness(self) -> float:
        return PACES[self.pace]

    @classmethod
    def load(cls, notices: list[str] | None = None) -> Self:
        """What the player should be told of a damaged file is added to `notices`."""
        defaults, stored = asdict(cls()), _stored()
        given = {key: value for key, value in (stored or {}).items() if key in defaults}
        sound = {
            key: value
            for key, value in given.items()
            if type(value) is type(defaults[key]) and value in CHOICES.get(key, [value])
        }
        settings = cls(**sound)
        if stored is None or sound != given:
            lost = language.listed(f"'{key}'" for key in given if key not in sound)
            settings._mend(lost, [] if notices is None else notices)
        return settings

    def _mend(self, lost: str, notices: list[str]) -> None:
        kept = _file().with_name("settings.damaged.json")
        if lost:
            notices.append(
                tr(
                    "In {file}, {lost} could not be understood, and went back to the default.",
                    file=_file(),
                    lost=lost,
                )
            )
        else:
            notices.append(
                tr("{file} could not be read, so the settings went back to their defaults.", file=_file())
            )
        with suppress(OSError):
            shutil.copyfile(_file(), kept)
            notices.append(tr("The file as it was is kept as {kept}.", kept=kept.name))
            self.save()

    def save(self) -> None:
        # Keys that a later version wrote are kept for it.
        text = json.dumps({"format": FORMAT} | (_stored() or {}) | asdict(self), indent=2)
        with keeping.if_possible("settings"):
            keeping.write_whole(_file(), text.encode() + b"\n")


def _file() -> Path:
    return user_folder() / "settings.json"


def _stored() -> dict[str, Any] | None:
    """None if the file is damaged."""
    try:
        stored = json.loads(_file().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None
