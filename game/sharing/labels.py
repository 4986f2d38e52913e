"""What each installed pack holds, remembered so that the title screen need not load the engine."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any

from game.core import keeping, words
from game.core.folders import cache_folder
from game.core.problems import BrokenFileError, Problem, RefusalError
from game.packs import installed

if TYPE_CHECKING:
    from game.packs.library import Library

_FORMAT = 1


@dataclass(frozen=True, slots=True)
class Story:
    kind: str
    """`campaign` or `adventure`."""
    id: str
    title: str
    detail: str


@dataclass(frozen=True, slots=True)
class Label:
    id: str
    title: str
    text: str = ""
    holds: str = ""
    """Such as "2 adventures and 1 enemy"."""
    stories: tuple[Story, ...] = ()
    """Campaigns first."""
    fault: str = ""
    """Why it cannot be played."""


def remembered() -> list[Label]:
    """As each pack was when last read. One that never was has only its id."""
    known = _stored()
    return [known.get(key) or Label(key, key) for key in installed.folders()]


def survey() -> list[Label]:
    """Reads every installed pack by itself, so that a broken one spoils no other."""
    return [_read(key)[0] for key in installed.folders()]


def open_pack(pack: str) -> "Library":
    """An installed pack and those that it builds on. Raises RefusalError."""
    label, library = _read(pack)
    if library is None:
        raise RefusalError(f"The pack '{pack}' cannot be played. {label.fault}")
    return library


def describe(library: "Library") -> Label:
    """Of the pack that was read last."""
    from game.packs.files import read_manifest

    box, manifest, counts = library.box, read_manifest(library.packs[library.pack]), library.counts()
    campaigns = [
        Story(
            "campaign", key, each.title, f"A campaign of {words.counted(len(each.adventures), 'adventure')}"
        )
        for key, each in library.own(box.campaigns).items()
    ]
    adventures = [
        Story("adventure", key, each.outline.title, f"An adventure at level {each.outline.level}")
        for key, each in sorted(library.own(box.adventures).items(), key=lambda pair: pair[1].outline.level)
    ]
    held = (
        (len(campaigns), "campaign", "campaigns"),
        (len(adventures), "adventure", "adventures"),
        (counts["classes"] + counts["d20_classes"], "class", "classes"),
        (counts["enemies"], "enemy", "enemies"),
        (counts["d20_monsters"], "monster", "monsters"),
        (counts["d20_spells"], "spell", "spells"),
        (counts["items"] + counts["d20_items"], "item", "items"),
        (counts["maps"] + counts["d20_maps"], "map", "maps"),
    )
    holds = words.listed(words.counted(*each) for each in held if each[0])
    return Label(library.pack, manifest.title, manifest.text, holds, (*campaigns, *adventures))


def remember(label: Label) -> None:
    present = installed.folders()
    labels = {key: each for key, each in _stored().items() if key in present} | {label.id: label}
    text = json.dumps({"format": _FORMAT, "packs": [asdict(each) for each in labels.values()]})
    with keeping.if_possible("cache"):
        keeping.write_whole(cache_folder() / "packs.json", text.encode())


def _read(pack: str) -> tuple[Label, "Library | None"]:
    from game.packs.files import read_manifest
    from game.packs.library import load

    folder, library = installed.packs_folder() / pack, None
    try:
        manifest = read_manifest(folder)
        if manifest.id != pack and not manifest.problems:
            cause = f"This pack's id is '{manifest.id}', so its folder must be called that too."
            raise BrokenFileError(Problem(str(folder / "pack.yaml"), 1, 1, cause))
        library = load(folder)
        label = describe(library)
    except BrokenFileError as error:
        first, *others = error.problems
        more = f" There {'is' if len(others) == 1 else 'are'} {words.counted(len(others), 'more error')}."
        fault = f"{first.file}, line {first.line}: {first.message}{more * bool(others)}"
        label = replace(_stored().get(pack) or Label(pack, pack), holds="", stories=(), fault=fault)
    if label != _stored().get(pack):
        remember(label)
    return label, library


def _stored() -> dict[str, Label]:
    with suppress(OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        stored = json.loads((cache_folder() / "packs.json").read_bytes())
        if stored["format"] == _FORMAT:
            return {label.id: label for label in map(_label, stored["packs"])}
    return {}


def _label(written: dict[str, Any]) -> Label:
    stories = tuple(Story(**_as_text(story)) for story in written.pop("stories"))
    return Label(**_as_text(written), stories=stories)


def _as_text(written: dict[str, Any]) -> dict[str, str]:
    return {key: str(value) for key, value in written.items()}
