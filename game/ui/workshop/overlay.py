"""The map as the rules read it, drawn over the board: names, walls, markers, and lines of sight."""

from functools import lru_cache

import pygame as pg
from pygame.typing import Point

from game.art.palette import BLOOD, CREAM, GOLD, INK, MUTED, SKY
from game.art.table import boards, glyphs
from game.art.table.cache import cached
from game.board.board import Board, Edge, Square
from game.board.tiles import Tile
from game.packs.tiled.model import MapFile
from game.story.view import View
from game.ui.kit.canvas import Canvas
from game.ui.kit.frame import MARGIN, Frame, Spot, box
from game.ui.kit.style import GOOD, STRONG
from game.ui.screens.adventure import AdventureScreen
from game.ui.table.ground import Ground

_PLATE = 32
_PICTURE_SIDE = 1600
_SQUARE_PIXELS = (32, 128)


def draw(frame: Frame, screen: AdventureScreen) -> None:
    # A page, a sheet or a note that covers the board takes its spots away.
    uncovered = any(spot.id.startswith(("ground:", "figure:")) for spot in frame.spots)
    if not screen.pieces or screen.play.challenge or not uncovered:
        return
    view, ground = screen.play.view, screen.pieces.ground
    board = ground.board.arranged(
        tuple(door for door, is_open in view.doors.items() if is_open), view.vanished
    )
    # Range in spaces means nothing to rules that count squares.
    annotate(frame, ground, board, "" if view.grid else _pointed_at(frame, view))


def picture(map_file: MapFile, origin: str = "") -> pg.Surface:
    """Of a map by itself, with every door open."""
    ground, board = Ground({"": map_file}, [Tile("")]), map_file.board
    ground.painter.join()
    side = pg.math.clamp(_PICTURE_SIDE / max(board.width, board.height), *_SQUARE_PIXELS)
    image = pg.Surface((board.width * side + 2 * MARGIN, board.height * side + 2 * MARGIN))
    frame = Frame(image.size, 0)
    frame.scale, frame.rect = 1, image.get_frect()
    frame.fill(frame.rect, INK)
    ground.draw(frame, frame.rect.inflate(-2 * MARGIN, -2 * MARGIN))
    annotate(frame, ground, board, origin)
    Canvas().paint(image, frame.strokes)
    return image


def annotate(frame: Frame, ground: Ground, board: Board, origin: str) -> None:
    """`board` is the ground's, with its doors as they stand. Sight is shown from the space `origin`."""
    lines = _sight_lines(board, origin) if origin in board.spaces else {}
    if origin in board.spaces:
        _shade(frame, ground, [space for space in board.spaces if space != origin and space not in lines])
        ground.light_up(frame, origin, GOLD, filled=True)
    for edge in board.walls:
        _stroke(frame, ground.point(edge[0]), ground.point(edge[1]), BLOOD, 4)
    for line in lines.values():
        start, end = (ground.square_rect(square).center for square in line)
        _stroke(frame, start, end, INK, 6)
        _stroke(frame, start, end, GOOD, 3)
        frame.put(_dot(frame.px(7)), end)
    taken = _markers(frame, ground)
    for space in ground.board.spaces:
        if space == origin or origin not in board.spaces or space not in board.spaces:
            label, colour = space, GOLD if space == origin else CREAM
        elif space in lines:
            label, colour = f"{space} · range {board.range(origin, space)}", GOOD
        else:
            label, colour = f"{space} · no sight", MUTED
        rect = _name(frame, ground, space, label, colour, taken)
        # It lies under everything else, so the focus can reach it and a click still goes to the board.
        frame.spots.insert(0, Spot(f"place:{space}", rect))


def _pointed_at(frame: Frame, view: View) -> str:
    kind, _, key = (frame.hot or "").partition(":")
    if kind == "figure" and key in view.figures:
        return view.figures[key].space
    if kind in ("challenge", "listed"):
        return next((each.space for each in view.challenges if each.id == key), "")
    if kind == "token":
        return next((each.space for each in view.tokens if key == f"{each.space}:{each.name}"), "")
    return key if kind in ("ground", "space", "place") else ""


@lru_cache(maxsize=64)
def _sight_lines(board: Board, origin: str) -> dict[str, tuple[Square, Square]]:
    return {
        space: line for space in board.spaces if space != origin and (line := board.sight_line(origin, space))
    }


def _shade(frame: Frame, ground: Ground, spaces: list[str]) -> None:
    for space in spaces:
        for square in ground.board.spaces[space]:
            frame.darken(ground.square_rect(square), 0.55)


def _stroke(frame: Frame, start: Point, end: Point, colour: str, width: float) -> None:
    across, down = (pg.Vector2(end) - start) * frame.scale
    frame.put(_line(round(across), round(down), colour, frame.px(width)), (pg.Vector2(start) + end) / 2)


@cached
def _line(across: int, down: int, colour: str, width: int) -> pg.Surface:
    image = pg.Surface((abs(across) + 2 * width, abs(down) + 2 * width), pg.SRCALPHA)
    middle, half = pg.Vector2(image.size) / 2, pg.Vector2(across, down) / 2
    pg.draw.aaline(image, colour, middle - half, middle + half, width)
    return image


@cached
def _dot(radius: int) -> pg.Surface:
    image = pg.Surface((2 * radius + 2, 2 * radius + 2), pg.SRCALPHA)
    pg.draw.aacircle(image, GOOD, image.get_rect().center, radius)
    return image


def _markers(frame: Frame, ground: Ground) -> list[pg.FRect]:
    """With the doors. Returns where their names lie."""
    taken: list[pg.FRect] = []
    points = [
        (name, pg.Vector2(square) + pg.Vector2(0.5), SKY) for name, square in ground.board.markers.items()
    ]
    points += [(name, _middle(edges), GOLD) for name, edges in ground.board.doors.items()]
    for name, point, colour in points:
        at = ground.point(point)
        frame.put(glyphs.pip(frame.px(20), colour=colour), at)
        places = (
            box(frame.width(name, STRONG), 24, center=at + pg.Vector2(0, drop)) for drop in (22, -22, 46, -46)
        )
        rect = min(
            (place.clamp(ground.rect) for place in places), key=lambda place: len(place.collidelistall(taken))
        )
        frame.text(name, STRONG.coloured(colour), rect.center, "center", outlined=True)
        taken += [rect, box(20, 20, center=at)]
    return taken


def _middle(edges: tuple[Edge, ...]) -> pg.Vector2:
    return pg.Vector2(edges[0][0]).lerp(edges[-1][1], 0.5)


def _name(
    frame: Frame, ground: Ground, space: str, label: str, colour: str, taken: list[pg.FRect]
) -> pg.FRect:
    """Its place does not depend on its label, so that it holds still as the pointer moves."""
    middle, room = ground.board.middle(space), frame.width(f"{space} · no sight", STRONG) + 20
    squares = sorted(ground.board.spaces[space], key=lambda square: (square[1], abs(square[0] - middle[0])))
    places = (
        box(room, _PLATE, center=ground.square_rect(each).center).clamp(ground.rect) for each in squares
    )
    place = min(places, key=lambda each: len(each.collidelistall(taken)))
    taken.append(place)
    rect = box(frame.width(label, STRONG) + 20, _PLATE, center=place.center)
    frame.put(boards.plate(frame.size(rect), frame.scale, colour), rect.topleft, "topleft")
    frame.text(label, STRONG.coloured(colour), rect.center, "center")
    return place
