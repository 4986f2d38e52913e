"""What every word of the content vocabulary is built on: forgiving keys and checked references."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Annotated, Any, ClassVar, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StringConstraints,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import PydanticCustomError

from game.core import words
from game.core.problems import did_you_mean, nearest
from game.effects.slips import SURE, Slip, slips_in, with_other_faults
from game.effects.spelling import loose_id
from game.effects.spelling import plain_id as plain_id
from game.effects.spelling import plain_key as plain_key

T = TypeVar("T")

_COLOUR = "#[0-9a-fA-F]{6}"
_NARROW = {0xFEE0 + letter: letter for letter in range(ord("!"), ord("~") + 1)}
_SECTIONS = {
    "entry": "entries",
    "encounter": "encounters",
    "flag": "flags",
    "record": "records",
    "enemy": "enemies",
    "item": "items",
}


@dataclass
class Reading:
    """What a pack's text may use and refer to. It is the context of every validation."""

    vocabulary: Mapping[str, Mapping[str, type["Term"]]]
    """For each family of terms (effect, condition...), its models by their leading key."""
    pack: str = ""
    """The prefix of this pack's own ids: "" for the built-in pack, otherwise "name:"."""
    known: dict[str, Collection[str]] = field(default_factory=dict)
    unsure: set[str] = field(default_factory=set)
    """Kinds of thing that a broken file may have held. Naming one that is unknown is no new fault."""
    unread: Collection[str] = ()
    """Ids that may be defined in lines that could not be read. Naming one is no new fault either."""
    sections: Mapping[str, str] = field(default_factory=_SECTIONS.copy)
    """Where each kind of thing is defined."""

    def resolve(self, kind: str, name: str) -> str:
        known = self.known.get(kind, ())
        for candidate in (self.pack + plain_id(name), plain_id(name), name):
            if candidate in known:
                return candidate
        # Places keep the letter case they have in Tiled.
        for candidate in map(loose_id, (self.pack + name.strip(), name)):
            if matches := [each for each in known if loose_id(each) == candidate]:
                return matches[0]
        if kind in self.unsure or plain_id(name) in self.unread:
            return name
        names = sorted(each.removeprefix(self.pack) for each in known)
        stem = re.sub(r".*[/\\]|\.\w{3,4}$", "", plain_id(name))
        hint = did_you_mean(plain_id(name), names)
        if stem in names:
            hint = f" Did you mean '{stem}'? Write it with no folder and no ending."
        elif kind in self.sections and not nearest(plain_id(name), names):
            hint += f" If it is new, add it under '{self.sections[kind]}:'."
        raise ValueError(f"There is no {kind} called '{name}'.{hint}")


def indexed(known: Mapping[str, Iterable[str]]) -> dict[str, Collection[str]]:
    """In the same order, but quick to search: a large pack names a great many things."""
    return {kind: dict.fromkeys(names) for kind, names in known.items()}


class Term(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    shorthand: ClassVar[str | None] = None
    """The key that a bare value stands for: `limit: combat` is `limit: {per: combat}`."""

    @classmethod
    @cache
    def written_keys(cls) -> tuple[str, ...]:
        return tuple(info.alias or name for name, info in cls.model_fields.items())

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, value: Any, info: ValidationInfo) -> Any:
        if cls.shorthand and isinstance(value, str | int):
            return {cls.shorthand: value}
        if isinstance(value, Term):
            return value
        keys = cls.written_keys()
        if not isinstance(value, dict):
            needed = [each.alias or name for name, each in cls.model_fields.items() if each.is_required()]
            raise PydanticCustomError("keys_needed", "Keys are needed.", {"keys": needed or keys[:3]})
        tidy = {plain_key(key): item for key, item in value.items()}
        if len(tidy) == len(value) and all(key in keys for key in tidy):
            return tidy
        check = partial(cls.model_validate, context=info.context)
        raise with_other_faults(list(slips_in(value, keys)), value, check)


@dataclass(frozen=True)
class RefersTo:
    """Checks an id as it is read, and tells the proof of a story what kind of thing a field names."""

    kind: str

    def __call__(self, name: str, info: ValidationInfo) -> str:
        assert isinstance(info.context, Reading)
        return info.context.resolve(self.kind, name)


def refers_to(kind: str) -> AfterValidator:
    return AfterValidator(RefersTo(kind))


@dataclass(frozen=True)
class OneOf:
    """Reads a mapping whose leading key picks its model, as `damage` does in {damage: 2, to: party}."""

    family: str

    def __call__(self, value: Any, info: ValidationInfo) -> Term:
        assert isinstance(info.context, Reading)
        family, models = self.family, info.context.vocabulary[self.family]
        if not isinstance(value, dict) or not value:
            raise ValueError(_how_to_write(value, family, models))
        keys = [plain_key(key) for key in value]
        named = [models[key] for key in keys if key in models]
        if fitting := [model for model in named if all(key in model.written_keys() for key in keys)]:
            return fitting[0].model_validate(value, context=info.context)
        guessed = [models[key] for each in keys if (key := nearest(each, models, SURE))]
        if not guessed:
            first = next(iter(value))
            hint = did_you_mean(keys[0], models) or " `lanterns vocabulary` lists them all."
            raise with_other_faults(
                [Slip(first, f"There is no {family} called '{first}'.{hint}")], value, None
            )
        model = guessed[0]
        slips = list(_slips_among(value, model, family, models))
        raise with_other_faults(slips, value, partial(model.model_validate, context=info.context))


def one_of(family: str) -> PlainValidator:
    return PlainValidator(OneOf(family))


def _how_to_write(value: object, family: str, models: Collection[str]) -> str:
    if not isinstance(value, str):
        return f"{words.capital(words.a(family))} belongs here, written as a key and its value."
    word, _, rest = re.sub("[:=]", " ", value, count=1).partition(" ")
    if key := nearest(plain_key(word), models):
        example = f"{key}: {rest.strip()[:30] or '...'}"
        return f"{words.capital(words.a(family))} is a key and its value. Did you mean {{{example}}}?"
    return f"There is no {family} called '{word[:40]}'. `lanterns vocabulary` lists them all."


def _slips_among(
    value: dict[str, Any], model: type[Term], family: str, models: Mapping[str, type[Term]]
) -> Iterator[Slip]:
    """The commonest is two effects with no dash between them."""
    theirs: set[str] = set()
    for slip in slips_in(value, model.written_keys()):
        written, key = slip.written, plain_key(slip.written)
        if key in theirs:
            yield Slip(written, "")
        elif slip.sure and models.get(slip.meant or "") is model:
            message = f"There is no {family} called '{written}'. Did you mean '{slip.meant}'?"
            yield Slip(written, message, slip.meant, sure=True)
        elif key in models and key not in model.written_keys():
            theirs.update(models[key].written_keys())
            advice = "Write a list, with a dash before each."
            if "then" in (*theirs, *model.written_keys()):
                advice = "What depends on an 'if' goes under its 'then', as in {if: ..., then: {...}}."
            yield Slip(written, f"'{written}' is {words.a(family)} of its own. {advice}")
        else:
            yield slip


def by_leading_key(*models: type[Term]) -> dict[str, type[Term]]:
    return {_leading_key(model): model for model in models}


def _leading_key(model: type[Term]) -> str:
    """The first that it adds to its parent's. One that adds none is a rule set's own form of its parent."""
    parent: type[Term] = model.__mro__[1]
    added = (key for key in model.written_keys() if key not in parent.written_keys())
    return next(added, None) or _leading_key(parent)


def plain_word(text: str) -> str:
    """A trait can be any word, so no check would notice a full stop or the wide letters of a CJK keyboard."""
    return plain_key(text.translate(_NARROW).strip().removesuffix(".")).replace("_", "-")


def _word(value: Any) -> Any:
    return plain_word(value) if isinstance(value, str) else value


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _with_plain_ids(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    tidy = {plain_id(str(key)): item for key, item in value.items()}
    if len(tidy) < len(value):
        raise ValueError("Two of these ids differ only in letter case.")
    return tidy


def _matching(pattern: str, message: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(message.format(text))
        return text

    return check


valid_id = _matching(r"\w[\w.-]*", "'{}' cannot be an id. Use letters, digits and hyphens, with no spaces.")

ANY_CASE = BeforeValidator(_word)
Id = Annotated[str, AfterValidator(valid_id)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Word = Annotated[str, ANY_CASE]
Count = Annotated[int, Field(ge=0, le=999)]
Positive = Annotated[int, Field(ge=1, le=999)]
Change = Annotated[int, Field(ge=-99, le=99)]
Colour = Annotated[
    str,
    AfterValidator(_matching(_COLOUR, "'{}' is not a colour. Write one as \"#a9834a\".")),
    WithJsonSchema({"type": "string", "pattern": f"^{_COLOUR}$", "format": "color-hex"}),
]
Several = Annotated[tuple[T, ...], BeforeValidator(as_list)]
"""A list, which may be written as its only item."""
Some = Annotated[tuple[T, ...], BeforeValidator(as_list), Field(min_length=1)]
"""The same, where an empty one would mean nothing."""
ById = Annotated[dict[Id, T], BeforeValidator(_with_plain_ids)]
