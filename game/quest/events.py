"""What can happen under the Quest rules."""

from dataclasses import dataclass

from game.core import language
from game.core.events import Event, Named
from game.core.language import later, tr
from game.quest.bonus_text import begins_with_a_verb
from game.story.events import Outcome


@dataclass(frozen=True)
class InitiativeChanged(Outcome):
    card: Named
    place: str

    @property
    def text(self) -> str:
        return tr("Now {place} in initiative: {card}.", place=self.place, card=self.card)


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
class BonusGiven(Outcome):
    figure: Named
    name: str
    bonus: str

    @property
    def text(self) -> str:
        return f"{self.figure}{'' if begins_with_a_verb(self.bonus) else ':'} {self.bonus}."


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
