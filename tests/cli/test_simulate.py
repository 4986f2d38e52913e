import json
import subprocess
import sys
from dataclasses import replace

import pytest

from game.bots.roster import BOTS
from game.cli import main, simulation
from game.cli.simulate import BOT_NAMES
from game.cli.wanted import Wanted
from game.core.driver import Game
from game.packs.library import load

DOOM = """
campaigns:
  doom: {title: Doom, start: pit}
adventure: {id: pit, title: The Pit, text: Down you go., start: pit}
encounters:
  pit:
    title: The Pit
    map: causeway
    start: bank
    text: It is deep.
    goal: Fall.
    exits: [{label: Fall, do: {finish: lost}}, {label: Fly, if: {time_reached: 1}, do: {finish: won}}]
    spend_time: false
"""


@pytest.fixture
def simulate(capsys):
    def run(*arguments, status=0):
        usual = ["simulate", "--json", "--seed", "1", "--bot", "brawler", "--jobs", "1"]
        assert main([*usual, *map(str, arguments)]) == status
        printed = capsys.readouterr()
        run.notices = printed.err
        return json.loads(printed.out)

    return run


@pytest.fixture
def doom(tmp_path):
    folder = tmp_path / "doom"
    folder.mkdir()
    (folder / "pack.yaml").write_text("{format: 1, id: test, title: Test}")
    (folder / "pit.yaml").write_text(DOOM)
    return folder


def but_the_clock(report):
    return {key: value for key, value in report.items() if key != "cpu_seconds"}


def test_the_report_adds_up(simulate):
    report = simulate("--games", 3)
    assert (report["games"], report["won"] + report["lost"], report["stuck"], report["crashed"]) == (
        3,
        3,
        0,
        0,
    )
    assert report["decisions"] > 100
    assert report["cpu_seconds"] > 0
    assert report["by_class"] == {
        name: {"games": 3, "won": report["won"]} for name in ("cleric", "fighter", "ranger", "wizard")
    }
    first_fight = report["fights"]["first-light/causeway"]
    assert first_fight["rounds"] > first_fight["fought"] == 3
    assert "Playing" in simulate.notices


def test_it_describes_the_games_in_words(simulate, capsys):
    won = simulate("--games", 2)["won"]
    assert main(["simulate", "--games", "2", "--seed", "1", "--bot", "brawler", "--jobs", "1"]) == 0
    printed = capsys.readouterr().out
    assert f"Won {won} of 2" in printed
    assert "first-light/causeway" in printed


def test_a_random_party_is_any_four_of_the_six():
    box = load().box
    parties = {
        frozenset(hero.hero_class for hero in simulation.random_party(box, seed).values())
        for seed in range(200)
    }
    assert len(parties) == 15
    assert {len(party) for party in parties} == {4}


def test_jobs_do_not_change_the_results(simulate):
    games = ("--games", 4, "--party", "random", "--fight", "mudlark", "--compare", 2)
    alone, shared = (simulate(*games, "--jobs", jobs) for jobs in (1, 2))
    assert but_the_clock(alone) == but_the_clock(shared)
    assert len(alone["by_class"]) > 4
    assert len(alone["comparisons"]["mudlark"]["by_enemy"]) == 4


@pytest.mark.parametrize(
    ("bot", "wanted", "games", "jobs"),
    [
        ("brawler", Wanted("first-light"), 20, 1),
        ("tactician", Wanted("first-light"), 2, 1),
        ("tactician", Wanted("first-light"), 100, 8),
        ("brawler", Wanted("first-light"), 1000, 8),
        ("tactician", Wanted(campaign="the-long-dusk"), 8, 8),
    ],
)
def test_every_core_is_used_unless_the_run_is_short(monkeypatch, bot, wanted, games, jobs):
    monkeypatch.setattr("os.sched_getaffinity", lambda process: set(range(8)), raising=False)
    assert simulation.jobs_for(load().box, [(simulation.Trial(bot, wanted), range(games))]) == jobs


def test_a_pack_alone_means_its_adventure(simulate, doom):
    assert list(simulate("--pack", doom, "--games", 1)["by_adventure"]) == ["test:pit"]


def test_each_game_can_be_played_again_alone(simulate):
    both = simulate("--games", 2, "--party", "random")
    first, second = (simulate("--games", 1, "--party", "random", "--seed", seed) for seed in (1, 2))
    assert first["decisions"] != second["decisions"]
    assert first["decisions"] + second["decisions"] == both["decisions"]


def test_jobs_read_the_pack_and_a_defeat_ends_a_single_adventure(simulate, doom):
    report = simulate("--pack", doom, "--adventure", "test:pit", "--games", 2, "--jobs", 2)
    # Only setting out is a choice: the page and the pit have one option each.
    assert (report["lost"], report["decisions"]) == (2, 2)


@pytest.mark.parametrize("bot", BOTS)
def test_a_campaign_is_lost_at_the_fifth_defeat(simulate, doom, monkeypatch, bot):
    ended = []
    monkeypatch.setattr(simulation.Outcome, "hear", lambda self, box, table, event: ended.append(event.type))
    assert simulate("--pack", doom, "--campaign", "test:doom", "--games", 1, "--bot", bot)["lost"] == 1
    assert ended.count("adventure-ended") == 5


def test_a_game_is_stuck_after_too_many_decisions(simulate, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 10)
    report = simulate("--games", 2)
    assert (report["stuck"], report["won"], report["lost"]) == (2, 0, 0)
    assert "Seed 2 stuck: 10 decisions in first-light" in simulate.notices


def test_a_game_is_stuck_with_no_option(simulate, monkeypatch):
    class DeadEnd(Game):
        def answer(self, option_id):
            self.decision = replace(self.decision, options=[])

    monkeypatch.setattr(simulation, "Game", DeadEnd)
    assert simulate("--games", 1)["stuck"] == 1


def test_a_crash_is_reported_with_its_seed_and_the_run_goes_on(simulate, monkeypatch):
    brawler = BOTS["brawler"]
    monkeypatch.setitem(BOTS, "brawler", lambda seed: brawler(seed) if seed != 2 else 1 / 0)
    report = simulate("--games", 3)
    assert (report["crashed"], report["won"] + report["lost"]) == (1, 2)
    assert [(each["seed"], each["result"]) for each in report["failures"]] == [(2, "crashed")]
    assert "Seed 2 crashed: ZeroDivisionError" in simulate.notices


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--games", "0"], "--games"),
        (["--jobs", "0"], "--jobs"),
        (["--bot", "genius"], "tactician"),
        (["--adventure", "frist-light"], "Did you mean 'first-light'?"),
        (["--campaign", "dawn"], "no campaign"),
        (["--adventure", "first-light", "--campaign", "the-long-dusk"], "not both"),
    ],
)
def test_wrong_usage_is_explained(simulate, arguments, complaint):
    assert complaint in simulate(*arguments, status=2)["error"]


def test_a_broken_pack_is_refused_before_any_game(simulate, doom):
    (doom / "pit.yaml").write_text(DOOM.replace("causeway", "nowhere"))
    assert "pit.yaml" in simulate("--pack", doom, "--jobs", 2, status=1)["error"]


def test_the_command_offers_every_bot_without_loading_the_engine():
    assert tuple(BOTS) == BOT_NAMES
    script = "import sys, game.cli.simulate; print({'pydantic', 'rich', 'pygame'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
