from textwrap import dedent

import pytest

from game.board.board import Board


@pytest.fixture
def board():
    """Builds a board from a drawing.

    A letter is a square of that space and # is off the map. Between them, | and - are walls.
    """

    def build(drawing, **markers):
        lines = dedent(drawing).strip("\n").splitlines()
        spaces, walls = {}, []
        for row, line in enumerate(lines):
            for column, mark in enumerate(line):
                x, y = column // 2, row // 2
                if mark.isalpha():
                    spaces.setdefault(mark, []).append((x, y))
                elif mark == "|":
                    walls.append(((x + 1, y), (x + 1, y + 1)))
                elif mark == "-":
                    walls.append(((x, y + 1), (x + 1, y + 1)))
        return Board(max(map(len, lines)) // 2 + 1, len(lines) // 2 + 1, spaces, walls, markers)

    return build
