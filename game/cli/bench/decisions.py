"""Decisions in a second of CPU time, with a player who picks at random."""

import random
import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from game.cli.bench.reading import Peer, Reading
from game.cli.bench.sampling import in_turn
from game.cli.simulation import Trial, play
from game.cli.tally import Outcome
from game.cli.wanted import Wanted
from game.core.problems import RefusalError
from game.packs.library import load
from game.quest.box import QuestBox

_REACH = {"quest": 0.5, "tactical": 0.2}
_CHESS_GAMES = 20
# The seventy-five-move rule, which is the cheapest way to end a game that nobody wins.
_MOST_QUIET_PLIES = 150


def measure(quick: bool) -> Iterator[Reading]:
    box = load().box
    rivals = [partial(_chess, count(1))]
    for rules in _REACH:
        adventures = [key for key, each in box.adventures.items() if each.outline.rules == rules]
        rivals.append(partial(_ours, box, adventures, count(1)))
    in_turn(1, *rivals)
    chess, *ours = in_turn(1 if quick else 9, *rivals)
    peer = Peer("python-chess", chess)
    for (rules, reach), value in zip(_REACH.items(), ours, strict=True):
        yield Reading(rules, f"{rules.title()} decisions per CPU second", value, "/s", peer, at_least=reach)


def rate(games: Sequence[Outcome]) -> float:
    """Of the decisions that have two options or more, in a CPU second."""
    if failed := next((each for each in games if each.cause), None):
        raise RefusalError(f"A measured game with seed {failed.seed} failed: {failed.cause}")
    return sum(each.decisions for each in games) / sum(each.cpu_seconds for each in games)


def _ours(box: QuestBox, adventures: Sequence[str], seeds: Iterator[int]) -> float:
    """Over one whole game of each adventure."""
    seed = next(seeds)
    return rate([play(box, Trial("random", Wanted(adventure=key)), seed) for key in adventures])


def _chess(seeds: Iterator[int]) -> float:
    import chess

    pick, decisions, began = random.Random(next(seeds)).choice, 0, time.process_time()
    for _ in range(_CHESS_GAMES):
        board = chess.Board()
        while board.halfmove_clock < _MOST_QUIET_PLIES and (moves := list(board.legal_moves)):
            decisions += len(moves) > 1
            board.push(pick(moves))
    return decisions / (time.process_time() - began)
