"""Effects that take a figure off its feet: jumps, pushes and falls."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from game.board.board import Board
from game.board.grid import Square
from game.core import words
from game.core.decisions import Flow, Option, settle
from game.core.language import tr
from game.d20 import aiming, bonuses, checks, footing, holding, movement, named, phrases, statuses
from game.d20.deeds import D20Context, deed_of
from game.d20.degrees import Degree
from game.d20.features import Feet
from game.d20.geometry import areas, lines, measure
from game.d20.geometry.paths import Path
from game.d20.state import Status
from game.d20.table import D20Table
from game.d20.verbs import moving
from game.d20.verbs.aimed import Aimed
from game.effects.context import Voice
from game.effects.effect import Effect, Effects, run
from game.effects.terms import ANY_CASE, Positive
from game.story.ids import Place

RUN_UP = 10
HIGH_JUMP_DC = 30


def _between(start: Square, end: Square) -> list[Square]:
    """The squares along a straight line, with the last."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    steps = max(abs(dx), abs(dy))
    return [(x + round(dx * n / steps), y + round(dy * n / steps)) for n in range(1, steps + 1)]


@lru_cache(maxsize=1024)
def _is_near(board: Board, body: measure.Body, feet: int, kinds: tuple[str, ...]) -> bool:
    """Whether there is terrain of one of these kinds within so many feet."""
    around = filter(None, map(board.terrain.get, areas.emanation(body, feet)))
    return any(ground.kind in kinds for ground in around)


def _plain_leap(table: D20Table, figure: str) -> int:
    return 15 if bonuses.speed(table, figure) >= 30 else 10


def _landings(table: D20Table, figure: str, feet: int, high: bool = False) -> dict[Square, Path]:
    """A jump ignores the ground that it crosses, but only a high one clears an obstacle or a steep square."""
    board, here, size, others = (
        table.board,
        table.square_of(figure),
        table.size(figure),
        footing.taken(table, figure),
    )
    kinds, found = footing.barred(table, figure), {}
    risks = (here,) * (here in footing.watched(table, figure))
    for square in areas.emanation((here,), feet):
        if (
            square != here
            and footing.fits(table, square, size, kinds, others)
            and lines.clear(board, here, square)
        ):
            over = _between(here, square)[:-1]
            raised = any(
                (ground := board.terrain.get(each)) and ground.kind in ("obstacle", "steep") for each in over
            )
            if (high or not raised) and others.keys().isdisjoint(over):
                diagonals = table.state.turn.diagonals if table.state.turn else 0
                found[square] = Path((square,), measure.feet((here,), (square,)), diagonals, risks)
    return found


class Leap(Effect):
    """You jump. Example: `{leap: short}`"""

    leap: Annotated[Literal["short", "long", "high"], ANY_CASE]
    """A `short` one needs no check. The others begin with a Stride, which must be 10 feet or more."""

    def hindrance(self, context: D20Context) -> str | None:
        table, you = context.table, context.you or ""
        if not table.in_combat:
            return tr("Only in combat.")
        if reason := footing.stuck(table, you):
            return reason
        body = table.body(you)
        far = 10 if self.leap == "short" else bonuses.speed(table, you) + 10
        kinds = ("obstacle", "steep") if self.leap == "high" else ("difficult", "water", "pit", "narrow")
        traps = footing.trap_squares(table, known_only=True)
        if not (
            _is_near(table.board, body, far, kinds) or any(measure.feet(body, (at,)) <= far for at in traps)
        ):
            return tr("There is nothing here to jump.")
        return (
            None
            if self.leap != "short" or _landings(table, you, 5) or _landings(table, you, 10)
            else tr("There is nowhere to land.")
        )

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        feet = _plain_leap(table, you)
        if self.leap == "short":
            if isinstance(path := (yield from moving.choose(context, _landings(table, you, feet))), Path):
                yield from movement.walk(table, you, path, "leaps")
            return
        runs = {square: run for square, run in footing.strides(table, you).items() if run.feet >= RUN_UP}
        if isinstance(run := (yield from moving.choose(context, runs)), Path) and (
            yield from movement.walk(table, you, run)
        ):
            high = self.leap == "high"
            landings = _landings(table, you, 10 if high else bonuses.speed(table, you), high)
            if isinstance(path := (yield from moving.choose(context, landings, moving.stay())), Path):
                yield from self._jump(context, path, 0 if high else feet)

    def _jump(self, context: D20Context, path: Path, sure_feet: int) -> Flow[None]:
        table, you, here = context.table, context.you or "", context.table.square_of(context.you or "")
        dc = checks.fixed(HIGH_JUMP_DC if self.leap == "high" else path.feet)
        check = checks.build(table, you, named.ATHLETICS, context.source, dc, tags=deed_of(context).tags)
        degree = yield from checks.make(table, check)
        if degree.succeeded or path.feet <= sure_feet:
            yield from movement.walk(table, you, path, "leaps")
        else:
            short = [
                each
                for each in _between(here, path.squares[-1])
                if measure.feet((here,), (each,)) <= sure_feet
            ]
            yield from movement.force(table, you, short[-1:], "leaps")
        if degree == Degree.CRITICAL_FAILURE and table.is_up(you):
            statuses.give(table, Status(you, named.PRONE))

    def words(self, voice: Voice) -> str:
        return {
            "short": "jump 10 feet, or 15 with a Speed of 30, over any ground",
            "long": "Stride at least 10 feet, then jump up to your Speed: Athletics, with the feet as its DC",
            "high": "Stride at least 10 feet, then clear an obstacle with Athletics against DC 30",
        }[self.leap]

    def gist(self, voice: Voice) -> str:
        return "jump"


class Push(Aimed):
    """Forces a figure straight away from you, which provokes nothing. Example: `{push: 5, follow: true}`"""

    push: Feet
    follow: bool = False
    """You may move after it."""
    pull: bool = False
    """Toward you, and not away."""
    steered: bool = False
    """You choose any direction that takes it farther from you."""
    optional: bool = False
    """You may leave it where it is."""
    otherwise: Effects = Field((), alias="else")
    """Played if there is no room."""

    def _way(self, context: D20Context, figure: str) -> list[Square]:
        table = context.table
        if not table.in_combat or figure == context.you or not context.you:
            return []
        ends = table.body(context.you), table.body(figure)
        return movement.pushed_along(
            table, figure, measure.heading(*(ends[::-1] if self.pull else ends)), self.push
        )

    def _ways(self, context: D20Context, figure: str) -> list[list[Square]]:
        """The straightest first."""
        table, you, ways = context.table, context.you or "", [self._way(context, figure)]
        for direction in measure.DIRECTIONS.values() if self.steered and table.in_combat else ():
            way = movement.pushed_along(table, figure, direction, self.push)
            ends = measure.body(way[-1], table.size(figure)) if way else table.body(figure)
            if way not in ways and measure.feet(table.body(you), ends) > table.feet(you, figure):
                ways.append(way)
        return list(filter(None, ways))

    def _choose(self, context: D20Context, ways: list[list[Square]]) -> Flow[list[Square]]:
        if context.you not in context.table.state.heroes:
            return ways[0]
        options = [
            Option(
                f"push {name}", tr("Push to {square}", square=name), "aim", square=way[-1], squares=tuple(way)
            )
            for way, name in ((way, movement.square_id(way[-1])) for way in ways)
        ]
        options += [Option("decline", tr("Do not push"), "decline")] * self.optional
        prompt = tr("{card}: push it where?", card=context.source)
        return list((yield from settle("square", context.chooser, prompt, options)).squares)

    def hindrance(self, context: D20Context) -> str | None:
        return (
            None
            if any(self.otherwise or self._ways(context, each) for each in self.found(context))
            else tr("There is no room to push it.")
        )

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        for figure in (yield from self.chosen(context)):
            if not (ways := self._ways(context, figure)):
                yield from run(self.otherwise, context.aimed(figure, None))
                continue
            origin, way = table.square_of(figure), (yield from self._choose(context, ways))
            yield from movement.force(table, figure, way)
            if self.follow and way and table.present(you) and not footing.stuck(table, you):
                x, y = table.square_of(you)
                yield from self._follow(context, (x + way[-1][0] - origin[0], y + way[-1][1] - origin[1]))

    def _follow(self, context: D20Context, square: Square) -> Flow[None]:
        table, you = context.table, context.you or ""
        if path := footing.routes(table, you, self.push + 10).get(square):
            options = [movement.option(table, path), moving.stay()]
            mine = options if you in table.state.heroes else options[:1]
            if (yield from settle("square", you, tr("{card}: follow?", card=context.source), mine)).square:
                yield from movement.walk(table, you, path)

    def words(self, voice: Voice) -> str:
        text = f"{'pull' if self.pull else 'push'} {self.whom(voice)} {self.push} feet"
        text = voice.you_do("may", "may") + " " + text if self.optional else text
        text += " in any direction away" * self.steered + ", following if you like" * self.follow
        return text + (f"; with no room, {phrases.breath(self.otherwise, voice)}" if self.otherwise else "")

    def gist(self, voice: Voice) -> str:
        return "pull" if self.pull else "push"


class Fall(Aimed):
    """A fall of so many feet. Example: `{fall: 20, dc: 15}`"""

    fall: Feet | Annotated[Literal["ground"], ANY_CASE]
    """Or `ground`, from the steep or narrow ground that it is on."""
    dc: Positive = 15
    """To grab an edge."""

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)):
            if isinstance(self.fall, int):
                yield from movement.fall(table, figure, self.fall, self.dc)
            elif (ground := footing.under(table, figure)) and ground.kind != "pit":
                yield from movement.fall(table, figure, ground.feet, ground.dc)
                if table.present(figure):
                    movement.shift(table, figure, table.square_of(figure))

    def words(self, voice: Voice) -> str:
        return self.does(voice, "fall") + (f" {self.fall} feet" if isinstance(self.fall, int) else "")


class Send(Aimed):
    """Puts figures at a place on the map. Example: `{send: far-bank, to: party}`"""

    send: Place

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)) if table.knows(self.send) else ():
            movement.shift(table, figure, table.square_at(self.send))

    def words(self, voice: Voice) -> str:
        return f"{self.does(voice, 'end')} up at {words.the(words.spoken(self.send))}"


class Compel(Effect):
    """As a turn starts: you spend actions as whoever gave this condition wants. Example: `{compel: flee}`"""

    compel: Annotated[Literal["flee", "approach", "release", "drop-prone", "stand-still", "chosen"], ANY_CASE]
    """With `chosen`, the condition's `choice`, for as many actions as its value."""
    actions: Annotated[int, Field(ge=1, le=3)] = 3
    """How many."""

    def apply(self, context: D20Context) -> Flow[None]:
        table, you, status = context.table, context.you or "", deed_of(context).status
        giver = status.giver if status else None
        order, actions = (
            (status.type, status.value) if status and self.compel == "chosen" else (self.compel, self.actions)
        )
        for _ in range(actions):
            if not (turn := table.turn_of(you)) or turn.actions < 1 or not table.can_act(you):
                return
            turn.actions -= 1
            others = [giver] if giver and table.is_up(giver) else aiming.of_side(table, you, "foe")
            yield from self._obey(table, you, order, others)

    def _obey(self, table: D20Table, you: str, order: str | None, others: Sequence[str]) -> Flow[None]:
        if order == "drop-prone" and not table.has(you, named.PRONE):
            statuses.give(table, Status(you, named.PRONE))
        elif order == "release":
            statuses.let_go(table, you)
            for item in holding.held(table, you):
                holding.drop(table, you, item, table.square_of(you))
        elif order in ("flee", "approach") and table.has(you, named.PRONE):
            statuses.set_value(table, you, named.PRONE, 0)
        elif order in ("flee", "approach") and not footing.stuck(table, you):
            pick = movement.farthest if order == "flee" else movement.closest
            if path := pick(table, you, footing.strides(table, you), others):
                yield from movement.walk(table, you, path)

    def words(self, voice: Voice) -> str:
        if self.compel == "chosen":
            return f"{voice.you_do('obey')} for as many actions as the value"
        span = "the rest of the turn" if self.actions == 3 else words.counted(self.actions, "action")
        if self.compel == "stand-still":
            return f"{voice.you_do('lose')} {span}"
        deed = {
            "flee": "running away",
            "approach": "coming closer",
            "release": "letting go of what is held",
            "drop-prone": "dropping prone",
        }[self.compel]
        return f"{voice.you_do('spend')} {span.replace('the rest of the turn', 'every action')} {deed}"

    def gist(self, voice: Voice) -> str:
        return {"chosen": "obey", "stand-still": "lose actions"}.get(self.compel, words.spoken(self.compel))


EFFECTS = (Leap, Push, Fall, Send, Compel)
