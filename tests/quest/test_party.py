from dataclasses import replace

import pytest

from game.core.driver import Game
from game.core.problems import RefusalError
from game.packs.library import load
from game.quest.party.recruits import recruit
from game.quest.rules import set_table


@pytest.fixture
def box():
    return load().box


def options(game):
    return [option.id for option in game.decision.options]


@pytest.mark.parametrize(
    ("hero_class", "cards", "items"),
    [
        ("cleric", ["1", "2a", "3", "4b"], [3, 6]),
        ("fighter", ["1", "2", "3a"], [4]),
        ("oracle", ["1", "2c", "3a", "3c"], [8]),
        ("ranger", ["1a", "2a", "3"], [1]),
        ("rogue", ["1", "2", "3a", "4a"], [2, 5]),
        ("wizard", ["1", "2", "3c", "3d"], [7]),
    ],
)
def test_each_premade_hero_has_the_loadout_that_the_book_gives_that_class(box, hero_class, cards, items):
    (hero,) = (recruit(box, key, 1) for key, each in box.heroes.items() if each.hero_class == hero_class)
    assert [box.cards[card].number for card in hero.cards] == cards
    assert {box.cards[card].hero_class for card in hero.cards} == {hero_class}
    assert [box.cards[item].number for item in hero.items] == items


def test_the_six_premade_heroes_share_no_name_portrait_or_ancestry_card(box):
    for trait in ("name", "picture", "ancestry"):
        assert len({getattr(hero, trait) for hero in box.heroes.values()}) == 6


def test_the_group_sets_out_with_exactly_four_heroes(box):
    game = Game(set_table(box, 1, adventure="first-light"))
    assert "pick vesh" not in options(game)
    game.answer("drop brannoc")
    assert "set-out" not in options(game)
    game.answer("pick vesh")
    game.answer("set-out")
    assert (len(game.table.hero_ids()), game.table.state.phase) == (4, "prepare")


@pytest.mark.parametrize(
    ("shared", "reason"),
    [
        ("hero_class", "Brannoc is already the party’s fighter."),
        ("ancestry", "Brannoc already has the Dwarf Quarrier card."),
        ("items", "Brannoc already carries the Longsword."),
    ],
)
def test_two_heroes_cannot_share_a_class_or_a_card(box, shared, reason):
    rival = box.heroes["vesh"].model_copy(update={shared: getattr(box.heroes["brannoc"], shared)})
    game = Game(set_table(replace(box, heroes={**box.heroes, "vesh": rival}), 1, adventure="first-light"))
    game.answer("drop orrin")
    assert [each.reason for each in game.decision.blocked if each.hero == "vesh"] == [reason]


@pytest.mark.parametrize(
    ("party", "message"),
    [
        ("brannoc ysolde tamsa", "A party has 4 heroes, not 3."),
        ("brannoc ysolde tamsa orin", "There is no hero called 'orin'. Did you mean 'orrin'?"),
        ("brannoc ysolde tamsa tamsa", "Tamsa cannot join. Tamsa is already the party’s cleric."),
    ],
)
def test_a_party_that_could_not_be_chosen_is_refused(box, party, message):
    with pytest.raises(RefusalError) as refusal:
        set_table(box, 1, adventure="first-light", party=party.split())
    assert str(refusal.value) == message


@pytest.mark.parametrize("kind", ["adventure", "campaign"])
def test_an_unknown_adventure_or_campaign_is_refused(box, kind):
    with pytest.raises(RefusalError, match=f"There is no {kind} called 'nowhere'"):
        set_table(box, 1, **{kind: "nowhere"})
