"""The peer of a busy frame: pyscroll, scrolling two layers of 32 px tiles with 20 sprites."""

from random import Random

import pygame as pg
import pyscroll

_TILE, _TILES, _KINDS, _SPRITES = 32, 200, 16, 20
# The share of squares that have something on the upper layer.
_CLUTTER = 0.25
_PIXELS_A_FRAME = 3, 2


class _Tiles(pyscroll.PyscrollDataAdapter):  # type: ignore[misc]
    tile_size = _TILE, _TILE
    map_size = _TILES, _TILES
    visible_tile_layers = 0, 1

    def __init__(self, luck: Random) -> None:
        super().__init__()
        floors = [pg.Surface(self.tile_size) for _ in range(_KINDS)]
        for floor in floors:
            floor.fill(luck.randrange(2**24))
        props = [_disc(luck) for _ in range(_KINDS)]
        squares = [(x, y) for x in range(_TILES) for y in range(_TILES)]
        self._images = {(*square, 0): luck.choice(floors) for square in squares}
        self._images |= {(*square, 1): luck.choice(props) for square in squares if luck.random() < _CLUTTER}

    def get_animations(self) -> tuple[()]:
        return ()

    def _get_tile_image(self, x: int, y: int, layer: int) -> pg.Surface | None:
        return self._images.get((x, y, layer))


def _disc(luck: Random) -> pg.Surface:
    image = pg.Surface((_TILE, _TILE), pg.SRCALPHA)
    pg.draw.aacircle(image, [luck.randrange(256) for _ in "rgb"], image.get_rect().center, _TILE * 0.45)
    return image


class Scrolling:
    def __init__(self, surface: pg.Surface) -> None:
        luck, self._surface, self._frames = Random(1), surface, 0
        self._group = pyscroll.PyscrollGroup(pyscroll.BufferedRenderer(_Tiles(luck), surface.size))
        self._sprites = []
        for _ in range(_SPRITES):
            sprite = pg.sprite.Sprite()
            sprite.image = _disc(luck)
            self._sprites.append(
                (sprite, pg.Vector2([luck.uniform(-0.4, 0.4) * side for side in surface.size]))
            )
            self._group.add(sprite)

    def draw(self) -> None:
        """To and fro, with every sprite in sight."""
        self._frames += 1
        middle = pg.Vector2(self._surface.size) + pg.Vector2(_PIXELS_A_FRAME) * abs(self._frames % 1200 - 600)
        for sprite, offset in self._sprites:
            sprite.rect = pg.Rect(middle + offset, (_TILE, _TILE))
        self._group.center(middle)
        self._group.draw(self._surface)
