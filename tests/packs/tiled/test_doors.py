import pytest

from game.board.describe import describe
from game.board.text import draw_text

ROOMS = (
    '<objectgroup name="spaces"><object name="hall" width="20" height="20"/>'
    '<object name="cell" x="20" width="10" height="20"/></objectgroup>'
)
WALL = '<objectgroup name="walls"><object x="20"><polyline points="0,0 0,20"/></object></objectgroup>'
LINE = '<object name="gate" x="20" y="10"><polyline points="0,0 0,10"/></object>'


@pytest.mark.parametrize(
    "door",
    [
        LINE,
        '<object name="gate" x="21" y="19"><polyline points="0,0 -2,-8"/></object>',
        '<object name="gate" x="18" y="10" width="4" height="10"/>',
    ],
)
def test_a_door_cuts_its_own_gap_in_a_wall(pack, door):
    board = pack.read(ROOMS + WALL + pack.objects("Doors", door)).board
    assert describe(board)["doors"] == {"gate": {"from": [2, 1], "to": [2, 2], "spaces": ["hall", "cell"]}}
    assert board.walls == (((2, 0), (2, 1)),)
    assert (board.moves("hall", "cell"), board.arranged(()).moves("hall", "cell")) == (1, None)


def test_a_door_is_shown_in_the_drawing(pack):
    lines = draw_text(pack.read(ROOMS + WALL + pack.objects("doors", LINE)).board).splitlines()
    assert "1 | A   A H B | #" in lines
    assert lines[-1] == "=  gate: a door of hall and cell"


@pytest.mark.parametrize(
    ("door", "cause"),
    [
        (LINE.replace('name="gate"', ""), "has no name"),
        (LINE + LINE.replace('y="10"', ""), "has the same name as"),
        (LINE + LINE.replace("gate", "hatch"), "overlaps the door 'gate'"),
        (LINE.replace("0,10", "10,10"), "Doors run along the squares' edges"),
        (LINE.replace('x="20"', 'x="40"'), "is off the map"),
        ('<object name="gate" width="10" height="10"/>', "is not one straight stretch"),
        ('<object name="gate" x="20" y="10"><point/></object>', "is a single point"),
    ],
)
def test_a_faulty_door_is_refused_with_its_cause(pack, door, cause):
    assert cause in pack.refusal(ROOMS + pack.objects("doors", door))
