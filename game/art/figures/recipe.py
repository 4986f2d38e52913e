"""What a figure's recipe says."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from game.art.sketch.parts import Steps
from game.art.sketch.steps import Pair, Strict, Stroke


class FigureStroke(Stroke):
    VERBS: ClassVar[tuple[str, ...]] = ("form", "hair", "swell", "stain", "shade", "flat", "glow", "mist")

    depth: float = 1
    gloss: float = 0.05
    metal: float = 0
    ink: float = 0.7
    cast: float | None = None
    texture: Literal["plain", "cloth", "hide", "mail"] = "plain"
    # Applied after mirroring, so that both eyes look the same way and catch the same light.
    nudge: Pair = (0, 0)
    looks: bool = False


class Pose(Strict):
    turn: float = 0
    tilt: float = 0
    size: float = 1
    gaze: Pair = (0, 0)


class FigureRecipe(Strict):
    backdrop: str
    rim: str = "#9fd8f0"
    pose: Pose = Pose()
    colours: dict[str, str] = Field(default_factory=dict)
    behind: list[dict[str, Any]] = Field(default_factory=list)
    nape: list[dict[str, Any]] = Field(default_factory=list)
    body: list[dict[str, Any]] = Field(default_factory=list)
    head: list[dict[str, Any]] = Field(default_factory=list)
    front: list[dict[str, Any]] = Field(default_factory=list)

    def layers(self) -> list[tuple[Steps, Pose]]:
        """From back to front. Only the head and what hangs behind it take the pose."""
        still = Pose(gaze=self.pose.gaze)
        return [
            (self.behind, still),
            (self.nape, self.pose),
            (self.body, still),
            (self.head, self.pose),
            (self.front, still),
        ]
