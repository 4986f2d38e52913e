from game.board.board import Board
from game.board.text import KEY, draw_text


def test_a_drawing_shows_spaces_walls_holes_and_markers(board):
    room = board(
        """
        a a|b

        # c b
        """,
        start=(1, 0),
    )
    assert draw_text(room).splitlines() == [
        "    0   1   2",
        "  +---+---+---+",
        "0 | A   A*| B |",
        "  +---+...+   +",
        "1   # | C : B |",
        "      +---+---+",
        "",
        KEY,
        "",
        "A  a: adjacent to c",
        "B  b: adjacent to c",
        "C  c: adjacent to a, b",
        "*  start: at 1, 0 in a",
    ]


def test_spaces_after_z_get_two_letters():
    row = Board(28, 1, {str(x): [(x, 0)] for x in range(28)})
    assert draw_text(row).splitlines()[2].endswith(": Z  : AA : AB |")
