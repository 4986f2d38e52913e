"""Letting a bot play in a drawn position."""

from game.bots.roster import BOTS
from tests.d20.example import BRAWLS, hero, monster

SWORD = hero(hands=["longsword"])
BRUTE = monster(actions=list(BRAWLS))


def choice(game, bot="tactician"):
    return BOTS[bot](0).choose(game).id


def turn(game, bot="tactician"):
    """The answers that it gives until the turn is over. No die hits: a d20 shows 2."""
    player, answers, now = BOTS[bot](0), [], (game.table.combat.round, game.table.turn.figure)
    game.table.die = lambda sides: 2
    while game.table.in_combat and (game.table.combat.round, game.table.turn.figure) == now:
        answers.append(player.choose(game).id)
        game.answer(answers[-1])
    return answers


def until(game, done, bot="tactician", most=200):
    """The answers that it gives until that is so."""
    player, answers = BOTS[bot](0), []
    while not done():
        assert len(answers) < most, f"It dithers: {answers[-10:]}"
        answers.append(player.choose(game).id)
        game.answer(answers[-1])
    return answers
