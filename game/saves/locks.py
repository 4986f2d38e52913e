"""One running copy at a time plays a game. The lock is the system's own, so it ends with a killed copy."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.language import tr
from game.core.problems import RefusalError

if TYPE_CHECKING:
    from filelock import BaseFileLock

_held: "dict[Path, BaseFileLock]" = {}
"""At most one, since a copy has one game on its table."""


class InUseError(RefusalError):
    pass


def file_of(save: Path) -> Path:
    return save.parent.resolve() / f"{save.name}.lock"


def hold(save: Path) -> None:
    """Raises InUseError. Where no lock can be had, as in a read-only folder, play goes on without one."""
    from filelock import FileLock, Timeout

    if (path := file_of(save)) in _held:
        return
    let_go()
    with suppress(OSError):
        # The fallback is a mere file, which would outlast a kill.
        lock = FileLock(path, thread_local=False, fallback_to_soft=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise InUseError(
                tr("This game is open in another copy of Four Lanterns. Leave its table there first.")
            ) from None
        _held[path] = lock


def let_go() -> None:
    while _held:
        with suppress(OSError):
            _held.popitem()[1].release()
