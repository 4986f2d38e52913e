"""Damage, healing, and what follows when a figure runs out of Hit Points."""

from game.core.decisions import Flow
from game.core.language import tr
from game.effects.context import Context
from game.effects.effect import CutShort, run
from game.quest import bonuses, companions, ranks
from game.quest.bonuses import Occasion
from game.quest.events import PhaseBegan
from game.quest.table import QuestTable
from game.quest.triggers import Blow, respond
from game.story import rounds
from game.story.combat_events import Damaged, EnemyLeft, Healed, KnockedOut


def taken(table: QuestTable, figure: str, amount: int, occasion: Occasion) -> int:
    """After resistances and weaknesses."""
    return max(0, amount + bonuses.total(table, figure, "damage_taken", occasion)) if amount > 0 else 0


def hurt(table: QuestTable, figure: str, amount: int, occasion: Occasion) -> Flow[None]:
    if not table.is_up(figure):
        return
    blow = Blow(bonuses.soak(table, figure, taken(table, figure, amount, occasion), occasion))
    bonuses.use_up(table, figure, "damage_taken", occasion)
    if blow.amount:
        prompt = tr(
            "{figure} is about to take {amount} damage.", figure=table.name_of(figure), amount=blow.amount
        )
        yield from respond(table, "hurt", figure, occasion.other, blow, prompt)
    if not table.is_up(figure):
        return
    table.state.damage[figure] = min(table.hp(figure), table.damage(figure) + blow.amount)
    table.emit(Damaged(table.named(figure), blow.amount, occasion.type))
    if not table.is_up(figure):
        yield from _fall(table, figure, occasion.other)
    elif figure in table.state.enemies:
        yield from _change_phase(table, figure, occasion.other)


def _change_phase(table: QuestTable, enemy: str, attacker: str | None) -> Flow[None]:
    """One blow may carry it through several phases, and each has its effects."""
    while table.is_up(enemy):
        number, phases = table.state.enemies[enemy].phase, table.enemy_card(enemy).phases
        if number >= len(phases) or table.damage(enemy) < phases[number].at_damage:
            return
        phase = phases[number]
        table.change_enemy(enemy, phase=number + 1)
        if table.turn_of(enemy):
            table.line = None
        table.emit(PhaseBegan(table.named(enemy), phase.name, phase.flavour))
        yield from run(phase.do, Context(table, enemy, attacker=attacker, source=phase.name))


def _fall(table: QuestTable, figure: str, attacker: str | None) -> Flow[None]:
    if figure in table.state.heroes:
        table.emit(KnockedOut(table.named(figure)))
        table.teach("unconscious")
        if table.beaten:
            raise CutShort
    if figure in table.state.companions:
        yield from companions.fall(table, figure, attacker)
    else:
        yield from respond(
            table, "falls", figure, attacker, prompt=tr("{figure} has fallen.", figure=table.name_of(figure))
        )
    if figure in table.state.enemies and not table.is_up(figure):
        yield from _count_the_cost(table, figure)
    if figure in table.state.enemies and not table.is_up(figure):
        dismiss(table, figure, defeated=True)
    if attacker and table.is_up(attacker) and table.is_enemy(attacker) != table.is_enemy(figure):
        yield from respond(
            table, "fells", attacker, prompt=tr("{figure} has fallen.", figure=table.name_of(figure))
        )


def _count_the_cost(table: QuestTable, enemy: str) -> Flow[None]:
    """Played before the enemy leaves, since the last one's leaving ends the combat at once."""
    fight, card = table.encounter.combat, table.state.enemies[enemy].card
    for fallen in fight.fallen if fight else ():
        if fallen.enemy == card:
            yield from run(fallen.do, Context(table, source=table.encounter.title))


def dismiss(table: QuestTable, enemy: str, defeated: bool) -> None:
    name = table.named(enemy)
    ranks.remove(table, enemy)
    table.emit(EnemyLeft(name, defeated))
    # The story goes on after a victory, so an open page is read to its end.
    if combat_is_won(table) and not (table.page or table.narrating):
        raise CutShort


def combat_is_won(table: QuestTable) -> bool:
    if table.combat.won:
        return True
    fight = table.encounter.combat
    return not (
        table.state.enemies or (fight and fight.last_round) or rounds.wave_is_due(table, table.combat.round)
    )


def heal(table: QuestTable, figure: str, amount: int) -> None:
    if amount := min(amount, table.damage(figure)):
        woke = not table.is_up(figure)
        if left := table.state.damage.pop(figure) - amount:
            table.state.damage[figure] = left
        table.emit(Healed(table.named(figure), amount, woke))
