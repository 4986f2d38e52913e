"""An encounter's combat as its author writes it: who comes, and what happens round by round."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.effects.branching import Deeds
from game.effects.conditions import Conditional
from game.effects.effect import Effects
from game.effects.terms import Several, Term, Text, refers_to
from game.story.ids import Place

Round = Annotated[int, Field(ge=1, le=99)]


class Arrival(Conditional):
    """Enemies that come into a combat. It holds at most 12 at once, and any more stay away."""

    enemy: Annotated[str, refers_to("enemy")]
    """Their card."""
    at: Place
    """Where they stand."""
    count: Annotated[int, Field(ge=1, le=12)] = 1
    """How many."""


class Wave(Term):
    """Enemies that arrive later. The combat waits for them, unless the `if` of each arrival is false."""

    round: Annotated[int, Field(ge=2, le=99)]
    """The round in which they come."""
    enemies: Several[Arrival]
    """Who comes."""
    do: Effects = ()
    """Played as they come."""


class Timer(Conditional):
    """Something that happens as a round ends. A combat does not wait for it."""

    round: Round
    """It runs out as this round ends, after `each_round`."""
    warning: Text | None = None
    """Shown with the rounds that are left. Without one, the timer is a secret."""
    do: Deeds
    """What happens."""


class Fallen(Term):
    """Runs each time that an enemy of this card is felled. One that is routed has not fallen."""

    enemy: Annotated[str, refers_to("enemy")]
    """The card."""
    do: Deeds
    """What happens."""


class Fight(Term):
    """The fight with which an encounter begins. It needs `enemies`, or else a `last_round`."""

    goal: Text = "Defeat every enemy."
    """What the players are told to do."""
    enemies: Several[Arrival] = ()
    """Those that are there from the start."""
    setup: Effects = ()
    """Played once initiative is dealt."""
    waves: Several[Wave] = ()
    """Those that come later."""
    each_round: Effects = ()
    """Played as every round ends, before its timers."""
    timers: Several[Timer] = ()
    """What happens as a given round ends."""
    fallen: Several[Fallen] = ()
    """What happens when certain enemies fall."""
    last_round: Round | None = None
    """The combat goes on when no enemy stands, until `end_combat` or this round's end. It needs a `goal`."""
    won: Effects = ()
    """Played however it ends, except in defeat."""

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not self.last_round:
            if "enemies" not in self.model_fields_set:
                raise ValueError("A combat needs 'enemies', or a 'last_round' to go on without them.")
        elif "goal" not in self.model_fields_set:
            raise ValueError("A combat with a 'last_round' is not won by killing, so it needs a 'goal'.")
        elif late := [n for each in (self.waves, self.timers) for n in _rounds(each) if n > self.last_round]:
            raise ValueError(f"Round {late[0]} never comes: the 'last_round' is {self.last_round}.")
        return self


def _rounds(timed: Iterable[Wave | Timer]) -> list[int]:
    return [each.round for each in timed]
