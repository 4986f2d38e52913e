"""The player's saved games. The title screen asks here, so this loads neither the engine nor pydantic."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.core.folders import user_folder
from game.core.problems import RefusalError
from game.saves.storage import SaveFile


@dataclass(frozen=True, slots=True)
class Header:
    path: Path
    name: str
    """The adventure's title."""
    party: tuple[str, ...]
    place: str
    """The encounter's title; empty before the first."""
    saved: datetime
    """In the player's time zone."""
    result: str | None
    packs: tuple[Path, ...]


def saves_folder() -> Path:
    return user_folder() / "saves"


def new_path() -> Path:
    """A name that no game has. The file is made when the game is first saved."""
    return saves_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.json"


def header(path: Path) -> Header:
    """Of the game that resuming would open. Raises RefusalError if there is none."""
    save = SaveFile(path).read()
    return Header(
        path, save.name, save.party, save.place, save.saved, save.result, tuple(save.packs.values())
    )


def unfinished() -> list[Header]:
    """The last to be played comes first."""
    headers = []
    with suppress(OSError):
        for path in saves_folder().glob("*.json"):
            with suppress(RefusalError):
                headers.append(header(path))
    return sorted((each for each in headers if each.result is None), key=lambda each: each.saved)[::-1]
