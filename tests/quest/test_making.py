"""Heroes of the group's own."""

import pytest

from game.core.answers import NotAnOptionError, typed
from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table
from tests.story.saga import PARTY, answer


@pytest.fixture
def game():
    return Game(set_table(load().box, 1, campaign="the-long-dusk"))


def subjects(game, kind):
    return [option.subject or option.card for option in game.decision.options if option.kind == kind]


def test_four_heroes_are_made_from_nothing_and_set_out(game):
    answer(game, *(f"drop {key}" for key in PARTY))
    names = {"wizard": "Αλεξάνδρα", "rogue": "李小龍", "oracle": "ليلى", "ranger": "Zoë O’Dell"}
    for hero_class, name in names.items():
        answer(game, "create", f"class {hero_class}")
        while not game.decision.typing:
            choices = [option for option in game.decision.options if option.kind not in ("step", "continue")]
            game.answer(choices[-1].id)
        game.answer(typed(name))
    heroes, cards = answer(game, "set-out").table.state.heroes.values(), game.table.box.cards
    assert {hero.hero_class: hero.name for hero in heroes} == names
    assert [[cards[card].number for card in hero.cards] for hero in heroes] == [
        ["1", "2", "3c", "3d"],
        ["1", "2", "3c", "4b"],
        ["1", "2c", "3b", "3c"],
        ["1b", "2b", "3"],
    ]
    assert [[cards[item].number for item in hero.items] for hero in heroes] == [[7], [2, 5], [8], [1]]
    assert len({hero.picture for hero in heroes}) == len({hero.ancestry for hero in heroes}) == 4
    assert game.table.state.phase == "prepare"


def test_what_another_hero_has_is_not_on_offer(game):
    game.answer("edit brannoc")
    assert sorted(subjects(game, "class")) == ["fighter", "oracle", "rogue"]
    assert len(subjects(answer(game, "step ancestry"), "ancestry")) == 24 - 3
    assert len(subjects(answer(game, "step portrait"), "portrait")) == 24 - 3


def test_a_borrowed_name_follows_the_portrait_and_a_typed_one_stays(game):
    answer(game, "edit brannoc", "step portrait", "portrait hildy")
    assert game.table.name_of("brannoc") == "Hildy"
    answer(game, "step name", typed("Bo"), "edit brannoc", "step portrait", "portrait osk")
    assert game.table.name_of("brannoc") == "Bo"


def test_half_a_choice_of_two_cards_changes_nothing(game):
    before = game.table.state.heroes["orrin"].cards
    game.answer("edit orrin")
    game.answer(f"step {next(step for step in subjects(game, 'step') if step.startswith('cards'))}")
    answer(game, f"card {subjects(game, 'card')[0]}", "done")
    assert game.table.state.heroes["orrin"].cards == before


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("  Old \t Tom\n", "Old Tom"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eMog\x1b", "Mog"),
        ("done", "done"),
        ("{0} [b] %s", "{0} [b] %s"),
    ],
)
def test_a_name_is_tidied_and_is_only_ever_text(game, text, name):
    answer(game, "edit brannoc", "step name", typed(text))
    assert game.table.view().figures["brannoc"].name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" \u200b", "at least one letter"), ("x" * 25, "24 letters"), ("TAMSA", "already taken")],
)
def test_a_name_that_will_not_do_is_refused_and_asked_for_again(game, text, cause):
    with pytest.raises(NotAnOptionError, match=cause):
        answer(game, "edit brannoc", "step name", typed(text))
    assert (game.table.name_of("brannoc"), game.decision.typing.input) == ("Brannoc", "text")
