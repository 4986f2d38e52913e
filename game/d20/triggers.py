"""Offering a moment to everything that might answer it."""

from game.core import words
from game.core.decisions import Decision, Flow, Option
from game.core.events import Named
from game.core.language import later, tr
from game.d20 import openings, uses
from game.d20.deeds import D20Context, Deed, Moment
from game.d20.features import Trigger
from game.d20.kit import Source
from game.d20.table import D20Table
from game.effects.context import Context
from game.effects.effect import hindrance, in_one_breath, run
from game.story.combat_events import CardUsed

_PROMPTS = {
    "provokes": later("{figure} drops their guard."),
    "rolls": later("{figure} is about to roll."),
    "targeted": later("{figure} is being attacked."),
    "is-hit": later("{figure} has been hit."),
    "defends": later("{figure}’s guard has held."),
    "struck": later("{figure} is about to take {amount} damage."),
    "blocks": later("{figure} has blocked the blow."),
    "hurt": later("{figure} has taken {amount} damage."),
    "hits": later("{figure} has hit."),
    "fells": later("{figure} has felled a foe."),
    "falls": later("{figure} is falling {amount} feet."),
}
_ANY_MOMENT = later("{figure}: there is something to be done now.")


def can_react(table: D20Table, figure: str) -> bool:
    combat = table.state.combat
    spent = combat and figure in combat.reacted
    return not spent and table.can_act(figure) and "no-reactions" not in table.kit(figure).knacks


def respond(table: D20Table, moment: Moment, passed: list[str] | None = None) -> Flow[None]:
    """`passed` keeps those who have let this action go by, so that they are not asked at every square."""
    owners = [moment.figure, *[each for each in table.state.squares if each != moment.figure]]
    for owner in owners:
        for trigger, source in table.kit(owner).triggers.get(moment.when, ()) if table.present(owner) else ():
            if moment.foiled or (passed and owner in passed):
                continue
            if (context := _context(table, owner, trigger, source, moment)) is None:
                continue
            interrupted, table.at_work = table.at_work, (context, trigger.do)
            if (yield from _wanted(context, trigger, source, moment)):
                yield from _answer(context, trigger, source)
            elif passed is not None:
                passed.append(owner)
            table.at_work = interrupted


def _context(
    table: D20Table, owner: str, trigger: Trigger, source: Source, moment: Moment
) -> D20Context | None:
    """None if the trigger cannot answer."""
    own, status = owner == moment.figure, source.status
    other = moment.other if own else moment.figure
    side = "you" if own else "ally" if table.is_enemy(owner) == table.is_enemy(moment.figure) else "foe"
    if (
        trigger.who not in (side, "anyone", side != "foe" and "friend")
        or (owner, id(trigger)) in table.answering
        or not table.present(owner)
    ):
        return None
    if trigger.involving and moment.tags.isdisjoint(trigger.involving):
        return None
    if status and (status not in table.state.statuses or status.against not in (None, other)):
        return None
    if trigger.reaction and not can_react(table, owner):
        return None
    if (not own and not table.can_act(owner)) or not _is_near(
        table, owner, moment.figure if not own else other, trigger
    ):
        return None
    tags = uses.tags_of(source)
    if trigger.reaction and openings.forbidding(table, owner, tags):
        return None
    target = owner if own and trigger.who in ("anyone", "friend") else other
    context = Context(
        table,
        owner,
        target,
        attacker=other,
        source=source.feature.name,
        moment=Deed(source.key, tags, status, moment=moment),
    )
    # A limit on a card that can be played is a limit on playing it.
    if _is_spent_by(trigger) and uses.hindrance(table, owner, source):
        return None
    return context if trigger.applies(context) and not hindrance(trigger.do, context) else None


def _is_spent_by(trigger: Trigger) -> bool:
    return trigger.reaction or trigger.optional


def _is_near(table: D20Table, owner: str, other: str | None, trigger: Trigger) -> bool:
    if trigger.range is None or not table.in_combat or owner == other:
        return True
    if other is None:
        return trigger.who in ("anyone", "friend")
    if isinstance(trigger.range, int):
        return table.feet(owner, other) <= trigger.range
    return openings.threatens(table, owner, other)


def _wanted(context: D20Context, trigger: Trigger, source: Source, moment: Moment) -> Flow[bool]:
    table, owner = context.table, context.you or ""
    if owner not in table.state.heroes or not _is_spent_by(trigger):
        return True
    voice = table.voice()
    voice.target = voice.again = table.name_of(context.target) if context.target else ""
    use = Option(
        f"react {source.key}",
        f"{table.name_of(owner)}: {source.feature.name}",
        "react",
        hero=owner,
        card=source.key,
        figure=context.target,
        chances=trigger.do[0].odds(context),
        detail=words.sentence(in_one_breath(trigger.do, voice)),
    )
    decline = Option("decline", tr("Keep the reaction") if trigger.reaction else tr("Not now"), "decline")
    prompt = tr(
        _PROMPTS.get(moment.when, _ANY_MOMENT), figure=table.name_of(moment.figure), amount=moment.amount
    )
    if moment.check:
        prompt += f" {moment.check.purpose}."
    return (yield Decision("react", owner, prompt, [use, decline])).kind == "react"


def _answer(context: D20Context, trigger: Trigger, source: Source) -> Flow[None]:
    table, owner = context.table, context.you or ""
    if trigger.reaction and table.state.combat:
        table.combat.reacted += (owner,)
        table.teach("reactions")
    if _is_spent_by(trigger):
        table.emit(CardUsed(table.named(owner), Named(source.key, source.feature.name)))
        uses.spend(table, owner, source)
    before = table.answering
    table.answering = (*before, (owner, id(trigger)))
    yield from run(trigger.do, context)
    if trigger.reaction and table.is_up(owner):
        tags = uses.tags_of(source)
        yield from respond(table, Moment("acts", owner, tags=tags.union(("hostile",) * ("attack" in tags))))
    table.answering = before
