"""A challenge's check: who may try it, its odds, and the entry that each degree leads to."""

from typing import Annotated

from game.core import language, words
from game.core.decisions import Flow, Odds
from game.core.language import tr
from game.d20 import checks, openings, uses
from game.d20.cards import Action
from game.d20.deeds import D20Context
from game.d20.degrees import Degree
from game.d20.features import AnyCard, BonusType, Stat
from game.d20.sheet import stat_name
from game.d20.sums import Part, total
from game.effects.conditions import Conditional
from game.effects.context import Voice
from game.effects.effect import run
from game.effects.terms import Change, Positive, Several, Some, Word, refers_to
from game.story.adventure import Check
from game.story.ids import EntryId
from game.story.state import Task

_LORE, _LORE_BONUS = "lore", 2


class Edge(Conditional):
    """A bonus or a penalty on a challenge. Example: `{add: 2, if: {has: farmhand}}`"""

    add: Change
    """How much."""
    type: BonusType | None = "circumstance"
    """Of one type, only the highest counts."""


class SkillCheck(Check):
    """A check that picks an entry. For `per_successes`, a success counts as 1 and a critical one as 2.

    Example: `{check: athletics, action: climb, dc: 15, success: on-top, failure: slid-back}`
    """

    check: Some[Stat]
    """A skill, a save or `perception`. Of several, each hero rolls their best."""
    lore: AnyCard | None = None
    """A background whose Lore bears on this. Its heroes may roll that skill, with +2."""
    dc: Positive
    """What must be reached."""
    action: Annotated[str, refers_to("action")] | None = None
    """The skill action that it is, with that action's traits, and its need for training and tools."""
    traits: Several[Word] = ()
    """More that it involves, such as `trap` or `stonework`."""
    bonus: Several[Edge] = ()
    """What else is added."""
    critical_success: EntryId | None = None
    """If left out, the entry for a success."""
    success: EntryId
    """The entry for a success."""
    failure: EntryId
    """The entry for a failure."""
    critical_failure: EntryId | None = None
    """If left out, the entry for a failure."""

    def _unfit(self, context: D20Context, stat: str) -> str | None:
        table = context.table
        if not self.action:
            return None
        if name := openings.forbidding(table, context.you or "", frozenset((self.action,))):
            return tr("Not while {condition}.", condition=name.lower())
        return uses.unfit(table, context.you or "", table.card(self.action), stat)

    def _stats(self, context: D20Context) -> tuple[str, ...]:
        sources = context.table.kit(context.you or "").sources
        others = (
            each.skill
            for source in sources
            for each in source.feature.stands_in
            if each.action == self.action
        )
        return (*self.check, *others)

    def is_quick(self, context: D20Context) -> bool:
        return self.action in context.table.kit(context.you or "").hastened

    def _is_versed(self, context: D20Context) -> bool:
        return bool(self.lore and context.table.holds(context.you or "", self.lore))

    def hindrance(self, context: D20Context) -> str | None:
        if self._is_versed(context):
            return None
        reasons = [self._unfit(context, stat) for stat in self._stats(context)]
        return reasons[0] if all(reasons) else None

    def built(self, context: D20Context) -> checks.Check:
        table, hero = context.table, context.you or ""
        own = (self.action, *table.card(self.action).traits) if self.action else ()
        more = [Part(tr("here"), edge.add, edge.type) for edge in self.bonus if edge.applies(context)]
        ways = [(stat, more) for stat in self._stats(context) if not self._unfit(context, stat)]
        if self._is_versed(context):
            ways.append((_LORE, [*more, Part(tr("your subject"), _LORE_BONUS, None)]))
        tags, dc = frozenset((*own, *self.traits)), checks.fixed(self.dc)
        tried = (
            checks.build(table, hero, stat, checks.stat_name(table, stat), dc, tags=tags, more=parts)
            for stat, parts in ways or [(stat, more) for stat in self.check]
        )
        return max(tried, key=lambda check: total(check.parts))

    def odds(self, context: D20Context) -> Odds:
        return checks.odds(context.table, self.built(context))

    def attempt(self, context: D20Context) -> Flow[None]:
        context.table.teach("checks")
        degree = yield from checks.make(context.table, self.built(context))
        entry = getattr(self, degree.key) or (self.success if degree.succeeded else self.failure)
        context.table.plan(Task("entry", entry, context.you, max(0, degree - Degree.FAILURE)))
        if degree == Degree.CRITICAL_FAILURE and self.action:
            yield from run(context.table.shelf.deck(Action)[self.action].botched, context)

    def skills(self) -> str:
        return language.listed((stat_name(stat.rpartition(":")[2]) for stat in self.check), "or")

    def title(self) -> str:
        return tr("{skills}, DC {dc}", skills=self.skills(), dc=self.dc)

    def small_print(self, voice: Voice) -> list[str]:
        lines = [words.sentence(voice.name("card", self.action))] if self.action else []
        if self.lore:
            who = words.a(voice.name("card", self.lore))
            lines.append(words.sentence(tr("{who} may roll Lore, with +{add}", who=who, add=_LORE_BONUS)))
        return lines + [f"{words.signed(edge.add)}{edge.proviso(voice)}." for edge in self.bonus]
