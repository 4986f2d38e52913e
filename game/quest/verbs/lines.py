"""The lines of an enemy's action list."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import model_validator

from game.core import words
from game.core.decisions import GROUP, Flow, Option, settle
from game.core.events import Named
from game.effects.action_list import Line
from game.effects.context import Voice
from game.effects.effect import Effects, in_one_breath, run
from game.effects.targets import Target
from game.effects.terms import ANY_CASE, Count, Text
from game.quest import attacks, movement
from game.quest.events import CardUsed
from game.quest.state import ACTIONS
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext
from game.story.adventure import Place


def _group_picks(context: QuestContext, prompt: str, options: Sequence[Option]) -> Flow[Option]:
    if len(options) > 1:
        context.table.teach("enemy-choices")
    return settle("enemy", GROUP, f"{context.table.name_of(context.you or '')} {prompt}", options)


def _least(values: dict[str, int]) -> list[str]:
    least = min(values.values(), default=0)
    return [key for key, value in values.items() if value == least]


def _standing(table: QuestTable) -> list[str]:
    return [hero for hero in table.hero_ids() if table.is_up(hero)]


class Attack(Line):
    attack: Annotated[Literal["any", "nearest", "weakest"], ANY_CASE]
    range: Count = 0

    @property
    def key(self) -> str:
        return f"attack {self.attack} {self.range}"

    def choices(self, context: QuestContext) -> list[str]:
        table, here = context.table, context.table.space_of(context.you or "")
        ranges = {hero: table.board.range(here, table.space_of(hero)) for hero in _standing(table)}
        near = {hero: far for hero, far in ranges.items() if far is not None and far <= self.range}
        turn = table.turn_of(context.you)
        if turn and turn.victim in near:
            return [turn.victim]
        if self.attack == "weakest":
            return _least({hero: table.health(hero) for hero in near})
        return _least(near) if self.attack == "nearest" else list(near)

    def perform(self, context: QuestContext, choices: list[str]) -> Flow[None]:
        table, enemy = context.table, context.you or ""
        swing = attacks.enemy_swing(table, enemy)
        options = [
            Option(
                f"attack {hero}",
                f"It attacks {table.name_of(hero)}",
                "choose",
                figure=hero,
                odds=attacks.odds(table, swing, hero),
            )
            for hero in choices
        ]
        chosen = yield from _group_picks(context, "attacks. The group chooses whom.", options)
        yield from attacks.enemy_attack(table, enemy, chosen.figure or "")

    def deed(self, voice: Voice) -> str:
        whom = {"any": "a hero", "nearest": "the nearest hero", "weakest": "the weakest hero"}[self.attack]
        return f"attack {whom} in {f'range {self.range}' if self.range else 'its space'}"


class Move(Line):
    move: Annotated[Literal["toward", "toward-weakest", "away"], ANY_CASE]
    place: Place | None = None
    """Go toward or away from this, and pay no heed to heroes."""

    @property
    def key(self) -> str:
        return f"move {self.move} {self.place or 'heroes'}"

    def _goals(self, table: QuestTable, here: str) -> list[str]:
        if self.place:
            return [table.space_at(self.place)]
        heroes = [h for h in _standing(table) if table.board.moves(here, table.space_of(h)) is not None]
        if self.move == "toward-weakest":
            heroes = _least({hero: table.health(hero) for hero in heroes})
        return [table.space_of(hero) for hero in heroes]

    def choices(self, context: QuestContext) -> list[str]:
        table, enemy = context.table, context.you or ""
        goals, turn = self._goals(table, table.space_of(enemy)), table.turn_of(enemy)

        def distance(space: str) -> int:
            return min(
                (far for goal in goals if (far := table.board.moves(space, goal)) is not None), default=0
            )

        sign, now = -1 if self.move == "away" else 1, distance(table.space_of(enemy))
        spaces = movement.steps(table, enemy, (turn.actions if turn else ACTIONS) - self.cost + 1)
        return _least(
            {space: sign * distance(space) for space in spaces if sign * distance(space) < sign * now}
        )

    def perform(self, context: QuestContext, choices: list[str]) -> Flow[None]:
        table = context.table
        options = [movement.option(space, verb="It moves") for space in choices]
        space = (yield from _group_picks(context, "moves. The group chooses where.", options)).space or ""
        table.turn.actions -= movement.cost(table, space) - 1
        yield from movement.move(table, context.you or "", space)

    def deed(self, voice: Voice) -> str:
        heroes = "the weakest hero" if self.move == "toward-weakest" else "the nearest hero"
        goal = f"the {words.spoken(self.place)}" if self.place else heroes
        return f"move {'away from' if self.move == 'away' else 'toward'} {goal}"


class Use(Line):
    use: Text
    target: Target | None = None
    do: Effects
    """The line is possible only if the first of these would do something."""

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if self.target and not self.target.one:
            raise ValueError("A line's 'target' is one thing, such as {one: hero}. For several, use 'to'.")
        return self

    @property
    def key(self) -> str:
        return self.use

    def _aimed(self, context: QuestContext, choice: str) -> QuestContext:
        named = replace(context, source=self.use)
        return self.target.aim(named, choice) if self.target else named

    def choices(self, context: QuestContext) -> list[str]:
        found = self.target.candidates(context) if self.target else [context.you or ""]
        return [each for each in found if not (self.do and self.do[0].hindrance(self._aimed(context, each)))]

    def perform(self, context: QuestContext, choices: list[str]) -> Flow[None]:
        table, choice = context.table, choices[0]
        if self.target:
            options = [self.target.option(context, each) for each in choices]
            chosen = yield from _group_picks(
                context, f"uses {self.use}. The group chooses the target.", options
            )
            choice = choices[options.index(chosen)]
        aimed = self._aimed(context, choice)
        victim = table.named(aimed.target) if aimed.target else None
        table.emit(CardUsed(table.named(context.you or ""), Named(self.use, self.use), victim))
        yield from run(self.do, aimed)

    def deed(self, voice: Voice) -> str:
        return f"{self.use}: {in_one_breath(self.do, self.target.addressed(voice) if self.target else voice)}"


LINES = (Attack, Move, Use)
