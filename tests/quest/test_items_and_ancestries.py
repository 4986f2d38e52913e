"""What each built-in item and ancestry card does, in the hands of a plain hero."""

import pytest

from tests.quest.example import explore, fight

WALL = "challenges: {wall: {roll: {skill: %s, results: {0: fall, 3: top}}}}"


def carrying(card, drawing, **more):
    return fight(drawing, holding={"fighter": card}, **more)


def rolling(card, skill, roll=""):
    game = explore("[fighter]", WALL % skill, holding={"fighter": card})
    return game.choose("spend-time", "attempt wall fighter", roll=roll)


@pytest.mark.parametrize(
    ("weapon", "damage", "reach"),
    [
        ("yew-longbow", 2, 2),
        ("paired-daggers", 1, 1),
        ("pilgrims-mace", 2, 0),
        ("longsword", 2, 0),
        ("rowan-staff", 1, 0),
        ("ash-spear", 1, 1),
        ("sextons-sickle", 2, 0),
    ],
)
def test_a_weapon(weapon, damage, reach):
    game = carrying(weapon, "[fighter dummy-A] [dummy-B] [dummy-C] [dummy-D]")
    assert len([option for option in game.decision.options if option.kind == "play"]) == reach + 1
    assert game.choose(f"play {weapon} dummy-A", roll="3").damage("dummy-A") == damage


def test_the_mace_pushes_on_a_star():
    game = carrying("pilgrims-mace", "[fighter dummy-A] []")
    game.choose("play pilgrims-mace dummy-A", "star pilgrims-mace", roll="3 star")
    assert (game.space("dummy-A"), game.damage("dummy-A")) == ("b1", 2)


def test_the_staff_turns_a_spells_star_into_a_defense():
    game = carrying("rowan-staff zap", "[fighter goblin-A]")
    game.choose("play zap goblin-A", "star rowan-staff", "end-turn", roll="star")
    assert game.happened("attack-resolved")[-1].defense == 4


def test_the_spear_adds_a_damage_on_a_star():
    game = carrying("ash-spear", "[fighter dummy-A]")
    assert game.choose("play ash-spear dummy-A", "star ash-spear", roll="3 star").damage("dummy-A") == 2


def test_the_sickle_cuts_the_hollow_deeper():
    game = carrying("sextons-sickle", "[fighter goblin-A]", goblin="type: hollow")
    assert game.choose("play sextons-sickle goblin-A", roll="3").damage("goblin-A") == 3


@pytest.mark.parametrize("armor", ["oiled-leathers", "lamplighters-coat"])
def test_armor_adds_a_defense(armor):
    assert carrying(armor, "[fighter goblin-A]", first="enemies", roll="3 / 3 1").damage("fighter") == 2


def test_the_satchel_heals_an_ally_for_a_turn():
    game = explore("[fighter rogue]", holding={"fighter": "healers-satchel"}, damage={"rogue": 5})
    assert game.choose("spend-time", "play healers-satchel rogue").damage("rogue") == 3


def test_the_cordial_heals_four_once():
    game = carrying("sloe-cordial", "[fighter rogue] [dummy-A]", damage={"rogue": 10})
    assert game.choose("play sloe-cordial rogue").damage("rogue") == 6
    assert game.why_not("sloe-cordial") == "Used up for this adventure."


def test_the_jar_of_oil_sets_a_space_alight_once():
    game = carrying("jar-of-oil", "[fighter] [dummy-A dummy-B]").choose("play jar-of-oil", "choose b1")
    assert (game.state.tokens, game.damage("dummy-A", "dummy-B")) == ((("b1", "fire"),), [2, 2])
    assert game.why_not("jar-of-oil") == "Used up for this adventure."


def test_the_rosemary_adds_a_success():
    assert rolling("rosemary-sprig", "arcana", "2").choose("use rosemary-sprig").entries_read == ["top"]


def test_the_boots_give_a_free_move_as_a_turn_starts():
    game = carrying("eel-skin-boots", "[fighter] [dummy-A]").choose("use eel-skin-boots", "move b1")
    assert (game.space("fighter"), game.actions) == ("b1", 3)


@pytest.mark.parametrize(
    ("card", "skill", "dice"),
    [
        ("healers-satchel", "medicine", 1),
        ("lamplighters-coat", "stealth", -1),
        ("elf-fowler", "stealth", 1),
        ("human-midwife", "diplomacy", 1),
        ("human-almanac-maker", "nature", 2),
    ],
)
def test_a_card_that_changes_the_dice_of_one_skill(card, skill, dice):
    assert rolling(card, skill).dice_rolled == [2 + dice]
    assert rolling(card, "arcana").dice_rolled == [2]


def test_the_quarrier_has_a_success_in_hand_at_athletics():
    assert rolling("dwarf-quarrier", "athletics", "2").entries_read == ["top"]
    assert rolling("dwarf-quarrier", "arcana", "2").entries_read == ["fall"]


def test_the_sweep_may_roll_again():
    game = rolling("halfling-chimney-sweep", "arcana", "1 1 / 3").choose("use halfling-chimney-sweep")
    assert (game.dice_rolled, game.entries_read) == ([2, 2], ["top"])


def test_the_dream_reader_turns_a_skill_rolls_star_into_a_success():
    game = rolling("hornkin-dream-reader", "arcana", "2 star").choose("star hornkin-dream-reader")
    assert game.entries_read == ["top"]


def test_paired_daggers_add_a_die_to_the_second_attack_alone():
    game = fight("[rogue dummy-A]", holding={"rogue": "paired-daggers"})
    assert game.choose(*["play paired-daggers dummy-A"] * 3).dice_rolled == [4, 3 + 1, 2]
