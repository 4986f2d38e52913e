"""A d20 hero in a file of its own."""

from pathlib import Path

from pydantic import TypeAdapter

from game.core.problems import BrokenFileError, did_you_mean
from game.d20.parts import Rules
from game.d20.party import recruits
from game.d20.party.building import Builder
from game.d20.roster import RULES
from game.d20.shelf import D20Shelf
from game.d20.state import Hero
from game.d20.steps import BUILD_FORMAT
from game.effects.spelling import plain_key
from game.effects.terms import Reading
from game.packs import art_names
from game.packs.document import Document, read_document
from game.packs.files import PackFiles, require_format
from game.packs.library import Library
from game.packs.shelves import Shelving, broken_rules
from game.packs.validation import validate


def read_hero(path: Path, library: Library) -> tuple[Rules, Hero]:
    """Raises BrokenFileError, with each rule that the build breaks."""
    document = read_document(path)
    require_format(document, "hero", BUILD_FORMAT)
    if document.problems:
        raise BrokenFileError(*document.problems)
    rules = _rules_of(document)
    shelf = library.box.shelves[rules.id]
    assert isinstance(shelf, D20Shelf)
    pictures = Reading({}, known={"picture": [*art_names.pictures("figures"), *library.pictures]})
    reading = Shelving(PackFiles(path.parent, ""), rules, library.box, "", []).reading(pictures)
    premade, problems = validate(document, (), TypeAdapter(rules.maker.premade), reading)
    builder = Builder(rules.maker, shelf)
    if premade is None or (problems := sorted(broken_rules(builder, premade, document))):
        raise BrokenFileError(*problems)
    return rules, recruits.as_written(builder, premade)


def _rules_of(document: Document) -> Rules:
    if not document.written_steps(("rules",)):
        return next(iter(RULES.values()))
    name = str(document.value_at(("rules",)))[:40]
    if rules := RULES.get(plain_key(name).replace("_", "-")):
        return rules
    cause = f"There are no d20 rules called '{name}'.{did_you_mean(name.casefold(), RULES)}"
    raise BrokenFileError(document.problem(("rules",), cause))
