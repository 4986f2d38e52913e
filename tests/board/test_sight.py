from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.board import Board
from game.board.grid import sides


def test_sight_passes_through_an_open_corner(board):
    room = board("""
        a b

        c d
    """)
    assert room.sees("a", "d")


def test_touching_the_end_of_a_wall_blocks_sight(board):
    room = board("""
        a b
          -
        c d
    """)
    assert not room.sees("a", "d")
    assert not room.sees("b", "c")


def test_a_line_that_just_misses_the_end_of_a_wall_is_clear(board):
    room = board("""
        a x x
        -
        y y b
    """)
    assert room.sees("a", "b")


def test_a_hole_blocks_sight(board):
    room = board("""
        a # b

        c c c
    """)
    assert not room.sees("a", "b")


def test_touching_the_corner_of_a_hole_blocks_sight(board):
    room = board("""
        a #

        b c
    """)
    assert not room.sees("a", "c")


def test_any_square_of_a_space_may_do_the_seeing(board):
    room = board("""
        a|x|b

        a|x|b

        a x b
    """)
    assert room.sees("a", "b")


def test_a_wall_inside_a_space_blocks_sight_across_it(board):
    room = board("a x|x b")
    assert room.moves("a", "b") == 2
    assert not room.sees("a", "b")


def test_sight_between_huge_spaces_does_not_try_every_pair_of_squares():
    """There are 324 million pairs, and the doors at opposite ends of the hall leave no line clear."""
    spaces = {"west": range(90), "hall": range(90, 110), "east": range(110, 200)}
    walls = [((90, y), (90, y + 1)) for y in range(1, 200)] + [((110, y), (110, y + 1)) for y in range(199)]
    room = Board(200, 200, {name: product(xs, range(200)) for name, xs in spaces.items()}, walls)
    assert room.moves("west", "east") == 2
    assert not room.sees("west", "east")


@st.composite
def boards(draw):
    width, height = draw(st.integers(2, 7)), draw(st.integers(2, 6))
    squares = list(product(range(width), range(height)))
    holes = draw(st.sets(st.sampled_from(squares), max_size=4))
    hearts = draw(st.lists(st.sampled_from(squares), min_size=3, max_size=8))
    spaces = {}
    for x, y in sorted(set(squares) - holes):
        nearest = min(hearts, key=lambda heart: abs(heart[0] - x) + abs(heart[1] - y))
        spaces.setdefault(str(nearest), []).append((x, y))
    edges = sorted({edge for square in squares for edge, _ in sides(square)})
    return Board(width, height, spaces, draw(st.sets(st.sampled_from(edges), max_size=25)))


@settings(deadline=None)
@given(boards())
def test_sight_is_symmetric(room):
    # A board remembers each answer both ways round, so the way back is asked of a twin.
    for a, b in product(room.spaces, repeat=2):
        twin = Board(room.width, room.height, room.spaces, room.walls)
        assert room.sees(a, b) == twin.sees(b, a)


@settings(deadline=None)
@given(boards())
def test_sight_agrees_with_a_ruler_laid_between_every_pair_of_squares(room):
    on_map = {square for squares in room.spaces.values() for square in squares}
    rim = [edge for square in on_map for edge, beyond in sides(square) if beyond not in on_map]
    for a, b in product(room.spaces, repeat=2):
        lines = product(room.spaces[a], room.spaces[b])
        clear = any(not any(touches(*line, wall) for wall in [*room.walls, *rim]) for line in lines)
        assert room.sees(a, b) == clear


def touches(one, other, wall):
    """The textbook test for two segments, in half squares. No centre is ever in line with a wall."""
    p, q = ((2 * x + 1, 2 * y + 1) for x, y in (one, other))
    r, s = ((2 * x, 2 * y) for x, y in wall)
    return side(r, s, p) * side(r, s, q) < 0 and side(p, q, r) * side(p, q, s) <= 0


def side(a, b, point):
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
