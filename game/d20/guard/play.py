"""The guard game's other parts and words: wounds, and turning to face."""

from typing import Annotated, Literal

from game.core import language
from game.core.decisions import Flow, Option, settle
from game.core.language import tr
from game.d20 import aiming, named, senses, statuses
from game.d20.deeds import D20Context, Tags
from game.d20.events import Happened
from game.d20.geometry import areas, measure
from game.d20.guard.defenses import facing, toward_nearest_foe
from game.d20.parts import Dying
from game.d20.table import D20Table
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE

WOUND = "wound"
FATAL_WOUNDS = 3

_NEAR = 30


class Wounds(Dying):
    """Each time that Hit Points run out is a wound, and the third is the last."""

    def struck(self, table: D20Table, hero: str, tags: Tags, was_up: bool) -> None:
        if was_up and "nonlethal" not in tags:
            statuses.set_value(table, hero, WOUND, table.value(hero, WOUND) + 1)
            if table.value(hero, WOUND) >= FATAL_WOUNDS:
                statuses.die(table, hero)

    def linger(self, table: D20Table, hero: str) -> Flow[None]:
        self.steady(table, hero)
        yield from ()

    def steady(self, table: D20Table, hero: str) -> None:
        statuses.set_value(table, hero, named.DYING, 0)


def _behind(table: D20Table, figure: str, direction: measure.Direction) -> list[str]:
    body = table.body(figure)
    foes = (foe for foe in aiming.of_side(table, figure, "foe") if not senses.is_lost(table, foe))
    return [
        foe
        for foe in foes
        if table.feet(figure, foe) <= _NEAR and not measure.in_front(body, direction, table.body(foe))
    ]


class Face(Effect):
    """You turn where you stand. Example: `{face: choice}`"""

    face: Annotated[Literal["choice", "nearest", "away"], ANY_CASE]
    """By `choice`, if a foe within 30 feet is behind you, or to the `nearest` foe. With `away`, the target
    turns its back."""

    def hindrance(self, context: D20Context) -> str | None:
        table, you = context.table, context.you or ""
        if self.face == "nearest":
            return None
        if self.face == "away":
            return None if table.present(context.target) else tr("There is nobody to turn round.")
        return (
            None
            if table.can_act(you) and _behind(table, you, facing(table, you))
            else tr("No foe is behind you.")
        )

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        if self.hindrance(context):
            return
        if self.face == "nearest":
            table.state.facings[you] = toward_nearest_foe(table, you)
        elif self.face == "choice":
            yield from self._choose(table, you)
        elif target := context.target:
            table.state.facings[target] = measure.heading(table.body(you), table.body(target))
            news = tr("{figure} is turned about.", figure=table.name_of(target))
            table.emit(Happened("turned", news, table.named(target)))

    def _choose(self, table: D20Table, you: str) -> Flow[None]:
        def exposure(name: str) -> tuple[int, bool]:
            direction = measure.DIRECTIONS[name]
            return sum(
                _NEAR + 5 - table.feet(you, foe) for foe in _behind(table, you, direction)
            ), direction != facing(table, you)

        names = sorted(measure.DIRECTIONS, key=exposure)
        options = [
            self._option(table, you, name) for name in (names if you in table.state.heroes else names[:1])
        ]
        chosen = yield from settle(
            "square", you, tr("Which way does {hero} face?", hero=table.name_of(you)), options
        )
        table.state.facings[you] = measure.DIRECTIONS[chosen.subject or ""]

    def _option(self, table: D20Table, you: str, name: str) -> Option:
        direction, body = measure.DIRECTIONS[name], table.body(you)
        behind = language.listed(map(table.name_of, _behind(table, you, direction)))
        front = (
            each
            for each in areas.emanation(body, 10)
            if each not in body and measure.in_front(body, direction, (each,))
        )
        return Option(
            f"face {name}",
            aiming.direction_name(name),
            "aim",
            detail=tr("Behind you: {foes}.", foes=behind) if behind else tr("Nobody is behind you."),
            subject=name,
            square=(body[0][0] + direction[0], body[0][1] + direction[1]),
            squares=tuple(each for each in front if each in table.board.squares),
        )

    def words(self, voice: Voice) -> str:
        if self.face == "away":
            return f"turn {voice.the_target()} to face away from {voice.you}"
        return "turn to face any way" if self.face == "choice" else "turn to face the nearest foe"
