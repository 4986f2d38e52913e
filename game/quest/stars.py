"""A roll is on the table: the cards that can still change it, and the spending of its stars."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import language, words
from game.core.decisions import Decision, Flow, Option
from game.core.language import tr
from game.core.records import record
from game.effects.context import Context
from game.effects.effect import hindrance, in_one_breath, run
from game.quest.abilities import StarAbility
from game.quest.dice import Roll
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext, in_vain, most_gained, respond
from game.story.combat_events import CardUsed


@record
class _Use:
    card: str
    number: int
    """Its place among the card's star abilities."""
    ability: StarAbility
    context: QuestContext


def settle_roll(table: QuestTable, roll: Roll, targets: Sequence[str] = ()) -> Flow[None]:
    """`targets` are an attack's, in the order of the roll's `needs`."""
    if roll.falls_short:
        roll.hope = _hope(roll, _uses(table, roll, targets))
        prompt = tr(
            "{roller} has {successes}. Change the roll?",
            roller=table.name_of(roll.roller),
            successes=language.successes(roll.successes),
        )
        yield from respond(table, "falls-short", roll.roller, moment=roll, prompt=prompt)
    while uses := _worth_offering(roll, _uses(table, roll, targets)):
        table.teach("stars")
        options = [_option(table, use) for use in uses]
        keep = Option("no-stars", tr("Spend no more") if roll.stars_spent else tr("Spend none"), "decline")
        prompt = tr(
            "{roller} has {stars} to spend.",
            roller=table.name_of(roll.roller),
            stars=language.counted(roll.stars, "star"),
        )
        chosen = yield Decision("stars", roll.roller, prompt, [*options, keep])
        if chosen == keep:
            return
        use = uses[options.index(chosen)]
        roll.stars_spent += use.ability.cost
        table.use(use.card)
        table.emit(CardUsed(table.named(roll.roller), table.card_named(use.card), stars=use.ability.cost))
        yield from run(use.ability.do, use.context)


def _uses(table: QuestTable, roll: Roll, targets: Sequence[str]) -> list[_Use]:
    if not roll.stars or roll.roller not in table.state.heroes or not table.is_up(roll.roller):
        return []
    kinds = ("any", roll.kind) if roll.kind == "skill" else ("any", "attack", roll.kind)
    hit = [each for each, needed in zip(targets, roll.needs, strict=False) if roll.successes >= needed]
    target = next(iter(hit or targets), None)
    uses, stars, hits = [], roll.stars, roll.hits
    for key, card in table.hand(roll.roller):
        for number, star in enumerate(card.stars):
            fits = star.roll in kinds and star.cost <= stars and (hits or not star.on_hit)
            if not fits or table.uses_left(key) == 0:
                continue
            context = Context(table, roll.roller, target, source=card.name, moment=roll)
            if star.applies(context) and not hindrance(star.do, context):
                uses.append(_Use(key, number, star, context))
    return uses


def _hope(roll: Roll, uses: Sequence[_Use]) -> int:
    """No fewer than the successes that the roll's stars could buy."""
    return sum(roll.stars // use.ability.cost * most_gained(use.ability.do, use.context) for use in uses)


def _worth_offering(roll: Roll, uses: Sequence[_Use]) -> list[_Use]:
    hope = _hope(roll, uses)
    return [use for use in uses if not in_vain(use.ability.do, roll, hope)]


def _option(table: QuestTable, use: _Use) -> Option:
    star = use.ability
    return Option(
        f"star {use.card}" + (f" {use.number + 1}" if use.number else ""),
        f"{table.title_of('card', use.card)} ({language.counted(star.cost, 'star')})",
        "star",
        card=use.card,
        cost=star.cost,
        detail=words.sentence(in_one_breath(star.do, replace(table.voice(), target="the target"))),
    )
