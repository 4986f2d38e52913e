"""The schemas: of `pack.yaml`, and of every other file under each rule set.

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
from game.packs.files import FORMAT, Manifest
from game.packs.rule_sets import DECKS, QUEST
from game.packs.schema import descriptions
from game.packs.schema.dialects import Dialect, dialect
from game.story.adventure import Check

Schema = dict[str, Any]

MANIFEST = "pack.schema.json"
RULES_KEY = "rules"
FAMILIES: dict[str, type[Term]] = {"effect": Effect, "condition": Condition, "action": Line, "roll": Check}

_DRAFT = "http://json-schema.org/draft-07/schema#"
_DEFINITIONS = "#/definitions/"
_WHOLE = ("adventure", "die")


def file_name(rules: str) -> str:
    return dialect(rules).file


def files() -> dict[str, bytes]:
    schemas = {**{file_name(rules): content(rules) for rules in DECKS}, MANIFEST: manifest()}
    return {name: json.dumps(each, ensure_ascii=False, indent=1).encode() for name, each in schemas.items()}


@cache
def manifest() -> Schema:
    return {"$schema": _DRAFT, **_definitions(dialect(QUEST), [Manifest])["pack"]}


@cache
def content(rules: str = QUEST) -> Schema:
    own = dialect(rules)
    words = [model for family in own.vocabulary.values() for model in family.values()]
    definitions = _definitions(own, [*own.sections.values(), *words])
    for family, models in own.vocabulary.items():
        definitions[family] = {
            "description": descriptions.of_model(FAMILIES[family]),
            "anyOf": [_link(_name(own, model)) for model in models.values()],
        }
    definitions |= {_id_name(kind): _id(kind, names) for kind, names in own.built_in.items()}
    return {
        "$schema": _DRAFT,
        "title": f"Four Lanterns content for the {rules} rules, format {FORMAT}",
        "type": "object",
        "properties": {RULES_KEY: _rules(), **{name: _section(own, name) for name in own.sections}},
        "additionalProperties": False,
        "definitions": definitions,
    }


def _rules() -> Schema:
    text = "The rule sets that this file is for. If left out, that of its adventure, or else `quest`."
    one = {"enum": list(DECKS)}
    return _with_text({"anyOf": [one, {"type": "array", "items": one}]}, text)


def linked_name(schema: Schema) -> str:
    """Of the definition that this refers to."""
    return str(schema["$ref"]).removeprefix(_DEFINITIONS)


def _section(own: Dialect, name: str) -> Schema:
    model = own.sections[name]
    each = _link(_name(own, model))
    if name in _WHOLE:
        return each
    described = {"description": descriptions.of_model(model), "type": ["object", "null"]}
    if name == "notes":
        return {**described, "properties": dict.fromkeys(own.topics, each), "additionalProperties": False}
    return {**described, "additionalProperties": each}


def _id(kind: str, names: Collection[str]) -> Schema:
    """An editor offers the built-in ones, and lets an author's own pass."""
    return {"type": "string", "x-names": kind, "examples": sorted(names)}


def _id_name(kind: str) -> str:
    return f"id.{kind}"


def _link(name: str) -> Schema:
    return {"$ref": _DEFINITIONS + name}


def _name(own: Dialect, model: type[Term]) -> str:
    for family, models in own.vocabulary.items():
        for key in (key for key, each in models.items() if each is model):
            return f"{family}.{key}"
    return own.names.get(model) or re.sub(r"(?<=.)(?=[A-Z])", "-", model.__name__).lower()


def _definitions(own: Dialect, models: list[type[Term]]) -> dict[str, Schema]:
    generator = _AsWritten(own)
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

    def __init__(self, own: Dialect) -> None:
        super().__init__()
        self._own = own
        self.described: dict[str, Schema] = {}
        self._names: dict[str, str] = {}

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        if schema["type"] == "definitions":
            # Dice are a dataclass, but are written as text.
            terms = [each for each in schema["definitions"] if each["type"] != "dataclass"]
            self._names |= {each["ref"]: _name(self._own, _model_in(each)) for each in terms}
            for each in terms:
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
        if (name := _name(self._own, model)) not in self.described:
            self.described[name] = {}
            while schema["type"] != "model-fields":
                schema = schema["schema"]
            self.described[name] = self._described(model, super().generate_inner(schema))
        return {"x-link": name}

    def _described(self, model: type[Term], fields: Schema) -> Schema:
        about = descriptions.of_keys(model)
        family, _, leading = _name(self._own, model).rpartition(".")
        if family:
            about.setdefault(leading, descriptions.of_model(model))
        keys = {key: _with_text(each, about.get(key)) for key, each in fields["properties"].items()}
        long = {"type": "object", "properties": keys, "additionalProperties": False}
        long |= {"required": fields["required"]} if "required" in fields else {}
        forms = {"anyOf": [long, fields["properties"][model.shorthand]]} if model.shorthand else long
        short = {"x-short-for": model.shorthand} if model.shorthand else {}
        return _with_text({"title": _name(self._own, model), **forms, **short}, descriptions.of_model(model))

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
        if check.kind in self._own.built_in:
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
