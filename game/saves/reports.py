"""The report of an unexpected error. It needs no engine, since the engine may be what is broken."""

import json
import os
import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path

from game.core import language
from game.core.folders import user_folder
from game.core.keeping import write_whole
from game.core.language import tr
from game.saves import in_play
from game.saves.format import Json

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Aftermath:
    error: str
    """In one line."""
    report: Path | None
    """None if it could be written nowhere."""
    save: Path | None
    was_playing: bool

    @property
    def of_the_game(self) -> str:
        if self.save:
            return tr("Your game is saved, as it stood at the last choice before this.")
        if self.was_playing and self.report:
            return tr("This game was not being saved, but the report holds every choice in it.")
        return tr("This game could not be saved.") if self.was_playing else tr("No saved game was touched.")


def deal_with(error: Exception) -> Aftermath:
    """Saves the game that is on the table, leaves the table and writes a report. It never raises."""
    trail, save = in_play.trail(), None
    # Saving may be just what went wrong.
    with suppress(Exception):
        save = trail.keep() if trail else None
    with suppress(Exception):
        in_play.leave()
    written = {
        "format": FORMAT,
        "version": _version(),
        "python": platform.python_version(),
        "system": platform.platform(),
        "written": datetime.now(UTC).isoformat(timespec="seconds"),
        "command": sys.argv[1:],
        "language": language.spoken(),
        "error": in_brief(error),
        "traceback": "".join(traceback.format_exception(error)).splitlines(),
        "game": _game(trail, save) if trail else None,
    }
    return Aftermath(in_brief(error), _write(written), save, trail is not None)


def in_brief(error: Exception) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:300].removesuffix(":")


def _version() -> str:
    try:
        return metadata.version("four-lanterns")
    except metadata.PackageNotFoundError:
        return "unknown"


def _game(trail: in_play.Trail, save: Path | None) -> Json:
    return {
        "seed": trail.state["luck"]["state"],
        "packs": {key: str(folder) for key, folder in trail.packs.items()},
        "save": str(save) if save else None,
        "state": trail.state,
        "answers": list(trail.answers),
        "moves": trail.moves,
    }


def _write(written: Json) -> Path | None:
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.json"
    data = json.dumps(written, indent=1).encode() + b"\n"
    with suppress(OSError):
        write_whole(path := user_folder().absolute() / "reports" / name, data)
        return path
    with suppress(OSError):
        write_whole(path := Path(tempfile.gettempdir(), f"four-lanterns-{name}"), data)
        return path
    return None
