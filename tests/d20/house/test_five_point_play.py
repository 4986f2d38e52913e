"""What the five-point races, classes and actions do at the table."""

import pytest

from game.bots.d20.tactician import Tactician
from tests.d20.example import BRAWLS, monster
from tests.d20.house.five_pointers import built, explore, fight, last

SWING, STAB = "play strike longsword g-A", "play strike rapier g-A"


def paladin(**more):
    return built("paladin", str=4, **more)


def rogue(*race, **more):
    return built("rogue", *race, dex=4, **more)


def casters(game):
    return [
        each.card
        for each in game.decision.options
        if each.card and game.table.card(each.card).deck == "spell"
    ]


@pytest.mark.parametrize(("face", "damage"), [(9, 0), (10, 3 + 4), (20, 3 + 4)])
def test_an_attack_hits_at_defense_or_more_and_is_never_critical(face, damage):
    game = fight("Pg", {"P": paladin()}).choose(SWING, roll=[face, 3][: 1 + bool(damage)])
    assert game.damage("g-A") == damage


def test_a_turn_has_one_standard_action_and_one_move():
    game = fight("Pg\n..", {"P": paladin()}).choose(SWING)
    assert SWING not in game.options
    assert {"play stride", "play distract g-A"} <= set(game.options)


def test_flanking_gives_the_better_of_two_dice_and_leaves_defense_alone():
    game = fight("PgR", {"P": paladin(), "R": rogue()}).choose(SWING, roll=[2, 10, 1])
    assert (last(game), game.damage("g-A")) == (((2, 10), 5, 15), 5)


def test_the_odds_say_when_there_is_advantage():
    options = fight("PgR", {"P": paladin(), "R": rogue()}).decision.options
    odds = next(each.odds for each in options if each.id == SWING)
    assert "with advantage" in odds.summary
    assert odds.bands[2].chance == pytest.approx(1 - (9 / 20) ** 2)


def test_advantage_twice_is_still_two_dice():
    game = fight("PgR", {"P": paladin(), "R": rogue()}, conditions={"P": ["helped"]}).choose(SWING)
    assert len(last(game)[0]) == 2


def test_help_gives_advantage_on_one_roll():
    game = fight("RPg", {"P": paladin(), "R": rogue()}).choose("play help P", "end-turn", SWING)
    assert (len(last(game)[0]), game.conditions("P")) == (2, {})


def test_a_distracted_foe_is_open_to_one_attack():
    game = fight("Pg", {"P": paladin()}).choose("play distract g-A", SWING)
    assert (len(last(game)[0]), game.conditions("g-A")) == (2, {})


@pytest.mark.parametrize(("maneuver", "condition", "bonus"), [("trip", "prone", 2), ("grab", "grabbed", 4)])
def test_a_maneuver_is_rolled_against_ten_and_a_save(maneuver, condition, bonus):
    game = fight("Pg", {"P": paladin(gear=[])}, {"g": monster(reflex=2)}).choose(f"play {maneuver} g-A")
    assert (last(game)[1:], list(game.conditions("g-A"))) == ((bonus, 12), [condition])


def test_a_shove_pushes_ten_feet():
    game = fight("Pg...", {"P": paladin()}).choose("play shove g-A")
    assert game.table.square_of("g-A") == (3, 0)


def test_a_grabbed_hero_can_escape():
    assert (
        fight("P.g", {"P": paladin()}, conditions={"P": ["grabbed"]})
        .choose("play escape", roll=[20])
        .conditions("P")
        == {}
    )


def test_catching_breath_heals_a_d4_and_the_level():
    game = explore("P", {"P": paladin(level=2)}, damage={"P": 9})
    assert game.choose("spend-time", "play catch-breath by P", roll=[3]).damage("P") == 4


def test_a_cordial_is_drunk_once():
    game = explore("P", {"P": paladin(gear=["cordial"])}, damage={"P": 9})
    game.choose("play cordial P by P", roll=[1, 2])
    assert (game.damage("P"), game.table.holds("P", "cordial")) == (4, False)


@pytest.mark.parametrize(("face", "damage"), [(17, 0), (16, 3)])
def test_a_shield_deflects_with_a_reflex_save_against_the_attack(face, damage):
    game = fight("Pg", {"P": paladin()}, {"g": monster(actions=[*BRAWLS])}, order=["g-A"], roll=[15])
    game.choose("react shield", roll=[face])
    assert (last(game)[1:], game.damage("P")) == ((3, 20), damage)
    assert "Reflex" in game.rolls[-1].purpose


def test_what_helps_saves_helps_a_shield():
    foes, blessed = {"g": monster(actions=[*BRAWLS])}, {"P": ["blessed"]}
    game = fight("Pg", {"P": paladin()}, foes, order=["g-A"], roll=[15], conditions=blessed)
    assert last(game.choose("react shield"))[1] == 4


def test_a_hero_at_0_is_only_unconscious():
    heroes, foes = {"R": rogue(), "P": paladin()}, {"g": monster(actions=[*BRAWLS])}
    game = fight("gR..P", heroes, foes, order=["g-A"], damage={"R": 8}, roll=[20])
    assert set(game.conditions("R")) == {"unconscious", "prone"}


# Races.


@pytest.mark.parametrize(("race", "sees"), [("elf", True), ("half-elf", False)])
def test_an_elf_sees_in_the_dark(race, sees):
    game = fight("Rg", {"R": rogue(race)}, light="dark").choose(STAB)
    assert ("flat check" not in game.said) == sees


def dice_to_save(hero, save="will", traits=(), its_traits=(), **more):
    ability = {"name": "Ill", "actions": 1, "traits": [*traits], "target": {"creature": "foe"}}
    ability["do"] = {"save": save, "damage": "1"}
    foe = monster(traits=[*its_traits], abilities={"ill": ability}, actions=[{"use": "ill"}])
    return len(last(fight("Hg", {"H": hero}, {"g": foe}, order=["g-A"], **more))[0])


def test_a_dwarf_has_advantage_on_fortitude_saves_alone():
    dwarf = rogue("dwarf", "con")
    assert [dice_to_save(dwarf, save) for save in ("fortitude", "reflex", "will")] == [2, 1, 1]


@pytest.mark.parametrize(("race", "knows"), [("gnome", True), ("elf", False)])
def test_a_gnome_can_tell_magic_by_touch(race, knows):
    challenge = {"name": "Ring", "at": "room", "text": "?", "read": "plain", "cards": {"gnome": "magic"}}
    more = {"challenges": {"ring": challenge | {"free": True}}, "entries": ["plain", "magic"]}
    assert ("play gnome on ring by R" in explore("R", {"R": rogue(race, "int")}, **more).options) == knows


@pytest.mark.parametrize(
    ("drawing", "race", "cover"),
    [
        ("R....g\n.P....", "halfling", 2),
        ("R....g\n.h....", "halfling", 2),
        (".R...g\nP.....", "halfling", 0),
        ("R....g\n.P....", "elf", 0),
    ],
)
def test_a_halfling_has_cover_behind_an_ally_or_an_enemy(drawing, race, cover):
    bow = {"bow": {"name": "bow", "bonus": 0, "damage": "1", "type": "piercing", "range": 60}}
    archer = monster(strikes=bow, actions=[{"strike": "bow", "pick": "weakest"}])
    game = fight(drawing, {"R": rogue(race), "P": paladin()}, {"g": archer}, order=["g-A", "R"])
    assert last(game)[2] == 17 + cover
    assert ("play hide" in game.options) == bool(cover)


def test_a_half_orc_rerolls_every_1_on_damage_dice():
    game = fight("Pg", {"P": built("paladin", "half-orc", "str", str=4)})
    assert game.choose(SWING, roll=[10, 1, 1, 6]).damage("g-A") == 6 + 5


# Classes.


@pytest.mark.parametrize(("level", "dice"), [(1, 1), (2, 1), (3, 2), (9, 5), (10, 5)])
def test_a_rogue_adds_a_d6_for_each_odd_level_against_a_foe_beside_an_ally(level, dice):
    game = fight("Rg\nP.", {"R": rogue(level=level), "P": paladin()})
    assert game.choose(STAB, roll=[10, 1, *[6] * dice]).damage("g-A") == 1 + 5 + 6 * dice


@pytest.mark.parametrize(
    ("conditions", "dice", "damage"), [([], [10, 1], 6), (["helped"], [10, 1, 1, 6], 12)]
)
def test_a_rogues_shot_needs_advantage_whoever_is_beside_the_foe(conditions, dice, damage):
    game = fight("R..gP", {"R": rogue(gear=["bow"]), "P": paladin()}, conditions={"R": conditions})
    assert game.choose("play strike bow g-A", roll=dice).damage("g-A") == damage


@pytest.mark.parametrize(
    ("level", "threat"),
    [
        (3, {"traits": ["disease"]}),
        (5, {"traits": ["poison"]}),
        (7, {"its_traits": ["fiend"]}),
        (7, {"its_traits": ["undead"]}),
        (9, {"traits": ["spell"]}),
    ],
)
def test_a_paladin_gains_advantage_on_more_saves_at_each_odd_level(level, threat):
    assert [dice_to_save(paladin(level=each), **threat) for each in (level - 1, level)] == [1, 2]


def test_a_paladin_has_advantage_against_fear_until_they_fall():
    assert dice_to_save(paladin(), traits=["fear"]) == 2
    assert dice_to_save(paladin(), traits=["fear"], conditions={"H": ["lapsed"]}) == 1


def test_a_paladin_casts_one_spell_a_scene_with_no_roll():
    game = fight("Pg", {"P": paladin()}).choose("play divine-might")
    assert (game.rolls, casters(game)) == ([], [])
    game.table.refresh("combat")
    assert "gift-spent" in game.conditions("P")
    game.table.refresh("encounter")
    assert game.conditions("P") == {}


def after(*deeds):
    """The falls that a paladin has at once, and in the next scene."""
    challenge = {"name": "Deed", "at": "room", "text": "?", "read": "deed", "free": True}
    more = {"challenges": {"deed": challenge}, "entries": {"deed": deeds}}
    game = explore("PR", {"P": paladin(), "R": rogue()}, **more)
    game.choose(next(each.id for each in game.decision.options if each.challenge))
    while game.decision.kind != "explore":
        game.answer(game.options[0])
    assert game.conditions("R") == {}
    at_once = set(game.conditions("P")) - {"blemished"}
    game.table.refresh("encounter")
    return at_once, set(game.conditions("P")) - {"blemished"}


def test_one_cruel_or_selfish_act_is_a_fall_for_the_scene():
    assert after({"transgress": "cruel"}) == after({"transgress": "selfish"}) == ({"lapsed"}, set())


def test_an_evil_act_or_a_second_lapse_is_a_fall_for_good():
    assert after({"transgress": "evil"})[1] == {"forsworn"}
    assert after({"transgress": "cruel"}, {"transgress": "selfish"})[1] == {"forsworn"}


def test_atonement_wipes_the_slate():
    assert after({"transgress": "evil"}, {"atone": "party"}, {"transgress": "cruel"}) == ({"lapsed"}, set())


@pytest.mark.parametrize(
    ("conditions", "offered"), [([], True), (["forsworn"], False), (["gift-spent"], False)]
)
def test_a_spell_that_cannot_be_cast_is_no_use_on_a_challenge(conditions, offered):
    challenge = {"name": "Fear", "at": "room", "text": "?", "read": "e", "cards": {"inspire-courage": "e"}}
    more = {"challenges": {"fear": challenge | {"free": True}}, "entries": ["e"]}
    game = explore("P", {"P": paladin()}, conditions={"P": conditions}, **more)
    assert ("play inspire-courage on fear by P" in game.options) == offered
    if offered:
        assert "gift-spent" in game.choose("play inspire-courage on fear by P").conditions("P")


@pytest.mark.parametrize(("level", "rank"), [(1, 1), (2, 1), (3, 2), (10, 5)])
def test_a_druid_takes_animal_shape_once_a_scene_with_no_roll_at_half_their_level(level, rank):
    game = fight("Dg", {"D": built("druid", level=level)}).choose("play wild-shape", "end-turn")
    assert game.rolls == []
    game.choose("play strike fist g-A", roll=[20, 1, *[8] * rank])
    assert game.damage("g-A") == 1 + 1 + 8 * rank
    assert "play wild-shape" not in game.choose("play beast-shaped", "end-turn").options


@pytest.mark.parametrize(
    ("gear", "can"), [(["wand"], True), (["maul"], False), (["leather"], False), (["shield"], False)]
)
def test_a_wizard_needs_a_free_hand_and_neither_armor_nor_shield(gear, can):
    assert bool(casters(fight("Wg", {"W": built("wizard", gear=gear)}))) == can


# The tactician.


def test_the_tactician_distracts_a_foe_before_a_rogue_strikes_it():
    game = fight("Rg", {"R": rogue(cha=3)}, {"g": monster(actions=[*BRAWLS])})
    assert Tactician(1).choose(game).id == "play distract g-A"
