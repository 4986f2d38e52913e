"""What can happen in any rule set's story."""

from dataclasses import dataclass

from game.core import words
from game.core.events import Event, Named


@dataclass(frozen=True)
class Outcome(Event):
    """An event that an open page lists under its text."""


@dataclass(frozen=True)
class AdventureBegan(Event):
    reveals = True
    adventure: Named
    story: str

    @property
    def text(self) -> str:
        return f"{self.adventure}\n{self.story}"


@dataclass(frozen=True)
class EncounterBegan(Event):
    reveals = True
    encounter: Named
    story: str
    goal: str

    @property
    def text(self) -> str:
        return f"{self.encounter}\n{self.story}\nGoal: {self.goal}"


@dataclass(frozen=True)
class EntryRead(Event):
    reveals = True
    entry: Named
    story: str

    @property
    def text(self) -> str:
        return f"{self.entry}\n{self.story}"


@dataclass(frozen=True)
class PassageRead(Event):
    """A page of a campaign's ending."""

    reveals = True
    passage: Named
    story: str

    @property
    def text(self) -> str:
        return f"{self.passage}\n{self.story}"


@dataclass(frozen=True)
class RuleTaught(Event):
    topic: str
    title: str
    lesson: str

    @property
    def text(self) -> str:
        return f"How to play: {self.title}. {self.lesson}"


@dataclass(frozen=True)
class TimePassed(Outcome):
    time: int
    spent: bool

    @property
    def text(self) -> str:
        return f"{'The group spends 1 Time. ' * self.spent}Time is now {self.time}."


@dataclass(frozen=True)
class ChallengeAttempted(Event):
    hero: Named
    challenge: Named
    card: Named | None = None

    @property
    def text(self) -> str:
        if self.card:
            return f"{self.hero} uses {self.card} on “{self.challenge}”."
        return f"{self.hero} attempts “{self.challenge}”."


@dataclass(frozen=True)
class ChallengeAdded(Outcome):
    reveals = True
    challenge: Named

    @property
    def text(self) -> str:
        return f"New challenge: {self.challenge}."


@dataclass(frozen=True)
class ChallengeRemoved(Event):
    challenge: Named

    @property
    def text(self) -> str:
        return f"“{self.challenge}” is over."


@dataclass(frozen=True)
class DoorMoved(Outcome):
    door: str
    opened: bool

    @property
    def text(self) -> str:
        return f"The {words.spoken(self.door)} {'opens' if self.opened else 'shuts'}."


@dataclass(frozen=True)
class SpaceVanished(Outcome):
    space: str

    @property
    def text(self) -> str:
        return f"Gone from the map: {words.the(words.spoken(self.space))}."


@dataclass(frozen=True)
class SpaceRestored(Outcome):
    space: str

    @property
    def text(self) -> str:
        return f"Back on the map: {words.the(words.spoken(self.space))}."


@dataclass(frozen=True)
class Recorded(Outcome):
    reveals = True
    record: Named

    @property
    def text(self) -> str:
        return f"On the campaign sheet: {words.sentence(self.record.name)}"


@dataclass(frozen=True)
class Flagged(Outcome):
    reveals = True
    flag: Named
    count: int
    of: int | None

    @property
    def text(self) -> str:
        return words.sentence(f"{self.flag}: {self.count} of {self.of}" if self.of else self.flag.name)


@dataclass(frozen=True)
class WatcherSprang(Event):
    reveals = True
    watcher: str
    news: str

    @property
    def text(self) -> str:
        return words.capital(self.news) if self.news.endswith(("!", "?", ".”")) else words.sentence(self.news)


@dataclass(frozen=True)
class Passed(Event):
    hero: Named

    @property
    def text(self) -> str:
        return f"{self.hero} passes."


@dataclass(frozen=True)
class AdventureEnded(Event):
    adventure: Named
    result: str

    @property
    def text(self) -> str:
        return f"{self.adventure} is {self.result}."


@dataclass(frozen=True)
class FateChose(Event):
    fate: str
    choice: str

    @property
    def text(self) -> str:
        return words.sentence(
            f"{'The coin says' if self.fate == 'coin' else 'The darkness chooses'}: {self.choice}"
        )


@dataclass(frozen=True)
class Claimed(Event):
    hero: Named
    bonus: str

    @property
    def text(self) -> str:
        return f"The group agrees that {self.hero} may claim this: {self.bonus}"


@dataclass(frozen=True)
class LevelGained(Event):
    hero: Named
    level: int
    gains: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join([f"{self.hero} reaches level {self.level}.", *map(words.sentence, self.gains)])
