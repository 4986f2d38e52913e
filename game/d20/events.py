"""What can happen under the d20 rules."""

from dataclasses import dataclass

from game.board.grid import Square
from game.core import language, words
from game.core.events import Event, Named
from game.core.language import later, tr
from game.d20.degrees import Degree
from game.d20.sums import Sum, explain, total
from game.story.events import Outcome


def _worked(parts: Sum) -> str:
    """A sum of one part explains nothing."""
    return f" ({explain(parts)})" if sum(bool(part.amount) for part in parts) > 1 else ""


@dataclass(frozen=True)
class CheckRolled(Outcome):
    reveals = True
    roller: Named
    purpose: str
    faces: tuple[int, ...]
    """Two with advantage, and none for a result that was taken without rolling."""
    natural: int
    parts: Sum
    against: Sum = ()
    """What makes up the DC."""
    degree: Degree | None = None
    target: Named | None = None
    is_attack: bool = False
    defense: str = "DC"
    """What the number to reach is called."""

    @property
    def result(self) -> int:
        return self.natural + total(self.parts)

    @property
    def arithmetic(self) -> str:
        if not self.faces:
            return tr("takes {result}", result=self.result)
        die = f"d20 {self.natural}" + f" ({', '.join(map(str, self.faces))})" * (len(self.faces) > 1)
        if not self.parts:
            return die
        return f"{die} {words.signed(total(self.parts))}{_worked(self.parts)} = {self.result}"

    @property
    def text(self) -> str:
        what = (
            tr("{purpose} on {target}", purpose=self.purpose, target=self.target)
            if self.target
            else self.purpose
        )
        if self.degree is None:
            return f"{self.roller}, {what}: {self.arithmetic}."
        return tr(
            "{roller}, {what}: {arithmetic} against {defense} {dc}{worked}. {degree}.",
            roller=self.roller,
            what=what,
            arithmetic=self.arithmetic,
            defense=self.defense,
            dc=total(self.against),
            worked=_worked(self.against),
            degree=words.capital(self.degree.words(self.is_attack)),
        )


@dataclass(frozen=True)
class RolledInSecret(Event):
    reveals = True
    roller: Named
    purpose: str

    @property
    def text(self) -> str:
        return tr("{roller}, {purpose}: a secret check.", roller=self.roller, purpose=self.purpose)


@dataclass(frozen=True)
class AmountRolled(Event):
    """Damage or healing."""

    reveals = True
    purpose: str
    arithmetic: str
    amount: int

    @property
    def text(self) -> str:
        return f"{self.purpose}: {self.arithmetic} = {self.amount}."


@dataclass(frozen=True)
class DamageAdjusted(Outcome):
    figure: Named
    damage_type: str
    change: int | None
    """None for an immunity."""

    @property
    def text(self) -> str:
        if self.change is None:
            return tr("{figure} is immune to {what}.", figure=self.figure, what=self.damage_type)
        values = {"figure": self.figure, "what": self.damage_type, "change": words.signed(self.change)}
        if self.change > 0:
            return tr("{figure} is weak to {what}: {change}.", **values)
        return tr("{figure} resists {what}: {change}.", **values)


_WAYS = {
    "strides": later("{figure} moves {feet} feet."),
    "steps": later("{figure} steps {feet} feet."),
    "leaps": later("{figure} leaps {feet} feet."),
    "swims": later("{figure} swims {feet} feet."),
    "climbs": later("{figure} climbs {feet} feet."),
    "balances": later("{figure} edges along for {feet} feet."),
    "pushed": later("{figure} is pushed {feet} feet."),
    "placed": later("{figure} ends up {feet} feet away."),
}


@dataclass(frozen=True)
class Walked(Outcome):
    figure: Named
    squares: tuple[Square, ...]
    """From where it stood."""
    feet: int
    how: str = "strides"

    @property
    def text(self) -> str:
        return tr(_WAYS[self.how], figure=self.figure, feet=self.feet)


@dataclass(frozen=True)
class AreaFilled(Event):
    figure: Named
    card: Named
    squares: tuple[Square, ...]
    traits: tuple[str, ...]

    @property
    def text(self) -> str:
        return tr(
            "{card} fills {squares}.", card=self.card, squares=language.counted(len(self.squares), "square")
        )


@dataclass(frozen=True)
class ConditionGained(Outcome):
    figure: Named
    condition: Named
    """Its name has its value."""
    harmful: bool

    @property
    def text(self) -> str:
        return f"{self.figure}: {self.condition}."


@dataclass(frozen=True)
class Happened(Outcome):
    """Anything that needs no more than a line in the log."""

    what: str
    news: str
    figure: Named | None = None

    @property
    def text(self) -> str:
        return self.news


@dataclass(frozen=True)
class Revealed(Happened):
    """The same, for what the players did not know."""

    reveals = True


@dataclass(frozen=True)
class CoinsChanged(Outcome):
    copper: int
    coins: str
    """The same, as these rules count money."""

    @property
    def text(self) -> str:
        return (
            tr("The party gains {coins}.", coins=self.coins)
            if self.copper > 0
            else tr("The party pays {coins}.", coins=self.coins)
        )


@dataclass(frozen=True)
class ExperienceGained(Outcome):
    xp: int

    @property
    def text(self) -> str:
        return tr("Each hero gains {xp} XP.", xp=self.xp)
