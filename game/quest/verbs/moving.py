"""Effects that move figures."""

from typing import ClassVar, Self

from pydantic import model_validator

from game.core import words
from game.core.decisions import Decision, Flow, Option, settle
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.targets import YOU, Target
from game.effects.terms import Positive
from game.quest import movement
from game.quest.triggers import QuestContext
from game.quest.verbs.fighting import Aimed

_STAY = Option("stay", "Stay here", "decline")


class Going(Aimed):
    """A figure goes by its own will, or with `toward` or `away_from` as far as it can that way."""

    toward: Target | None = None
    """It must go as far as it can toward this figure. Give an enemy this or `away_from`."""
    away_from: Target | None = None
    """It must go as far as it can from this figure."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        heading = self.toward or self.away_from
        if (self.toward and self.away_from) or (heading and heading.one == "space"):
            raise ValueError("Give either 'toward' or 'away_from', and make it a figure.")
        return self

    def within_reach(self, context: QuestContext, figure: str) -> list[str]:
        raise NotImplementedError

    def whom(self, context: QuestContext) -> Target:
        return self.to or YOU

    def on_course(self, context: QuestContext, figure: str, spaces: list[str]) -> list[str]:
        if not (heading := self.toward or self.away_from):
            return spaces
        goals = [context.table.space_of(each) for each in heading.candidates(context) if each != figure]
        return movement.best_steps(context.table, figure, spaces, goals, away=self.toward is None)

    def hindrance(self, context: QuestContext) -> str | None:
        table = context.table
        if not table.in_combat:
            return "Only in combat."
        able = any(
            table.is_up(each) and self.on_course(context, each, self.within_reach(context, each))
            for each in self.found(context)
        )
        return None if able else "There is nowhere to move."

    def where_to(self, context: QuestContext, prompt: str, options: list[Option]) -> Flow[str | None]:
        if self.toward or self.away_from:
            return (yield from settle("target", context.chooser, prompt, options)).space
        return (yield Decision("target", context.chooser, prompt, [*options, _STAY])).space

    def going(self, voice: Voice, verb: str, distance: str) -> str:
        subject = self.to.words(voice) if self.to else voice.you
        if heading := self.toward or self.away_from:
            distance += f" {'toward' if self.toward else 'away from'} {heading.words(voice)}"
        return f"{verb} {distance}" if subject == voice.you else f"{subject} {verb}s {distance}"


def _up_to(spaces: int) -> str:
    return f"{'up to ' * (spaces > 1)}{words.counted(spaces, 'space')}"


class Move(Going):
    """A figure may move up to so many spaces. Example: `{move: 2}`"""

    move: Positive

    def within_reach(self, context: QuestContext, figure: str) -> list[str]:
        return movement.steps(context.table, figure, self.move)

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)) if table.in_combat else ():
            left = self.move
            while table.is_up(figure) and (
                spaces := self.on_course(context, figure, movement.steps(table, figure, left))
            ):
                prompt = f"{context.source}: {table.name_of(figure)} may move {words.counted(left, 'space')}."
                if not (
                    space := (yield from self.where_to(context, prompt, [*map(movement.option, spaces)]))
                ):
                    break
                left -= movement.cost(table, space)
                yield from movement.move(table, figure, space)

    def words(self, voice: Voice) -> str:
        return self.going(voice, "move", _up_to(self.move))

    def gist(self, voice: Voice) -> str:
        return f"move {self.move}"


class Jump(Going):
    """A figure may jump to a space in this range, ignoring what lies between.

    Example: `{jump: 2, toward: {one: hero, pick: weakest}}`
    """

    jump: Positive

    def within_reach(self, context: QuestContext, figure: str) -> list[str]:
        board, here = context.table.board, context.table.space_of(figure)
        if movement.is_rooted(context.table, figure):
            return []
        return [space for space in board.spaces if 0 < (board.range(here, space) or 0) <= self.jump]

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)) if table.in_combat else ():
            if table.is_up(figure) and (
                spaces := self.on_course(context, figure, self.within_reach(context, figure))
            ):
                options = [movement.option(space, verb="jump") for space in spaces]
                prompt = f"{context.source}: {table.name_of(figure)} jumps where?"
                if space := (yield from self.where_to(context, prompt, options)):
                    yield from movement.carry(table, {figure: space}, "jumps")

    def words(self, voice: Voice) -> str:
        return self.going(voice, "jump", _up_to(self.jump))

    def gist(self, voice: Voice) -> str:
        return f"jump {self.jump}"


class Forcing(Aimed):
    """A figure is moved whether it likes it or not, a space at a time, and whatever the ground costs."""

    verb: ClassVar[str]

    def _spaces(self, context: QuestContext, figure: str) -> list[str]:
        table, here = context.table, context.table.space_of(figure)
        origin = table.space_of(context.you) if context.you else here
        steps = list(table.board.adjacent(here))
        return movement.best_steps(table, figure, steps, [origin], away=self.verb == "push")

    def found(self, context: QuestContext) -> list[str]:
        return [
            each for each in super().found(context) if context.table.in_combat and self._spaces(context, each)
        ]

    def hindrance(self, context: QuestContext) -> str | None:
        if super().found(context) and not self.found(context):
            return f"There is nowhere to {self.verb}." if context.table.in_combat else "Only in combat."
        return super().hindrance(context)

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)):
            for _ in range(getattr(self, self.verb)):
                if not table.present(figure) or not (spaces := self._spaces(context, figure)):
                    break
                options = [movement.option(space, verb=self.verb) for space in spaces]
                prompt = f"{context.source}: {self.verb} {table.name_of(figure)} where?"
                chosen = yield from settle("target", context.chooser, prompt, options)
                yield from movement.carry(table, {figure: chosen.space or ""}, f"is {self.verb}ed")

    def forcing(self, voice: Voice, way: str) -> str:
        subject, spaces = self.subject(voice), words.counted(getattr(self, self.verb), "space")
        # "In range 1 2 spaces away" would run two numbers together.
        return f"{self.verb} {subject} " + (
            f"{way} by {spaces}" if subject[-1].isdigit() else f"{spaces} {way}"
        )

    def gist(self, voice: Voice) -> str:
        return self.verb


class Push(Forcing):
    """Forces a figure so many spaces away from you. Example: `{push: 1, to: {each: enemy, range: 0}}`"""

    verb = "push"
    push: Positive

    def words(self, voice: Voice) -> str:
        return self.forcing(voice, "away")


class Pull(Forcing):
    """Forces a figure so many spaces toward you. Example: `{pull: 2, to: {one: enemy, range: 2}}`"""

    verb = "pull"
    pull: Positive

    def words(self, voice: Voice) -> str:
        return self.forcing(voice, "closer")


class Swap(Effect):
    """You change places with one figure. Example: `{swap: {one: ally, range: 2}}`"""

    swap: Target

    @model_validator(mode="after")
    def _is_one_figure(self) -> Self:
        if self.swap.one in (None, "space") and self.swap.who not in ("target", "attacker"):
            raise ValueError("Swap with one figure, such as 'target' or {one: ally, range: 2}.")
        return self

    def _found(self, context: QuestContext) -> list[str]:
        table, you = context.table, context.you or ""
        if not table.in_combat or not table.present(you) or movement.is_rooted(table, you):
            return []
        return [each for each in self.swap.candidates(context) if table.space_of(each) != table.space_of(you)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self._found(context) else "There is nobody to swap places with."

    def apply(self, context: QuestContext) -> Flow[None]:
        table, you = context.table, context.you or ""
        for other in (yield from self.swap.choose(context, self._found(context))):
            yield from movement.carry(
                table, {you: table.space_of(other), other: table.space_of(you)}, "is swapped"
            )

    def words(self, voice: Voice) -> str:
        return f"swap places with {self.swap.words(voice)}"

    def gist(self, voice: Voice) -> str:
        return "swap places"


EFFECTS = (Move, Jump, Push, Pull, Swap)
