"""What can happen to figures and their items, under any rule set."""

from dataclasses import dataclass

from game.core import language, words
from game.core.events import Event, Named
from game.core.language import tr
from game.story.events import Outcome


@dataclass(frozen=True)
class CombatBegan(Event):
    reveals = True
    row: tuple[Named, ...]

    @property
    def text(self) -> str:
        return tr("Combat begins. Initiative: {names}.", names=", ".join(map(str, self.row)))


@dataclass(frozen=True)
class CombatWon(Event):
    outlasted: bool = False
    """Its last round has ended, for better or worse."""

    @property
    def text(self) -> str:
        return tr("The combat is over.") if self.outlasted else tr("The combat is won.")


@dataclass(frozen=True)
class RoundEnded(Event):
    """Told only if something happens then."""

    round: int

    @property
    def text(self) -> str:
        return tr("Round {round} ends.", round=self.round)


@dataclass(frozen=True)
class TimerRanOut(Event):
    reveals = True
    round: int
    warning: str | None

    @property
    def text(self) -> str:
        return words.sentence(self.warning or tr("Something happens as round {round} ends", round=self.round))


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int

    @property
    def text(self) -> str:
        return tr("Round {round}.", round=self.round)


@dataclass(frozen=True)
class TurnBegan(Event):
    figure: Named
    actions: int

    @property
    def text(self) -> str:
        return tr(
            "{figure}’s turn: {actions}.",
            figure=self.figure,
            actions=language.counted(self.actions, "action"),
        )


@dataclass(frozen=True)
class LineTaken(Event):
    enemy: Named
    number: int
    """From 1, as on the card."""
    line: str

    @property
    def text(self) -> str:
        return tr("{enemy}, line {number}: {line}", enemy=self.enemy, number=self.number, line=self.line)


@dataclass(frozen=True)
class EnemyArrived(Outcome):
    enemy: Named
    space: str

    @property
    def text(self) -> str:
        return tr("{enemy} is at {place}.", enemy=self.enemy, place=language.place(self.space))


@dataclass(frozen=True)
class EnemyKeptOut(Outcome):
    enemy: Named
    limit: int

    @property
    def text(self) -> str:
        return tr(
            "No room for another {enemy}: a combat holds {limit} enemies at once.",
            enemy=self.enemy,
            limit=self.limit,
        )


@dataclass(frozen=True)
class EnemyLeft(Outcome):
    enemy: Named
    defeated: bool

    @property
    def text(self) -> str:
        return (
            tr("{enemy} is defeated.", enemy=self.enemy)
            if self.defeated
            else tr("{enemy} leaves the fight.", enemy=self.enemy)
        )


@dataclass(frozen=True)
class CompanionJoined(Outcome):
    companion: Named
    space: str

    @property
    def text(self) -> str:
        return tr(
            "{companion} is with you, at {place}.", companion=self.companion, place=language.place(self.space)
        )


@dataclass(frozen=True)
class CompanionLeft(Outcome):
    reveals = True
    companion: Named
    fell: bool

    @property
    def text(self) -> str:
        return (
            tr("{companion} falls.", companion=self.companion)
            if self.fell
            else tr("{companion} leaves the map.", companion=self.companion)
        )


@dataclass(frozen=True)
class StoodOff(Event):
    rounds_left: int

    @property
    def text(self) -> str:
        if not self.rounds_left:
            return tr("Still no hero can get at an enemy, and the enemies withdraw.")
        rounds = language.counted(self.rounds_left, "round")
        return tr("No hero can get at an enemy. If that lasts {rounds}, the enemies withdraw.", rounds=rounds)


@dataclass(frozen=True)
class CardUsed(Event):
    figure: Named
    card: Named
    target: Named | None = None
    stars: int = 0

    @property
    def text(self) -> str:
        if self.stars:
            return tr(
                "{figure} spends {stars} on {card}.",
                figure=self.figure,
                stars=language.counted(self.stars, "star"),
                card=self.card,
            )
        if self.target and self.target.id != self.figure.id:
            return tr(
                "{figure} uses {card} on {target}.", figure=self.figure, card=self.card, target=self.target
            )
        return tr("{figure} uses {card}.", figure=self.figure, card=self.card)


@dataclass(frozen=True)
class Damaged(Outcome):
    figure: Named
    amount: int
    damage_type: str | None
    as_wounds: bool = False

    @property
    def text(self) -> str:
        if self.as_wounds and self.amount:
            return tr(
                "{figure} takes {wounds}.", figure=self.figure, wounds=language.counted(self.amount, "Wound")
            )
        kind = f"{self.damage_type} " if self.damage_type else ""
        return (
            tr("{figure} takes {amount} {kind}damage.", figure=self.figure, amount=self.amount, kind=kind)
            if self.amount
            else tr("{figure} takes no {kind}damage.", figure=self.figure, kind=kind)
        )


@dataclass(frozen=True)
class Healed(Outcome):
    figure: Named
    amount: int
    woke: bool
    as_wounds: bool = False

    @property
    def text(self) -> str:
        if self.as_wounds:
            healed = {"figure": self.figure, "wounds": language.counted(self.amount, "Wound")}
            if self.woke:
                return tr("{figure} heals {wounds} and wakes.", **healed)
            return tr("{figure} heals {wounds}.", **healed)
        if self.woke:
            return tr("{figure} heals {amount} damage and wakes.", figure=self.figure, amount=self.amount)
        return tr("{figure} heals {amount} damage.", figure=self.figure, amount=self.amount)


@dataclass(frozen=True)
class KnockedOut(Outcome):
    hero: Named

    @property
    def text(self) -> str:
        return tr("{hero} falls unconscious.", hero=self.hero)


@dataclass(frozen=True)
class BonusLifted(Outcome):
    figure: Named
    name: str

    @property
    def text(self) -> str:
        return tr("{name} ends for {figure}.", name=self.name, figure=self.figure)


@dataclass(frozen=True)
class ShieldHeld(Outcome):
    figure: Named
    amount: int

    @property
    def text(self) -> str:
        return tr("{figure}’s shield soaks {amount} damage.", figure=self.figure, amount=self.amount)


@dataclass(frozen=True)
class ItemFound(Outcome):
    reveals = True
    item: Named
    rules: str

    @property
    def text(self) -> str:
        return tr("Found: {item}. {rules}", item=self.item, rules=self.rules)


@dataclass(frozen=True)
class ItemMoved(Outcome):
    item: Named
    hero: Named
    how: str
    """Takes, equips, stows or loses."""

    @property
    def text(self) -> str:
        return f"{self.hero} {self.how} {words.the(self.item.name)}."
