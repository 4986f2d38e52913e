"""Gaining conditions and losing them, and how long they last."""

from collections.abc import Callable
from dataclasses import replace

from game.core import words
from game.core.events import Named
from game.core.language import tr
from game.d20 import bonuses, dice, named
from game.d20.deeds import Tags
from game.d20.events import ConditionGained, DamageAdjusted, Happened
from game.d20.state import Status
from game.d20.table import D20Table
from game.story.combat_events import BonusLifted

DYING_LIMIT = 4
A_DAY = 144
"""In ticks of the clock, which are ten minutes each."""


def name_of(table: D20Table, status: Status) -> str:
    card = table.status_card(status.card)
    detail = " ".join(filter(None, (status.dice, words.spoken(status.type or ""))))
    return card.name + f" {status.value}" * card.valued + f" ({detail})" * bool(detail)


def _same(one: Status, other: Status) -> bool:
    return all(
        getattr(one, key) == getattr(other, key) for key in ("figure", "card", "against", "involving", "type")
    )


def _strength(status: Status) -> float:
    return dice.parse(status.dice).mean if status.dice else status.value


def give(table: D20Table, status: Status, tags: Tags = bonuses.NO_TAGS, quietly: bool = False) -> None:
    figure, card = status.figure, table.status_card(status.card)
    if not table.present(figure) or table.has(figure, named.DEAD):
        return
    if not table.kit(figure).immune.isdisjoint((status.card, status.type, *card.traits)):
        if not card.unlisted:
            table.emit(DamageAdjusted(table.named(figure), status.type or card.name.lower(), None))
        return
    tags = tags.union((status.card, *card.traits))
    if card.valued:
        status = replace(status, value=max(1, status.value) + bonuses.number(table, figure, "value", tags))
        if status.value < 1:
            return
    if status.turns >= 2 and card.harmful:
        status = replace(status, turns=status.turns + bonuses.number(table, figure, "rounds", tags))
    held = [each for each in table.state.statuses if _same(each, status)]
    if any(_strength(each) > _strength(status) for each in held):
        return
    if card.bound:
        # A tighter hold, or a looser one, takes the place of the last.
        end(
            table,
            lambda each: (
                (each.figure, each.giver) == (figure, status.giver)
                and each not in held
                and table.status_card(each.card).bound
            ),
        )
    if card.sole:
        end(table, lambda each: (each.card, each.giver) == (status.card, status.giver) and each not in held)
    table.state.statuses = (*(each for each in table.state.statuses if each not in held), status)
    if not (card.unlisted or quietly):
        table.emit(
            ConditionGained(table.named(figure), Named(status.card, name_of(table, status)), card.harmful)
        )
    if not table.can_act(figure):
        let_go(table, figure)
    if status.card == named.DYING and status.value >= DYING_LIMIT + bonuses.number(
        table, figure, "dying-limit"
    ):
        die(table, figure)


def for_the_scene(table: D20Table, status: Status) -> Status:
    return replace(status, lapses=table.state.clock + A_DAY, for_scene=True)


def set_value(table: D20Table, figure: str, condition: str, value: int) -> None:
    """Up or down, whatever it was. At 0 it ends."""
    if value < 1:
        end(table, lambda status: (status.figure, status.card) == (figure, condition))
    elif value > table.value(figure, condition):
        give(table, Status(figure, condition, value))
    else:
        for status in table.statuses(figure, condition):
            amend(table, status, replace(status, value=value))
            lower = Named(condition, name_of(table, replace(status, value=value)))
            table.emit(ConditionGained(table.named(figure), lower, table.status_card(condition).harmful))


def amend(table: D20Table, status: Status, amended: Status) -> None:
    table.state.statuses = tuple(amended if each == status else each for each in table.state.statuses)


def end(table: D20Table, ending: Callable[[Status], object], quietly: bool = False) -> None:
    if not (ended := list(filter(ending, table.state.statuses))):
        return
    table.state.statuses = tuple(status for status in table.state.statuses if status not in ended)
    for figure, key in () if quietly else dict.fromkeys((status.figure, status.card) for status in ended):
        if table.present(figure) and not table.status_card(key).unlisted:
            table.emit(BonusLifted(table.named(figure), table.status_card(key).name))


def let_go(table: D20Table, figure: str) -> None:
    end(table, lambda status: status.giver == figure and table.status_card(status.card).bound)


def break_holds(table: D20Table, figure: str) -> None:
    """It has moved, or been moved."""
    end(
        table, lambda status: figure in (status.giver, status.figure) and table.status_card(status.card).bound
    )


def wake(table: D20Table, figure: str) -> None:
    if table.is_up(figure):
        sleeps = [source.status for source in table.kit(figure).sources if source.key == named.UNCONSCIOUS]
        end(table, sleeps.__contains__)


def die(table: D20Table, hero: str) -> None:
    end(table, lambda status: status.figure == hero, quietly=True)
    table.state.statuses += (Status(hero, named.DEAD),)
    table.state.damage[hero] = table.hp(hero)
    table.emit(Happened("died", tr("{hero} dies.", hero=table.name_of(hero)), table.named(hero)))


def start_turn(table: D20Table, figure: str) -> None:
    if any(status.timer == figure for status in table.state.statuses):
        table.state.statuses = tuple(
            replace(status, turns=status.turns - 1) if status.timer == figure else status
            for status in table.state.statuses
        )
        end(table, lambda status: status.timer == figure and status.ends == "start" and status.turns <= 0)


def end_turn(table: D20Table, figure: str) -> None:
    end(table, lambda status: status.timer == figure and status.ends != "start" and status.turns <= 0)
    for status in table.statuses(figure):
        if table.status_card(status.card).fades:
            set_value(table, figure, status.card, status.value - 1)


def forget(table: D20Table, figure: str) -> None:
    """It is leaving the map. What its turns counted is counted in the bearer's from now on."""
    let_go(table, figure)
    table.state.statuses = tuple(
        replace(status, timer=status.figure) if status.timer == figure else status
        for status in table.state.statuses
        if figure not in (status.figure, status.against)
    )


def tick(table: D20Table) -> None:
    """A combat or a Time is over."""
    clock = table.state.clock = table.state.clock + 1
    end(table, lambda status: status.lapses is not None and status.lapses < clock)
    end(
        table,
        lambda status: status.lapses is None and (status.timer or not table.status_card(status.card).lasting),
        quietly=True,
    )
