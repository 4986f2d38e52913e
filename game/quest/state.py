"""All of a Quest game that changes. Figures are frozen records, so a copy is a few shallow dicts."""

from dataclasses import dataclass, field
from typing import Literal, Self

from game.core.records import record
from game.story.state import StoryState

Until = Literal[
    "end-of-turn", "your-next-turn", "end-of-its-turn", "time", "combat", "encounter", "adventure"
]

PARTY_SIZE = 4
ACTIONS = 3
MOST_ENEMIES = 12
MOST_COMPANIONS = 6


@dataclass(frozen=True, slots=True)
class Hero:
    name: str
    hero_class: str
    level: int
    ancestry: str
    picture: str
    cards: tuple[str, ...]
    items: tuple[str, ...]
    weapon: str | None
    armor: str | None


@dataclass(frozen=True, slots=True)
class Making:
    """The hero whose choices are being made, and which of them is open."""

    hero: str
    step: str
    picked: tuple[str, ...] = ()
    """So far, of an offer of cards."""


@dataclass(frozen=True, slots=True)
class Enemy:
    card: str
    letter: str
    mark: str
    """The letter, numbered from the second time that it is given: A2."""
    spent: tuple[str, ...] = ()
    """Its once-a-combat lines."""
    used: tuple[str, ...] = ()
    """The name of a limited special, for each use that has not come back."""
    phase: int = 0
    attacker: str | None = None
    """The hero who last attacked it."""


@dataclass(frozen=True, slots=True)
class Follower:
    """A companion on the map."""

    card: str
    name: str
    number: int | None = None
    spent: tuple[str, ...] = ()
    """Its once-a-combat lines."""


@record
class Status:
    """A bonus or a status card that was given to a figure for a while."""

    figure: str
    name: str
    stat: str
    amount: int
    until: Until
    giver: str | None = None
    once: bool = False
    skill: tuple[str, ...] = ()
    attack: str | None = None
    type: str | None = None
    from_you: bool = False
    card: str | None = None
    """For a status card, `stat` is "status" and `amount` is 1, or −1 if it is harmful."""

    @property
    def harmful(self) -> bool:
        return (self.amount < 0) != (self.stat in ("damage_taken", "rooted"))


@dataclass
class Turn:
    figure: str
    actions: int
    weapon_attacks: int = 0
    spell_attacks: int = 0
    victim: str | None = None
    """The hero whom an enemy has attacked this turn."""
    spent: tuple[str, ...] = ()
    """An enemy's once-a-turn lines."""
    skulls: tuple[str, ...] = ()
    """The skull abilities that it has used."""
    over: bool = False
    moved: bool = False

    def copy(self) -> "Turn":
        return Turn(**vars(self))


@dataclass
class Combat:
    round: int = 0
    row: tuple[str, ...] = ()
    card: str | None = None
    """The initiative card being played."""
    played: tuple[str, ...] = ()
    """The cards and enemies that have had their turn this round."""
    letters_given: int = 0
    closing: int = 0
    """How many of the things that end this round have been played."""
    won: bool = False
    """An effect has ended it."""
    standoff: int = 0
    """The rounds that have begun since a hero could last get at an enemy."""

    def copy(self) -> "Combat":
        return Combat(**vars(self))


@dataclass(kw_only=True)
class QuestState(StoryState):
    rules: str = "quest"
    heroes: dict[str, Hero] = field(default_factory=dict)
    heroes_before: dict[str, Hero] = field(default_factory=dict)
    """As the adventure began, to go back to on a defeat."""
    making: Making | None = None
    unclaimed: tuple[str, ...] = ()
    """The finds of a hero who has left the party, for the next who joins."""
    enemies: dict[str, Enemy] = field(default_factory=dict)
    companions: dict[str, Follower] = field(default_factory=dict)
    damage: dict[str, int] = field(default_factory=dict)
    spaces: dict[str, str] = field(default_factory=dict)
    uses: dict[str, int] = field(default_factory=dict)
    """By card and not by holder, so that an item's limit follows it from hand to hand."""
    statuses: tuple[Status, ...] = ()
    tokens: tuple[tuple[str, str], ...] = ()
    """Space and token."""
    combat: Combat | None = None
    turn: Turn | None = None

    def copy(self) -> Self:
        twin = super().copy()
        twin.heroes = self.heroes.copy()
        twin.heroes_before = self.heroes_before.copy()
        twin.enemies = self.enemies.copy()
        twin.companions = self.companions.copy()
        twin.damage = self.damage.copy()
        twin.spaces = self.spaces.copy()
        twin.uses = self.uses.copy()
        twin.combat = self.combat and self.combat.copy()
        twin.turn = self.turn and self.turn.copy()
        return twin
