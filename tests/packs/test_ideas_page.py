"""docs/adventure-ideas.md is a pack that every bot can play to its end."""

import io
import re
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from game.bots.roster import BOTS
from game.cli import main
from game.core.driver import Game
from game.packs.library import load
from game.quest.party.recruits import suggested
from game.quest.rules import Quest, set_table
from game.quest.state import QuestState

PAGE = (Path(__file__).parents[2] / "docs" / "adventure-ideas.md").read_text(encoding="utf-8")


def write_ideas(folder):
    for name, text in re.findall(r"`ideas/(\S+)`:\n\n```yaml\n(.*?)```", PAGE, re.DOTALL):
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return load(write_ideas(tmp_path_factory.mktemp("ideas")))


def played(library, bot, seed):
    player, events = BOTS[bot](seed), []
    table = set_table(library.box, seed, adventure="ideas:tour", party=suggested(library.box))
    game = Game(table, watch=events.append)
    for _ in range(2000):
        if not game.decision:
            break
        game.answer(player.choose(game).id)
    return game, events


def test_the_pack_has_no_problems(library):
    assert library.problems == ()


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_gets_through_every_idea(library, bot):
    game, events = played(library, bot, 1)
    visited = [event.encounter.id for event in events if event.type == "encounter-began"]
    assert (game.result, visited) == ("won", ["ferry", "barn", "vault", "escort"])


def test_the_tactician_moors_the_ferry_saves_jars_and_brings_both_villagers_home(library):
    game, _ = played(library, "tactician", 1)
    assert game.table.state.flags.items() >= {"moored": 2, "jars": 4, "home": 2}.items()
    assert game.table.view().records == ("Jars saved: 4",)


def test_a_party_that_only_swings_goes_over_the_weir_and_saves_nothing(library):
    game, events = played(library, "brawler", 1)
    assert "The ferry goes over the weir." in [event.text for event in events]
    assert game.table.view().records == ("Jars saved: 0",)


def test_a_saved_state_is_the_same_state_at_every_decision(library):
    player, adapter = BOTS["random"](2), TypeAdapter(QuestState)
    game = Game(set_table(library.box, 2, adventure="ideas:tour", party=suggested(library.box)))
    while game.decision:
        state = adapter.validate_json(adapter.dump_json(game.bookmark.state))
        twin = Game(Quest(library.box, state), game.bookmark.answers)
        assert (twin.table.state, twin.decision) == (game.table.state, game.decision)
        game.answer(player.choose(game).id)
    assert game.table.state.encounter == "escort"


def test_the_terminal_tells_of_tracks_timers_and_tokens(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n1\n/companion\n/quit\n"))
    main(["text", "--pack", str(write_ideas(tmp_path)), "--adventure", "ideas:tour", "--seed", "1"])
    said = capsys.readouterr().out
    for line in (
        "Ropes made fast: 0 of 2.",
        "In 3 rounds: The ferry goes over the weir.",
        "Ferry: at the path.",
    ):
        assert line in said
