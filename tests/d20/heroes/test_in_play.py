"""What ancestries, heritages, backgrounds and gear do at the table."""

from dataclasses import replace

import pytest

from game.d20 import checks, harm, senses, statuses
from game.d20.degrees import Degree
from game.d20.state import Status
from game.d20.sums import total
from tests.d20.example import explore, fight, hero, monster
from tests.d20.heroes.camping import built


def bonus(who, stat, *tags):
    check = checks.build(
        explore("F", {"F": who}).table, "F", stat, "", checks.fixed(15), tags=frozenset(tags)
    )
    return total(check.parts)


def carrying(who, *items, **changes):
    return replace(who, items=(*who.items, *((item, 1) for item in items)), **changes)


@pytest.mark.parametrize(
    ("ancestry", "heritage", "dim", "dark"),
    [
        ("dwarf", "forge", 0, 0),
        ("elf", "whisper", 0, 11),
        ("elf", "cavern", 0, 0),
        ("human", "skilled", 5, 11),
    ],
)
def test_the_flat_check_to_hit_in_poor_light(ancestry, heritage, dim, dark):
    who = built(ancestry=ancestry, heritage=heritage)
    tables = (fight("Fg", {"F": who}, light=light).table for light in ("dim", "dark"))
    assert [senses.sight(table, "F", "g-A").flat_dc for table in tables] == [dim, dark]


@pytest.mark.parametrize(("traits", "damage"), [("undead", 3 + 4 + 1), ("beast", 3 + 4)])
def test_a_death_warden_hates_the_undead(traits, damage):
    game = fight(
        "Fg", {"F": hero(cards=["death-warden"], hands=["longsword"])}, {"g": monster(traits=traits)}
    )
    assert game.choose("play strike longsword g-A", roll=[10, 3]).damage("g-A") == damage


@pytest.mark.parametrize(
    ("trait", "degree"), [("necromancy", Degree.CRITICAL_SUCCESS), ("fire", Degree.SUCCESS)]
)
def test_a_death_wardens_success_against_necromancy_is_critical(trait, degree):
    table = explore("F", {"F": hero(cards=["death-warden"])}).table
    check = checks.build(table, "F", "will", "", checks.fixed(15), tags=frozenset([trait]))
    check.natural = check.result = 15
    assert checks.judge(table, check, 15) == degree


def test_a_forge_dwarf_takes_one_less_from_fire():
    table = explore("F", {"F": hero(cards=["forge"])}).table
    list(harm.deal(table, "F", {"fire": 6, "cold": 2}))
    assert table.damage("F") == 5 + 2


@pytest.mark.parametrize(
    ("stat", "action", "dc"),
    [("fortitude", "shove", 12), ("reflex", "trip", 12), ("fortitude", "grapple", 10)],
)
def test_a_rock_dwarf_is_hard_to_shove_or_trip(stat, action, dc):
    table = explore("F", {"F": hero(cards=["rock"])}).table
    assert total(checks.difficulty(table, "F", stat, frozenset([action]))) == dc


@pytest.mark.parametrize(("heritage", "trait"), [("rock", "stonework"), ("whisper", "hearing")])
def test_keen_senses_add_two(heritage, trait):
    who = hero(cards=[heritage])
    assert (bonus(who, "perception", trait), bonus(who, "perception")) == (2, 0)


@pytest.mark.parametrize(("rounds", "left"), [(3, 2), (1, 1)])
def test_a_cavern_elf_shakes_off_a_mental_effect_a_round_sooner(rounds, left):
    table = fight("Fg", {"F": hero(cards=["cavern"])}).table
    statuses.give(table, Status("F", "flat-footed", timer="g-A", turns=rounds), frozenset(["mental"]))
    assert table.statuses("F")[0].turns == left


@pytest.mark.parametrize(("traits", "squares"), [(["forest"], 3), ([], 1)])
def test_a_woodland_elf_climbs_at_half_speed_in_a_forest(traits, squares):
    game = fight("F^^^^^^#g", {"F": hero(cards=["woodland"], speed=35)}, traits=traits)
    game.choose("play climb", roll=[15])
    ends = [option.square for option in game.decision.options if option.square]
    assert max(ends or [game.table.square_of("F")]) == (squares, 0)


@pytest.mark.parametrize(
    ("ancestry", "heritage", "weapon"),
    [("dwarf", "forge", "warhammer"), ("elf", "whisper", "longsword"), ("human", "battle-trained", "maul")],
)
def test_a_heritage_trains_even_a_wizard_in_its_weapons(ancestry, heritage, weapon):
    who = carrying(built(class_="wizard", ancestry=ancestry, heritage=heritage), weapon)
    sheet = explore("F", {"F": who}).table.sheet("F")
    assert (
        next(total(each.attack) for each in sheet.strikes if each.id == weapon) == sheet.abilities["str"] + 3
    )


@pytest.mark.parametrize(("heritage", "dead"), [("battle-trained", False), ("skilled", True)])
def test_a_battle_trained_human_lives_at_dying_four(heritage, dead):
    table = explore("F", {"F": built(ancestry="human", heritage=heritage)}).table
    statuses.give(table, Status("F", "dying", 4))
    assert table.has("F", "dead") == dead


@pytest.mark.parametrize(
    ("background", "skill", "feat"),
    [
        ("acolyte", "religion", "student-of-the-canon"),
        ("criminal", "thievery", "subtle-theft"),
        ("deckhand", "acrobatics", "cat-fall"),
        ("gambler", "deception", "lie-to-me"),
        ("warrior", "intimidation", "intimidating-glare"),
    ],
)
def test_a_background_gives_a_skill_a_lore_and_a_feat(background, skill, feat):
    table = explore("F", {"F": built(class_="wizard", background=background)}).table
    assert (table.sheet("F").ranks[skill], table.sheet("F").ranks["lore"]) == (1, 1)
    assert table.holds("F", background)
    assert table.holds("F", feat)


def test_a_farmhand_can_take_thirteen_on_a_trip():
    who = replace(built(class_="fighter", background="farmhand"), hands=())
    game = fight("Fg", {"F": who}, {"g": monster(reflex=3)}).choose("play trip g-A", "assurance")
    assert "prone" in game.conditions("g-A")


def test_a_scholar_is_assured_in_arcana():
    assert explore("F", {"F": built(2, background="scholar")}).table.sheet("F").assured == {"arcana": 10 + 4}


def test_fleet_and_toughness():
    def numbers(feat):
        sheet = explore(
            "F", {"F": built(3, class_="rogue", ancestry="human", general_feat=feat)}
        ).table.sheet("F")
        return sheet.number("hp"), sheet.number("speed")

    hp, speed = numbers("assurance")
    assert (numbers("toughness"), numbers("fleet")) == ((hp + 3, speed), (hp, speed + 5))


def test_armors_check_penalty_spares_a_trip():
    who = carrying(
        built(class_="wizard", ancestry="elf", background="farmhand"), "hide-armor", armor="hide-armor"
    )
    assert (bonus(who, "athletics", "climb"), bonus(who, "athletics", "trip", "attack")) == (3 - 2, 3)


def test_full_plate_adds_three_in_place_of_dexterity_against_damage():
    who = built(class_="fighter", ancestry="dwarf", background="warrior", class_boosts=("con", "wis", "cha"))
    who = carrying(who, "full-plate", armor="full-plate")
    assert (bonus(who, "reflex", "damaging"), bonus(who, "reflex")) == (5 + 3, 5)


@pytest.mark.parametrize(
    ("item", "skill", "involving"),
    [
        ("expanded-healers-tools", "medicine", "treat-wounds"),
        ("expanded-healers-tools", "medicine", "stabilize"),
        ("expanded-healers-tools", "medicine", "stanch-bleeding"),
        ("infiltrator-thieves-tools", "thievery", "pick-a-lock"),
        ("infiltrator-thieves-tools", "thievery", "disable-a-device"),
        ("superb-repair-kit", "crafting", "repair"),
        ("extreme-climbing-kit", "athletics", "climb"),
        ("levered-crowbar", "athletics", "prying"),
        ("lensatic-compass", "survival", "sense-direction"),
        ("high-fashion-fine-clothing", "diplomacy", "gentry"),
    ],
)
def test_fine_gear_adds_one_to_its_own_work(item, skill, involving):
    who = hero(items=[item])
    assert (bonus(who, skill, involving), bonus(who, skill)) == (1, 0)


def test_a_virtuoso_instrument_adds_one_to_performance():
    assert bonus(hero(items=["virtuoso-instrument"]), "performance") == 1


def test_without_a_compass_sense_direction_takes_two():
    assert [bonus(hero(items=items), "survival", "sense-direction") for items in ([], ["compass"])] == [-2, 0]


@pytest.mark.parametrize(("light", "bright", "dim"), [("torch", 4, 8), ("lantern", 6, 12), ("candle", 0, 2)])
def test_how_far_a_light_in_hand_reaches(light, bright, dim):
    def flat_dc(squares):
        table = fight("F" + "." * (squares - 1) + "g", {"F": hero(hands=[light])}, light="dark").table
        return senses.sight(table, "F", "g-A").flat_dc

    assert [flat_dc(each) for each in (bright, bright + 1, dim, dim + 1) if each] == [0] * bool(bright) + [
        5,
        5,
        11,
    ]


def test_a_torch_is_a_poor_club_that_burns():
    who = replace(built(class_="fighter", ancestry="human"), hands=("torch",))
    game = fight("Fg", {"F": who}, {"g": monster(weaknesses={"fire": 5})})
    game.choose("play strike torch g-A", roll=[8, 3])
    assert (total(game.rolls[0].parts), game.damage("g-A")) == (9 - 2, 3 + 4 + 1 + 5)


@pytest.mark.parametrize(("dice", "damage"), [([15, 10, 4], 4), ([15, 9], 0), ([2], 0)])
def test_thrown_oil_must_hit_and_then_catch(dice, damage):
    game = fight("F..g", {"F": hero(items=["oil"])}).choose("play oil g-A", roll=dice)
    assert (game.damage("g-A"), game.table.holds("F", "oil")) == (damage, False)


@pytest.mark.parametrize(("potion", "dice", "healed"), [("minor", [6], 6), ("lesser", [6, 2], 13)])
def test_a_healing_potion(potion, dice, healed):
    game = fight("F.g", {"F": hero(items=[f"{potion}-healing-potion"])}, damage={"F": 15})
    game.choose(f"play {potion}-healing-potion F", roll=dice)
    assert (game.damage("F"), game.table.state.heroes["F"].items) == (15 - healed, ())


def test_a_magic_rapier_adds_one_and_a_rogue_is_trained_in_it():
    sheet = explore("F", {"F": carrying(built(class_="rogue", ancestry="elf"), "hatpin")}).table.sheet("F")
    attacks = {each.id: total(each.attack) for each in sheet.strikes}
    assert (attacks["rapier"], attacks["hatpin"]) == (7, 8)


def test_the_sheet_in_play_counts_conditions():
    table = explore(
        "F", {"F": built(class_="fighter")}, conditions={"F": {"frightened": 2}}, damage={"F": 5}
    ).table
    sheet, standing = table.sheet_view("F"), table.sheet("F")
    stats = {each.id: each for each in sheet.stats}
    assert (stats["ac"].amount, stats["hp"].note) == (
        standing.number("ac") - 2,
        f"{standing.number('hp') - 5} left.",
    )
    assert ("Frightened", -2) in sheet.strikes[0].attack.parts
