from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.board import Board
from game.board.tiles import Tile, join
from game.d20.geometry.areas import burst
from game.d20.geometry.lines import can_step, clear, cover, exposed, exposed_from_corner, lit, on_wall
from game.d20.geometry.paths import distances

COVER = {
    "in the open": ("a . . b", 0),
    "behind a creature": ("a . x b", 1),
    "behind an obstacle": ("a . @ b", 2),
    "behind both": ("a x @ b", 2),
    "behind a wall": ("a .|. b", None),
    "beside each other, with a wall between": ("a|b\n\n. .", None),
    "behind a shut door": ("aHb", None),
    "across a hole": ("a # b", None),
    "diagonally past a wall's end": ("a|.\n\n. b", 2),
    "diagonally round a building's corner": ("a #\n\n. b", 2),
    "diagonally through a wall": ("a|.\n\n.|b", None),
    "diagonally into a room's corner": ("a .\n  -\n.|b", None),
    "diagonally between two creatures": ("a x\n\nx b", 0),
    "partly behind a corner": ("a . . .\n    - -\n. . . b", 2),
    "seen by leaning out at a wall's end": ("a . . .\n  - - -\n. . . b", 2),
    "well behind a corner": ("a . . .\n\n. . . .\n    - -\n. . . b", None),
    "large, and half behind an obstacle": ("a . @ b b\n\n. . . b b", 0),
    "large, and all behind an obstacle": ("a @ b b\n\n. . b b", 2),
    "large, and all behind a creature": ("a x b b\n\n. . b b", 1),
    "large, and leaning round a wall's end": ("a a|b\n\na a .", 2),
    "large, and half in a doorway": ("a a|b b\n\na a b b", 0),
}


@pytest.mark.parametrize(("drawing", "bonus"), COVER.values(), ids=COVER)
def test_cover(draw, drawing, bonus):
    scene = draw(drawing)
    assert cover(scene.board, scene["a"], scene["b"], scene["x"]) == bonus
    assert cover(scene.board, scene["b"], scene["a"], scene["x"]) == bonus


def test_an_open_door_gives_no_cover(draw):
    scene = draw("aHb")
    assert cover(scene.opened, scene["a"], scene["b"]) == 0


def test_an_obstacle_does_not_block_sight_but_a_walls_end_does(draw):
    scene = draw("a @ b\n-\n. c .")
    assert clear(scene.board, scene.at("a"), scene.at("b"))
    assert not clear(scene.board, scene.at("a"), scene.at("c"))


def test_a_seam_between_tiles_blocks_nothing(draw):
    board = join([Tile("hall"), Tile("hall", x=2, name="east")], {"hall": draw(". .").board})
    assert clear(board, (0, 0), (3, 0))
    assert can_step(board, (1, 0), (2, 0))


def test_an_area_stops_at_a_wall_and_at_the_edge_of_the_map(draw):
    scene = draw("a @ .|b")
    assert exposed(scene.board, (0, 0), [(x, 0) for x in (4, 3, 2, 1, 0, -1)]) == ((2, 0), (1, 0), (0, 0))


def test_a_burst_fills_its_own_side_of_a_wall(draw):
    scene = draw("a a|b\n\na a|b")
    assert not on_wall(scene.board, (1, 1))
    assert set(exposed_from_corner(scene.board, (1, 1), burst((1, 1), 20))) == set(scene["a"])


def test_a_burst_on_a_wall_spreads_on_both_sides_but_not_off_the_map(draw):
    scene = draw("a|a\n\na|a")
    assert on_wall(scene.board, (1, 1))
    assert set(exposed_from_corner(scene.board, (1, 1), burst((1, 1), 10))) == set(scene["a"])
    assert exposed_from_corner(scene.board, (-1, 1), scene["a"]) == ()


def test_light_has_a_radius_and_passes_only_an_open_door(draw):
    scene = draw(". a a a aHb .")
    assert lit(scene.board, (3, 0), 10) == set(scene["a"])
    assert lit(scene.opened, (3, 0), 10) == {*scene["a"], *scene["b"]}


STEPS = {
    "straight": ("a b", True),
    "into water": ("a ~", True),
    "diagonally past one obstacle": ("a @\n\n. b", True),
    "between two obstacles": ("a @\n\n@ b", False),
    "into an obstacle": ("a @", False),
    "through a wall": ("a|b", False),
    "through a shut door": ("aHb", False),
    "past a wall's end": ("a|.\n\n. b", False),
    "past a hole": ("a #\n\n. b", False),
    "two squares": ("a . b", False),
}


@pytest.mark.parametrize(("drawing", "allowed"), STEPS.values(), ids=STEPS)
def test_a_step(draw, drawing, allowed):
    board = draw(drawing).board
    assert can_step(board, (0, 0), max(board.squares)) == allowed


LARGE_STEPS = {
    "in the open": ("a b .\n\n. . .", True),
    "off the map": ("a b .\n\n. . #", False),
    "through a narrow doorway": ("a b .\n\n. .|.", False),
    "astride a wall": ("a b .\n    -\n. . .", False),
    "onto an obstacle": ("a b .\n\n. . @", False),
    "diagonally past one obstacle": ("a . @\n\n. b .\n\n. . .", True),
    "between two obstacles": ("a . @\n\n. b .\n\n@ . .", False),
    "past a wall's end": ("a .|.\n\n. b .\n\n. . .", False),
}


@pytest.mark.parametrize(("drawing", "allowed"), LARGE_STEPS.values(), ids=LARGE_STEPS)
def test_a_large_step(draw, drawing, allowed):
    scene = draw(drawing)
    assert can_step(scene.board, scene.at("a"), scene.at("b"), size=2) == allowed


@settings(max_examples=30, deadline=None)
@given(st.data())
def test_a_clear_line_is_the_boards_own_sight_both_ways(boards, data):
    board = data.draw(boards)
    single = Board(5, 5, {str(square): [square] for square in board.squares}, board.walls)
    for a, b in product(board.squares, repeat=2):
        assert clear(board, a, b) == single.sees(str(a), str(b))


@settings(max_examples=30, deadline=None)
@given(st.data())
def test_cover_is_the_same_in_a_mirror_and_nothing_is_seen_in_a_sealed_room(boards, data):
    board = data.draw(boards)
    walls = [(start[::-1], end[::-1]) for start, end in board.walls]
    terrain = {square[::-1]: ground for square, ground in board.terrain.items()}
    mirror = Board(5, 5, {"room": [square[::-1] for square in board.squares]}, walls, terrain=terrain)
    bare = board.furnished({}, ())
    for a, b in combinations(board.squares, 2):
        bonus = cover(board, (a,), (b,), [(2, 2)])
        assert bonus == cover(mirror, (b[::-1],), (a[::-1],), [(2, 2)])
        assert bonus is None or b in distances(bare, (a,))
        assert can_step(bare, a, b) == can_step(bare, b, a)
