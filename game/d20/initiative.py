"""The start of a combat: who goes when, and who has been seen."""

from game.core.decisions import Flow
from game.core.language import tr
from game.d20 import checks, hiding, named
from game.d20.deeds import Moment
from game.d20.state import Combat
from game.d20.sums import total
from game.d20.table import D20Table
from game.d20.triggers import respond
from game.effects.context import Context
from game.effects.effect import run
from game.story import rounds
from game.story.combat_events import CombatBegan


def _check(table: D20Table, figure: str) -> checks.Check:
    sneaking = figure in table.combat.sneaked
    stat = (
        named.STEALTH
        if sneaking
        else "initiative"
        if "initiative" in table.sheet(figure).stats
        else "perception"
    )
    purpose = tr("initiative by {stat}", stat=checks.stat_name(table, stat)) if sneaking else tr("initiative")
    # The log does not give away what lies in wait.
    tags = frozenset(("initiative", *("secret",) * (sneaking and table.is_enemy(figure))))
    return checks.build(table, figure, stat, purpose, tags=tags, also=("initiative",))


def deal(table: D20Table) -> Flow[None]:
    combat = table.state.combat = Combat()
    rounds.place(table, rounds.fight(table).enemies)
    table.teach("initiative")
    figures = table.figures()
    for figure in filter(table.can_act, figures):
        yield from respond(table, Moment("combat-starts", figure))
    figures = table.figures()
    combat.sneaked = tuple(
        each for each in figures if "sneaks-in" in table.kit(each).knacks and table.can_act(each)
    )
    rolled = {figure: _check(table, figure) for figure in figures}
    for check in rolled.values():
        faces = yield from checks.roll(table, check)
        if "secret" not in check.tags:
            checks.tell(table, check, faces, None)
    combat.order = tuple(sorted(figures, key=lambda each: (-rolled[each].result, not table.is_enemy(each))))
    _sneak_in(table, rolled)
    table.roll = None
    table.emit(
        CombatBegan(tuple(table.named(each) for each in combat.order if not hiding.is_unknown(table, each)))
    )
    yield from run(rounds.fight(table).setup, Context(table, source=table.encounter.title))


def _sneak_in(table: D20Table, rolled: dict[str, checks.Check]) -> None:
    heroes = [hero for hero in table.hero_ids() if table.can_act(hero)]
    together = set(heroes) <= set(table.combat.sneaked) and any(
        "quiet-allies" in table.kit(h).knacks for h in heroes
    )
    loudest = min(heroes, key=lambda hero: total(rolled[hero].parts), default="")
    for figure in table.combat.sneaked:
        check = rolled[loudest if together and figure in heroes else figure]
        hiding.steal_up(table, figure, check, table.foes(figure), unnoticed_yet=True)
