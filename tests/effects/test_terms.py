"""What an author may write, and what is refused before a game begins."""

import pytest
from pydantic import ValidationError

from game.effects.amounts import Amount
from game.effects.targets import Target
from game.effects.terms import Reading
from game.quest.abilities import Bonus, StarAbility, Trigger
from game.quest.skills import SkillRoll
from game.quest.verbs.fighting import Attack
from game.quest.verbs.giving import Give
from game.quest.verbs.lines import Use
from game.story.adventure import Choice
from tests.quest.example import term


def test_keys_and_words_forgive_case_spacing_and_spelling():
    written = term(Bonus, "{Defence: 1, attack dice: 2, Attack: Weapon}")
    assert written == term(Bonus, "{defense: 1, attack_dice: 2, attack: weapon}")


def test_a_packs_own_id_comes_before_a_built_in_one():
    reading = Reading({}, "mine:", {"enemy": ["rat", "bat", "mine:rat"]})
    assert (reading.resolve("enemy", "Rat"), reading.resolve("enemy", "bat")) == ("mine:rat", "bat")
    with pytest.raises(ValueError, match=r"There is no enemy called 'batt'\. Did you mean 'bat'\?"):
        reading.resolve("enemy", "batt")


@pytest.mark.parametrize(
    ("model", "text", "message"),
    [
        (Choice, "{label: Go, do: {heel: 1}}", "There is no effect called 'heel'. Did you mean 'heal'"),
        (Choice, "{label: Go, do: {heal: 1, too: you}}", "'too' is not a key here. Did you mean 'to'"),
        (Choice, "{label: Go, do: {prevent: 1}}", "belongs directly in a trigger or star"),
        (Trigger, "{when: hits, do: {prevent: 1}}", "needs 'when: hurt'"),
        (StarAbility, "{do: {intercept: attack}}", "A star can change only the roll"),
        (Bonus, "{skill: nature}", "A bonus changes at least one of"),
        (Give, "{give: {defense: 1, if: {has: sword}}}", "cannot have an 'if'"),
        (Attack, "{attack: spell}", "A spell attack needs its 'damage'"),
        (Use, "{use: Roar, target: {each: hero}, do: {damage: 1}}", "A line's 'target' is one thing"),
        (Target, "{one: hero, each: enemy}", "either 'one' or 'each'"),
        (Target, "{one: hero, range: -1}", "A range is 0 or more"),
        (Amount, "{by_level: {2: 1}}", "needs a value for level 1"),
        (SkillRoll, "{skill: nature, results: {2: fine}}", "needs an entry for 0 successes"),
    ],
)
def test_content_that_could_not_be_played_is_refused_with_the_reason(model, text, message):
    with pytest.raises(ValidationError, match=message):
        term(model, text)
