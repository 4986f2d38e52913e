from collections import Counter
from itertools import islice, product

from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.board import Board
from game.d20.geometry.lines import can_step
from game.d20.geometry.measure import DIRECTIONS, feet
from game.d20.geometry.paths import Path, distances, nearest_squares, paths

FIELD = Board(15, 15, {"field": product(range(15), repeat=2)})


def on_foot(board):
    """Difficult ground costs 5 more feet, and water cannot be entered."""
    return lambda square: {"difficult": 5}.get(board.terrain[square].kind) if square in board.terrain else 0


def walk(scene, speed, **options):
    return paths(scene.board, scene.at("a"), feet=speed, extra=on_foot(scene.board), **options)


def test_on_open_ground_a_path_is_as_long_as_the_distance():
    found = paths(FIELD, (7, 7), feet=30, extra=on_foot(FIELD))
    far = {square: feet(((7, 7),), (square,)) for square in FIELD.squares}
    assert {square: path.feet for square, path in found.items()} == {
        square: distance for square, distance in far.items() if 0 < distance <= 30
    }
    assert found[11, 11] == Path(((8, 8), (9, 9), (10, 10), (11, 11)), 30, 4, ())


def test_the_rulebooks_fighter_has_five_feet_left_after_two_diagonals(draw):
    scene = draw(
        """
        a . . . .

        . . . c c

        . . . b ,

        . . . c c
        """
    )
    first = walk(scene, 25)[scene.at("b")]
    assert (first.feet, first.diagonals) == (20, 2)
    last = paths(scene.board, scene.at("b"), feet=5, diagonals=2, extra=on_foot(scene.board))
    assert set(scene["c"]) <= last.keys()
    assert scene.at(",") not in last


def test_the_count_of_diagonals_carries_on_through_the_turn():
    found = paths(FIELD, (0, 0), feet=15, diagonals=3, extra=on_foot(FIELD))
    assert found[1, 1] == Path(((1, 1),), 10, 4, ())
    assert found[2, 2] == Path(((1, 1), (2, 2)), 15, 5, ())


def test_difficult_ground_adds_five_feet_even_on_the_dear_diagonal(draw):
    assert walk(draw("a .\n\n. ,"), 25, diagonals=1)[1, 1].feet == 15


def test_a_path_goes_round_walls_and_what_cannot_be_entered(draw):
    scene = draw("a|b ~\n\n. . .")
    found = walk(scene, 25)
    assert found[scene.at("b")].squares == ((0, 1), (1, 1), (1, 0))
    assert scene.at("~") not in found


def test_a_path_turns_as_little_as_it_can():
    found = paths(FIELD, (0, 0), feet=40, extra=on_foot(FIELD))
    assert found[5, 2].squares == ((1, 1), (2, 2), (3, 2), (4, 2), (5, 2))


def test_risks_are_the_risky_squares_left_and_not_the_one_arrived_at(draw):
    scene = draw("a . . b")
    assert walk(scene, 25, risky={(0, 0), (2, 0), (3, 0)})[3, 0].risks == ((0, 0), (2, 0))


def test_a_path_goes_the_safe_way_if_there_are_feet_to_spare(draw):
    scene = draw("a x b .\n\n. . . .")
    assert walk(scene, 15, risky=scene["x"])[2, 0] == Path(((1, 1), (2, 0)), 15, 2, ())
    assert walk(scene, 10, risky=scene["x"])[2, 0] == Path(((1, 0), (2, 0)), 10, 0, scene["x"])


def test_a_square_beyond_the_safe_ways_reach_is_reached_by_the_risky_way(draw):
    scene = draw("a x . . b\n\n. . . # #")
    found = walk(scene, 20, risky=scene["x"])
    assert (found[3, 0].risks, found[4, 0].risks) == ((), scene["x"])


def test_a_risk_is_taken_before_an_avoided_square_is_entered(draw):
    scene = draw("a x b\n\n. r .")
    assert walk(scene, 25, risky=scene["r"], avoid=scene["x"])[2, 0].squares == ((1, 1), (2, 0))


def test_a_large_figure_does_not_fit_through_a_narrow_doorway(draw):
    scene = draw("a . .|. .\n\n. . . . .")
    assert list(walk(scene, 50, size=2)) == [(1, 0)]


def test_each_square_is_asked_about_once():
    asked = Counter()
    paths(FIELD, (7, 7), feet=30, extra=lambda square: asked.update([square]) or 0, risky={(8, 7), (8, 8)})
    assert set(asked.values()) == {1}


def every_walk(board, square, left, diagonals, risky, avoid, cost=(0, 0, 0)):
    """The end, and the avoided squares, risks and feet, of every walk: the rules, with no cleverness."""
    for x, y in DIRECTIONS.values():
        to, diagonal = (square[0] + x, square[1] + y), bool(x and y)
        if can_step(board, square, to):
            step = (10 if diagonal and diagonals % 2 else 5) + on_foot(board)(to)
            if step <= left:
                total = cost[0] + (to in avoid), cost[1] + (square in risky), cost[2] + step
                yield to, total
                yield from every_walk(board, to, left - step, diagonals + diagonal, risky, avoid, total)


@settings(max_examples=60, deadline=None)
@given(st.data(), st.integers(0, 1))
def test_no_walk_is_better_than_the_path_found(boards, data, diagonals):
    board = data.draw(boards)
    squares = st.sampled_from(sorted(board.squares))
    start, risky, avoid = data.draw(st.tuples(squares, st.sets(squares), st.sets(squares)))
    best = dict(sorted(every_walk(board, start, 20, diagonals, risky, avoid), reverse=True))
    best.pop(start, None)
    found = paths(board, start, feet=20, diagonals=diagonals, extra=on_foot(board), risky=risky, avoid=avoid)
    assert best == {
        square: (sum(step in avoid for step in path.squares), len(path.risks), path.feet)
        for square, path in found.items()
    }


def test_distances_lead_to_the_nearest_goal_and_count_difficult_ground(draw):
    scene = draw("g , . . . . g|.")
    assert distances(scene.board, scene["g"]) == {
        (x, 0): far for x, far in enumerate([0, 5, 15, 15, 10, 5, 0])
    }


def test_distances_go_round_obstacles_and_barred_terrain(draw):
    scene = draw("a ~ g\n\n. @ .\n\n. . .")
    assert distances(scene.board, scene["g"])[0, 0] == 10
    assert distances(scene.board, scene["g"], barred=frozenset({"water"}))[0, 0] == 25


def test_a_goal_in_barred_terrain_is_still_approached(draw):
    scene = draw("a . ~")
    assert distances(scene.board, scene["~"], barred=frozenset({"water"}))[0, 0] == 10


def test_a_large_figure_is_led_to_the_mouth_of_a_passage_too_narrow_for_it(draw):
    scene = draw("a . . . . g\n\n. . . . # #")
    assert distances(scene.board, scene["g"], size=2) == {(2, 0): 10, (1, 0): 15, (0, 0): 20}


def test_the_nearest_squares_are_those_walked_to_and_then_the_rest(draw):
    scene = draw(". .|a .\n\n. .|. .")
    order = list(nearest_squares(scene.board, scene.at("a")))
    assert order == [(2, 0), (2, 1), (3, 0), (3, 1), (1, 0), (1, 1), (0, 0), (0, 1)]


def test_the_nearest_squares_begin_with_the_neighbours():
    first = islice(nearest_squares(FIELD, (7, 7)), 9)
    assert set(first) == set(product((6, 7, 8), repeat=2))
