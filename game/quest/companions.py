"""Companions come and go: figures on the heroes' side that no player runs."""

from itertools import count

from game.core.decisions import Flow
from game.effects.context import Context
from game.effects.effect import run
from game.quest import ranks
from game.quest.state import MOST_COMPANIONS, Follower
from game.quest.table import COMPANIONS_CARD, QuestTable
from game.quest.triggers import respond
from game.story.adventure import Joining
from game.story.combat_events import CompanionJoined, CompanionLeft
from game.story.table import Table


def join(table: QuestTable, joining: Joining, context: Context[Table]) -> None:
    if joining.at and not table.knows(joining.at):
        return
    state, card = table.state, joining.companion
    wanted = joining.count.of(context) if joining.applies(context) else 0
    name, space = table.title_of("companion", card), table.space_at(joining.at or table.encounter.start)
    for _ in range(min(wanted, MOST_COMPANIONS - len(state.companions))):
        number = next(n for n in count(1) if not table.present(f"{card}-{n}"))
        key, one_of_many = f"{card}-{number}", wanted > 1 or number > 1
        state.companions[key] = (
            Follower(card, f"{name} {number}", number) if one_of_many else Follower(card, name)
        )
        table.put(key, space)
        if state.combat and COMPANIONS_CARD not in state.combat.row:
            state.combat.row += (COMPANIONS_CARD,)
        table.emit(CompanionJoined(table.named(key), space))


def leave(table: QuestTable, companion: str, fell: bool = False) -> None:
    name = table.named(companion)
    ranks.remove(table, companion)
    table.emit(CompanionLeft(name, fell))


def fall(table: QuestTable, companion: str, attacker: str | None) -> Flow[None]:
    """Its fall is played to the end, even if a card that answers it wins the combat."""
    card, before, table.narrating = table.companion_card(companion), table.narrating, True
    yield from respond(table, "falls", companion, attacker, prompt=f"{table.name_of(companion)} has fallen.")
    if table.present(companion) and not table.is_up(companion):
        leave(table, companion, fell=True)
        yield from run(card.fallen, Context(table, companion, attacker=attacker, source=card.name))
    table.narrating = before
