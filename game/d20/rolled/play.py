"""The rolled game's own parts and words: opposed checks, natural 20s, and dying."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import words
from game.core.decisions import Flow
from game.core.events import Named
from game.core.language import later, tr
from game.d20 import checks, named, statuses
from game.d20.challenge_rolls import SkillCheck
from game.d20.checks import FACES, Check
from game.d20.deeds import D20Context, Tags
from game.d20.degrees import Degree
from game.d20.events import CheckRolled
from game.d20.parts import Dying
from game.d20.plain_play import AgainstArmor, PassOrFail
from game.d20.sums import Part, total
from game.d20.table import D20Table
from game.effects.terms import Change, Positive, Text

CLINGING_DC = 10

_OPPOSED = "opposed"


def _holder(table: D20Table, figure: str) -> str | None:
    return next((each.giver for each in table.statuses(figure) if table.status_card(each.card).bound), None)


class OpposedChecks(PassOrFail):
    """Whoever is checked against rolls too, and a tie goes to the one who is trying."""

    both_roll = True

    def degree(self, natural: int | None, result: int, dc: int, tags: Tags) -> Degree:
        if natural == 20 and "strike" in tags:
            return Degree.CRITICAL_SUCCESS
        return super().degree(natural, result, dc, tags)

    def _is_opposed(self, check: Check) -> bool:
        # A bare DC has nobody behind it to roll.
        return (_OPPOSED in check.tags and len(check.against) > 1) or check.opposes not in (None, "ac")

    def dc(self, table: D20Table, check: Check) -> Flow[int]:
        if not self._is_opposed(check):
            return check.dc
        # The first part of any DC is the 10 that stands in for a die.
        parts = check.against[1:]
        stat = checks.stat_name(table, check.opposes) if check.opposes else tr("opposing")
        other = check.other or (_holder(table, check.roller) if "escape" in check.tags else None)
        roller = table.named(other) if other else Named("", parts[0].label)
        (face,) = yield from checks.throw(table, other, 1, 20, f"{roller}, {stat}")
        if "secret" not in check.tags:
            table.emit(CheckRolled(roller, stat, (face,), face, parts))
        check.defense, check.against = tr("their"), checks.fixed(face + total(parts))
        return check.dc

    def dcs(self, check: Check) -> Sequence[int]:
        return [face + check.dc - 10 for face in FACES] if self._is_opposed(check) else (check.dc,)

    def aim(self, check: Check) -> str:
        return (
            tr("their d20 {bonus}", bonus=words.signed(check.dc - 10))
            if self._is_opposed(check)
            else super().aim(check)
        )


class AgainstArmorPoints(AgainstArmor):
    name = later("Armor Points")


class ClingingOn(Dying):
    """Each turn is a Constitution check: a success is the end of dying, and the third failure of life."""

    keeps_initiative = True

    def struck(self, table: D20Table, hero: str, tags: Tags, was_up: bool) -> None:
        statuses.set_value(table, hero, named.DYING, table.value(hero, named.DYING) + 1)

    def linger(self, table: D20Table, hero: str) -> Flow[None]:
        check = checks.build(table, hero, "con", tr("clinging on"), checks.fixed(CLINGING_DC))
        if (yield from checks.make(table, check)).succeeded:
            self.steady(table, hero)
        else:
            self.struck(table, hero, check.tags, was_up=False)

    def steady(self, table: D20Table, hero: str) -> None:
        statuses.set_value(table, hero, named.DYING, 0)


class Contest(SkillCheck):
    """A challenge's check against somebody who rolls too.

    Example: `{check: bluff, opponent: The toll-keeper, rolls: 4, success: waved-on, failure: searched}`
    """

    opponent: Text
    """Who."""
    rolls: Change
    """What they add to their d20."""
    dc: Positive = 10
    """It is not used."""

    def built(self, context: D20Context) -> Check:
        check = super().built(context)
        against = (Part(tr("base"), 10), Part(self.opponent, self.rolls))
        return replace(check, against=against, tags=check.tags | {_OPPOSED})

    def title(self) -> str:
        return tr("{skills}, opposed at {bonus}", skills=self.skills(), bonus=words.signed(self.rolls))
