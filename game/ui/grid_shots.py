"""The moments of a game on squares that are worth a picture, and what the pointer rests on in each."""

from collections.abc import Callable
from math import dist

from game.core.decisions import Decision, Option
from game.d20.table import D20Table
from game.story.view import View
from game.ui.table import shortcuts
from game.ui.table.grid.squares import spot_id
from game.ui.table.play import Play


def can_strike(view: View, decision: Decision | None) -> bool:
    options = decision.options if decision and decision.kind == "turn" else ()
    return bool(view.combat and view.combat.round > 1) and any(each.subject for each in options)


def can_move(view: View, decision: Decision | None) -> bool:
    acting = view.figures.get(decision.who) if decision and decision.kind == "turn" else None
    return bool(view.combat and view.combat.round > 1 and acting and (acting.actions or 0) > 1)


def can_react(view: View, decision: Decision | None) -> bool:
    return bool(view.combat and decision and any(option.kind == "react" for option in decision.options))


def in_the_dark(view: View, decision: Decision | None) -> bool:
    return bool(view.grid and view.grid.dark and decision and decision.kind in ("turn", "explore"))


def _areas(play: Play) -> list[Option]:
    """The options that go on to ask where an area should fall."""
    table, found = play.sitting.game.table, []
    for option in play.options(kind="play") if play.asking == "turn" else ():
        aim = table.card(option.card or "").target if isinstance(table, D20Table) else None
        found += [option] * bool(aim and aim.is_area and aim.emanation is None)
    return found


def has_an_area(play: Play) -> bool:
    return bool(
        _areas(play) and play.view.enemies and play.hero and play.hero.actions == play.hero.turn_actions
    )


def lay_an_area(play: Play) -> None:
    """From as near the foes as one safe move leads."""
    foes = [enemy.square for enemy in play.view.enemies if enemy.square]
    trips = play.outlook.footwork.near if play.outlook.footwork else {}
    safe = [square for square, trip in trips.items() if not trip.risks]
    if safe:
        shortcuts.go_to(play, min(safe, key=lambda square: min(abs(dist(square, foe) - 2) for foe in foes)))
        play.playback.drop()
    for option in _areas(play)[:1]:
        play.choose(option)


def open_a_check(play: Play) -> None:
    play.open_challenge(max(play.view.challenges, key=lambda each: bool(each.odds)).id)


def _at_a_foe(play: Play) -> str:
    return f"figure:{next(iter(play.aimed()), play.options()[0]).figure}"


def _at_a_far_square(play: Play) -> str:
    trips = play.outlook.footwork.near if play.outlook.footwork else {}
    flanking = play.outlook.flanking(frozenset(trips))
    return spot_id(max(trips, key=lambda square: (square in flanking, trips[square].feet), default=(0, 0)))


def _at_the_best_area(play: Play) -> str:
    best = max(play.options(kind="aim"), key=lambda option: len(option.detail), default=None)
    return spot_id(best.square) if best and best.square else ""


POINTERS: dict[str, Callable[[Play], str]] = {
    "d20-combat": _at_a_foe,
    "d20-movement": _at_a_far_square,
    "d20-area": _at_the_best_area,
}
