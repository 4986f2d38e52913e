"""All of a d20 game that changes. Figures are frozen records, so a copy is a few shallow dicts."""

from dataclasses import dataclass, field
from typing import Literal, Self

from game.board.grid import Square
from game.core.records import record
from game.story.state import StoryState

MOST_MONSTERS = 12
MOST_ALLIES = 6
XP_A_LEVEL = 1000


@dataclass(frozen=True, slots=True)
class Build:
    """Every choice that made a hero. What the keys mean is up to the rule set's `Maker`."""

    level: int = 1
    choices: tuple[tuple[str, tuple[str, ...]], ...] = ()

    def all(self, key: str) -> tuple[str, ...]:
        for each, chosen in self.choices:
            if each == key:
                return chosen
        return ()

    def one(self, key: str) -> str | None:
        return next(iter(self.all(key)), None)

    def choosing(self, key: str, *chosen: str) -> "Build":
        return Build(self.level, tuple((dict(self.choices) | {key: chosen}).items()))


@dataclass(frozen=True, slots=True)
class Hero:
    name: str
    picture: str
    build: Build
    xp: int = 0
    items: tuple[tuple[str, int], ...] = ()
    """Each with its count. What is worn or in hand is among them."""
    armor: str | None = None
    hands: tuple[str, ...] = ()
    shield_damage: int = 0
    book: tuple[str, ...] = ()
    """The spells that have been learned."""
    prepared: tuple[str, ...] = ()
    """Today's spells, each as often as it can be cast."""
    cast: tuple[str, ...] = ()
    activity: str | None = None

    def count(self, item: str) -> int:
        return next((count for each, count in self.items if each == item), 0)


@dataclass(frozen=True, slots=True)
class Creature:
    """A monster on the map."""

    card: str
    name: str
    letter: str = ""
    friendly: bool = False
    companion: str | None = None
    """The adventure's companion that it is."""
    cast: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    """Its once-a-combat lines."""
    attacker: str | None = None
    """Who last hurt it."""


@record
class Status:
    """A condition that a figure has."""

    figure: str
    card: str
    value: int = 0
    giver: str | None = None
    against: str | None = None
    """The only other figure for which it counts."""
    involving: str | None = None
    """The only trait or item for which it counts."""
    timer: str | None = None
    """Whose turns it is counted in."""
    turns: int = 0
    """How many more of them must start."""
    ends: Literal["start", "end", "action"] = "start"
    """Of the last of those turns. With `action`, at the end or as soon as its bearer takes one."""
    began: int = 0
    """The round in which it was given."""
    lapses: int | None = None
    """The last tick of the state's `clock` that it lasts for."""
    for_scene: bool = False
    """It ends with the encounter."""
    type: str | None = None
    dice: str | None = None
    """Of persistent damage."""
    squares: tuple[Square, ...] = ()
    dc: int = 0
    """To be rid of it."""
    source: str | None = None
    """The card that gave it."""


@dataclass(frozen=True, slots=True)
class Dropped:
    item: str
    square: Square
    owner: str


@dataclass
class Turn:
    figure: str
    actions: int
    attacks: int = 0
    struck: tuple[tuple[str, str], ...] = ()
    """The Strike and the target of each attack."""
    diagonals: int = 0
    taken: tuple[tuple[str, ...], ...] = ()
    """The traits of each action so far."""
    spent: tuple[str, ...] = ()
    """A monster's once-a-turn lines."""
    swam: bool = False
    over: bool = False

    def copy(self) -> "Turn":
        return Turn(**vars(self))


@dataclass
class Combat:
    round: int = 0
    order: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    """Those who have had their turn this round."""
    reacted: tuple[str, ...] = ()
    sneaked: tuple[str, ...] = ()
    """Those who rolled Stealth for initiative."""
    letters_given: int = 0
    closing: int = 0
    """How many of the things that end this round have been played."""
    won: bool = False
    """An effect has ended it."""
    quiet: int = 0
    """The rounds that have begun since anybody was attacked or hurt."""
    xp: int = 0

    def copy(self) -> "Combat":
        return Combat(**vars(self))


@dataclass(frozen=True, slots=True)
class Making:
    """The hero whose choices are being made, and which of them is open."""

    hero: str
    step: str
    picked: tuple[str, ...] = ()
    gaining: bool = False
    """The hero has gained a level, and only that level's choices are open."""


@dataclass(kw_only=True)
class D20State(StoryState):
    heroes: dict[str, Hero] = field(default_factory=dict)
    coins: int = 0
    """The party's purse, in copper."""
    heroes_before: dict[str, Hero] = field(default_factory=dict)
    """As the adventure began, to go back to on a defeat."""
    coins_before: int = 0
    statuses_before: tuple[Status, ...] = ()
    making: Making | None = None
    vacated: tuple[Hero, ...] = ()
    """Those who have left the party, each with only the finds that the next to join will inherit."""
    creatures: dict[str, Creature] = field(default_factory=dict)
    damage: dict[str, int] = field(default_factory=dict)
    squares: dict[str, Square] = field(default_factory=dict)
    """Of a Large figure, the top left."""
    facings: dict[str, tuple[int, int]] = field(default_factory=dict)
    statuses: tuple[Status, ...] = ()
    used: tuple[tuple[str, str], ...] = ()
    """Each figure, and a limited card that it has used."""
    dropped: tuple[Dropped, ...] = ()
    found: tuple[str, ...] = ()
    """Secrets, as "encounter secret"."""
    disarmed: tuple[str, ...] = ()
    recalled: tuple[str, ...] = ()
    """The monsters whose weaknesses the party knows."""
    clock: int = 0
    """Ticks as each Time and each combat ends. Unlike Time, it never stops or goes back."""
    combat: Combat | None = None
    turn: Turn | None = None

    def copy(self) -> Self:
        twin = super().copy()
        twin.heroes = self.heroes.copy()
        twin.heroes_before = self.heroes_before.copy()
        twin.creatures = self.creatures.copy()
        twin.damage = self.damage.copy()
        twin.squares = self.squares.copy()
        twin.facings = self.facings.copy()
        twin.combat = self.combat and self.combat.copy()
        twin.turn = self.turn and self.turn.copy()
        return twin
