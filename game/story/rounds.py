"""What an encounter does as the rounds of its combat begin and end."""

from collections.abc import Iterable

from game.core.decisions import Flow
from game.effects.context import Context
from game.effects.effect import run
from game.story.combat_events import RoundBegan, RoundEnded, TimerRanOut
from game.story.fight import Arrival, Fight, Timer
from game.story.table import Table


def fight(table: Table) -> Fight:
    assert table.encounter.combat
    return table.encounter.combat


def place(table: Table, arrivals: Iterable[Arrival]) -> None:
    for arrival in arrivals:
        if arrival.applies(Context(table)):
            table.arrive(arrival)


def begin(table: Table, round: int) -> Flow[None]:
    table.emit(RoundBegan(round))
    for wave in fight(table).waves:
        if wave.round == round:
            place(table, wave.enemies)
            yield from run(wave.do, Context(table, source=table.encounter.title))


def close(table: Table, round: int, done: int) -> Flow[bool]:
    """The next of the things that end a round; true if none was left.

    They come one at a time, so that entries are read and watchers run in between.
    """
    timers = [timer for timer in fight(table).timers if timer.round == round]
    if not done:
        if effects := fight(table).each_round:
            table.emit(RoundEnded(round))
            yield from table.narrate(effects)
    elif done > len(timers):
        return True
    elif (timer := timers[done - 1]).applies(Context(table)):
        table.emit(TimerRanOut(timer.round, timer.warning))
        yield from table.narrate(timer.do)
    return False


def leave_off(table: Table) -> None:
    """Back to exploring. The combat challenges go with the combat."""
    state, challenges = table.state, table.encounter.challenges
    state.phase = "explore"
    state.challenges = tuple(key for key in state.challenges if not challenges[key].actions)


def is_last(table: Table, round: int) -> bool:
    return (last := fight(table).last_round) is not None and round >= last


def wave_is_due(table: Table, round: int) -> bool:
    waves = table.encounter.combat.waves if table.encounter.combat else ()
    to_come = (arrival for wave in waves if wave.round > round for arrival in wave.enemies)
    return any(arrival.applies(Context(table)) for arrival in to_come)


def more_is_to_come(table: Table, round: int) -> bool:
    """A wave, a timer that might open a way, or an end of the combat's own."""
    timers = (timer for timer in fight(table).timers if timer.round >= round)
    if fight(table).last_round or wave_is_due(table, round):
        return True
    return any(timer.applies(Context(table)) for timer in timers)


def warnings(table: Table, round: int) -> list[Timer]:
    """The timers that the players can see running, the soonest first."""
    coming = (timer for timer in fight(table).timers if timer.warning and timer.round >= round)
    return sorted((timer for timer in coming if timer.applies(Context(table))), key=lambda timer: timer.round)
