"""Adding, updating and removing the player's packs. Each is always whole, or not there at all."""

import os
import shutil
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.problems import RefusalError
from game.packs import installed
from game.packs.files import YAML
from game.sharing import labels
from game.sharing.checking import unzipped
from game.sharing.zipping import wrap

_SCRATCH = ".scratch-"
_A_DAY = 24 * 60 * 60
_DEEPEST_NESTING = 4


@dataclass(frozen=True)
class Arrival:
    label: labels.Label
    folder: Path
    replaced: Path | None
    """Where the pack that had this id is kept, until the next update."""


def install(source: Path, in_play: Collection[str] = ()) -> Arrival:
    """From a zip or a folder. Raises RefusalError, with all that was installed as it was."""
    with _scratch() as scratch:
        fresh = scratch / "pack"
        if folder := _folder_of(source):
            parcel = wrap(folder)
            parcel.write(scratch / "pack.zip")
            library = parcel.try_out(scratch / "pack.zip", fresh)
        else:
            library = unzipped(source, fresh, source)
        label = labels.describe(library)
        if label.id in in_play:
            raise RefusalError(f"{label.title} is on the table. Leave the table, and then update it.")
        replaced = _swap_in(fresh, label.id, scratch)
    labels.remember(label)
    return Arrival(label, installed.packs_folder() / label.id, replaced)


def remove(pack: str) -> None:
    """Saved games are kept. Raises RefusalError."""
    if folder := installed.folders().get(pack):
        with _scratch() as scratch:
            # What stands aside goes first, or it would be put back.
            for number, path in enumerate((installed.stepping_aside() / pack, folder, _kept(pack))):
                if os.path.lexists(path):
                    path.rename(scratch / str(number))


def _kept(pack: str) -> Path:
    return installed.packs_folder() / ".replaced" / pack


def _swap_in(fresh: Path, pack: str, scratch: Path) -> Path | None:
    """No system swaps two folders in one step. If only the first is taken, `put_back` undoes it."""
    installed.put_back()
    home, aside, kept = installed.packs_folder() / pack, installed.stepping_aside() / pack, _kept(pack)
    if not os.path.lexists(home):
        fresh.rename(home)
        return None
    _move(home, aside, scratch / "was-aside")
    try:
        fresh.rename(home)
    except OSError:
        aside.rename(home)
        raise
    with suppress(OSError):
        _move(aside, kept, scratch / "was-kept")
        return kept
    return aside


def _move(path: Path, to: Path, rubbish: Path) -> None:
    to.parent.mkdir(exist_ok=True)
    if os.path.lexists(to):
        to.rename(rubbish)
    path.rename(to)


def _folder_of(source: Path) -> Path | None:
    """The pack that a folder or its pack.yaml stands for. Unzipping often puts a folder inside another."""
    if not source.is_dir():
        return source.parent if source.stem.lower() == "pack" and source.suffix.lower() in YAML else None
    for _ in range(_DEEPEST_NESTING):
        inside = [path for path in source.iterdir() if not path.name.startswith((".", "__MACOSX"))]
        if len(inside) != 1 or not inside[0].is_dir():
            break
        source = inside[0]
    return source


@contextmanager
def _scratch() -> Iterator[Path]:
    """Beside the packs, since only a rename within one disk is a single step."""
    home = installed.packs_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        for left in home.glob(f"{_SCRATCH}*"):
            with suppress(OSError):
                if left.stat().st_mtime < time.time() - _A_DAY:
                    shutil.rmtree(left)
        with TemporaryDirectory(prefix=_SCRATCH, dir=home, ignore_cleanup_errors=True) as scratch:
            yield Path(scratch)
    except OSError as error:
        place = error.filename if error.filename and _SCRATCH not in str(error.filename) else home
        raise RefusalError(f"{place}: {error.strerror or error}.") from error
