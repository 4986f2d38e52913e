"""A pack as a zip to send. The same files give the same bytes."""

import os
import shutil
import stat
import zipfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.problems import BrokenFileError, RefusalError
from game.packs import portable
from game.packs.library import Library
from game.packs.pictures import PICTURES
from game.sharing.checking import checked, unzipped
from game.sharing.unzipping import opened

_UNIX = 3


@dataclass(frozen=True)
class Parcel:
    """A checked pack, ready to be zipped."""

    folder: Path
    library: Library
    files: list[Path]
    strays: list[Path]

    @property
    def _mark(self) -> bytes:
        return f"Four Lanterns pack: {self.library.pack}".encode()

    def write(self, path: Path) -> None:
        with zipfile.ZipFile(path, "w") as archive:
            archive.comment = self._mark
            for name, file in sorted(
                (str(portable.name_in_pack(each, self.folder)), each) for each in self.files
            ):
                # A bare ZipInfo is dated 1980, whatever the file's own time.
                info = zipfile.ZipInfo(f"{self.library.pack}/{name}")
                info.create_system, info.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
                info.compress_type = (
                    zipfile.ZIP_STORED if name.lower().endswith(PICTURES) else zipfile.ZIP_DEFLATED
                )
                with file.open("rb") as plain, archive.open(info, "w") as packed:
                    shutil.copyfileobj(plain, packed)

    def send(self, path: Path) -> None:
        """Written only if it passes its check once unzipped elsewhere. Raises RefusalError, or OSError."""
        if os.path.lexists(path) and not self._made(path):
            raise RefusalError(
                f"{path} is already there, and is not an earlier zip of this pack. Move it, or use --out."
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".packing-", dir=path.parent) as scratch:
            draft = Path(scratch, "draft.zip")
            self.write(draft)
            self.try_out(draft, Path(scratch, "pack"))
            draft.replace(path)

    def try_out(self, written: Path, folder: Path) -> Library:
        try:
            return unzipped(written, folder, self.folder)
        except BrokenFileError as error:
            aside = "This works here, but not once the pack is copied elsewhere."
            raise BrokenFileError(
                *(replace(each, message=f"{aside} {each.message}") for each in error.problems)
            ) from None

    def _made(self, path: Path) -> bool:
        with suppress(RefusalError, OSError), opened(path) as archive:
            return archive.comment == self._mark
        return False


def wrap(folder: Path) -> Parcel:
    """Raises BrokenFileError."""
    library = checked(folder)
    files, strays = portable.sort_out(folder, library.map_sources)
    if faults := [replace(each, severity="error") for each in portable.hindrances(folder, files)]:
        raise BrokenFileError(*faults)
    return Parcel(folder, library, files, strays)
