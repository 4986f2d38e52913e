"""Making a hero of the rolled game."""

import json
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
import yaml

from game.cli import main
from game.core.luck import Luck
from game.d20.party import written
from game.d20.party.building import Builder
from game.d20.rolled.origins import RolledHero
from game.d20.rolled.record import Record, kept, modifier
from game.d20.rolled.rules import ROLLED
from game.d20.rules import set_table
from game.d20.state import Build
from game.d20.sums import total
from game.story.state import HeadStart
from tests.d20.example import box

SCORES = {"str": 13, "dex": 16, "con": 12, "int": 10, "wis": 14, "cha": 9}
ADA = {
    "rules": "rolled",
    "name": "Ada",
    "occupation": "drover",
    "species": "dwarf",
    "nationality": "uplander",
    "scores": SCORES,
    "feats": "heavy blow",
    "skills": {"notice": 4, "animals": 4, "survival": 4, "medicine": 2},
    "money": 12,
}


def builder():
    return Builder(ROLLED.maker, box().shelves["rolled"])


def premade(**changes):
    keys = {key: each for key, each in (ADA | changes).items() if key != "rules"}
    return RolledHero.model_construct(**keys)


def record(**changes):
    return Record(builder().shelf, written.build_of(builder(), premade(**changes)))


def sheet(armor=None, items=(), **changes):
    return ROLLED.maker.sheet(builder().shelf, record(**changes).build, armor, items)


def faults(**changes):
    return [fault.message for fault in written.faults(builder(), premade(**changes))]


@pytest.fixture
def command(tmp_path, capsys):
    def run(*flags, **changes):
        path = tmp_path / "ada.yaml"
        path.write_text(yaml.safe_dump(ADA | changes, sort_keys=False, default_flow_style=None))
        return main(["hero", str(path), *flags]), *capsys.readouterr()

    return run


def test_a_score_is_four_dice_without_the_lowest():
    assert [kept(throw) for throw in ("6 1 4 3", "2 2 2 5", "1 1 1 1", "6 6 6 6")] == [13, 9, 3, 18]


def test_the_mean_of_all_1296_throws():
    scores = [kept(" ".join(throw)) for throw in product("123456", repeat=4)]
    assert Fraction(sum(scores), len(scores)) == Fraction(15869, 1296)
    assert round(sum(scores) / 1296, 4) == 12.2446


def test_six_throws_are_made_and_each_is_placed_once():
    build = builder().completed(Build(), lot=Luck(5))
    assert [len(throw.split()) for throw in build.all("scores")] == [4] * 6
    assert sorted(build.one(f"score_{ability}") for ability in SCORES) == list("123456")
    twice = build.choosing("score_str", build.one("score_dex"))
    assert "This throw is your" in builder().judged(twice)[1][0].message


def test_a_modifier_is_half_the_distance_from_ten_rounded_down():
    assert [modifier(score) for score in (3, 8, 9, 10, 11, 12, 18)] == [-4, -1, -1, 0, 0, 1, 4]


@pytest.mark.parametrize(
    ("die", "intelligence", "dollars"), [(12, 18, 320), (20, 10, 400), (1, 10, 20), (2, 3, 20)]
)
def test_money_is_twice_a_d20_and_intelligence_in_ten_dollar_coins(die, intelligence, dollars):
    cents = record(money=die, scores=SCORES | {"int": intelligence}).money
    assert ROLLED.maker.money(cents) == f"${dollars}.00"


@pytest.mark.parametrize("occupation", ["soldier", "drover", "surgeon", "gambler"])
def test_whatever_the_money_a_hero_is_armed_and_no_cent_goes_astray(occupation):
    shelf = builder().shelf
    for die in range(1, 21):
        hero = record(occupation=occupation, money=die)
        outfit = ROLLED.maker.outfit(shelf, hero.build)
        items = {shelf.cards[key].name: (shelf.cards[key], count) for key, count in outfit.items}
        assert (
            sum(item.price * count // item.bundle for item, count in items.values()) + outfit.coins
            == hero.money
        )
        assert outfit.hands
        assert ("Cartridges" in items) == bool({"Revolver", "Carbine"} & set(items))


@pytest.mark.parametrize(
    ("species", "changes", "speed"),
    [
        ("human", {}, 30),
        ("dwarf", {"con": 14, "cha": 7}, 25),
        ("halfling", {"dex": 18, "str": 11}, 25),
        ("orc", {"str": 15, "int": 8}, 30),
    ],
)
def test_a_species_changes_scores_and_sets_speed(species, changes, speed):
    found = sheet(species=species)
    assert (found.scores, found.number("speed")) == (SCORES | changes, speed)


@pytest.mark.parametrize(
    ("occupation", "hp", "attack", "points", "feats"),
    [
        ("soldier", 12, 2, 8, ("charge", "parting-blow")),
        ("drover", 10, 1, 16, ("careful-aim", "long-legs")),
        ("surgeon", 8, 0, 20, ("field-dressing", "knows-where")),
        ("gambler", 8, 1, 24, ("low-blow", "quick-off-the-mark")),
    ],
)
def test_an_occupation_gives_hit_points_an_attack_skill_points_and_two_feats(
    occupation, hp, attack, points, feats
):
    found, hero = sheet(occupation=occupation), record(occupation=occupation)
    assert (found.number("hp"), total(found.strikes[0].attack)) == (hp + 2, attack + 1)
    assert (hero.points(1), hero.feats) == (points, (*feats, "heavy-blow"))


@pytest.mark.parametrize(("intelligence", "points"), [(14, 16), (8, 4), (3, 4)])
def test_intelligence_changes_the_skill_points(intelligence, points):
    assert record(occupation="soldier", scores=SCORES | {"int": intelligence}).points(1) == points


@pytest.mark.parametrize("skills", [{"notice": 4}, {"medicine": 2}])
def test_four_points_buy_four_ranks_in_an_occupation_skill_or_two_in_another(skills):
    assert (faults(skills=skills), record(skills=skills).spent(1)) == ([], 4)


def test_a_skill_added_later_costs_four_points_for_one_rank():
    assert record(level=2, skills_2={"stealth": 1}).spent(2) == 4
    assert record(level=2, skills_2={"notice": 1}).spent(2) == 1


def test_points_can_be_saved_for_a_later_level():
    soldier = {"occupation": "soldier", "level": 2, "skills_2": {"bluff": 1}}
    assert faults(**soldier, skills={"wrestle": 4, "notice": 4}) == ["That costs 4 points, with 2 left."]
    assert faults(**soldier, skills={"wrestle": 4, "notice": 2}) == []


def test_each_rank_adds_one_and_with_none_it_is_an_ability_check():
    assert [sheet().number(stat) for stat in ("notice", "medicine", "insight", "wis")] == [6, 4, 2, 2]


def test_melee_ranged_and_unarmed_attacks_each_have_a_bonus():
    strikes = {
        each.id: (total(each.attack), total(each.damage))
        for each in sheet(items=("sabre", "carbine")).strikes
    }
    assert strikes == {"sabre": (2, 1), "carbine": (4, 0), "fist": (2, 1)}


def test_armor_points_are_ten_and_dexterity_and_armor():
    assert [sheet(armor).number("ac") for armor in (None, "duster", "boiled-leather", "breastplate")] == [
        13,
        14,
        16,
        18,
    ]


def test_hardy_adds_three_hit_points():
    assert sheet(feats="hardy").number("hp") == 10 + 2 + 3


def test_each_level_adds_hit_points_and_attack_and_the_third_a_feat():
    sheets = [sheet(), sheet(level=2), sheet(level=3, feat_3="flurry")]
    assert [(each.number("hp"), total(each.strikes[0].attack)) for each in sheets] == [
        (12, 2),
        (19, 3),
        (26, 4),
    ]
    assert "flurry" in sheets[2].cards


@pytest.mark.parametrize("level", [2, 3])
def test_the_premade_party_can_be_played_at_every_level(level):
    table = set_table(
        box(),
        1,
        adventure="the-only-well",
        party=("ulf", "gerda", "tamsa", "wren"),
        head_start=replace(HeadStart(), level=level),
    )
    assert table.hp("ulf") == 12 + 6 * (level - 1) + 2 * level
    assert not any(builder().judged(hero.build)[1] for hero in table.state.heroes.values())


@pytest.mark.parametrize("level", [1, 2, 3])
def test_random_builds_are_legal(level, size):
    for seed in range(size(8, 200)):
        build = builder().completed(Build(level), lot=Luck(seed))
        assert builder().judged(build) == (build, [])


def test_the_command_gives_the_sheet(command):
    status, out, _ = command("--json")
    found = json.loads(out)
    assert (status, found["hp"], found["ac"], found["skills"]["survival"]) == (0, 12, 16, 6)
    assert found["scores"] == SCORES | {"con": 14, "cha": 7}
    assert found["strikes"]["carbine"] == {"attack": 4, "damage": "1d10"}


def test_the_sheet_counts_what_feats_always_add(command):
    found = json.loads(
        command("--json", nationality="coaster", feats=["quick off the mark", "smooth talker"])[1]
    )
    assert (found["initiative"], found["speed"], found["skills"]["bluff"]) == (3 + 4, 25 + 10, -2 + 2)


def test_the_sheet_counts_a_tool_that_need_only_be_carried(command):
    wisdom, ranks, lariat = 2, 4, 2
    assert json.loads(command("--json")[1])["skills"]["animals"] == wisdom + ranks + lariat


@pytest.mark.parametrize(
    ("changes", "line", "rule"),
    [
        ({"skills": {"notice": 5}}, 8, "An occupation skill has at most 4 ranks at level 1."),
        ({"skills": {"medicine": 3}}, 8, "A skill outside your occupation has at most 2 ranks at level 1."),
        ({"skills": ADA["skills"] | {"stealth": 1}}, 8, "That costs 1 point, with 0 left."),
        ({"scores": SCORES | {"str": 12}}, 7, "Heavy Blow needs Strength 13."),
        ({"feats": "long legs"}, 7, "You have this feat already."),
        ({"feats": "flurry"}, 7, "flurry"),
        ({"scores": SCORES | {"dex": 19}}, 6, "18"),
        ({"scores": {"str": 13}}, 6, "6"),
        ({"money": 21}, 9, "20"),
        ({"level": 4}, 10, "These rules go up to level 3."),
    ],
)
def test_an_illegal_build_is_refused_with_its_rule(command, changes, line, rule):
    status, _, err = command(**changes)
    assert status != 0
    assert any(
        f"ada.yaml:{line}:" in each and rule in each.partition("error")[2] for each in err.splitlines()
    ), err
