import pytest

from game.core import words
from game.core.problems import did_you_mean


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")]
)
def test_only_a_certainty_reads_as_none_or_all(chance, text):
    assert words.percent(chance) == text


@pytest.mark.parametrize(
    ("chances", "text"),
    [
        ((0.336, 0.337, 0.327), "33% 34% 33%"),
        ((0.29, 0.71, 0), "29% 71% 0%"),
        ((0.001, 0.999), "<1% >99%"),
        ((0, 1), "0% 100%"),
    ],
)
def test_the_outcomes_of_a_roll_add_up_to_a_hundred(chances, text):
    assert words.percents(chances) == text.split()


@pytest.mark.parametrize(("parts", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_a_list_is_joined_as_in_speech(parts, text):
    assert words.listed(parts) == text


def test_an_id_is_spoken_without_its_pack():
    assert words.spoken("marsh:eel-hut") == "eel hut"


def test_a_hint_names_the_nearest_word_or_else_all_of_a_few():
    assert did_you_mean("fier", ["fire", "lava"]) == " Did you mean 'fire'?"
    assert did_you_mean("mud", ["fire", "lava"]) == " Choose from: fire, lava."
    assert did_you_mean("mud", map(str, range(50))) == ""


@pytest.mark.parametrize(
    ("name", "worded"),
    [
        ("Longbow", "the Longbow"),
        ("The Told Flame", "The Told Flame"),
        ("Pim’s Notebook", "Pim’s Notebook"),
        ("maud's kitchen", "maud's kitchen"),
        ("Weir Rat’s Crossbow", "the Weir Rat’s Crossbow"),
        ("Theodolite", "the Theodolite"),
        ("a", "the a"),
    ],
)
def test_a_name_gets_an_article_unless_it_has_its_own(name, worded):
    assert words.the(name) == worded
