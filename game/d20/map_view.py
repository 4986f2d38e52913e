"""What the players see of the map itself: light, what lies on it, and who is flanked."""

from collections.abc import Iterator
from itertools import combinations

from game.core.language import tr
from game.d20 import card_text, footing, hiding, openings, senses
from game.d20.geometry import measure
from game.d20.table import D20Table
from game.story.grid_view import Flank, GridView, Patch

_TRAP, _ITEM, _ZONE = "#a8321f", "#7a5a34", "#7a6fd0"
_MELEE = frozenset(("melee",))


def is_unseen(table: D20Table, foe: str) -> bool:
    """Its square is known, but nobody who is awake can see it."""
    watchers = [each for each in table.foes(foe) if table.can_act(each)]
    return bool(watchers) and all(senses.sight(table, each, foe) >= senses.Sight.UNSEEN for each in watchers)


def _patches(table: D20Table) -> Iterator[Patch]:
    for status in table.state.statuses:
        if status.squares and (card := table.status_card(status.card)).zone:
            text = card_text.rules(card, table.voice())
            colour = card.colour or _ZONE
            yield Patch(
                "mist" if card.zone == "concealing" else "zone",
                card.name,
                text,
                card.icon,
                colour,
                status.squares,
            )
    traps = footing.trap_squares(table, known_only=True)
    for key in dict.fromkeys(traps.values()):
        squares = tuple(square for square, trap in traps.items() if trap == key)
        text = tr("A trap, still set. Paths go round it where they can.")
        yield Patch("trap", table.scene.secrets[key].name, text, "bear-trap", _TRAP, squares)
    for dropped in table.state.dropped:
        item, text = table.item(dropped.item), tr("It can be picked up from the next square.")
        yield Patch("item", item.name, text, item.icon, item.colour or _ITEM, (dropped.square,))


def flanks(table: D20Table) -> Iterator[Flank]:
    known = (
        [each for each in table.figures() if not hiding.is_unknown(table, each)] if table.in_combat else []
    )
    for target in filter(table.is_up, known):
        near = [foe for foe in table.foes(target) if foe in known and table.feet(foe, target) <= 15]
        for pair in combinations(near, 2):
            opposite = measure.flanks(table.body(pair[0]), table.body(pair[1]), table.body(target))
            pressed = opposite and all(openings.threatens(table, each, target) for each in pair)
            if pressed and any(openings.flat_footed(table, target, each, _MELEE) for each in pair):
                yield Flank(target, pair)


def grid_view(table: D20Table) -> GridView:
    purse = table.rules.maker.money(table.state.coins)
    if table.state.encounter is None:
        return GridView(purse)
    ambient, bright, dim = senses.lighting(table)
    shaded = frozenset(() if ambient == senses.BRIGHT else table.board.squares).difference(*bright)
    dark = shaded.difference(*dim) if ambient == senses.DARK else frozenset()
    darkvision = any(
        table.can_act(hero) and "darkvision" in table.kit(hero).knacks for hero in table.hero_ids()
    )
    return GridView(purse, shaded - dark, dark, darkvision, tuple(_patches(table)), tuple(flanks(table)))
