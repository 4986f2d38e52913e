"""The course of a combat: rounds, turns and its end. Each step is one unit of play."""

from game.core.decisions import Flow
from game.core.language import tr
from game.d20 import (
    bonuses,
    checks,
    damage,
    dice,
    footing,
    harm,
    hero_turns,
    hiding,
    monster_turns,
    movement,
    named,
    ranks,
    rewards,
    statuses,
    uses,
)
from game.d20.damage import Damage, Handful
from game.d20.deeds import Moment
from game.d20.events import Happened
from game.d20.state import Status, Turn
from game.d20.table import D20Table
from game.d20.triggers import respond
from game.effects.context import Context
from game.effects.effect import run
from game.story import rounds
from game.story.combat_events import CombatWon, TurnBegan

PERSISTENT_DC = 15
QUIET_ROUNDS = 6
"""After so many with nobody attacked or hurt, the monsters lose interest."""


def step(table: D20Table) -> Flow[None]:
    turn = table.state.turn
    if _is_won(table):
        yield from _win(table)
    elif table.combat.closing:
        yield from _end_round(table)
    elif turn is None:
        yield from _next_turn(table)
    elif turn.over or turn.actions < 1 or not table.can_act(turn.figure):
        yield from _end_turn(table, turn)
    elif turn.figure in table.state.heroes:
        yield from hero_turns.act(table)
    else:
        yield from monster_turns.act(table)


def _is_won(table: D20Table) -> bool:
    """With no foe left, the rounds go on for as long as a hero is dying."""
    if table.combat.won:
        return True
    if table.enemy_ids() or rounds.fight(table).last_round or rounds.wave_is_due(table, table.combat.round):
        return False
    return not any(table.has(hero, named.DYING) for hero in table.hero_ids())


def _win(table: D20Table, outlasted: bool = False) -> Flow[None]:
    rounds.leave_off(table)
    for enemy in table.enemy_ids():
        ranks.dismiss(table, enemy, defeated=False)
    for hero in table.hero_ids():
        if table.has(hero, named.DYING):
            table.rules.dying.steady(table, hero)
    xp = table.combat.xp
    table.refresh("combat")
    table.emit(CombatWon(outlasted))
    rewards.experience(table, xp)
    yield from run(rounds.fight(table).won, Context(table, source=table.encounter.title))


def _next_turn(table: D20Table) -> Flow[None]:
    combat = table.combat
    if not combat.round:
        yield from _begin_round(table)
    elif figure := next((each for each in combat.order if each not in combat.played), None):
        yield from begin_turn(table, figure)
    else:
        yield from _end_round(table)


def _end_round(table: D20Table) -> Flow[None]:
    combat = table.combat
    combat.closing += 1
    if (yield from rounds.close(table, combat.round, combat.closing - 1)):
        yield from _win(table, outlasted=True) if rounds.is_last(table, combat.round) else _begin_round(table)


def _begin_round(table: D20Table) -> Flow[None]:
    combat = table.combat
    combat.round, combat.played, combat.closing = combat.round + 1, (), 0
    combat.quiet = 0 if rounds.more_is_to_come(table, combat.round) else combat.quiet + 1
    yield from rounds.begin(table, combat.round)
    if combat.quiet > QUIET_ROUNDS and table.enemy_ids():
        table.emit(Happened("stand-off", tr("Neither side can get at the other, and the enemies withdraw.")))
        for enemy in table.enemy_ids():
            ranks.dismiss(table, enemy, defeated=False, earned=False)


def begin_turn(table: D20Table, figure: str) -> Flow[None]:
    combat = table.combat
    combat.played += (figure,)
    combat.reacted = tuple(each for each in combat.reacted if each != figure)
    turn = table.state.turn = Turn(figure, 0)
    statuses.start_turn(table, figure)
    uses.ready(table, "round", figure=figure)
    if table.has(figure, named.DYING):
        table.emit(TurnBegan(table.named(figure), 0))
        yield from table.rules.dying.linger(table, figure)
    elif table.is_up(figure):
        held = bonuses.found(table, figure, ("actions",))
        turn.actions = max(
            0, table.rules.turns.actions + bonuses.number(table, figure, "actions")
        ) * table.can_act(figure)
        bonuses.use_up(table, held)
        # One that has only now been put in the water does not sink this turn.
        turn.swam = footing.under(table, figure) is None
        if not hiding.is_unknown(table, figure):
            table.emit(TurnBegan(table.named(figure), turn.actions))
        yield from respond(table, Moment("turn-starts", figure))


def _end_turn(table: D20Table, turn: Turn) -> Flow[None]:
    figure = turn.figure
    for status in table.statuses(figure, named.PERSISTENT):
        if status in table.state.statuses:
            yield from suffer(table, status)
            yield from recover(table, status)
    if table.present(figure):
        yield from _drift(table, turn)
    if table.present(figure):
        yield from respond(table, Moment("turn-ends", figure))
        statuses.end_turn(table, figure)
    table.state.turn = None


def suffer(table: D20Table, status: Status) -> Flow[None]:
    hurt = Damage([Handful(dice.parse(status.dice), status.type or "bleed")])
    amounts = yield from damage.roll(table, None, hurt, purpose=table.card(named.PERSISTENT).name)
    yield from harm.deal(table, status.figure, amounts, tags=frozenset((named.PERSISTENT,)))


def recover(table: D20Table, status: Status) -> Flow[None]:
    if status in table.state.statuses:
        purpose = tr("flat check to end {condition}", condition=statuses.name_of(table, status).lower())
        if (yield from checks.flat(table, status.figure, status.dc or PERSISTENT_DC, purpose)).succeeded:
            statuses.end(table, status.__eq__)


def _drift(table: D20Table, turn: Turn) -> Flow[None]:
    """Rough water carries off whoever has not swum."""
    ground = footing.under(table, turn.figure)
    if ground and ground.kind == "water" and ground.dc and not turn.swam:
        ways = footing.routes(table, turn.figure, 5, through="water")
        if wet := [square for square in ways if table.board.terrain.get(square) == ground]:
            yield from movement.force(table, turn.figure, [wet[table.die(len(wet)) - 1]])
