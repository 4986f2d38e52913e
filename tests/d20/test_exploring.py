from dataclasses import replace

import pytest

from game.d20 import senses
from game.d20.party import recruits
from game.d20.sums import total
from game.story.state import Task
from tests.d20.example import Example, explore, fight, hero, monster, table_for

WIRE = {
    "wire": {
        "name": "Wire",
        "at": "spot-1",
        "dc": 15,
        "sprung": {"hazard": 9, "damage": "1d8", "type": "piercing"},
    }
}


def doing(activity, **more):
    return replace(hero(**more), activity=activity)


def begin(task, drawing, heroes, monsters=None, roll=(), **scene):
    table = table_for(drawing, heroes, monsters, **scene)
    table.plan(task)
    table.dice.extend(roll)
    game = Example(table)
    assert not table.dice
    return game


def initiative(*args, **more):
    return begin(Task("deal"), *args, **more)


def arriving(*args, **more):
    return begin(Task("own", "arrive"), *args, **more)


@pytest.mark.parametrize(("roll", "order"), [([11, 14], ("F", "g-A")), ([10, 14], ("g-A", "F"))])
def test_initiative_is_perception_and_ties_go_to_the_foe(roll, order):
    assert initiative("F.g", {"F": hero(perception=4)}, roll=roll).table.combat.order == order


def test_a_scout_adds_one_to_everybodys_initiative():
    game = initiative("FR.g", {"F": doing("scouting")})
    assert [roll.result for roll in game.rolls] == [11, 11, 10]


def test_one_who_defends_has_a_shield_up_until_the_first_turn():
    biter = {"g": monster(actions=[{"strike": "claws"}])}
    game = initiative("Fg", {"F": doing("defending", hands=["shield"])}, biter)
    assert (total(game.rolls[-1].against), game.conditions("F")) == (20, {})


def test_avoiding_notice_rolls_stealth_and_starts_unseen():
    game = initiative("F..g", {"F": doing("avoiding-notice", stealth=7)}, roll=[5, 1])
    assert game.rolls[0].result == 12
    assert senses.sight(game.table, "g-A", "F") == senses.Sight.UNDETECTED


def test_a_lurking_monster_is_nowhere_in_the_view_or_the_log_until_it_is_sought():
    lurker = {"g": monster(name="Lurker", knacks="sneaks-in", skills={"stealth": 5})}
    game = initiative("F.%g", {}, lurker, roll=[20, 10])
    view = game.table.view()
    assert (view.enemies, [card.id for card in view.combat.row]) == ((), ["F"])
    assert "Lurker" not in game.said + str(game.decision.options)
    assert game.choose("play seek", roll=[15]).table.view().enemies


@pytest.mark.parametrize(("face", "found"), [(15, True), (14, False)])
def test_a_searcher_has_one_secret_check_on_arriving(face, found):
    game = arriving("FR.1", {"F": doing("searching")}, roll=[face], secrets=WIRE)
    assert ("Found: Wire." in game.said, game.rolls) == (found, [])


def test_the_log_is_the_same_for_a_missed_secret_and_for_none():
    party = {"F": doing("searching")}
    assert arriving("F.1", party, secrets=WIRE).said == arriving("F.1", party).said


@pytest.mark.parametrize(
    ("activity", "by", "roll"),
    [
        ("investigating", "investigate", [10]),
        ("tracking", "track", [10]),
        ("sensing-direction", "sense-direction", [12]),
        ("detecting-magic", "detect-magic", []),
    ],
)
def test_each_way_of_looking_finds_its_own_kind_of_secret(activity, by, roll):
    clue = {"clue": {"name": "Clue", "at": "spot-1", "dc": 15, "by": by, "skill": "society"}}
    looker = doing(activity, society=5, survival=5, spells=["detect-magic"])
    assert "Found: Clue." in arriving("F.1", {"F": looker}, roll=roll, secrets=clue).said
    assert "Found" not in arriving("F.1", {"F": doing("searching", perception=20)}, secrets=clue).said


def test_a_turn_spent_searching_is_another_check():
    game = explore("F.1", secrets=WIRE).choose("spend-time", "play seek by F", roll=[15])
    assert "Found: Wire." in game.said


def test_a_trap_stops_whoever_treads_on_it_and_goes_off_once():
    game = fight("F.1..g", secrets=WIRE).choose("play stride", "to 4,0", roll=[9, 5])
    assert (game.table.square_of("F"), game.damage("F")) == ((2, 0), 5)
    game.choose("play stride", "to 1,0", "play stride", "to 4,0")
    assert game.damage("F") == 5


def test_a_path_goes_round_a_trap_that_has_been_found():
    game = fight("F.1..g\n......", secrets=WIRE).choose("play seek", "play stride", roll=[15])
    assert (2, 0) not in game.decision.option("to 3,0").squares


def going(effects, heroes, **more):
    return explore("FR", heroes, exits=[{"label": "Go", "do": effects}], **more).choose("leave go")


@pytest.mark.parametrize(
    ("first", "second", "time"), [(None, None, 4), ("searching", None, 8), ("hustling", None, 4)]
)
def test_travel_goes_at_the_pace_of_the_slowest(first, second, time):
    assert going({"travel": 4}, {"F": doing(first), "R": doing(second)}).table.state.time == time


def _premade(key, **changes):
    table = table_for("F")
    return replace(recruits.party(table.shelf, table.rules, [key], 2)[key], **changes)


def test_hustling_saves_ten_minutes_for_each_point_of_constitution_and_at_most_half():
    runner = _premade(next(iter(table_for("F").shelf.heroes)), activity="hustling")
    wind = table_for("F", {"F": runner}).sheet("F").abilities["con"]
    assert wind >= 1
    assert going({"travel": 10}, {"F": runner, "R": runner}).table.state.time == 10 - wind
    assert going({"travel": 2}, {"F": runner, "R": runner}).table.state.time == 1


def test_a_nights_rest_heals_constitution_times_level_and_starts_a_new_day():
    sleeper = _premade(next(iter(table_for("F").shelf.heroes)))
    game = going([{"advance_time": 5}, {"rest": "night"}], {"F": sleeper}, damage={"F": 15, "R": 5})
    assert game.damage("F") == 15 - 2 * game.table.sheet("F").abilities["con"]
    assert (game.damage("R"), game.table.state.time) == (4, 0)


@pytest.mark.parametrize(("level", "xp"), [(-1, 20), (1, 40), (3, 80)])
def test_each_hero_gains_a_monsters_xp(level, xp):
    game = fight("FgR", {}, {"g": monster(hp=1, level=level)}).choose("play strike fist g-A")
    assert [each.xp for each in game.table.state.heroes.values()] == [xp, xp]


def test_coins_and_finds():
    game = going([{"earn": "2 gp 5 sp"}, {"pay": "7 cp"}, {"take": "torch", "count": 3}], {}).choose(
        "give torch R"
    )
    assert (game.table.state.coins, game.table.state.heroes["R"].count("torch")) == (243, 3)


def test_what_was_thrown_is_back_in_hand_after_the_fight():
    game = fight("F.g", {"F": hero(hands=["dagger"])}, {"g": monster(hp=1)}).choose(
        "play strike dagger-thrown g-A"
    )
    assert game.table.state.heroes["F"].hands == ("dagger",)


def test_a_card_that_a_challenge_names_needs_no_roll():
    roll = {"check": "athletics", "dc": 30, "success": "up", "failure": "down"}
    wall = {"wall": {"name": "Wall", "at": "spot-1", "text": "High.", "roll": roll, "cards": {"rope": "up"}}}
    game = explore("FR1", {"R": hero(items=["rope"])}, challenges=wall, entries=["up", "down"]).choose(
        "spend-time"
    )
    assert "play rope on wall by F" not in game.options
    assert (game.choose("play rope on wall by R").table.page.title, game.rolls) == ("up", [])


def test_a_combat_challenge_is_tried_from_the_next_square():
    lever = {"lever": {"name": "Lever", "at": "spot-1", "text": "Stiff.", "actions": 2, "read": "pulled"}}
    game = fight("F.1#g", challenges=lever, entries={"pulled": [{"end_combat": "won"}]})
    assert "attempt lever F" not in game.options
    assert not game.choose("play step", "to 1,0", "attempt lever F", "continue").table.in_combat
