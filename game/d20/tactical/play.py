"""The tactical game's parts: four degrees, three actions, attacks against AC, and recovery checks."""

from game.core.decisions import Flow
from game.core.language import tr
from game.d20 import checks, degrees, named, statuses
from game.d20.deeds import Tags
from game.d20.degrees import Degree
from game.d20.parts import Dying, Judging, Turns
from game.d20.sums import Part, Sum
from game.d20.table import D20Table

RECOVERY_DC = 10

_RECOVERY = (2, 1, -1, -2)


class FourDegrees(Judging):
    def degree(self, natural: int | None, result: int, dc: int, tags: Tags) -> Degree:
        return degrees.of_four(natural, result, dc)


class ThreeActions(Turns):
    actions = 3

    def penalty(self, attacks: int, agile: bool) -> Sum:
        return (Part(tr("multiple attacks"), -min(2, attacks) * (4 if agile else 5)),) * bool(attacks)


class RecoveryChecks(Dying):
    def struck(self, table: D20Table, hero: str, tags: Tags, was_up: bool) -> None:
        if "nonlethal" in tags and not table.has(hero, named.DYING):
            return
        so_far = table.value(hero, named.DYING) or table.value(hero, named.WOUNDED)
        statuses.set_value(table, hero, named.DYING, so_far + 1 + ("critical" in tags))

    def linger(self, table: D20Table, hero: str) -> Flow[None]:
        dying = table.value(hero, named.DYING)
        degree = yield from checks.flat(table, hero, RECOVERY_DC + dying, tr("recovery check"))
        if degree == Degree.CRITICAL_FAILURE and table.has(hero, named.WOUNDED):
            statuses.die(table, hero)
        elif (dying := dying + _RECOVERY[degree]) < 1:
            self.steady(table, hero)
        else:
            statuses.set_value(table, hero, named.DYING, dying)

    def steady(self, table: D20Table, hero: str) -> None:
        statuses.set_value(table, hero, named.DYING, 0)
        statuses.set_value(table, hero, named.WOUNDED, table.value(hero, named.WOUNDED) + 1)
