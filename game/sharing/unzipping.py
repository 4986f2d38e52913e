"""Takes a pack out of a stranger's zip. Nothing that the zip says of itself is believed."""

import io
import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from game.core import words
from game.core.problems import RefusalError
from game.packs import portable
from game.packs.files import YAML

_ENCRYPTED, _UTF_8 = 0x1, 0x800
_UNICODE_PATH = 0x7075
_CHUNK = 2**20
_LARGEST_INDEX = 16 * 2**20
_ELSEWHERE = re.compile(r"/|[a-zA-Z]:")

_Members = Mapping[PurePosixPath, zipfile.ZipInfo]


class _UnfitError(Exception):
    """The message is a sentence, to which the zip's name is added."""


class _Wary(io.BufferedReader):
    """zipfile reads a zip's whole index at once, and a million empty files would fill the memory."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _LARGEST_INDEX:
            raise _UnfitError(portable.TOO_MANY)
        return super().read(size)


def unzip(source: Path, folder: Path) -> None:
    """Into an empty folder, however deep in the zip the pack lies. Raises RefusalError, or OSError."""
    with opened(source) as archive:
        _extract(archive, _pack_in(archive), folder)


@contextmanager
def opened(source: Path) -> Iterator[zipfile.ZipFile]:
    """Raises RefusalError unless it is a sound zip."""
    # Opening a pipe would wait for ever.
    if not stat.S_ISREG(source.stat().st_mode):
        raise RefusalError(f"{source}: This is not an ordinary file.")
    with _Wary(io.FileIO(str(source))) as stream:
        begins_as_one = stream.read(2) == b"PK"
        try:
            with zipfile.ZipFile(stream) as archive:
                yield archive
        except _UnfitError as error:
            raise RefusalError(f"{source}: {error}") from None
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            ValueError,
            OverflowError,
            NotImplementedError,
        ) as error:
            damaged = "This zip is damaged or incomplete. Ask for it again."
            cause = (
                damaged if begins_as_one else "This is not a zip. A pack comes as a .zip file or a folder."
            )
            raise RefusalError(f"{source}: {cause}") from error


def _pack_in(archive: zipfile.ZipFile) -> _Members:
    """The files that a pack can use, by their paths from its pack.yaml."""
    files = [(name, info) for info in archive.infolist() if (name := _file_name(info))]
    if sum(info.file_size for _, info in files) > portable.MOST_BYTES:
        raise _UnfitError(portable.TOO_LARGE)
    root = _root([name for name, _ in files])
    members = [
        (name.relative_to(root), info)
        for name, info in files
        if root in name.parents and portable.may_belong(name)
    ]
    if len(members) > portable.MOST_FILES:
        raise _UnfitError(portable.TOO_MANY)
    for name, cause in portable.name_faults(name for name, _ in members):
        raise _UnfitError(f"'{name}' cannot be unpacked. {cause}")
    return dict(members)


def _file_name(info: zipfile.ZipInfo) -> PurePosixPath | None:
    """None for a folder, and for litter."""
    written = unicodedata.normalize("NFC", _decoded(info)).replace("\\", "/")
    name, kind = PurePosixPath(written), stat.S_IFMT(info.external_attr >> 16)
    if written.endswith("/") and not name.name:
        return None  # Some archivers list the top folder, as "/".
    if _ELSEWHERE.match(written) or ".." in name.parts:
        raise _UnfitError(f"'{written}' would be written outside the pack's folder.")
    if written.endswith("/") or kind == stat.S_IFDIR or not name.name or portable.is_litter(name):
        return None
    if kind == stat.S_IFLNK:
        raise _UnfitError(f"'{written}' is a link. A pack may hold only files and folders.")
    return name


def _decoded(info: zipfile.ZipInfo) -> str:
    if info.flag_bits & _UTF_8:
        return info.orig_filename
    raw, extra = info.orig_filename.encode("cp437"), info.extra
    # Archivers on Windows write the local code page, and may add the true name beside it.
    while len(extra) >= 4:
        tag, length = struct.unpack_from("<HH", extra)
        if tag == _UNICODE_PATH and extra[5:9] == struct.pack("<L", zlib.crc32(raw)):
            raw = extra[9 : 4 + length] or raw
        extra = extra[4 + length :]
    # macOS writes UTF-8, and does not say so.
    with suppress(UnicodeDecodeError):
        return raw.decode()
    return info.orig_filename


def _root(names: list[PurePosixPath]) -> PurePosixPath:
    homes = {name.parent for name in names if name.stem.lower() == "pack" and name.suffix.lower() in YAML}
    if not homes:
        inner = next((name for name in names if name.suffix.lower() == ".zip"), None)
        hint = f" Unzip it, and try the '{inner.name}' inside." if inner else ""
        raise _UnfitError(f"There is no pack.yaml in this zip, so it is not a pack.{hint}")
    root = min(homes, key=lambda home: len(home.parts))
    if not all(home.is_relative_to(root) for home in homes):
        several = words.listed(f"'{home}'" for home in sorted(homes)[:5])
        raise _UnfitError(f"This zip holds several packs, in {several}. Unzip it, and install each folder.")
    return root


def _extract(archive: zipfile.ZipFile, members: _Members, folder: Path) -> None:
    """zipfile stops at each file's stated size and then fails its checksum, so the stated sizes hold."""
    for name, info in members.items():
        if info.flag_bits & _ENCRYPTED:
            raise _UnfitError("This zip needs a password. Unzip it, and install its folder.")
        # zipfile sets no bound on the memory that the other methods take.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _UnfitError("This zip is compressed in an unusual way. Unzip it, and install its folder.")
        if info.header_offset < 0:
            raise zipfile.BadZipFile
        path = folder.joinpath(*name.parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(info) as packed, path.open("xb") as unpacked:
            while chunk := packed.read(_CHUNK):
                unpacked.write(chunk)
