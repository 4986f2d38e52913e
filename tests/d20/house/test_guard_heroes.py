"""Making a hero of the guard game."""

import json

import pytest
import yaml

from game.cli import main
from game.core.luck import Luck
from game.d20.guard.origins import GuardHero
from game.d20.guard.rules import GUARD
from game.d20.party import written
from game.d20.party.building import Builder
from game.d20.state import Build
from tests.d20.example import box

SKILLS = ("attack", "reflex", "fortitude", "spellcraft", "concentration", "willpower")
SCORES = {"str": 17, "dex": 14, "con": 15, "int": 8, "wis": 12, "cha": 14}
ADA = {
    "rules": "guard",
    "name": "Ada",
    "first_feat": "duellist",
    "origin": "garrison",
    "scores": SCORES,
    "feats": ["second wind", "sidestep"],
}


def builder():
    return Builder(GUARD.maker, box().shelves["guard"])


def premade(**changes):
    return GuardHero.model_validate({key: each for key, each in (ADA | changes).items() if key != "rules"})


def sheet(armor=None, items=(), **changes):
    return GUARD.maker.sheet(builder().shelf, written.build_of(builder(), premade(**changes)), armor, items)


def numbers(found, *stats):
    return [found.number(stat) for stat in stats]


@pytest.fixture
def command(tmp_path, capsys):
    def run(*flags, **changes):
        path = tmp_path / "ada.yaml"
        path.write_text(yaml.safe_dump(ADA | changes, sort_keys=False, default_flow_style=None))
        return main(["hero", str(path), *flags]), *capsys.readouterr()

    return run


def test_every_score_starts_at_ten():
    assert set(GUARD.maker.sheet(builder().shelf, Build(), None, ()).scores.values()) == {10}


@pytest.mark.parametrize(
    "scores", [(18, 18, 14, 10, 10, 10), (14, 14, 13, 13, 13, 13), (18, 18, 18, 10, 8, 8)]
)
def test_twenty_points_are_unweighted_and_lowering_a_score_gives_them_back(scores):
    assert not written.faults(builder(), premade(scores=dict(zip(SCORES, scores, strict=True))))


@pytest.mark.parametrize(
    ("origin", "changes", "speed"),
    [
        ("garrison", {"str": 18, "con": 16}, 25),
        ("rooftops", {"dex": 16}, 30),
        ("cloister", {"int": 9, "wis": 13}, 25),
        ("fairground", {"str": 18, "cha": 15}, 25),
    ],
)
def test_an_origin_adds_to_scores_and_sets_speed(origin, changes, speed):
    found = sheet(origin=origin)
    assert (found.scores, found.number("speed")) == (SCORES | changes, speed)


def test_origin_and_each_level_can_take_a_score_past_eighteen():
    later = {"level": 3, "raise_2": "str", "raise_3": "str", "feat_2": "cleave", "feat_3": "punish"}
    later["scores"] = SCORES | {"str": 18, "cha": 13}
    assert not written.faults(builder(), premade(**later))
    assert sheet(**later).scores["str"] == 18 + 1 + 2


def test_each_core_skill_is_its_abilitys_modifier_and_what_the_feats_add():
    assert numbers(sheet(), *SKILLS) == [4 + 4, 2 + 2, 3 + 3, -1, 1 + 1, 2 + 1]


@pytest.mark.parametrize(
    ("feat", "gains"),
    [
        ("cleave", [2, 0, 1, 0, 0, 0, 3]),
        ("shield bash", [1, 0, 2, 0, 0, 1, 4]),
        ("sixth sense", [1, 2, 0, 0, 1, 0, 2]),
        ("mending word", [0, 0, 0, 2, 1, 1, 1]),
    ],
)
def test_a_feat_raises_skills_and_hit_points_by_its_category(feat, gains):
    before, after = (
        numbers(each, *SKILLS, "hp") for each in (sheet(), sheet(level=2, raise_2="wis", feat_2=feat))
    )
    assert [new - old for old, new in zip(before, after, strict=True)] == gains


def test_hit_points_are_the_constitution_score_and_what_the_feats_add():
    assert sheet().number("hp") == 16 + 3 + 4 + 2


def test_armor_is_ten_and_equipment_with_no_dexterity():
    assert [sheet(armor).number("ac") for armor in (None, "jack", "mail")] == [10, 12, 14]


def test_block_dodge_and_parry_follow_the_books_formulas():
    found = sheet(items=("sword", "heavy-shield"))
    assert numbers(found, "block", "dodge", "parry") == [10 + 6 + 3, 10 + 4, 10 + 8 + 1]


def test_with_no_shield_and_no_weapon_that_can_parry_the_sheet_has_only_dodge():
    assert {"block", "dodge", "parry"} & set(sheet(items=("mace",)).stats) == {"dodge"}


@pytest.mark.parametrize("level", [1, 2, 3])
def test_random_builds_are_legal(level, size):
    for seed in range(size(8, 200)):
        build = builder().completed(Build(level), lot=Luck(seed))
        assert builder().judged(build) == (build, [])


def test_the_command_gives_the_sheet(command):
    status, out, _ = command("--json")
    found = json.loads(out)
    assert (status, found["hp"], found["ac"], found["skills"]["attack"]) == (0, 25, 12, 8)
    assert found["scores"] == SCORES | {"str": 18, "con": 16}


@pytest.mark.parametrize(
    ("changes", "line", "rule"),
    [
        ({"scores": SCORES | {"str": 19, "cha": 12}}, 5, "No score starts above 18"),
        ({"scores": SCORES | {"int": 7}}, 5, "8"),
        ({"scores": SCORES | {"int": 9}}, 5, "point"),
        ({"feats": ["duellist", "cleave"]}, 6, "You have this feat already."),
        ({"first_feat": "cleave"}, 3, "cleave"),
        ({"level": 4}, 7, "These rules go up to level 3."),
    ],
)
def test_an_illegal_build_is_refused_with_its_rule(command, changes, line, rule):
    status, _, err = command(**changes)
    assert status != 0
    assert any(
        f"ada.yaml:{line}:" in each and rule in each.partition("error")[2] for each in err.splitlines()
    ), err
