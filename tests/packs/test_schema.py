"""The schemas agree with the reader, and the reference with the schemas."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from game.d20.roster import RULES
from game.effects.terms import Term
from game.packs.files import IN_ADVENTURE, SHARED, STORY, YAML, read_pack, walk
from game.packs.library import CONTENT
from game.packs.new_pack import create
from game.packs.rule_sets import DECKS
from game.packs.schema import building, reference

PAGE = Path(__file__).parents[2] / "docs" / "vocabulary.md"


class AsAnEditor(yaml.CSafeLoader):
    """Editors read YAML 1.2, in which `No` and `on` are text."""


AsAnEditor.yaml_implicit_resolvers = {
    first: [each for each in resolvers if first in "tTfF" or not each[0].endswith(":bool")]
    for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


def faults(text, schema=None):
    value = json.loads(json.dumps(yaml.load(text, AsAnEditor)))
    return [error.json_path for error in Draft7Validator(schema or building.content()).iter_errors(value)]


def test_they_are_schemas_with_every_section():
    for schema in (building.content(), building.manifest()):
        Draft7Validator.check_schema(schema)
    assert set(building.content()["properties"]) == {*SHARED, *IN_ADVENTURE, "rules"}


def test_the_built_in_pack_fits_them(size):
    files = list({each.path: each.rules[0] for each in read_pack(CONTENT).sections}.items())[:: size(4, 1)]
    found = {path: faults(path.read_text(encoding="utf-8"), building.content(rules)) for path, rules in files}
    assert {path.name: each for path, each in found.items() if each} == {}


@pytest.mark.parametrize("rules", DECKS)
def test_each_file_of_a_new_pack_names_a_schema_that_it_fits(tmp_path, rules):
    create(tmp_path / "eels", rules)
    files = list(walk(tmp_path / "eels", YAML))
    assert len(files) == 5
    for path in files:
        text = path.read_text(encoding="utf-8")
        schema = path.parent / re.match(r"# yaml-language-server: \$schema=(.*)\n", text)[1]
        assert faults(text, json.loads(schema.read_bytes())) == []


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("monsters: {}", "$"),
        ("entries: {a: {title: A}}", "$.entries.a"),
        ("entries: {a: {title: A, text: B, do: {hael: 1}}}", "$.entries.a.do"),
        ("entries: {a: {title: A, text: B, do: [{heal: 1, damage: 1}]}}", "$.entries.a.do"),
        ("entries: {a: {title: A, text: B, do: {finish: drawn}}}", "$.entries.a.do"),
        ("adventure: {id: a, title: A, text: B, start: c, level: 9}", "$.adventure.level"),
        ("tokens: {a: {name: A, icon: fire, colour: red}}", "$.tokens.a.colour"),
        ("notes: {fishing: {title: A, text: B}}", "$.notes"),
    ],
)
def test_an_editor_marks_a_slip(text, place):
    assert faults(text) == [place]


def test_an_editor_offers_built_in_ids_and_lets_others_pass():
    assert "bog-hound" in building.content()["definitions"]["id.enemy"]["examples"]
    assert faults("entries: {a: {title: A, text: B, do: {summon: my-own}}}") == []


def test_the_page_in_docs_is_the_generated_one():
    assert PAGE.read_text(encoding="utf-8") == reference.page() + "\n", (
        "lanterns vocabulary > docs/vocabulary.md"
    )


def test_the_page_explains_every_key_and_its_links_lead_somewhere():
    def keys_of(model):
        yield from model.written_keys()
        for kind in model.__subclasses__():
            if kind.__module__.startswith(("game.effects", "game.quest", "game.story", "game.packs")):
                yield from keys_of(kind)

    page = reference.page()
    assert {key for key in keys_of(Term) if f"`{key}`" not in page} == set()
    # A word's leading key is explained by the text above its table.
    unexplained = re.findall(r"(?<!---\|)\n(\|.*\|  \|)$", page, re.MULTILINE)
    assert unexplained == []
    anchors = {each.lower().replace(" ", "-") for each in re.findall(r"^#+ (.*)", page, re.MULTILINE)}
    assert set(re.findall(r"\]\(#(.*?)\)", page)) - anchors == set()


def test_every_example_fits_the_word_that_it_shows():
    schema, tried = building.content(), 0
    for name, definition in schema["definitions"].items():
        for example in re.findall(r"Example: `(.*?)`", definition.get("description", "")):
            assert faults(example, {**definition, "definitions": schema["definitions"]}) == [], name
            tried += 1
    assert tried > 80


@pytest.mark.parametrize("rules", RULES)
def test_each_d20_rule_set_has_a_schema_with_its_own_sections(rules):
    Draft7Validator.check_schema(schema := building.content(rules))
    assert set(schema["properties"]) == {*STORY, *IN_ADVENTURE, *DECKS[rules], "rules"}


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("enemies: {}", "$"),
        ("monsters: {a: {name: A, level: 1, hp: 5, actions: []}}", "$.monsters.a"),
        ("spells: {a: {name: A, level: 1, do: {damage: 2d}}}", "$.spells.a.do"),
        ("spells: {a: {name: A, level: 1, target: {cone: 12}}}", "$.spells.a.target.cone"),
    ],
)
def test_an_editor_marks_a_slip_in_a_d20_file(text, place):
    assert faults(text, building.content("tactical")) == [place]


def test_an_editor_offers_the_d20_cards_and_not_the_quest_ones():
    definitions = building.content("tactical")["definitions"]
    assert "frightened" in definitions["id.status"]["examples"]
    assert "longsword" in definitions["id.item"]["examples"]
    assert "bog-hound" not in definitions["id.enemy"]["examples"]


def test_the_d20_page_in_docs_is_the_generated_one():
    assert (
        PAGE.with_name("d20-vocabulary.md").read_text(encoding="utf-8") == reference.page("tactical") + "\n"
    ), "lanterns vocabulary --rules tactical > docs/d20-vocabulary.md"


def test_the_d20_page_has_one_heading_for_each_thing_and_its_links_lead_to_them():
    page = reference.page("tactical")
    anchors = [each.lower().replace(" ", "-") for each in re.findall(r"^#+ (.*)", page, re.MULTILINE)]
    assert len(anchors) == len(set(anchors))
    assert set(re.findall(r"\]\(#(.*?)\)", page)) - set(anchors) == set()
    assert re.findall(r"(?<!---\|)\n(\|.*\|  \|)$", page, re.MULTILINE) == []


def test_every_d20_example_fits_the_word_that_it_shows():
    """The story's words are shared, and show Quest examples."""
    schema, shared = building.content("tactical"), building.content()["definitions"]
    examples = [
        (name, example, {**definition, "definitions": schema["definitions"]})
        for name, definition in schema["definitions"].items()
        if definition.get("description") != shared.get(name, {}).get("description")
        for example in re.findall(r"Example: `(.*?)`", definition.get("description", ""))
    ]
    assert len(examples) > 50
    assert [name for name, example, definition in examples if faults(example, definition)] == []
