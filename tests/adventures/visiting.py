"""Dropping a party into the middle of a built-in adventure, and letting the time pass there."""

from collections import Counter
from dataclasses import replace

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table
from game.story.verbs import SetFlag

HABITS = ("continue", "decline", "end-turn")


def visit(key, encounter, flags=(), records=(), enemies=(), face=None, **party):
    """Flags and records are names, or counts by name. Enemies stand idle, with any other changes given."""
    box = load().box
    adventure = box.adventures[key]
    raised = (SetFlag.model_construct(flag=flag, by=count) for flag, count in Counter(flags).items())
    outline = adventure.outline.model_copy(
        update={"start": encounter, "setup": (*adventure.outline.setup, *raised)}
    )
    changes = {"actions": (), **dict(enemies)}
    box = replace(
        box,
        adventures={key: replace(adventure, outline=outline, encounters=dict(adventure.encounters))},
        enemies={name: card.model_copy(update=changes) for name, card in box.enemies.items()},
        die=box.die.model_copy(update={"faces": (face,) * 6}) if face else box.die,
    )
    table = set_table(box, 1, adventure=key, **party)
    table.state.records.update(Counter(records))
    return settle(Game(table))


def wait(game, until, habits=HABITS, wanted=lambda option: False):
    for _ in range(2000):
        if until():
            return game
        options = game.decision.options
        usual = next((each for kind in habits for each in options if each.kind == kind), options[0])
        game.answer(next(filter(wanted, options), usual).id)
    raise AssertionError("that moment never came")


def settle(game):
    return wait(game, lambda: game.decision is None or game.decision.kind in ("turn", "explore"))


def in_round(game, number):
    state = game.table.state
    return wait(game, lambda: state.combat and state.combat.round == number and game.decision.kind == "turn")


def offers(game, words):
    return [each for each in game.decision.options if words in each.label]


def pick(game, words, habits=HABITS):
    wait(game, lambda: offers(game, words), habits)
    game.answer(offers(game, words)[0].id)
    return game


def on_offer(game):
    return {option.challenge for option in game.decision.options if option.kind == "attempt"}
