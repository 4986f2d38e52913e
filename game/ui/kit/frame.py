"""One picture of the window, and the spots in it that answer the pointer and the keys.

Screens draw afresh each frame, in units of a 1920 x 1080 window. Sprites are made at their real size,
so nothing is ever stretched, and a window of another shape simply has more units one way. Larger text
makes every unit larger, so that there are as few as 1280 x 720, and screens lay themselves out to suit.

Drawing only lists strokes, for a `Canvas` to paint.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVarTuple

import pygame as pg
from pygame.typing import Point

from game.art.palette import BRONZE, INK, PANEL
from game.art.table import boards, light
from game.art.table.cache import cached
from game.art.table.type import measure, shorten, words, wrap
from game.ui.kit.canvas import OPAQUE, Box, Stroke
from game.ui.kit.memory import Memory, Part
from game.ui.kit.style import SMALLEST, Style

DESIGN = (1920, 1080)
MARGIN = 28
"""Televisions crop the edge of the picture."""
TIGHT = 23
"""From line to line of a label."""

Action = Callable[[], object]
Arguments = TypeVarTuple("Arguments")


@dataclass(frozen=True, slots=True)
class Spot:
    id: str
    rect: pg.FRect
    action: Action | None = None
    tip: str = ""
    keys: tuple[int, ...] = ()
    default: bool = False
    """Enter works it when nothing has the focus."""
    focusable: bool = True
    also: Sequence[pg.FRect] = ()
    """More places where the pointer finds it."""
    wheel: Callable[[float], None] | None = None
    caption: str = ""
    """A tip for the screen to show in a place of its own, where it hides nothing."""
    target: bool = False
    """While there are any targets, the focus stops at nothing else."""
    typing: Callable[[pg.Event], bool] | None = None
    """It is a text field, which gets each event first and says whether it was typing."""
    drag: Callable[[pg.Vector2], None] | None = None
    """It is a map, which takes the wheel only under the pointer."""
    loose: bool = False
    """There is more of it than is in sight, so it can be dragged."""
    within: pg.FRect | None = None
    """The pointer finds only the part of it that is in here."""

    def holds(self, point: Point) -> bool:
        if self.within and not self.within.collidepoint(point):
            return False
        return any(rect.collidepoint(point) for rect in (self.rect, *self.also))


class Frame:
    def __init__(
        self,
        pixels: tuple[int, int],
        now: float,
        hot: str | None = None,
        held: bool = False,
        *,
        zoom: float = 1,
        calm: bool = False,
        by_keys: bool = False,
        by_pad: bool = False,
        memory: Memory | None = None,
    ) -> None:
        self.pixels = pixels
        self._now = now
        self.calm = calm
        """Nothing should move that need not."""
        self.by_keys = by_keys
        """The focus is showing, as it does for a gamepad too."""
        self.by_pad = by_pad
        self.zoom = zoom
        self.hot = hot
        """The spot under the pointer, or with the focus."""
        self.held = held
        self.scale = min(pixels[0] / DESIGN[0], pixels[1] / DESIGN[1]) * zoom
        self.rect = pg.FRect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.spots: list[Spot] = []
        self.held_up: list[Action] = []
        self.strokes: list[Stroke] = []
        self.memory = memory or Memory()
        self._clip: Box = (0, 0, *pixels)
        self._stirrings = 0

    @property
    def now(self) -> float:
        self._stirrings += 1
        return self._now

    @property
    def sway(self) -> float:
        """The clock of flames, fog and whatever else moves only for the look of it."""
        return 0.0 if self.calm else self.now

    def stir(self) -> None:
        """The part that is being drawn must be drawn again in the next frame."""
        self._stirrings += 1

    def steady(
        self,
        draw: "Callable[[Frame, *Arguments], object]",
        *arguments: *Arguments,
        given: object = None,
        name: str = "",
    ) -> None:
        """Draw a part of the picture, or lay it again as it was in the last frame.

        It is drawn if it looked at the clock last time, after any input, and when `given` or anything that
        the memory rests on has changed. Its arguments are not compared, so parts that share a function
        each need a `name`.
        """
        part = self.memory.parts.get((draw, name))
        if part and part.given == given:
            self.strokes += part.strokes
            self.spots += part.spots
            return
        strokes, spots, stirrings = len(self.strokes), len(self.spots), self._stirrings
        draw(self, *arguments)
        if stirrings == self._stirrings:
            self.memory.parts[draw, name] = Part(given, self.strokes[strokes:], self.spots[spots:])
        elif part:
            del self.memory.parts[draw, name]

    @property
    def snug(self) -> bool:
        """There is much less room than the screens were designed for."""
        return self.rect.width < 0.9 * DESIGN[0] or self.rect.height < 0.9 * DESIGN[1]

    def page(self) -> pg.FRect:
        """The room for a screen that does not grow with the window."""
        if self.snug:
            return box(
                min(self.rect.width - 2 * MARGIN, DESIGN[0]), self.rect.height - 44, center=self.rect.center
            )
        return box(DESIGN[0] - 4 * MARGIN, DESIGN[1] - 2 * MARGIN, center=self.rect.center)

    def spot(self, spot: Spot) -> bool:
        """True if it is hot. Later spots lie over earlier ones."""
        self.spots.append(spot)
        return spot.id == self.hot

    def on_top(self, draw: Action) -> None:
        """Draw this after everything else, as with a card that is held up to be read."""
        self.stir()
        self.held_up.append(draw)

    def hot_one(self, kind: str) -> str | None:
        """What follows the colon in the hot spot's id, if this comes before it."""
        return self.hot[len(kind) + 1 :] if self.hot and self.hot.startswith(f"{kind}:") else None

    def cover(self, darkness: float = 0.62) -> None:
        """Put all that is drawn so far behind glass."""
        self.stir()
        self.spots.clear()
        self.held_up.clear()
        if darkness:
            self.darken(self.rect, darkness)

    def clear(self, rect: pg.FRect) -> None:
        """Take away the spots in part of the window."""
        self.stir()
        self.spots = [spot for spot in self.spots if not rect.collidepoint(spot.rect.center)]

    def px(self, length: float) -> int:
        pixels = round(length * self.scale)
        return pixels if pixels > 1 else 1

    def size(self, rect: pg.FRect) -> tuple[int, int]:
        return self.px(rect.width), self.px(rect.height)

    def real(self, rect: pg.FRect) -> pg.Rect:
        return pg.Rect((round(rect.x * self.scale), round(rect.y * self.scale)), self.size(rect))

    def put(
        self, sprite: pg.Surface, at: Point, anchor: str = "center", alpha: float = 1, flags: int = 0
    ) -> pg.FRect:
        scale, place = self.scale, sprite.get_rect()
        setattr(place, anchor, (round(at[0] * scale), round(at[1] * scale)))
        x, y, width, height = place
        opacity = OPAQUE if alpha >= 1 else max(0, round(alpha * OPAQUE))
        self.strokes.append((sprite, (x, y, width, height), opacity, flags, self._clip))
        return pg.FRect(x / scale, y / scale, width / scale, height / scale)

    def paste(self, sprite: pg.Surface, corner: Sequence[int] = (0, 0)) -> None:
        """At a place in pixels."""
        self.strokes.append((sprite, (corner[0], corner[1], *sprite.size), OPAQUE, 0, self._clip))

    def fill(self, rect: pg.FRect, colour: str, flags: int = 0) -> None:
        self.put(_pane(self.size(rect), colour), rect.topleft, "topleft", flags=flags)

    def halo(
        self, sprite: pg.Surface, at: Point, colour: str = "#000000", radius: float = 7, strength: float = 0.8
    ) -> None:
        self.put(light.halo(sprite, radius * self.scale, colour, strength), at)

    def width(self, text: str, style: Style) -> float:
        return measure(text, style.face, self.px(style.size)) / self.scale

    def lines(
        self, text: str, style: Style, width: float, indent: tuple[int, float] = (0, 0)
    ) -> tuple[str, ...]:
        kept = indent[0], round(indent[1] * self.scale)
        return wrap(text, style.face, self.px(style.size), self.px(width), kept)

    def first_lines(self, text: str, style: Style, width: float, most: int) -> tuple[str, ...]:
        """If there is more, the last ends in an ellipsis."""
        lines = self.lines(text, style, width)
        if 0 < most < len(lines):
            return (*lines[: most - 1], self.shortened(" ".join(lines[most - 1 :]), style, width))
        return lines[:most]

    def text(
        self,
        text: str,
        style: Style,
        at: Point,
        anchor: str = "midleft",
        width: float | None = None,
        outlined: bool = False,
        alpha: float = 1,
    ) -> pg.FRect:
        """One line. To fit `width` it is first made smaller, then set narrower, and only then cut."""
        if width is not None:
            while self.width(text, style) > width and style.size > SMALLEST:
                style = style.sized(max(SMALLEST, style.size - 2))
            if self.width(text, style) > width and style.face == "title":
                style = style._replace(face="bold")
            text = self.shortened(text, style, width)
        sprite = words(text, style.face, self.px(style.size), style.colour)
        if outlined and sprite.width:
            centre = sprite.get_rect(**{anchor: (at[0] * self.scale, at[1] * self.scale)}).center
            edge = light.halo(sprite, (1.5 + style.size / 22) * self.scale, INK, 2.6)
            self.put(edge, pg.Vector2(centre) / self.scale, alpha=alpha)
        return self.put(sprite, at, anchor, alpha)

    def shortened(self, text: str, style: Style, width: float) -> str:
        return shorten(text, style.face, self.px(style.size), self.px(width))

    def passing(self, text: str, style: Style, rect: pg.FRect) -> pg.FRect:
        """A centred line that may lose its end, because a tip or a card has the whole of it."""
        fitting = self.shortened(text, style.sized(SMALLEST), rect.width)
        return self.text(fitting, style, rect.center, "center", rect.width)

    def label(
        self, text: str, style: Style, rect: pg.FRect, anchor: str = "center", outlined: bool = False
    ) -> None:
        """A name in a fixed place. Rather than be cut, it takes as many lines as there is room for."""
        plain = Style("bold" if style.face == "title" else style.face, SMALLEST, style.colour)
        lines, most = self.lines(text, plain, rect.width), max(1, int(rect.height // TIGHT))
        if len(lines) > 1 and most > 1:
            style, lines = plain, (*lines[: most - 1], " ".join(lines[most - 1 :]))[: len(lines)]
        else:
            lines = (text,)
        x, y = getattr(rect, anchor)
        for number, line in enumerate(lines):
            self.text(
                line, style, (x, y + (number - (len(lines) - 1) / 2) * TIGHT), anchor, rect.width, outlined
            )

    def lay(self, sprite: pg.Surface, rect: pg.FRect) -> None:
        """Something that hides what is under it."""
        self.put(sprite, rect.topleft, "topleft")

    def panel(self, rect: pg.FRect, fill: str = PANEL, edge: str = BRONZE, glow: str | None = None) -> None:
        sprite = boards.panel(self.size(rect), self.scale, fill, edge)
        if glow:
            self.halo(sprite, rect.center, glow)
        self.lay(sprite, rect)

    def parchment(self, rect: pg.FRect) -> None:
        sprite = boards.parchment(self.size(rect), self.scale)
        self.halo(sprite, (rect.centerx, rect.centery + 6), radius=12)
        self.lay(sprite, rect)

    def rule(self, left: float, y: float, width: float) -> None:
        self.put(boards.rule(self.px(width), self.scale), (left, y), "midleft")

    def darken(self, rect: pg.FRect, darkness: float) -> None:
        self.put(_pane(self.size(rect), "#07060a"), rect.topleft, "topleft", darkness)

    @contextmanager
    def clipped(self, rect: pg.FRect) -> Iterator[None]:
        before = self._clip
        x, y, width, height = self.real(rect).clip(before)
        self._clip = x, y, width, height
        yield
        self._clip = before


@cached
def _pane(size: tuple[int, int], colour: str) -> pg.Surface:
    pane = pg.Surface(size)
    pane.fill(colour)
    return pane


def box(width: float, height: float, **place: Point | float) -> pg.FRect:
    """A rectangle placed by any of its points: box(200, 60, center=(x, y))."""
    return pg.FRect(0, 0, width, height).move_to(**place)


def grid(room: pg.FRect, count: int, rows: int, largest: Point, gap: float) -> list[pg.FRect]:
    """Equal places in the middle of a room, in reading order."""
    columns = max(1, -(-count // rows))
    width = min(largest[0], (room.width + gap) / columns - gap)
    height = min(largest[1], (room.height + gap) / rows - gap)
    whole = box(columns * (width + gap) - gap, rows * (height + gap) - gap, center=room.center)
    return [
        pg.FRect(
            whole.x + n % columns * (width + gap), whole.y + n // columns * (height + gap), width, height
        )
        for n in range(count)
    ]


def ease(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)
