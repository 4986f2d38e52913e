"""What can happen under the Quest rules."""

from dataclasses import dataclass

from game.core import language, words
from game.core.events import Event, Named
from game.core.language import later, tr
from game.quest.bonus_text import begins_with_a_verb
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
class InitiativeChanged(Outcome):
    card: Named
    place: str

    @property
    def text(self) -> str:
        return tr("Now {place} in initiative: {card}.", place=self.place, card=self.card)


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
class PhaseBegan(Outcome):
    reveals = True
    enemy: Named
    phase: str
    flavour: str

    @property
    def text(self) -> str:
        return tr(
            "{enemy} changes: {phase}. {flavour}", enemy=self.enemy, phase=self.phase, flavour=self.flavour
        ).strip()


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


_WAYS = {
    "moves": later("{figure} moves to {place}."),
    "jumps": later("{figure} jumps to {place}."),
    "is pushed": later("{figure} is pushed to {place}."),
    "is pulled": later("{figure} is pulled to {place}."),
    "is swapped": later("{figure} is swapped to {place}."),
    "is carried": later("{figure} is carried to {place}."),
    "is thrown": later("{figure} is thrown to {place}."),
    "is sent": later("{figure} is sent to {place}."),
}


@dataclass(frozen=True)
class Moved(Outcome):
    figure: Named
    origin: str
    space: str
    how: str = "moves"

    @property
    def text(self) -> str:
        return tr(_WAYS[self.how], figure=self.figure, place=language.place(self.space))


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
class SkullsSpent(Event):
    enemy: Named
    ability: str
    skulls: int

    @property
    def text(self) -> str:
        return tr(
            "{enemy} spends {skulls} on {ability}.",
            enemy=self.enemy,
            skulls=language.counted(self.skulls, "skull"),
            ability=self.ability,
        )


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
        return tr(
            "{roller} rolls {names}: {successes}.",
            roller=self.roller,
            names=", ".join(self.faces),
            successes=language.successes(self.successes),
        )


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
        return tr(
            "{attacker} {verb} {target}: {successes} against defense {defense}.",
            attacker=self.attacker,
            verb=verb,
            target=self.target,
            successes=self.successes,
            defense=self.defense,
        )


@dataclass(frozen=True)
class Intercepted(Event):
    figure: Named
    spared: Named

    @property
    def text(self) -> str:
        return tr("{figure} takes the attack in place of {spared}.", figure=self.figure, spared=self.spared)


@dataclass(frozen=True)
class Damaged(Outcome):
    figure: Named
    amount: int
    damage_type: str | None

    @property
    def text(self) -> str:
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

    @property
    def text(self) -> str:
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
        return tr("{name} ends for {figure}.", name=self.name, figure=self.figure)


@dataclass(frozen=True)
class ShieldHeld(Outcome):
    figure: Named
    amount: int

    @property
    def text(self) -> str:
        return tr("{figure}’s shield soaks {amount} damage.", figure=self.figure, amount=self.amount)


@dataclass(frozen=True)
class CardReadied(Outcome):
    hero: Named
    card: Named

    @property
    def text(self) -> str:
        return tr("{hero} regains a use of {card}.", hero=self.hero, card=self.card)


@dataclass(frozen=True)
class TokenMoved(Outcome):
    token: Named
    space: str
    placed: bool

    @property
    def text(self) -> str:
        place = language.place(self.space)
        return (
            tr("{token} covers {place}.", token=self.token, place=place)
            if self.placed
            else tr("{token} is gone from {place}.", token=self.token, place=place)
        )


@dataclass(frozen=True)
class TokenSpread(Event):
    """The dice have chosen where."""

    reveals = True
    token: Named

    @property
    def text(self) -> str:
        return tr("The {lower} spreads.", lower=self.token.name.lower())


@dataclass(frozen=True)
class TokenDrifted(Outcome):
    token: Named
    origin: str
    space: str

    @property
    def text(self) -> str:
        return tr(
            "The {lower} moves to {place}.", lower=self.token.name.lower(), place=language.place(self.space)
        )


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
