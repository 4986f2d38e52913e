"""Taking damage and healing it, and what happens at 0 Hit Points."""

from collections.abc import Mapping

from game.core.decisions import Flow
from game.d20 import holding, named, ranks, statuses
from game.d20.bonuses import NO_TAGS
from game.d20.deeds import Moment, Tags
from game.d20.events import DamageAdjusted
from game.d20.features import PHYSICAL
from game.d20.state import Status
from game.d20.table import D20Table
from game.d20.triggers import respond
from game.effects.context import Context
from game.effects.effect import CutShort, run
from game.story.combat_events import Damaged, Healed, KnockedOut


def adjustment(table: D20Table, figure: str, kind: str) -> int | None:
    """What weakness and resistance add to damage of this type; None for an immunity."""
    kit = table.kit(figure)
    if kind in kit.immune:
        return None
    weakness = resistance = 0
    for _, feature, status in kit.susceptible:
        names = (
            kind,
            *("physical",) * (kind in PHYSICAL),
            *("chosen",) * bool(status and status.type == kind),
        )
        weakness = max(weakness, *(feature.weaknesses.get(name, 0) for name in names))
        resistance = max(resistance, *(feature.resistances.get(name, 0) for name in names))
    return weakness - resistance


def _adjusted(table: D20Table, figure: str, kind: str, amount: int) -> int:
    if (change := adjustment(table, figure, kind)) == 0 or not amount:
        return amount
    table.emit(DamageAdjusted(table.named(figure), kind, change and max(change, -amount)))
    return 0 if change is None else max(0, amount + change)


def deal(
    table: D20Table,
    figure: str,
    amounts: Mapping[str, int],
    attacker: str | None = None,
    tags: Tags = NO_TAGS,
) -> Flow[int]:
    """The damage that it took."""
    if not table.present(figure) or table.has(figure, named.DEAD):
        return 0
    tags = tags.union(amounts, ("physical",) * any(kind in PHYSICAL for kind in amounts))
    blow = Moment(
        "struck", figure, attacker, tags, sum(_adjusted(table, figure, *each) for each in amounts.items())
    )
    if blow.amount:
        yield from respond(table, blow)
    if not table.present(figure):
        return 0
    amount, was_up = 0 if blow.foiled else max(0, blow.amount), table.is_up(figure)
    if amount:
        table.state.damage[figure] = min(table.hp(figure), table.damage(figure) + amount)
    table.emit(Damaged(table.named(figure), amount, next(iter(amounts)), table.rules.counts_wounds))
    if not amount:
        return 0
    if combat := table.state.combat:
        combat.quiet = 0
    if attacker and figure in table.state.creatures:
        table.change(figure, attacker=attacker)
    if table.is_up(figure):
        statuses.wake(table, figure)
        yield from respond(table, Moment("hurt", figure, attacker, tags, amount))
    else:
        yield from _fell(table, figure, attacker, tags, was_up)
    return amount


def _fell(table: D20Table, figure: str, attacker: str | None, tags: Tags, was_up: bool) -> Flow[None]:
    if figure in table.state.heroes:
        if was_up:
            _knock_out(table, figure)
        table.rules.dying.struck(table, figure, tags, was_up)
        if table.beaten:
            raise CutShort
        # With no foe to hinder them, friends stop the bleeding at once.
        if not table.in_combat and table.has(figure, named.DYING):
            table.rules.dying.steady(table, figure)
    elif was_up:
        yield from respond(table, Moment("dies", figure, attacker, tags))
        if table.present(figure) and not table.is_up(figure):
            yield from _slay(table, figure)
    if was_up and attacker and table.is_up(attacker) and table.is_enemy(attacker) != table.is_enemy(figure):
        yield from respond(table, Moment("fells", attacker, None, tags))


def _slay(table: D20Table, figure: str) -> Flow[None]:
    creature, fight = table.state.creatures[figure], table.encounter.combat
    ranks.dismiss(table, figure, defeated=True)
    if creature.companion:
        card = table.adventure.companions[creature.companion]
        yield from run(card.fallen, Context(table, source=card.name))
    for fallen in fight.fallen if fight and not creature.friendly else ():
        if fallen.enemy == creature.card:
            yield from table.narrate(fallen.do)


def _knock_out(table: D20Table, hero: str) -> None:
    table.emit(KnockedOut(table.named(hero)))
    for condition in (named.UNCONSCIOUS, named.PRONE):
        statuses.give(table, Status(hero, condition), quietly=True)
    if not (combat := table.state.combat):
        return
    for item in holding.held(table, hero):
        holding.drop(table, hero, item, table.square_of(hero))
    turn = table.state.turn
    if (
        turn
        and turn.figure != hero
        and turn.figure in combat.order
        and not table.rules.dying.keeps_initiative
    ):
        order = [each for each in combat.order if each != hero]
        order.insert(order.index(turn.figure), hero)
        combat.order, combat.played = tuple(order), (*combat.played, hero)
    table.teach("dying")


def heal(table: D20Table, figure: str, amount: int) -> None:
    if not table.present(figure) or table.has(figure, named.DEAD):
        return
    woke, amount = not table.is_up(figure), min(amount, table.damage(figure))
    if amount > 0:
        if left := table.state.damage.pop(figure) - amount:
            table.state.damage[figure] = left
        table.emit(Healed(table.named(figure), amount, woke, table.rules.counts_wounds))
        if table.has(figure, named.DYING):
            table.rules.dying.steady(table, figure)
    statuses.wake(table, figure)
