"""What `lanterns check` proves of a d20 pack."""

import polib
import pygame as pg
import pytest

from game.core.problems import BrokenFileError
from game.packs import retelling, templates
from game.packs.library import inspect, load
from game.packs.new_pack import create
from game.rulesets import RULEBOOKS
from tests.saves.bakehouse import OUTLINE, ROOM, Bakehouse

LOAF = "bake:runaway-loaf"
YARD = """
encounters:
  yard:
    title: The Yard
    map: bakehouse
    start: start
    text: It is quiet.
    goal: Leave.
    {more}
    exits: {{label: Leave, do: {way_out}}}
"""
TRAP = "secrets: {rake: {name: A Rake, at: well, dc: 15, sprung: {read: ouch}}}"
OUCH = "entries: {ouch: {title: Ouch, text: It was lying in the grass.}}"


@pytest.fixture
def bake(tmp_path):
    return Bakehouse(tmp_path)


def with_a_yard(bake, more="", way_out="{read: morning}", rest=""):
    bake.edit(ROOM, "do: {read: morning}", "do: {go: yard}")
    bake.write("adventures/leaven/2-yard.yaml", YARD.format(more=more, way_out=way_out) + rest)
    return bake.problems


@pytest.mark.parametrize("rules", RULEBOOKS)
def test_a_new_pack_has_no_problems(tmp_path, rules):
    create(tmp_path / "new", rules)
    assert inspect(tmp_path / "new").problems == ()


def test_d20_content_is_counted_apart_from_quest_content(bake):
    counts = {key: count for key, count in inspect(bake.folder).counts().items() if count}
    assert counts == {
        "d20_monsters": 1,
        "d20_spells": 1,
        "d20_maps": 1,
        "d20_adventures": 1,
        "d20_entries": 9,
    }


def test_a_quest_enemy_is_no_monster(bake):
    bake.edit(ROOM, "{enemy: runaway-loaf, at: shop}", "{enemy: bog-hound, at: shop}")
    [(severity, message)] = bake.problems
    assert severity == "error"
    assert "'bog-hound'" in message
    assert message.endswith("add it under 'monsters:'.")


def test_an_entry_that_no_secret_leads_to_any_more_is_dead(bake):
    bake.edit(ROOM, "found: {read: under-the-tile}", "found: {earn: 1 gp}")
    assert bake.problems == [("warning", "Nothing leads to the entry 'under-the-tile'.")]


def test_a_trap_with_no_combat_and_no_spring_never_goes_off(bake):
    messages = [message for _, message in with_a_yard(bake, TRAP, rest=OUCH)]
    assert messages == [
        "The trap 'rake' can never go off: its encounter has no combat, and no 'spring' in reach names it.",
        "The entry 'ouch' cannot be reached from the adventure's start.",
    ]


@pytest.mark.parametrize(
    "cause", ["setup: {spring: rake}", "combat: {enemies: {enemy: runaway-loaf, at: shop}}"]
)
def test_a_trap_leads_to_its_entry_once_something_can_set_it_off(bake, cause):
    assert with_a_yard(bake, f"{TRAP}\n    {cause}", rest=OUCH) == []


@pytest.mark.parametrize("effect", ["{reveal: recipe}", "{if: {found: recipe}, then: {xp: 10}}"])
def test_an_entry_cannot_name_the_secret_of_another_encounter(bake, effect):
    entry = f"entries: {{peek: {{title: Peek, text: You peek., do: {effect}}}}}"
    assert with_a_yard(bake, "setup: {read: peek}", rest=entry) == [
        ("error", "This entry can be read in the encounter 'yard', which has no secret called 'recipe'.")
    ]


def test_a_secret_cannot_lie_at_the_marker_of_another_map(bake):
    [(severity, message)] = with_a_yard(bake, "secrets: {coin: {name: A Coin, at: jetty-end, dc: 10}}")
    assert severity == "error"
    assert "'jetty-end'" in message


def test_a_monster_is_held_to_the_map_that_it_is_fought_on(bake):
    bake.edit(
        "monsters.yaml", "critical: {give: prone}", "critical: {spawn: {enemy: runaway-loaf, at: jetty-end}}"
    )
    cause = f"The enemy '{LOAF}' needs a space or marker called 'jetty-end', and 'bakehouse' has none."
    assert bake.problems == [("error", cause)]


def test_an_exit_that_takes_a_check_could_trap_the_party(bake):
    problems = with_a_yard(bake, way_out="{check: athletics, dc: 15, success: {read: morning}}")
    assert [message.partition(".")[0] for _, message in problems] == [
        "No exit is sure to lead out of 'yard', so a party at Time 15 could be trapped"
    ]


def test_a_journey_can_bring_a_deadline(bake):
    bake.write(
        "adventures/leaven/1-bakehouse.yaml", YARD.format(more="spend_time: false", way_out="{read: morning}")
    )
    bake.edit(OUTLINE, "start: bakehouse", "start: yard")
    bake.edit(OUTLINE, "remove_challenge: grandmother", "flag: in-the-jar")
    assert (
        "warning",
        "The entry 'up-the-chimney' cannot be reached from the adventure's start.",
    ) in bake.problems
    bake.edit(ROOM, "spend_time: false", "spend_time: false\n    setup: {travel: 6}")
    assert bake.problems == []


def flooded(bake):
    pool = '<object id="90" name="water" x="384" y="256" width="256" height="256"/>'
    bake.edit(
        "maps/bakehouse.tmx", "</map>", f'<objectgroup id="9" name="terrain">{pool}</objectgroup></map>'
    )


def test_a_monster_that_cannot_swim_cannot_start_in_deep_water(bake):
    flooded(bake)
    cause = f"The monster '{LOAF}' cannot stand at 'shop': the ground there is 'water'."
    assert bake.problems == [("warning", f"{cause} It will start nearby instead.")]
    bake.edit("monsters.yaml", "    hp: 18", "    knacks: swims\n    hp: 18")
    assert bake.problems == []


def test_a_line_for_a_spell_that_the_monster_lacks_is_never_taken(bake):
    bake.edit("monsters.yaml", "- strike: slap", "- use: oven-door")
    cause = "This line is never taken: Oven Door is not in the monster's 'spells' or 'knows'."
    assert bake.problems == [("warning", cause)]
    bake.edit("monsters.yaml", "    hp: 18", "    spells: oven-door\n    hp: 18")
    assert bake.problems == []


def test_a_monsters_own_ability_comes_before_a_card_with_its_id(bake):
    bake.rename("oven-door", "puff")
    assert bake.problems == []
    assert bake.box.shelves["tactical"].monsters[LOAF].actions[0].use == "puff"


PEEL = "items: {peel: {name: Peel, weapon: {group: Bakers Tools, damage: 1d6, type: bludgeoning}}}"


@pytest.mark.parametrize(
    ("rules", "card", "slip", "meant"),
    [
        ("tactical", "feats: {deft: {name: Deft, trains: [will, SLIP]}}", "athletcs", "athletics"),
        ("tactical", "feats: {deft: {name: Deft, expert: SLIP}}", "bakers-tols", "bakers-tools"),
        ("five-point", "races: {imp: {name: Imp, boost: dex, proficient: SLIP}}", "archry", "archery"),
        ("five-point", "races: {imp: {name: Imp, boost: dex, one_of: SLIP}}", "sheilds", "shields"),
    ],
)
def test_a_misspelt_proficiency_is_named(bake, rules, card, slip, meant):
    bake.write("more.yaml", f"rules: {rules}\n{PEEL}\n{card.replace('SLIP', slip)}")
    assert bake.problems == [("error", f"There is no proficiency called '{slip}'. Did you mean '{meant}'?")]


@pytest.mark.parametrize(
    "fields",
    [
        "always: {to: [], add: 1}",
        "always: {to: ac, add: 1, if: {any: []}}",
        "always: {to: ac, add: 1, if: {wields: []}}",
        "actions: 1, do: {end: []}",
    ],
)
def test_a_list_that_names_nothing_is_refused(bake, fields):
    bake.write("more.yaml", f"rules: tactical\nfeats: {{deft: {{name: Deft, {fields}}}}}")
    [(severity, message)] = bake.problems
    assert (severity, "empty" in message) == ("error", True)


def test_a_trait_is_the_same_with_a_full_stop_or_in_wide_letters(bake):
    bake.write("more.yaml", "rules: tactical\nfeats: {deft: {name: Deft, traits: [Fire., ｍｅｎｔａｌ]}}")
    assert bake.box.shelves["tactical"].cards["bake:deft"].traits == ("fire", "mental")


def test_a_hero_can_be_trained_in_a_weapon_of_the_pack(bake):
    feat = "feats: {deft: {name: Deft, trains: [Peel, Battle Axe, bakers_tools, Unarmoured]}}"
    bake.write("more.yaml", f"rules: tactical\n{PEEL}\n{feat}")
    trains = bake.box.shelves["tactical"].cards["bake:deft"].trains
    assert trains == ("bake:peel", "battle-axe", "bakers-tools", "unarmored")


def test_a_campaign_keeps_to_one_rule_set(bake):
    bake.write(
        "campaign.yaml", "campaigns: {mixed: {title: Mixed, start: leaven, next: {leaven: first-light}}}"
    )
    cause = "'first-light' is for the quest rules, but the campaign starts under the tactical rules."
    assert bake.problems == [("error", cause)]


def test_an_adventure_cannot_be_above_the_heroes_top_level(bake):
    bake.edit(OUTLINE, "level: 1", "level: 4")
    with pytest.raises(BrokenFileError, match="Heroes of the tactical rules go up to level 3"):
        load(bake.folder)


def test_a_premade_hero_is_held_to_the_rules(bake):
    hero = "{name: Tam, class: fighter, class_option: shield fighter, class_boosts: [con, int, wis], "
    hero += "ancestry: human, heritage: forge, background: farmhand}"
    bake.write("heroes.yaml", f"rules: tactical\nheroes: {{tam: {hero}}}")
    assert any(severity == "error" and "'heritage'" in message for severity, message in bake.problems)


def test_a_monster_takes_the_picture_that_is_named_after_it_or_else_an_emblem(bake):
    assert "gloop" in bake.box.shelves["tactical"].monsters[LOAF].picture
    pg.image.save(pg.Surface((64, 64)), bake.folder / "runaway-loaf.png")
    library = load(bake.folder)
    assert library.pictures[library.box.shelves["tactical"].monsters[LOAF].picture].name == "runaway-loaf.png"


def test_a_translation_has_the_words_of_monsters_and_spells_but_not_their_ids(bake):
    path, _, _ = templates.write(bake.folder, "fr", built_in=False)
    lines = {entry.msgid for entry in polib.pofile(path)}
    assert lines >= {"Runaway Loaf", "Puff of Flour", "slap", "Oven Door", "A Loose Tile", "Left to Rise"}
    assert lines.isdisjoint(("puff", "Longsword"))
    shouted = retelling.retold(bake.box, str.upper).shelves["tactical"].monsters[LOAF]
    assert (shouted.name, shouted.actions[0].use) == ("RUNAWAY LOAF", "puff")
