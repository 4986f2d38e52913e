"""What is noted of each game that a bot plays, and the sum of many."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from game import rulesets
from game.cli.measures.encounters import Visit, Visits
from game.cli.measures.samples import Rate, Sample
from game.cli.wanted import Wanted
from game.core.events import Event
from game.quest.box import QuestBox
from game.story.combat_events import CardUsed, CombatBegan, Damaged, KnockedOut, RoundBegan
from game.story.events import (
    AdventureEnded,
    ChallengeAttempted,
    EncounterBegan,
    EntryRead,
    PassageRead,
    TimePassed,
)
from game.story.state import SKIRMISH
from game.story.table import Table

RESULTS = ("won", "lost", "stuck", "crashed")

_FIGHT_COUNTS = {CombatBegan: "fought", RoundBegan: "rounds", KnockedOut: "knockouts"}


def classes_at(table: Table) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.hero_class for each in rulesets.of(table.state).members(table.state)))


@dataclass(frozen=True)
class Attempt:
    adventure: str
    won: bool
    time: int
    classes: tuple[str, ...]


@dataclass
class Outcome:
    seed: int
    classes: tuple[str, ...]
    result: str = "crashed"
    cause: str = ""
    """Of being stuck, or of a crash."""
    decisions: int = 0
    """Those with two or more options."""
    cpu_seconds: float = 0
    fights: Counter[tuple[str, str]] = field(default_factory=Counter)
    entries: set[str] = field(default_factory=set)
    attempts: list[Attempt] = field(default_factory=list)
    held: set[str] = field(default_factory=set)
    used: Counter[str] = field(default_factory=Counter)
    enemies: tuple[str, ...] = ()
    route: tuple[str, ...] = ()
    ending: str | None = None
    visits: list[Visit] = field(default_factory=list)
    challenges: set[str] = field(default_factory=set)
    """Those that were attempted, as "adventure/encounter/challenge"."""
    _visit: Visit | None = field(default=None, init=False, repr=False)

    def hear(self, box: QuestBox, table: Table, event: Event) -> None:
        state = table.state
        self._follow(table, event)
        if isinstance(event, EntryRead):
            self.entries.add(f"{state.adventure}/{event.entry.id}")
        elif isinstance(event, PassageRead):
            self.entries.add(f"{state.campaign}/{event.passage.id}")
        elif isinstance(event, ChallengeAttempted):
            self.challenges.add(f"{state.adventure}/{state.encounter}/{event.challenge.id}")
        elif isinstance(event, CardUsed) and event.figure.id in table.hero_ids():
            self.used[event.card.id] += 1
            self.held.add(event.card.id)
        elif isinstance(event, AdventureEnded):
            self.attempts.append(
                Attempt(state.adventure, event.result == "won", state.time, classes_at(table))
            )
            self.held |= rulesets.of(state).held(box, state)
        elif table.in_combat and (count := _FIGHT_COUNTS.get(type(event))):
            self.fights[f"{state.adventure}/{state.encounter}", count] += 1

    def _follow(self, table: Table, event: Event) -> None:
        """Charges what happens to the encounter that the party is in."""
        visit = self._visit
        if isinstance(event, EncounterBegan):
            if visit:
                visit.won = True
            self._visit = Visit(f"{table.state.adventure}/{event.encounter.id}")
            self.visits.append(self._visit)
        elif not visit:
            return
        elif isinstance(event, AdventureEnded):
            visit.won, self._visit = event.result == "won", None
        elif isinstance(event, Damaged) and event.figure.id in table.hero_ids():
            visit.damage += event.amount
        elif isinstance(event, TimePassed):
            visit.time += 1
        elif isinstance(event, KnockedOut):
            visit.knockouts += 1
        elif isinstance(event, RoundBegan):
            visit.rounds += 1

    def close(self, table: Table) -> None:
        self.enemies, self.route, self.ending = table.state.enemies_met, table.state.route, table.state.ending


class Tally:
    def __init__(self) -> None:
        self.results: Counter[str] = Counter()
        self.games_with: Counter[str] = Counter()
        self.wins_with: Counter[str] = Counter()
        self.fights: Counter[tuple[str, str]] = Counter()
        self.entries: Counter[str] = Counter()
        self.attempts: Counter[Attempt] = Counter()
        self.encounters: defaultdict[str, Visits] = defaultdict(Visits)
        self.reached: Counter[str] = Counter()
        """The games that came to each "adventure" and "adventure/encounter"."""
        self.challenges: Counter[str] = Counter()
        self.held: set[str] = set()
        self.used: Counter[str] = Counter()
        self.enemies: set[str] = set()
        self.routes: Counter[str] = Counter()
        self.endings: Counter[str] = Counter()
        self.failures: list[Outcome] = []
        self.decisions = 0
        self.cpu_seconds = 0.0

    def add(self, outcome: Outcome) -> None:
        won = outcome.result == "won"
        self.results[outcome.result] += 1
        self.games_with.update(outcome.classes)
        self.wins_with.update(outcome.classes if won else ())
        self.fights.update(outcome.fights)
        self.entries.update(outcome.entries)
        self.attempts.update(outcome.attempts)
        for visit in outcome.visits:
            self.encounters[visit.place].add(visit)
        places = dict.fromkeys(visit.place for visit in outcome.visits)
        self.reached.update([*places, *dict.fromkeys(place.partition("/")[0] for place in places)])
        self.challenges.update(outcome.challenges)
        self.held |= outcome.held
        self.used.update(outcome.used)
        self.enemies.update(outcome.enemies)
        self.routes.update([",".join(outcome.route)] if won and outcome.route else [])
        self.endings.update([outcome.ending] if outcome.ending else [])
        self.decisions += outcome.decisions
        self.cpu_seconds += outcome.cpu_seconds
        if outcome.cause:
            self.failures.append(outcome)

    @property
    def wins(self) -> Rate:
        return Rate(self.results["won"], self.results.total())

    @property
    def wins_by_class(self) -> dict[str, Rate]:
        return {name: Rate(self.wins_with[name], games) for name, games in sorted(self.games_with.items())}

    @property
    def adventures(self) -> list[str]:
        """Those that some game played to an end."""
        return list(dict.fromkeys(attempt.adventure for attempt in self.attempts))

    @property
    def skirmishes(self) -> Visits:
        return self.visits_to(SKIRMISH, SKIRMISH)

    def visits_to(self, adventure: str, encounter: str) -> Visits:
        return self.encounters.get(f"{adventure}/{encounter}", Visits())

    def wins_in(self, adventure: str) -> Rate:
        return _wins(self._attempts_at(adventure))

    def time_in(self, adventure: str) -> Sample:
        """As it ended."""
        return Sample(each.time for each in self._attempts_at(adventure))

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.results.total(),
            **{result: self.results[result] for result in RESULTS},
            "decisions": self.decisions,
            "cpu_seconds": round(self.cpu_seconds, 3),
            "by_class": {name: _record(rate) for name, rate in self.wins_by_class.items()},
            "by_adventure": {key: self._adventure(key) for key in self.adventures},
            "by_encounter": {place: visits.as_json() for place, visits in self.encounters.items()},
            "fights": {
                place: {count: self.fights[place, count] for count in _FIGHT_COUNTS.values()}
                for place, _ in self.fights
            },
            "routes": dict(sorted(self.routes.items())),
            "endings": dict(sorted(self.endings.items())),
            "entries": dict(sorted(self.entries.items())),
            "challenges": dict(sorted(self.challenges.items())),
            "cards_used": dict(sorted(self.used.items())),
            "failures": [
                {"seed": each.seed, "result": each.result, "cause": each.cause} for each in self.failures
            ],
        }

    def _attempts_at(self, adventure: str) -> list[Attempt]:
        return [each for each in self.attempts.elements() if each.adventure == adventure]

    def _adventure(self, key: str) -> dict[str, Any]:
        attempts = self._attempts_at(key)
        classes = sorted({name for each in attempts for name in each.classes})
        return {
            **_record(_wins(attempts)),
            "time": sum(each.time for each in attempts),
            "by_class": {
                name: _record(_wins([each for each in attempts if name in each.classes])) for name in classes
            },
        }

    def unreached(self, box: QuestBox, wanted: Wanted) -> dict[str, list[str]]:
        """Of the entries in what was played, and of all the cards and enemies that there are."""
        campaign = box.campaigns.get(wanted.campaign or "")
        adventures = campaign.adventures if campaign else [wanted.adventure] if wanted.adventure else []
        entries = [f"{key}/{entry}" for key in adventures for entry in box.adventures[key].entries]
        entries += (
            [f"{wanted.campaign}/{key}" for key in (*campaign.endings, *campaign.epilogue)]
            if campaign
            else []
        )
        return {
            "entries": [entry for entry in entries if entry not in self.entries],
            "cards": [card for card in wanted.rulebook(box).cards(box) if card not in self.held],
            "enemies": [enemy for enemy in wanted.rulebook(box).enemies(box) if enemy not in self.enemies],
        }


def _wins(attempts: list[Attempt]) -> Rate:
    return Rate(sum(each.won for each in attempts), len(attempts))


def _record(wins: Rate) -> dict[str, int]:
    return {"games": wins.of, "won": wins.count}
