"""The painted map with its squares and light lines, and the way from squares to the screen."""

import math
import threading
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import pygame as pg
from pygame.typing import Point

from game.art import gallery
from game.art.maps.survey import flames
from game.art.palette import BRASS, CREAM, INK
from game.art.table import boards, light, spills
from game.art.table.cache import cached
from game.board.board import Board, Square
from game.board.tiles import Tile, join
from game.core.language import tr
from game.packs.tiled.model import MapFile
from game.story.view import TokenView
from game.ui.kit.frame import Frame
from game.ui.kit.style import HEADING
from game.ui.table.camera import Camera
from game.ui.table.standing import middle

# Loading a baked picture takes less than this, and then no gauge flashes by.
_PATIENCE = 0.5
_JOINED_PIXELS = 2560
_ROOMY_SQUARE = 72
# Pictures a second.
_FLICKER = {"fire": 4.0}


class _AbandonedError(Exception):
    """Nobody will see the picture that is being painted."""


class Ground:
    def __init__(
        self, maps: Mapping[str, MapFile], tiles: Sequence[Tile], earlier: "Ground | None" = None
    ) -> None:
        """`earlier` is the ground before an author's edit. Its picture stands in while this is painted."""
        self.board = join(tiles, {tile.map: maps[tile.map].board for tile in tiles})
        laid = [(tile, maps[tile.map]) for tile in tiles]
        self.camera: Camera = earlier.camera if earlier else Camera()
        self.rect = pg.FRect()
        self.window = pg.FRect()
        """The part of it that is in sight."""
        self.fine = 1.0
        """Badges grow with the text only as far as the squares do, or they would hide the pawns."""
        self.counted = False
        """Squares matter to the rules, and spaces do not."""
        self.square = 1.0
        """The side of a square, in the frame's units."""
        self.cluttered = {
            (int(prop.x) + at.x, int(prop.y) + at.y) for at, each in laid for prop in each.props
        }
        self._flames = [
            replace(flame, x=flame.x + at.x, y=flame.y + at.y) for at, each in laid for flame in flames(each)
        ]
        self._picture: pg.Surface | None = None
        self._painted = 0.0
        self._abandoned = False
        if earlier:
            earlier._abandoned = True
            if (earlier.board.width, earlier.board.height) == (self.board.width, self.board.height):
                self._picture = earlier._picture
        self.painter = threading.Thread(target=self._paint, args=(laid,), daemon=True)
        self.painter.start()
        self._patience = 0.0 if earlier else _PATIENCE

    def _paint(self, laid: Sequence[tuple[Tile, MapFile]]) -> None:
        def picture_of(number: int) -> pg.Surface:
            def report(share: float) -> None:
                if self._abandoned:
                    raise _AbandonedError
                self._painted = (number + share) / len(laid)

            return gallery.map_picture(laid[number][1], report)

        with suppress(_AbandonedError):
            if len(laid) == 1:
                picture = picture_of(0)
                # Scaling would otherwise begin by making this copy, in the middle of a frame.
                wide = pg.Surface(picture.size, depth=32)
                wide.blit(picture)
                self._picture = wide
            else:
                places = [pg.Rect(at.x, at.y, each.board.width, each.board.height) for at, each in laid]
                self._picture = _side_by_side(places, picture_of)

    @property
    def is_painted(self) -> bool:
        return self._picture is not None

    def point(self, at: Point) -> pg.Vector2:
        return pg.Vector2(at) * self.square + self.rect.topleft

    def square_rect(self, square: Square) -> pg.FRect:
        return pg.FRect(self.point(square), (self.square, self.square))

    def free_squares(self, space: str, taken: Collection[Square]) -> list[Square]:
        """All of a space's squares: those in plain sight first, and then those nearest its middle."""
        squares = self.board.spaces[space]
        centre = middle(squares)
        return sorted(squares, key=lambda s: (s in taken, (s[0], s[1] + 1) in taken, math.dist(s, centre)))

    def draw(self, frame: Frame, room: pg.FRect) -> None:
        self.lay(frame, room)
        self.paint(frame)

    def lay(self, frame: Frame, room: pg.FRect) -> None:
        """Finds its place, and draws its rim."""
        board = self.board
        fitting = min(room.width / board.width, room.height / board.height)
        self.square = max(1, int(fitting * self.camera.zoom * frame.scale)) / frame.scale
        self.rect = self.camera.place((board.width * self.square, board.height * self.square), room)
        self.window = self.rect.clip(room)
        self.fine = pg.math.clamp(self.square / _ROOMY_SQUARE, 1 / frame.zoom, 1)
        frame.panel(self.window.inflate(10, 10), INK, BRASS)

    def paint(self, frame: Frame) -> None:
        board, pixels = self.board, frame.px(self.square)
        if self._patience:
            self.painter.join(self._patience)
            self._patience = 0
        if self._picture is None:
            frame.text(tr("Painting the map…"), HEADING, self.window.center, "midbottom")
            gauge = boards.bar((frame.px(400), frame.px(20)), round(self._painted, 2), BRASS)
            frame.put(gauge, (self.window.centerx, self.window.centery + 24))
            return
        frame.put(
            _ruled(self._picture, board, pixels, frame.scale, self.counted), self.rect.topleft, "topleft"
        )
        with frame.clipped(self.rect):
            for number, flame in enumerate(self._flames):
                wave = math.sin(frame.sway * 7 + number * 2.1) + math.sin(frame.sway * 12.7 + number)
                warmth = pg.Color(flame.colour).lerp("black", 0.93 - round(wave * 1.5) * 0.015)
                glow = light.glow(
                    frame.px(min(flame.radius, 2) * self.square * 0.7), f"#{int(warmth):08x}"[:7]
                )
                frame.put(glow, self.point((flame.x, flame.y)), flags=pg.BLEND_RGB_ADD)

    def light_up(self, frame: Frame, space: str, colour: str, filled: bool, alpha: float = 1) -> None:
        outline = _outlined(self.board.spaces[space], frame.px(self.square), frame.px(3.5), colour, filled)
        frame.put(outline, self.corner(space), "topleft", alpha)

    def spill(self, frame: Frame, token: TokenView) -> None:
        """Each picture of it fades in over the one before."""
        count, squares = spills.frames(token.id), self.board.spaces[token.space]
        whole, share = divmod(frame.sway * _FLICKER.get(token.id, 0.8), 1)
        # Their shares add up to a little more than 1, or the ground would show through at half way.
        fades = (1 - share**1.6, 1 - (1 - share) ** 1.6) if count > 1 else (1,)
        for number, alpha in enumerate(fades, int(whole)):
            picture = spills.spill(token.id, token.colour, squares, frame.px(self.square), number % count)
            frame.put(picture, self.corner(token.space), "topleft", alpha)

    def corner(self, space: str) -> pg.Vector2:
        squares = self.board.spaces[space]
        return self.point((min(x for x, _ in squares), min(y for _, y in squares)))


def _side_by_side(places: Sequence[pg.Rect], picture_of: Callable[[int], pg.Surface]) -> pg.Surface:
    """Each tile keeps a dark rim, so that players can see the seams at which sight stops."""
    whole = places[0].unionall(places)
    side = max(1, _JOINED_PIXELS // max(whole.size))
    image = pg.Surface((whole.width * side, whole.height * side), depth=32)
    image.fill(INK)
    for number, squares in enumerate(places):
        rect = pg.Rect([side * each for each in squares])
        image.blit(pg.transform.smoothscale(picture_of(number), rect.size), rect)
        pg.draw.rect(image, INK, rect, max(1, side // 8))
    return image


@cached
def _ruled(picture: pg.Surface, board: Board, side: int, scale: float, counted: bool) -> pg.Surface:
    size = board.width * side, board.height * side
    image, lines = pg.transform.smoothscale(picture, size), pg.Surface(size, pg.SRCALPHA)
    # Pawns must stand out from the floor.
    image.fill((218, 218, 218), special_flags=pg.BLEND_RGB_MULT)
    hair, ink = max(1, round(scale)), (0, 0, 0, 105 if counted else 60)
    for x in range(side, size[0], side):
        lines.fill(ink, (x, 0, hair, size[1]))
    for y in range(side, size[1], side):
        lines.fill(ink, (0, y, size[0], hair))
    walls = set(board.walls)
    edges = [edge for space in board.spaces for edge in board.outline(space) if not counted]
    # An edge that two spaces share is listed twice.
    shared = sorted(edge for edge, count in Counter(edges).items() if count > 1 and edge not in walls)
    for colour, reach in (((10, 8, 10, 170), 5.4 * scale), ((*pg.Color(CREAM)[:3], 235), 2.4 * scale)):
        for (x0, y0), (x1, y1) in shared:
            line = pg.Rect(x0 * side, y0 * side, (x1 - x0) * side, (y1 - y0) * side)
            line.normalize()
            lines.fill(
                colour,
                line.inflate(2 * max(1, round(reach)), 2 * max(1, round(reach))).clip(image.get_rect()),
            )
    image.blit(lines)
    return image


@cached
def _outlined(squares: tuple[Square, ...], side: int, stroke: int, colour: str, filled: bool) -> pg.Surface:
    """A line just inside a space, made by shrinking its shape twice."""
    left, top = min(x for x, _ in squares), min(y for _, y in squares)
    size = (max(x for x, _ in squares) + 1 - left) * side, (max(y for _, y in squares) + 1 - top) * side
    image, rgb = pg.Surface(size, pg.SRCALPHA), pg.Color(colour)[:3]
    for inset, alpha in ((stroke, 235), (2 * stroke, 70 if filled else 14)):
        for x, y in squares:
            for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1)):
                if all((x + i, y + j) in squares for i in range(dx + 1) for j in range(dy + 1)):
                    block = pg.Rect((x - left) * side, (y - top) * side, (dx + 1) * side, (dy + 1) * side)
                    image.fill((*rgb, alpha), block.inflate(-2 * inset, -2 * inset))
    return image
