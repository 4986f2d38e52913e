"""Hiding, sneaking and seeking: one secret roll, held against each foe."""

from collections.abc import Iterable

from game.core import language
from game.core.decisions import Flow
from game.core.events import Event, Named
from game.core.language import tr
from game.d20 import checks, named, senses, statuses
from game.d20.checks import Check
from game.d20.deeds import Tags
from game.d20.degrees import Degree
from game.d20.events import CheckRolled, Revealed
from game.d20.senses import Sight
from game.d20.state import Status
from game.d20.sums import total
from game.d20.table import D20Table
from game.story.combat_events import CardUsed

SEEK_FEET = 30

_HIDDEN = 1


def is_unknown(table: D20Table, figure: str) -> bool:
    """The players are not shown it."""
    return table.is_enemy(figure) and table.present(figure) and senses.is_lost(table, figure)


def _is_an_assault(table: D20Table, event: Event) -> bool:
    aimed = isinstance(event, CardUsed) or (isinstance(event, CheckRolled) and event.is_attack)
    return (
        aimed
        and isinstance(target := getattr(event, "target", None), Named)
        and not table.is_enemy(target.id)
    )


def gives_away(table: D20Table, event: Event) -> bool:
    """It would tell of a foe whom the players do not know to be there. An attack on them is always told."""
    if isinstance(event, Revealed) or _is_an_assault(table, event):
        return False
    subjects = (getattr(event, field, None) for field in ("figure", "enemy", "roller"))
    return any(isinstance(each, Named) and is_unknown(table, each.id) for each in subjects)


def set_hidden(table: D20Table, figure: str, observer: str, value: int, for_the_turn: bool = False) -> None:
    was = (figure, named.HIDDEN, observer)
    statuses.end(table, lambda status: (status.figure, status.card, status.against) == was, quietly=True)
    if value:
        timer = figure if for_the_turn else None
        table.state.statuses += (
            Status(figure, named.HIDDEN, value, against=observer, timer=timer, ends="end"),
        )


def against(table: D20Table, check: Check, observer: str, covered: bool = False) -> Degree:
    """Against an observer's Perception DC, which standard cover lowers as it would raise the roll."""
    dc = total(checks.difficulty(table, observer, "perception", check.tags, check.roller))
    return checks.judge(table, check, dc - senses.STANDARD_COVER * covered)


def _covered(table: D20Table, figure: str, observer: str) -> bool:
    return senses.screened(table, observer, figure) in (None, senses.STANDARD_COVER)


def roll(table: D20Table, figure: str, stat: str, purpose: str, tags: Tags) -> Flow[Check]:
    check = checks.build(table, figure, stat, purpose, tags=tags)
    checks.tell(table, check, (yield from checks.roll(table, check)), None)
    return check


def exposed_to(table: D20Table, figure: str) -> list[str]:
    """The foes who can see it, and from whom it could hide."""
    return [
        foe
        for foe in table.foes(figure)
        if table.can_act(foe)
        and senses.sight(table, foe, figure) < Sight.UNSEEN
        and senses.can_hide(table, figure, foe)
    ]


def unseen_by(table: D20Table, figure: str) -> list[str]:
    return [
        foe
        for foe in table.foes(figure)
        if table.can_act(foe) and senses.sight(table, foe, figure) >= Sight.UNSEEN
    ]


def hide(table: D20Table, figure: str, check: Check) -> None:
    for foe in exposed_to(table, figure):
        if against(table, check, foe, _covered(table, figure, foe)).succeeded:
            set_hidden(table, figure, foe, _HIDDEN)
    tell(table, figure)


def steal_up(
    table: D20Table, figure: str, check: Check, observers: Iterable[str], unnoticed_yet: bool = False
) -> None:
    """After a Sneak; or as a combat starts, when it needs no cover until its first turn is over."""
    was_unknown = is_unknown(table, figure)
    for foe in observers:
        degree = against(table, check, foe, _covered(table, figure, foe))
        screened = senses.can_hide(table, figure, foe)
        value = named.UNDETECTED if degree.succeeded else _HIDDEN * (degree == Degree.FAILURE and screened)
        set_hidden(table, figure, foe, value * (screened or unnoticed_yet), for_the_turn=not screened)
    if not (unnoticed_yet and table.is_enemy(figure)) and not (was_unknown and is_unknown(table, figure)):
        tell(table, figure)


def tell(table: D20Table, figure: str) -> None:
    name = table.named(figure)
    if fooled := unseen_by(table, figure):
        news = tr(
            "{figure} is hidden from {foes}.", figure=name, foes=language.listed(map(table.name_of, fooled))
        )
    else:
        news = tr("{figure} is in plain sight.", figure=name)
    table.emit(Revealed("hidden", news, name))


def lurking(table: D20Table, seeker: str) -> list[str]:
    return [
        foe
        for foe in table.foes(seeker)
        if any(each.against == seeker for each in table.statuses(foe, named.HIDDEN))
    ]


def seek(table: D20Table, seeker: str, tags: Tags) -> Flow[None]:
    """Whoever finds a foe points it out to all their side."""
    for foe in lurking(table, seeker):
        if table.feet(seeker, foe) > SEEK_FEET and seeker in table.state.heroes:
            continue
        check = checks.build(
            table,
            seeker,
            "perception",
            "",
            named.STEALTH,
            tags=tags | ({"hearing"} if table.feet(seeker, foe) <= SEEK_FEET else set()),
            other=foe,
        )
        yield from checks.roll(table, check)
        if (degree := checks.judge(table, check, check.dc)).succeeded:
            lost = senses.sight(table, seeker, foe) == Sight.UNDETECTED
            set_hidden(table, foe, seeker, _HIDDEN * (lost and degree == Degree.SUCCESS))
            for ally in table.allies(seeker):
                if senses.sight(table, ally, foe) == Sight.UNDETECTED:
                    set_hidden(table, foe, ally, _HIDDEN)
            news = tr("{seeker} finds {foe}.", seeker=table.name_of(seeker), foe=table.name_of(foe))
            table.emit(Revealed("found", news, table.named(foe)))
