"""The examples in docs/d20-authoring.md."""

import re
import shlex
from pathlib import Path

import pytest

from game import rulesets
from game.bots.roster import BOTS
from game.cli import main
from game.core.driver import Game
from game.packs.library import inspect, load
from game.ui import app

PAGE = (Path(__file__).parents[2] / "docs" / "d20-authoring.md").read_text(encoding="utf-8")


@pytest.fixture
def lock(tmp_path):
    for name, text in re.findall(r"`(lock/\S+)`:\n\n```yaml\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path / "lock"


def test_the_pack_has_no_problems_and_its_adventure_teaches_the_wizard_its_spell(lock):
    assert inspect(lock).problems == ()
    box, bot = load(lock).box, BOTS["brawler"](1)
    party = rulesets.named("tactical").suggested(box)
    game = Game(rulesets.set_table(box, 1, adventure="lock:gates", party=party))
    while game.decision:
        wanted = [each for each in game.decision.options if each.kind in ("attempt", "spend-time")]
        at_work = wanted and game.table.challenges() and not game.table.in_combat
        game.answer(min(wanted, key=lambda each: each.kind).id if at_work else bot.choose(game).id)
    assert game.result == "won"
    assert sum("lock:undertow" in hero.book for hero in game.table.state.heroes.values()) == 1


def test_every_command_on_the_page_runs(lock, monkeypatch):
    monkeypatch.chdir(lock.parent)
    monkeypatch.setattr(app, "run", lambda opening=None: None)
    commands = re.findall(r"^lanterns (.*)", PAGE.replace("--games 20", "--games 1"), re.MULTILINE)
    assert len(commands) == 6
    assert [main(shlex.split(command, comments=True)) for command in commands] == [0] * 6
