"""The moments of a game on squares that are worth a picture, and what the pointer rests on in each."""

from collections.abc import Callable

from game.core.decisions import Decision
from game.story.view import View
from game.ui.table.grid.squares import spot_id
from game.ui.table.play import Play


def is_crowded(view: View, decision: Decision | None) -> bool:
    options = decision.options if decision and decision.kind == "turn" else ()
    return (
        len(view.enemies) > 2
        and bool(view.combat and view.combat.round > 1)
        and any(each.subject for each in options)
    )


def in_the_dark(view: View, decision: Decision | None) -> bool:
    return bool(view.grid and view.grid.dark and decision and decision.kind in ("turn", "explore"))


def can_move(view: View, decision: Decision | None) -> bool:
    acting = view.figures.get(decision.who) if decision else None
    return is_crowded(view, decision) and acting is not None and (acting.actions or 0) > 1


def lays_an_area(view: View, decision: Decision | None) -> bool:
    return decision is not None and any(option.kind == "aim" and option.detail for option in decision.options)


def open_a_check(play: Play) -> None:
    play.open_challenge(max(play.view.challenges, key=lambda each: bool(each.odds)).id)


def _at_a_foe(play: Play) -> str:
    return f"figure:{next(iter(play.aimed()), play.options()[0]).figure}"


def _at_a_far_square(play: Play) -> str:
    trips = play.outlook.footwork.near if play.outlook.footwork else {}
    flanking = play.outlook.flanking(frozenset(trips))
    return spot_id(max(trips, key=lambda square: (square in flanking, trips[square].feet), default=(0, 0)))


def _at_the_best_area(play: Play) -> str:
    return spot_id(max(play.options(kind="aim"), key=lambda option: len(option.detail)).square or (0, 0))


POINTERS: dict[str, Callable[[Play], str]] = {
    "d20-combat": _at_a_foe,
    "d20-movement": _at_a_far_square,
    "d20-area": _at_the_best_area,
}
