"""Which packs a game needs: those that it names, and those that they name in turn.

A pack that is given by its folder stands in for an installed one with the same id.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game.core.problems import BrokenFileError, Problem
from game.effects.terms import plain_id
from game.packs import installed
from game.packs.document import Value
from game.packs.files import PackFiles, read_manifest, read_pack

_FULL_ID = re.compile(r"(\w[\w.-]*):\w[\w. -]*")


def pack_of(name: str) -> str | None:
    """`mill:rat` is of the pack `mill`."""
    found = _FULL_ID.fullmatch(plain_id(name))
    return found[1] if found else None


def with_named(given: Sequence[Path], *names: str | None) -> tuple[Path, ...]:
    """These packs, and the installed ones that the ids are of. A name may be several, with commas."""
    wanted = {pack_of(each) for name in names if name for each in name.split(",")}
    wanted -= {read_manifest(folder).id for folder in given}
    return (*given, *(folder for key, folder in installed.folders().items() if key in wanted))


def find_again(remembered: Mapping[str, Path], given: Sequence[Path] = ()) -> dict[str, Path]:
    """Each of a save's packs: as it is given, or where it was, or else installed. Some may not be found."""
    known = installed.folders() | {key: path for key, path in remembered.items() if _still_holds(path, key)}
    known |= {read_manifest(folder).id: folder for folder in given}
    return {key: known[key] for key in remembered if key in known}


def _still_holds(folder: Path, pack: str) -> bool:
    """A broken manifest gets the benefit of the doubt, so that its fault is the one reported."""
    try:
        manifest = read_manifest(folder)
    except BrokenFileError:
        return os.path.lexists(folder / "pack.yaml")
    return manifest.id == pack or bool(manifest.problems)


def in_order(folders: Sequence[Path]) -> list[PackFiles]:
    """These packs and all that they build on, each after those that it names. Raises BrokenFileError."""
    given: dict[str, PackFiles] = {}
    for pack in map(read_pack, folders):
        if other := given.get(pack.id):
            cause = f"The pack in {other.folder} already has the id '{pack.id}'."
            raise BrokenFileError(Problem(str(pack.folder / "pack.yaml"), 1, 1, cause))
        given[pack.id] = pack
    at_hand, seen = installed.folders() if given else {}, set()

    def after_its_own(key: str) -> Iterator[PackFiles]:
        if key not in seen and (key in given or key in at_hand):
            seen.add(key)
            pack = given.get(key) or read_pack(at_hand[key])
            for other in (name for each in pack.sections for name in _packs_named(each.document.value)):
                yield from after_its_own(other)
            yield pack

    return [pack for key in given for pack in after_its_own(key)]


def _packs_named(value: Value) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _packs_named(item)
    elif value and ":" in value and (pack := pack_of(value)):
        yield pack
