"""An adventure is a folder: the file with its outline, and the files beside and below it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import ValidationError

from game.board.board import Board
from game.core.problems import Problem, did_you_mean, nearest
from game.effects.slips import SURE
from game.effects.terms import Reading, plain_id, plain_key
from game.packs.definitions import Written, check, check_all, index, whole
from game.packs.files import IN_ADVENTURE, PackFiles, Section
from game.packs.rule_sets import FORMS
from game.story.adventure import Adventure, Encounter, Entry, Flag, Note
from game.story.layout import Layout

PLACE = "space or marker"
DOOR = "door"
OWN_KINDS = ("encounter", "entry", "flag", "challenge", "companion", "secret")
"""An adventure's ids of these are its own, and take no prefix."""


@dataclass
class Folder:
    outline: Written
    sections: list[Section] = field(default_factory=list)

    @property
    def rules(self) -> str:
        return self.outline.section.rules[0]

    def index(self, name: str, problems: list[Problem]) -> dict[str, Written]:
        return index((section for section in self.sections if section.name == name), problems)


def gather(pack: PackFiles, prefix: str, problems: list[Problem]) -> dict[str, Folder]:
    found: dict[str, Folder] = {}
    by_path = {}
    for section in pack.named("adventure"):
        folder, path = Folder(whole(section)), section.path.parent
        key = prefix + plain_id(str(folder.outline.peek("id") or path.name))
        if path in by_path:
            problems.append(
                folder.outline.problem("This folder already has an adventure. Give each its own.")
            )
        elif key in found:
            problems.append(folder.outline.problem(f"Another adventure already has the id '{key}'.", "id"))
            by_path[path] = folder
        else:
            found[key] = by_path[path] = folder
    strays: dict[Path, Section] = {}
    for section in pack.sections:
        if section.name in IN_ADVENTURE:
            if home := next((by_path[path] for path in section.path.parents if path in by_path), None):
                home.sections.append(section)
            else:
                strays.setdefault(section.path.parent, section)
    for section in () if pack.incomplete or "adventure" in pack.unread_names else strays.values():
        cause = f"'{section.written}' belongs to an adventure, but no file in this folder has 'adventure:'."
        problems.append(whole(section).problem(cause))
    return found


def names_on(*boards: Board) -> dict[str, list[str]]:
    return {
        PLACE: [name for board in boards for name in (*board.spaces, *board.markers)],
        DOOR: [name for board in boards for name in board.doors],
    }


def read_adventure(
    folder: Folder, shared: Reading, boards: Mapping[str, Board], problems: list[Problem]
) -> Adventure | None:
    before, forms = len(problems), FORMS[folder.rules]
    encounters, entries, flags, notes, companions = (
        folder.index(name, problems) for name in ("encounters", "entries", "flags", "notes", "companions")
    )
    maps = {key: _board(written, shared, boards, problems) for key, written in encounters.items()}
    challenges = {
        key: _own_ids(written, "challenges", forms.encounter) for key, written in encounters.items()
    }
    secrets = {key: _own_ids(written, "secrets", forms.encounter) for key, written in encounters.items()}

    def reading_for(encounter: str | None) -> Reading:
        """Places, doors and challenges are those of one encounter, or of any."""
        keys = [encounter] if encounter else list(encounters)
        known = {
            "encounter": encounters,
            "entry": entries,
            "flag": flags,
            "companion": companions,
            "challenge": [name for key in keys for name in challenges[key] or ()],
            "secret": [name for key in keys for name in secrets[key] or ()],
            **names_on(*(board for key in keys if (board := maps[key]))),
        }
        unsure = shared.unsure - {PLACE, DOOR}
        some_unread = not encounter and ("encounter" in unsure or not encounters)
        if some_unread or any(maps[key] is None for key in keys):
            unsure |= {PLACE, DOOR}
        if some_unread or any(challenges[key] is None for key in keys):
            unsure |= {"challenge", "secret"}
        return replace(shared, known=shared.known | known, unsure=unsure)

    anywhere = reading_for(None)
    outline = check(folder.outline, forms.outline, anywhere, problems)
    if outline and outline.rules not in FORMS:
        cause = f"This version has no rules called '{outline.rules}'. Choose from: {', '.join(FORMS)}."
        problems.append(folder.outline.problem(cause, "rules"))
        return None
    checked = {
        key: check(each, forms.encounter, reading_for(key), problems) for key, each in encounters.items()
    }
    book = check_all(entries, Entry, anywhere, problems)
    marks, lessons = check_all(flags, Flag, anywhere, problems), check_all(notes, Note, anywhere, problems)
    company = check_all(companions, forms.companion, anywhere, problems)
    for topic, written in notes.items():
        if topic not in forms.topics:
            problems.append(
                written.problem(f"There is no topic called '{topic}'.{did_you_mean(topic, forms.topics)}")
            )
    sound = {key: each for key, each in checked.items() if each}
    parts = (encounters, sound), (entries, book), (flags, marks), (notes, lessons), (companions, company)
    if outline is None or len(problems) > before or any(len(read) < len(given) for given, read in parts):
        return None
    return Adventure(outline, sound, book, marks, lessons, company)


def _board(
    encounter: Written, reading: Reading, boards: Mapping[str, Board], problems: list[Problem]
) -> Board | None:
    written = {key: value for key in Layout.written_keys() if (value := encounter.peek(key)) is not None}
    keys = encounter.peek()
    if isinstance(keys, dict) and "beside" not in written and nearest("beside", map(plain_key, keys), SURE):
        return None
    try:
        layout = Layout.model_validate(written, context=reading)
    except ValidationError:
        # Reading the whole encounter will report it.
        return None
    try:
        return layout.board(boards) if all(tile.map in boards for tile in layout.tiles) else None
    except ValueError as error:
        problems.append(encounter.problem(str(error), "beside"))
        return None


def _own_ids(encounter: Written, section: str, model: type[Encounter]) -> list[str] | None:
    """None if there may be some that cannot be found, as under a misspelt key."""
    written, things = encounter.peek(), encounter.peek(section)
    if isinstance(things, dict):
        return [plain_id(name) for name in things]
    if things is None and isinstance(written, dict):
        return [] if all(plain_key(key) in model.written_keys() for key in written) else None
    return None
