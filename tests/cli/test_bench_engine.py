"""What the engine's measures count, and that their large packs are as large as they say."""

import pytest

from game.cli.bench.decisions import rate
from game.cli.bench.enlarging import pack_of_copies, pack_of_one_map
from game.cli.tally import Outcome
from game.core.problems import RefusalError
from game.packs.library import load
from game.packs.tiled.reader import read_map
from game.sharing.checking import checked


def played(seed, decisions, seconds, cause=""):
    return Outcome(seed, (), cause=cause, decisions=decisions, cpu_seconds=seconds)


def test_a_rate_is_of_all_the_decisions_and_all_the_time():
    assert rate([played(1, 10, 1.0), played(2, 90, 3.0)]) == 25


def test_a_game_that_failed_is_not_measured():
    with pytest.raises(RefusalError, match="seed 2 failed: KeyError"):
        rate([played(1, 10, 1.0), played(2, 1, 0.1, "KeyError")])


def test_a_map_laid_two_by_five_has_ten_times_everything(tmp_path):
    def sizes(across, down):
        folder = pack_of_one_map(tmp_path / str(down), "mill-pond", across, down)
        drawn = read_map(folder / "mill-pond.tmx")
        board = drawn.board
        return [*map(len, (board.squares, board.spaces, board.walls, board.markers, drawn.props))]

    assert sizes(2, 5) == [10 * size for size in sizes(1, 1)]


def test_a_pack_of_copies_is_sound_and_holds_that_many_times_the_content(tmp_path, size):
    if not (copies := size(0, 2)):
        pytest.skip("Only with --full: it reads the whole game twice over.")
    library = checked(pack_of_copies(tmp_path / "pack", copies))
    assert library.problems == ()
    assert library.counts() == {name: copies * count for name, count in load().counts().items()}
