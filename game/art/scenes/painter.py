"""Painting a scene from its recipe, one layer at a time from the back."""

import hashlib
from functools import cache
from pathlib import Path

import pygame as pg

from game.art.raster import surface
from game.art.scenes.canvas import Canvas
from game.art.scenes.drawing import lamps_in, paint_drawing
from game.art.scenes.finish import finished
from game.art.scenes.fog import paint_fog
from game.art.scenes.parchment import paint_parchment
from game.art.scenes.recipe import Drawing, Fog, Moon, Parchment, Rays, SceneRecipe, Sky, Water
from game.art.scenes.sky import paint_moon, paint_rays, paint_sky
from game.art.scenes.water import Pool
from game.art.sketch.parts import Parts, read_named
from game.core.folders import ASSETS


class ScenePainter:
    """Paints the scenes defined in a folder, from the parts in its `parts` subfolder."""

    def __init__(self, folder: Path) -> None:
        self._recipes = read_named(folder)
        self._parts = Parts(read_named(folder / "parts"))

    def ids(self) -> tuple[str, ...]:
        return tuple(sorted(self._recipes))

    def fingerprint(self, scene_id: str) -> str:
        steps = [step for layer in _drawings(self._recipe(scene_id)) for step in layer.draw]
        return hashlib.sha256(self._parts.source(self._recipes[scene_id], steps)).hexdigest()

    def paint(self, scene_id: str, zoom: float = 1) -> pg.Surface:
        recipe = self._recipe(scene_id)
        canvas = Canvas(recipe, zoom)
        # A lamp lights the layers behind it too, so all are found before any layer is painted.
        canvas.lamps = [lamp for layer in _drawings(recipe) for lamp in lamps_in(canvas, layer, self._parts)]
        pool = None
        for layer in recipe.layers:
            match layer:
                case Sky():
                    paint_sky(canvas, layer)
                case Moon():
                    paint_moon(canvas, layer)
                case Rays():
                    paint_rays(canvas, layer)
                case Fog():
                    paint_fog(canvas, layer)
                case Parchment():
                    paint_parchment(canvas, layer)
                case Water():
                    pool = Pool(canvas, layer)
                    pool.fill()
                case Drawing():
                    paint_drawing(canvas, layer, self._parts, pool)
        return surface(finished(canvas))

    def _recipe(self, scene_id: str) -> SceneRecipe:
        if scene_id not in self._recipes:
            raise KeyError(f"There is no recipe for a scene called {scene_id!r}.")
        return SceneRecipe.model_validate(self._recipes[scene_id])


def scene_recipe_ids() -> tuple[str, ...]:
    return _built_in().ids()


def scene_fingerprint(scene_id: str) -> str:
    """A digest of the recipe and the parts it uses, whatever their layout, comments and line endings."""
    return _built_in().fingerprint(scene_id)


def paint_scene(scene_id: str, zoom: float = 1) -> pg.Surface:
    """The same recipe always gives the same picture, and needs no display. Zoom out for a quick draft."""
    return _built_in().paint(scene_id, zoom)


@cache
def _built_in() -> ScenePainter:
    return ScenePainter(ASSETS / "recipes" / "scenes")


def _drawings(recipe: SceneRecipe) -> list[Drawing]:
    return [layer for layer in recipe.layers if isinstance(layer, Drawing)]
