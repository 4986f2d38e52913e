"""The custom properties that an author may set in Tiled, on a map, a prop or a light."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.art.maps.recipes import LightRecipe, Weather, lights, skies
from game.art.sound.settings import AMBIENCES
from game.packs.tiled.model import MapFile, Prop, plain_name


@dataclass(frozen=True, slots=True)
class Number:
    low: float
    high: float

    def parse(self, text: str) -> float | None:
        try:
            value = float(text)
        except ValueError:
            return None
        return value if self.low <= value <= self.high else None

    def __str__(self) -> str:
        return f"a number from {self.low:g} to {self.high:g}"


@dataclass(frozen=True, slots=True)
class HexColour:
    def parse(self, text: str) -> str | None:
        # Tiled writes the opacity first, as #aarrggbb.
        found = re.fullmatch(r"#(?:[0-9a-f]{2})?([0-9a-f]{6})", text.strip().lower())
        return f"#{found[1]}" if found else None

    def __str__(self) -> str:
        return "a colour such as #ffb060"


@dataclass(frozen=True, slots=True)
class Choice:
    names: Callable[[], Collection[str]]
    """Asked for late, so that importing this module reads no recipes."""

    def parse(self, text: str) -> str | None:
        return plain_name(text) if plain_name(text) in self.names() else None

    def __str__(self) -> str:
        return f"one of {', '.join(self.names())}"


Rules = Mapping[str, Number | HexColour | Choice]

WALL_STYLES = {
    "stone": "wall",
    "timber": "timber-wall",
    "rock": "rock-wall",
    "brick": "brick-wall",
    "panelled": "panelled-wall",
    "battlement": "battlement",
}
"""The prop that each is built from. Its ends and corners are that prop's `-post`."""

MAP_RULES: Rules = {
    "sky": Choice(skies),
    "ambient": HexColour(),
    "brightness": Number(0, 3),
    "mist": Number(0, 1),
    "haze": HexColour(),
    "saturation": Number(0, 1),
    "walls": Choice(WALL_STYLES.keys),
    "ambience": Choice(lambda: AMBIENCES),
}
PROP_RULES: Rules = {"lift": Number(-1, 1), "tilt": Number(-1, 1)}
LIGHT_RULES: Rules = {"colour": HexColour(), "radius": Number(0.5, 12), "strength": Number(0, 5)}


@dataclass(frozen=True, slots=True)
class Pose:
    lift: float = 0.0
    tilt: float = 0.0


@dataclass(frozen=True, slots=True)
class Light:
    x: float
    y: float
    turn: float
    recipe: LightRecipe
    """With the author's changes."""


def weather_of(map_file: MapFile) -> Weather:
    """The map's sky, with the author's changes."""
    values = _sound_values(map_file.properties, MAP_RULES)
    values.pop("walls", None)
    values.pop("ambience", None)
    sky = skies()[values.pop("sky", "night")]
    return replace(sky, **values)


def wall_prop_of(map_file: MapFile) -> str:
    return WALL_STYLES[_sound_values(map_file.properties, MAP_RULES).get("walls", "stone")]


def pose_of(prop: Prop) -> Pose:
    return Pose(**_sound_values(prop.properties, PROP_RULES))


def lights_of(map_file: MapFile) -> list[Light]:
    """Lights of an unknown kind are left out."""
    return [
        Light(light.x, light.y, light.turn, replace(recipe, **_sound_values(light.properties, LIGHT_RULES)))
        for light in map_file.lights
        if (recipe := lights().get(plain_name(light.kind)))
    ]


def _sound_values(properties: Mapping[str, str], rules: Rules) -> dict[str, Any]:
    """A bad value is reported elsewhere. Here it gives way to the default, so the map still paints."""
    named = {plain_name(name): text for name, text in properties.items()}
    values = {name: rule.parse(named[name]) for name, rule in rules.items() if name in named}
    return {name: value for name, value in values.items() if value is not None}
