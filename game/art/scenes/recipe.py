"""What a scene's recipe says. docs/scenes.md describes each key."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Discriminator, Field, Tag

from game.art.sketch.steps import Pair, Strict, Stroke

Texture = Literal["plain", "stone", "tiles", "planks", "cobbles", "rock", "slopes", "turf", "cloth"]


class SceneStroke(Stroke):
    VERBS: ClassVar[tuple[str, ...]] = ("shape", "block", "land", "tree", "leaves", "stain", "cut", "lamp")

    foot: str = ""
    moss: str = ""
    texture: Texture = "plain"
    grain: float = Field(default=2, gt=0)
    slant: float = 0
    horizon: float | None = None
    facing: Pair = (0, 0)
    round: float = 0
    barrel: bool = False
    cast: float = 0
    glow: float = 0
    forks: int = Field(default=3, ge=0, le=5)
    droop: float = 0
    strength: float = 1
    halo: float = 0.3


class Sky(Strict):
    sky: dict[float, str] = Field(min_length=1)
    stars: int = 0


class Moon(Strict):
    moon: Pair
    radius: float = Field(default=6, gt=0)
    paint: str = "#fff6dc"
    phase: float = 0


class Fog(Strict):
    fog: list[str] = Field(min_length=1)
    paint: str
    shade: str = ""
    alpha: float = 1
    soft: float = Field(default=3, gt=0)
    billow: float = 1
    relief: float = 0.7
    grain: float = Field(default=10, gt=0)
    stretch: float = Field(default=3, gt=0)
    slant: float = 0
    edge: float = Field(default=0.6, gt=0)
    depth: float = 0
    seed: int = 0


class Water(Strict):
    water: float
    paint: str
    ripple: float = 1


class Rays(Strict):
    rays: Pair
    paint: str
    reach: float = Field(default=60, gt=0)
    strength: float = 0.3
    seed: int = 0


class Parchment(Strict):
    parchment: str
    fade: float = 0.15


class Drawing(Strict):
    draw: list[dict[str, Any]]
    depth: float = 0
    haze: float = 0
    mist: Pair | None = None
    air: str = ""
    light: float = 1
    rim: float = 1
    waterline: str = ""
    ink: float = Field(default=0, ge=0)


def _kind(written: dict[str, Any]) -> str | None:
    """A layer's first key says what it is."""
    return next(iter(written), None)


Layer = Annotated[
    Annotated[Sky, Tag("sky")]
    | Annotated[Moon, Tag("moon")]
    | Annotated[Fog, Tag("fog")]
    | Annotated[Water, Tag("water")]
    | Annotated[Rays, Tag("rays")]
    | Annotated[Parchment, Tag("parchment")]
    | Annotated[Drawing, Tag("draw")],
    Discriminator(_kind),
]


class Sun(Strict):
    """The main light, which at night is the moon."""

    at: Pair
    paint: str
    glow: float = 0.4
    reach: float = Field(default=30, gt=0)
    front: float = 0.1


class SceneRecipe(Strict):
    size: tuple[int, int] = (1400, 760)
    sun: Sun
    ambient: str
    air: str
    vignette: float = 0.4
    colours: dict[str, str] = Field(default_factory=dict)
    layers: list[Layer]
