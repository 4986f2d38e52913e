"""What the d20 rules add to an adventure's outline and its encounters."""

from typing import Annotated, Literal

from pydantic import Field

from game.d20.features import ItemId, SkillId
from game.effects.effect import Effects
from game.effects.terms import ANY_CASE, ById, Positive, Several, Term, Text, Word, refers_to
from game.story.adventure import Encounter, Outline
from game.story.ids import Place

PARTY_SIZE = 4

SecretId = Annotated[str, refers_to("secret")]
Looking = Annotated[Literal["search", "investigate", "detect-magic", "track", "sense-direction"], ANY_CASE]


class Secret(Term):
    """Something hidden. With `sprung` it is a trap.

    Each hero whose activity fits has one secret check for it as the party arrives, and another for each turn
    that is spent on looking.
    """

    name: Text
    """What the players see it called, once it is found."""
    at: Place
    """Where it lies. A trap at a marker covers that square, and one at a space all of it."""
    by: Several[Looking] = ("search",)
    """The ways of looking that can find it. Seek counts as `search`, within 30 feet."""
    skill: Several[SkillId] = ()
    """For `investigate`, the skills that can notice it."""
    dc: Positive
    """To find it. Detecting magic needs no roll."""
    traits: Several[Word] = ()
    """Such as `stonework`, for bonuses. A trap has `trap` too."""
    found: Effects = ()
    """Played for the hero who finds it."""
    sprung: Effects = ()
    """Played, once, for the hero who steps on it in a combat or who sets off a `spring`."""


class Scene(Encounter):
    """One scene of an adventure, on one map."""

    light: Annotated[Literal["bright", "dim", "dark"], ANY_CASE] = "bright"
    """Away from the map's lights and the heroes' own."""
    traits: Several[Word] = ()
    """Such as `forest`. Every roll made here involves them."""
    secrets: ById[Secret] = Field(default_factory=dict)
    """Traps and hidden things."""
    shop: bool = False
    """Ordinary items can be bought and sold here."""
    wares: Several[ItemId] = ()
    """More that is for sale."""


class Venture(Outline):
    """An adventure's outline. The folder of this file, and the folders below it, hold the rest."""

    party: Annotated[int, Field(ge=1, le=PARTY_SIZE)] = PARTY_SIZE
    """How many heroes it is for."""


def party_size(outline: Outline | None) -> int:
    """A skirmish's outline has none of these rules' own keys."""
    return outline.party if isinstance(outline, Venture) else PARTY_SIZE


def secrets_of(encounter: Encounter) -> dict[str, Secret]:
    return encounter.secrets if isinstance(encounter, Scene) else {}
