"""A choice among squares. There may be a hundred, so the telling ones are listed, and any can be typed."""

from collections.abc import Iterator
from functools import cached_property

from game.board.grid import Square
from game.cli.terminal import bearings
from game.cli.terminal.menu import Menu
from game.core import words
from game.core.answers import NotAnOptionError
from game.core.decisions import Decision, Option
from game.d20 import footing, foresight
from game.d20.geometry import lines, measure, paths
from game.d20.table import D20Table
from game.story.view import FigureView

_ALL = "/squares"
_FEW = 8


class SquareMenu(Menu):
    _table: D20Table

    def __init__(self, decision: Decision, table: D20Table) -> None:
        self._at = {option.square: option for option in decision.options if option.square}
        super().__init__(decision, table)

    @property
    def _actor(self) -> FigureView:
        """What the group aims is reckoned from its first hero."""
        return self._view.figures.get(self._decision.who) or self._view.heroes[0]

    def pick(self, typed: str) -> Option | None:
        """Raises NotAnOptionError for a square that is not on offer."""
        if option := super().pick(typed):
            return option
        if (square := bearings.typed_square(typed, self._actor.square)) is None:
            return None
        if square not in self._at:
            told = bearings.square_told(self._view, self._table.board, square, self._actor)
            raise NotAnOptionError(f"That square cannot be chosen. {told}")
        return self._at[square]

    def how_to_answer(self) -> str:
        return f"{super().how_to_answer()} A square such as {self._example} will do too."

    @property
    def _example(self) -> str:
        return bearings.named(next(iter(self._at), (0, 0)))

    def _arranged(self) -> tuple[dict[str, list[Option]], dict[str, list[Option]]]:
        options, squares = self._decision.options, list(self._at.values())
        if len(squares) <= _FEW:
            return {"": list(options)}, {}
        groups: dict[str, list[Option]] = {}
        listed: set[str] = set()
        for heading, option in self._telling_moves() if squares[0].kind == "move" else self._telling_areas():
            if option.id not in listed:
                listed.add(option.id)
                groups.setdefault(heading, []).append(option)
        if others := [each for each in options if not each.square]:
            groups["Or"] = others
        return groups, {_ALL: [each for each in squares if each.id not in listed]}

    def _footnotes(self) -> Iterator[str]:
        if rest := self._folded.get(_ALL):
            yield f"Or type any square, as “{self._example}” or “north 10”. {_ALL} lists {len(rest)} more."

    # Moves.

    @cached_property
    def _foes(self) -> list[FigureView]:
        return sorted(self._view.enemies, key=lambda foe: measure.feet(self._body(), bearings.body(foe)))

    @cached_property
    def _challenges(self) -> dict[str, measure.Body]:
        """Those that can be attempted in a fight."""
        table = self._table
        return {each.name: (table.square_at(each.at),) for _, each in table.challenges() if each.actions}

    @cached_property
    def _flanking(self) -> dict[str, set[Square]]:
        return {
            foe.id: foresight.flanking_squares(self._table, self._actor.id, self._at, [foe.id])
            for foe in self._foes
        }

    def _body(self, square: Square | None = None) -> measure.Body:
        return measure.body(square, self._actor.size) if square else bearings.body(self._actor)

    def _touches(self, square: Square, goal: measure.Body) -> bool:
        body = self._body(square)
        return measure.feet(body, goal) <= 5 and lines.cover(self._table.board, body, goal) is not None

    def _telling_moves(self) -> Iterator[tuple[str, Option]]:
        easiest = sorted(self._at, key=lambda each: (len(self._at[each].risks), self._at[each].cost))
        for foe in self._foes:
            if flanks := [each for each in easiest if each in self._flanking[foe.id]]:
                yield "To flank", self._at[flanks[0]]
        fallen = [hero for hero in self._view.heroes if hero.health <= 0 and hero.posture != "dead"]
        goals = [bearings.body(each) for each in (*self._foes, *fallen)]
        goals += self._challenges.values()
        for goal in goals:
            if beside := [each for each in easiest if self._touches(each, goal)]:
                yield "To close in", self._at[beside[0]]
            elif nearer := self._toward(goal, easiest):
                yield "To close in", self._at[nearer]
        here = self._body()
        for name in measure.DIRECTIONS:
            if that_way := [each for each in easiest if bearings.way(here, self._body(each)) == name]:
                farthest = max(that_way, key=lambda each: measure.feet(here, self._body(each)))
                yield "As far as you can go", self._at[farthest]

    def _toward(self, goal: measure.Body, squares: list[Square]) -> Square | None:
        table, actor = self._table, self._actor
        far = paths.distances(table.board, goal, actor.size, footing.barred(table, actor.id))
        best = min((each for each in squares if each in far), key=far.__getitem__, default=None)
        return best if best and far[best] < far.get(self._body()[0], 0) else None

    def _move_worded(self, option: Option, square: Square) -> list[str]:
        view, body = self._view, self._body(square)
        flanked = [foe.name for foe in self._foes if square in self._flanking[foe.id]]
        others = (
            each
            for each in bearings.on_the_map(view)
            if each.id != self._actor.id and each.name not in flanked
        )
        beside = [each.name for each in others if self._touches(square, bearings.body(each))]
        beside += [f"“{name}”" for name, at in self._challenges.items() if self._touches(square, at)]
        gaps = {foe.name: measure.feet(body, bearings.body(foe)) for foe in self._foes}
        nearest = min(gaps, key=gaps.__getitem__, default="")
        return [
            f"{option.cost} feet {bearings.way(self._body(), body)}, to {bearings.named(square)}",
            f"flanks {words.listed(flanked)}" * bool(flanked),
            f"next to {words.listed(beside)}" * bool(beside),
            f"{gaps[nearest]} feet from {nearest}" if nearest and gaps[nearest] > 5 else "",
            words.listed(bearings.underfoot(view, self._table.board, square)),
            option.detail,
        ]

    # Areas.

    def _telling_areas(self) -> Iterator[tuple[str, Option]]:
        """One for each set of figures that can be caught, the most foes first."""

        def merit(option: Option) -> int:
            caught = (
                each
                for each in bearings.on_the_map(self._view)
                if set(bearings.body(each)) & {*option.squares}
            )
            return sum(1 if self._table.is_enemy(each.id) else -1 for each in caught)

        best_first = sorted((each for each in self._at.values() if each.detail), key=merit, reverse=True)
        distinct: dict[str, Option] = {}
        for option in best_first:
            distinct.setdefault(option.detail, option)
        yield from (("", option) for option in list(distinct.values())[:_FEW])

    def _worded(self, option: Option, heading: str = "") -> str:
        if option.square is None:
            return super()._worded(option, heading)
        if option.kind == "move":
            parts = self._move_worded(option, option.square)
        else:
            placed = bearings.named(option.square) in option.label
            where = f", {bearings.bearing(self._body(), (option.square,))}" * placed
            caught = f"catches {option.detail or 'nobody'}" if option.id.startswith("aim ") else option.detail
            parts = [option.label + where, caught]
        return " ".join(words.sentence(part) for part in parts if part)
