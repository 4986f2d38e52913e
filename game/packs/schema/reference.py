"""The reference of the whole vocabulary, in Markdown, written from the schemas."""

import re
import textwrap

from game.core import words
from game.d20.roster import RULES
from game.packs.rule_sets import QUEST
from game.packs.schema import building
from game.packs.schema.building import Schema, linked_name

_WIDTH = 116
_OPENING = """\
# The vocabulary

Every section, key and word that a Quest pack can use; the d20 rules have [their own](d20-vocabulary.md).
[Content](content.md) says how a pack is laid out, and [Adventure ideas](adventure-ideas.md) has worked
examples. {legend}

This page is generated from the schemas: `lanterns vocabulary > docs/vocabulary.md`."""
_D20_OPENING = """\
# The d20 vocabulary

Every section, key and word that a pack can use under the {rules} rules.
[Writing for the d20 rules](d20-authoring.md) has worked examples. {legend}

This page is generated from the schemas: `lanterns vocabulary --rules {rules}`."""
_LEGEND = """Keys in **bold** are required, and
defaults are in brackets. Where a key takes one or more, a list of one may be written as its only item."""
_CHAPTERS = {"effect": "Effects", "condition": "Conditions", "action": "Action lists", "roll": "Rolls"}
_PLAIN = {"string": "text", "boolean": "`true` or `false`"}


def page(rules: str = QUEST) -> str:
    return _Reference(rules).page()


def articles(rules: str = QUEST) -> dict[str, list[str]]:
    """By the word that an author would look up. `attack` is both an effect and a line."""
    return _Reference(rules).articles()


class _Reference:
    def __init__(self, rules: str) -> None:
        schema = building.content(rules)
        self._opening = (_D20_OPENING if rules in RULES else _OPENING).format(rules=rules, legend=_LEGEND)
        self._sections = {
            name: each for name, each in schema["properties"].items() if name != building.RULES_KEY
        }
        self._definitions: dict[str, Schema] = {**schema["definitions"], "pack": building.manifest()}

    def page(self) -> str:
        names = sorted(self._definitions)
        sections = [f"| `{name}` | {_value(each)} |" for name, each in self._sections.items()]
        parts = [self._opening, "## Sections", "\n".join(["| Section | Holds |", "|---|---|", *sections])]
        parts += ["## Parts", *(self._article(name) for name in names if _is_a_part(name))]
        for family, title in _CHAPTERS.items():
            parts += [f"## {title}", _wrapped(self._definitions[family]["description"])]
            parts += [self._article(name) for name in names if name.startswith(f"{family}.")]
        return "\n\n".join(parts)

    def articles(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name in self._definitions:
            if _is_a_part(name) or (name.partition(".")[0] in _CHAPTERS and "." in name):
                found.setdefault(name.rpartition(".")[2], []).append(self._article(name))
        for section, schema in self._sections.items():
            each = schema.get("additionalProperties") or next(
                iter(schema.get("properties", {}).values()), schema
            )
            found.setdefault(section, [self._article(linked_name(each))])
        return found

    def _article(self, name: str) -> str:
        return _article(name, self._definitions[name])


def _is_a_part(name: str) -> bool:
    return "." not in name and name not in _CHAPTERS


def _heading(name: str) -> str:
    family, _, word = name.rpartition(".")
    return f"`{word}` ({family})" if family else words.capital(words.spoken(word))


def _article(name: str, schema: Schema) -> str:
    long = schema["anyOf"][0] if "x-short-for" in schema else schema
    text = schema["description"]
    if short := schema.get("x-short-for"):
        text += f"\n\nA bare value stands for `{short}`."
    required = long.get("required", ())
    keys = sorted(long["properties"], key=lambda key: (not name.endswith(f".{key}"), key not in required))
    rows, lists = ["| Key | Value | Means |", "|---|---|---|"], []
    for key in keys:
        each = long["properties"][key]
        about = "" if each.get("description") == schema["description"] else each.get("description", "")
        about, dash, items = about.partition("\n\n- ")
        lists += [f"`{key}` is one of:{dash}{items}"] if items else []
        default = f" [{_default(each['default'])}]" if "default" in each else ""
        shown = f"**`{key}`**" if key in required else f"`{key}`"
        rows.append(f"| {shown} | {_value(each)}{default} | {' '.join(about.split())} |")
    return "\n\n".join([f"### {_heading(name)}", _wrapped(text), "\n".join(rows), *lists])


def _default(value: object) -> str:
    return str(value).lower() if isinstance(value, int) else f"`{value}`"


def _value(schema: Schema) -> str:
    match schema:
        case {"allOf": [only]}:
            return _value(only)
        case {"$ref": _}:
            return _linked(linked_name(schema))
        case {"enum": choices}:
            return words.listed((f"`{each}`" for each in choices), "or")
        case {"anyOf": [one, {"type": "array", "maxItems": most}]}:
            return f"up to {most}: {_value(one)}"
        case {"anyOf": [one, {"type": "array"}]}:
            return f"one or more: {_value(one)}"
        case {"anyOf": forms}:
            return " or ".join(map(_value, forms))
        case {"type": "array", "items": each, "minItems": count}:
            return f"a list of {count}: {_value(each)}"
        case {"properties": keys}:
            names = words.listed((f"`{key}`" for key in keys), "or")
            return f"{_value(next(iter(keys.values())))}, by {names}"
        case {"additionalProperties": each}:
            return f"{_value(each)}, by {schema.get('x-keys', 'id')}"
        case {"minimum": least, "maximum": most}:
            return f"{least} to {most}" if least != most else str(least)
        case {"x-names": kind}:
            return f"{kind} id"
        case {"type": ["string", "integer"]}:
            return "dice, such as `2d6+3`, or a number"
        case {"format": "color-hex"}:
            return 'a colour, such as `"#a9834a"`'
    return _PLAIN.get(schema["type"], "a number")


def _linked(name: str) -> str:
    if name.startswith("id."):
        return f"{name.removeprefix('id.')} id"
    heading = _CHAPTERS.get(name) or _heading(name)
    return f"[{words.spoken(name)}](#{re.sub(r'[^a-z_ -]', '', heading.lower()).replace(' ', '-')})"


def _wrapped(text: str) -> str:
    return "\n".join(textwrap.fill(line, _WIDTH, break_on_hyphens=False) for line in text.split("\n"))
