"""A whole campaign, played by the tactician up to its last choice and kept as a list of answers.

A change to the rules, a card or an adventure on its route can send that game another way. Then record it
again, which takes a few minutes: python -m tests.adventures.recording
"""

from itertools import count
from pathlib import Path

from game.bots.roster import BOTS
from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table

FILE = Path(__file__).with_suffix(".txt")
LAST_CHOICE = "What to Burn"
# The tactician reads no prose, and the third ending is for a party that gives its word and keeps it.
_WORDS = ("promise",)


def begin(seed):
    return Game(set_table(load().box, seed, campaign="the-long-dusk"))


def replay():
    seed, *answers = FILE.read_text(encoding="utf-8").splitlines()
    game = begin(int(seed))
    for number, answer in enumerate(answers, 2):
        assert game.decision.option(answer), f"Line {number} no longer fits. {__doc__}"
        game.answer(answer)
    return game


def _play(seed):
    game, bot, answers = begin(seed), BOTS["tactician"](seed), []
    while game.decision:
        options, page = game.decision.options, game.table.page
        if page and page.title == LAST_CHOICE and game.table.state.adventure == "long-dusk":
            return answers if len(options) == 3 else None
        honest = (each for each in options if each.kind == "choice" and each.label.lower().startswith(_WORDS))
        answers.append((next(honest, None) or bot.choose(game)).id)
        game.answer(answers[-1])
    return None


if __name__ == "__main__":
    seed, answers = next((seed, answers) for seed in count(1) if (answers := _play(seed)))
    FILE.write_text("\n".join([str(seed), *answers, ""]), encoding="utf-8")
