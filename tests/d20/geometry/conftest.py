from itertools import product
from textwrap import dedent

import pytest
from hypothesis import strategies as st

from game.board.board import Board
from game.board.grid import sides
from game.board.terrain import Terrain

TERRAIN = {",": "difficult", "~": "water", "@": "obstacle"}


class Drawing:
    """A board from a drawing, with a blank between squares and a line between rows.

    A dot is open ground, a comma difficult, ~ water, @ an obstacle and # off the map. A letter names a
    square. Between squares, | and - are walls, and H is a shut door.
    """

    def __init__(self, drawing):
        squares, walls, doors, terrain, self.named = [], [], {}, {}, {}
        for row, line in enumerate(dedent(drawing).strip("\n").splitlines()):
            for column, mark in enumerate(line):
                x, y = square = column // 2, row // 2
                if mark == "|":
                    walls.append(((x + 1, y), (x + 1, y + 1)))
                elif mark == "-":
                    walls.append(((x, y + 1), (x + 1, y + 1)))
                elif mark == "H":
                    doors["door"] = [((x + 1, y), (x + 1, y + 1))]
                elif mark not in " #":
                    squares.append(square)
                    self.named.setdefault(mark, []).append(square)
                    if mark in TERRAIN:
                        terrain[square] = Terrain(TERRAIN[mark])
        width, height = (max(along) + 1 for along in zip(*squares, strict=True))
        self.opened = Board(width, height, {"room": squares}, walls, doors=doors, terrain=terrain)
        self.board = self.opened.arranged(())

    def __getitem__(self, letter):
        """The body, or all the squares, with this letter."""
        return tuple(self.named.get(letter, ()))

    def at(self, letter):
        return self.named[letter][0]


@pytest.fixture
def draw():
    return Drawing


@pytest.fixture(scope="session")
def boards():
    """A strategy for boards of 5 by 5 squares, with any walls, holes, obstacles and difficult ground."""
    grid = list(product(range(5), repeat=2))
    edges = sorted({edge for square in grid for edge, _ in sides(square)})
    kinds = st.sampled_from([Terrain("obstacle"), Terrain("difficult")])
    return st.builds(
        lambda holes, walls, terrain: Board(5, 5, {"room": set(grid) - holes}, walls, terrain=terrain),
        st.sets(st.sampled_from(grid), max_size=3),
        st.sets(st.sampled_from(edges), max_size=12),
        st.dictionaries(st.sampled_from(grid), kinds, max_size=6),
    )
