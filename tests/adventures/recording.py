"""A whole campaign, played by the tactician up to its last choice and kept as a list of answers.

A change to the rules, a card or an adventure on its route can send that game another way. Then record it
again, which takes a few minutes: python -m tests.adventures.recording
"""

from itertools import count
from pathlib import Path

from game.bots.roster import BOTS
from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import Quest, set_table

FILE = Path(__file__).with_suffix(".txt")
SEED = 1
LAST_CHOICE = "What to Burn"
# The tactician reads no prose, and the third ending is for a party that gives its word and keeps it.
_WORDS = ("promise", "stay until")
_EARNED = {
    "first-light": ["promised-to-ask"],
    "otter-light": ["asked-maud"],
    "fourpence-fair": ["promised-ned"],
    "hare-light": [],
    "long-walk-home": ["ned-repaid"],
    "schoolhouse": [],
    "village-that-was": ["told-flame"],
    "long-dusk": [],
}


def begin():
    return Game(set_table(load().box, SEED, campaign="the-long-dusk"))


def replay():
    game = begin()
    for number, answer in enumerate(FILE.read_text(encoding="utf-8").splitlines(), 1):
        assert game.decision.option(answer), f"Line {number} no longer fits. {__doc__}"
        game.answer(answer)
    return game


def copied(game):
    return Game(Quest(game.table.box, game.bookmark.state), game.bookmark.answers)


def _is_last_choice(game):
    page = game.table.page
    return page and page.title == LAST_CHOICE and game.decision.options[0].kind == "choice"


def _meant(option):
    if option.kind == "onward":
        return option.subject in _EARNED
    return option.kind == "choice" and option.label.lower().startswith(_WORDS)


def _play(game, adventure, bot):
    """The answers that win this adventure with its records, if this bot's do."""
    answers = []
    while game.table.state.adventure == adventure and not _is_last_choice(game):
        if game.decision.kind == "defeat":
            return None
        answers.append((next(filter(_meant, game.decision.options), None) or bot.choose(game)).id)
        game.answer(answers[-1])
    return answers if all(map(game.table.state.records.get, _EARNED[adventure])) else None


def _record():
    game = begin()
    for adventure in _EARNED:
        tries = (_play(copied(game), adventure, BOTS["tactician"](seed)) for seed in count())
        for answer in next(filter(None, tries)):
            game.answer(answer)
            yield answer


if __name__ == "__main__":
    FILE.write_text("".join(f"{answer}\n" for answer in _record()), encoding="utf-8")
