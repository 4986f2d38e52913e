"""The lines of an enemy's action list, or a companion's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal, Self

from pydantic import model_validator

from game.core import words
from game.core.decisions import GROUP, Decision, Flow, Option, Reckoning
from game.core.events import Named
from game.core.language import later, original, tr
from game.effects.action_list import Line
from game.effects.context import Voice
from game.effects.effect import Effects, in_one_breath, run
from game.effects.targets import Target, least, picked
from game.effects.terms import ANY_CASE, Count, Text
from game.quest import attacks, movement
from game.quest.state import ACTIONS
from game.quest.triggers import QuestContext
from game.story.combat_events import CardUsed
from game.story.ids import Place


def _group_picks(
    context: QuestContext, prompt: str, options: Sequence[Option], **values: str
) -> Flow[Option]:
    if len(options) == 1:
        return options[0]
    context.table.teach("enemy-choices")
    question = tr(prompt, name=context.table.name_of(context.you or ""), **values)
    return (yield Decision("enemy", GROUP, question, options))


class Attack(Line):
    """Makes its printed attack on a hero. Example: `{attack: farthest, range: 2}`"""

    attacks = True

    attack: Annotated[
        Literal["any", "nearest", "farthest", "weakest", "most-damaged", "last-attacker"], ANY_CASE
    ]
    range: Count = 0
    """How far it reaches."""

    @property
    def key(self) -> str:
        return f"attack {self.attack} {self.range}"

    @property
    def reach(self) -> int:
        return self.range

    def choices(self, context: QuestContext) -> list[str]:
        table, enemy = context.table, context.you or ""
        reach = table.lengthened(enemy, self.range)
        foes = {hero: table.space_of(hero) for hero in table.foes_of(enemy)}
        near = table.pickable(table.within(enemy, None, foes, reach))
        turn = table.turn_of(enemy)
        if turn and turn.victim in near:
            return [turn.victim]
        if self.attack == "last-attacker":
            return [hero for hero in near if hero == context.attacker]
        return near if self.attack == "any" else picked(table, self.attack, enemy, near) or near

    def perform(self, context: QuestContext, choices: list[str]) -> Flow[None]:
        table, enemy = context.table, context.you or ""
        swing = attacks.enemy_swing(table, enemy)
        if len(choices) > 1:
            still = table.still()
            options = [
                Option(
                    f"attack {hero}",
                    tr("It attacks {hero}", hero=table.name_of(hero)),
                    "choose",
                    figure=hero,
                    chances=Reckoning(partial(attacks.odds, still, swing, hero)),
                )
                for hero in choices
            ]
            chosen = yield from _group_picks(
                context, later("{name} attacks. The group chooses whom."), options
            )
            choices = [chosen.figure or ""]
        yield from attacks.attack(context, swing, choices)

    def deed(self, voice: Voice) -> str:
        whom = {"any": words.a(voice.foe), "last-attacker": "its last attacker"}.get(
            self.attack, f"{words.the(words.spoken(self.attack))} {voice.foe}"
        )
        return f"attack {whom} in {f'range {self.range}' if self.range else 'its space'}"


class Move(Line):
    """Moves a space, going by the nearest hero. `to-range` keeps that hero at `range` and in sight.

    Example: `{move: to-range, range: 2, once: turn}`
    """

    move: Annotated[Literal["toward", "toward-weakest", "away", "to-range"], ANY_CASE]
    place: Place | None = None
    """Goes by this, and pays no heed to heroes."""
    figure: Target | None = None
    """Goes by the nearest of these, in place of the heroes."""
    range: Count = 0
    """With `to-range`, the range to keep."""

    @model_validator(mode="after")
    def _has_one_goal(self) -> Self:
        if (self.move == "to-range") != bool(self.range):
            raise ValueError("'move: to-range' and a 'range' of 1 or more go together.")
        if self.figure and (self.place or self.figure.one == "space" or self.move == "toward-weakest"):
            raise ValueError("A move goes by one thing: a 'place', a 'figure' or the weakest hero.")
        return self

    @property
    def key(self) -> str:
        figure = self.figure and self.figure.model_dump_json(exclude_defaults=True)
        return f"move {self.move} {self.place or figure or 'heroes'}"

    def _goals(self, context: QuestContext, here: str) -> list[str]:
        table = context.table
        if self.place:
            return [table.space_at(self.place)] if table.knows(self.place) else []
        hunting = table.is_enemy(context.you)
        heroes = table.foes_of(context.you or "") if hunting else table.hero_ids()
        found = self.figure.candidates(context) if self.figure else heroes
        found = [
            each
            for each in found
            if each != context.you
            and table.is_up(each)
            and table.board.moves(here, table.space_of(each)) is not None
        ]
        if hunting and not self.figure and self.move != "away":
            found = table.pickable(found)
        if self.move == "toward-weakest":
            found = picked(table, "weakest", context.you, found)
        return [table.space_of(each) for each in found]

    def choices(self, context: QuestContext) -> list[str]:
        table, enemy = context.table, context.you or ""
        here, turn = table.space_of(enemy), table.turn_of(enemy)
        goals = self._goals(context, here)
        spaces = movement.steps(table, enemy, (turn.actions if turn else ACTIONS) - self.cost + 1)
        if self.move != "to-range":
            return movement.best_steps(table, enemy, spaces, goals, away=self.move == "away")

        def misfit(space: str) -> int:
            """Out of sight is worse than any range at which it could attack."""
            far, seen = (
                movement.distance(table, space, goals),
                any(table.board.sees(space, goal) for goal in goals),
            )
            return abs(far - self.range) if seen and far <= self.range else self.range + far

        return least({space: misfit(space) for space in spaces if misfit(space) < misfit(here)})

    def perform(self, context: QuestContext, choices: list[str]) -> Flow[None]:
        table = context.table
        options = [movement.option(space, verb="it moves") for space in choices]
        space = (
            yield from _group_picks(context, later("{name} moves. The group chooses where."), options)
        ).space or ""
        table.turn.actions -= movement.cost(table, space) - 1
        yield from movement.move(table, context.you or "", space)

    def deed(self, voice: Voice) -> str:
        heroes = "the weakest hero" if self.move == "toward-weakest" else "the nearest hero"
        goal = words.the(words.spoken(self.place)) if self.place else heroes
        if self.figure:
            goal = "its last attacker" if self.figure.who == "attacker" else self.figure.words(voice)
        if self.move == "to-range":
            return f"move to keep {goal} at range {self.range}"
        return f"move {'away from' if self.move == 'away' else 'toward'} {goal}"


class Use(Line):
    """Uses an ability of this name.

    Example: `{use: Knit, once: turn, target: {one: ally, range: 1, pick: most-damaged}, do: {heal: 3}}`
    """

    use: Text
    target: Target | None = None
    """One thing for its effects to act on."""
    do: Effects
    """The line is possible only if the first of these would do something."""

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if self.target and not self.target.one:
            raise ValueError("A line's 'target' is one thing, such as {one: hero}. For several, use 'to'.")
        return self

    @property
    def key(self) -> str:
        return original(self.use)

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
                context,
                later("{name} uses {ability}. The group chooses the target."),
                options,
                ability=self.use,
            )
            choice = choices[options.index(chosen)]
        aimed = self._aimed(context, choice)
        victim = table.named(aimed.target) if aimed.target else None
        table.emit(CardUsed(table.named(context.you or ""), Named(self.use, self.use), victim))
        yield from run(self.do, aimed)

    def deed(self, voice: Voice) -> str:
        return in_one_breath(self.do, self.target.addressed(voice) if self.target else voice)

    def deed_and_proviso(self, voice: Voice) -> str:
        # At the end, a proviso would seem to govern only the last of several effects.
        proviso = self.proviso(replace(voice))
        return f"{self.use}:{proviso}{',' * bool(proviso)} {self.deed(voice)}"


LINES = (Attack, Move, Use)
