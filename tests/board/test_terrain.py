from game.board.board import Board
from game.board.terrain import Terrain
from game.board.text import draw_text
from game.board.tiles import Tile, join

PIT, MUD = Terrain("pit", dc=15, feet=20), Terrain("difficult")
YARD = Board(
    3,
    1,
    {"west": [(0, 0)], "east": [(1, 0), (2, 0)]},
    doors={"gate": [((1, 0), (1, 1))]},
    terrain={(0, 0): PIT, (1, 0): MUD, (2, 0): MUD},
    lamps=[(0, 0), (2, 0)],
)


def test_shutting_a_door_keeps_the_terrain_and_the_lamps():
    shut = YARD.arranged(())
    assert (shut.terrain, shut.lamps) == (YARD.terrain, ((0, 0), (2, 0)))


def test_a_space_that_is_gone_takes_its_terrain_and_lamps_with_it():
    rest = YARD.arranged((), gone=("east",))
    assert (list(rest.squares), rest.terrain, rest.lamps) == ([(0, 0)], {(0, 0): PIT}, ((0, 0),))


def test_terrain_and_lamps_move_with_their_tile():
    both = join([Tile("yard"), Tile("yard", x=1, y=1, name="lower")], {"yard": YARD})
    assert both.terrain == {**YARD.terrain, (1, 1): PIT, (2, 1): MUD, (3, 1): MUD}
    assert both.lamps == ((0, 0), (2, 0), (1, 1), (3, 1))


def test_the_drawing_shows_and_lists_terrain():
    lines = draw_text(YARD).splitlines()
    assert lines[2] == "0 |_A H,B  ,B |"
    assert lines[-2:] == [",  difficult: at 1, 0 and 1 more", "_  pit, DC 15, 20 feet: at 0, 0"]
