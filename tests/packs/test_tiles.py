"""Several map tiles in one encounter. The mill's floor is 4 by 2 squares: the door, and then the loft."""

import pytest

from game.cli.terminal import sheets
from game.core.driver import Game
from game.packs.library import inspect, load
from game.quest.party.recruits import suggested
from game.quest.rules import set_skirmish
from tests.saves.mill import Mill, play_to

HATCH = (
    '<objectgroup name="doors">'
    '<object name="hatch" x="64"><polyline points="0,0 0,64"/></object></objectgroup>'
)


@pytest.fixture
def mill(tmp_path):
    return Mill(tmp_path)


def lay(mill, beside):
    mill.edit("story.yaml", "map: floor", f"map: floor\n    beside: {beside}")
    return mill


def board_of(mill):
    box = load(mill.folder).box
    return box.adventures["mill:rats"].encounters["inside"].board(box.boards)


def test_spaces_that_meet_at_a_seam_are_adjacent_and_out_of_sight(mill):
    board = board_of(lay(mill, "{map: floor, x: 4, y: 1}"))
    assert (board.width, board.height) == (8, 3)
    assert board.adjacent("loft") == ("door", "floor-door")
    assert (board.moves("door", "floor-loft"), board.range("loft", "floor-door")) == (3, None)
    assert board.range("floor-door", "floor-loft") == 1


def test_a_wall_on_either_tile_closes_a_seam(mill):
    wall = '<objectgroup name="walls"><object><polyline points="0,0 0,64"/></object></objectgroup>'
    mill.edit("floor.tmx", "</map>", f"{wall}</map>")
    assert board_of(lay(mill, "{map: floor, x: 4}")).moves("loft", "floor-door") is None


def test_only_a_name_that_is_taken_gets_the_tiles_own_in_front(mill):
    mill.write("yard.tmx", (mill.folder / "floor.tmx").read_text().replace("loft", "pond"))
    board = board_of(lay(mill, "[{map: yard, y: -2}, {map: yard, x: -4, as: west}]"))
    corners = {name: squares[0] for name, squares in board.spaces.items()}
    assert corners == {
        "door": (4, 2),
        "loft": (6, 2),
        "yard-door": (4, 0),
        "pond": (6, 0),
        "west-door": (0, 2),
        "west-pond": (2, 2),
    }


@pytest.mark.parametrize(
    ("beside", "cause"),
    [
        ("{map: floor, x: 3}", "The tile 'floor' overlaps 'floor' by 1 × 2 squares."),
        (
            "[{map: floor, x: 4}, {map: floor, x: 8}]",
            "'door' is on an earlier tile, and 'floor-door' is taken",
        ),
        ("{map: flor, x: 4}", "There is no map called 'flor'."),
        ("{map: floor, x: 999}", "'x' must be at most 200"),
    ],
)
def test_a_faulty_layout_is_one_error_at_its_line(mill, beside, cause):
    (problem,) = inspect(lay(mill, beside).folder).problems
    assert problem.line == 12
    assert problem.message.startswith(cause)


def test_a_door_that_is_not_on_the_map_is_an_error(mill):
    mill.edit("floor.tmx", "</map>", f"{HATCH}</map>")
    mill.edit("story.yaml", "map: floor", "map: floor\n    open_doors: hutch")
    (problem,) = inspect(mill.folder).problems
    assert problem.message == "There is no door called 'hutch'. Did you mean 'hatch'?"


def test_tiles_doors_and_vanished_spaces_are_saved_and_listed(mill, tmp_path):
    mill.edit("floor.tmx", "</map>", f"{HATCH}</map>")
    lay(mill, "{map: floor, x: 4}\n    open_doors: hatch")
    mill.edit("story.yaml", "{flag: dusty}", "{flag: dusty}, {vanish: floor-loft}")
    play_to(mill.start(tmp_path / "game.save"), "turn")
    table = mill.resume(tmp_path / "game.save").game.table
    assert table.board.moves("door", "floor-door") == 2
    assert list(sheets.spaces(table.view(), table.board))[-3:] == [
        "Hatch: an open door of the door and the loft.",
        "Floor hatch: a shut door of the floor door.",
        "Floor loft: vanished.",
    ]


def test_every_door_stands_open_in_a_skirmish(mill):
    mill.edit("floor.tmx", "</map>", f"{HATCH}</map>")
    box = load(mill.folder).box
    game = Game(set_skirmish(box, 1, enemies=["mill:rat"], map="mill:floor", party=suggested(box)))
    while not game.table.in_combat:
        game.answer(game.decision.options[0].id)
    assert game.table.view().doors == {"hatch": True}
