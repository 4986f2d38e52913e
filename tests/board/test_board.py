import pickle

from game.board.describe import describe


def test_a_square_in_no_space_is_off_the_map(board):
    room = board("a # b")
    assert [room.space_of((x, 0)) for x in range(-1, 4)] == [None, "a", None, "b", None]


def test_one_open_edge_makes_two_spaces_adjacent(board):
    room = board("""
        a|b

        a b
    """)
    assert (room.adjacent("a"), room.adjacent("b")) == (("b",), ("a",))


def test_a_wall_along_every_shared_edge_parts_two_spaces(board):
    room = board("""
        a|b

        a|b
    """)
    assert room.adjacent("a") == ()
    assert room.moves("a", "b") is None
    assert room.range("a", "b") is None


def test_a_corner_is_not_enough_to_be_adjacent(board):
    room = board("""
        a b

        c d
    """)
    assert room.adjacent("a") == ("b", "c")
    assert room.moves("a", "d") == 2


def test_adjacent_spaces_come_in_the_order_of_the_map(board):
    room = board("""
        # z #

        y m c

        # b #
    """)
    assert room.adjacent("m") == ("z", "y", "c", "b")


def test_range_counts_spaces_and_not_squares(board):
    assert board("a b b b b c").range("a", "c") == 2


def test_moves_go_around_a_wall_but_range_needs_sight(board):
    room = board("""
        a|d

        b c
    """)
    assert room.moves("a", "d") == 3
    assert room.range("a", "d") is None


def test_range_takes_the_fewest_moves_even_off_the_line_of_sight(board):
    room = board("""
        a b c d e

        f f f f f
    """)
    assert room.range("a", "e") == 2


def test_a_space_is_at_range_zero_from_itself(board):
    assert board("a|a").range("a", "a") == 0


def test_an_outline_goes_around_a_space_and_not_through_it(board):
    assert board("a a b").outline("a") == (
        ((0, 0), (0, 1)),
        ((0, 0), (1, 0)),
        ((0, 1), (1, 1)),
        ((1, 0), (2, 0)),
        ((1, 1), (2, 1)),
        ((2, 0), (2, 1)),
    )


def test_a_description_lists_only_the_ranges_that_are_in_sight(board):
    assert describe(board("a b|c", start=(1, 0))) == {
        "width": 3,
        "height": 1,
        "spaces": {"a": [[0, 0]], "b": [[1, 0]], "c": [[2, 0]]},
        "markers": {"start": [1, 0]},
        "adjacent": {"a": ["b"], "b": ["a"], "c": []},
        "range": {"a": {"a": 0, "b": 1}, "b": {"b": 0, "a": 1}, "c": {"c": 0}},
    }


def test_a_board_that_has_been_used_can_be_pickled(board):
    room = board("a a b c|d")
    before = describe(room)
    assert describe(pickle.loads(pickle.dumps(room))) == before
