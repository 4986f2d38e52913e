import json
from pathlib import Path

import pytest
import yaml

from game.cli import main
from game.packs.library import inspect

CASES = json.loads((Path(__file__).parent / "cases.json").read_text())
FIGHTER, WIZARD, CLERIC, ROGUE, _ = (case["build"] for case in CASES)


@pytest.fixture
def hero(tmp_path, capsys):
    def run(build, *flags):
        path = tmp_path / "wick.yaml"
        written = {key: value for key, value in build.items() if value is not None}
        path.write_text(yaml.safe_dump(written, sort_keys=False, default_flow_style=None))
        return main(["hero", str(path), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["build"]["name"])
def test_a_build_gives_its_sheet(hero, case):
    status, out, _ = hero(case["build"], "--json")
    assert (status, json.loads(out)) == (0, case["sheet"])


def test_each_number_says_how_it_was_reached(hero):
    _, out, _ = hero(FIGHTER)
    assert "AC 18 (base +10, Dexterity, capped by armor +1, trained +3, Breastplate +4)" in out
    assert "Hit Points 24 (Human +8, Warden Human +4, Fighter +10, Constitution +2)" in out
    assert "Longsword +9 (Strength +4, expert +5), then +4, then −1." in out


def test_case_hyphens_and_spelling_make_no_difference(hero):
    loose = {
        **FIGHTER,
        "class_option": "Shield-Fighter",
        "heritage": "WARDEN",
        "armour": None,
        "Armor": "Breastplate",
    }
    assert json.loads(hero(loose, "--json")[1]) == CASES[0]["sheet"]


def test_a_warden_wizard_can_be_trained_in_medium_armour(hero):
    build = {**WIZARD, "heritage": "warden", "heritage_choice": "Medium Armour", "armour": "hide"}
    build["extra_skills"] = build["extra_skills"][:4]
    sheet = json.loads(hero(build, "--json")[1])
    assert (sheet["ac"], sheet["speed"], sheet["skills"]["acrobatics"]) == (10 + 2 + 3 + 3, 20, 5 - 2)


def test_what_a_hero_is_not_trained_in_adds_no_proficiency(hero):
    sheet = json.loads(
        hero({**WIZARD, "armour": "leather", "weapons": ["battle axe", "javelin"]}, "--json")[1]
    )
    assert (sheet["ac"], sheet["strikes"]["battle axe"]["attack"], sheet["strikes"]["javelin"]["attack"]) == (
        13,
        0,
        2,
    )


def test_a_skill_that_is_granted_twice_gives_another(hero):
    warrior = {**ROGUE, "background": "warrior"}
    assert "1 short" in hero(warrior)[2]
    assert hero({**warrior, "extra_skills": ["arcana", "nature"]})[0] == 0


@pytest.mark.parametrize(
    ("base", "change", "rule"),
    [
        (FIGHTER, {"class_boosts": ["str", "con", "int"]}, "Strength is the class’s own"),
        (FIGHTER, {"class_boosts": ["con", "con", "int"]}, "Constitution cannot be chosen twice"),
        (FIGHTER, {"class_boosts": ["dex", "int"]}, "1 short"),
        (FIGHTER, {"class_boosts": ["dex", "con", "int", "wis"]}, "Only 3 can be chosen"),
        (WIZARD, {"ancestry_boosts": ["int", "con"]}, "no modifier can be higher"),
        (FIGHTER, {"heritage": "forge"}, "Choose from: warden, battle trained, skilled"),
        (FIGHTER, {"class_option": "evocation"}, "not one of this hero's choices"),
        (FIGHTER, {"background": "farmhnad"}, "Did you mean 'farmhand'?"),
        (FIGHTER, {"extra_skills": ["athletics"]}, "trained in this skill already"),
        (FIGHTER, {"class_feat": "lunge"}, "no such choice to make at level 1"),
        (FIGHTER, {"level": 4}, "up to level 3"),
        (FIGHTER, {"weapons": ["lungsword"]}, "Did you mean 'longsword'?"),
        (FIGHTER, {"armour": "dagger"}, "no armor called"),
        (FIGHTER, {"rules": "tactikal"}, "Did you mean 'tactical'?"),
        (CLERIC, {"ancestry_boosts": ["str"]}, "no such choice"),
        (CLERIC, {"assurance": "stealth"}, "a skill that the hero is trained in"),
        (CLERIC, {"class_feat": "mobility"}, "not one of this hero's choices"),
        (ROGUE, {"skill_increase": "stealth"}, "an expert in this skill already"),
    ],
)
def test_an_illegal_build_is_refused_with_its_line_and_its_rule(hero, tmp_path, base, change, rule):
    status, out, err = hero({**base, **change})
    lines = (tmp_path / "wick.yaml").read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if text.startswith(f"{next(iter(change))}:"))
    assert (status, out) == (1, "")
    assert any(f"wick.yaml:{line}:" in each and rule in each for each in err.splitlines()), err


def test_a_choice_that_the_level_needs_cannot_be_left_out(hero):
    assert "'general_feat': This is missing." in hero({**ROGUE, "general_feat": None})[2]


@pytest.mark.parametrize("text", ["", "- a\n- b", "name: [", "name: {a: b}\nlevel: x"])
def test_a_file_that_is_no_build_is_refused(tmp_path, capsys, text):
    (tmp_path / "odd.yaml").write_text(text)
    assert main(["hero", str(tmp_path / "odd.yaml")]) == 1
    assert "odd.yaml:" in capsys.readouterr().err


def test_the_build_in_the_manual_is_legal(hero):
    page = (Path(__file__).parents[3] / "docs" / "d20-heroes.md").read_text(encoding="utf-8")
    assert hero(yaml.safe_load(page.split("```yaml")[1].split("```")[0]))[0] == 0


def test_an_illegal_premade_hero_is_a_problem_of_its_pack(tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 1\nid: mine\ntitle: Mine\n")
    heroes = {"sound": FIGHTER, "wick": {**FIGHTER, "class_boosts": ["str", "con", "int"]}}
    (tmp_path / "heroes.yaml").write_text(yaml.safe_dump({"rules": "tactical", "heroes": heroes}))
    (problem,) = inspect(tmp_path).problems
    assert "the class’s own" in problem.message
    assert problem.quote.strip() == "- str"
