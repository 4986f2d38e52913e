"""One action of a monster's turn: an instinct, or the topmost line of its list that is possible."""

from dataclasses import replace

from game.core.decisions import Flow
from game.d20 import plays
from game.d20.deeds import D20Context
from game.d20.monsters import Monster
from game.d20.plays import Play
from game.d20.table import D20Table
from game.effects.action_list import topmost
from game.effects.context import Context, Voice
from game.story.combat_events import LineTaken


def voice_of(table: D20Table, monster: Monster, friendly: bool = False) -> Voice:
    foe = "enemy" if friendly else "hero"
    return replace(table.voice(), you="it", foe=foe, own=monster, dc=monster.sheet.number("spell-dc"))


def _instinct(table: D20Table, figure: str, when: str) -> Play | None:
    for source, card in table.kit(figure).instincts:
        if card.instinct == when:
            found = plays.possible(table, figure, source, card)
            if not isinstance(found, str):
                return found[0]
    return None


def acting(table: D20Table, figure: str) -> D20Context:
    creature = table.state.creatures[figure]
    attacker = creature.attacker if table.present(creature.attacker) else None
    return Context(table, figure, attacker=attacker, source=table.monster(figure).name)


def act(table: D20Table) -> Flow[None]:
    turn = table.turn
    figure, before = turn.figure, turn.actions
    creature, lines, still = table.state.creatures[figure], table.monster(figure).actions, table.still()
    if play := _instinct(still, figure, "first"):
        yield from plays.perform(table, play)
    elif found := topmost(lines, acting(still, figure), turn.actions, (*creature.spent, *turn.spent)):
        table.line, line = found[0], lines[found[0]]
        if line.once == "combat":
            table.change(figure, spent=(*creature.spent, line.key))
        elif line.once:
            turn.spent += (line.key,)
        table.emit(
            LineTaken(
                table.named(figure),
                found[0] + 1,
                line.words(voice_of(table, table.monster(figure), creature.friendly)),
            )
        )
        yield from line.perform(acting(table, figure), found[1])
        # A free ability is taken once, or it would be taken for ever.
        if turn.actions == before and not line.once:
            turn.over = line.key in turn.spent
            turn.spent += (line.key,)
    elif play := _instinct(still, figure, "last"):
        yield from plays.perform(table, play)
    else:
        turn.over = True
