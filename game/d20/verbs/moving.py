"""Effects that move you."""

from collections.abc import Mapping
from typing import Annotated, Literal

from game.board.grid import Square
from game.core.decisions import Flow, Odds, Option
from game.core.language import tr
from game.d20 import aiming, bonuses, checks, footing, hiding, movement, named
from game.d20.deeds import D20Context, deed_of
from game.d20.features import Feet
from game.d20.footing import Ground
from game.d20.geometry import lines, measure
from game.d20.geometry.paths import Path
from game.d20.table import D20Table
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE

_HOW = {None: "strides", "water": "swims", "steep": "climbs", "narrow": "balances"}


def stay() -> Option:
    return Option("stay", tr("Stay here"), "decline")


def choose(
    context: D20Context,
    routes: Mapping[Square, Path],
    *more: Option,
    away: bool = False,
    through: Ground | None = None,
) -> Flow[Path | str]:
    """The path, or the id of whichever other option was taken. A monster makes for its target, or away."""
    table, you = context.table, context.you or ""
    if not routes:
        return "stay"
    if you not in table.state.heroes:
        foes = (
            [context.target]
            if table.present(context.target) and context.target
            else aiming.of_side(table, you, "foe")
        )
        path = (
            movement.farthest(table, you, routes, foes)
            if away
            else movement.closest(table, you, routes, foes, through)
        )
        return path or "stay"
    table.teach("moving")
    chosen = yield from movement.ask(table, you, routes, tr("{card}: where to?", card=context.source), *more)
    return routes[chosen.square] if chosen.square else chosen.id


def _blocked(
    table: D20Table, figure: str, through: Ground | None = None, careful: bool = False
) -> str | None:
    if not table.in_combat:
        return tr("Only in combat.")
    if reason := footing.stuck(table, figure, through):
        return reason
    # One square out is usually enough to tell, and far cheaper than the whole way.
    near = footing.routes(table, figure, 5, through=through, careful=careful, wary=False)
    far = (
        not careful
        and not near
        and footing.routes(table, figure, bonuses.speed(table, figure), through=through, wary=False)
    )
    return None if near or far else tr("There is nowhere to go.")


class Stride(Effect):
    """You move. Example: `{stride: speed}`, `{stride: 10, through: water}`"""

    stride: Feet | Annotated[Literal["speed", "half"], ANY_CASE]
    """Feet, your `speed`, or `half` of it."""
    through: Annotated[Ground, ANY_CASE] | None = None
    """Ground that this move can cross."""
    optional: bool = False
    """You may stay where you are."""
    away: bool = False
    """A monster goes away from its foes, and not toward them."""
    sneaking: bool = False
    """Then you roll Stealth, to be lost by each foe who could not see you."""

    def _feet(self, context: D20Context) -> int:
        speed = bonuses.speed(context.table, context.you or "")
        return (
            self.stride
            if isinstance(self.stride, int)
            else speed
            if self.stride == "speed"
            else max(5, speed // 10 * 5)
        )

    def hindrance(self, context: D20Context) -> str | None:
        if self.sneaking and not hiding.unseen_by(context.table, context.you or ""):
            return tr("Every foe can see you.")
        return _blocked(context.table, context.you or "", self.through)

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        if not table.in_combat or not table.present(you) or footing.stuck(table, you, self.through):
            return
        fooled = hiding.unseen_by(table, you)
        if self.through == "water" and (turn := table.turn_of(you)):
            turn.swam = True
        yield from self._go(context)
        if self.sneaking and table.can_act(you):
            check = yield from hiding.roll(table, you, named.STEALTH, context.source, deed_of(context).tags)
            hiding.steal_up(table, you, check, filter(table.present, fooled))

    def _go(self, context: D20Context) -> Flow[None]:
        """A waypoint is a leg of the way: it is walked, and the rest is chosen from there."""
        table, you, passed = context.table, context.you or "", list[str]()
        feet = whole = self._feet(context)
        while feet >= 5:
            if self.through or feet < whole:
                routes = footing.routes(table, you, feet, through=self.through)
            else:
                routes = footing.strides(table, you, feet)
            more = [Option("waypoint", tr("Go by way of a square"), "waypoint")] * (feet > 10)
            more += [stay()] * (self.optional or feet < whole)
            path = yield from choose(context, routes, *more, away=self.away, through=self.through)
            if onward := path == "waypoint":
                path = yield from choose(context, footing.routes(table, you, feet - 5, through=self.through))
            if isinstance(path, str):
                return
            if not (yield from movement.walk(table, you, path, _HOW[self.through], passed)) or not onward:
                return
            feet -= path.feet

    def words(self, voice: Voice) -> str:
        far = {"speed": f"{voice.your} Speed", "half": f"half {voice.your} Speed"}.get(
            str(self.stride), f"{self.stride} feet"
        )
        verb = {None: "move", "water": "swim", "steep": "climb", "narrow": "edge along"}[self.through]
        return (
            f"{(voice.you + ' may ') * self.optional}{verb}{' away' * self.away} up to {far}"
            + ", then roll Stealth to slip away from foes who could not see you" * self.sneaking
        )

    def gist(self, voice: Voice) -> str:
        return "move unseen" if self.sneaking else "move"


class Step(Effect):
    """You move one square, and provoke nothing. Example: `{step: 5}`"""

    step: Literal[5, "5"]
    optional: bool = False
    """You may stay where you are."""
    away: bool = False
    """A monster goes away from its foes, and not toward them."""

    def hindrance(self, context: D20Context) -> str | None:
        return _blocked(context.table, context.you or "", careful=True)

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        if not self.hindrance(context):
            routes = footing.routes(table, you, 5, careful=True)
            if isinstance(
                path := (yield from choose(context, routes, *[stay()] * self.optional, away=self.away)), Path
            ):
                yield from movement.walk(table, you, path, "steps")

    def words(self, voice: Voice) -> str:
        return f"move 5 feet{' away' * self.away}, provoking nothing"

    def gist(self, voice: Voice) -> str:
        return "5 feet, safely"


class Tumble(Effect):
    """You Stride through the target, if Acrobatics beats its Reflex DC. Example: `{tumble: through}`"""

    tumble: Annotated[Literal["through"], ANY_CASE]

    def _routes(self, context: D20Context) -> dict[Square, Path]:
        table, you, foe = context.table, context.you or "", context.target or ""
        if not foe or footing.stuck(table, you):
            return {}
        found, body = footing.routes(table, you, bonuses.speed(table, you), past=foe), table.body(foe)
        found = {square: path for square, path in found.items() if set(path.squares) & set(body)}
        return found or self._straight_across(context)

    def _straight_across(self, context: D20Context) -> dict[Square, Path]:
        """Where going round is shorter, no best path leads through."""
        table, you, foe = context.table, context.you or "", context.target or ""
        if table.feet(you, foe) > 5:
            return {}
        (dx, dy), body = measure.heading(table.body(you), table.body(foe)), table.body(foe)
        x, y = table.square_of(you)
        squares = tuple((x + dx * n, y + dy * n) for n in range(1, table.size(foe) + 2))
        feet = measure.feet(((x, y),), squares[-1:]) + 5 * table.size(foe)
        landing = footing.fits(
            table, squares[-1], table.size(you), footing.barred(table, you), footing.taken(table, you)
        )
        if not (
            landing
            and squares[0] in body
            and feet <= bonuses.speed(table, you)
            and lines.clear(table.board, (x, y), squares[-1])
        ):
            return {}
        risks = tuple(each for each in ((x, y), *squares[:-1]) if each in footing.watched(table, you))
        return {
            squares[-1]: Path(squares, feet, table.turn.diagonals + len(squares) * bool(dx and dy), risks)
        }

    def _check(self, context: D20Context) -> checks.Check:
        you, tags = context.you or "", deed_of(context).tags
        return checks.build(
            context.table, you, named.ACROBATICS, context.source, "reflex", tags=tags, other=context.target
        )

    def hindrance(self, context: D20Context) -> str | None:
        free = context.target and not footing.stuck(context.table, context.you or "")
        return (
            None
            if free and (self._straight_across(context) or self._routes(context))
            else tr("There is no room beyond it.")
        )

    def odds(self, context: D20Context) -> Odds | None:
        return checks.odds(context.table, self._check(context))

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        path = yield from choose(context, self._routes(context))
        if isinstance(path, Path) and (yield from checks.make(table, self._check(context))).succeeded:
            yield from movement.walk(table, you, path)

    def words(self, voice: Voice) -> str:
        roll = f"roll Acrobatics against the Reflex DC of {voice.the_target()}"
        return f"{roll}. Success: Stride through its space"

    def gist(self, voice: Voice) -> str:
        return "slip past"


EFFECTS = (Stride, Step, Tumble)
