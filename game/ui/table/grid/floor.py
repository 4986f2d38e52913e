"""What lies on the squares: terrain, zones, traps, dropped items, and the dark."""

from collections import defaultdict
from collections.abc import Iterable

from game.art.palette import CREAM, INK
from game.art.table import fog, glyphs, pawns, squares
from game.board.grid import Square
from game.board.terrain import Kind, Terrain
from game.core import words
from game.core.language import later, tr
from game.story.grid_view import GridView, Patch
from game.ui.kit import widgets
from game.ui.kit.frame import Frame
from game.ui.table.ground import Ground

# The icon, the colour and the name of each.
_TERRAIN: dict[Kind, tuple[str, str, str]] = {
    "difficult": ("grass", "#e8cf8a", later("difficult ground: 5 more feet to enter")),
    "water": ("water-drop", "#8fdcf0", later("deep water, which must be swum")),
    "steep": ("mountains", "#f0b080", later("steep ground, which must be climbed")),
    "narrow": ("bridge", "#e6d6ff", later("narrow footing, which takes balance")),
    "pit": ("heavy-fall", "#ff8a78", later("a pit")),
    "obstacle": ("shield", CREAM, later("an obstacle, which gives cover")),
}
_DEEP, _PIERCED = 208, 160


def wash(
    frame: Frame,
    ground: Ground,
    area: Iterable[Square],
    colour: str,
    fill: int,
    edge: int = 230,
    alpha: float = 1,
) -> None:
    if area := frozenset(area):
        sprite = squares.region(area, frame.px(ground.square), colour, fill, edge)
        frame.put(sprite, ground.point(squares.corner(area)), "topleft", alpha)


def hatch(frame: Frame, ground: Ground, area: Iterable[Square], colour: str, opacity: float) -> None:
    if area := frozenset(area):
        sprite = squares.hatched(area, frame.px(ground.square), colour, opacity)
        frame.put(sprite, ground.point(squares.corner(area)), "topleft")


def sign(
    frame: Frame,
    ground: Ground,
    at: tuple[float, float],
    icon: str,
    colour: str,
    share: float,
    alpha: float = 1,
) -> None:
    """`at` is in squares, and `share` is of a square's side."""
    sprite = glyphs.flat_icon(icon, max(8, frame.px(ground.square * share)), colour)
    frame.halo(sprite, ground.point(at), INK, 2, 1.6 * alpha)
    frame.put(sprite, ground.point(at), alpha=alpha)


def draw(frame: Frame, ground: Ground, grid: GridView, fighting: bool) -> None:
    """Terrain is marked only in a fight: while exploring, nobody counts squares."""
    if fighting:
        _terrain(frame, ground)
    if grid.dim or grid.dark:
        size, depth = (ground.board.width, ground.board.height), _PIERCED if grid.darkvision else _DEEP
        sprite = squares.gloom(size, frame.px(ground.square), grid.dim, grid.dark, depth)
        frame.put(sprite, ground.rect.topleft, "topleft")
    for patch in grid.patches:
        _patch(frame, ground, patch)


def _terrain(frame: Frame, ground: Ground) -> None:
    kinds: dict[Kind, set[Square]] = defaultdict(set)
    for square, terrain in ground.board.terrain.items():
        kinds[terrain.kind].add(square)
    for kind, area in kinds.items():
        icon, colour, _ = _TERRAIN[kind]
        if kind != "obstacle":
            wash(frame, ground, area, colour, 0, 90)
        # A sign in every square of a lake or a cliff would drown the picture.
        for x, y in area:
            amid = sum((x + dx, y + dy) in area for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)))
            if amid < 2 or (kind != "obstacle" and not (x + y) % 2):
                sign(frame, ground, (x + 0.2, y + 0.8), icon, colour, 0.27, 0.7)


def _patch(frame: Frame, ground: Ground, patch: Patch) -> None:
    if patch.kind == "mist":
        x, y = squares.corner(frozenset(patch.squares))
        bank = fog.bank(patch.squares, frame.px(ground.square), 0)
        frame.put(
            bank, ground.point((x - fog.MARGIN, y - fog.MARGIN)), "topleft", 0.7 * widgets.pulse(frame, 0.85)
        )
        wash(frame, ground, patch.squares, CREAM, 0, 130)
        return
    if patch.kind != "item":
        wash(frame, ground, patch.squares, patch.colour, 80)
    if patch.kind == "trap":
        hatch(frame, ground, patch.squares, "#ff8a78", 0.5)
    rect = ground.square_rect(sorted(patch.squares)[len(patch.squares) // 2])
    sprite = pawns.ground_token(
        patch.icon, patch.colour, max(12, frame.px(rect.width * (0.56 if patch.kind == "item" else 0.72)))
    )
    frame.halo(sprite, rect.center, radius=3)
    frame.put(sprite, rect.center)


def _ground_words(terrain: Terrain) -> str:
    parts = [tr(_TERRAIN[terrain.kind][2])]
    parts += [tr("DC {dc}", dc=terrain.dc)] * bool(terrain.dc)
    parts += [tr("a {feet}-foot fall", feet=terrain.feet)] * bool(terrain.feet)
    return ", ".join(parts)


def describe(ground: Ground, grid: GridView, square: Square) -> str:
    """Empty for a plain, well-lit square."""
    parts = [_ground_words(terrain)] if (terrain := ground.board.terrain.get(square)) else []
    parts += [f"{patch.name}: {patch.text.rstrip('.')}" for patch in grid.patches if square in patch.squares]
    parts += [tr("dim light")] * (square in grid.dim) + [tr("darkness")] * (square in grid.dark)
    return " ".join(map(words.sentence, parts))
