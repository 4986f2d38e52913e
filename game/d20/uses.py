"""What a card needs of whoever uses it, and what using it spends."""

from functools import lru_cache

from game.core.language import later, tr
from game.d20 import holding
from game.d20.cards import Action, Card, Spell
from game.d20.deeds import Deed, Tags
from game.d20.items import Item
from game.d20.kit import Source
from game.d20.state import Hero
from game.d20.table import D20Table
from game.effects.context import Context

_USED = {
    "round": later("Once a round, and already used."),
    "combat": later("Once a combat, and already used."),
    "encounter": later("Once an encounter, and already used."),
    "day": later("Once a day, and already used."),
}


def tags_of(source: Source) -> Tags:
    return _tags(source.key, source.feature.traits, type(source.feature))


@lru_cache(maxsize=4096)
def _tags(key: str, traits: tuple[str, ...], kind: type) -> Tags:
    return frozenset((key, *traits, *("spell",) * issubclass(kind, Spell)))


def castings_left(table: D20Table, figure: str, key: str) -> int | None:
    """None for a spell that takes no slot."""
    card, record = table.card(key), table.record(figure)
    slots = record.prepared if isinstance(record, Hero) else table.monster(figure).spells
    if isinstance(card, Spell) and card.level and key in slots:
        return slots.count(key) - record.cast.count(key)
    return None


def unfit(table: D20Table, figure: str, card: Card, skill: str | None = None) -> str | None:
    """For lack of training or tools. `skill` is the one that would be rolled."""
    ranks = table.sheet(figure).ranks
    if card.trained and not ranks.get(card.trained):
        return tr("Needs training in {skill}.", skill=table.title_of("card", card.trained))
    if isinstance(card, Action):
        skills = (skill,) if skill else card.skill
        if not card.untrained and not any(ranks.get(each) for each in skills):
            return tr("Needs training in {skill}.", skill=table.title_of("card", skills[0]))
        if card.tools and not any(table.holds(figure, tool) for tool in card.tools):
            return tr("Needs {tools}.", tools=table.title_of("card", card.tools[0]))
    return None


def is_met(table: D20Table, figure: str, source: Source) -> bool:
    """Its `requires` holds. Wording why not costs far more than finding out."""
    card = source.feature
    if not isinstance(card, Card) or not card.requires:
        return True
    return card.requires.holds(Context(table, figure, moment=Deed(source.key, status=source.status)))


def unmet(table: D20Table, figure: str, source: Source) -> str | None:
    card = source.feature
    if not isinstance(card, Card) or not card.requires or is_met(table, figure, source):
        return None
    return tr("Only if {condition}.", condition=card.requires.words(table.voice()))


def hindrance(table: D20Table, figure: str, source: Source) -> str | None:
    card = source.feature
    if not isinstance(card, Card):
        return None
    if card.limit and (figure, source.key) in table.state.used:
        return tr(_USED[card.limit])
    if (
        isinstance(card, Spell)
        and (left := castings_left(table, figure, source.key)) is not None
        and left < 1
    ):
        return tr("Already cast today.")
    for needed in table.kit(figure).spells_need if isinstance(card, Spell) else ():
        if not needed.holds(Context(table, figure)):
            return tr("Only if {condition}.", condition=needed.words(table.voice()))
    return unfit(table, figure, card) or unmet(table, figure, source)


def spend(table: D20Table, figure: str, source: Source) -> None:
    card = source.feature
    if isinstance(card, Card) and card.limit:
        table.state.used += ((figure, source.key),)
    if isinstance(card, Spell) and castings_left(table, figure, source.key) is not None:
        table.change(figure, cast=(*table.record(figure).cast, source.key))
    if isinstance(card, Item) and card.consumed and figure in table.state.heroes:
        holding.lose(table, figure, source.key)


def ready(table: D20Table, *limits: str, figure: str | None = None) -> None:
    table.state.used = tuple(
        (user, key)
        for user, key in table.state.used
        if figure not in (None, user) or table.card(key).limit not in limits
    )
