import pygame as pg
import pytest

from game.art.table import fonts
from game.art.table.type import MOST_PIXELS, TITLE_FALLBACK, TYPEFACES, measure, shorten, words, wrap

STORY = "The road ends at a chapel that no map admits to. Rain has worn the names from its graves."
ODD_TEXT = {
    "empty": "",
    "blank": "   ",
    "nul": "a\0b",
    "controls": "\x1b[31m\t\r\n\x7f",
    "surrogate": "\ud800",
    "reversed": "\u202eabc",
    "unknown letters": "龍🐉",
    "lone accent": "\u0301",
    "markup": "<b>{0}%s</b>",
    "long": "W" * 100_000,
}


@pytest.mark.parametrize("face", TYPEFACES)
@pytest.mark.parametrize("text", ODD_TEXT.values(), ids=ODD_TEXT)
def test_any_text_is_one_line_as_wide_as_it_measures(text, face):
    line = words(text, face, 22, "white")
    assert line.size == (measure(text, face, 22), words("x", face, 22, "white").height)
    assert line.width <= MOST_PIXELS


def test_control_characters_leave_no_mark():
    assert measure("a\0b\x1b", "body", 22) == measure("ab", "body", 22)


@pytest.mark.parametrize("face", TYPEFACES)
@pytest.mark.parametrize("size", [15, 22, 80])
def test_every_face_stands_on_the_same_baseline(face, size):
    assert words("H", face, size, "white").get_bounding_rect(128).bottom == pytest.approx(size, abs=1)


def test_a_title_changes_face_for_letters_that_cinzel_lacks():
    assert fonts.has_letter(TYPEFACES["title"], "É")
    assert not fonts.has_letter(TYPEFACES["title"], "Ж")
    assert fonts.has_letter(TITLE_FALLBACK, "Ж")
    # Two "missing" boxes would be identical.
    first, second = (pg.image.tobytes(words(letter, "title", 30, "white"), "RGBA") for letter in "ЖД")
    assert first != second


@pytest.mark.parametrize("face", TYPEFACES)
@pytest.mark.parametrize("width", [130, 260, 500])
def test_wrapping_keeps_every_word_and_fits(face, width):
    lines = wrap(STORY, face, 22, width)
    assert " ".join(lines) == STORY
    assert max(measure(line, face, 22) for line in lines) <= width


def test_wrapping_leaves_room_for_a_drop_capital():
    widths = [measure(line, "prose", 22) for line in wrap(STORY, "prose", 22, 300, (2, 150))]
    assert max(widths[:2]) <= 150 < widths[2]


def test_wrapping_honours_newlines():
    assert wrap("one\n\ntwo\r\nthree", "body", 22, 500) == ("one", "", "two", "three")


def test_wrapping_breaks_a_word_that_is_too_long():
    lines = wrap("m" * 200, "body", 22, 150)
    assert "".join(lines) == "m" * 200
    assert max(measure(line, "body", 22) for line in lines) <= 150


def test_wrapping_ends_even_with_no_room():
    assert wrap("ab c", "body", 22, 0) == ("a", "b", "c")


def test_shortening_cuts_only_what_does_not_fit():
    assert shorten("Orrin", "bold", 22, 200) == "Orrin"
    cut = shorten(STORY, "bold", 22, 200)
    assert cut.endswith("…")
    assert STORY.startswith(cut[:-1])
    assert 170 < measure(cut, "bold", 22) <= 200
    assert shorten(STORY, "bold", 22, 2) == ""
