"""The five-point rulebook's numbers, and the builds that it forbids."""

import json
from pathlib import Path

import pytest
import yaml

from game.cli import main
from game.core.luck import Luck
from game.d20.state import Build
from game.d20.sums import total
from tests.d20.house.five_pointers import FIVE_POINT, builder, built, sheet

WIZARD = {
    "rules": "five-point",
    "name": "Ottoline",
    "class": "wizard",
    "race": "elf",
    "boost": "int",
    "attributes": {"int": 4, "wis": 3, "dex": 3},
}


@pytest.fixture
def hero(tmp_path, capsys):
    def run(build):
        path = tmp_path / "hero.yaml"
        path.write_text(yaml.safe_dump(build, sort_keys=False, default_flow_style=None))
        status, (out, err) = main(["hero", str(path), "--json"]), capsys.readouterr()
        return json.loads(out) if status == 0 else err

    return run


def step(made, key):
    return builder().step(made.build, key)


def test_a_first_level_wizard_with_wisdom_3_has_will_4(hero):
    found = hero(WIZARD)
    assert found["abilities"] == {"str": 1, "dex": 3, "con": 1, "int": 5, "wis": 3, "cha": 1}
    assert (found["will"], found["reflex"], found["fortitude"]) == (4, 3, 1)
    assert (found["hp"], found["ac"], found["initiative"], found["spellcasting"]) == (7, 13, 3, 6)


@pytest.mark.parametrize(("value", "cost"), [(1, 0), (2, 1), (3, 3), (4, 6), (5, 10)])
def test_an_attribute_costs_its_share_of_twelve_points(value, cost):
    attributes = step(built("rogue", str=value), "attributes")
    assert (attributes.spent, attributes.take) == (cost, 12)


def test_leftover_points_all_go_for_one_on_the_lowest_attribute(hero):
    bought = {"str": 2, "dex": 3, "con": 2, "int": 3, "wis": 3}
    assert hero({**WIZARD, "attributes": bought, "leftover": "cha"})["abilities"]["cha"] == 2


@pytest.mark.parametrize(
    ("race", "boosts", "weapon"),
    [
        ("elf", "dex int", "bow"),
        ("dwarf", "con wis", "longsword"),
        ("gnome", "int wis", "wand"),
        ("halfling", "dex cha", "sling"),
        ("half-elf", "dex cha", "rapier"),
        ("half-orc", "str con", "maul"),
    ],
)
def test_a_race_raises_one_of_two_attributes_and_knows_a_group_of_weapons(race, boosts, weapon):
    first, calling = boosts.split()[0], "paladin" if race in ("gnome", "half-elf") else "wizard"
    made = built(calling, race, first, level=5, gear=[weapon])
    assert [each.id for each in step(made, "boost").choices] == boosts.split()
    assert sheet(made).abilities[first] == 2
    assert sheet(made).strikes[0].attack[1].amount == 5


def test_a_human_raises_any_attribute_and_picks_a_weapon_group_or_a_save(hero):
    human = {**WIZARD, "race": "human", "boost": "cha", "level": 4}
    assert hero({**human, "proficiency": "fortitude"})["fortitude"] == 1 + 4
    assert hero({**human, "proficiency": "archery", "weapons": ["bow"]})["strikes"]["bow"]["attack"] == 3 + 4


@pytest.mark.parametrize(("level", "half"), [(1, 0), (2, 1), (3, 1), (9, 4), (10, 5)])
def test_a_proficient_roll_adds_the_level_and_any_other_half_of_it(level, half):
    numbers = sheet(built("wizard", level=level))
    assert (numbers.number("will"), numbers.number("fortitude")) == (1 + level, 1 + half)


def test_proficiency_from_race_and_class_together_counts_once():
    made = built("rogue", "elf", level=4, gear=["bow"], dex=3)
    assert total(sheet(made).strikes[0].attack) == 4 + 4


@pytest.mark.parametrize(
    ("calling", "gear", "defense"),
    [("paladin", ["mail"], 10 + 2 + 4 + 3), ("rogue", ["mail"], 10 + 2 + 4), ("rogue", [], 10 + 2)],
)
def test_defense_adds_the_level_only_in_armor_that_one_is_proficient_with(calling, gear, defense):
    assert sheet(built(calling, level=3, gear=gear)).number("ac") == defense


@pytest.mark.parametrize(
    ("calling", "die"), [("bard", 8), ("druid", 8), ("paladin", 10), ("rogue", 8), ("wizard", 6)]
)
def test_health_is_the_whole_die_and_then_half_of_it_with_constitution_each_level(calling, die):
    assert sheet(built(calling, con=3)).number("hp") == die + 3
    assert sheet(built(calling, level=10, con=3)).number("hp") == die + 9 * die // 2 + 30


def test_health_may_be_rolled(hero):
    assert hero({**WIZARD, "level": 3, "health": [6, "half"]})["hp"] == 6 + 6 + 3 + 3 * 1


@pytest.mark.parametrize(
    ("calling", "rolls"),
    [
        ("bard", "will charisma-maneuvers persuasion authority deception"),
        ("druid", "will wildcraft"),
        ("paladin", "will unholy-lore authority"),
        ("rogue", "reflex dexterity-maneuvers charisma-maneuvers acrobatics thievery stealth deception"),
        ("wizard", "will spell-lore"),
    ],
)
def test_a_class_is_proficient_in_its_save_and_its_kinds_of_roll(calling, rolls):
    assert {key for key, rank in sheet(built(calling)).ranks.items() if rank} == set(rolls.split())


@pytest.mark.parametrize(
    ("calling", "arms"),
    [
        ("bard", "club dagger spear rapier leather"),
        ("druid", "club dagger spear sling leather shield"),
        ("paladin", "club dagger spear longsword maul leather mail shield"),
        ("rogue", "club dagger spear rapier bow sling leather"),
        ("wizard", "club dagger spear"),
    ],
)
def test_a_class_starts_with_arms_that_it_is_proficient_with(calling, arms):
    # A gnome adds only the wand, which is a wizard's anyway.
    choices, cards = step(built(calling, "gnome", "int"), "equipment").choices, builder().shelf.cards
    allowed = {each.id for each in choices if not each.hindrance}
    found = {key for key in allowed if cards[key].weapon or cards[key].armor or cards[key].shield}
    assert found == {"wand", *arms.split()}


def test_a_hero_begins_with_50_gold_clothes_and_three_things():
    outfit = FIVE_POINT.maker.outfit(builder().shelf, built("paladin").build)
    assert outfit.coins == 50 * 100
    assert set(dict(outfit.items)) == {"clothes", "longsword", "mail", "shield"}


@pytest.mark.parametrize(
    ("calling", "race", "count"), [("rogue", "elf", 3), ("rogue", "half-elf", 5), ("druid", "elf", 4)]
)
def test_a_language_for_each_point_of_intelligence_two_for_a_half_elf_and_primal_for_a_druid(
    calling, race, count
):
    cards = sheet(built(calling, race, int=3)).cards
    spoken = [key for key in cards if builder().shelf.cards[key].deck == "language"]
    assert (len(spoken), "primal" in spoken) == (count, calling == "druid")


@pytest.mark.parametrize(
    ("calling", "attribute", "known"),
    [("bard", "cha", [3, 3, 4, 7]), ("druid", "wis", [3, 3, 4, 7]), ("wizard", "int", [6, 7, 8, 15])],
)
def test_spells_known_at_levels_1_2_3_and_10(calling, attribute, known):
    made = (built(calling, level=level, **{attribute: 3}) for level in (1, 2, 3, 10))
    assert [len(each.build.all("spells")) for each in made] == known


@pytest.mark.parametrize(
    ("calling", "spells"),
    [
        (
            "bard",
            "alter-self bless-allies charm-person create-object create-illusion dispel-magic enchant-weapon "
            "inspire-competence inspire-courage read-minds soothing-song unseen-presence ward-area",
        ),
        (
            "druid",
            "alter-self animal-shape bless-allies bright-light control-weather feather-flight heal-wounds "
            "remove-affliction resist-energy summon-animal unseen-presence ward-area",
        ),
        (
            "paladin",
            "divine-might divine-protection inspire-courage remove-affliction sanctify-ground smite-evil "
            "turn-undead",
        ),
        (
            "wizard",
            "alter-self animal-shape animate-dead arcane-sight bright-light charm-person control-weather "
            "create-object create-illusion dimensional-attunement dispel-magic drain-life enchant-weapon "
            "energy-blast feather-flight find-familiar force-armor force-barrier gate-fiend read-minds "
            "resist-energy revealing-divination summon-animal telekinetic-field teleportation-field "
            "unseen-presence ward-area",
        ),
    ],
)
def test_each_class_has_the_rulebooks_list_of_spells(calling, spells):
    assert set(builder().shelf.cards[calling].spells) == set(spells.split())


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"attributes": {"int": 4, "wis": 4, "dex": 2}}, "That costs 1 point, with 0 left"),
        ({"attributes": {"int": 5}}, "No attribute starts above 5"),
        ({"attributes": {"str": 6}}, "No attribute starts above 5"),
        ({"boost": "str"}, "Choose from: dex, int"),
        ({"class": "cleric"}, "not one of this hero's choices"),
        ({"leftover": "str"}, "no such choice"),
        ({"leftover": "int", "attributes": {"int": 3}}, "only your lowest attribute"),
        ({"languages": ["thieves cant"]}, "Only a rogue can learn this"),
        ({"languages": ["draconic"], "class": "bard"}, "Only a wizard can learn this"),
        ({"languages": ["common", "elven", "grawl"], "attributes": {}}, "Only 2 can be chosen"),
        ({"equipment": ["mail", "wand", "dagger"]}, "related to your proficiencies"),
        ({"equipment": ["club", "wand", "dagger", "bow"]}, "Only 3 can be chosen"),
        ({"spells": ["heal wounds"]}, "not one of this hero's choices"),
        ({"proficiency": "will", "race": "human"}, "count only once"),
        ({"health": [7], "level": 2}, "1d6"),
        ({"health": ["half", "half"], "level": 2}, "no such choice to make at level 2"),
        ({"level": 11}, "up to level 10"),
    ],
)
def test_an_illegal_build_is_refused_with_its_line_and_its_rule(hero, tmp_path, change, rule):
    refusal = hero({**WIZARD, **change})
    lines = (tmp_path / "hero.yaml").read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if text.startswith(f"{next(iter(change))}:"))
    assert any(f"hero.yaml:{line}:" in each and rule in each for each in refusal.splitlines()), refusal


def test_a_hero_made_by_lot_is_legal_at_every_level_and_keeps_what_was_chosen(size):
    for seed in range(size(2, 100)):
        build = builder().completed(Build(), lot=Luck(seed))
        for level in range(2, 11):
            earlier, build = build, builder().at_level(build, level)
            assert (build.level, builder().judged(build)[1], builder().open_steps(build)) == (level, [], [])
            assert all(build.all(key)[: len(chosen)] == chosen for key, chosen in earlier.choices)


def test_the_build_in_the_manual_is_legal(hero):
    page = (Path(__file__).parents[3] / "docs" / "house-rules.md").read_text(encoding="utf-8")
    written = page.split("## Five-point")[1].split("```yaml")[1].split("```")[0]
    assert hero(yaml.safe_load(written))["will"] == 3 + 2
