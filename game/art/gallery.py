"""Finished pictures, loaded once. The surfaces are shared: copy one before drawing on it."""

from functools import cache

import pygame as pg

from game.core.folders import ASSETS

# The part of every figure that holds its head, as fractions: left, top, width, height. It is square.
FACE = (0.17, 0.14, 0.66, 0.55)


@cache
def figure_ids() -> tuple[str, ...]:
    return _ids("figures")


@cache
def scene_ids() -> tuple[str, ...]:
    return _ids("scenes")


def figure(figure_id: str) -> pg.Surface:
    """A 600 x 720 bust, or a hooded stranger if there is no picture by that name."""
    return _load("figures", figure_id if figure_id in figure_ids() else "unknown")


def scene(scene_id: str) -> pg.Surface:
    if scene_id not in scene_ids():
        raise KeyError(f"There is no scene called {scene_id!r}.")
    return _load("scenes", scene_id)


def _ids(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / folder).glob("*.webp")))


@cache
def _load(folder: str, name: str) -> pg.Surface:
    return pg.image.load(ASSETS / folder / f"{name}.webp")
