"""What every word of the content vocabulary is built on: forgiving keys and checked references."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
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
    model_validator,
)
from pydantic_core import PydanticCustomError

from game.core.problems import did_you_mean

T = TypeVar("T")

_SPELLINGS = {"defence": "defense", "armour": "armor", "color": "colour", "flavor": "flavour"}


def plain_id(text: str) -> str:
    return text.strip().casefold()


@lru_cache(maxsize=4096)
def plain_key(text: str) -> str:
    key = re.sub(r"[\s-]+", "_", plain_id(text))
    return _SPELLINGS.get(key, key)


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

    def resolve(self, kind: str, name: str) -> str:
        known = self.known.get(kind, ())
        for candidate in (self.pack + plain_id(name), plain_id(name), name):
            if candidate in known:
                return candidate
        # Places keep the letter case they have in Tiled.
        if matches := [each for each in known if plain_id(each) == plain_id(name)]:
            return matches[0]
        if kind in self.unsure:
            return name
        hint = did_you_mean(plain_id(name), sorted(each.removeprefix(self.pack) for each in known))
        raise ValueError(f"There is no {kind} called '{name}'.{hint}")


def _unknown_key(key: str, message: str) -> PydanticCustomError:
    return PydanticCustomError("unknown_key", "{message}", {"message": message, "key": key})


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
    def _tidy(cls, value: Any) -> Any:
        if cls.shorthand and isinstance(value, str | int):
            return {cls.shorthand: value}
        if not isinstance(value, dict):
            return value
        tidy: dict[str, Any] = {}
        for written, item in value.items():
            key = plain_key(written)
            if key in tidy:
                raise _unknown_key(written, f"'{key}' is given twice.")
            if key not in cls.written_keys():
                # In {text: one, two} YAML reads "two" as a key with no value.
                comma = " If it is part of the text before it, put that text in quotes."
                hint = comma if item is None else did_you_mean(key, cls.written_keys())
                raise _unknown_key(written, f"'{written}' is not a key here.{hint}")
            tidy[key] = item
        return tidy


@dataclass(frozen=True)
class RefersTo:
    """Checks an id as it is read, and tells the proof of a story what kind of thing a field names."""

    kind: str

    def __call__(self, name: str, info: ValidationInfo) -> str:
        assert isinstance(info.context, Reading)
        return info.context.resolve(self.kind, name)


def refers_to(kind: str) -> AfterValidator:
    return AfterValidator(RefersTo(kind))


def one_of(family: str) -> PlainValidator:
    """A mapping whose leading key picks its model, as `damage` does in {damage: 2, to: party}."""

    def read(value: Any, info: ValidationInfo) -> Term:
        assert isinstance(info.context, Reading)
        models = info.context.vocabulary[family]
        if not isinstance(value, dict) or not value:
            raise ValueError(f"Write this {family} as a key and its value, such as {{{min(models)}: ...}}.")
        keys = [plain_key(key) for key in value]
        named = [models[key] for key in keys if key in models]
        if not named:
            first = next(iter(value))
            raise _unknown_key(
                first, f"There is no {family} called '{first}'.{did_you_mean(keys[0], models)}"
            )
        fitting = [model for model in named if all(key in model.written_keys() for key in keys)]
        return (fitting or named)[0].model_validate(value, context=info.context)

    return PlainValidator(read)


def by_leading_key(*models: type[Term]) -> dict[str, type[Term]]:
    """A model's leading key is the first that it adds to its parents'."""
    return {
        next(key for key in model.written_keys() if key not in model.__mro__[1].written_keys()): model  # type: ignore[attr-defined]
        for model in models
    }


def _word(value: Any) -> Any:
    return plain_key(value).replace("_", "-") if isinstance(value, str) else value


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
    str, AfterValidator(_matching(r"#[0-9a-fA-F]{6}", "'{}' is not a colour. Write one as \"#a9834a\"."))
]
Several = Annotated[
    tuple[T, ...], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]
"""A list, which may be written as its only item."""
ById = Annotated[dict[Id, T], BeforeValidator(_with_plain_ids)]
