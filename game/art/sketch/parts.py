"""Reading recipe files, and unfolding their shared parts into a flat list of marks."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml

from game.art.raster import Field, rgb
from game.art.sketch.outlines import copies
from game.art.sketch.steps import Placement, Stroke, Use

Steps = Sequence[dict[str, Any]]
AnyStroke = TypeVar("AnyStroke", bound=Stroke)


def read_named(folder: Path) -> dict[str, Any]:
    """Everything that the YAML files in a folder define, by name."""
    found: dict[str, Any] = {}
    for path in sorted(folder.glob("*.yaml")):
        defined = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        if repeated := sorted(found.keys() & defined.keys()):
            raise ValueError(f"{path.name} defines {repeated[0]!r} a second time.")
        found |= defined
    return found


@dataclass(frozen=True)
class Mark(Generic[AnyStroke]):
    """A stroke with the colours in force and the placements of its parts, innermost first."""

    stroke: AnyStroke
    placements: tuple[Placement, ...]
    colours: Mapping[str, str]

    def colour(self, written: str) -> Field:
        """Read `#c08060`, a name such as `skin`, or either with a gain: `skin*0.6`."""
        base, _, gain = written.partition("*")
        if not base.startswith("#") and base not in self.colours:
            raise ValueError(f"There is no colour called {base!r}.")
        plain = rgb(base) if base.startswith("#") else self.colour(self.colours[base])
        return plain * float(gain or 1)


@dataclass(frozen=True)
class Parts:
    library: Mapping[str, Steps]

    def unfold(
        self, steps: Steps, kind: type[AnyStroke], colours: Mapping[str, str]
    ) -> Iterator[Mark[AnyStroke]]:
        for step in steps:
            if "use" not in step:
                yield Mark(kind.model_validate(step), (), colours)
                continue
            use = Use.model_validate(step)
            marks = list(self.unfold(self._part(use.use), kind, {**colours, **use.colours}))
            for copy in copies(use):
                for mark in marks:
                    yield Mark(mark.stroke, (*mark.placements, copy), mark.colours)

    def source(self, recipe: object, steps: Steps) -> bytes:
        """A recipe and only the parts it uses, free of layout, comments and line endings."""
        return json.dumps([recipe, dict(self._used(steps))], sort_keys=True).encode()

    def _used(self, steps: Steps) -> Iterator[tuple[str, Steps]]:
        for name in (step["use"] for step in steps if "use" in step):
            yield name, self._part(name)
            yield from self._used(self._part(name))

    def _part(self, name: str) -> Steps:
        if name not in self.library:
            raise ValueError(f"There is no part called {name!r}.")
        return self.library[name]
