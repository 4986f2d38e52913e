"""The window works out each event's view only when it comes to show it."""

import pytest

from game.bots.roster import BOTS
from game.core.driver import Game
from game.packs.library import load
from game.rulesets import set_table


@pytest.mark.parametrize(
    "adventure", ["the-dry-mill", "the-last-act", "the-only-well", "the-final-examination"]
)
def test_a_view_for_later_is_the_view_at_the_time(adventure, size):
    table, views = set_table(load().box, 1, adventure=adventure), []
    game = Game(table, watch=lambda event: views.append((table.view(), table.view_for_later())))
    bot = BOTS["tactician"](1)
    while game.decision and len(views) < size(80, 3000):
        game.answer(bot.choose(game).id)
    assert any(then.combat for then, _ in views)
    for then, later in views:
        assert later() == then
