import pytest

from game.d20 import bonuses, checks
from game.d20.sums import total
from tests.d20.casting import (
    CLAWS_ONCE,
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    SUCCESS,
    UNDEAD,
    by_degree,
    caster,
    covers,
    next_round,
    offered,
)
from tests.d20.example import BRAWLS, explore, hero, monster

BRAWLER = {"g": monster(actions=list(BRAWLS))}
SWORDSMAN = {"F": hero(hands=["longsword"])}


def ac(game, figure):
    return total(checks.difficulty(game.table, figure, "ac"))


def attacks(game):
    return sum(roll.is_attack for roll in game.rolls)


@covers("burning-hands")
def test_burning_hands_rolls_2d6_once_for_everybody_in_a_15_foot_cone():
    game = caster("burning-hands", drawing="WgFgg")
    game.choose("play burning-hands", roll=[FAILURE, 3, 4, SUCCESS, CRITICAL_FAILURE])
    assert sorted(game.damage(each) for each in ("g-A", "F", "g-B")) == [3, 7, 14]
    assert game.damage("g-C") == 0


def test_a_spell_is_cast_once_for_each_time_that_it_was_prepared():
    game = caster("fear", "fear").choose("play fear g-A", roll=[CRITICAL_SUCCESS])
    next_round(game).choose("play fear g-A", roll=[CRITICAL_SUCCESS])
    assert not offered(next_round(game), "fear")


@covers("command")
@pytest.mark.parametrize(("face", "left"), [(FAILURE, 2), (CRITICAL_FAILURE, 0)])
def test_a_command_takes_one_action_or_on_a_critical_failure_all(face, left):
    game = caster("command", drawing="Wg", monsters=BRAWLER)
    game.choose("play command g-A", "choose stand-still", roll=[face])
    assert "no-reactions" in game.table.kit("g-A").knacks
    assert (attacks(next_round(game)), game.conditions("g-A")) == (left, {})


@pytest.mark.parametrize(("order", "column"), [("approach", 1), ("flee", 9), ("drop-prone", 4)])
def test_a_commanded_creature_goes_where_it_is_told(order, column):
    game = caster("command", drawing="W...g.......")
    face = CRITICAL_FAILURE if order == "drop-prone" else FAILURE
    next_round(game.choose("play command g-A", f"choose {order}", roll=[face]))
    assert (game.table.square_of("g-A"), game.table.has("g-A", "prone")) == (
        (column, 0),
        order == "drop-prone",
    )


def test_an_animal_cannot_be_commanded():
    assert not offered(caster("command", monsters={"g": monster(traits=["animal"])}), "command")


@covers("disrupting-weapons")
def test_two_disrupting_weapons_deal_1d4_more_to_the_undead():
    own = {"hands": ["dagger"]}
    game = caster("disrupting-weapons", drawing="WFg\nz..", monsters=UNDEAD, others=SWORDSMAN, own=own)
    game.choose("play disrupting-weapons F", "choose W").choose("play strike dagger z-B", roll=[10, 2, 3])
    game.choose("play strike longsword z-B", roll=[10, 5, 4]).choose(
        "play strike longsword g-A", roll=[15, 5]
    )
    assert (game.damage("z-B"), game.damage("g-A")) == (2 + 4 + 3 + 5 + 4 + 4, 5 + 4)


@covers("fear")
@by_degree(3, 2, 1, 0)
def test_fear_frightens_by_the_degree(face, expected):
    assert caster("fear").choose("play fear g-A", roll=[face]).table.value("g-A", "frightened") == expected


def test_a_critical_failure_against_fear_is_a_whole_turn_of_running():
    game = caster("fear", drawing="Wg" + "." * 20, monsters=BRAWLER)
    next_round(game.choose("play fear g-A", roll=[CRITICAL_FAILURE]))
    assert (game.table.square_of("g-A"), game.conditions("g-A")) == ((16, 0), {"frightened": 2})


@covers("feather-fall")
def test_feather_fall_is_a_reaction_that_saves_a_friend_from_a_fall():
    ram = {"name": "Ram", "actions": 3, "target": {"creature": "foe"}, "do": {"push": 5}}
    goat = {"g": monster(abilities={"ram": ram}, actions=[{"use": "ram"}])}
    game = caster("feather-fall", drawing="W.OFg", monsters=goat, order=["g-A"])
    game.choose("decline", "react feather-fall")
    assert (game.table.square_of("F"), game.damage("F"), game.conditions("F")) == ((2, 0), 0, {})
    assert game.table.state.heroes["W"].cast == ("feather-fall",)


@covers("fleet-step")
def test_fleet_step_adds_30_feet_for_ten_rounds():
    game = caster("fleet-step", drawing="Wg").choose("play fleet-step", "end-turn")
    speeds = []
    for _ in range(10):
        speeds.append(bonuses.speed(game.table, "W"))
        game.choose("play strike fist g-A", roll=[2]).choose("end-turn")
    assert speeds == [55] * 9 + [25]


@covers("force-bolt")
def test_force_bolt_never_misses_and_comes_back_with_ten_minutes_of_study():
    own = {"cards": ["force-bolt"], "items": ["spellbook"]}
    game = caster(own=own, drawing="W.gg", damage={"g-B": 49}).choose("play force-bolt g-A", roll=[3])
    assert (game.damage("g-A"), offered(game, "force-bolt")) == (4, [])
    game = caster(own=own, damage={"g-A": 49}).choose("play force-bolt g-A")
    assert game.table.state.used
    assert not game.choose("spend-time", "play study by W").table.state.used


@covers("gust-of-wind")
@by_degree((8, 5, {"prone"}), (2, 0, {"prone"}), (2, 0, {"buffeted"}), (2, 0, set()))
def test_a_gust_of_wind_holds_back_knocks_down_or_hurls(face, expected):
    game = caster("gust-of-wind", drawing="W.g........")
    game.choose("play gust-of-wind", roll=[face, *[2, 3] * (face == CRITICAL_FAILURE)])
    assert (game.table.square_of("g-A")[0], game.damage("g-A"), set(game.conditions("g-A"))) == expected


def test_a_buffeted_creature_cannot_come_nearer_for_a_round():
    game = caster("gust-of-wind", drawing="W..g", monsters=BRAWLER)
    next_round(game.choose("play gust-of-wind", roll=[SUCCESS]))
    assert game.table.square_of("g-A") == (3, 0)
    assert next_round(game).table.square_of("g-A") == (1, 0)


def test_a_flier_that_fails_against_the_wind_is_hurled():
    game = caster("gust-of-wind", drawing="W.g........", monsters={"g": monster(knacks=["flies"])})
    assert game.choose("play gust-of-wind", roll=[FAILURE]).table.square_of("g-A") == (8, 0)


def test_a_gust_of_wind_blows_mist_away():
    game = caster("obscuring-mist", "gust-of-wind", drawing="W.....g\n.......")
    next_round(game.choose("play obscuring-mist", "aim 5,1")).choose("play gust-of-wind", "aim east")
    assert game.conditions("W") == {}


@covers("heal", "heal-2")
@pytest.mark.parametrize(
    ("play", "roll", "healed"),
    [("heal 1", [5], 5), ("heal 2", [5], 13), ("heal-2 1", [5, 2], 7), ("heal-2 2", [1, 1], 18)],
)
def test_heal_restores_more_with_two_actions(play, roll, healed):
    game = caster("heal", "heal-2", drawing="WF.g", damage={"F": 19}).choose(f"play {play} F", roll=roll)
    assert game.damage("F") == 19 - healed


def test_heal_is_offered_for_hurt_friends_and_the_undead_within_its_range():
    game = caster("heal", drawing="gW.F.z..R", monsters=UNDEAD, damage={"F": 1, "R": 1, "g-A": 1})
    assert offered(game, "heal") == ["play heal 2 F", "play heal 2 z-B", "play heal 3"]


def test_two_actions_add_nothing_to_the_harm_that_heal_does():
    game = caster("heal", drawing="W.z", monsters=UNDEAD).choose("play heal 2 z-A", roll=[FAILURE, 5])
    assert game.damage("z-A") == 5


def test_three_actions_of_heal_reach_all_within_30_feet_with_one_die():
    hurt = dict.fromkeys(("W", "F", "R", "g-B"), 10)
    game = caster("heal", drawing="WFzg...R", monsters=UNDEAD, damage=hurt).choose(
        "play heal 3", roll=[6, SUCCESS]
    )
    assert [game.damage(each) for each in ("W", "F", "g-B", "R", "z-A")] == [4, 4, 4, 10, 3]


@covers("mage-armor")
def test_mage_armor_gives_1_ac_all_day():
    game = explore("W", {"W": hero(spells=["mage-armor"])}).choose("play mage-armor by W")
    assert ac(game.choose(*["spend-time", "pass-all"] * 7), "W") == 19


@covers("magic-missile")
def test_each_action_of_magic_missile_is_a_missile_with_its_own_target():
    game = caster("magic-missile", drawing="W.gg")
    game.choose("play magic-missile 3 g-A", "choose g-B", "choose g-A", roll=[1, 2, 4])
    assert (game.damage("g-A"), game.damage("g-B"), game.rolls) == (2 + 5, 3, [])


def test_magic_missile_needs_a_target_that_is_seen():
    assert not offered(caster("magic-missile", conditions={"g-A": ["invisible"]}), "magic-missile")


@covers("magic-weapon")
def test_a_magic_weapon_has_1_more_to_hit_and_two_dice():
    game = caster("magic-weapon", drawing="WFg", others={"F": hero(hands=["shortsword", "longsword"])})
    game.choose("play magic-weapon F", "choose longsword", "end-turn")
    game.choose("play strike longsword g-A", roll=[7, 3, 5]).choose(
        "play strike shortsword g-A", roll=[12, 2]
    )
    assert ([total(roll.parts) for roll in game.rolls], game.damage("g-A")) == ([8, 3], 3 + 5 + 4 + 2 + 4)


def test_a_weapon_that_is_magic_already_cannot_be_made_so():
    game = caster("magic-weapon", drawing="WFg", others={"F": hero(hands=["reed-cutter"])})
    assert not offered(game, "magic-weapon")


@covers("pest-form")
def test_pest_form_changes_the_numbers_and_takes_spells_and_weapons_away():
    own = {"level": 2, "hands": ["dagger"], "hp": 30}
    game = caster("pest-form", "daze", drawing="Wg", monsters=CLAWS_ONCE, own=own).choose("play pest-form")
    stealth = total(checks.build(game.table, "W", "stealth", "").parts)
    assert (ac(game, "W"), bonuses.speed(game.table, "W"), stealth) == (17, 10, 10)
    assert next_round(game, roll=[15, 1]).damage("W") == 3 + 5
    assert offered(game, "daze") + offered(game, "strike") == ["play strike fist g-A"]
    assert offered(game.choose("play pest-shape"), "daze")


@covers("physical-boost")
def test_physical_boost_adds_2_to_the_next_athletics_check():
    game = caster(drawing="Wg", own={"cards": ["physical-boost"]}).choose("play physical-boost W")
    game.choose("play trip g-A", roll=[5]).choose("play trip g-A", roll=[10])
    assert [total(roll.parts) for roll in game.rolls] == [2, -5]


def test_physical_boost_is_not_lost_to_a_foes_roll():
    tripper = {"g": monster(actions=[{"use": "trip", "once": "combat"}])}
    game = caster(drawing="Wg", monsters=tripper, own={"cards": ["physical-boost"]})
    next_round(game.choose("play physical-boost W"), roll=[5])
    assert (total(game.rolls[-1].against), game.conditions("W")) == (10, {"limber": 0})


@covers("protective-ward")
def test_a_protective_ward_spreads_5_feet_each_round_that_it_is_sustained():
    game = caster(drawing="WFR.g", own={"cards": ["protective-ward"]}).choose("play protective-ward")
    assert ([ac(game, each) for each in "WFR"], offered(game, "ward")) == ([19, 19, 18], [])
    next_round(game).choose("play ward")
    assert ([ac(game, each) for each in "WFR"], offered(game, "ward")) == ([19, 19, 19], [])
    assert ac(next_round(game).choose("end-turn"), "W") == 18


@covers("sanctuary")
@pytest.mark.parametrize(
    ("face", "made", "lasts"), [(FAILURE, 0, True), (SUCCESS, 3, True), (CRITICAL_SUCCESS, 3, False)]
)
def test_one_will_save_settles_a_turn_of_attacks_on_a_sanctuary(face, made, lasts):
    game = caster("sanctuary", drawing="Wg", monsters=BRAWLER).choose("play sanctuary W")
    next_round(game, roll=[face])
    assert (len(game.rolls), attacks(game), game.table.has("W", "sheltered")) == (1 + made, made, lasts)


def test_a_foe_that_a_sanctuary_stops_loses_the_action_and_turns_on_another():
    game = caster("sanctuary", drawing="WgF", monsters=BRAWLER, damage={"W": 5}).choose("play sanctuary W")
    next_round(game, roll=[FAILURE])
    assert [roll.target.id for roll in game.rolls if roll.is_attack] == ["F", "F"]


def test_a_sanctuary_ends_with_a_hostile_action():
    game = caster("sanctuary", drawing="Wg").choose("play sanctuary W", "play strike fist g-A")
    assert game.conditions("W") == {}


@covers("shocking-grasp")
@pytest.mark.parametrize(("traits", "bonus", "lingers"), [([], 7, False), (["metal"], 8, True)])
def test_shocking_grasp_deals_2d12_and_does_better_against_metal(traits, bonus, lingers):
    game = caster("shocking-grasp", drawing="Wg", monsters={"g": monster(traits=traits)})
    game.choose("play shocking-grasp g-A", roll=[10, 12, 3])
    assert (total(game.rolls[0].parts), game.damage("g-A")) == (bonus, 15)
    assert game.table.has("g-A", "persistent-damage") == lingers


@covers("sleep")
@by_degree({"asleep"}, {"asleep"}, {"drowsy"}, set())
def test_sleep_fells_nobody_but_leaves_them_unconscious(face, expected):
    game = caster("sleep", drawing="W...g\n.....").choose("play sleep", "aim 4,1", roll=[face])
    assert set(game.conditions("g-A")) == expected
    assert game.table.can_act("g-A") == (face >= SUCCESS)


def test_a_creature_of_level_4_does_a_degree_better_against_sleep():
    game = caster("sleep", drawing="W...g\n.....", monsters={"g": monster(level=4)})
    assert game.choose("play sleep", "aim 4,1", roll=[FAILURE]).conditions("g-A") == {"drowsy": 0}


def test_a_blow_wakes_a_sleeper():
    game = caster("sleep", drawing="Wg.\n...").choose("play sleep", "aim 2,1", roll=[FAILURE])
    assert game.choose("play strike fist g-A").conditions("g-A") == {}
