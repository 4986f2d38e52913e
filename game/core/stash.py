"""Slow results, kept in the cache folder from one run to the next.

An entry is served only if it is whole, and was made by this very code from these very ingredients.
Anything else is made again, so no fault of the folder can do more than cost time.
"""

import hashlib
import os
import sys
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from game.core import keeping
from game.core.folders import cache_folder

Stamp = tuple[int, int, int, int, str]

_FORMAT = b"Four Lanterns stash 1\n"
_CODE = Path(__file__).resolve().parent.parent
# Those whose work ends up in an entry.
_LIBRARIES = (
    *("numpy", "PIL", "pydantic", "pygame", "pytmx", "yaml"),
    *("fontpkg_cinzel", "fontpkg_fira_sans_condensed", "fontpkg_vollkorn", "tkinter_icons_rpga"),
)
_BEGAN = time.time_ns()


def fetch(name: str, ingredients: bytes) -> memoryview | None:
    head = _head(ingredients)
    try:
        with _path(name).open("rb", buffering=0) as file:
            if file.read(len(head)) != head:
                return None
            check, data = file.read(4), memoryview(file.read())
    except OSError:
        return None
    return data if check == _check(data) else None


def keep(name: str, ingredients: bytes, data: bytes) -> None:
    """Not if the code has been edited since this process began, since it may be running the old."""
    if _code()[1] < _BEGAN:
        with suppress(OSError):
            keeping.write_whole(_path(name), _head(ingredients) + _check(data) + data)


def digest_of(*folders: Path) -> bytes:
    """Of the name and every byte of each file in them. Raises OSError."""
    digest = hashlib.sha256()
    for path in sorted(path for folder in folders for path in _files(str(folder))):
        data = Path(path).read_bytes()
        digest.update(repr((path, len(data))).encode() + data)
    return digest.digest()


def stamps_of(*folders: Path) -> list[Stamp]:
    """In place of a digest, for files that are too large to read."""
    return _stamps(sorted(path for folder in folders for path in _files(str(folder))))


def _path(name: str) -> Path:
    return cache_folder() / "stash" / name


def _head(ingredients: bytes) -> bytes:
    return _FORMAT + hashlib.sha256(_code()[0] + ingredients).digest()


def _check(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(4)


@cache
def _code() -> tuple[bytes, int]:
    """A digest of the code, and when it last changed.

    It holds each file's inode and times, so an entry that comes from another computer never fits.
    """
    ours = (path for path in _files(str(_CODE), skipping=("__pycache__", "_data")) if path.endswith(".py"))
    theirs = (spec.origin for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin)
    stamps = _stamps([*sorted(ours), *theirs])
    return hashlib.sha256(repr((sys.version, stamps)).encode()).digest(), max(stamps)[0]


def _stamps(paths: Iterable[str]) -> list[Stamp]:
    stamps = []
    for path in paths:
        with suppress(OSError):
            found = os.stat(path)  # noqa: PTH116
            stamps.append((found.st_ctime_ns, found.st_mtime_ns, found.st_size, found.st_ino, path))
    return stamps


def _files(folder: str, skipping: tuple[str, ...] = ()) -> Iterator[str]:
    """As text, since making a Path of each would take longer than all the rest."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name not in skipping]
        yield from (parent + os.sep + name for name in files)
