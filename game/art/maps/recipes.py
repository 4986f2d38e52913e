"""The materials, props and lights that a map may name. Lengths are in squares, angles in degrees."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from game.core.folders import ASSETS

_FOLDER = ASSETS / "recipes"
_BASICS = _FOLDER / "terrain.yaml"
_THEMES = ("wild", "village", "stonework", "walls", "country", "town", "works")
_PROP_FILES = tuple(_FOLDER / f"terrain-{theme}.yaml" for theme in _THEMES)
RECIPES: tuple[Path, ...] = (_BASICS, *_PROP_FILES)

_SHAPES = ("box", "disc", "ring", "rod", "lens", "stone", "leaves")

Grain = Literal["plain", "stone", "wood", "cloth", "veined"]


@dataclass(frozen=True, slots=True)
class Paint:
    colours: tuple[str, ...] = ("#808080",)
    """Each part takes one of them. Leaves run from the first, lowest, to the last."""
    vary: float = 0.08
    grain: Grain = "plain"
    gloss: float = 0.0
    glow: float = 0.0
    stain: str | None = None
    """Moss, rust or verdigris, in patches."""


@dataclass(frozen=True, slots=True)
class Part:
    """A shape, a group of parts or another prop, perhaps drawn several times."""

    shape: str | None = None
    measures: tuple[float, ...] = ()
    parts: tuple["Part", ...] = ()
    use: str | None = None
    paint: Paint = Paint()

    z: float = 0.0
    """The height of a shape's top, or of the floor that a group stands on."""
    bevel: float = 0.015
    """How far in from its edge a shape curves down."""
    corner: float = 0.01
    slope: float = 0.0
    """Height gained per square along the part's own x."""
    at: tuple[float, float] = (0, 0)
    turn: float = 0.0
    scale: tuple[float, float] = (1, 1)
    """The least and the most."""

    count: int = 1
    step: tuple[float, float] = (0, 0)
    """Copies stand in a row, this far apart."""
    around: float = 0.0
    """Copies share this much of a circle about the group's centre."""
    spread: tuple[float, float] = (0, 0)
    """Copies are strewn over an oval of these radii."""
    stray: float = 0.0
    """Each copy, or each leaf, turns by up to this much."""

    leaf: tuple[float, float] = (0.1, 0.03)
    """Length and width."""
    number: int = 20
    """Leaves in a clump."""
    lean: float = 0.0
    """How strongly leaves point along the part's x, rather than outward."""


@dataclass(frozen=True, slots=True)
class PropRecipe:
    size: tuple[float, float]
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Paving:
    pattern: Literal["courses", "cells", "chequers"]
    stone: tuple[float, float]
    paint: Paint
    joint: float = 0.012
    bevel: float = 0.03
    corner: float = 0.03
    tilt: float = 0.03
    split: float = 0.0
    """The share of stones that are laid as two."""
    ragged: bool = False
    """Whole stones straggle out at the edge, where otherwise it follows the squares."""
    moss: float = 0.0
    border: str | None = None
    """The colour of two stripes that run round its edge."""


@dataclass(frozen=True, slots=True)
class Material:
    """Soil if it has colours. Paving, water and pits lie on the soil that `bed` names."""

    colours: tuple[str, ...] = ()
    bed: str | None = None
    paving: Paving | None = None
    pit: Literal["melt", "chasm"] | None = None
    """A melt's colours run from its crust to its heart, and a chasm's from its lip to its depths."""
    depth: float = 0.0
    rise: float = 0.0
    relief: float = 0.02
    gloss: float = 0.0
    indoors: bool = False
    strewn: Mapping[str, float] = field(default_factory=dict)
    """Props, and how many to a square."""


@dataclass(frozen=True, slots=True)
class LightRecipe:
    colour: str
    radius: float
    strength: float
    height: float = 1.0
    halo: float = 0.0
    flame: float = 0.0
    """The height of the painted flame."""
    flickers: bool = False
    motes: int = 0
    mote_spread: float = 0.3
    panes: bool = False
    """It falls through a leaded window."""


@dataclass(frozen=True, slots=True)
class Weather:
    ambient: str = "#a0c8f4"
    brightness: float = 1.0
    mist: float = 0.0
    haze: str = "#86b4b8"
    """The colour of the mist."""
    saturation: float = 1.0
    """How much colour is left in whatever no lamp reaches."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    materials: Mapping[str, Material]
    props: Mapping[str, PropRecipe]
    lights: Mapping[str, LightRecipe]
    skies: Mapping[str, Weather]


@cache
def catalogue() -> Catalogue:
    basics = _basics()
    paints = {name: Paint(**_frozen(entry)) for name, entry in basics["paints"].items()}
    return Catalogue(
        materials={name: _material(entry, paints) for name, entry in basics["materials"].items()},
        props={
            name: PropRecipe(tuple(entry["size"]), tuple(_part(part, paints) for part in entry["parts"]))
            for path in _PROP_FILES
            for name, entry in _read(path).items()
        },
        lights=lights(),
        skies=skies(),
    )


@cache
def lights() -> Mapping[str, LightRecipe]:
    """A painted map needs only these and the skies, and the props are slow to read."""
    return {name: LightRecipe(**entry) for name, entry in _basics()["lights"].items()}


@cache
def skies() -> Mapping[str, Weather]:
    return {name: Weather(**entry) for name, entry in _basics()["skies"].items()}


@cache
def _basics() -> Any:
    return _read(_BASICS)


def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def _frozen(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}


def _material(entry: Mapping[str, Any], paints: Mapping[str, Paint]) -> Material:
    fields = _frozen(entry)
    if paving := fields.get("paving"):
        laid: dict[str, Any] = {**_frozen(paving), "paint": paints[paving["paint"]]}
        fields["paving"] = Paving(**laid)
    return Material(**fields)


def _part(entry: Mapping[str, Any], paints: Mapping[str, Paint]) -> Part:
    fields = _frozen(entry)
    fields["parts"] = tuple(_part(part, paints) for part in fields.get("parts", ()))
    if shape := next((shape for shape in _SHAPES if shape in fields), None):
        fields.update(shape=shape, measures=fields.pop(shape), paint=paints[fields["paint"]])
    return Part(**fields)
