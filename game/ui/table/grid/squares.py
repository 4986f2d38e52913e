"""The squares that can be chosen: how far a hero can go, the path there, and where an area would fall."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD, SKY
from game.art.table import boards, squares
from game.board.grid import Square
from game.core import language
from game.core.decisions import Option
from game.core.language import tr
from game.story.grid_view import GridView, Trip
from game.story.view import FigureView
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import STRONG
from game.ui.table import shortcuts
from game.ui.table.grid import floor
from game.ui.table.ground import Ground
from game.ui.table.play import Play
from game.ui.table.standing import middle

RISK, AREA = "#ff9a4c", "#c48cff"
_REACH = "#5cc8f4"


def spot_id(square: Square) -> str:
    return f"square:{square[0]},{square[1]}"


def body(figure: FigureView) -> set[Square]:
    x, y = figure.square or (0, 0)
    return {(x + dx, y + dy) for dx in range(figure.size) for dy in range(figure.size) if figure.square}


class Squares:
    """Made afresh for each drawing. Some of it lies under the pawns, and some over them."""

    def __init__(self, frame: Frame, play: Play, ground: Ground, grid: GridView) -> None:
        self._frame, self._play, self._ground, self._grid = frame, play, ground, grid
        self._offered = {spot_id(each.square): each for each in play.options() if each.square}
        self._footwork = play.outlook.footwork if play.asking == "turn" and not play.card else None
        x, _, y = (frame.hot_one("square") or "").partition(",")
        self._hot = (int(x), int(y)) if y else None
        mover = play.view.figures.get(play.decision.who) if play.decision else None
        self._origin = mover.square if mover else None
        self.option = self._offered.get(frame.hot or "")
        """The one that is pointed at."""
        self.trip = self._footwork.to(self._hot) if self._footwork and self._hot else None
        if self.option and self.option.kind == "move":
            self.trip = Trip("", (self.option,), 0)

    @property
    def caught(self) -> list[FigureView]:
        area = self.option.squares if self.option and self.option.kind == "aim" else ()
        return [each for each in self._play.view.figures.values() if not body(each).isdisjoint(area)]

    def draw_under(self) -> None:
        frame, ground, footwork = self._frame, self._ground, self._footwork
        reachable = set(footwork.reachable if footwork else ())
        for square in ground.board.squares:
            walk = partial(shortcuts.go_to, self._play, square) if square in reachable else None
            caption = self._caption(square) if square == self._hot else ""
            if spot_id(square) not in self._offered:
                frame.spot(
                    Spot(spot_id(square), ground.square_rect(square), walk, focusable=False, caption=caption)
                )
        moves = {
            each.square: each.risks for each in self._offered.values() if each.kind == "move" and each.square
        }
        self._reach({square: trip.risks for square, trip in footwork.near.items()} if footwork else moves)
        handles = [each.square for each in self._offered.values() if each.kind == "aim" and each.square]
        floor.wash(frame, ground, (each for each in handles if each in ground.board.squares), CREAM, 18, 130)
        if self.option and self.option.kind == "aim":
            floor.wash(frame, ground, self.option.squares, AREA, 130, 255)
        elif self._hot and self._play.view.combat:
            floor.wash(frame, ground, [self._hot], CREAM, 40 * bool(self.trip), 200 if self.trip else 90)

    def _reach(self, risks: dict[Square, tuple[Square, ...]]) -> None:
        frame, ground = self._frame, self._ground
        if not risks or not self._origin:
            return
        # The squares of friends are passed through, so they make no holes.
        friends = (*self._play.view.heroes, *self._play.view.companions)
        within = [each.square for each in friends if each.square and _is_among(each.square, risks)]
        floor.wash(frame, ground, (*risks, *within, self._origin), _REACH, 64 if self._offered else 46, 235)
        floor.hatch(frame, ground, (square for square in risks if risks[square]), RISK, 0.5)
        for x, y in self._play.outlook.flanking(frozenset(risks)):
            floor.wash(frame, ground, [(x, y)], GOLD, 50)
            floor.sign(frame, ground, (x + 0.5, y + 0.5), "crossed-swords", GOLD, 0.5)

    def draw_path(self, trip: Trip | None) -> None:
        frame, ground = self._frame, self._ground
        if not (trip and self._origin):
            return
        way = (self._origin, *trip.squares)
        sprite = squares.path(way, frozenset(trip.risks), frame.px(ground.square), SKY, RISK)
        frame.put(sprite, ground.point(squares.corner(frozenset(way))), "topleft")

    def draw_cost(self, trip: Trip | None) -> None:
        frame, ground = self._frame, self._ground
        if not (trip and trip.squares):
            return
        for x, y in trip.risks:
            floor.sign(frame, ground, (x + 0.5, y + 0.5), "sideswipe", RISK, 0.55)
        if trip.blow:
            return
        feet, colour = tr("{feet} ft", feet=trip.feet), RISK if trip.risks else SKY
        end = ground.square_rect(trip.squares[-1])
        rect = box(
            frame.width(feet, STRONG) + 24 + 20 * trip.actions,
            34,
            midbottom=(end.centerx, end.top + (-12 if frame.by_keys else 4)),
        )
        rect.clamp_ip(ground.window)
        frame.lay(boards.plate(frame.size(rect), frame.scale, colour), rect)
        left = frame.text(feet, STRONG, (rect.left + 10, rect.centery)).right + 5
        widgets.pips(frame, left, rect.centery, trip.actions, trip.actions, 20)

    def outline_area(self) -> None:
        """Again, since pawns hide much of it."""
        if self.option and self.option.kind == "aim":
            floor.wash(self._frame, self._ground, self.option.squares, AREA, 30, 255)

    def offer(self) -> None:
        """Over the pawns, since an area can be aimed at their squares. The focus starts on the nearest."""
        frame, ground, origin = self._frame, self._ground, self._origin or (0, 0)
        options = sorted(self._offered.values(), key=lambda each: math.dist(each.square or origin, origin))
        fans = _fans(options)
        for option in options:
            assert option.square
            rect = ground.square_rect(option.square)
            if option.subject == "corner":
                rect.center = rect.topleft
            also = [ground.square_rect(square) for square in fans.get(option.id, ())]
            caption = self._caption(option.square) if option is self.option else ""
            frame.spot(
                Spot(
                    spot_id(option.square),
                    rect,
                    self._play.chooser(option),
                    also=also,
                    caption=caption,
                    target=True,
                )
            )

    def _caption(self, square: Square) -> str:
        option, trip, there = self.option, self.trip, floor.describe(self._ground, self._grid, square)
        if option and option.kind == "aim":
            return (
                tr("It catches: {figures}", figures=option.detail)
                if self.caught
                else tr("It catches nobody.")
            )
        if not trip:
            return there
        name = self._play.card_view(trip.card).name if trip.card else tr("Move")
        parts = [tr("{move} {feet} feet", move=name, feet=trip.feet)]
        parts[0] += f": {language.counted(trip.actions, 'action')}." if trip.actions else "."
        parts += [tr("It provokes a reaction.")] * bool(trip.risks)
        parts += [tr("You would flank from here.")] * bool(self._play.outlook.flanking(frozenset([square])))
        return " ".join((*parts, there)).strip()


def _is_among(square: Square, others: dict[Square, tuple[Square, ...]]) -> bool:
    x, y = square
    return sum((x + dx, y + dy) in others for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))) > 1


def _fans(options: Sequence[Option]) -> dict[str, list[Square]]:
    """A cone or a line is also chosen by pointing into it. Where two overlap, the nearer has the square."""
    aimed = [
        each for each in options if each.kind == "aim" and each.subject is None and len(each.squares) > 1
    ]
    handles, fans = {each.square for each in options}, defaultdict(list)
    middles = {each.id: pg.Vector2(middle(each.squares)) for each in aimed}
    for square in {square for each in aimed for square in each.squares if square not in handles}:
        holding = (each.id for each in aimed if square in each.squares)
        fans[min(holding, key=lambda key: middles[key].distance_to(square))].append(square)
    return fans
