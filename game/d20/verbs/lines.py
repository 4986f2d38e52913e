"""The lines of a monster's action list."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from game.board.board import Board
from game.board.grid import Square
from game.core import words
from game.core.decisions import Flow
from game.d20 import aiming, footing, movement, openings, phrases, plays, ranks, senses, strikes
from game.d20.aiming import Area
from game.d20.cards import Aim
from game.d20.deeds import D20Context, Moment
from game.d20.features import AnyCard, Feet
from game.d20.geometry import lines, measure
from game.d20.geometry.paths import Path
from game.d20.monsters import Monster
from game.d20.plays import Play
from game.d20.sheet import Strike
from game.d20.shelf import ability_id
from game.d20.strikes import Swing
from game.d20.table import D20Table
from game.d20.triggers import respond
from game.effects.action_list import Line
from game.effects.context import Voice
from game.effects.terms import ANY_CASE, Positive, Word

Pick = Annotated[Literal["nearest", "weakest", "farthest", "most-damaged", "last-attacker"], ANY_CASE]

_ATTACK, _MOVE = frozenset(("attack", "strike")), frozenset(("move", "stride"))
_LOST_AT = 40
_PICKED = {"last-attacker": "whoever last hurt it", "nearest": ""}


def ranked(context: D20Context, pick: str, figures: list[str]) -> list[str]:
    """Ties go to whoever it has attacked this turn, then to the flat-footed, then to the weakest."""
    table, you = context.table, context.you or ""
    turn = table.turn_of(you)
    victim = turn.struck[-1][1] if turn and turn.struck else None

    def order(figure: str) -> tuple[int, ...]:
        first = {
            "nearest": table.feet(you, figure),
            "farthest": -table.feet(you, figure),
            "weakest": table.health(figure),
            "most-damaged": -table.damage(figure),
            "last-attacker": figure != context.attacker,
        }[pick]
        exposed = table.is_enemy(figure) != table.is_enemy(you) and openings.flat_footed(
            table, figure, you, frozenset(("melee",))
        )
        return first, figure != victim, not exposed, table.health(figure)

    return sorted(figures, key=order) if len(figures) > 1 else figures


def _known_foes(table: D20Table, you: str) -> list[str]:
    return [
        foe
        for foe in aiming.of_side(table, you, "foe")
        if senses.sight(table, you, foe) != senses.Sight.UNDETECTED
    ]


def _bears_on(board: Board, ours: measure.Body, theirs: measure.Body, reach: int) -> bool:
    return measure.reaches(ours, theirs, reach) and lines.cover(board, ours, theirs) is not None


def _whom(pick: str, voice: Voice) -> str:
    return _PICKED.get(pick, f"the {words.spoken(pick)} {voice.foe}")


class StrikeLine(Line):
    """Makes a Strike, if a foe is in its reach, or within two of its increments. Example: `{strike: jaws}`"""

    attacks = True

    strike: Word
    """One of its `strikes`."""
    pick: Pick = "nearest"
    """Whom."""

    @property
    def key(self) -> str:
        return f"strike {self.strike}"

    def _strike(self, context: D20Context) -> Strike | None:
        return next(
            (each for each in context.table.sheet(context.you or "").strikes if each.id == self.strike), None
        )

    def choices(self, context: D20Context) -> list[str]:
        table, you, strike = context.table, context.you or "", self._strike(context)
        if not strike or plays.unaffordable(table, you, _ATTACK, self.cost):
            return []
        near = [
            foe
            for foe in aiming.of_side(table, you, "foe")
            if strikes.reaches(table, you, strike, foe)
            and table.feet(you, foe) <= (2 * strike.increment or 99)
        ]
        return ranked(context, self.pick, near)[:1]

    def perform(self, context: D20Context, choices: list[str]) -> Flow[None]:
        table, you, strike = context.table, context.you or "", self._strike(context)
        assert strike
        plays.pay(table, you, _ATTACK, self.cost)
        yield from strikes.make(table, Swing(you, strike, choices[0]))
        if table.is_up(you):
            yield from respond(table, Moment("acts", you, tags=_ATTACK | {"hostile"}))

    def deed(self, voice: Voice) -> str:
        monster = phrases.own(voice)
        attack = monster.strikes.get(self.strike) if isinstance(monster, Monster) else None
        weapon = attack.name if attack else words.spoken(self.strike)
        return " ".join(filter(None, ("Strike", _whom(self.pick, voice), "with", weapon)))


class Move(Line):
    """Strides, if that would do any good. Example: `{move: flank}`, `{move: away, within: 10}`"""

    move: Annotated[Literal["toward", "flank", "away", "cover", "retreat"], ANY_CASE]
    """Where.

    - `toward`: Until it has a foe in reach, or `within` so many feet and in sight.
    - `flank`: To a square from which it flanks a foe, if it flanks none now.
    - `away`: As far as it can, if a foe is `within` so many feet.
    - `cover`: To where the nearest foe has no clear line to it.
    - `retreat`: Away, and off the map once it is out of sight, 40 feet clear, or can get no farther.
    """
    within: Feet | None = None
    """For `toward` and `away`. If left out, its reach."""
    pick: Pick = "nearest"
    """For `toward`, whom."""
    step: bool = False
    """It only Steps."""

    @property
    def key(self) -> str:
        return f"move {self.move}"

    def _routes(self, table: D20Table, you: str) -> dict[Square, Path]:
        return footing.routes(table, you, 5, careful=True) if self.step else footing.strides(table, you)

    def _path(self, context: D20Context) -> Path | None:
        table, you = context.table, context.you or ""
        if (
            not (foes := _known_foes(table, you))
            or footing.stuck(table, you)
            or plays.unaffordable(table, you, _MOVE, self.cost)
        ):
            return None
        if self.move == "toward":
            return self._toward(
                table, you, foes if self.pick == "nearest" else ranked(context, self.pick, foes)[:1]
            )
        if self.move == "flank":
            return (
                None
                if any(openings.flanks(table, you, foe) for foe in foes)
                else self._best(table, you, foes, flanking=True)
            )
        if self.move == "cover":
            return self._into_cover(table, you, ranked(context, "nearest", foes)[0])
        pressed = self.move == "retreat" or any(table.feet(you, foe) <= (self.within or 5) for foe in foes)
        return movement.farthest(table, you, self._routes(table, you), foes) if pressed else None

    def _toward(self, table: D20Table, you: str, foes: list[str]) -> Path | None:
        reach = self.within or openings.reach(table, you) or 5
        if any(_bears_on(table.board, table.body(you), table.body(foe), reach) for foe in foes):
            return None
        return self._best(table, you, foes) or movement.closest(table, you, self._routes(table, you), foes)

    def _best(self, table: D20Table, you: str, foes: list[str], flanking: bool = False) -> Path | None:
        """Of the paths that bring a foe into reach."""
        size, reach, merits = table.size(you), openings.reach(table, you) or 5, []
        helpers = {
            foe: [table.body(a) for a in table.allies(you) if openings.threatens(table, a, foe)]
            for foe in foes
        }
        if flanking and not any(helpers.values()):
            return None
        board, bodies = table.board, {foe: table.body(foe) for foe in foes}
        for square, path in self._routes(table, you).items():
            body = measure.body(square, size)
            for foe, theirs in bodies.items():
                if _bears_on(board, body, theirs, self.within or reach):
                    flanks = not self.within and any(
                        measure.flanks(body, ally, theirs) for ally in helpers[foe]
                    )
                    if flanks or not flanking:
                        merits.append(((len(path.risks), path.feet, not flanks, table.health(foe)), path))
        return min(merits, key=lambda merit: merit[0])[1] if merits else None

    def _into_cover(self, table: D20Table, you: str, foe: str) -> Path | None:
        board, theirs, size = table.board, table.body(foe), table.size(you)

        def is_covered(square: Square) -> bool:
            cover = lines.cover(board, theirs, measure.body(square, size))
            return cover == senses.STANDARD_COVER and measure.feet((square,), theirs) > 5

        if is_covered(table.square_of(you)):
            return None
        found = [path for square, path in self._routes(table, you).items() if is_covered(square)]
        return min(found, key=lambda path: (len(path.risks), path.feet), default=None)

    def choices(self, context: D20Context) -> list[str]:
        if path := self._path(context):
            return [movement.square_id(path.squares[-1])]
        table, you = context.table, context.you or ""
        cornered = self.move == "retreat" and not footing.stuck(table, you)
        return (
            ["gone"]
            if cornered and not any(openings.threatens(table, foe, you) for foe in table.foes(you))
            else []
        )

    def perform(self, context: D20Context, choices: list[str]) -> Flow[None]:
        table, you = context.table, context.you or ""
        routes = self._routes(table, you)
        path = next((routes[square] for square in routes if movement.square_id(square) == choices[0]), None)
        plays.pay(table, you, _MOVE, self.cost)
        if not self.step:
            senses.come_out(table, you)
        if path:
            yield from movement.walk(table, you, path, "steps" if self.step else "strides")
        if self.move == "retreat" and table.can_act(you):
            foes = aiming.of_side(table, you, "foe")
            if not path or all(
                table.feet(you, foe) >= _LOST_AT or senses.screened(table, foe, you) is None for foe in foes
            ):
                ranks.dismiss(table, you, defeated=False)

    def deed(self, voice: Voice) -> str:
        verb, whom = "step" if self.step else "move", _whom(self.pick, voice) or f"the nearest {voice.foe}"
        return {
            "toward": f"{verb} to within {self.within} feet of {whom}"
            if self.within
            else f"{verb} toward {whom}",
            "flank": f"{verb} to flank {words.a(voice.foe)}",
            "away": f"{verb} away from any {voice.foe} within {self.within or 5} feet",
            "cover": f"{verb} into cover",
            "retreat": "retreat",
        }[self.move]


class Use(Line):
    """Uses one of its abilities or spells, or any action, at that card's cost. Example: `{use: trip}`"""

    use: AnyCard
    pick: Pick = "nearest"
    """Whom, for a card that is aimed at a creature."""
    at_least: Positive = 1
    """For an area, how many more foes than friends it must catch. One for friends must catch that many."""
    on: Annotated[Literal["foe", "friend"], ANY_CASE] | None = None
    """Whom, for a card that could be aimed at either. If left out, a foe."""
    actions: Annotated[int, Field(ge=1, le=3)] | None = None
    """For a card with several ways, which. If left out, the first that is possible."""

    @property
    def key(self) -> str:
        return f"use {self.use}"

    def _is_for_friends(self, aim: Aim) -> bool:
        return self.on == "friend" or aim.creature in ("ally", "friend")

    def _play(self, context: D20Context) -> Play | None:
        table, you = context.table, context.you or ""
        keys = (ability_id(table.state.creatures[you].card, self.use), self.use)
        source = next((each for key in keys for each in table.kit(you).playable if each.key == key), None)
        for way in plays.ways(source) if source else ():
            if source is None or self.actions not in (None, way.actions):
                continue
            if isinstance(found := plays.possible(table, you, source, way), str):
                continue
            if not (aim := way.target):
                return found[0]
            if aim.is_area and (area := self._best_area(plays.context_of(table, found[0]), aim)):
                return found[0]._replace(area=area)
            side = table.is_enemy(you) == self._is_for_friends(aim)
            targets = {
                each.target: each
                for each in reversed(found)
                if each.target and table.is_enemy(each.target) == side
            }
            if targets:
                return targets[ranked(context, self.pick, list(targets))[0]]
        return None

    def _best_area(self, context: D20Context, aim: Aim) -> Area | None:
        table, you = context.table, context.you or ""
        side = table.is_enemy(you) == self._is_for_friends(aim)
        wanted = [
            each
            for each in table.figures()
            if table.is_enemy(each) == side and not senses.is_lost(table, each)
        ]

        def merit(area: Area) -> int:
            caught = filter(table.is_up, aiming.caught(context, aim, area.squares))
            return sum(1 if each in wanted else -(each != you or aim.emanation is None) for each in caught)

        best = max(
            aiming.placings(context, aim, [table.square_of(each) for each in wanted]), key=merit, default=None
        )
        return best if best and merit(best) >= self.at_least else None

    def choices(self, context: D20Context) -> list[str]:
        return [play.target or self.use] if (play := self._play(context)) else []

    def perform(self, context: D20Context, choices: list[str]) -> Flow[None]:
        if play := self._play(context):
            yield from plays.perform(context.table, play)

    def deed(self, voice: Voice) -> str:
        monster = phrases.own(voice)
        card = (monster.abilities.get(self.use) if isinstance(monster, Monster) else None) or phrases.card(
            voice, self.use
        )
        aims = [way.target for way in card.every_way if way.target] if card else []
        friendly = self.on == "friend" or any(map(self._is_for_friends, aims))
        whom = _whom(self.pick, replace(voice, foe="ally") if friendly else voice) or "an ally" * (
            self.on == "friend"
        )
        catch = f" where it catches {self.at_least} or more" * (self.at_least > 1)
        return (
            f"use {card.name if card else words.spoken(self.use).title()}"
            + f" on {whom}" * bool(whom)
            + catch
        )


LINES = (StrikeLine, Move, Use)
