"""Dropping the premade party into a d20 adventure, where the monsters stand idle and the d20 is loaded."""

from collections import Counter
from dataclasses import replace

from game.core.driver import Game
from game.d20.rules import set_table
from game.packs.library import load
from game.story.state import HeadStart
from tests.adventures.visiting import settle, wait

PARTY = ("jun", "hildy", "corvin", "rafi")


def visit(adventure, encounter, flags=(), records=(), time=None, d20=20):
    box = load().box
    shelf = box.shelves["tactical"]
    idle = {
        key: card.model_copy(update={"actions": (), "triggers": ()}) for key, card in shelf.monsters.items()
    }
    box = replace(box, shelves={**box.shelves, "tactical": replace(shelf, monsters=idle)})
    start = HeadStart(encounter, time, flags=tuple(Counter(flags).items()))
    table = set_table(box, 1, adventure=adventure, party=PARTY, head_start=start)
    table.state.records.update(Counter(records))
    table.die = lambda sides: d20 if sides == 20 else 1
    return settle(Game(table))


def attempt(game, challenge):
    """Between fights Time is spent on it. In one, a hero is lifted to the spot."""

    def offered():
        return [
            each for each in game.decision.options if (each.kind, each.challenge) == ("attempt", challenge)
        ]

    table = game.table
    if table.in_combat:
        spot = table.square_at(table.encounter.challenges[challenge].at)
        hero = next(each.hero for each in game.decision.options if each.hero)
        for other in table.hero_ids():
            if table.square_of(other) == spot:
                table.state.squares[other] = table.square_of(hero)
        table.state.squares[hero] = spot
        fresh = table.state.turn
        wait(game, lambda: table.state.turn is not fresh and offered())
    else:
        wait(game, offered, wanted=lambda option: option.kind == "spend-time")
    game.answer(offered()[0].id)
    return settle(game)


def monsters(game):
    return Counter(each.card for each in game.table.state.creatures.values())
