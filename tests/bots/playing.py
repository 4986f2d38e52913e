"""Ways for a test to move a game along."""

from game.cli.simulation import random_party
from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table


def first_light(seed, box=None):
    box = box or load().box
    return Game(set_table(box, seed, adventure="first-light", party=random_party(box, seed)))


def moves(game, bot):
    """Each of the bot's choices, just before it is made."""
    for _ in range(5000):
        if game.decision is None:
            return
        option = bot.choose(game)
        yield option
        game.answer(option.id)
    raise AssertionError("the game goes round in circles")


def idle_until(game, wanted):
    """End turns and decline offers until `wanted(decision)`."""
    for _ in range(200):
        if wanted(game.decision):
            return game
        game.answer(game.decision.options[-1].id)
    raise AssertionError("that decision never came")


def turn_of(game, hero):
    return idle_until(game, lambda decision: decision.kind == "turn" and decision.who == hero)


def rest_of_turn(game, bot):
    """The ids of the actions that the bot takes with the turn that is open."""
    hero, round_, taken = game.decision.who, game.table.combat.round, []
    for option in moves(game, bot):
        turn = game.table.state.turn
        if turn is None or turn.figure != hero or game.table.combat.round != round_:
            break
        if game.decision.kind == "turn":
            taken.append(option.id)
    return taken
