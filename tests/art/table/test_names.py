"""Names in any script, set inside English lines."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame as pg
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.art.table import fallbacks, fonts, scripts, shaping
from game.art.table.cache import forget
from game.art.table.type import TITLE_FALLBACK, TYPEFACES, measure, shorten, words, wrap

NAMES = {
    "Vietnamese": "Nguyễn Ẩn",
    "Yoruba": "Ọ̀ṣọ́",
    "Greek": "Αλέξανδρος",
    "Cyrillic": "Ярослава",
    "Hebrew": "שָׂרָה",
    "Arabic": "محمد علي",
    "Devanagari": "श्रीकृष्ण",
    "Tamil": "தமிழ்",
    "Thai": "น้ำผึ้ง",
    "Chinese": "张伟龍",
    "Japanese": "さくらタロー",
    "Korean": "김민준",
    "emoji": "🐉👍🏽",
}
FAMILY = "👩\u200d👩\u200d👧"
UNASSIGNED = "\U000effff"
SARAH, DAVID = "שרה", "דוד"


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch):
    """The machine has no fonts of its own, until a test adds to this list."""
    installed = []
    monkeypatch.setattr(fallbacks, "system_fonts", lambda: installed)
    yield installed
    fallbacks.font_for.cache_clear()
    forget()


def ink(text, face="body", size=40):
    line = words(text, face, size, "white")
    return pg.surfarray.array_alpha(line.subsurface(line.get_bounding_rect(64)))


def strokes(text):
    """How many pieces the ink falls into, from side to side."""
    inked = (ink(text) > 64).any(axis=1)
    return 1 + np.count_nonzero(inked[1:] & ~inked[:-1])


def glyphs(text):
    runs = shaping.runs(text, TYPEFACES["body"], 400, 40)
    return [glyph for run in runs for glyph, _, _ in run.glyphs]


@pytest.mark.parametrize("face", TYPEFACES)
@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_no_letter_of_a_name_is_a_missing_glyph_box(name, face):
    own_box = fonts.imprint(fonts.load(TYPEFACES[face], 40), fonts.NOT_A_CHARACTER)
    letters = set(scripts.clusters(name.replace(" ", "")))
    drawn = [ink(letter, face) for letter in letters]
    assert all(letter.any() for letter in drawn)
    for box in (ink(UNASSIGNED, face), (own_box * 255).round()):
        assert not any(np.array_equal(letter, box) for letter in drawn)
    assert len({letter.tobytes() for letter in drawn}) == len(letters)


def test_a_letter_that_no_font_has_is_a_box():
    box = ink(UNASSIGNED)
    assert box[0].all()
    assert not box[box.shape[0] // 2, box.shape[1] // 2]


def test_a_letter_is_not_pieced_together_from_a_face_that_lacks_it():
    assert not fonts.has_letter(TYPEFACES["prose"], "Ἀ")


def test_the_machines_fonts_come_after_ours_and_broken_ones_are_passed_over(system_fonts, tmp_path):
    icons = fonts.packaged("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf")
    broken = tmp_path / "broken.ttf"
    broken.write_bytes(b"not a font")
    system_fonts += [tmp_path / "gone.ttf", broken, fonts.packaged(*TITLE_FALLBACK[:2]), icons]
    assert fallbacks.font_for("\ue900") == icons
    assert fallbacks.font_for("Ж") in fallbacks.PACKAGED


@pytest.mark.parametrize("face", TYPEFACES)
@pytest.mark.parametrize("letter", "הมո")
def test_fallback_letters_stand_on_the_baseline(letter, face):
    assert words(letter, face, 40, "white").get_bounding_rect(128).bottom == pytest.approx(40, abs=1)


def test_fallback_letters_follow_the_weight_of_the_face():
    assert ink("龍", "bold").sum() > 1.15 * ink("龍", "body").sum()


def test_a_title_keeps_its_face_beside_a_chinese_name():
    english = ink("Hail", "title")
    assert ink("Hail 张伟", "title")[: len(english)].sum() == pytest.approx(english.sum(), rel=0.02)


@pytest.mark.parametrize("text", ["Ẩ", "ي", "a" + "\u0301\u0323" * 8])
def test_tall_marks_and_long_tails_are_pressed_into_the_line(text):
    (run,) = shaping.runs(text, TYPEFACES["bold"], 600, 100)
    sheet = Image.new("L", (200, 131))
    run.draw(sheet, 50, 100)
    roomy = Image.new("L", (200, 1400))
    run.draw(roomy, 50, 1000)
    assert roomy.getbbox()[1] < 900 or roomy.getbbox()[3] > 1031
    # Cropping would leave the rows that remain just as they were.
    assert sheet.tobytes() != roomy.crop((0, 900, 200, 1031)).tobytes()
    assert sheet.crop((0, 30, 200, 100)).tobytes() == roomy.crop((0, 930, 200, 1000)).tobytes()


def test_arabic_letters_join():
    assert strokes("محمد") == 1
    assert strokes("م\u200cح\u200cم\u200cد") == 4


def test_a_devanagari_short_i_goes_before_its_consonant():
    assert glyphs("कि")[1:] == glyphs("क")


def test_joined_emoji_are_one_picture():
    assert measure(FAMILY, "body", 40) == pytest.approx(measure("👩", "body", 40), abs=2)


def test_a_han_character_takes_the_form_of_its_company():
    assert glyphs("直さ")[0] != glyphs("直张")[0]


def test_the_first_letter_of_a_hebrew_name_is_drawn_on_the_right():
    # Lamed rises far above the other letters.
    for name, side in (("לאה", 1), ("האל", -1)):
        drawn = ink(name)
        assert side * (drawn[:, 0].argmax() - len(drawn) / 2) > 0


def test_the_words_of_a_right_to_left_name_run_from_the_right():
    space = glyphs("א ב")[1]
    assert glyphs(f"{SARAH} {DAVID}") == [*glyphs(DAVID), space, *glyphs(SARAH)]


@pytest.mark.parametrize(
    "parts",
    [
        ["Orrin heals ", f"{SARAH} {DAVID}", "."],
        [SARAH, ", ", DAVID, " and Orrin"],
        [SARAH, ": 12"],
        [SARAH, " 12/20"],
        ["Hit ", SARAH, ". ", DAVID, "’s turn"],
        ["(", SARAH, ")"],
        [f"{SARAH} ({DAVID}) {SARAH}", " waits"],
        [f"{SARAH}…", " waits"],
    ],
)
def test_english_keeps_its_order_around_right_to_left_names(parts):
    expected = [(part, SARAH in part or DAVID in part) for part in parts]
    assert scripts.stretches("".join(parts)) == expected


@pytest.mark.parametrize("number", ["42", "1,000", "٤٢", "۴۲"])
def test_a_number_inside_a_right_to_left_name_reads_from_the_left(number):
    expected = [(f" {DAVID}", True), (number, False), (f"{SARAH} ", True)]
    assert scripts.stretches(f"{SARAH} {number} {DAVID}") == expected


@pytest.mark.parametrize("cluster", ["ọ̀", "שָׂ", "क्षि", "น้ำ", "ผึ้", FAMILY, "🇻🇳", "👍🏽"])
def test_shortening_and_wrapping_keep_clusters_whole(cluster):
    (cluster,) = wrap(cluster, "bold", 22, 500)
    for width in range(60, 130, 7):
        cut = shorten(cluster * 30, "bold", 22, width)
        assert cut.replace(cluster, "") == "…" != cut
        assert measure(cut, "bold", 22) <= width
        assert not any(line.replace(cluster, "") for line in wrap(cluster * 30, "bold", 22, width))
    assert wrap(cluster * 2, "bold", 22, 0) == (cluster, cluster)


@pytest.mark.parametrize("width", range(90, 200, 11))
@pytest.mark.parametrize(
    ("text", "never_first", "never_last"),
    [
        ("四つの「ランタン」は、ちょっと遠い。" * 3, "」、。ょっ", "「"),
        ("โคมไฟสี่ดวงและเงาในป่า" * 3, "ะา", "โไแเใ"),
    ],
    ids=["Japanese", "Thai"],
)
def test_text_with_no_spaces_wraps_where_its_script_allows(text, never_first, never_last, width):
    lines = wrap(text, "prose", 22, width)
    assert "".join(lines) == text
    assert max(measure(line, "prose", 22) for line in lines) <= width
    assert not any(line[0] in never_first or line[-1] in never_last for line in lines)


@settings(max_examples=60, deadline=None, database=None)
@given(st.text(st.characters() | st.sampled_from("".join(NAMES.values()) + "\u200d(1)"), max_size=12))
def test_any_name_is_as_wide_as_it_measures_and_can_be_shortened(name):
    assert words(name, "title", 24, "white").width == measure(name, "title", 24)
    assert measure(shorten(name, "body", 22, 60), "body", 22) <= 60


def test_english_loads_no_shaping_library():
    program = (
        "import sys; from game.art.table.type import *\n"
        "for face in TYPEFACES:\n"
        "    words(shorten('“Zoë’s” turn — 2 × 3', face, 22, 90), face, 22, 'white')\n"
        "    wrap('Lantern’s', face, 22, 30)\n"
        "assert not {'regex', 'uharfbuzz'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[3])
