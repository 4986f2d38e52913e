"""Painting a figure from its recipe, on a canvas of 100 x 120 units with x = 0 down the middle."""

import hashlib
from pathlib import Path

import numpy as np
import pygame as pg

from game.art.figures.lighting import backdrop, light
from game.art.figures.recipe import FigureRecipe, FigureStroke, Pose
from game.art.figures.relief import Relief
from game.art.raster import Field, rgb, surface
from game.art.sketch.brushwork import dabs
from game.art.sketch.outlines import copies, outlines, place
from game.art.sketch.parts import Mark, Parts, read_named
from game.art.sketch.steps import Placement

_EYE_LINE = 48
_HEAD_RADIUS = 23
_HEAD_DEPTH = 17
# Slopes alias where two forms meet, so the figure is painted large and then reduced.
_OVERSAMPLING = 1.5


class FigurePainter:
    """Paints the figures defined in a folder, from the parts in its `parts` subfolder."""

    def __init__(self, folder: Path) -> None:
        self._recipes = read_named(folder)
        self._parts = Parts(read_named(folder / "parts"))

    def ids(self) -> list[str]:
        return sorted(self._recipes)

    def fingerprint(self, figure_id: str) -> str:
        """Changes when the recipe does, or a part that it uses."""
        written = self._recipes[figure_id]
        layers = FigureRecipe.model_validate(written).layers()
        source = self._parts.source(written, [step for steps, _ in layers for step in steps])
        return hashlib.sha256(source).hexdigest()

    def paint(self, figure_id: str, zoom: float = 1) -> pg.Surface:
        recipe = FigureRecipe.model_validate(self._recipes[figure_id])
        scale = 6 * zoom * _OVERSAMPLING
        brush = dabs(round(100 * scale), round(120 * scale), 3.6 * scale, -55)
        relief = Relief(backdrop(rgb(recipe.backdrop), brush), scale)
        for steps, pose in recipe.layers():
            for mark in self._parts.unfold(steps, FigureStroke, recipe.colours):
                _draw(relief, mark, pose)
        picture = surface(light(relief, rgb(recipe.rim), brush))
        return pg.transform.smoothscale(picture, (round(600 * zoom), round(720 * zoom)))


def _draw(relief: Relief, mark: Mark[FigureStroke], pose: Pose) -> None:
    stroke = mark.stroke
    for copy in copies(stroke):
        placements = (copy, *mark.placements)
        lift = sum(placement.lift for placement in placements)
        for outline in outlines(stroke):
            placed = place(outline, placements) + stroke.nudge + np.multiply(pose.gaze, stroke.looks)
            on_canvas = (_posed(placed, pose, lift) + np.array([50, 0])) * relief.scale
            relief.draw(stroke, on_canvas, mark.colour(stroke.paint))


def _posed(outline: Field, pose: Pose, lift: float) -> Field:
    """Turn the head by sliding each point in proportion to how far forward it is."""
    x, y = outline.T
    forward = _HEAD_DEPTH * np.clip(1 - (x / _HEAD_RADIUS) ** 2, 0, 1) + lift
    # Half the slide is taken back, to keep the face in the middle of a pawn.
    turned = x + np.sin(np.radians(pose.turn)) * (forward - _HEAD_DEPTH / 2)
    about_eyes = Placement.model_construct(at=(0, _EYE_LINE), size=(pose.size,), tilt=pose.tilt)
    return place(np.stack([turned, y - _EYE_LINE], 1), [about_eyes])
