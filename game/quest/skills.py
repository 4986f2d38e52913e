"""A challenge's skill roll: its dice, its exact odds, and the entry that the result picks."""

from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.core import language, words
from game.core.decisions import Band, Flow, Odds
from game.core.language import later, tr
from game.effects.conditions import Conditional
from game.effects.context import Voice
from game.effects.effect import Effects, in_one_breath, run
from game.effects.terms import Change, Count, Several, Some
from game.quest import bonuses, dice
from game.quest.abilities import Skill
from game.quest.bonuses import Occasion
from game.quest.dice import Roll
from game.quest.stars import settle_roll
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext
from game.story.adventure import Check
from game.story.ids import EntryId
from game.story.state import Task

_NAMES = {
    "acrobatics": later("Acrobatics"),
    "arcana": later("Arcana"),
    "athletics": later("Athletics"),
    "diplomacy": later("Diplomacy"),
    "medicine": later("Medicine"),
    "nature": later("Nature"),
    "perception": later("Perception"),
    "religion": later("Religion"),
    "stealth": later("Stealth"),
    "thievery": later("Thievery"),
}
_BAND_NAMES = {
    1: (later("any"),),
    2: (later("poor"), later("good")),
    3: (later("poor"), later("good"), later("best")),
    4: (later("poor"), later("fair"), later("good"), later("best")),
}


def skill_name(skill: str) -> str:
    return tr(_NAMES[skill])


def printed_dice(table: QuestTable, hero: str, skill: str) -> int:
    level = table.level_card(hero)
    return next((count for name, count in level.skills.items() if name == skill), level.other_skills)


def skill_dice(table: QuestTable, hero: str, skill: str) -> int:
    return printed_dice(table, hero, skill) + bonuses.total(table, hero, "skill_dice", Occasion(skill=skill))


class Edge(Conditional):
    """More dice or successes on a challenge's roll.

    Example: `{dice: 1, if: {ancestry_or_background: dwarf}}`
    """

    dice: Change = 0
    """More dice, or fewer."""
    successes: Change = 0
    """More successes, or fewer."""

    @property
    def trait(self) -> str | None:
        """What a hero must be or have to get it, if a group could agree that something else will do."""
        helps = min(self.dice, self.successes) >= 0
        return self.condition.trait if helps and self.condition else None

    def applies(self, context: QuestContext) -> bool:
        return (context.you, self.trait) in context.table.state.claims or super().applies(context)

    def words(self, voice: Voice) -> str:
        gains = [
            f"{words.signed(amount)} {noun(abs(amount)).partition(' ')[2]}"
            for amount, noun in ((self.dice, words.dice), (self.successes, words.successes))
            if amount
        ]
        return words.sentence(words.listed(gains) + self.proviso(voice))


class SkillRoll(Check):
    """A skill roll, whose successes pick an entry.

    Example: `{skill: [nature, perception], results: {0: lost, 3: found}, skull: {damage: 1}}`
    """

    skill: Some[Skill]
    """With several, the hero rolls whichever gives the best chance."""
    results: Annotated[dict[Count, EntryId], Field(max_length=max(_BAND_NAMES))]
    """The entry to read from each number of successes up. There are up to four, and one is from 0."""
    bonus: Several[Edge] = ()
    """What makes it easier or harder."""
    star_successes: Count = 0
    """The successes that a star is worth."""
    star: Effects = ()
    """Played if a star shows."""
    skull: Effects = ()
    """Played if a skull shows."""

    @model_validator(mode="after")
    def _covers_every_roll(self) -> Self:
        if 0 not in self.results:
            raise ValueError("'results' needs an entry for 0 successes.")
        return self

    @property
    def _steps(self) -> list[int]:
        return sorted(self.results)

    def _numbers(self, context: QuestContext, skill: str) -> tuple[int, int]:
        """Dice and extra successes."""
        table, hero = context.table, context.you or ""
        edges = [edge for edge in self.bonus if edge.applies(context)]
        count = skill_dice(table, hero, skill) + sum(edge.dice for edge in edges)
        extra = bonuses.total(table, hero, "skill_successes", Occasion(skill=skill))
        return max(0, count), extra + sum(edge.successes for edge in edges)

    def _chances(self, context: QuestContext, skill: str) -> list[float]:
        """Of reaching each result or a better one."""
        faces, (count, extra) = context.table.box.die.faces, self._numbers(context, skill)
        return [
            dice.chance(faces, count, step - extra, self.star_successes) if step else 1
            for step in self._steps
        ]

    def _best_skill(self, context: QuestContext) -> str:
        if len(self.skill) == 1:
            return self.skill[0]
        return max(self.skill, key=lambda skill: sum(self._chances(context, skill)))

    def odds(self, context: QuestContext) -> Odds:
        skill, steps = self._best_skill(context), self._steps
        (count, extra), chances = self._numbers(context, skill), [*self._chances(context, skill), 0]
        spans = [band_span(low, high) for low, high in zip(steps, [*steps[1:], None], strict=True)]
        bands = tuple(
            Band(name, spans[place], chances[place] - chances[place + 1])
            for place, name in enumerate(_BAND_NAMES[len(steps)])
        )
        plus = f" {words.signed(extra)}" if extra else ""
        percents = words.percents([band.chance for band in bands])
        shares = ", ".join(f"{span}: {percent}" for span, percent in zip(spans, percents, strict=True))
        summary = f"{skill_name(skill)}, {language.dice(count)}{plus}. {shares}"
        return Odds(count, bands, summary, count - printed_dice(context.table, context.you or "", skill))

    def attempt(self, context: QuestContext) -> Flow[None]:
        table, hero, skill = context.table, context.you or "", self._best_skill(context)
        count, extra = self._numbers(context, skill)
        bonuses.use_up(table, hero, "skill_dice", Occasion(skill=skill))
        bonuses.use_up(table, hero, "skill_successes", Occasion(skill=skill))
        roll = Roll(hero, "skill", skill_name(skill), self._steps[1:], extra, self.star_successes)
        yield from table.throw(roll, range(count))
        yield from settle_roll(table, roll)
        entry = self.results[max(step for step in self._steps if step <= roll.successes)]
        # The entry is read even if a skull then ends the action.
        table.plan(Task("entry", entry, hero, roll.successes))
        rolled = replace(context, successes=roll.successes)
        yield from run((*(self.star if roll.stars else ()), *(self.skull if roll.skulls else ())), rolled)

    def claimable(self, context: QuestContext) -> list[tuple[str, str]]:
        unmet = (edge for edge in self.bonus if not edge.applies(context))
        return list({edge.trait: edge.words(context.table.voice()) for edge in unmet if edge.trait}.items())

    def title(self) -> str:
        return language.listed(map(skill_name, self.skill), "or")

    def small_print(self, voice: Voice) -> list[str]:
        lines = [edge.words(voice) for edge in self.bonus]
        if self.star_successes:
            lines.append(f"Each star counts as {words.successes(self.star_successes)}.")
        for face, effects in (("star", self.star), ("skull", self.skull)):
            if effects:
                lines.append(f"Any {face}: {in_one_breath(effects, voice) or 'something more happens'}.")
        return lines


def band_span(low: int, next_low: int | None) -> str:
    if next_low is None:
        return f"{low}+"
    return str(low) if next_low == low + 1 else f"{low}–{next_low - 1}"
