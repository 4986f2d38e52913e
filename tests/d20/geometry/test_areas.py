import json
from itertools import product
from pathlib import Path

import pytest

from game.d20.geometry.areas import burst, cone, emanation, line
from game.d20.geometry.measure import DIRECTIONS, body, feet

TEMPLATES = json.loads((Path(__file__).parents[1] / "tactical-areas.json").read_bytes())
CASTER = body((0, 0), 1)
OGRE = body((0, 0), 2)


@pytest.mark.parametrize("radius", [5, 10, 15, 20, 30])
def test_a_burst_is_its_template(radius):
    assert sorted(burst((7, 3), radius)) == [
        (x + 7, y + 3) for x, y in TEMPLATES[f"burst_{radius}"]["squares"]
    ]


@pytest.mark.parametrize("length", [15, 30, 60])
@pytest.mark.parametrize(("shape", "way"), [("orthogonal", (0, 1)), ("diagonal", (1, 1))])
def test_a_cone_is_its_template_at_every_quarter_turn(length, shape, way):
    squares = TEMPLATES[f"cone_{length}_{shape}"]["squares"]
    for _ in range(4):
        way, squares = (-way[1], way[0]), [(-y, x) for x, y in squares]
        assert sorted(cone(body((7, 3), 1), way, length)) == sorted((x + 7, y + 3) for x, y in squares)


def test_a_large_figures_wide_cone_starts_in_the_middle_of_its_side():
    assert {(0, 2), (1, 2)} == {(x, y) for x, y in cone(OGRE, DIRECTIONS["south"], 30) if y == 2}
    assert {(-1, 0), (-1, 1)} == {(x, y) for x, y in cone(OGRE, DIRECTIONS["west"], 30) if x == -1}


@pytest.mark.parametrize("way", DIRECTIONS.values())
@pytest.mark.parametrize("shape", [cone, line])
def test_an_area_starts_beside_a_large_figure_and_never_on_it(shape, way):
    assert min(feet(OGRE, (square,)) for square in shape(OGRE, way, 15)) == 5


@pytest.mark.parametrize("way", DIRECTIONS.values())
def test_a_thirty_foot_line_is_six_squares_straight_or_four_diagonally(way):
    x, y = way
    assert line(CASTER, way, 30) == tuple((x * step, y * step) for step in range(1, 5 if x and y else 7))


@pytest.mark.parametrize("origin", [CASTER, OGRE])
@pytest.mark.parametrize("radius", [0, 5, 10, 30])
def test_an_emanation_is_every_square_within_its_distance(origin, radius):
    grid = product(range(-9, 10), repeat=2)
    assert sorted(emanation(origin, radius)) == [
        square for square in grid if feet(origin, (square,)) <= radius
    ]
