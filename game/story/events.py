"""What can happen in any rule set's story."""

from dataclasses import dataclass

from game.core import language, words
from game.core.events import Event, Named
from game.core.language import tr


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
        return tr(
            "{encounter}\n{story}\nGoal: {goal}", encounter=self.encounter, story=self.story, goal=self.goal
        )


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
        return tr("How to play: {title}. {lesson}", title=self.title, lesson=self.lesson)


@dataclass(frozen=True)
class TimePassed(Outcome):
    time: int
    spent: bool

    @property
    def text(self) -> str:
        return (
            tr("The group spends 1 Time. Time is now {time}.", time=self.time)
            if self.spent
            else tr("Time is now {time}.", time=self.time)
        )


@dataclass(frozen=True)
class ChallengeAttempted(Event):
    hero: Named
    challenge: Named
    card: Named | None = None

    @property
    def text(self) -> str:
        if self.card:
            return tr(
                "{hero} uses {card} on “{challenge}”.",
                hero=self.hero,
                card=self.card,
                challenge=self.challenge,
            )
        return tr("{hero} attempts “{challenge}”.", hero=self.hero, challenge=self.challenge)


@dataclass(frozen=True)
class ChallengeAdded(Outcome):
    reveals = True
    challenge: Named

    @property
    def text(self) -> str:
        return tr("New challenge: {challenge}.", challenge=self.challenge)


@dataclass(frozen=True)
class ChallengeRemoved(Event):
    challenge: Named

    @property
    def text(self) -> str:
        return tr("“{challenge}” is over.", challenge=self.challenge)


@dataclass(frozen=True)
class DoorMoved(Outcome):
    door: str
    opened: bool

    @property
    def text(self) -> str:
        door = words.capital(language.place(self.door))
        return tr("{door} opens.", door=door) if self.opened else tr("{door} shuts.", door=door)


@dataclass(frozen=True)
class SpaceVanished(Outcome):
    space: str

    @property
    def text(self) -> str:
        return tr("Gone from the map: {place}.", place=language.place(self.space))


@dataclass(frozen=True)
class SpaceRestored(Outcome):
    space: str

    @property
    def text(self) -> str:
        return tr("Back on the map: {place}.", place=language.place(self.space))


@dataclass(frozen=True)
class Recorded(Outcome):
    reveals = True
    record: Named

    @property
    def text(self) -> str:
        return tr("On the campaign sheet: {record}", record=words.sentence(self.record.name))


@dataclass(frozen=True)
class Flagged(Outcome):
    reveals = True
    flag: Named
    count: int
    of: int | None

    @property
    def text(self) -> str:
        return words.sentence(
            tr("{flag}: {count} of {of}", flag=self.flag, count=self.count, of=self.of)
            if self.of
            else self.flag.name
        )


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
        return tr("{hero} passes.", hero=self.hero)


@dataclass(frozen=True)
class AdventureEnded(Event):
    adventure: Named
    result: str

    @property
    def text(self) -> str:
        return (
            tr("{adventure} is won.", adventure=self.adventure)
            if self.result == "won"
            else tr("{adventure} is lost.", adventure=self.adventure)
        )


@dataclass(frozen=True)
class FateChose(Event):
    fate: str
    choice: str

    @property
    def text(self) -> str:
        by_coin = self.fate == "coin"
        return words.sentence(
            tr("The coin says: {choice}", choice=self.choice)
            if by_coin
            else tr("The darkness chooses: {choice}", choice=self.choice)
        )


@dataclass(frozen=True)
class Claimed(Event):
    hero: Named
    bonus: str

    @property
    def text(self) -> str:
        return tr("The group agrees that {hero} may claim this: {bonus}", hero=self.hero, bonus=self.bonus)


@dataclass(frozen=True)
class LevelGained(Event):
    hero: Named
    level: int
    gains: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(
            [
                tr("{hero} reaches level {level}.", hero=self.hero, level=self.level),
                *map(words.sentence, self.gains),
            ]
        )
