"""A save on disk, with its backups. Whenever the game is stopped, the file is one whole save."""

import os
import shutil
from contextlib import suppress
from itertools import count, pairwise
from pathlib import Path

from game.core.language import tr
from game.core.problems import RefusalError
from game.saves import locks
from game.saves.format import LARGEST, DamagedError, Save, decode, encode

BACKUPS = 3


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.backups = [self.beside(f"backup-{age}") for age in range(1, BACKUPS + 1)]
        """Newest first."""
        self.damage: str | None = None
        """What `read` found wrong with the file, until a good save has taken its place."""
        self.displaced: list[Path] = []
        """Where `claim` has kept saves that somebody else had put in this one's place."""
        self._seen: bytes | None = None
        self._refuge: Path | None = None

    def beside(self, suffix: str) -> Path:
        return self.path.parent / f"{self.path.name}.{suffix}"

    def read(self) -> Save:
        """The save or, if it is damaged, its newest good backup. Changes nothing on disk."""
        try:
            self._seen = _read(self.path)
            return decode(self._seen, self.path)
        except OSError as error:
            raise RefusalError(
                tr("{path} cannot be read: {cause}.", path=self.path, cause=error.strerror)
            ) from error
        except DamagedError as error:
            self.damage = str(error)
            return self._newest_backup()

    def spare(self) -> Path:
        """The file that was read will be kept for good, at this path, before anything replaces it."""
        kind = "damaged" if self.damage else "original"
        names = (self.beside(f"{kind}-{number}") for number in count(1))
        self._refuge = self._refuge or next(path for path in names if not path.exists())
        return self._refuge

    def claim(self) -> None:
        """Before each write. Raises OSError or InUseError.

        No lock reaches across a synced folder, so what another copy has saved here becomes a game of its own.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        locks.hold(self.path)
        if self._seen is None:
            # This is a new game, and must never fall back to an earlier one that had the same name.
            for backup in self.backups:
                backup.unlink(missing_ok=True)
        if self.path.is_file() and (there := _read(self.path)) != self._seen:
            names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(2))
            other = SaveFile(next(path for path in names if not path.exists()))
            with suppress(OSError):
                _copy(self.beside("journal"), other.beside("journal"))
            _copy(self.path, other.path)
            self.displaced.append(other.path)
            self._seen = there

    def write(self, save: Save) -> None:
        """Raises OSError, leaving the last save as it was."""
        fresh, data = self.beside("new"), encode(save)
        try:
            with fresh.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            self._make_way()
            fresh.replace(self.path)
        finally:
            with suppress(OSError):
                fresh.unlink(missing_ok=True)
        self.damage, self._seen = None, data

    def _make_way(self) -> None:
        """The old file is copied and never moved, so that there is no moment without a save."""
        if not self.path.exists():
            return
        if self._refuge:
            _copy(self.path, self._refuge)
            self._refuge = None
        elif not self.damage:
            for older, newer in pairwise(reversed(self.backups)):
                with suppress(FileNotFoundError):
                    newer.replace(older)
            shutil.copyfile(self.path, self.backups[0])

    def _newest_backup(self) -> Save:
        for backup in self.backups:
            with suppress(OSError, DamagedError, RefusalError):
                return decode(_read(backup), backup)
        raise RefusalError(
            tr(
                "{path} cannot be opened: {damage}. It has no good backup, and was left as it is.",
                path=self.path,
                damage=self.damage,
            )
        )


def _read(path: Path) -> bytes:
    # Opening a pipe would wait for ever.
    if path.exists() and not path.is_file():
        raise RefusalError(tr("{path} is not a file, so it cannot be a save.", path=path))
    with path.open("rb") as file:
        return file.read(LARGEST + 1)


def _copy(path: Path, to: Path) -> None:
    """A full disk leaves no half of it behind."""
    try:
        shutil.copyfile(path, to)
    except OSError:
        to.unlink(missing_ok=True)
        raise
