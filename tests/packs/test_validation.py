from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, TypeAdapter, model_validator
from pydantic_core import PydanticCustomError

from game.packs.document import read_document
from game.packs.validation import validate


class Size(Enum):
    SMALL = "small"
    LARGE = "large"


class Damage(BaseModel):
    kind: Literal["damage"] = "damage"
    amount: int

    @model_validator(mode="before")
    @classmethod
    def expand_and_check_keys(cls, value):
        if not isinstance(value, dict):
            return {"amount": value}
        for key in value:
            if key not in cls.model_fields:
                raise PydanticCustomError("unknown_key", "{message}", {"message": f"No '{key}'.", "key": key})
        return value


class Push(BaseModel):
    kind: Literal["push"]


def as_list(value):
    return value if isinstance(value, list) else [value]


def known_item(item, info):
    if item not in info.context:
        raise ValueError(f"There is no item '{item}'.")
    return item


def never(value):
    raise PydanticCustomError("cursed", "Nothing may be cursed.")


class Enemy(BaseModel, extra="forbid"):
    hp: int = Field(1, ge=1, le=99)
    name: str = Field("Hound", min_length=1, max_length=9)
    id: str = Field("hound", pattern="^[a-z]+$")
    flies: bool = False
    type: Literal["beast", "undead", "will-o'-wisp"] = "beast"
    size: Size = Size.SMALL
    dice: tuple[int, ...] = Field((4, 3), min_length=2, max_length=3)
    square: tuple[int, int] = (0, 0)
    by_level: dict[int, int] = {}
    range: int | Literal["sight"] | list[int] = 0
    push: Push | None = None
    do: Annotated[list[Damage], BeforeValidator(as_list)] = []
    nested: Annotated[object, BeforeValidator(lambda value: Damage.model_validate(value))] = None
    effect: Annotated[Damage | Push, Field(discriminator="kind")] | None = None
    loot: Annotated[str, AfterValidator(known_item)] = "bone"
    curse: Annotated[str, AfterValidator(never)] = ""


@pytest.fixture
def check(tmp_path):
    def check(text, path=(), schema=Enemy):
        file = tmp_path / "enemies.yaml"
        file.write_text(text, encoding="utf-8")
        value, problems = validate(read_document(file), path, TypeAdapter(schema), {"fang"})
        return value, [f"{problem.line}:{problem.column} {problem.message}" for problem in problems]

    return check


def test_a_sound_value_is_converted_with_the_context(check):
    value, problems = check("pack:\n- {hp: 010, flies: yes, name: no, do: 2, loot: fang}", ("pack", 0))
    assert problems == []
    assert (value.hp, value.flies, value.name, value.loot) == (10, True, "no", "fang")
    assert value.do == [Damage(amount=2)]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "1:1 The file is empty, but must be keys with their values."),
        ("hp: 1\npush: {}", "2:1 'kind' is missing."),
        ("square: [1]", "1:1 Item 2 is missing."),
        ("hp: 1\nspeed: 2", "2:1 'speed' is not a known key."),
        ("hp: four", "1:5 'hp' must be a whole number, not 'four'."),
        ("hp: 1.5", "1:5 'hp' must be a whole number, not '1.5'."),
        ("hp: " + "x" * 99, f"1:5 'hp' must be a whole number, not '{'x' * 40}…'."),
        ("hp:", "1:4 'hp' is empty, but must be a whole number."),
        ("hp: 0", "1:5 'hp' must be at least 1, not 0."),
        ("hp: 100", "1:5 'hp' must be at most 99, not 100."),
        ("flies: maybe", "1:8 'flies' must be true or false, not 'maybe'."),
        ("type: beest", "1:7 'type' cannot be 'beest'. Did you mean 'beast'?"),
        ("type: BEAST", "1:7 'type' cannot be 'BEAST'. Did you mean 'beast'?"),
        ("type: [a]", "1:7 'type' cannot be a list. Choose from: beast, undead, will-o'-wisp."),
        ("size: xl", "1:7 'size' cannot be 'xl'. Choose from: small, large."),
        ("name: [a]", "1:7 'name' must be text, not a list."),
        (
            "name: {hero}",
            "1:7 'name' must be text, not keys with their values. "
            "If the text has a colon or braces in it, put it in double quotes.",
        ),
        ("name: ''", "1:7 'name' cannot be empty."),
        ("name: Great Bog Hound", "1:7 'name' can have at most 9 characters."),
        ("id: A", "1:5 'id' cannot be 'A'. It must fit the pattern ^[a-z]+$"),
        ("dice: 4", "1:7 'dice' must be a list in square brackets, not '4'."),
        ("dice: [4]", "1:7 'dice' needs at least 2 items."),
        ("dice: [4, 3, 2, 1]", "1:7 'dice' can have at most 3 items."),
        ("dice: [4, x]", "1:11 Item 2 of 'dice' must be a whole number, not 'x'."),
        ("push: far", "1:7 'push' must be keys with their values, not 'far'."),
        ("by_level: {1: 2, two: 3}", "1:18 This key must be a whole number, not 'two'."),
        (
            "range: far",
            "1:8 'range' must be a whole number, a list in square brackets or 'sight', not 'far'.",
        ),
        ("range: [1, far]", "1:12 Item 2 of 'range' must be a whole number, not 'far'."),
        ("do: x", "1:5 'do' must be a whole number, not 'x'."),
        ("do: {amount: x}", "1:14 'amount' must be a whole number, not 'x'."),
        ("do: {amount: 1, amuont: 2}", "1:17 No 'amuont'."),
        ("do: [1, {amuont: 2}]", "1:10 No 'amuont'."),
        ("nested: {amount: x}", "1:18 'amount' must be a whole number, not 'x'."),
        ("nested: {amuont: 2}", "1:10 No 'amuont'."),
        ("effect: {kind: psuh}", "1:16 'kind' cannot be 'psuh'. Did you mean 'push'?"),
        ("effect: {amount: 1}", "1:1 'kind' is missing."),
        ("loot: '{gem}'", "1:7 There is no item '{gem}'."),
        ("curse: x", "1:8 Nothing may be cursed."),
    ],
)
def test_a_fault_is_one_problem_in_plain_words_at_its_place(check, text, problem):
    assert check(text) == (None, [problem])


def test_all_faults_are_reported_in_the_order_of_the_file(check):
    _, problems = check("hound:\n  flies: x\n  hp: 0", ("hound",))
    assert problems == ["2:10 'flies' must be true or false, not 'x'.", "3:7 'hp' must be at least 1, not 0."]


def test_a_fault_that_aliases_repeat_is_reported_once(check):
    _, problems = check("a: &a {hp: 0}\nb: *a\nc: {<<: *a}", schema=dict[str, Enemy])
    assert problems == ["1:12 'hp' must be at least 1, not 0."]


def test_a_path_that_the_file_lacks_is_missing(check):
    assert check("pack:\n  hp: 1", ("pack", "hound")) == (None, ["1:1 'hound' is missing."])
