"""What the tests of the fighter, ranger, rogue and ancestry cards have in common.

A plain hero has 10 Hit Points, defense 3, weapon dice 4/3/2, Aid 2, Recover 3, and 2 dice in every skill but
Athletics, which has 4. The sword and the bow deal 2 damage and the knife 1. Every enemy has weapon defense 3.
A goblin has 6 Hit Points and rolls 4/3/2 for 2 damage, a rat has 1, and a dummy has 20 and does nothing.
"""

import re

from game.packs.library import load
from game.quest.party import deck
from tests.quest.example import explore, fight

WALL = "challenges: {wall: {roll: {skill: %s, results: {0: fall, 3: top}}}}"


def _dealt(cards, drawing):
    return {re.search("fighter|ranger|rogue|cleric", drawing)[0]: cards}


def holding(cards, drawing, book="", **more):
    """A combat in which the first hero drawn holds the cards."""
    return fight(drawing, book, holding=_dealt(cards, drawing), **more)


def exploring(cards, skill="arcana", **more):
    """The fighter holds the cards, and has spent Time with the rogue at a wall that takes 3 successes."""
    return explore("[fighter rogue]", WALL % skill, holding={"fighter": cards}, **more).choose("spend-time")


def defenses_met(game):
    return [attack.defense for attack in game.happened("attack-resolved")]


def wounds(game):
    return [wound.amount for wound in game.happened("damaged")]


def offers(hero_class):
    """As the table of levels has them: "1, 2, 3a or 3b" for each level."""
    box = load().box
    return [
        ", ".join(
            (" or " if offer.take == 1 else " and ").join(box.cards[card].number for card in offer.cards)
            for offer in deck.offers(box, hero_class, range(level, level + 1))
        )
        for level in range(1, 9)
    ]


def level_cards(hero_class, part):
    return [getattr(load().box.classes[hero_class].at(level), part) for level in range(1, 9)]
