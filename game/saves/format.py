"""A save as bytes, and back. It needs no engine, so that the title screen can read a header quickly."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from game.core.problems import RefusalError

T = TypeVar("T")
Json = dict[str, Any]

FORMAT = 1
LARGEST = 16 * 2**20

MIGRATIONS: dict[int, Callable[[Json], Json]] = {}
"""For each older format, the step that turns its JSON into that of the next."""


class DamagedError(Exception):
    """Not a whole save. The message is a clause: "it is empty"."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Save:
    game: str
    """Random, and the same in all the saves of one game. It ties a save to its journal."""
    name: str
    adventure: str
    level: int
    party: tuple[str, ...]
    pictures: tuple[str, ...]
    place: str
    saved: datetime
    result: str | None
    packs: dict[str, Path]
    rules: str
    state: Json
    """As the current action began."""
    answers: tuple[str, ...]
    digest: str
    """Of the state and decision to which the answers must lead."""
    journal: int
    """The number of the journal's record that led here."""


def fingerprint(value: object) -> str:
    """Keys are not sorted, because their order is part of a game: it is the order of the party."""
    return hashlib.sha256(json.dumps(value, separators=(",", ":")).encode()).hexdigest()


def encode(save: Save) -> bytes:
    written = {
        "format": FORMAT,
        "header": {
            "name": save.name,
            "adventure": save.adventure,
            "level": save.level,
            "party": save.party,
            "pictures": save.pictures,
            "place": save.place,
            "saved": save.saved.astimezone(UTC).isoformat(),
            "result": save.result,
            "packs": {name: str(folder) for name, folder in save.packs.items()},
        },
        "game": save.game,
        "rules": save.rules,
        "state": save.state,
        "answers": save.answers,
        "digest": save.digest,
        "journal": save.journal,
    }
    return json.dumps({**written, "checksum": fingerprint(written)}, indent=1).encode() + b"\n"


def decode(data: bytes, path: Path) -> Save:
    """Raises DamagedError, or RefusalError for a sound save that only a later version can read."""
    if len(data) > LARGEST:
        raise DamagedError(f"it is over {LARGEST // 2**20} MB, the limit for a save")
    if not data.strip():
        raise DamagedError("it is empty")
    try:
        written = json.loads(data)
        return _save(_upgraded(written, path))
    except (ValueError, RecursionError, LookupError, TypeError, OverflowError) as error:
        raise DamagedError("it is incomplete, or is not a Four Lanterns save") from error


def _upgraded(written: Json, path: Path) -> Json:
    number = _typed(written["format"], int)
    if number > FORMAT:
        raise RefusalError(
            f"{path} was saved by a newer Four Lanterns, in format {number}. This version reads up to "
            f"format {FORMAT}: update the game to continue."
        )
    checksum = written.pop("checksum")
    if checksum != fingerprint(written):
        raise DamagedError("it has changed since the game wrote it")
    for older in range(number, FORMAT):
        written = MIGRATIONS[older](written)
    return written


def _save(written: Json) -> Save:
    header = written["header"]
    return Save(
        game=_typed(written["game"], str),
        name=_typed(header["name"], str),
        adventure=_typed(header["adventure"], str),
        level=_typed(header["level"], int),
        party=_texts(header["party"]),
        pictures=_texts(header["pictures"]),
        place=_typed(header["place"], str),
        saved=datetime.fromisoformat(header["saved"]).astimezone(),
        result=None if header["result"] is None else _typed(header["result"], str),
        packs={name: Path(folder) for name, folder in _typed(header["packs"], dict).items()},
        rules=_typed(written["rules"], str),
        state=_typed(written["state"], dict),
        answers=_texts(written["answers"]),
        digest=_typed(written["digest"], str),
        journal=_typed(written["journal"], int),
    )


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"Expected {kind.__name__}.")
    return value


def _texts(value: object) -> tuple[str, ...]:
    return tuple(_typed(item, str) for item in _typed(value, list))
