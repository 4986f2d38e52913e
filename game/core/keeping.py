"""Writing the files that play can go on without: the settings and the cache."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from game.core.folders import cache_folder, user_folder
from game.core.language import later, tr

Kept = Literal["settings", "cache"]

_CANNOT = {
    "settings": later("The settings cannot be saved in {folder}: {cause}. They hold until you quit."),
    "cache": later("The cache cannot be written in {folder}: {cause}. The game is only slower to open."),
}

notices: list[str] = []
"""For the player. Whoever shows them clears them."""
_failing: set[tuple[Kept, Path]] = set()


@contextmanager
def if_possible(kept: Kept) -> Iterator[None]:
    """An OSError becomes a notice, and further ones pass in silence."""
    try:
        yield
    except OSError as error:
        folder = (user_folder() if kept == "settings" else cache_folder()).absolute()
        if (kept, folder) not in _failing:
            _failing.add((kept, folder))
            notices.append(tr(_CANNOT[kept], folder=folder, cause=error.strerror or error))


def write_whole(path: Path, data: bytes) -> None:
    """Under another name first, so that no reader finds half of it. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.urandom(4).hex()}.new")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
