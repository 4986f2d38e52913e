"""A bot knows only what a player at the table would."""

from dataclasses import replace

import pytest

from game.bots.roster import BOTS
from game.bots.tactician.player import Tactician
from game.core.luck import Luck
from game.packs.library import load
from tests.bots.playing import first_light, turn_of


class WatchedBook(dict):
    def __init__(self, entries):
        super().__init__(entries)
        self.opened = []

    def __getitem__(self, key):
        self.opened.append(key)
        return super().__getitem__(key)

    def _skimmed(self, *arguments):
        raise AssertionError("the book was leafed through")

    get = values = items = _skimmed


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_opens_the_book_only_at_entries_that_have_been_read(name, size):
    box = load().box
    adventure = box.adventures["first-light"]
    for seed in range(size(1, 20)):
        book = WatchedBook(adventure.entries)
        game = first_light(seed, replace(box, adventures={"first-light": replace(adventure, entries=book)}))
        bot, read = BOTS[name](seed), set()
        while game.decision:
            book.opened.clear()
            option = bot.choose(game)
            assert set(book.opened) <= read
            book.opened.clear()
            game.answer(option.id)
            read.update(book.opened)
        assert read


def test_the_tactician_never_draws_the_dice_that_are_to_come(monkeypatch, size):
    drawn_from, below = [], Luck.below

    def watched(luck, limit):
        drawn_from.append(luck.state)
        return below(luck, limit)

    monkeypatch.setattr(Luck, "below", watched)
    replayed = 0
    for seed in range(size(1, 20)):
        game, bot = first_light(seed), Tactician(seed)
        while game.decision:
            drawn_from.clear()
            option = bot.choose(game)
            assert game.table.state.luck.state not in drawn_from
            replayed += game.bookmark.state.luck.state in drawn_from
            game.answer(option.id)
    assert replayed, "the dice already on the table are thrown again in a replay, so the watch works"


def test_the_dice_to_come_do_not_change_the_values(scene):
    game = turn_of(scene([("bank", {"hp": 4}), ("near-causeway", {})]), "orrin")
    before = Tactician(0).values(game)
    for state in range(5):
        game.table.state.luck.state = state
        assert Tactician(0).values(game) == before


def test_what_the_book_hides_does_not_change_the_values(scene):
    def values_along_the_way(secret):
        asking = {
            "title": "Ask",
            "text": "Well?",
            "choices": [{"label": "Yes", "do": secret}, {"label": "No"}],
        }
        game = scene(
            encounter={
                "challenges": {
                    "ask": {"name": "Ask", "at": "bank", "text": "Go on.", "read": "ask"},
                    "dig": {"name": "Dig", "at": "bank", "text": "Go on.", "read": "secret"},
                },
                "exits": {"label": "Leave", "do": [secret, {"finish": "won"}]},
            },
            outline={"deadlines": {"time": 2, "read": "secret"}},
            entries={"ask": asking, "secret": {"title": "Secret", "text": "Aha.", "do": secret}},
            damage={"brannoc": 5},
        )
        seen = []
        for answer in ("spend-time", "attempt ask tamsa", "choose no", "pass-all", "spend-time"):
            seen.append(Tactician(0).values(game))
            game.answer(answer)
        return seen

    assert values_along_the_way({"heal": 5, "to": "party"}) == values_along_the_way(
        {"damage": 5, "to": "party"}
    )


def test_an_item_that_is_not_yet_found_does_not_change_the_values(scene):
    def values(damage):
        items = {
            "pebble": {"name": "Pebble", "number": 98, "icon": "candle", "always": {"recover": 1}},
            "blade": {"name": "Blade", "number": 99, "icon": "candle", "weapon": {"damage": damage}},
        }
        return Tactician(0).values(
            scene(items=items, encounter={"setup": [{"take": "pebble"}, {"take": "blade"}]})
        )

    assert values(1) == values(9)
