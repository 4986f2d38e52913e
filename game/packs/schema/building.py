"""The two schemas: of `pack.yaml`, and of every other file.

They describe the plain spelling of each key. The reader forgives more, and `lanterns check` knows more.
"""

import json
import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from game.effects.action_list import Line
from game.effects.conditions import Condition
from game.effects.effect import Effect
from game.effects.terms import OneOf, RefersTo, Term, as_list
from game.packs import art_names
from game.packs.files import FORMAT, Manifest
from game.packs.library import built_in_names
from game.packs.schema import descriptions
from game.quest import box as quest
from game.quest.verbs import TOPICS, VOCABULARY
from game.story import adventure, box
from game.story.adventure import Check

Schema = dict[str, Any]

CONTENT, MANIFEST = "content.schema.json", "pack.schema.json"
FAMILIES: dict[str, type[Term]] = {"effect": Effect, "condition": Condition, "action": Line, "roll": Check}

_DRAFT = "http://json-schema.org/draft-07/schema#"
_DEFINITIONS = "#/definitions/"
_WHOLE = ("adventure", "die")
_SECTIONS: dict[str, type[Term]] = {
    "adventure": adventure.Outline,
    "encounters": adventure.Encounter,
    "entries": adventure.Entry,
    "flags": adventure.Flag,
    "companions": quest.CompanionCard,
    "notes": adventure.Note,
    "records": adventure.Record,
    "campaigns": box.Campaign,
    "compendium": box.Rule,
    "enemies": quest.EnemyCard,
    "items": quest.Item,
    "tokens": quest.Token,
    "statuses": quest.StatusCard,
    "classes": quest.HeroClass,
    "cards": quest.ClassCard,
    "ancestries": quest.Ancestry,
    "heroes": quest.Premade,
    "portraits": box.Portrait,
    "die": quest.Die,
}
# Where an author's word for a thing is not the name of its model.
_NAMES = {
    "Outline": "adventure",
    "Fight": "combat",
    "Beside": "tile",
    "Chart": "campaign-map",
    "Way": "way-on",
    "EnemyCard": "enemy",
    "CompanionCard": "companion",
    "StatusCard": "status",
    "HeroClass": "class",
    "Premade": "hero",
    "Level": "level-card",
    "Edge": "roll-bonus",
    "Manifest": "pack",
}


def file_name(rules: str) -> str:
    return CONTENT


def files() -> dict[str, bytes]:
    schemas = {CONTENT: content(), MANIFEST: manifest()}
    return {name: json.dumps(each, ensure_ascii=False, indent=1).encode() for name, each in schemas.items()}


@cache
def manifest() -> Schema:
    return {"$schema": _DRAFT, **_definitions([Manifest])["pack"]}


@cache
def content() -> Schema:
    words = [model for family in VOCABULARY.values() for model in family.values()]
    definitions = _definitions([*_SECTIONS.values(), *words])
    for family, models in VOCABULARY.items():
        definitions[family] = {
            "description": descriptions.of_model(FAMILIES[family]),
            "anyOf": [_link(_name(model)) for model in models.values()],
        }
    definitions |= {_id_name(kind): _id(kind, names) for kind, names in _built_in().items()}
    return {
        "$schema": _DRAFT,
        "title": f"Four Lanterns content, format {FORMAT}",
        "type": "object",
        "properties": {name: _section(name, model) for name, model in _SECTIONS.items()},
        "additionalProperties": False,
        "definitions": definitions,
    }


def linked_name(schema: Schema) -> str:
    """Of the definition that this refers to."""
    return str(schema["$ref"]).removeprefix(_DEFINITIONS)


def _section(name: str, model: type[Term]) -> Schema:
    each = _link(_name(model))
    if name in _WHOLE:
        return each
    described = {"description": descriptions.of_model(model), "type": ["object", "null"]}
    if name == "notes":
        return {**described, "properties": dict.fromkeys(TOPICS, each), "additionalProperties": False}
    return {**described, "additionalProperties": each}


@cache
def _built_in() -> dict[str, Collection[str]]:
    pictures = {"picture": art_names.pictures("figures"), "scene": art_names.pictures("scenes")}
    return {**built_in_names(), **pictures, "icon": art_names.icon_letters()}


def _id(kind: str, names: Collection[str]) -> Schema:
    """An editor offers the built-in ones, and lets an author's own pass."""
    return {"type": "string", "x-names": kind, "examples": sorted(names)}


def _id_name(kind: str) -> str:
    return f"id.{kind}"


def _link(name: str) -> Schema:
    return {"$ref": _DEFINITIONS + name}


def _name(model: type[Term]) -> str:
    for family, models in VOCABULARY.items():
        for key in (key for key, each in models.items() if each is model):
            return f"{family}.{key}"
    return _NAMES.get(model.__name__) or re.sub(r"(?<=.)(?=[A-Z])", "-", model.__name__).lower()


def _definitions(models: list[type[Term]]) -> dict[str, Schema]:
    generator = _AsWritten()
    generator.generate_definitions([(each, "validation", TypeAdapter(each).core_schema) for each in models])
    resolved: dict[str, Schema] = _resolved(generator.described)
    return resolved


def _resolved(value: Any) -> Any:
    if isinstance(value, list):
        return [_resolved(each) for each in value]
    if not isinstance(value, dict):
        return value
    plain = {key: _resolved(each) for key, each in value.items() if key != "x-link"}
    if "x-link" not in value:
        return plain
    # In draft 7, which every editor knows, keys beside a reference are ignored.
    return {**plain, "allOf": [_link(value["x-link"])]} if plain else _link(value["x-link"])


class _AsWritten(GenerateJsonSchema):
    """Models as authors write them, under authors' names for them.

    Links are `x-link` for now, since pydantic refuses a `$ref` to any definition that it did not name itself.
    """

    def __init__(self) -> None:
        super().__init__()
        self.described: dict[str, Schema] = {}
        self._names: dict[str, str] = {}

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        if schema["type"] == "definitions":
            self._names |= {each["ref"]: _name(_model_in(each)) for each in schema["definitions"]}
            for each in schema["definitions"]:
                if _model_in(each) not in FAMILIES.values():
                    self.generate_inner(each)
            return self.generate_inner(schema["schema"])
        if schema["type"] == "definition-ref":
            return {"x-link": self._names[schema["schema_ref"]]}
        if "ref" in schema:
            return self._term(schema)
        written = super().generate_inner(schema)
        # Pydantic takes the bounds of a list that may be written as its item for those of a text.
        for bound in ("min", "max") if "anyOf" in written else ():
            if count := written.pop(f"{bound}Length", None):
                written["anyOf"][-1][f"{bound}Items"] = count
        return written

    def _term(self, schema: Mapping[str, Any]) -> Schema:
        model = _model_in(schema)
        if (name := _name(model)) not in self.described:
            self.described[name] = {}
            while schema["type"] != "model-fields":
                schema = schema["schema"]
            self.described[name] = self._described(model, super().generate_inner(schema))
        return {"x-link": name}

    def _described(self, model: type[Term], fields: Schema) -> Schema:
        about = descriptions.of_keys(model)
        family, _, leading = _name(model).rpartition(".")
        if family:
            about.setdefault(leading, descriptions.of_model(model))
        keys = {key: _with_text(each, about.get(key)) for key, each in fields["properties"].items()}
        long = {"type": "object", "properties": keys, "additionalProperties": False}
        long |= {"required": fields["required"]} if "required" in fields else {}
        forms = {"anyOf": [long, fields["properties"][model.shorthand]]} if model.shorthand else long
        short = {"x-short-for": model.shorthand} if model.shorthand else {}
        return _with_text({"title": _name(model), **forms, **short}, descriptions.of_model(model))

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """An author leaves such a key out."""
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        default = schema.get("default")
        if isinstance(default, Term) and default.shorthand:
            default = getattr(default, default.shorthand)
        inner = self.generate_inner(schema["schema"])
        return {**inner, "default": default} if default and isinstance(default, str | int) else inner

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        """A plain number fits more than one of the choices."""
        return {"anyOf": [self.generate_inner(each) for each in schema["choices"].values()]}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        """An editor takes a bare 3 for a number."""
        return {"enum": [int(word) if str(word).isdecimal() else word for word in schema["expected"]]}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        keys = self.generate_inner(schema["keys_schema"])
        values = self.generate_inner(schema["values_schema"])
        if "enum" in keys:
            each = {"properties": dict.fromkeys(keys["enum"], values), "additionalProperties": False}
            return {"type": "object", **each}
        kind = "number" if keys.get("type") == "integer" else keys.get("x-names", "id")
        kind = keys["x-link"].removeprefix(_id_name("")) if "x-link" in keys else kind
        return {"type": "object", "x-keys": kind, "additionalProperties": values}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        inner = super().function_before_schema(schema)
        return {"anyOf": [inner["items"], inner]} if schema["function"]["function"] is as_list else inner

    def function_after_schema(self, schema: core_schema.AfterValidatorFunctionSchema) -> JsonSchemaValue:
        check = schema["function"]["function"]
        if not isinstance(check, RefersTo):
            return self.generate_inner(schema["schema"])
        if check.kind in _built_in():
            return {"x-link": _id_name(check.kind)}
        return {"type": "string", "x-names": check.kind}

    def function_plain_schema(self, schema: core_schema.PlainValidatorFunctionSchema) -> JsonSchemaValue:
        reader = schema["function"]["function"]
        assert isinstance(reader, OneOf)
        return {"x-link": reader.family}


def _model_in(schema: Mapping[str, Any]) -> type[Term]:
    while schema["type"] != "model":
        schema = schema["schema"]
    model: type[Term] = schema["cls"]
    return model


def _with_text(schema: Schema, text: str | None) -> Schema:
    return {**schema, "description": text, "markdownDescription": text} if text else schema
