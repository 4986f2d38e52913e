"""All that the players may see, in words and numbers. Clients draw this and never read the state."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.board.board import Square
from game.board.tiles import Tile
from game.core.decisions import Odds
from game.core.language import tr
from game.story.grid_view import CheckView, Drawer, GridView, Posture, StrikeView
from game.story.sheet_view import Worksheet
from game.story.state import Skirmish, TableOptions


@dataclass(frozen=True, slots=True)
class Page:
    """The open page of the book."""

    title: str
    text: str
    scene: str | None = None
    picture: str | None = None
    goal: str = ""
    outcomes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CardView:
    id: str
    name: str
    kind: str
    icon: str
    colour: str
    text: str
    gist: str
    flavour: str = ""
    actions: int | None = None
    time: bool = False
    limit: str = ""
    uses_left: int | None = None
    item: bool = False
    stowed: bool = False
    """A weapon or armor that is carried but not in use."""
    ways: tuple[tuple[int, str], ...] = ()
    """For a card with a choice of costs: each cost, and what it buys."""

    @property
    def playable(self) -> bool:
        return self.actions is not None or self.time


@dataclass(frozen=True, slots=True)
class Mark:
    """A bonus, a penalty or a status that a figure was given."""

    name: str
    """Of whatever gave it."""
    text: str
    gist: str
    stat: str
    """What it changes, or "status"."""
    amount: int
    harmful: bool
    icon: str | None = None


@dataclass(frozen=True, slots=True)
class FigureView:
    id: str
    name: str
    picture: str
    title: str
    """"Fighter 1", or "Level 1 beast"."""
    hp: int
    damage: int
    space: str
    defenses: tuple[tuple[str, int], ...]
    attack: str
    marks: tuple[Mark, ...] = ()
    actions: int | None = None
    """Left in its turn; None when the turn is not its own."""
    square: Square | None = None
    """Under rules that use squares. Of a Large figure, the top left."""
    size: int = 1
    """Squares to a side."""
    posture: Posture = "upright"
    facing: tuple[int, int] | None = None
    unseen: bool = False
    """The party knows where it is, but cannot see it."""
    reaction: bool | None = None
    """Whether it is still to be had; None where reactions are not counted."""
    counts_wounds: bool = False

    @property
    def health(self) -> int:
        return self.hp - self.damage

    @property
    def gauge(self) -> int:
        """What is shown against its Hit Points: its Wounds, or else what is left."""
        return self.damage if self.counts_wounds else self.health

    @property
    def statuses(self) -> tuple[str, ...]:
        return tuple(f"{mark.name}: {mark.text}." for mark in self.marks)


@dataclass(frozen=True, slots=True, kw_only=True)
class HeroView(FigureView):
    blurb: str
    role: str
    """What the class is for."""
    colour: str
    skills: tuple[tuple[str, int], ...]
    skilled: tuple[str, ...]
    aid: int
    recover: int
    cards: tuple[CardView, ...]
    drawers: tuple[Drawer, ...] = ()
    """For a hero with more cards than one hand can show."""
    strikes: tuple[StrikeView, ...] = ()
    turn_actions: int = 3
    xp: tuple[int, int] | None = None
    """What the hero has, and what the next level takes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SelfRunView(FigureView):
    """A figure that takes its actions from a list."""

    lines: tuple[str, ...]
    skulls: tuple[tuple[int, str], ...] = ()
    specials: tuple[str, ...]
    flavour: str


@dataclass(frozen=True, slots=True, kw_only=True)
class EnemyView(SelfRunView):
    letter: str
    kind: str
    """The name on its card, with no letter."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CompanionView(SelfRunView):
    number: int | None
    """Among others of its card."""


@dataclass(frozen=True, slots=True)
class ChallengeView:
    id: str
    number: int
    name: str
    text: str
    space: str
    square: Square | None
    roll: str
    """Empty if there is none."""
    cost: str
    small_print: tuple[str, ...]
    odds: Mapping[str, Odds]
    """By hero."""


@dataclass(frozen=True, slots=True)
class TokenView:
    id: str
    space: str
    name: str
    icon: str
    colour: str
    text: str


@dataclass(frozen=True, slots=True)
class TrackView:
    id: str
    name: str
    count: int
    of: int | None
    threat: bool

    @property
    def text(self) -> str:
        return (
            tr("{name}: {count} of {of}", name=self.name, count=self.count, of=self.of)
            if self.of
            else f"{self.name}: {self.count}"
        )


@dataclass(frozen=True, slots=True)
class TimerView:
    round: int
    warning: str
    left: int
    """The rounds until it runs out, counting this one."""

    @property
    def text(self) -> str:
        return (
            tr("After this round: {warning}", warning=self.warning)
            if self.left == 1
            else tr("In {left} rounds: {warning}", left=self.left, warning=self.warning)
        )


@dataclass(frozen=True, slots=True)
class InitiativeCard:
    id: str
    name: str
    figures: tuple[str, ...]
    of_enemies: bool = False
    played: bool = False


@dataclass(frozen=True, slots=True)
class RollView:
    roller: str
    purpose: str
    faces: tuple[str, ...]
    stars: int
    """Not yet spent."""
    verdict: str
    good: bool
    """For the heroes."""
    bonus: int = 0
    """Successes that no die shows."""
    star_worth: int = 0
    """The successes that each unspent star counts as."""
    explanation: str = ""
    """A line that adds the roll up, and then what its faces mean."""
    check: CheckView | None = None


@dataclass(frozen=True, slots=True)
class Route:
    spaces: tuple[str, ...]
    """One for each move, so the last is where it leads."""
    cost: int


@dataclass(frozen=True, slots=True)
class CombatView:
    round: int
    row: tuple[InitiativeCard, ...]
    card: str | None
    figure: str | None
    """Whose turn it is."""
    line: int | None
    """The line of the action list being played, from 0."""
    routes: tuple[Route, ...] = ()
    """The cheapest safe way to each space that the acting hero's actions can reach."""
    timers: tuple[TimerView, ...] = ()
    """The soonest first."""
    last_round: int | None = None


@dataclass(frozen=True, slots=True)
class Foe:
    """An enemy's card, in brief."""

    id: str
    name: str
    level: int
    hp: int
    picture: str


@dataclass(frozen=True, slots=True)
class FaceView:
    id: str
    name: str
    picture: str
    text: str


@dataclass(frozen=True, slots=True)
class StepView:
    id: str
    title: str
    chosen: str


@dataclass(frozen=True, slots=True)
class MakingView:
    """A hero who is being made, or is gaining a level."""

    hero: str
    step: str
    steps: tuple[StepView, ...] = ()
    previews: Mapping[str, HeroView] = field(default_factory=dict)
    """The hero as each class."""
    faces: tuple[FaceView, ...] = ()
    gains: tuple[str, ...] = ()
    """What the new level card has that the old one had not."""
    given: tuple[str, ...] = ()
    """Cards that come with no choice."""
    offered: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class StopView:
    id: str
    title: str
    """Empty until the party has heard of it."""
    at: tuple[float, ...]
    """In percent of the picture."""
    won: bool


@dataclass(frozen=True, slots=True)
class ChartView:
    """The map of a campaign."""

    scene: str
    stops: Mapping[str, StopView]
    roads: tuple[tuple[str, str], ...]
    travelled: tuple[str, ...]
    """The stops so far, with the one where the party is."""


@dataclass(frozen=True, slots=True)
class SheetView:
    """The campaign sheet, apart from its heroes and records."""

    name: str
    campaign: str
    """Its title; empty for a lone adventure or a skirmish."""
    route: tuple[str, ...]
    """The titles of the adventures that have been won."""
    defeats: int
    ending: str = ""
    """Its title, once the campaign is won."""
    chart: ChartView | None = None


@dataclass(frozen=True, slots=True)
class View:
    adventure: str
    title: str
    phase: str
    place: str
    """The encounter's title."""
    map: str | None
    start: Square | None
    goal: str
    time: int
    deadlines: tuple[tuple[int, str], ...]
    waiting: tuple[str, ...]
    challenges: tuple[ChallengeView, ...]
    records: tuple[str, ...]
    deeds: tuple[str, ...]
    """The records that this adventure has written."""
    page: Page | None
    setting: Page | None
    """The encounter's own page, to read again."""
    result: str | None
    sheet: SheetView
    options: TableOptions
    rules: str = "quest"
    tiles: tuple[Tile, ...] = ()
    """The map, and those that lie beside it."""
    doors: Mapping[str, bool] = field(default_factory=dict)
    """Whether each is open."""
    vanished: tuple[str, ...] = ()
    skirmish: Skirmish | None = None
    bestiary: tuple[Foe, ...] = ()
    """While a skirmish is set up."""
    making: MakingView | None = None
    worksheet: Worksheet | None = None
    """While d20 heroes are chosen, built, outfitted or given their spells."""
    heroes: tuple[HeroView, ...] = ()
    reserves: tuple[HeroView, ...] = ()
    """While the party is chosen: everyone who could be in it, in a fixed order."""
    companions: tuple[CompanionView, ...] = ()
    enemies: tuple[EnemyView, ...] = ()
    tokens: tuple[TokenView, ...] = ()
    tracks: tuple[TrackView, ...] = ()
    combat: CombatView | None = None
    roll: RollView | None = None
    grid: GridView | None = None
    """Under rules that use squares."""
    figures: Mapping[str, FigureView] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        figures = (*self.heroes, *self.companions, *self.enemies)
        object.__setattr__(self, "figures", {each.id: each for each in figures})
