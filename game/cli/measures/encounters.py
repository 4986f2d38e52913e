"""What an encounter costs the party."""

from dataclasses import dataclass, field

from game.cli.measures.samples import Rate, Sample


@dataclass
class Visit:
    place: str
    """As "adventure/encounter"."""
    won: bool = False
    """The party went on to another encounter, or won the adventure here."""
    time: int = 0
    damage: int = 0
    knockouts: int = 0
    rounds: int = 0


@dataclass
class Visits:
    won: int = 0
    time: Sample = field(default_factory=Sample)
    damage: Sample = field(default_factory=Sample)
    knockouts: Sample = field(default_factory=Sample)
    rounds: Sample = field(default_factory=Sample)

    def add(self, visit: Visit) -> None:
        self.won += visit.won
        self.time[visit.time] += 1
        self.damage[visit.damage] += 1
        self.knockouts[visit.knockouts] += 1
        self.rounds[visit.rounds] += 1

    @property
    def wins(self) -> Rate:
        return Rate(self.won, self.time.total())

    def as_json(self) -> dict[str, int]:
        return {
            "visits": self.wins.of,
            "won": self.won,
            "time": self.time.sum,
            "damage": self.damage.sum,
            "knockouts": self.knockouts.sum,
            "rounds": self.rounds.sum,
        }
