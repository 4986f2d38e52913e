"""Where a part of a prop is: its place, direction, size and lean."""

import cmath
import math
from dataclasses import dataclass, replace

from game.art.raster import Field


@dataclass(frozen=True, slots=True)
class Frame:
    """Places and directions are complex numbers, x + yj, in squares."""

    origin: complex
    right: complex = 1
    down: complex = 1j
    base: float = 0.0
    """The height of the floor at the origin."""
    incline: complex = 0
    """How much that floor rises per square, in x and in y."""

    @property
    def scale(self) -> float:
        return math.sqrt(self._area)

    def place(self, x: float, y: float) -> complex:
        return self.origin + self.right * x + self.down * y

    def moved(self, x: float, y: float, z: float = 0) -> "Frame":
        origin = self.place(x, y)
        climb = ((origin - self.origin) * self.incline.conjugate()).real
        return Frame(origin, self.right, self.down, self.base + climb + z * self.scale, self.incline)

    def turned(self, degrees: float) -> "Frame":
        turn = cmath.rect(1, math.radians(degrees))
        right = self.right * turn.real + self.down * turn.imag
        down = self.down * turn.real - self.right * turn.imag
        return Frame(self.origin, right, down, self.base, self.incline)

    def scaled(self, across: float, down: float) -> "Frame":
        return Frame(self.origin, self.right * across, self.down * down, self.base, self.incline)

    def sloped(self, slope: float) -> "Frame":
        return replace(self, incline=self.incline + slope * self.right / abs(self.right))

    def reach(self, half_width: float, half_height: float) -> tuple[float, float]:
        """How far a rectangle about the origin extends in the map's x and y."""
        return (
            abs(self.right.real) * half_width + abs(self.down.real) * half_height,
            abs(self.right.imag) * half_width + abs(self.down.imag) * half_height,
        )

    def local(self, x: Field, y: Field) -> tuple[Field, Field]:
        x, y = (x - self.origin.real) / self._area, (y - self.origin.imag) / self._area
        return x * self.down.imag - y * self.down.real, y * self.right.real - x * self.right.imag

    def floor(self, x: Field, y: Field) -> Field:
        climb = (x - self.origin.real) * self.incline.real + (y - self.origin.imag) * self.incline.imag
        return climb + self.base

    @property
    def _area(self) -> float:
        return (self.right.conjugate() * self.down).imag
