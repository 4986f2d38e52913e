"""docs/adventure-ideas.md is a pack that every bot can play to its end."""

import re
from pathlib import Path

import pytest

from game.bots.roster import BOTS
from game.core.driver import Game
from game.packs.library import load
from game.quest.party.recruits import suggested
from game.quest.rules import set_table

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
