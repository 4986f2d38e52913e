"""Strikes: which are ready, whom they reach, their odds, and making one."""

from dataclasses import replace
from typing import NamedTuple

from game.core.decisions import Flow, Odds
from game.core.language import tr
from game.d20 import bonuses, checks, damage, harm, holding, named, senses, statuses
from game.d20.bonuses import NO_TAGS
from game.d20.checks import Check
from game.d20.damage import Damage, Handful
from game.d20.deeds import Deed, Moment, Tags
from game.d20.degrees import Degree
from game.d20.dice import Dice
from game.d20.events import Happened
from game.d20.geometry import measure
from game.d20.sheet import Strike
from game.d20.state import Status
from game.d20.sums import Part
from game.d20.table import D20Table
from game.d20.triggers import respond
from game.effects.context import Context
from game.effects.effect import run

INCREMENTS = 6
RANGE_PENALTY = VOLLEY_PENALTY = -2


class Swing(NamedTuple):
    """One Strike, as somebody is about to make it."""

    figure: str
    strike: Strike
    target: str
    tags: Tags = NO_TAGS
    extra_dice: int = 0
    name: str = ""
    """Of the feat that it is made with."""


def is_unloaded(table: D20Table, figure: str, item: str) -> bool:
    return any(status.involving == item for status in table.statuses(figure, named.UNLOADED))


def ready(table: D20Table, figure: str, sheathed: bool = False) -> list[Strike]:
    """With `sheathed`, those of weapons that could be drawn."""
    strikes = table.sheet(figure).strikes
    if figure not in table.state.heroes:
        return [] if sheathed else list(strikes)
    if "no-items" in table.kit(figure).knacks:
        strikes = tuple(strike for strike in strikes if not strike.item)
    free = holding.free_hands(table, figure)
    if sheathed:
        drawn = {item: free - holding.grip(table, item) for item in holding.sheathed(table, figure)}
    else:
        drawn = dict.fromkeys(holding.held(table, figure), free)
    return [
        strike
        for strike in strikes
        if (
            _can_use(table, figure, strike, drawn[strike.item])
            if strike.item in drawn
            else not (strike.item or sheathed)
        )
    ]


def _can_use(table: D20Table, hero: str, strike: Strike, free_hands: int) -> bool:
    weapon = table.item(strike.item or "").weapon
    if weapon is None or "ranged" not in strike.traits:
        return free_hands >= 0
    if weapon.ammunition and not table.state.heroes[hero].count(weapon.ammunition):
        return False
    return free_hands >= weapon.off_hand and not is_unloaded(table, hero, strike.item or "")


def reaches(table: D20Table, figure: str, strike: Strike, target: str, farther: int = 0) -> bool:
    ours, theirs = table.body(figure), table.body(target)
    if strike.increment:
        near = measure.feet(ours, theirs) <= INCREMENTS * strike.increment
    else:
        near = measure.reaches(ours, theirs, strike.reach + farther + bonuses.number(table, figure, "reach"))
    return near and target not in table.kit(figure).spared and senses.can_target(table, figure, target)


def attack(table: D20Table, swing: Swing) -> Check:
    figure, strike, target = swing[:3]
    more, turn = list[Part](), table.turn_of(figure)
    if strike.increment:
        feet = table.feet(figure, target)
        more.append(Part(tr("range"), RANGE_PENALTY * max(0, (feet - 1) // strike.increment)))
        more.append(Part(tr("volley"), VOLLEY_PENALTY * (feet <= strike.volley)))
    if (
        turn
        and "sweep" in strike.traits
        and any(used == strike.id and at != target for used, at in turn.struck)
    ):
        more.append(Part(tr("sweep"), 1, "circumstance"))
    tags = swing.tags | strike.traits | {"strike", strike.id}
    purpose = f"{swing.name} ({strike.name})" if swing.name else strike.name
    return checks.build(
        table, figure, "attack", purpose, "ac", tags=tags, other=target, base=strike.attack, more=more
    )


def _type(table: D20Table, strike: Strike, target: str) -> str:
    def bite(kind: str) -> int:
        change = harm.adjustment(table, target, kind)
        return -999 if change is None else change

    return max((strike.type, strike.versatile), key=bite) if strike.versatile else strike.type


def hurt(table: D20Table, swing: Swing, check: Check) -> tuple[Damage, bonuses.Found]:
    """What a plain hit would roll."""
    figure, strike, target = swing[:3]
    tags = check.tags | {"advantage"} if check.advantage > 0 else check.tags
    count = strike.dice.count + swing.extra_dice + bonuses.number(table, figure, "weapon-dice", tags, target)
    dice = replace(strike.dice, count=count) if strike.dice.count else strike.dice
    parts, turn = strike.damage, table.turn_of(figure)
    if turn and "forceful" in strike.traits:
        earlier = sum(used == strike.id for used, _ in turn.struck)
        parts += (Part(tr("forceful"), min(2, earlier) * min(2, count), "circumstance"),)
    return damage.with_bonuses(
        table, figure, Damage([Handful(dice, _type(table, strike, target))], parts), tags, target
    )


def odds(table: D20Table, swing: Swing) -> Odds:
    check, flat_dc = attack(table, swing), senses.sight(table, swing.figure, swing.target).flat_dc
    return checks.odds(table, check, flat_dc, hurt(table, swing, check)[0].mean)


def may_attack(table: D20Table, figure: str, target: str, tags: Tags) -> Flow[bool]:
    """Whatever wards the target has its say, and then the flat check for one that is hard to see."""
    if combat := table.state.combat:
        combat.quiet = 0
    table.state.facings[figure] = measure.heading(table.body(figure), table.body(target))
    moment = Moment("targeted", target, figure, tags)
    yield from respond(table, moment)
    if moment.foiled or not (table.can_act(figure) and table.present(target)):
        return False
    return (yield from checks.finds(table, figure, target))


def make(table: D20Table, swing: Swing, counts_as: int = 1) -> Flow[tuple[Degree, int] | None]:
    """The degree and the damage dealt, or None if the Strike never came."""
    figure, strike, target = swing[:3]
    if "ranged" in strike.traits:
        yield from respond(table, Moment("provokes", figure, tags=strike.traits))
        if not (table.can_act(figure) and table.present(target)):
            return None
    table.teach("strikes")
    outcome: tuple[Degree, int] | None = None
    thrown_to = table.square_of(target)
    if (yield from may_attack(table, figure, target, strike.traits | {"attack", "strike"})):
        outcome = yield from _resolve(table, swing)
    if turn := table.turn_of(figure):
        turn.attacks, turn.struck = turn.attacks + counts_as, (*turn.struck, (strike.id, target))
    if table.present(figure):
        _let_fly(table, figure, strike, thrown_to)
        senses.come_out(table, figure)
    return outcome


def _resolve(table: D20Table, swing: Swing) -> Flow[tuple[Degree, int]]:
    figure, strike, target = swing[:3]
    check = attack(table, swing)
    dice, counted = hurt(table, swing, check)
    degree = yield from table.rules.defending.meet(table, check)
    if not degree.succeeded:
        return degree, 0
    yield from respond(table, moment := Moment("is-hit", target, figure, check.tags, dc=check.result))
    if moment.foiled:
        table.emit(
            Happened(
                "deflected",
                tr("{figure} turns the blow aside.", figure=table.name_of(target)),
                table.named(target),
            )
        )
        return Degree.FAILURE, 0
    critical = degree == Degree.CRITICAL_SUCCESS
    deadly = (
        Handful(Dice(1, strike.deadly), dice.terms[0].type, tr("deadly"))
        if critical and strike.deadly
        else None
    )
    amounts = yield from damage.roll(table, figure, dice, 1 + critical, after=deadly)
    bonuses.use_up(table, counted)
    tags = check.tags | {"critical"} if critical else check.tags
    dealt = yield from harm.deal(table, target, amounts, figure, tags)
    if table.present(figure) and table.is_up(target):
        context = Context(table, figure, target, source=strike.name, moment=Deed(strike.id, strike.traits))
        yield from run((*strike.hit, *(strike.critical if critical else ())), context)
        if dealt and table.present(target):
            yield from respond(table, Moment("hits", figure, target, tags, dealt))
    return degree, dealt


def _let_fly(table: D20Table, figure: str, strike: Strike, square: tuple[int, int]) -> None:
    if "ranged" not in strike.traits or strike.item not in holding.held(table, figure):
        return
    item = table.item(strike.item)
    if "thrown" in strike.traits and item.consumed:
        holding.put_away(table, figure, strike.item)
        holding.lose(table, figure, strike.item)
    elif "thrown" in strike.traits:
        holding.drop(table, figure, strike.item, square)
    elif weapon := item.weapon:
        if weapon.ammunition:
            holding.lose(table, figure, weapon.ammunition)
        if weapon.reload:
            statuses.give(table, Status(figure, named.UNLOADED, involving=strike.item), quietly=True)
