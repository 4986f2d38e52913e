"""Using a card: whether it can be, at what, and playing it out. Heroes and monsters share all of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.core import language
from game.core.decisions import Flow, Odds, settle
from game.core.events import Named
from game.core.language import tr
from game.d20 import aiming, checks, holding, openings, senses, statuses, strikes, uses
from game.d20.aiming import Area
from game.d20.cards import Aim, Card, Way
from game.d20.deeds import D20Context, Deed, Moment, Tags
from game.d20.events import AreaFilled, DamageAdjusted, Happened
from game.d20.geometry import measure
from game.d20.items import Item
from game.d20.kit import Source
from game.d20.sheet import Strike
from game.d20.table import D20Table
from game.d20.triggers import respond
from game.effects import effect
from game.effects.context import Context
from game.story.combat_events import CardUsed


class Play(NamedTuple):
    figure: str
    source: Source
    way: Way
    target: str | None = None
    strike: Strike | None = None
    area: Area | None = None
    """If it is left out, a hero is asked once the action has begun."""


def ways(source: Source) -> tuple[Way, ...]:
    return source.feature.every_way if isinstance(source.feature, Card) else ()


def cost(table: D20Table, figure: str, source: Source, way: Way) -> int:
    """An item that is not in hand is drawn first."""
    drawing = isinstance(source.feature, Item) and source.key not in holding.held(table, figure)
    return (way.actions or 0) + drawing


def context_of(table: D20Table, play: Play) -> D20Context:
    source = play.source
    deed = Deed(
        source.key, uses.tags_of(source), source.status, play.strike, play.area.squares if play.area else ()
    )
    return Context(table, play.figure, play.target, source=source.feature.name, moment=deed)


def unaffordable(table: D20Table, figure: str, tags: Tags, actions: int) -> str | None:
    if name := openings.forbidding(table, figure, tags):
        return tr("Not while {condition}.", condition=name.lower())
    if not (turn := table.turn_of(figure)):
        return None
    if actions > turn.actions:
        return tr("It takes {actions}.", actions=language.counted(actions, "action"))
    return table.rules.turns.hindrance(turn, tags, actions)


def hindrance(table: D20Table, figure: str, source: Source, way: Way) -> str | None:
    """Whatever it might be aimed at."""
    actions = cost(table, figure, source, way)
    if table.in_combat and way.actions is None:
        return tr("Not in combat.")
    if table.in_combat and actions > (way.actions or 0) and not holding.free_hands(table, figure):
        return tr("Needs a free hand.")
    return uses.hindrance(table, figure, source) or unaffordable(table, figure, uses.tags_of(source), actions)


def possible(table: D20Table, figure: str, source: Source, way: Way) -> list[Play] | str:
    """Each way to aim it that would do something, or else why there is none."""
    if reason := hindrance(table, figure, source, way):
        return reason
    blank, aim = Play(figure, source, way), way.target
    context, effects = context_of(table, blank), way.before + way.do
    if way.before and (reason := effect.hindrance(way.before[:1], context)):
        return reason
    if not aim:
        return effect.hindrance(effects, context) or [blank]
    if aim.is_area:
        return [blank]
    found, reason = [], None
    for play in _aimed(context, blank, aim):
        aimed = context_of(table, play) if play.strike else context.aimed(play.target, None)
        if why := effect.hindrance(effects, aimed):
            reason = reason or why
        else:
            found.append(play)
    return found or reason or tr("There is nothing in range to use it on.")


def _aimed(context: D20Context, blank: Play, aim: Aim) -> Iterator[Play]:
    table, (figure, source, way) = context.table, blank[:3]
    if aim.range != "weapon":
        for target in aiming.creatures(context, aim):
            yield Play(figure, source, way, target)
        return
    foes = aiming.of_side(table, figure, aim.creature)
    for strike in strikes.ready(table, figure, aim.sheathed):
        for target in foes if strike.traits.issuperset(aim.weapon) else ():
            if strikes.reaches(table, figure, strike, target, aim.farther) and aim.applies(
                context.aimed(target, None)
            ):
                yield Play(figure, source, way, target, strike)


def odds(table: D20Table, play: Play) -> Odds | None:
    if play.way.target and not play.target:
        return None
    context = context_of(table, play)
    return next(filter(None, (each.odds(context) for each in play.way.do)), None)


def pay(table: D20Table, figure: str, tags: Tags, actions: int) -> None:
    if turn := table.turn_of(figure):
        turn.actions -= actions
        turn.taken += (tuple(sorted(tags)),) * bool(actions)
    if actions:
        statuses.end(table, lambda status: (status.figure, status.ends) == (figure, "action"), quietly=True)


def commence(table: D20Table, figure: str, tags: Tags) -> Flow[bool]:
    """False if the action is spoiled before it does anything."""
    if tags.isdisjoint(("quiet", "attack")):
        senses.come_out(table, figure)
    moment = Moment("provokes", figure, tags=tags)
    if "manipulate" in tags and table.in_combat:
        yield from respond(table, moment)
    if "spell" in tags and not moment.foiled and table.can_act(figure):
        yield from respond(table, moment := Moment("casts", figure, tags=tags))
    if moment.foiled and table.present(figure):
        news = tr("{figure}’s action comes to nothing.", figure=table.name_of(figure))
        table.emit(Happened("foiled", news, table.named(figure)))
    return not moment.foiled and table.can_act(figure)


def perform(table: D20Table, play: Play) -> Flow[None]:
    figure, source, way = play[:3]
    aim, tags = way.target, uses.tags_of(source)
    table.at_work = context_of(table, play), (*way.before, *way.do)
    if aim and aim.is_area and not play.area:
        play = play._replace(area=(yield from _place(context_of(table, play), aim)))
    others = yield from _other_targets(table, play)
    pay(table, figure, tags, cost(table, figure, source, way))
    card, origin = Named(source.key, source.feature.name), table.square_of(figure)
    # A plain Strike or Stride tells of itself.
    if "plain" not in tags:
        table.emit(CardUsed(table.named(figure), card, table.named(play.target) if play.target else None))
    uses.spend(table, figure, source)
    if not (yield from commence(table, figure, tags)):
        return
    if aim and aim.sheathed and play.strike and play.strike.item:
        holding.take_up(table, figure, play.strike.item)
    context = context_of(table, play)
    context.moment = replace(context.moment, rolled={} if play.area else None)
    targets = aiming.caught(context, aim, play.area.squares) if aim and play.area else [play.target]
    hostile = any(each and table.is_enemy(each) != table.is_enemy(figure) for each in targets)
    attacks = turn.attacks if (turn := table.turn_of(figure)) else 0
    if play.area and table.in_combat:
        if "attack" in tags and play.area.handle not in (body := table.body(figure)):
            table.state.facings[figure] = measure.heading(body, (play.area.handle,))
        table.emit(AreaFilled(table.named(figure), card, play.area.squares, source.feature.traits))
    yield from effect.run(way.before, context)
    for target in targets:
        if table.present(figure) and (target is None or (yield from touches(table, play, target, tags))):
            yield from effect.run(way.do, context.aimed(target, None))
    context.moment = replace(context.moment, tags=tags | {"again"})
    for target in others:
        if table.present(figure) and (yield from touches(table, play, target, tags)):
            yield from effect.run(way.do, context.aimed(target, None))
    if table.is_up(figure):
        yield from _finish(
            table,
            figure,
            tags | {"hostile"} if hostile or (turn and turn.attacks > attacks) else tags,
            origin,
        )


def _other_targets(table: D20Table, play: Play) -> Flow[list[str]]:
    """All are chosen before any is touched. A monster keeps to its first."""
    aim, chosen = play.way.target, list[str]()
    if not (aim and play.target) or play.way.times == 1:
        return chosen
    context = context_of(table, play)
    able = [
        each
        for each in aiming.creatures(context, aim)
        if each == play.target
        or (
            play.figure in table.state.heroes and not effect.hindrance(play.way.do, context.aimed(each, None))
        )
    ]
    for _ in range(play.way.times - 1):
        chosen.append(
            (yield from aiming.choose(context, able, tr("{card}: and whom else?", card=context.source)))
        )
    return chosen


def _finish(table: D20Table, figure: str, tags: Tags, origin: tuple[int, int]) -> Flow[None]:
    if "quiet" not in tags:
        senses.come_out(table, figure)
    yield from respond(table, Moment("acts", figure, tags=tags))
    # A move that went somewhere has provoked already, as it left each square.
    if "move" in tags and table.in_combat and table.is_up(figure) and table.square_of(figure) == origin:
        yield from respond(table, Moment("provokes", figure, tags=tags))


def touches(table: D20Table, play: Play, target: str, tags: Tags) -> Flow[bool]:
    if not table.present(target):
        return False
    if play.strike:
        return True
    if shrugged := sorted(table.kit(target).immune & tags):
        table.emit(DamageAdjusted(table.named(target), shrugged[0], None))
        return False
    if play.area or target == play.figure:
        return True
    if "attack" not in tags:
        return (yield from checks.finds(table, play.figure, target))
    if not (found := (yield from strikes.may_attack(table, play.figure, target, tags))) and (
        turn := table.turn_of(play.figure)
    ):
        turn.attacks += 1
    return found


def _place(context: D20Context, aim: Aim) -> Flow[Area]:
    table, figure = context.table, context.you or ""
    placings = aiming.placings(context, aim) or [Area("here", "", table.square_of(figure), ())]
    options = [aiming.option(context, aim, area) for area in placings]
    chosen = yield from settle("square", figure, tr("{card}: where?", card=context.source), options)
    return placings[options.index(chosen)]
