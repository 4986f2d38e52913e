import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.d20.dice import Dice, parse


@pytest.mark.parametrize(
    ("written", "dice"),
    [
        ("2d6+3", Dice(2, 6, 3)),
        ("D8", Dice(1, 8)),
        (" 1d4 − 1 ", Dice(1, 4, -1)),
        ("7", Dice(plus=7)),
        ("99d100", Dice(99, 100)),
    ],
)
def test_dice_as_people_write_them(written, dice):
    assert parse(written) == dice


@pytest.mark.parametrize(
    "written", ["", "d", "0d6", "1d1", "100d6", "1d101", "2d6+", "1 2", "٣d6", "1d6+1d4", None, [1]]
)
def test_what_is_not_dice_is_refused(written):
    with pytest.raises(ValueError, match=r"dice|die"):
        parse(written)


def test_what_comes_after_a_long_gap_is_still_read():
    assert parse("2d6" + " " * 50 + "+ 3") == Dice(2, 6, 3)
    with pytest.raises(ValueError, match="dice"):
        parse("2d6" + " " * 50 + "and a half")


def test_the_bonus_may_be_999_and_no_more():
    assert parse("1d6-999") == Dice(1, 6, -999)
    with pytest.raises(ValueError, match="999"):
        parse("1d6+1000")


@given(st.text(alphabet="0123456789dD+- ", max_size=8))
def test_whatever_is_read_reads_the_same_once_printed(written):
    try:
        dice = parse(written)
    except ValueError:
        return
    assert parse(str(dice)) == dice
