"""What the tests of the three spellcasting classes share.

A plain hero has 10 Hit Points, defense 3, weapon dice 4/3/2, spell dice 5/4/3, Aid 2, and 2 dice for most
skills. A dummy has 20 Hit Points, weapon defense 3 and spell defense 2. A goblin has 6 Hit Points and
attacks with 4/3/2 dice for 2 damage.
"""

from game.packs.library import load
from game.quest.party import deck
from tests.quest.example import explore, fight

_RIDDLE = """
challenges:
  riddle: {roll: {skill: %s, results: {0: stumped, 3: solved}}}
"""


def holding(cards, drawing, **more):
    """A combat in which the cleric, a plain hero, holds these cards."""
    return fight(drawing, holding={"cleric": cards}, **more)


def exploring(cards, skill="nature", **more):
    """The cleric and the fighter have just spent Time beside a riddle that needs 3 successes."""
    game = explore("[cleric fighter]", _RIDDLE % skill, holding={"cleric": cards}, **more)
    return game.choose("spend-time")


def wounds(game):
    return [(wound.amount, wound.damage_type) for wound in game.happened("damaged")]


def defenses_met(game):
    return [attack.defense for attack in game.happened("attack-resolved")]


def aims(game, card):
    return [option.figure for option in game.decision.options if option.card == card]


def offered(hero_class):
    """By level, as a rulebook's table would have it: "1; 2 of 3a 3b 3c"."""
    box = load().box

    def written(offer):
        numbers = " ".join(box.cards[card].number for card in offer.cards)
        return f"{offer.take} of {numbers}" if offer.is_a_choice else numbers

    offers = list(deck.offers(box, hero_class, deck.up_to(8)))
    return ["; ".join(written(each) for each in offers if each.level == level) for level in range(1, 9)]
