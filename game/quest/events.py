"""What can happen under the Quest rules."""

from dataclasses import dataclass

from game.core import words
from game.core.events import Event, Named
from game.quest.bonus_text import begins_with_a_verb
from game.story.events import Outcome


@dataclass(frozen=True)
class CombatBegan(Event):
    reveals = True
    row: tuple[Named, ...]

    @property
    def text(self) -> str:
        return f"Combat begins. Initiative: {', '.join(map(str, self.row))}."


@dataclass(frozen=True)
class CombatWon(Event):
    outlasted: bool = False
    """Its last round has ended, for better or worse."""

    @property
    def text(self) -> str:
        return f"The combat is {'over' if self.outlasted else 'won'}."


@dataclass(frozen=True)
class RoundEnded(Event):
    """Told only if something happens then."""

    round: int

    @property
    def text(self) -> str:
        return f"Round {self.round} ends."


@dataclass(frozen=True)
class TimerRanOut(Event):
    reveals = True
    round: int
    warning: str | None

    @property
    def text(self) -> str:
        return words.sentence(self.warning or f"Something happens as round {self.round} ends")


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int

    @property
    def text(self) -> str:
        return f"Round {self.round}."


@dataclass(frozen=True)
class TurnBegan(Event):
    figure: Named
    actions: int

    @property
    def text(self) -> str:
        return f"{self.figure}’s turn: {words.counted(self.actions, 'action')}."


@dataclass(frozen=True)
class InitiativeChanged(Outcome):
    card: Named
    place: str

    @property
    def text(self) -> str:
        return f"Now {self.place} in initiative: {self.card}."


@dataclass(frozen=True)
class LineTaken(Event):
    enemy: Named
    number: int
    """From 1, as on the card."""
    line: str

    @property
    def text(self) -> str:
        return f"{self.enemy}, line {self.number}: {self.line}"


@dataclass(frozen=True)
class EnemyArrived(Outcome):
    enemy: Named
    space: str

    @property
    def text(self) -> str:
        return f"{self.enemy} is at {words.the(words.spoken(self.space))}."


@dataclass(frozen=True)
class EnemyKeptOut(Outcome):
    enemy: Named
    limit: int

    @property
    def text(self) -> str:
        return f"No room for another {self.enemy}: a combat holds {self.limit} enemies at once."


@dataclass(frozen=True)
class PhaseBegan(Outcome):
    reveals = True
    enemy: Named
    phase: str
    flavour: str

    @property
    def text(self) -> str:
        return f"{self.enemy} changes: {self.phase}. {self.flavour}".strip()


@dataclass(frozen=True)
class EnemyLeft(Outcome):
    enemy: Named
    defeated: bool

    @property
    def text(self) -> str:
        return f"{self.enemy} {'is defeated' if self.defeated else 'leaves the fight'}."


@dataclass(frozen=True)
class CompanionJoined(Outcome):
    companion: Named
    space: str

    @property
    def text(self) -> str:
        return f"{self.companion} is with you, at {words.the(words.spoken(self.space))}."


@dataclass(frozen=True)
class CompanionLeft(Outcome):
    reveals = True
    companion: Named
    fell: bool

    @property
    def text(self) -> str:
        return f"{self.companion} {'falls' if self.fell else 'leaves the map'}."


@dataclass(frozen=True)
class StoodOff(Event):
    rounds_left: int

    @property
    def text(self) -> str:
        if not self.rounds_left:
            return "Still no hero can get at an enemy, and the enemies withdraw."
        rounds = words.counted(self.rounds_left, "round")
        return f"No hero can get at an enemy. If that lasts {rounds}, the enemies withdraw."


@dataclass(frozen=True)
class Moved(Outcome):
    figure: Named
    origin: str
    space: str
    how: str = "moves"
    """Or "jumps", "is pushed", "is pulled", "is swapped", "is carried", "is thrown" or "is sent"."""

    @property
    def text(self) -> str:
        return f"{self.figure} {self.how} to {words.the(words.spoken(self.space))}."


@dataclass(frozen=True)
class CardUsed(Event):
    figure: Named
    card: Named
    target: Named | None = None
    stars: int = 0

    @property
    def text(self) -> str:
        if self.stars:
            return f"{self.figure} spends {words.counted(self.stars, 'star')} on {self.card}."
        other = self.target and self.target.id != self.figure.id
        return f"{self.figure} uses {self.card}{f' on {self.target}' if other else ''}."


@dataclass(frozen=True)
class SkullsSpent(Event):
    enemy: Named
    ability: str
    skulls: int

    @property
    def text(self) -> str:
        return f"{self.enemy} spends {words.counted(self.skulls, 'skull')} on {self.ability}."


@dataclass(frozen=True)
class DiceRolled(Event):
    reveals = True
    roller: Named
    faces: tuple[str, ...]
    thrown: tuple[int, ...]
    """Which of them were thrown just now: all but those kept in a reroll."""
    successes: int

    @property
    def text(self) -> str:
        return f"{self.roller} rolls {', '.join(self.faces)}: {words.successes(self.successes)}."


@dataclass(frozen=True)
class AttackResolved(Event):
    attacker: Named
    target: Named
    kind: str
    successes: int
    defense: int
    hit: bool
    damage_type: str | None

    @property
    def text(self) -> str:
        verb = "hits" if self.hit else "misses"
        return f"{self.attacker} {verb} {self.target}: {self.successes} against defense {self.defense}."


@dataclass(frozen=True)
class Intercepted(Event):
    figure: Named
    spared: Named

    @property
    def text(self) -> str:
        return f"{self.figure} takes the attack in place of {self.spared}."


@dataclass(frozen=True)
class Damaged(Outcome):
    figure: Named
    amount: int
    damage_type: str | None

    @property
    def text(self) -> str:
        kind = f"{self.damage_type} " if self.damage_type else ""
        return f"{self.figure} takes {self.amount or 'no'} {kind}damage."


@dataclass(frozen=True)
class Healed(Outcome):
    figure: Named
    amount: int
    woke: bool

    @property
    def text(self) -> str:
        return f"{self.figure} heals {self.amount} damage{' and wakes' if self.woke else ''}."


@dataclass(frozen=True)
class KnockedOut(Outcome):
    hero: Named

    @property
    def text(self) -> str:
        return f"{self.hero} falls unconscious."


@dataclass(frozen=True)
class BonusGiven(Outcome):
    figure: Named
    name: str
    bonus: str

    @property
    def text(self) -> str:
        return f"{self.figure}{'' if begins_with_a_verb(self.bonus) else ':'} {self.bonus}."


@dataclass(frozen=True)
class BonusLifted(Outcome):
    figure: Named
    name: str

    @property
    def text(self) -> str:
        return f"{self.name} ends for {self.figure}."


@dataclass(frozen=True)
class ShieldHeld(Outcome):
    figure: Named
    amount: int

    @property
    def text(self) -> str:
        return f"{self.figure}’s shield soaks {self.amount} damage."


@dataclass(frozen=True)
class CardReadied(Outcome):
    hero: Named
    card: Named

    @property
    def text(self) -> str:
        return f"{self.hero} regains a use of {self.card}."


@dataclass(frozen=True)
class TokenMoved(Outcome):
    token: Named
    space: str
    placed: bool

    @property
    def text(self) -> str:
        change = "covers" if self.placed else "is gone from"
        return f"{self.token} {change} {words.the(words.spoken(self.space))}."


@dataclass(frozen=True)
class TokenSpread(Event):
    """The dice have chosen where."""

    reveals = True
    token: Named

    @property
    def text(self) -> str:
        return f"The {self.token.name.lower()} spreads."


@dataclass(frozen=True)
class TokenDrifted(Outcome):
    token: Named
    origin: str
    space: str

    @property
    def text(self) -> str:
        return f"The {self.token.name.lower()} moves to {words.the(words.spoken(self.space))}."


@dataclass(frozen=True)
class ItemFound(Outcome):
    reveals = True
    item: Named
    rules: str

    @property
    def text(self) -> str:
        return f"Found: {self.item}. {self.rules}"


@dataclass(frozen=True)
class ItemMoved(Outcome):
    item: Named
    hero: Named
    how: str
    """Takes, equips, stows or loses."""

    @property
    def text(self) -> str:
        return f"{self.hero} {self.how} {words.the(self.item.name)}."
