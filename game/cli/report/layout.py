"""A story graph placed on the page, from left to right."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from fast_sugiyama import from_edges

from game.art.table.type import measure, shorten, wrap
from game.cli.report.graph import Graph, Key, Link, Node
from game.cli.report.plots import WIDE

Point = tuple[float, float]

_MOST_COLUMNS = 6
# In pixels. The sizes of type are those of style.css.
_NARROWEST, _WIDEST, _GAP, _BESIDE_A_LABEL = 130, 230, 26, 6
_TITLE, _SMALL, _LINE, _PADDING, _MARGIN = 14, 12, 16, 11, 3
_UNREAD = {"entry": "unread", "challenge": "untried"}


@dataclass(frozen=True)
class Box:
    node: Node
    x: float
    y: float
    lines: Sequence[str]
    name: str
    """As much of its id as fits."""
    tag: str


@dataclass(frozen=True)
class Arrow:
    path: str
    label: str
    label_at: Point
    travelled: bool
    """Games reached both of its ends."""
    backward: bool


@dataclass(frozen=True)
class Drawing:
    title: str
    width: int
    height: int
    box_width: int
    box_height: int
    boxes: Sequence[Box]
    arrows: Sequence[Arrow]


def draw(graph: Graph) -> list[Drawing]:
    """To be shown one below another."""
    return [_draw(piece) for piece in graph.folded(_MOST_COLUMNS)]


def _draw(graph: Graph) -> Drawing:
    links = graph.forward_links()
    places, routes = _arrange(list(graph.nodes), list(dict.fromkeys(links.values())))
    columns = round(max(column for column, _ in places.values())) + 1
    labels = [measure(label, "bold", _SMALL) for label in graph.links.values() if label]
    gap = _GAP + (max(labels) + _BESIDE_A_LABEL if labels else 0)
    width = max(_NARROWEST, min(_WIDEST, (WIDE - 2 * _MARGIN + gap) // columns - gap))
    titles = {key: _lines(node.title, width - 2 * _PADDING) for key, node in graph.nodes.items()}
    height = _LINE * max(map(len, titles.values())) + 24

    def on_page(place: Point) -> Point:
        return _MARGIN + place[0] * (width + gap), round(_MARGIN + place[1] * (height + 8), 1)

    arrows = []
    for link, forward in links.items():
        stops = [(x, y + height / 2) for x, y in map(on_page, routes[forward])]
        travelled = all(graph.nodes[key].standing in ("reached", "signpost") for key in link)
        label_at = (stops[-1][0] - 10, stops[-1][1] - 4)
        arrows.append(Arrow(_path(stops, width), graph.links[link], label_at, travelled, link != forward))
    boxes = [_box(node, on_page(places[key]), titles[key], width) for key, node in graph.nodes.items()]
    corners = [on_page(place) for route in (places.values(), *routes.values()) for place in route]
    right, bottom = (round(max(side)) + _MARGIN for side in zip(*corners, strict=True))
    return Drawing(graph.title, right + width, bottom + height, width, height, boxes, arrows)


def _arrange(keys: Sequence[Key], links: Sequence[Link]) -> tuple[dict[Key, Point], dict[Link, list[Point]]]:
    """The column and row of each node, and of each stop that a link makes. The links have no loop."""
    numbers = {key: number for number, key in enumerate(keys)}
    # An unseen node before all the others makes one graph of pieces that are not joined.
    unseen, led_to = len(keys), {target for _, target in links}
    edges = [(unseen, numbers[key]) for key in keys if key not in led_to]
    edges += [(numbers[source], numbers[target]) for source, target in links]
    ((spots, _, depth, steps),) = from_edges(
        edges, vertex_spacing=100, dummy_vertices=True, dummy_size=0.1, ranking_type="minimize"
    )
    at = {int(number): ((depth - y) / 100 - 1, -x / 100) for number, (x, y) in spots}
    chains = [
        chain for chain in _chains([(int(a), int(b)) for a, b in steps or ()], unseen) if chain[0] != unseen
    ]
    top = min(at[number][1] for chain in (range(unseen), *chains) for number in chain)
    at = {number: (column, row - top) for number, (column, row) in at.items()}
    routes = {(keys[chain[0]], keys[chain[-1]]): [at[number] for number in chain] for chain in chains}
    return {key: at[number] for key, number in numbers.items()}, routes


def _chains(steps: Sequence[tuple[int, int]], last_node: int) -> Iterator[list[int]]:
    """A link that crosses columns comes back in steps, through stops numbered above the nodes."""
    onward: Mapping[int, int] = dict(steps)
    for source, target in steps:
        if source <= last_node:
            chain = [source, target]
            while chain[-1] > last_node:
                chain.append(onward[chain[-1]])
            yield chain


def _path(stops: Sequence[Point], width: int) -> str:
    """Curved between the columns, and straight across them."""
    path = f"M{stops[0][0] + width:g} {stops[0][1]:g}"
    for (left, start), (right, end) in pairwise(stops):
        bend = left + width + _GAP / 2
        path += f"H{left + width:g}C{bend:g} {start:g} {bend - 6:g} {end:g} {bend + 6:g} {end:g}H{right:g}"
    return path


def _lines(title: str, room: int) -> list[str]:
    first, *rest = wrap(title, "bold", _TITLE, room) or [""]
    return [first, shorten(" ".join(rest), "bold", _TITLE, room)] if rest else [first]


def _box(node: Node, corner: Point, lines: Sequence[str], width: int) -> Box:
    unreached = _UNREAD.get(node.kind, "unplayed")
    tag = {"reached": str(node.games), "unreached": unreached, "dead": "no way in", "signpost": ""}[
        node.standing
    ]
    room = width - 2 * _PADDING - measure(tag, "bold", _SMALL) - 6
    return Box(node, *corner, lines, shorten(node.id, "body", _SMALL, room) if tag else "", tag)
