"""The parts in which the d20 rule sets differ. Everything else in this package is theirs in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from game.core import language, words
from game.core.decisions import Flow
from game.core.language import later, tr
from game.d20 import sheet
from game.d20.cards import Card
from game.d20.deeds import Tags
from game.d20.degrees import Degree
from game.d20.items import in_coins
from game.d20.sheet import Sheet
from game.d20.shelf import D20Shelf
from game.d20.state import Build, Turn
from game.d20.steps import ANCESTRY, Outfit, Premade, Slots, Step
from game.d20.sums import Sum
from game.effects.terms import Term

if TYPE_CHECKING:
    from game.d20.checks import Check
    from game.d20.table import D20Table


class Maker(ABC):
    """How a hero is built. The builder, the sheet, levelling and `lanterns hero` all work from this."""

    sections: Mapping[str, type[Card]]
    """The decks that heroes are built from, by their section in a pack."""
    premade: type[Premade]
    """A build as it is written, under `heroes:` or in a file of its own."""
    top_level: int = 3

    @abstractmethod
    def steps(self, shelf: D20Shelf, build: Build) -> Iterator[Step]:
        """Every choice up to the build's level. One may depend on its own answer and on earlier ones."""

    @abstractmethod
    def sheet(self, shelf: D20Shelf, build: Build, armor: str | None, items: tuple[str, ...]) -> Sheet:
        """With a Strike for each weapon among the items. A build that is not finished has a sheet too.

        An ability that is also among the `stats` shows how it was reached.
        """

    @abstractmethod
    def outfit(self, shelf: D20Shelf, build: Build) -> Outfit:
        """For a hero who begins play at the build's level."""

    def proficiencies(self, items: Iterable[str], traits: Iterable[str]) -> Iterable[str]:
        """What a hero can be trained in, besides skills and groups of arms. The traits are the items'."""
        return ()

    def answers(self, premade: Premade) -> dict[str, tuple[str, ...]]:
        """By step, as they were spelled. A mapping, such as `{str: 2}`, is so many purchases of each."""
        return {
            field.alias or name: _listed(value)
            for name, field in type(premade).model_fields.items()
            if name not in Premade.model_fields and (value := getattr(premade, name)) is not None
        }

    def written_as(self, step: str) -> str:
        """The key under which a step is answered in a file."""
        return step

    def book(self, shelf: D20Shelf, build: Build) -> tuple[str, ...]:
        """The spells that the build itself has learned."""
        return ()

    def slots(self, shelf: D20Shelf, build: Build, book: tuple[str, ...]) -> Sequence[Slots]:
        """What is prepared each day."""
        return ()

    def grants(self, shelf: D20Shelf, card: str) -> str:
        """What a card does to the sheet, which its effects cannot say."""
        return ""

    def ancestry(self, build: Build) -> str | None:
        """Whose portraits to suggest."""
        return build.one(ANCESTRY)

    def lineage(self, shelf: D20Shelf, build: Build) -> str:
        """The line under a hero's name, such as "Forge Dwarf · Acolyte"."""
        return ""

    def stat_name(self, stat: str) -> str:
        return sheet.stat_name(stat)

    def is_modifier(self, stat: str) -> bool:
        """It is added to a roll, and so is written with its sign."""
        return stat not in ("hp", "ac", "speed", "spell-dc")

    def rank_name(self, rank: int) -> str:
        return sheet.rank_name(rank)

    def money(self, copper: int) -> str:
        return in_coins(copper)


def _listed(value: object) -> tuple[str, ...]:
    if isinstance(value, dict):
        return tuple(key for key, count in value.items() for _ in range(count))
    return tuple(map(str, value)) if isinstance(value, tuple) else (str(value),)


class Judging(ABC):
    """How a check is judged."""

    both_roll = False
    """A check against a figure meets its roll, and not its DC."""

    @abstractmethod
    def degree(self, natural: int | None, result: int, dc: int, tags: Tags) -> Degree:
        """`natural` is None if no die was rolled."""

    def dc(self, table: "D20Table", check: "Check") -> Flow[int]:
        """What must be reached. An opponent might roll for it."""
        yield from ()
        return check.dc

    def dcs(self, check: "Check") -> Sequence[int]:
        """Each equally likely outcome of `dc`."""
        return (check.dc,)

    def aim(self, check: "Check") -> str:
        """What it must reach, in words."""
        return f"{check.defense} {check.dc}"


class Turns(ABC):
    """What a turn allows."""

    actions: int

    @abstractmethod
    def penalty(self, attacks: int, agile: bool) -> Sum:
        """For an attack that comes after so many in the turn."""

    def kind(self, traits: Tags, cost: int) -> str:
        """What such an action is called, where its cost does not say it all."""
        return ""

    def left(self, turn: Turn) -> str:
        """What the turn still allows, in words."""
        return language.counted(turn.actions, "action")

    def hindrance(self, turn: Turn, traits: Tags, cost: int) -> str | None:
        """Why an action that the turn can pay for still cannot be taken."""
        return None


class Approach(NamedTuple):
    """How an attack comes at its target."""

    tags: Tags
    advantage: int
    behind: bool


class Defending(ABC):
    """How an attack is defended."""

    name = later("AC")
    """Of the `ac` stat."""

    def besides(self, monster: Sheet) -> tuple[str, ...]:
        """For a monster's card, whatever an attack may meet besides its AC."""
        return ()

    def describe(self, table: "D20Table", attack: "Check") -> str:
        """What the attack must reach."""
        return f"{attack.defense} {attack.dc}"

    def hurdle(self, table: "D20Table", target: str, ac: int, approach: Approach) -> int:
        """The AC that would be as hard to get past as all its defenses, for weighing up an attack."""
        return ac

    @abstractmethod
    def meet(self, table: "D20Table", attack: "Check") -> Flow[Degree]:
        """Roll the attack, which is set against its target's AC."""

    @abstractmethod
    def chances(self, table: "D20Table", attack: "Check") -> Sequence[float]:
        """Of each degree, worst first."""


class Dying(ABC):
    """What becomes of a hero at 0 Hit Points."""

    keeps_initiative = False
    """Otherwise their turn moves to just before the one in which they fell."""

    @abstractmethod
    def struck(self, table: "D20Table", hero: str, tags: Tags, was_up: bool) -> None:
        """A blow has left the hero there."""

    @abstractmethod
    def linger(self, table: "D20Table", hero: str) -> Flow[None]:
        """A dying hero's turn has come."""

    @abstractmethod
    def steady(self, table: "D20Table", hero: str) -> None:
        """The hero is dying no longer."""


@dataclass(frozen=True, eq=False)
class Rules:
    id: str
    title: str
    text: str
    """A sentence, for choosing among them."""
    maker: Maker
    judging: Judging
    turns: Turns
    defending: Defending
    dying: Dying
    stats: tuple[str, ...] = ()
    """More that a bonus or a check can name."""
    words: Mapping[str, Mapping[str, type[Term]]] = field(default_factory=dict)
    """More vocabulary, by family."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """For a stat that the shared rules roll, such as `perception`, the one that these rules have for it."""
    facing: bool = False
    """The way that a figure faces matters, and so is shown."""
    counts_wounds: bool = False
    """Damage is shown as Wounds that rise to meet Hit Points, and not as Hit Points that fall."""

    def name_of(self, shelf: D20Shelf, key: str) -> str:
        """A card or a stat, as these rules call it."""
        if key in ("ac", "hp"):
            return tr(self.defending.name) if key == "ac" else self.maker.stat_name(key)
        key = key if key in shelf.cards else self.aliases.get(key, key)
        if card := shelf.cards.get(key):
            return card.name
        return self.maker.stat_name(key) if key in self.stats else words.spoken(key)
