"""Effects that work on something other than a figure: a fallen item, a cloud, another card."""

from dataclasses import replace
from typing import Annotated, Literal

from game.core.decisions import Flow, Option, settle
from game.core.language import tr
from game.d20 import aiming, plays, statuses, uses
from game.d20.deeds import D20Context, deed_of
from game.d20.events import Happened
from game.d20.features import ActionId, Feet
from game.d20.geometry import areas, lines, measure
from game.d20.kit import Source
from game.d20.state import Dropped
from game.effects.context import Voice
from game.effects.effect import Effect, hindrance, run
from game.effects.terms import ANY_CASE


class Fetch(Effect):
    """A light item on the ground floats so far toward a hero. Example: `{fetch: 20, within: 30}`"""

    fetch: Feet
    within: Feet
    """How near to you it must lie."""

    def _loose(self, context: D20Context) -> list[Dropped]:
        table = context.table
        body = table.body(context.you or "")
        return [
            each
            for each in table.state.dropped
            if table.item(each.item).hands < 2
            and not table.item(each.item).shield
            and measure.feet(body, (each.square,)) <= self.within
            and lines.cover(table.board, body, (each.square,)) is not None
        ]

    def hindrance(self, context: D20Context) -> str | None:
        return None if self._loose(context) else tr("Nothing light is lying near.")

    def apply(self, context: D20Context) -> Flow[None]:
        table, loose = context.table, {each.item: each for each in self._loose(context)}
        if not loose:
            return
        options = [Option(f"choose {key}", table.item(key).name, "choose", card=key) for key in loose]
        chosen = yield from settle(
            "target", context.chooser, tr("{card}: move what?", card=context.source), options
        )
        lying, heroes = loose[chosen.card or ""], list(filter(table.is_up, table.hero_ids()))
        hero = yield from aiming.choose(context, heroes, tr("{card}: toward whom?", card=context.source))
        near = lines.exposed(table.board, lying.square, areas.emanation((lying.square,), self.fetch))
        square = min((lying.square, *near), key=lambda each: measure.feet(table.body(hero), (each,)))
        dropped = list(table.state.dropped)
        dropped[dropped.index(lying)] = replace(lying, square=square)
        table.state.dropped = tuple(dropped)
        news = tr("{item} floats toward {hero}.", item=chosen.label, hero=table.name_of(hero))
        table.emit(Happened("fetched", news, table.named(hero)))

    def words(self, voice: Voice) -> str:
        return (
            f"float a dropped one-handed item within {self.within} feet up to {self.fetch} feet toward a hero"
        )

    def gist(self, voice: Voice) -> str:
        return "fetch an item"


class Disperse(Effect):
    """Ends each zone of this kind that the card's area touches. Example: `{disperse: concealing}`"""

    disperse: Annotated[Literal["concealing", "difficult"], ANY_CASE]

    def apply(self, context: D20Context) -> None:
        table, area = context.table, set(deed_of(context).area)
        statuses.end(
            table,
            lambda status: (
                table.status_card(status.card).zone == self.disperse and area.intersection(status.squares)
            ),
        )

    def words(self, voice: Voice) -> str:
        return (
            f"any {'mist' if self.disperse == 'concealing' else 'conjured difficult ground'} in the area ends"
        )


class Use(Effect):
    """You take an action that is aimed at a creature, at no cost. Example: `{use: demoralize}`"""

    use: ActionId

    def _aimed(self, context: D20Context) -> dict[str, D20Context]:
        """It involves this card's traits as well as its own."""
        table, deed = context.table, deed_of(context)
        card = table.card(self.use)
        tags = uses.tags_of(Source(self.use, card)) | deed.tags
        own = replace(context, moment=replace(deed, key=self.use, tags=tags, moment=None))
        aimed = {
            each: own.aimed(each, None)
            for each in (aiming.creatures(own, card.target) if card.target else ())
        }
        return {figure: each for figure, each in aimed.items() if not hindrance(card.do, each)}

    def hindrance(self, context: D20Context) -> str | None:
        return None if self._aimed(context) else tr("There is nothing in range to use it on.")

    def apply(self, context: D20Context) -> Flow[None]:
        table, card = context.table, context.table.card(self.use)
        if aimed := self._aimed(context):
            target = yield from aiming.choose(context, list(aimed), tr("{card}: whom?", card=card.name))
            play = plays.Play(context.you or "", Source(self.use, card), card)
            if (yield from plays.touches(table, play, target, deed_of(aimed[target]).tags)):
                yield from run(card.do, aimed[target])

    def words(self, voice: Voice) -> str:
        return f"use {voice.name('card', self.use)} at no cost"

    def gist(self, voice: Voice) -> str:
        return voice.name("card", self.use)


EFFECTS = (Fetch, Disperse, Use)
