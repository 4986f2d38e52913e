"""What holds adventures together: campaigns, the compendium, and the box that has them all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.board.board import Board
from game.core.problems import known
from game.effects.conditions import Conditional
from game.effects.terms import ById, Several, Term, Text, Word
from game.story.adventure import Adventure, Record
from game.story.ids import AdventureId, Picture, Scene


class Way(Conditional):
    """A way on to another adventure. The party gains levels until it has that adventure's."""

    shorthand = "adventure"

    adventure: AdventureId
    """Where it leads."""
    text: str = ""
    """What the group is told of it when there is a choice."""


def _always_open(ways: tuple[Way, ...]) -> tuple[Way, ...]:
    if all(way.condition for way in ways):
        raise ValueError("One of these needs to have no 'if', or the campaign could stop short here.")
    return ways


class Passage(Conditional):
    """A page that is read once the campaign is won."""

    title: Text
    """Its heading."""
    text: Text
    """What is read aloud."""
    picture: Picture | None = None
    """Who is speaking."""
    scene: Scene | None = None
    """The picture of the place. If left out, the ending's."""


Percent = Annotated[float, Field(ge=0, le=100)]


class Chart(Term):
    """The map on which a campaign's adventures are shown."""

    scene: Scene
    """Its picture."""
    stops: dict[AdventureId, Annotated[tuple[Percent, ...], Field(min_length=2, max_length=2)]]
    """For each adventure, `[across, down]` in percent of the picture."""


class Campaign(Term):
    """Adventures that one party plays in turn. It is won with an adventure that has no way on."""

    title: Text
    """What the players see it called."""
    start: AdventureId
    """The first adventure."""
    next: dict[AdventureId, Annotated[Several[Way], AfterValidator(_always_open)]] = Field(
        default_factory=dict
    )
    """For each adventure, its ways on. One of them needs to have no `if`."""
    map: Chart | None = None
    """Where the adventures lie."""
    endings: ById[Passage] = Field(default_factory=dict)
    """Once it is won, the first that applies is read. Only the last has no `if`."""
    epilogue: ById[Passage] = Field(default_factory=dict)
    """After the ending, every one that applies is read."""

    @property
    def adventures(self) -> list[str]:
        return list(
            dict.fromkeys([self.start, *(way.adventure for ways in self.next.values() for way in ways)])
        )

    @model_validator(mode="after")
    def _always_ends(self) -> Self:
        if any(not ending.condition for ending in list(self.endings.values())[:-1]):
            raise ValueError("Only the last ending can have no 'if': none after it could be reached.")
        if self.endings and all(ending.condition for ending in self.endings.values()):
            raise ValueError("The last ending needs to have no 'if', or a party might reach none.")
        return self

    @model_validator(mode="after")
    def _is_all_on_the_map(self) -> Self:
        if missing := self.map and next((key for key in self.adventures if key not in self.map.stops), None):
            raise ValueError(f"The map's 'stops' have no place for '{missing}'.")
        return self


class Rule(Term):
    """A page of rules that the players can look up."""

    title: Text
    """Its heading."""
    text: Text
    """The page."""


class Portrait(Term):
    """A face for a new hero."""

    name: Text
    """Suggested to a player who picks it."""
    text: str = ""
    """What it shows, for a player who cannot see it."""
    ancestry: Word
    """The ancestry that it is offered for."""
    picture: Picture | None = None
    """If left out, the picture with the same id."""


class Shelf:
    """The decks of one more rule set, which only that rule set looks into."""


@dataclass(frozen=True)
class Box:
    """All the content that a game can draw on. Each rule set adds its own decks."""

    campaigns: Mapping[str, Campaign]
    adventures: Mapping[str, Adventure]
    records: Mapping[str, Record]
    boards: Mapping[str, Board]
    compendium: Mapping[str, Rule] = field(default_factory=dict, kw_only=True)
    portraits: Mapping[str, Portrait] = field(default_factory=dict, kw_only=True)
    shelves: Mapping[str, Shelf] = field(default_factory=dict, kw_only=True)
    """By the rule set's id."""
    renamed: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """Each former id in full, such as `mill:rat` or `mill:rats/loft`, and the new name as it was written."""

    def first_adventure(self, adventure: str | None, campaign: str | None) -> str:
        """The one that is named, or else the campaign's start. Raises RefusalError for an unknown id."""
        if campaign is not None:
            start = self.campaigns[known("campaign", campaign, self.campaigns)].start
            adventure = adventure or start
        return known("adventure", adventure or "", self.adventures)
