"""Dropping the premade party into a d20 adventure, where the monsters stand idle and the d20 is loaded."""

from collections import Counter
from dataclasses import replace

from game.core.driver import Game
from game.d20.rules import set_table
from game.packs.library import load
from game.story.events import EntryRead
from game.story.state import HeadStart
from tests.adventures.visiting import settle, wait

PARTY = ("jun", "hildy", "corvin", "rafi")


class Heard(Game):
    def __init__(self, table):
        self.log = []
        super().__init__(table, watch=self.log.append)

    @property
    def entries(self):
        return [event.entry.id for event in self.log if isinstance(event, EntryRead)]


def visit(adventure, encounter, flags=(), records=(), time=None, d20=20, party=PARTY):
    box = load().box
    rules = box.adventures[adventure].outline.rules
    shelf = box.shelves[rules]
    idle = {
        key: card.model_copy(update={"actions": (), "triggers": ()}) for key, card in shelf.monsters.items()
    }
    box = replace(box, shelves={**box.shelves, rules: replace(shelf, monsters=idle)})
    start = HeadStart(encounter, time, flags=tuple(Counter(flags).items()))
    table = set_table(box, 1, adventure=adventure, party=party, head_start=start)
    table.state.records.update(Counter(records))
    load_the_d20(table, d20)
    return settle(Heard(table))


def load_the_d20(table, face):
    table.die = lambda sides: face if sides == 20 else 1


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


def leave(game, words):
    def ways():
        return [each for each in game.decision.options if each.kind == "leave" and words in each.label]

    wait(game, ways, ("continue", "decline", "pass-all"))
    game.answer(ways()[0].id)
    return settle(game)


def win_the_fight(game):
    game.table.combat.won = True
    game.answer("end-turn")
    return settle(game)


def monsters(game):
    return Counter(each.card for each in game.table.state.creatures.values())
