"""`lanterns bench`. No test here judges a time."""

import os

import pytest

from game.cli import bench
from game.cli.bench import start
from game.cli.bench.reading import Peer, Reading
from game.cli.bench.sampling import in_a_process, in_turn
from game.core.folders import user_folder
from game.core.problems import RefusalError


@pytest.mark.parametrize(
    ("reading", "words"),
    [
        (Reading("a", "A", 3, "ms", Peer("it", 2), at_most=1.5), ("1.50x", "1.5x or less", "yes")),
        (Reading("a", "A", 4, "ms", Peer("it", 2), at_most=1.5), ("2.00x", "1.5x or less", "NO")),
        (Reading("a", "A", 400, "/s", Peer("it", 1000), at_least=0.5), ("0.40x", "0.5x or more", "NO")),
        (Reading("a", "A", 51, "ms", at_most=50), ("", "50 ms or less", "NO")),
        (Reading("a", "A", 51, "ms"), ("", "", "")),
    ],
)
def test_a_reach_bounds_the_ratio_or_else_the_value(reading, words):
    assert reading.in_words()[3:] == words


def test_rivals_take_turns_and_each_gets_its_median():
    samples = iter([1, 10, 9, 30, 2, 20])
    assert in_turn(3, samples.__next__, samples.__next__) == [2, 20]


def test_a_process_that_fails_is_reported_with_its_cause():
    with pytest.raises(RefusalError, match="ZeroDivisionError"):
        in_a_process("1 / 0")


def test_a_measure_runs_apart_from_the_players_files(lanterns, home, monkeypatch):
    def measure(quick):
        yield Reading("home", str(user_folder()), 6, "ms", Peer("it", 2), at_most=3)

    monkeypatch.setattr(start, "measure", measure)
    (row,) = lanterns("bench", "start", "--json").json["readings"]
    assert (row["measure"], row["ratio"], row["holds"]) == ("start", 3, True)
    assert row["what"] != str(home) == os.environ["LANTERNS_HOME"]


def test_a_missing_peer_is_named_with_the_cure(lanterns, monkeypatch):
    monkeypatch.setitem(bench._MEASURES, "start", ("no_such_peer",))
    run = lanterns("bench", "start")
    assert run.status == 1
    assert "no_such_peer" in run.err
    assert ".[bench]" in run.err


def test_an_unknown_measure_is_wrong_usage(lanterns):
    run = lanterns("bench", "strat")
    assert (run.status, "Did you mean 'start'?" in run.err) == (2, True)
