"""The course of a combat: initiative, rounds, turns and its end. Each step is one unit of play."""

from dataclasses import replace

from game.core.decisions import GROUP, Flow, Option, settle
from game.core.language import tr
from game.effects.action_list import topmost
from game.effects.context import Context, Voice
from game.effects.effect import run
from game.quest import bonuses, harm, hero_turns, periods, ranks, standoff
from game.quest.state import ACTIONS, Combat, Status, Turn
from game.quest.table import COMPANIONS_CARD, QuestTable
from game.quest.triggers import respond
from game.story import rounds
from game.story.combat_events import (
    CombatBegan,
    CombatWon,
    EnemyLeft,
    LineTaken,
    TurnBegan,
)


def deal(table: QuestTable) -> Flow[None]:
    periods.ready(table, "turn", "round", "combat")
    combat = table.state.combat = Combat(row=tuple(table.hero_ids()))
    combat.row += (COMPANIONS_CARD,) * bool(table.state.companions)
    rounds.place(table, rounds.fight(table).enemies)
    combat.row = tuple(table.state.luck.shuffled(combat.row))
    table.emit(CombatBegan(tuple(map(table.named, combat.row))))
    table.teach("combat")
    yield from run(rounds.fight(table).setup, Context(table, source=table.encounter.title))
    yield from respond(table, "combat-starts", None, prompt=tr("Combat is starting."))


def step(table: QuestTable) -> Flow[None]:
    turn = table.state.turn
    standoff.notice_contact(table)
    if harm.combat_is_won(table):
        yield from _win(table)
    elif table.combat.closing:
        yield from _end_round(table)
    elif turn is None:
        yield from _next_turn(table)
    elif turn.over or not table.is_up(turn.figure):
        yield from _end_turn(table, turn.figure)
    elif turn.figure in table.state.heroes:
        yield from hero_turns.act(table)
    else:
        yield from enemy_action(table, turn)


def _win(table: QuestTable, outlasted: bool = False) -> Flow[None]:
    rounds.leave_off(table)
    for enemy in map(table.named, table.enemy_ids()):
        ranks.remove(table, enemy.id)
        table.emit(EnemyLeft(enemy, defeated=False))
    table.refresh("combat")
    table.emit(CombatWon(outlasted))
    yield from run(rounds.fight(table).won, Context(table, source=table.encounter.title))


def _next_turn(table: QuestTable) -> Flow[None]:
    combat = table.combat
    if combat.card and (enemies := _waiting_on(table, combat.card)):
        options = [
            Option(f"first {e}", tr("{name} first", name=table.name_of(e)), "choose", figure=e)
            for e in enemies
        ]
        chosen = yield from settle(
            "enemy", GROUP, tr("These enemies share a letter. Which acts first?"), options
        )
        combat.played += (chosen.figure or "",)
        yield from begin_turn(table, chosen.figure or "")
        return
    combat.card = (
        next((card for card in combat.row if card not in combat.played), None) if combat.round else None
    )
    if combat.card is None:
        yield from _end_round(table) if combat.round else _begin_round(table)
        return
    combat.played += (combat.card,)
    if combat.card in table.state.heroes:
        yield from begin_turn(table, combat.card)


def _waiting_on(table: QuestTable, card: str) -> list[str]:
    """The enemies of this card that have the earliest letter yet to act, or the next companion."""
    if card == COMPANIONS_CARD:
        return [each for each in table.companion_ids() if each not in table.combat.played][:1]
    letters = {
        key: enemy.letter
        for key, enemy in table.state.enemies.items()
        if table.initiative_card(key) == card and key not in table.combat.played
    }
    earliest = min(letters.values(), default=None)
    return [key for key, letter in letters.items() if letter == earliest]


def _end_round(table: QuestTable) -> Flow[None]:
    combat = table.combat
    combat.closing += 1
    if (yield from rounds.close(table, combat.round, combat.closing - 1)):
        yield from _win(table, outlasted=True) if rounds.is_last(table, combat.round) else _begin_round(table)


def _begin_round(table: QuestTable) -> Flow[None]:
    combat = table.combat
    combat.round, combat.played, combat.closing = combat.round + 1, (), 0
    yield from rounds.begin(table, combat.round)
    yield from respond(
        table, "round-starts", None, prompt=tr("Round {round} is starting.", round=combat.round)
    )
    standoff.count_round(table)


def begin_turn(table: QuestTable, figure: str) -> Flow[None]:
    table.end_statuses(lambda status: status.until == "your-next-turn" and _timed_by(table, status) == figure)
    # From here on, "through its next turn" means this one.
    table.state.statuses = tuple(
        replace(status, until="end-of-turn")
        if status.figure == figure and status.until == "end-of-its-turn"
        else status
        for status in table.state.statuses
    )
    if figure in table.state.heroes:
        sheet = table.state.heroes[figure]
        periods.ready(table, "round", among=[*dict(table.hand(figure)), *sheet.items])
    elif figure in table.state.enemies:
        periods.ready_specials(table, figure, "round")
    periods.ready(table, "turn")
    for enemy in table.enemy_ids():
        periods.ready_specials(table, enemy, "turn")
    if not table.is_up(figure):
        # Durations run on, but actions that were gained or lost wait for a turn that is played.
        table.state.turn = Turn(figure, 0, over=True)
        return
    actions = max(0, ACTIONS + bonuses.take(table, figure, "actions"))
    table.state.turn = Turn(figure, actions)
    table.emit(TurnBegan(table.named(figure), actions))
    if figure in table.state.enemies:
        table.teach("enemies")
    yield from respond(
        table, "turn-starts", figure, prompt=tr("{figure}’s turn is starting.", figure=table.name_of(figure))
    )


def _timed_by(table: QuestTable, status: Status) -> str | None:
    """Whose turn "your next turn" is: the giver's, or the holder's if no giver is on the map."""
    return status.giver if table.present(status.giver) else status.figure


def _end_turn(table: QuestTable, figure: str) -> Flow[None]:
    if table.is_up(figure):
        yield from respond(
            table, "turn-ends", figure, prompt=tr("{figure}’s turn is ending.", figure=table.name_of(figure))
        )
    table.end_statuses(lambda status: status.until == "end-of-turn")
    table.state.turn = None


def enemy_voice(table: QuestTable) -> Voice:
    voice = table.voice()
    voice.you = "it"
    return voice


def voice_of(table: QuestTable, figure: str) -> Voice:
    voice = enemy_voice(table)
    voice.foe = "hero" if table.is_enemy(figure) else "enemy"
    return voice


def _acting(table: QuestTable, figure: str) -> Context[QuestTable]:
    enemy = table.state.enemies.get(figure)
    return Context(
        table, figure, attacker=enemy.attacker if enemy else None, source=table.card_of(figure).name
    )


def _spend_for_good(table: QuestTable, figure: str, line: str) -> None:
    if enemy := table.state.enemies.get(figure):
        table.change_enemy(figure, spent=(*enemy.spent, line))
    else:
        companion = table.state.companions[figure]
        table.state.companions[figure] = replace(companion, spent=(*companion.spent, line))


def next_line(table: QuestTable, enemy: str) -> tuple[int, list[str]] | None:
    """The line that an enemy or a companion would take now, from 0, and its equally good targets."""
    turn = table.turn_of(enemy)
    record = table.state.enemies.get(enemy) or table.state.companions[enemy]
    spent, lines = (*record.spent, *(turn.spent if turn else ())), table.card_of(enemy).actions
    return topmost(lines, _acting(table, enemy), turn.actions if turn else ACTIONS, spent)


def enemy_action(table: QuestTable, turn: Turn) -> Flow[None]:
    enemy = turn.figure
    if (found := next_line(table, enemy)) is None:
        turn.over = True
        return
    number, choices = found
    line = table.card_of(enemy).actions[number]
    if line.once == "combat":
        _spend_for_good(table, enemy, line.key)
    elif line.once:
        turn.spent += (line.key,)
    turn.actions -= line.cost
    table.line = number
    table.emit(LineTaken(table.named(enemy), number + 1, line.words(voice_of(table, enemy))))
    yield from line.perform(_acting(table, enemy), choices)
