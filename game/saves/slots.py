"""The player's saved games. The title screen asks here, so this loads neither the engine nor pydantic."""

import json
import os
import re
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from game.core.decisions import Typing
from game.core.folders import user_folder
from game.core.problems import RefusalError
from game.saves import locks
from game.saves.storage import SaveFile

LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class Header:
    path: Path
    name: str
    adventure: str
    """Its title."""
    level: int
    party: tuple[str, ...]
    pictures: tuple[str, ...]
    place: str
    """The encounter's title; empty before a game's first."""
    saved: datetime
    """In the player's time zone."""
    result: str | None
    packs: Mapping[str, Path]
    """The folder of each by its id, as it was then."""
    needs: tuple[str, ...]
    """Those of its packs that it holds something of."""
    damage: str | None = None
    """What is wrong with the file, as a clause. The rest is then of its newest good backup."""


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A file among the saves that is damaged and has no good backup, or that a newer version wrote."""

    path: Path
    cause: str

    @property
    def name(self) -> str:
        return self.path.name


def saves_folder() -> Path:
    return user_folder() / "saves"


def new_path() -> Path:
    """A name that no game has. The file is made when the game is first saved."""
    return saves_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.json"


def header(path: Path) -> Header:
    """Of the game that resuming would open. Raises RefusalError if there is none."""
    save = (file := SaveFile(path)).read()
    return Header(
        path=path,
        name=save.name,
        adventure=save.adventure,
        level=save.level,
        party=save.party,
        pictures=save.pictures,
        place=save.place,
        saved=save.saved,
        result=save.result,
        packs=save.packs,
        needs=tuple(key for key in save.packs if f'"{key}:' in json.dumps(save.state, ensure_ascii=False)),
        damage=file.damage,
    )


def survey() -> tuple[list[Header], list[Unreadable]]:
    """The last to be played comes first. Where two have one name, as copies do, the older is numbered."""
    headers, unreadable = [], []
    with suppress(OSError):
        for path in sorted(saves_folder().glob("[!.]*.json")):
            try:
                headers.append(header(path))
            except RefusalError as refusal:
                unreadable += [Unreadable(path, str(refusal))] * (not path.is_dir())
    named: dict[str, Header] = {}
    for game in sorted(headers, key=lambda each: each.saved)[::-1]:
        name = _free(game.name, named)
        named[name.casefold()] = replace(game, name=name)
    return list(named.values()), unreadable


def games() -> list[Header]:
    return survey()[0]


def unfinished() -> list[Header]:
    return [game for game in games() if game.result is None]


def named(name: str) -> Header | None:
    return next((game for game in games() if game.name.casefold() == name.casefold()), None)


def naming(own: str = "") -> Typing:
    """What a game may be called."""
    return Typing("text", LONGEST_NAME, tuple(game.name for game in games() if game.name != own))


def free_name(wanted: str) -> str:
    return _free(wanted, {game.name.casefold() for game in games()})


def _free(wanted: str, taken: Container[str]) -> str:
    names = chain([wanted], (f"{wanted} {number}" for number in count(2)))
    return next(name for name in names if name.casefold() not in taken)


def delete(path: Path) -> None:
    """The save, and its backups and journal. Raises RefusalError."""
    locks.hold(path)
    try:
        beside = [each for each in path.parent.iterdir() if _is_part_of(path, each)]
        # The save goes first, so that a failure leaves either a whole game or none.
        for each in (path, *beside):
            each.unlink(missing_ok=True)
    except OSError as error:
        raise RefusalError(f"{error.filename} cannot be deleted: {error.strerror}.") from error
    finally:
        locks.let_go()
    # Windows deletes no file that is open.
    with suppress(OSError):
        locks.file_of(path).unlink()


def _is_part_of(save: Path, file: Path) -> bool:
    return (
        re.fullmatch(rf"{re.escape(save.name)}\.(journal|new|(backup|damaged|original)-\d+)", file.name)
        is not None
    )
