"""Turns the `spaces`, `walls`, `doors` and `markers` layers into a board."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from game.board.board import Board
from game.board.grid import Edge, Square, sides
from game.packs.tiled.document import Node, Problems
from game.packs.tiled.drawing import DrawnLayer, Shape, nearest_corner, settle
from game.packs.tiled.objects import Point

RULE_LAYERS = ("spaces", "walls", "doors", "markers")


def build_board(root: Node, width: int, height: int, layers: list[DrawnLayer], problems: Problems) -> Board:
    floor = [layer for layer in layers if layer.source.role == "spaces"]
    if floor:
        spaces = _drawn_spaces(shapes_on(layers, "spaces"), width, height, problems)
    else:
        floor = layers
        tiled = {square for layer in layers for square in layer.tiles()}
        spaces = {f"{x},{y}": [(x, y)] for y in range(height) for x in range(width) if (x, y) in tiled}
    if not spaces and not problems.found:
        problems.add(root.error("This map has no spaces. Draw named rectangles on an object layer 'spaces'."))

    walls: set[Edge] = set()
    for shape in shapes_on(layers, "walls"):
        with problems.noted():
            walls.update(_edges(shape, "wall", width, height))

    # Where a space went wrong, the markers that stand in it are not to blame.
    sure = spaces and all(layer.source.complete for layer in floor)
    on_map = {square for squares in spaces.values() for square in squares} if sure else None
    markers = _markers(shapes_on(layers, "markers"), on_map, problems)
    doors = _doors(shapes_on(layers, "doors"), width, height, on_map, problems)
    return Board(width, height, spaces, walls.difference(*doors.values()), markers, doors)


def shapes_on(layers: list[DrawnLayer], role: str) -> list[Shape]:
    """Hidden ones count. Text is the author's own note."""
    shapes = (shape for layer in layers if layer.source.role == role for shape in layer.shapes)
    return [shape for shape in shapes if shape.source.form != "text"]


def _drawn_spaces(
    shapes: list[Shape], width: int, height: int, problems: Problems
) -> dict[str, list[Square]]:
    spaces: dict[str, list[Square]] = {}
    named: dict[str, Node] = {}
    owners: dict[Square, Node] = {}
    for shape in shapes:
        node = shape.source.node
        with problems.noted():
            _claim_name(node, "space", named)
        with problems.noted():
            squares = area_squares(shape, "space", width, height)
            spaces.setdefault(node.name, []).extend(squares)
            shared: dict[Node, Square] = {}
            for square in squares:
                if owners.setdefault(square, node) is not node:
                    shared.setdefault(owners[square], square)
            for other, (x, y) in shared.items():
                message = (
                    f"The {node.called('space')} overlaps the {other.called('space')} at square {x}, {y}."
                )
                problems.add(node.error(f"{message} Move or resize one, so that no square is in both."))
    return spaces


def _claim_name(node: Node, noun: str, named: dict[str, Node]) -> None:
    if not node.name:
        raise node.error(f"The {node.called(noun)} has no name. Select it in Tiled and fill in its Name.")
    first = named.setdefault(node.name, node)
    if first is not node:
        raise node.error(
            f"The {node.called(noun)} has the same name as the {first.called(noun)}. Rename one."
        )


def area_squares(shape: Shape, noun: str, width: int, height: int) -> list[Square]:
    node = shape.source.node
    subject = f"The {node.called(noun)}"
    if shape.source.form in ("point", "polyline"):
        raise node.error(f"{subject} is a {shape.source.form}. Draw it as a rectangle or a closed polygon.")
    if squares := list(squares_inside(shape.outline, width, height)):
        return squares
    raise node.error(f"{subject} holds the centre of no square of the map. Enlarge it, move it or delete it.")


def first_centre_from(position: float) -> int:
    """The first column or row whose centre is at this position or past it."""
    return math.ceil(settle(position) - 0.5)


def squares_inside(outline: list[Point], width: int, height: int) -> Iterator[Square]:
    """A centre right on the outline goes to the space on its right, or below it, and so to just one."""
    crossings: dict[int, list[int]] = defaultdict(list)
    for side in pairwise([*outline, outline[0]]):
        (x1, y1), (x2, y2) = sorted(side, key=lambda point: point[1])
        for row in range(max(first_centre_from(y1), 0), min(first_centre_from(y2), height)):
            crossings[row].append(first_centre_from(x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1)))
    for row in sorted(crossings):
        columns = sorted(crossings[row])
        for enter, leave in zip(columns[::2], columns[1::2], strict=True):
            yield from ((column, row) for column in range(max(enter, 0), min(leave, width)))


def _edges(shape: Shape, noun: str, width: int, height: int) -> set[Edge]:
    node, form = shape.source.node, shape.source.form
    subject = f"The {node.called(noun)}"
    if form in ("point", "ellipse"):
        raise node.error(
            f"{subject} is a single point or a curve. Draw it as a line along the squares' edges."
        )
    corners = [nearest_corner(point) for point in shape.outline]
    edges: set[Edge] = set()
    for ends in pairwise(corners if form == "polyline" else [*corners, corners[0]]):
        (x1, y1), (x2, y2) = sorted(ends)
        if x1 != x2 and y1 != y2:
            raise node.error(
                f"{subject} is slanted from corner {x1}, {y1} to {x2}, {y2}. "
                f"{noun.title()}s run along the squares' edges: straighten it"
                + (", or draw it in steps." if noun == "wall" else ".")
            )
        if 0 <= y1 <= height:
            edges.update(((x, y1), (x + 1, y1)) for x in range(max(x1, 0), min(x2, width)))
        if 0 <= x1 <= width:
            edges.update(((x1, y), (x1, y + 1)) for y in range(max(y1, 0), min(y2, height)))
    if not edges:
        raise node.error(
            f"{subject} covers no edge of a square of the map. Lengthen it, move it or delete it."
        )
    return edges


def _doors(
    shapes: list[Shape], width: int, height: int, on_map: set[Square] | None, problems: Problems
) -> dict[str, set[Edge]]:
    doors = {}
    named: dict[str, Node] = {}
    owners: dict[Edge, Node] = {}
    floor = {edge for square in on_map for edge, _ in sides(square)} if shapes and on_map else None
    for shape in shapes:
        node = shape.source.node
        subject = f"The {node.called('door')}"
        with problems.noted():
            _claim_name(node, "door", named)
        with problems.noted():
            edges = doors[node.name] = _edges(shape, "door", width, height)
            if all(
                len(set(along)) > 1 for along in zip(*(end for edge in edges for end in edge), strict=True)
            ):
                raise node.error(
                    f"{subject} is not one straight stretch. Draw it as a line across the doorway."
                )
            if floor and floor.isdisjoint(edges):
                raise node.error(f"{subject} is off the map. Move it to the edge of a space.")
            for edge in sorted(edges):
                if (other := owners.setdefault(edge, node)) is not node:
                    raise node.error(f"{subject} overlaps the {other.called('door')}. Move or shorten one.")
    return doors


def _markers(shapes: list[Shape], on_map: set[Square] | None, problems: Problems) -> dict[str, Square]:
    markers = {}
    named: dict[str, Node] = {}
    for shape in shapes:
        node = shape.source.node
        x, y = markers[node.name] = math.floor(settle(shape.centre[0])), math.floor(settle(shape.centre[1]))
        with problems.noted():
            _claim_name(node, "marker", named)
        if on_map is not None and (x, y) not in on_map:
            message = f"The {node.called('marker')} is off the map, at square {x}, {y}. Move it into a space."
            problems.add(node.error(message))
    return markers
