"""One row of the benchmark's table."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Peer:
    name: str
    value: float
    """In the unit of the reading that it stands beside."""


@dataclass(frozen=True, slots=True)
class Reading:
    id: str
    what: str
    value: float
    unit: str
    peer: Peer | None = None
    at_most: float | None = None
    at_least: float | None = None
    """Either bounds the ratio to the peer, or with no peer the value itself."""
    details: Mapping[str, object] = field(default_factory=dict)
    """For the JSON only."""

    @property
    def ratio(self) -> float | None:
        return self.value / self.peer.value if self.peer else None

    @property
    def holds(self) -> bool:
        figure = self.value if self.ratio is None else self.ratio
        return (self.at_most is None or figure <= self.at_most) and (
            self.at_least is None or figure >= self.at_least
        )

    def as_json(self) -> dict[str, object]:
        return {
            "id": self.id,
            "what": self.what,
            "value": self.value,
            "unit": self.unit,
            "peer": self.peer and self.peer.name,
            "peer_value": self.peer and self.peer.value,
            "ratio": self.ratio,
            "at_most": self.at_most,
            "at_least": self.at_least,
            "holds": self.holds,
            "details": dict(self.details),
        }

    def in_words(self) -> tuple[str, ...]:
        unit = "x" if self.peer else f" {self.unit}"
        bounds = ((self.at_most, "less"), (self.at_least, "more"))
        reach = ", ".join(f"{bound:g}{unit} or {way}" for bound, way in bounds if bound is not None)
        return (
            self.what,
            self._amount(self.value),
            f"{self.peer.name}: {self._amount(self.peer.value)}" if self.peer else "",
            "" if self.ratio is None else f"{self.ratio:.2f}x",
            reach,
            ("yes" if self.holds else "NO") if reach else "",
        )

    def _amount(self, value: float) -> str:
        return f"{value:,.0f} {self.unit}" if abs(value) >= 100 else f"{value:.3g} {self.unit}"
