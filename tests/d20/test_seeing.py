import pytest

from game.d20 import senses
from game.d20.senses import Sight
from game.d20.sums import total
from tests.d20.example import BRAWLS, fight, hero, monster

BOW = {"hands": ["shortbow"], "items": ["arrows"] * 3}


@pytest.mark.parametrize(
    ("light", "eyes", "dc"),
    [("bright", [], 0), ("dim", [], 5), ("dim", ["elf"], 0), ("dark", ["elf"], 11), ("dark", ["dwarf"], 0)],
)
def test_the_flat_check_for_poor_light(light, eyes, dc):
    game = fight("F..g", {"F": hero(cards=eyes)}, light=light)
    assert senses.sight(game.table, "F", "g-A").flat_dc == dc


@pytest.mark.parametrize(
    ("feet", "seen"), [(20, Sight.CLEAR), (25, Sight.CONCEALED), (40, Sight.CONCEALED), (45, Sight.UNSEEN)]
)
def test_a_torch_is_bright_for_twenty_feet_and_dim_for_twenty_more(feet, seen):
    game = fight(f"F{'.' * (feet // 5 - 1)}g", {"F": hero(hands=["torch"])}, light="dark")
    assert senses.sight(game.table, "F", "g-A") == seen


@pytest.mark.parametrize(("roll", "hurt"), [([10], 0), ([11, 10, 3], 3)])
def test_an_attack_on_the_unseen_needs_an_11_first_and_counts_either_way(roll, hurt):
    game = fight("F..g", {"F": hero(**BOW)}, {"g": monster(knacks="darkvision")}, light="dark")
    game.choose("play strike shortbow g-A", roll=roll)
    assert (game.damage("g-A"), game.table.turn.attacks) == (hurt, 1)


def test_the_odds_take_in_the_flat_check():
    odds = (
        fight("Fg", {}, {"g": monster(knacks="darkvision")}, light="dark")
        .decision.option("play strike fist g-A")
        .odds
    )
    assert [band.chance for band in odds.bands] == pytest.approx([0.025, 0.65, 0.25, 0.075])


def test_in_the_dark_one_is_flat_footed_to_darkvision_and_all_ground_is_difficult():
    game = fight(
        "...Fg",
        {},
        {"g": monster(knacks="darkvision", actions=[{"strike": "claws", "once": "turn"}])},
        light="dark",
        order=["g-A"],
    )
    assert total(game.rolls[-1].against) == 16
    assert [option.cost for option in game.choose("play stride").decision.options if option.square] == [
        10,
        20,
    ]


def test_hiding_needs_standard_cover_which_adds_two():
    assert "play hide" not in fight("F.Rg").options
    for face, seen in ((13, Sight.UNSEEN), (12, Sight.CLEAR)):
        game = fight("F%.g", {}, {"g": monster(perception=5)}).choose("play hide", roll=[face])
        assert senses.sight(game.table, "g-A", "F") == seen


def test_a_strike_from_hiding_finds_its_target_flat_footed_once():
    game = fight("F%.g", {"F": hero(**BOW)}).choose("play hide", *["play strike shortbow g-A"] * 2)
    assert [total(roll.against) for roll in game.rolls] == [15 + 2 - 2, 15 + 2]


@pytest.mark.parametrize(("face", "seen"), [(10, Sight.UNDETECTED), (7, Sight.UNSEEN), (1, Sight.CLEAR)])
def test_sneaking(face, seen):
    game = fight(".F%.g").choose("play hide").choose("play sneak", "to 0,0", roll=[face])
    assert senses.sight(game.table, "g-A", "F") == seen


def test_a_monster_that_has_lost_everybody_seeks():
    game = fight(".F%.g", {}, {"g": monster(actions=list(BRAWLS))}).choose(
        "play hide", "play sneak", "to 0,0"
    )
    assert "Thing A finds F." in game.choose("end-turn", roll=[2, 2, 10]).said


def test_a_diversion_hides_for_the_turn_and_is_harder_the_next_time():
    game = fight("Fg").choose("play create-a-diversion", "play strike fist g-A")
    assert total(game.rolls[-1].against) == 13
    game.choose("end-turn").choose("play create-a-diversion", roll=[13])
    assert senses.sight(game.table, "g-A", "F") == Sight.CLEAR
    game.choose("play create-a-diversion", roll=[14])
    assert senses.sight(game.table, "g-A", "F") == Sight.UNSEEN
    assert senses.sight(game.choose("end-turn").table, "g-A", "F") == Sight.CLEAR
