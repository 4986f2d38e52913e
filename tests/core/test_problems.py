import pytest

from game.core.problems import Problem, RefusalError


def shown(line, column):
    return Problem("rats.yaml", 2, column, "Hm.").quoting(["rat:", line]).in_full()


def test_a_problem_quotes_its_line_with_a_caret_under_its_column():
    assert shown("  hp: lots", 7) == [
        "rats.yaml:2:7: error: Hm.",
        "    2 |   hp: lots",
        "      |       ^",
    ]


@pytest.mark.parametrize("column", [1, 70, 500, 1000])
def test_a_long_line_is_cut_around_the_column(column):
    _, quote, caret = shown("x" * (column - 1) + "!" + "x" * (1000 - column), column)
    assert quote.index("!") == caret.index("^")
    assert len(quote) <= 110


def test_the_caret_allows_for_wide_letters_tabs_and_control_characters():
    assert shown("\t鼠\x1b: x", 6)[1:] == ["    2 |  鼠?: x", "      |       ^"]


def test_a_fault_of_a_whole_file_has_no_quote():
    assert Problem("gone.yaml", 1, 1, "Hm.").quoting([]).in_full() == ["gone.yaml:1:1: error: Hm."]


def test_a_message_abridges_what_it_repeats_and_keeps_its_cause():
    said = f"There is no card called '{'9' * 5000}'. Check its pack."
    short = f"There is no card called '{'9' * 99}...{'9' * 98}'. Check its pack."
    assert Problem("deck.yaml", 1, 1, said).message == str(RefusalError(said)) == short
    assert len(str(RefusalError("many words " * 5000))) == 603


def test_a_message_cannot_steer_the_terminal():
    assert Problem("deck.yaml", 1, 1, "No 'a\x1b[2J\nb'.").message == "No 'a?[2J b'."
    assert str(RefusalError("No 'a\x1b[2J'.\nTry again.")) == "No 'a?[2J'.\nTry again."
