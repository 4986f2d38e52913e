"""All the content that a game can use: the built-in pack, and any others read on top of it."""

import pickle
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.core import language, stash
from game.core.collecting import no_collecting
from game.core.folders import BUILT_IN
from game.core.language import Translation
from game.core.problems import BrokenFileError, Problem
from game.d20.roster import RULES
from game.effects.terms import Reading, indexed, plain_id
from game.packs import adventures, art_names, finding, portable, renames, translations
from game.packs.counts import counted
from game.packs.decks import Decks
from game.packs.files import MAPS, PackFiles, read_pack, walk
from game.packs.likenesses import with_likenesses
from game.packs.pictures import Album
from game.packs.proof.dead_content import dead_content
from game.packs.proof.faults import faults
from game.packs.proof.sources import Sources
from game.packs.reading import PackReading
from game.packs.retelling import retold
from game.packs.rule_sets import QUEST
from game.packs.shelves import Shelving
from game.packs.tiled.model import MapFile
from game.packs.tiled.reader import read_map
from game.quest.box import Die, QuestBox
from game.quest.verbs import VOCABULARY
from game.story.adventure import Record
from game.story.state import DEFEATED

T = TypeVar("T")

CONTENT = BUILT_IN / "content"
BUILT_IN_MAPS = BUILT_IN / "maps"
_STASHED = "content"

_EMPTY = QuestBox(
    campaigns={},
    adventures={},
    records={DEFEATED: Record(text="the party was defeated")},
    boards={},
    die=Die.model_construct(faces=()),
    classes={},
    cards={},
    heroes={},
    enemies={},
    tokens={},
)


@dataclass(frozen=True)
class Library:
    box: QuestBox = _EMPTY
    maps: Mapping[str, MapFile] = field(default_factory=dict)
    packs: Mapping[str, Path] = field(default_factory=dict)
    """The folder of each pack by its id, apart from the built-in one."""
    problems: tuple[Problem, ...] = ()
    """Those of the pack that was read last. With an error among them the library is incomplete."""
    sources: Sources = field(default_factory=Sources, compare=False)
    """Of the pack that was read last."""
    pictures: Mapping[str, Path] = field(default_factory=dict)
    """The files that packs bring, by their ids."""
    album: Album | None = field(default=None, compare=False)
    """Of the pack that was read last."""

    @property
    def pack(self) -> str:
        """The id of the pack that was read last, or none for the built-in one."""
        return next(reversed(list(self.packs)), "")

    @property
    def map_sources(self) -> set[Path]:
        return {path for each in self.maps.values() for path in each.sources}

    def own(self, things: Mapping[str, T]) -> dict[str, T]:
        """Those that came from the pack that was read last."""
        pack = self.pack
        return {key: thing for key, thing in things.items() if not pack or key.startswith(f"{pack}:")}

    def counts(self) -> dict[str, int]:
        """Of the pack that was read last."""
        return counted(self.box, self.own)


def load(*folders: Path) -> Library:
    """The built-in pack, these, and the installed ones that they build on.

    The gallery shows their pictures from now on. Raises BrokenFileError with every error of the first
    faulty one.
    """
    library = _sound(_stacked(folders))
    art_names.bring(library.pictures)
    if language.spoken() != language.ENGLISH:
        library = _translated(library)
    return library


def load_built_in() -> None:
    """Ahead of time. Unlike `load`, it changes nothing that another thread can see."""
    _built_in()


def _translated(library: Library) -> Library:
    if (catalogue := translations.choose(language.spoken(), library.packs.values())) is None:
        return library
    return replace(
        library, box=retold(library.box, lambda text: Translation.of(text, catalogue.gettext(text)))
    )


def load_afresh() -> Library:
    """The built-in pack as its files are now, proved like any other. Raises BrokenFileError."""
    _built_in.cache_clear()
    _read_built_in.cache_clear()
    return _sound(inspect())


@no_collecting()
def inspect(folder: Path | None = None) -> Library:
    """As much of a pack as can be read, and its problems. The built-in one by default."""
    try:
        library = _stacked([folder]) if folder and not is_built_in(folder) else _read_built_in()
    except BrokenFileError as error:
        return Library(problems=error.problems)
    if not library.packs:
        library = _with(library, faults(library.box, library.sources))
    if library.album and library.pack:
        home, on_maps = library.packs[library.pack], library.map_sources
        travelling, _ = portable.sort_out(home, on_maps)
        # A link out of the pack may be an error already.
        blamed = {(problem.file, problem.message) for problem in library.problems}
        found = [
            *library.album.damage(on_maps),
            *portable.hindrances(home, travelling),
            *translations.faults(home),
        ]
        library = _with(library, (each for each in found if (each.file, each.message) not in blamed))
    if any(problem.severity == "error" for problem in library.problems):
        return library
    return _with(library, dead_content(library.box, library.sources))


def built_in_names(rules: str = QUEST) -> dict[str, Collection[str]]:
    """The ids that any pack may use under these rules, by their kind."""
    library, nothing = _built_in(), PackFiles(CONTENT, "")
    reading = Reading({}, known={**Decks(nothing, "", []).names(library.box), "map": list(library.maps)})
    if rules in RULES:
        reading = Shelving(nothing, RULES[rules], library.box, "", []).reading(reading)
    return reading.known


@no_collecting()
def _stacked(folders: Iterable[Path]) -> Library:
    """Only the last may have errors."""
    library = _built_in()
    for pack in finding.in_order([folder for folder in folders if not is_built_in(folder)]):
        library = _add(_sound(library), pack)
    return library


def _with(library: Library, problems: Iterable[Problem]) -> Library:
    return replace(library, problems=tuple(sorted({*library.problems, *problems})))


def is_built_in(folder: Path) -> bool:
    try:
        return folder.samefile(CONTENT)
    except OSError:
        return False


def _sound(library: Library) -> Library:
    if errors := [problem for problem in library.problems if problem.severity == "error"]:
        raise BrokenFileError(*errors)
    return library


@cache
@no_collecting()
def _built_in() -> Library:
    """As an earlier run read it, if nothing that it is made from has changed. Then it has no `sources`."""
    if (ingredients := _ingredients()) and (data := stash.fetch(_STASHED, ingredients)):
        library: Library = pickle.loads(data)
        return library
    return _read_built_in()


@cache
@no_collecting()
def _read_built_in() -> Library:
    ingredients = _ingredients()
    library = _add(Library(), read_pack(CONTENT), built_in=True)
    # A file may have been saved in the middle of the reading.
    if ingredients and ingredients == _ingredients() and not library.problems:
        stash.keep(_STASHED, ingredients, pickle.dumps(replace(library, sources=Sources()), protocol=5))
    return library


def _ingredients() -> bytes | None:
    pictures = [art_names.pictures(folder) for folder in ("figures", "scenes")]
    try:
        return stash.digest_of(CONTENT, BUILT_IN_MAPS) + repr((pictures, language.spoken())).encode()
    except OSError:
        return None


def _add(library: Library, pack: PackFiles, built_in: bool = False) -> Library:
    folder, name, problems = pack.folder, pack.id, list(pack.problems)
    prefix = "" if built_in else f"{name}:"
    found = _read_maps(BUILT_IN_MAPS if built_in else folder, prefix, problems)
    maps = {**library.maps, **{key: each for key, each in found.items() if each}}
    boards = {key: each.board for key, each in maps.items()}
    decks, stories = Decks(pack, prefix, problems), adventures.gather(pack, prefix, problems)

    album = Album(folder, prefix)
    pictures = {**library.pictures, **album.files}
    reading = PackReading(
        VOCABULARY, prefix, unread=pack.unread_names, album=album, packs={*library.packs, name}
    )
    reading.known |= decks.names(library.box)
    reading.known |= {"adventure": [*library.box.adventures, *stories], "map": [*library.maps, *found]}
    reading.known |= adventures.names_on(*boards.values())
    on_maps = {adventures.PLACE, adventures.DOOR}
    if pack.incomplete:
        reading.unsure = {*reading.known, *adventures.OWN_KINDS} - {"map", *on_maps}
    if None in found.values():
        reading.unsure |= on_maps
    reading.known["icon"] = art_names.icon_letters()
    reading.known["picture"] = [*art_names.pictures("figures"), *pictures]
    reading.known["scene"] = [*art_names.pictures("scenes"), *pictures]
    reading.known = indexed(reading.known)

    box = decks.added_to(library.box, reading)
    shelving = {key: Shelving(pack, rules, box, prefix, problems) for key, rules in RULES.items()}
    readings = {QUEST: reading, **{key: each.reading(reading) for key, each in shelving.items()}}
    box = replace(box, shelves={key: each.shelf(readings[key]) for key, each in shelving.items()})
    told = {
        key: adventures.read_adventure(each, readings[each.rules], boards, problems)
        for key, each in stories.items()
    }
    box = replace(
        box, boards=boards, adventures={**box.adventures, **{key: each for key, each in told.items() if each}}
    )
    box = renames.added_to(box, pack, prefix, problems)
    whole = {key: stories[key] for key, each in told.items() if each}
    provable = not (pack.incomplete or pack.unread_names) and None not in found.values()
    sources = Sources(whole, decks.campaigns) if provable else Sources()
    # The built-in pack is proved by `inspect` before it ships, and not at every start.
    if not built_in:
        box = with_likenesses(box, album, prefix)
        problems += [*faults(box, sources), *album.faults()]
    packs = {} if built_in else {**library.packs, name: folder}
    return Library(box, maps, packs, tuple(sorted(set(problems))), sources, pictures, album)


def _read_maps(folder: Path, prefix: str, problems: list[Problem]) -> dict[str, MapFile | None]:
    """A broken map keeps its name, so that the encounters on it are not blamed too."""
    found: dict[str, MapFile | None] = {}
    for path in walk(folder, MAPS):
        key = prefix + plain_id(path.stem)
        if key in found:
            problems.append(
                Problem(str(path), 1, 1, f"Another map in this pack is also called '{path.stem}'.")
            )
            continue
        try:
            found[key] = read = read_map(path, [folder, BUILT_IN_MAPS])
            problems += read.warnings
        except BrokenFileError as error:
            found[key] = None
            problems += error.problems
    return found
