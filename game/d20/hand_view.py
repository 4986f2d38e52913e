"""A hero's cards as the players see them, sorted into drawers."""

from dataclasses import replace
from typing import Any

from game.core import language, words
from game.core.language import tr
from game.d20 import card_text, checks, strikes, uses
from game.d20.cards import Action, Card, Spell, StatusCard, Way
from game.d20.items import Item
from game.d20.kit import Source
from game.d20.sheet import Strike
from game.d20.sums import explain, total
from game.d20.table import D20Table
from game.story.grid_view import Drawer, StrikeView
from game.story.view import CardView

COLOURS = {Spell: "#4b4a8f", Item: "#7a5a34", Action: "#3d5a80", StatusCard: "#2f6b5c", Card: "#8a3a2e"}

_UNSAID = frozenset(("melee", "ranged", "ranged-weapon"))


def colour_of(card: Card) -> str:
    return card.colour or next(colour for kind, colour in COLOURS.items() if isinstance(card, kind))


def _way_text(table: D20Table, way: Way) -> str:
    return " ".join(map(words.sentence, card_text.way_words(way, table.voice())))


def _face(table: D20Table, key: str) -> CardView:
    card = table.card(key)
    kind = table.rules.turns.kind(frozenset(card.traits), card.actions) if card.actions else ""
    return CardView(
        key,
        card.name,
        card.deck,
        card.icon,
        colour_of(card),
        f"{kind} {card_text.rules(card, table.voice())}".lstrip(),
        card_text.gist(card, table.voice()),
        card.flavour,
        actions=min((way.actions for way in card.every_way if way.actions is not None), default=None),
        time=card.exploring == "time",
        limit=card.limit or "",
        item=isinstance(card, Item),
        ways=tuple((way.actions or 0, _way_text(table, way)) for way in card.ways),
    )


def card_view(table: D20Table, key: str, holder: str | None = None) -> CardView:
    # A view is taken at every event, and wording a card is most of its cost.
    wording = key, table.level, table.state.adventure, language.spoken()
    if wording not in table.faces:
        table.faces[wording] = _face(table, key)
    face, card, hero = table.faces[wording], table.card(key), table.state.heroes.get(holder or "")
    if not (holder and hero):
        return face
    left = (
        int((holder, key) not in table.state.used) if card.limit else uses.castings_left(table, holder, key)
    )
    stowed = False
    if isinstance(card, Item):
        left = hero.count(key) if card.consumed or hero.count(key) > 1 else left
        stowed = bool(card.is_wielded or card.armor) and key not in (*hero.hands, hero.armor)
    return replace(face, uses_left=left, stowed=stowed) if left is not None or stowed else face


def cards_of(table: D20Table, key: str) -> tuple[CardView, ...]:
    hero, kit = table.state.heroes[key], table.kit(key)
    grounds = hero, kit, table.state.used, table.level, table.state.adventure, language.spoken()
    if key not in table.hands or table.hands[key][0] != grounds:
        own = (*hero.hands, *hero.prepared, *table.sheet(key).cards, *(item for item, _ in hero.items))
        held = dict.fromkeys((*(source.key for source in kit.playable), *own))
        table.hands[key] = grounds, tuple(card_view(table, card, key) for card in held)
    return table.hands[key][1]


def _is_plain_strike(card: object) -> bool:
    return (
        isinstance(card, Action)
        and "plain" in card.traits
        and bool(card.target and card.target.range == "weapon")
    )


def _strike(table: D20Table, hero: str, action: str, strike: Strike) -> StrikeView:
    turn = table.turn_of(hero)
    penalty = table.rules.turns.penalty(turn.attacks if turn else 0, "agile" in strike.traits)
    tags = strike.traits | {"attack", "strike", strike.id}
    parts = checks.build(table, hero, "attack", "", tags=tags, base=strike.attack).parts
    damage = f"{replace(strike.dice, plus=strike.dice.plus + total(strike.damage))}"
    reach = (
        tr("Range {feet} feet", feet=strike.increment)
        if strike.increment
        else tr("Reach {feet} feet", feet=strike.reach)
    )
    lines = (
        tr("Attack: {parts}", parts=explain(parts) or "+0"),
        tr("Damage: {dice} {type}", dice=damage, type=strike.type),
        ", ".join((reach, *map(words.spoken, sorted(strike.traits - _UNSAID - {strike.id})))),
    )
    return StrikeView(
        strike.id,
        action,
        strike.item or action,
        words.capital(strike.name),
        total(parts),
        total(penalty),
        damage,
        "\n".join(map(words.sentence, lines)),
        disarms=strike.traits >= {"ranged", "thrown"},
    )


def strike_views(table: D20Table, hero: str) -> tuple[StrikeView, ...]:
    """Weapons come before fists."""
    actions = [source.key for source in table.kit(hero).playable if _is_plain_strike(source.feature)]
    ready = sorted(strikes.ready(table, hero), key=lambda strike: strike.item is None)
    return tuple(_strike(table, hero, action, strike) for action in actions[:1] for strike in ready)


def _drawers_of(table: D20Table, hero: str, source: Source) -> tuple[str, ...]:
    card = source.feature
    assert isinstance(card, Card)
    timely = any(way.actions is not None for way in card.every_way) if table.in_combat else card.exploring
    if isinstance(card, Action) and (not timely or _is_plain_strike(card) or uses.unmet(table, hero, source)):
        return ()
    if not timely:
        return ("passive",)
    if isinstance(card, Spell):
        return ("spells",)
    if isinstance(card, Item):
        return ("items",)
    if not table.in_combat:
        return ("main",)
    # What only this moment allows, such as standing up, is at hand for casters too.
    if isinstance(card, StatusCard) or (isinstance(card, Action) and card.requires and not card.skill):
        return "main", "spells"
    if isinstance(card, Action):
        # Of the plain ways to move, the one that is not made on tiptoe is also at hand.
        usual = {"move", "plain"}.issubset(card.traits) and "quiet" not in card.traits
        return ("skills",) if "move" not in card.traits else ("main", "moves") if usual else ("moves",)
    return ("main",)


def drawers(table: D20Table, hero: str, cards: tuple[CardView, ...]) -> tuple[Drawer, ...]:
    """An action that anybody has is left out while it is of no use."""
    sources = {source.key: source for source in table.kit(hero).playable}
    sorted_in: dict[Any, list[str]] = {
        key: [] for key in ("main", "spells", "skills", "moves", "items", "passive")
    }
    for card in cards:
        for drawer in _drawers_of(table, hero, sources[card.id]) if card.id in sources else ("passive",):
            sorted_in[drawer].append(card.id)
    if not any(isinstance(table.card(key), Spell) for key in sorted_in["spells"]):
        sorted_in["spells"] = []
    sorted_in["passive"] = [key for key in sorted_in["passive"] if not isinstance(table.card(key), Item)]
    return tuple(Drawer(key, tuple(held)) for key, held in sorted_in.items())
