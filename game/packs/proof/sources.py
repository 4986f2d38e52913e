"""Where a pack's adventures and campaigns were written, so that a proof can point at a line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from game.core.problems import Problem
from game.packs.adventures import Folder
from game.packs.definitions import Written
from game.packs.document import Steps

_SECTIONS = {"encounter": "encounters", "entry": "entries", "flag": "flags", "companion": "companions"}


@dataclass(frozen=True)
class Sources:
    adventures: Mapping[str, Folder] = field(default_factory=dict)
    campaigns: Mapping[str, Written] = field(default_factory=dict)

    def problem(
        self, adventure: str, steps: Steps, message: str, severity: Literal["error", "warning"]
    ) -> Problem:
        """`steps` start with "adventure", or with a kind and an id."""
        folder, (kind, *rest) = self.adventures[adventure], steps
        written = (
            folder.outline
            if kind == "adventure"
            else folder.index(_SECTIONS[str(kind)], [])[str(rest.pop(0))]
        )
        return written.problem(message, *rest, severity=severity)
