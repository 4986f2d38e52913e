"""One click for several answers. Each is still one of its own decision's options."""

from game.board.grid import Square
from game.core.decisions import Option
from game.d20.events import Walked
from game.quest.events import Moved
from game.story.events import RuleTaught
from game.story.grid_view import Trip
from game.story.previews import Charge
from game.story.view import Route
from game.ui.table.play import Play


def walks(play: Play) -> list[Route]:
    """The ways of several moves that a click on a space would take."""
    combat = play.view.combat
    free = combat is not None and play.asking == "turn" and not play.card
    return [route for route in combat.routes if len(route.spaces) > 1] if combat and free else []


def walk(play: Play, route: Route) -> bool:
    """One move after another, for as long as nothing else happens. True if nothing did."""
    for space in route.spaces:
        if not (step := _open(play, "turn", kind="move", space=space)):
            return False
        play.choose(step)
        if [type(event) for event in play.sitting.game.events if not isinstance(event, RuleTaught)] != [
            Moved
        ]:
            return False
    return True


def charges(play: Play) -> dict[str, Charge]:
    """The enemies that the weapon, or the card that is picked up, can reach only after a walk."""
    if play.asking != "turn":
        return {}
    card = play.card or play.weapon
    near = {option.figure for option in play.options(kind="play", card=card)}
    return {
        each.option.figure: each
        for each in play.outlook.charges
        if each.option.card == card and each.option.figure and each.option.figure not in near
    }


def charge(play: Play, plan: Charge) -> None:
    if walk(play, plan.route) and (blow := _open(play, "turn", id=plan.option.id)):
        play.choose(blow)


def travel(play: Play, trip: Trip) -> None:
    """From square to square, for as long as nothing else happens."""
    for leg in trip.legs:
        for asked, wanted in (("turn", {"kind": "play", "card": trip.card}), ("square", {"id": leg.id})):
            if not (option := _open(play, asked, **wanted)):
                return
            play.choose(option)
        if not all(isinstance(event, Walked | RuleTaught) for event in play.sitting.game.events):
            return
    if trip.blow and (blow := _open(play, "turn", id=trip.blow.id)):
        play.choose(blow)


def go_to(play: Play, square: Square) -> None:
    if (footwork := play.outlook.footwork) and (trip := footwork.to(square)):
        travel(play, trip)


def approach(play: Play, foe: str) -> Trip | None:
    """The walk that would bring the card that is picked up, or the best weapon, to bear on a foe."""
    if play.asking != "turn" or all(enemy.id != foe for enemy in play.view.enemies):
        return None
    return play.outlook.approach(foe, play.card, play.way[1] if play.card and play.way else None)


def close_in(play: Play, foe: str) -> None:
    if trip := approach(play, foe):
        travel(play, trip)


def rest(play: Play) -> None:
    """Everyone with a turn left Recovers, or passes if unhurt."""
    while option := _open(play, "explore", kind="recover"):
        play.choose(option)
    if option := _open(play, "explore", kind="pass-all"):
        play.choose(option)


def _open(play: Play, asked: str, **wanted: str) -> Option | None:
    """Of the game's own decision, which is ahead of what the table has shown."""
    decision = play.sitting.game.decision
    options = decision.options if decision and decision.kind == asked else ()
    return next((each for each in options if all(getattr(each, key) == wanted[key] for key in wanted)), None)
