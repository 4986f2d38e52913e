"""A combat ends even when walls, doors or the ground keep the two sides apart."""

from game.quest import harm, movement
from game.quest.state import ACTIONS
from game.quest.table import QuestTable
from game.story import rounds
from game.story.combat_events import StoodOff

ROUNDS = 2
"""The whole rounds for which enemies wait out of reach."""


def count_round(table: QuestTable) -> None:
    """As a round begins."""
    combat = table.combat
    if not _stands_off(table):
        combat.standoff = 0
        return
    table.emit(StoodOff(ROUNDS - combat.standoff))
    if combat.standoff == ROUNDS:
        for enemy in table.enemy_ids():
            harm.dismiss(table, enemy, defeated=False)
    combat.standoff += 1


def notice_contact(table: QuestTable) -> None:
    """Between actions, since a way that opens even for a moment starts the count again."""
    if table.combat.standoff and not _stands_off(table):
        table.combat.standoff = 0


def _stands_off(table: QuestTable) -> bool:
    if not table.state.enemies or rounds.more_is_to_come(table, table.combat.round):
        return False
    return not any(_can_engage(table, hero) for hero in table.hero_ids() if table.is_up(hero))


def _can_engage(table: QuestTable, hero: str) -> bool:
    """Whether the hero could walk, in any number of turns, to where an enemy is in weapon range."""
    board, reach = table.board, table.weapon_range(hero)
    goals = {table.space_of(enemy) for enemy in table.enemy_ids()}
    walked = [table.space_of(hero)]
    for space in walked:
        if any((far := board.range(space, goal)) is not None and far <= reach for goal in goals):
            return True
        walked += [s for s in board.adjacent(space) if s not in walked and movement.cost(table, s) <= ACTIONS]
    return False
