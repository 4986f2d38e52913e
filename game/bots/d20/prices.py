"""What it costs to use up something that might be wanted later."""

from game.bots.d20.field import Field
from game.d20 import uses
from game.d20.cards import Card, Spell
from game.d20.items import Item
from game.d20.kit import Source

_LIMITED = {"day": 3.0, "encounter": 0.5, "combat": 0.5}


def price(field: Field, figure: str, source: Source) -> float:
    """The last of a kind is dearer, as is any in a fight that is all but won."""
    card, table = source.feature, field.table
    if isinstance(card, Spell) and (left := uses.castings_left(table, figure, source.key)) is not None:
        mopping_up = max(0, 1 - field.rounds) if field.foes else 0
        return (2.0 + 2.0 * card.level) * (1.25 if left == 1 else 1) * (1 + mopping_up)
    if isinstance(card, Item) and card.consumed:
        return min(8.0, 2 + card.price / 200)
    return _LIMITED.get(card.limit or "", 0) if isinstance(card, Card) else 0
