"""Enemies and companions coming onto the map and leaving it."""

from game.core.events import Named
from game.quest.state import MOST_ENEMIES, Enemy
from game.quest.table import LETTERS, Departed, QuestTable
from game.story.combat_events import EnemyArrived, EnemyKeptOut


def bring(table: QuestTable, card: str, space: str, count: int) -> None:
    state, combat = table.state, table.combat
    state.enemies_met = tuple(dict.fromkeys((*state.enemies_met, card)))
    for _ in range(count):
        if len(state.enemies) >= MOST_ENEMIES:
            table.emit(EnemyKeptOut(Named(card, table.title_of("enemy", card)), MOST_ENEMIES))
            return
        lap, place = divmod(combat.letters_given, len(LETTERS))
        letter = LETTERS[place]
        mark = f"{letter}{lap + 1}" if lap else letter
        key = f"{card}-{mark}"
        combat.letters_given += 1
        state.enemies[key] = Enemy(card, letter, mark)
        table.put(key, space)
        if table.initiative_card(key) not in combat.row:
            combat.row += (table.initiative_card(key),)
        table.emit(EnemyArrived(table.named(key), space))


def remove(table: QuestTable, figure: str) -> None:
    state, enemy = table.state, figure in table.state.enemies
    gone = Departed(table.name_of(figure), state.spaces.pop(figure), enemy)
    table.departed = {**table.departed, figure: gone}
    (state.enemies if enemy else state.companions).pop(figure)
    state.damage.pop(figure, None)
    table.end_statuses(
        lambda status: (
            status.figure == figure or (status.giver == figure and status.until == "your-next-turn")
        )
    )
