"""The settings that have a sound of their own, and which of them a map has."""

from collections import Counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.packs.tiled.model import MapFile

AMBIENCES = ("wind", "night", "day", "marsh", "river", "cave", "fire", "room")

_BY_SKY = {
    "underground": "cave",
    "furnace": "fire",
    "lamplit": "room",
    "fen": "marsh",
    "frost": "wind",
    "fog": "wind",
}
_WET = ("water", "shallows")
_WET_ENOUGH = 0.2


def ambience_of(map_file: "MapFile") -> str:
    """Its own `ambience`, or else what its sky and its ground suggest."""
    said = {key.casefold(): value.strip().casefold() for key, value in map_file.properties.items()}
    if (own := said.get("ambience", "")) in AMBIENCES:
        return own
    if (sky := said.get("sky", "night")) in _BY_SKY:
        return _BY_SKY[sky]
    ground = Counter({at: name for layer in map_file.layers for at, name in layer.materials.items()}.values())
    if sum(ground[name] for name in _WET) > _WET_ENOUGH * ground.total():
        return "marsh" if ground["reeds"] + ground["mud"] > _WET_ENOUGH / 2 * ground.total() else "river"
    return "day" if sky in ("day", "overcast") else "night"
