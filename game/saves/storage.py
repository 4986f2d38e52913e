"""A save on disk, with its backups. Whenever the game is stopped, the file is one whole save."""

import os
import shutil
from contextlib import suppress
from itertools import count, pairwise
from pathlib import Path

from game.core.problems import RefusalError
from game.saves.format import LARGEST, DamagedError, Save, decode, encode

BACKUPS = 3


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.backups = [self.beside(f"backup-{age}") for age in range(1, BACKUPS + 1)]
        """Newest first."""
        self.damage: str | None = None
        """What `read` found wrong with the file, until a good save has taken its place."""
        self._sound = False

    def beside(self, suffix: str) -> Path:
        return self.path.parent / f"{self.path.name}.{suffix}"

    def read(self) -> Save:
        """The save or, if it is damaged, its newest good backup. Changes nothing on disk."""
        try:
            save = _read(self.path)
        except OSError as error:
            raise RefusalError(f"{self.path} cannot be read: {error.strerror}.") from error
        except DamagedError as error:
            self.damage = str(error)
            return self._newest_backup()
        self._sound = True
        return save

    def write(self, save: Save) -> None:
        """Raises OSError, leaving the last save as it was."""
        fresh = self.beside("new")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with fresh.open("wb") as file:
                file.write(encode(save))
                file.flush()
                os.fsync(file.fileno())
            self._make_way()
            fresh.replace(self.path)
        finally:
            with suppress(OSError):
                fresh.unlink(missing_ok=True)
        self.damage, self._sound = None, True

    def refuge(self) -> Path:
        """Where a damaged file will be kept."""
        return next(path for number in count(1) if not (path := self.beside(f"damaged-{number}")).exists())

    def _make_way(self) -> None:
        """The old file is copied and never moved, so that there is no moment without a save."""
        if self.damage:
            shutil.copyfile(self.path, self.refuge())
        elif not self._sound:
            # This is a new game, and must never fall back to an earlier one that had the same name.
            for backup in self.backups:
                backup.unlink(missing_ok=True)
        elif self.path.exists():
            for older, newer in pairwise(reversed(self.backups)):
                with suppress(FileNotFoundError):
                    newer.replace(older)
            shutil.copyfile(self.path, self.backups[0])

    def _newest_backup(self) -> Save:
        for backup in self.backups:
            with suppress(OSError, DamagedError, RefusalError):
                return _read(backup)
        raise RefusalError(
            f"{self.path} cannot be opened: {self.damage}. It has no good backup, and was left as it is."
        )


def _read(path: Path) -> Save:
    # Opening a pipe would wait for ever.
    if path.exists() and not path.is_file():
        raise RefusalError(f"{path} is not a file, so it cannot be a save.")
    with path.open("rb") as file:
        return decode(file.read(LARGEST + 1), path)
