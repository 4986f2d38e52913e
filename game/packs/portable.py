"""Which of a pack's files travel with it, and whether their names would work on every system."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path, PurePath, PurePosixPath

from game.core.problems import Problem
from game.packs.files import MAPS, YAML, is_inside, walk
from game.packs.pictures import PICTURES

MOST_MEGABYTES = 500
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_FILES = 10_000
TOO_LARGE = f"This pack is over the limit of {MOST_MEGABYTES} MB, unpacked."
TOO_MANY = f"This pack is over the limit of {MOST_FILES:,} files."
# Windows allows 260 in all, and the folder that packs are installed in takes its share.
_LONGEST_PATH = 160

_OWN = (
    *YAML,
    *MAPS,
    *PICTURES,
    ".tsx",
    ".tsj",
    ".tx",
    ".tj",
    ".tiled-project",
    ".md",
    ".txt",
    ".po",
    "schema.json",
)
_NOTICES = ("readme", "license", "licence", "copying", "credits")
_ONLY_ON_MAPS = (".json", ".xml", ".gif", ".bmp")
_FORBIDDEN = re.compile(r'[<>:"|?*\\\x00-\x1f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def is_litter(name: PurePath) -> bool:
    """What editors, archivers and file managers leave behind."""
    hidden = any(part.startswith((".", "__MACOSX")) for part in name.parts)
    return hidden or name.name.lower().startswith(("~", "#", "thumbs.db", "desktop.ini", "icon\r"))


def may_belong(name: PurePath) -> bool:
    return _belongs(name) or name.suffix.lower() in _ONLY_ON_MAPS


def _belongs(name: PurePath) -> bool:
    return name.name.lower().endswith(_OWN) or name.name.lower() in _NOTICES


def sort_out(folder: Path, on_maps: Collection[Path]) -> tuple[list[Path], list[Path]]:
    """The files that travel, and the strays that do not. Litter is in neither."""
    travelling: list[Path] = []
    strays: list[Path] = []
    for path in walk(folder, ("",)):
        if not is_litter(path.relative_to(folder)):
            used = _belongs(path) or (may_belong(path) and path.resolve() in on_maps)
            (travelling if used and path.is_file() else strays).append(path)
    return travelling, strays


def name_in_pack(path: Path, folder: Path) -> PurePosixPath:
    return PurePosixPath(unicodedata.normalize("NFC", path.relative_to(folder).as_posix()))


def hindrances(folder: Path, files: Collection[Path]) -> Iterator[Problem]:
    """Warnings of what plays here, but keeps the pack from being shared."""
    names = [name_in_pack(path, folder) for path in files]
    paths = dict(zip(names, files, strict=True))
    faults = [(paths[name], cause) for name, cause in name_faults(names)]
    faults += [
        (path, "This links to a file outside the pack.") for path in files if not is_inside(path, folder)
    ]
    if len(files) > MOST_FILES:
        faults.append((folder, TOO_MANY))
    if sum(path.stat().st_size for path in files) > MOST_BYTES:
        faults.append((folder, TOO_LARGE))
    return (Problem(str(path), 1, 1, cause, "warning") for path, cause in faults)


def name_faults(names: Iterable[PurePosixPath]) -> Iterator[tuple[PurePosixPath, str]]:
    """Each file that some system could not hold, or could not tell from another, and why."""
    taken: dict[str, tuple[PurePosixPath, bool]] = {}
    for name in names:
        if len(str(name)) > _LONGEST_PATH:
            yield name, f"This path is over the limit of {_LONGEST_PATH} characters. Shorten it."
            continue
        for step in (*reversed(name.parents[:-1]), name):
            is_folder = step != name
            earlier = taken.get(key := str(step).casefold())
            if earlier and not (is_folder and earlier == (step, True)):
                yield (
                    name,
                    f"Windows and macOS cannot tell '{step}' from '{earlier[0]}'. Rename one of the two.",
                )
                break
            if fault := name_fault(step.name):
                yield name, f"{fault} Rename it."
                break
            taken[key] = step, is_folder


def name_fault(name: str) -> str | None:
    if found := _FORBIDDEN.search(name):
        return f"Windows does not allow {found[0]!r} in a name."
    if name.endswith((".", " ")):
        return f"Windows does not allow '{name}' to end in a dot or a space."
    return f"Windows keeps the name '{name}' for itself." if _DEVICE.fullmatch(name) else None
