import pytest

from game.d20.events import Walked
from tests.d20.example import BRAWLS, fight, hero, monster

GUARD = {"g": monster(knows="attack-of-opportunity")}


def reachable(game):
    return {option.square: option.cost for option in game.decision.options if option.square}


def test_diagonals_alternate_across_the_whole_turn():
    game = fight("F....\n.....\n.....\n....g")
    game.choose("play stride")
    assert (reachable(game)[1, 1], reachable(game)[2, 2], reachable(game)[3, 3]) == (5, 15, 20)
    game.choose("to 1,1", "play stride")
    assert reachable(game)[2, 2] == 10
    game.choose("to 2,1", "end-turn", "play stride")
    assert reachable(game)[3, 2] == 5


def test_difficult_ground_costs_five_more_and_cannot_be_stepped_into():
    game = fight(".F::..#g")
    game.choose("play step")
    assert reachable(game) == {(0, 0): 5}
    game.undo()
    game.choose("play stride")
    assert reachable(game) == {(0, 0): 5, (2, 0): 10, (3, 0): 20, (4, 0): 25}


def test_one_passes_through_an_ally_but_not_a_foe_and_stops_on_neither():
    game = fight(".g.FR.")
    game.choose("play stride")
    assert set(reachable(game)) == {(2, 0), (5, 0)}


def test_a_waypoint_splits_one_stride():
    game = fight("F...\n....\n###g")
    game.choose("play stride", "waypoint", "to 0,1")
    assert max(reachable(game).values()) <= 20
    game.choose("to 2,1")
    assert (game.table.square_of("F"), game.table.turn.actions) == ((2, 1), 2)


def test_leaving_a_square_in_reach_provokes_once_and_the_option_says_so():
    game = fight("F...\n.g..", {}, GUARD)
    game.choose("play stride")
    assert game.decision.option("to 3,0").risks == ((0, 0), (1, 0), (2, 0))
    game.choose("to 3,0", roll=[15, 4])
    assert (game.damage("F"), game.table.square_of("F"), len(game.rolls)) == (6, (3, 0), 1)


def test_a_step_provokes_nothing():
    game = fight(".Fg", {}, GUARD).choose("play step", "to 0,0")
    assert not game.rolls


@pytest.mark.parametrize("answer", ["play stand", "draw dagger"])
def test_standing_up_and_drawing_provoke(answer):
    game = fight("Fg", {"F": hero(items=["dagger"])}, GUARD, conditions={"F": ["prone"]}).choose(answer)
    assert [roll.roller.id for roll in game.rolls] == ["g-A"]


def test_a_hero_who_is_felled_on_the_way_goes_no_farther():
    game = fight("R..Fg", {}, GUARD, order=["F"], damage={"F": 19})
    game.choose("play stride", "to 1,0", roll=[15, 4])
    assert game.table.square_of("F") == (3, 0)


def test_the_prone_can_only_stand():
    game = fight("F..g", conditions={"F": ["prone"]})
    assert {"play stride", "play step"}.isdisjoint(game.options)
    assert "play stride" in game.choose("play stand").options


@pytest.mark.parametrize(("speed", "farthest"), [(25, 2), (30, 3)])
def test_a_leap_clears_a_gap(speed, farthest):
    game = fight("FO....g", {"F": hero(speed=speed)}).choose("play leap")
    assert max(x for x, _ in reachable(game)) == farthest


@pytest.mark.parametrize(("face", "square", "hurt"), [(20, (6, 0), 0), (19, (4, 0), 10)])
def test_a_long_jump_has_its_length_as_its_dc_and_a_failure_falls_short(face, square, hurt):
    game = fight("F..OOO.#g").choose("play long-jump", "to 2,0")
    game.choose("to 6,0", roll=[face])
    if hurt:
        game.choose("decline")
    assert (game.table.square_of("F"), game.damage("F")) == (square, hurt)


@pytest.mark.parametrize(("face", "square"), [(15, (4, 0)), (14, (2, 0))])
def test_a_high_jump_clears_an_obstacle_at_dc_30(face, square):
    game = fight("F..%.#g", {"F": hero(athletics=15)})
    game.choose("play high-jump", "to 2,0", "to 4,0", roll=[face])
    assert game.table.square_of("F") == square


def test_calm_water_needs_no_check_but_cannot_be_walked():
    game = fight("F~~~.g")
    assert "play stride" not in game.options
    game.choose("play swim")
    assert (set(reachable(game)), game.rolls) == ({(1, 0), (2, 0)}, [])


@pytest.mark.parametrize(("face", "farthest"), [(20, 3), (15, 2)])
def test_rough_water_is_swum_ten_feet_or_fifteen(face, farthest):
    game = fight("F====g").choose("play swim", roll=[face])
    assert max(x for x, _ in reachable(game)) == farthest


def test_rough_water_carries_off_one_who_has_not_swum_this_turn():
    game = fight("F==#g").choose("play swim", "to 1,0", "end-turn", roll=[15])
    assert game.table.square_of("F") == (1, 0)
    assert game.choose("end-turn").table.square_of("F") == (2, 0)


def test_climbing_needs_both_hands():
    assert "play climb" not in fight("F^^g", {"F": hero(hands=["dagger"])}).options


def test_a_climber_goes_five_feet_is_flat_footed_and_can_fall():
    game = fight("F^^^g").choose("play climb", roll=[15])
    assert set(reachable(game)) == {(1, 0)}
    game.choose("to 1,0")
    assert game.table.view().heroes[0].defenses[0] == ("AC", 16)
    game.choose("play climb", "decline", roll=[2])
    assert (game.damage("F"), game.conditions("F")) == (10, {"prone": 0})


def test_grabbing_an_edge_takes_twenty_feet_off_a_fall():
    game = fight("F^^^g").choose("play climb", "to 1,0", "play climb", "react grab-an-edge", roll=[15, 2, 15])
    assert game.damage("F") == 0


@pytest.mark.parametrize(("face", "farthest"), [(20, 5), (15, 2)])
def test_balancing_goes_at_half_speed_or_all_of_it(face, farthest):
    game = fight("F______g").choose("play balance", roll=[face])
    assert max(x for x, _ in reachable(game)) == farthest


@pytest.mark.parametrize(("face", "square"), [(14, (2, 0)), (13, (0, 0))])
def test_tumbling_through_is_acrobatics_against_reflex_dc(face, square):
    game = fight("Fg.", {}, {"g": monster(reflex=4)}).choose("play tumble-through g-A")
    assert reachable(game) == {(2, 0): 15}
    assert game.choose("to 2,0", roll=[face]).table.square_of("F") == square


def test_a_monster_goes_round_what_it_cannot_cross_and_a_swimmer_does_not():
    river = "g~F\n.~.\n..."
    walker = fight(river, {}, {"g": monster(actions=list(BRAWLS))}, order=["g-A"])
    swimmer = fight(river, {}, {"g": monster(actions=list(BRAWLS), knacks="swims")}, order=["g-A"])
    assert (walker.table.square_of("g-A"), swimmer.table.square_of("g-A")) == ((2, 1), (1, 0))
    assert [event.feet for event in swimmer.log if isinstance(event, Walked)] == [5]
