"""Figures coming onto the map and leaving it."""

from itertools import count
from string import ascii_uppercase

from game.board.grid import Square
from game.core.events import Named
from game.d20 import footing, statuses
from game.d20.geometry import measure
from game.d20.state import MOST_ALLIES, MOST_MONSTERS, Creature
from game.d20.table import D20Table, Departed
from game.story.combat_events import CompanionJoined, CompanionLeft, EnemyArrived, EnemyKeptOut, EnemyLeft


def _stand(table: D20Table, figure: str, creature: Creature, square: Square) -> None:
    table.state.creatures[figure] = creature
    footing.place(table, figure, square)
    if foes := table.foes(figure):
        table.state.facings[figure] = measure.heading(table.body(figure), table.body(foes[0]))
    if (combat := table.state.combat) and combat.order:
        combat.order += (figure,)


def bring(table: D20Table, card: str, square: Square, several: int = 1) -> None:
    state, monster = table.state, table.shelf.monsters[card]
    state.enemies_met = tuple(dict.fromkeys((*state.enemies_met, card)))
    for _ in range(several):
        if len(table.enemy_ids()) >= MOST_MONSTERS:
            table.emit(EnemyKeptOut(Named(card, monster.name), MOST_MONSTERS))
            return
        lap, place = divmod(table.combat.letters_given, len(ascii_uppercase))
        table.combat.letters_given += 1
        letter = ascii_uppercase[place] + f"{lap + 1}" * bool(lap)
        figure = f"{card}-{letter}"
        _stand(table, figure, Creature(card, f"{monster.name} {letter}", letter), square)
        # One that lies in wait is not announced.
        if "sneaks-in" not in table.kit(figure).knacks or table.combat.round:
            table.emit(EnemyArrived(table.named(figure), table.space_of(figure)))


def befriend(table: D20Table, card: str, square: Square, companion: str | None = None) -> None:
    if len(table.companion_ids()) < MOST_ALLIES:
        name = table.title_of("companion", companion) if companion else table.shelf.monsters[card].name
        number = next(n for n in count(1) if not table.present(f"{companion or card}-{n}"))
        figure, name = f"{companion or card}-{number}", name + f" {number}" * (number > 1)
        _stand(table, figure, Creature(card, name, friendly=True, companion=companion), square)
        table.emit(CompanionJoined(table.named(figure), table.space_of(figure)))


def dismiss(table: D20Table, figure: str, defeated: bool, earned: bool = True) -> None:
    """A foe that is driven off is worth as much XP as one that is felled."""
    state, name = table.state, table.named(figure)
    statuses.forget(table, figure)
    creature = state.creatures.pop(figure)
    table.departed = {**table.departed, figure: Departed(creature, state.squares.pop(figure))}
    state.damage.pop(figure, None)
    state.facings.pop(figure, None)
    state.used = tuple(use for use in state.used if use[0] != figure)
    if combat := state.combat:
        combat.order = tuple(each for each in combat.order if each != figure)
        if earned and not creature.friendly:
            combat.xp += table.shelf.monsters[creature.card].xp(table.level)
    table.emit(CompanionLeft(name, defeated) if creature.friendly else EnemyLeft(name, defeated))
