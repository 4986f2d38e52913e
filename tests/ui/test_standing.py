from game.board.board import Board
from game.ui.table.standing import Standing

HALL = [(x, y) for x in range(3) for y in range(3)]
CELL = [(3, 0), (3, 1), (4, 0), (4, 1)]
BOARD = Board(5, 3, {"hall": HALL, "cell": CELL})
EIGHT = [f"figure-{letter}" for letter in "abcdefgh"]


def test_eight_pawns_in_a_space_each_get_a_square_and_leave_its_token_showing():
    standing = Standing(BOARD)
    standing.update(dict.fromkeys(EIGHT, "hall"), tokens=[(1, 1)])
    assert sorted(standing.squares.values()) == [square for square in HALL if square != (1, 1)]


def test_in_too_small_a_space_pawns_shrink_and_stand_side_by_side():
    standing = Standing(BOARD)
    standing.update(dict.fromkeys(EIGHT, "cell"), tokens=[])
    stances = [standing.stance(figure) for figure in EIGHT]
    assert all(stance.size < 1 and (int(stance.at.x), int(stance.at.y)) in CELL for stance in stances)
    assert min(a.at.distance_to(b.at) for a in stances for b in stances if a is not b) > 0.5


def test_pawns_keep_their_squares_as_others_come_and_go():
    standing = Standing(BOARD)
    standing.update({"a": "hall", "b": "hall", "c": "cell"}, tokens=[])
    square = standing.squares["b"]
    standing.update({"b": "hall", "c": "hall"}, tokens=[])
    assert standing.squares["b"] == square
    assert standing.squares["c"] in set(HALL) - {square}
