"""The example in docs/content.md."""

import re
from pathlib import Path

from game.bots.roster import BOTS
from game.core.driver import Game
from game.packs.library import load
from game.quest.party.recruits import suggested
from game.quest.rules import set_table

PAGE = (Path(__file__).parents[2] / "docs" / "content.md").read_text(encoding="utf-8")


def test_the_example_has_no_problems_and_can_be_won(tmp_path):
    for name, text in re.findall(r"`cellar/(\S+)`:\n\n```yaml\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).write_text(text, encoding="utf-8")
    library, bot = load(tmp_path), BOTS["brawler"](1)
    assert library.problems == ()
    game = Game(set_table(library.box, 1, adventure="cellar:rats", party=suggested(library.box)))
    while game.decision:
        game.answer(bot.choose(game).id)
    assert game.result == "won"
