"""Effects made of other effects: a choice among them, and doing them again."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, field_validator

from game.core import words
from game.core.decisions import Flow, Odds, Option, settle
from game.effects.amounts import Amount
from game.effects.context import Context, Voice
from game.effects.effect import Effect, Effects, hindrance, in_one_breath, run
from game.effects.targets import Target
from game.effects.terms import Term, Text

Deeds = Annotated[Effects, Field(min_length=1)]


class Mode(Term):
    """One of the things that a `choose` offers."""

    name: Text
    """What its button says."""
    do: Deeds
    """What it does."""


class Choose(Effect):
    """A hero picks among the modes that would do something. An enemy takes the first.

    Example: `{choose: [{name: Mend, do: {heal: 2}}, {name: Dash, do: {move: 1}}]}`
    """

    choose: Annotated[tuple[Mode, ...], Field(min_length=2)]

    def _useful(self, context: Context[Any]) -> list[Mode]:
        return [mode for mode in self.choose if not hindrance(mode.do, context)]

    def hindrance(self, context: Context[Any]) -> str | None:
        return None if self._useful(context) else hindrance(self.choose[0].do, context)

    def apply(self, context: Context[Any]) -> Flow[None]:
        if not (modes := self._useful(context)):
            return
        if context.you in (*context.table.enemy_ids(), *context.table.companion_ids()):
            # As with its lines, an enemy takes the first that is possible.
            modes = modes[:1]
        options = [self._option(context, mode) for mode in modes]
        chosen = yield from settle("target", context.chooser, f"{context.source}: choose one.", options)
        yield from run(modes[options.index(chosen)].do, context)

    def _option(self, context: Context[Any], mode: Mode) -> Option:
        name = context.table.name_of(context.target) if context.target else ""
        name = "that space" if context.space else name
        detail = words.sentence(
            in_one_breath(mode.do, replace(context.table.voice(), target=name, again=name))
        )
        number = self.choose.index(mode) + 1
        return Option(f"mode {number}", mode.name, "choose", chances=mode.do[0].odds(context), detail=detail)

    def words(self, voice: Voice) -> str:
        aim = f"choose {voice.the_target()}, then one" if voice.target != voice.again else "choose one"
        modes = [f"{mode.name}: {in_one_breath(mode.do, replace(voice))}" for mode in self.choose]
        return ". ".join([aim, *modes])

    def gist(self, voice: Voice) -> str:
        return words.listed((mode.name.lower() for mode in self.choose), "or")


class ForEach(Effect):
    """Plays effects with each of several figures as the target.

    Example: `{for_each: {each: enemy, range: 0}, do: {push: 1}}`
    """

    for_each: Target
    do: Deeds
    """Played once for each."""

    @field_validator("for_each")
    @classmethod
    def _is_several(cls, target: Target) -> Target:
        if target.one:
            raise ValueError("'for_each' needs several figures, such as {each: enemy, range: 1}.")
        return target

    def hindrance(self, context: Context[Any]) -> str | None:
        reasons = [hindrance(self.do, context.aimed(each, None)) for each in self.for_each.matching(context)]
        if not reasons:
            return self.for_each.absence(context.table.voice())
        return reasons[0] if all(reasons) else None

    def apply(self, context: Context[Any]) -> Flow[None]:
        for figure in self.for_each.matching(context):
            if context.table.present(figure):
                yield from run(self.do, context.aimed(figure, None))

    def words(self, voice: Voice) -> str:
        whom = self.for_each.words(voice)
        each = "that hero" if "hero" in whom or ("ally" in whom and voice.you == "you") else "that enemy"
        return f"for {whom}, {in_one_breath(self.do, replace(voice, target=each, again=each))}"

    def gist(self, voice: Voice) -> str:
        return f"{self.do[0].gist(voice)} each"


class Repeat(Effect):
    """Plays effects so many times. Example: `{repeat: 2, do: {attack: weapon}}`"""

    repeat: Amount
    do: Deeds
    """Played each time."""

    def hindrance(self, context: Context[Any]) -> str | None:
        return hindrance(self.do, context) if self.repeat.of(context) else "There is nothing to count."

    def odds(self, context: Context[Any]) -> Odds | None:
        return self.do[0].odds(context)

    def apply(self, context: Context[Any]) -> Flow[None]:
        for _ in range(self.repeat.of(context)):
            yield from run(self.do, context)

    def words(self, voice: Voice) -> str:
        deed = in_one_breath(self.do, voice)
        number, _, rest = self.repeat.words(voice, "times").partition(" times")
        return f"do this { {'1': 'once', '2': 'twice'}.get(number, f'{number} times') }{rest}: {deed}"

    def gist(self, voice: Voice) -> str:
        return f"{self.do[0].gist(voice)} ×{self.repeat.brief(voice)}"


EFFECTS = (Choose, ForEach, Repeat)
