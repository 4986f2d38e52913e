"""The files that each release has left, and the small pack that their games are played with."""

import shutil
from pathlib import Path

from game.bots.roster import BOTS

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/toll.zip"))
FIRST = Path(__file__).with_name("0.1.0")
RULES = ("quest", "tactical", "five-point", "rolled", "guard")
MOMENTS = ("combat", "challenge", "between")


def facts(game):
    """What a player would check on coming back to a game."""
    table, state = game.table, game.table.state
    figures = (*table.hero_ids(), *table.enemy_ids(), *table.companion_ids())
    return {
        "adventure": state.adventure,
        "encounter": state.encounter,
        "phase": state.phase,
        "time": state.time,
        "records": state.records,
        "flags": state.flags,
        "damage": {table.name_of(figure): table.damage(figure) for figure in figures},
        "decision": [game.decision.kind, game.decision.who],
    }


def copy_of(save, folder):
    for path in save.parent.glob(f"{save.name}*"):
        shutil.copy(path, folder)
    return folder / save.name


def play_on(game, answers):
    """By the random bot, looking at the table each time."""
    bot = BOTS["random"](1)
    for _ in range(answers):
        game.table.view()
        if game.decision:
            game.answer(bot.choose(game).id)
