import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

from game.saves import slots
from tests.saves.mill import play_out, play_to


def test_with_no_saves_there_is_nothing_to_continue():
    assert slots.unfinished() == []


def test_each_new_game_has_a_file_of_its_own(home):
    paths = {slots.new_path() for _ in range(50)}
    assert (len(paths), {path.parent for path in paths}) == (50, {home / "saves"})


def test_a_header_says_what_the_game_is(mill):
    before = datetime.now(UTC)
    play_to(mill.start(path := slots.new_path()), "turn")
    header = slots.unfinished()[0]
    assert header == slots.Header(
        path,
        "Rats",
        "Rats",
        1,
        ("Wren",),
        ("pim",),
        "Inside",
        header.saved,
        None,
        {"mill": mill.folder},
        ("mill",),
    )
    assert header.saved >= before


def test_the_latest_game_is_the_unfinished_one_that_was_played_last(mill):
    older, newer = mill.start(first := slots.new_path()), mill.start(second := slots.new_path())
    play_to(newer, "turn")
    assert slots.unfinished()[0].path == second
    play_to(older, "turn")
    assert slots.unfinished()[0].path == first
    play_out(older)
    assert slots.unfinished()[0].path == second


def test_a_damaged_game_is_offered_from_its_backup_and_strays_are_ignored(mill):
    play_to(mill.start(path := slots.new_path()), "turn")
    path.write_bytes(b"")
    slots.new_path().write_text("Not a save.")
    slots.new_path().mkdir()
    assert (slots.unfinished()[0].path, slots.unfinished()[0].place) == (path, "Inside")


def test_the_title_screen_can_ask_without_loading_the_engine(mill):
    mill.start(slots.new_path())
    code = "import sys; from game.saves import slots; assert slots.unfinished(); print(*sys.modules)"
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert not {"pydantic", "game.quest", "game.story", "game.core.driver"} & set(loaded)
