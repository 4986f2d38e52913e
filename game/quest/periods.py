"""What ends with a turn, a round or a longer period, and which limited cards come back."""

from collections.abc import Sequence

from game.quest import ranks
from game.quest.table import QuestTable
from game.story.table import Period

_SHORTEST_FIRST = ("time", "combat", "encounter", "adventure")


def ready(table: QuestTable, *periods: str, among: Sequence[str] | None = None) -> None:
    for key in list(table.state.uses):
        limit = table.box.cards[key].limit
        if (limit is None or limit.per in periods) and (among is None or key in among):
            del table.state.uses[key]


def ready_specials(table: QuestTable, enemy: str, period: str) -> None:
    if used := table.state.enemies[enemy].used:
        specials = table.enemy_card(enemy).specials
        back = [each.name for each in specials if each.limit and each.limit.per == period]
        table.change_enemy(enemy, used=tuple(name for name in used if name not in back))


def refresh(table: QuestTable, period: Period) -> None:
    state = table.state
    longer = _SHORTEST_FIRST[_SHORTEST_FIRST.index(period) + 1 :]
    # A bonus that was given for a combat, outside one, waits for the next.
    lasting = (*longer, "combat") if period == "encounter" and not state.combat else longer
    table.end_statuses(lambda status: status.until not in lasting)
    ready(table, "turn", "round", *(each for each in _SHORTEST_FIRST if each not in longer))
    if period != "time":
        for enemy in table.enemy_ids():
            ranks.remove(table, enemy)
        state.combat = state.turn = None
    if period in ("encounter", "adventure"):
        for companion in table.companion_ids():
            ranks.remove(table, companion)
        state.tokens = state.open_doors = state.vanished = ()
    if period == "adventure":
        state.damage, state.spaces, state.heroes_before = {}, {}, state.heroes.copy()
        for hero, sheet in state.heroes.items():
            table.meet((*dict(table.hand(hero)), *sheet.items))
