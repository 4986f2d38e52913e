"""The pictures that a pack brings. Each is known by its file's name, in whatever folder it lies."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path, PureWindowsPath

from game.core.problems import Problem
from game.effects.terms import plain_id
from game.packs.files import is_inside, walk
from game.packs.images import UnusableImageError, glance_at, read_image

PICTURES = (".png", ".jpg", ".jpeg", ".jfif", ".webp")
_OTHER_ART = (".gif", ".bmp", ".tif", ".tiff", ".svg", ".heic", ".avif", ".psd", ".xcf", ".kra", ".ora")
_THUMBNAIL = 64


def picture_id(name: str) -> str:
    """`Cellar Rat.png` is `cellar-rat`. A Mac stores accents apart from their letters."""
    return re.sub(r"[\s_]+", "-", plain_id(unicodedata.normalize("NFC", name)))


class Album:
    """A pack's image files, and which of them its content has asked for."""

    def __init__(self, folder: Path, prefix: str) -> None:
        self._folder, self._prefix = folder, prefix
        self._paths: dict[str, list[Path]] = {}
        self._shown: set[str] = set()
        for path in walk(folder, PICTURES):
            self._paths.setdefault(prefix + picture_id(path.stem), []).append(path)

    @property
    def files(self) -> dict[str, Path]:
        return {key: paths[0] for key, paths in self._paths.items() if is_inside(paths[0], self._folder)}

    def take(self, name: str) -> str | None:
        """The id of the pack's own picture by this name, which now counts as shown."""
        key = self._prefix + picture_id(name.removeprefix(self._prefix))
        if key not in self._paths:
            return None
        self._shown.add(key)
        return key

    def hint(self, name: str) -> str | None:
        """Why a name that stands for a file is no picture."""
        written = PureWindowsPath(name)
        stem = written.stem if written.suffix.lower() in (*PICTURES, *_OTHER_ART) else written.name
        for path in (
            walk(self._folder, _OTHER_ART) if self._prefix + picture_id(stem) not in self._paths else ()
        ):
            if picture_id(path.stem) == picture_id(stem):
                return f"{path.name} is not a PNG, JPEG or WebP. Save a copy of it as {path.stem}.png."
        if stem == name:
            return None
        if self._prefix + picture_id(stem) not in self._paths:
            return f"There is no file called '{written.name}' in this pack. Copy it in, and write '{stem}'."
        return f"Write just '{picture_id(stem)}'. With no folder or ending, it is found on every system."

    def faults(self) -> Iterator[Problem]:
        """Of the pictures that are shown, as far as a quick look can tell."""
        for first, *others in (self._paths[key] for key in self._shown):
            for other in others:
                cause = (
                    f"{first.relative_to(self._folder).as_posix()} has the same name. Rename one of the two."
                )
                yield Problem(str(other), 1, 1, cause)
            if fault := self._fault(first, thorough=False):
                yield Problem(str(first), 1, 1, fault)

    def damage(self, on_maps: Collection[Path]) -> Iterator[Problem]:
        """Decodes every picture. Those that only maps draw on are left to the maps' reader."""
        for key, paths in self._paths.items():
            shown = key in self._shown
            for path in paths:
                if (shown or path.resolve() not in on_maps) and (fault := self._fault(path, thorough=True)):
                    yield Problem(str(path), 1, 1, fault, "error" if shown else "warning")

    def _fault(self, path: Path, thorough: bool) -> str | None:
        if not is_inside(path, self._folder):
            return "This links to a file outside the pack."
        try:
            read_image(path, _THUMBNAIL) if thorough else glance_at(path)
        except UnusableImageError as error:
            return str(error)
        return None
