import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.d20.geometry.measure import DIRECTIONS, body, feet, flanks, heading, in_front, reaches

HERE = body((0, 0), 1)
bodies = st.builds(body, st.tuples(st.integers(-4, 4), st.integers(-4, 4)), st.sampled_from([1, 2]))


def test_a_large_body_has_four_squares_from_its_top_left():
    assert body((3, 5), 1) == ((3, 5),)
    assert body((3, 5), 2) == ((3, 5), (4, 5), (3, 6), (4, 6))


@pytest.mark.parametrize(
    ("square", "far"),
    [((0, 0), 0), ((1, 1), 5), ((2, 2), 15), ((3, 3), 20), ((4, 4), 30), ((5, 0), 25), ((-2, 1), 10)],
)
def test_every_second_diagonal_counts_double(square, far):
    assert feet(HERE, body(square, 1)) == far


@given(bodies, bodies)
def test_distance_is_between_the_nearest_squares_and_the_same_both_ways(a, b):
    assert feet(a, b) == feet(b, a) == min(feet((one,), (other,)) for one in a for other in b)


def test_only_a_ten_foot_reach_stretches_to_two_diagonal_squares():
    assert reaches(HERE, body((2, 2), 1), 10)
    assert not reaches(HERE, body((3, 0), 1), 10)
    assert reaches(HERE, body((1, 1), 1), 5)
    assert not reaches(HERE, body((2, 0), 1), 5)
    assert not reaches(HERE, body((3, 3), 1), 15)


def test_the_rulebooks_ogre_is_flanked_from_opposite_sides_and_flanks_with_its_reach(draw):
    scene = draw(
        """
        . . r . . . .

        . c o o . w g

        . . o o f . .
        """
    )
    cleric, fighter, rogue, wizard, ogre, hobgoblin = (scene[letter] for letter in "cfrwog")
    assert flanks(cleric, fighter, ogre)
    assert not flanks(rogue, fighter, ogre)
    assert reaches(ogre, wizard, 10)
    assert flanks(hobgoblin, ogre, wizard)


def test_a_small_target_is_flanked_only_from_right_across_it():
    for x, y in DIRECTIONS.values():
        partners = [way for way in DIRECTIONS.values() if flanks(((x, y),), (way,), HERE)]
        assert partners == [(-x, -y)]


def test_a_large_targets_corner_goes_only_with_the_opposite_corner():
    ogre = body((0, 0), 2)
    around = [(x, y) for x in range(-1, 3) for y in range(-1, 3) if (x, y) not in ogre]
    assert [square for square in around if flanks(((-1, -1),), (square,), ogre)] == [(2, 2)]


@given(bodies, bodies, bodies)
def test_flanking_is_mutual_and_needs_two(a, b, target):
    assert flanks(a, b, target) == flanks(b, a, target)
    assert not flanks(a, a, target)


@pytest.mark.parametrize(
    ("square", "name"),
    [((0, -3), "north"), ((2, 1), "south-east"), ((3, 1), "east"), ((-2, 5), "south"), ((0, 0), "south")],
)
def test_a_heading_is_the_nearest_of_the_eight(square, name):
    assert heading(HERE, (square,)) == DIRECTIONS[name]


@given(bodies, bodies)
def test_two_figures_head_opposite_ways_to_face_each_other(a, b):
    x, y = heading(a, b)
    assert heading(b, a) == ((-x, -y) if a != b else DIRECTIONS["south"])
    assert in_front(a, (x, y), b)


def test_the_front_half_includes_its_border():
    def seen(facing):
        return {name for name, way in DIRECTIONS.items() if in_front(HERE, DIRECTIONS[facing], (way,))}

    assert seen("north") == {"west", "north-west", "north", "north-east", "east"}
    assert seen("south-east") == {"north-east", "east", "south-east", "south", "south-west"}
