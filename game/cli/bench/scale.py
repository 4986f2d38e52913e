"""How the cost of content, and of a map, grows when there is ten times as much."""

import gc
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.art.maps.painter import paint_map
from game.art.maps.survey import map_problems
from game.cli.bench.decisions import rate
from game.cli.bench.enlarging import PACK, pack_of_copies, pack_of_one_map
from game.cli.bench.reading import Peer, Reading
from game.cli.bench.sampling import in_turn
from game.cli.simulation import Trial, play
from game.cli.wanted import Wanted
from game.core.collecting import no_collecting
from game.packs.library import load
from game.packs.tiled.reader import read_map
from game.sharing.checking import checked

_REACH = 12
_MAP = "mill-pond"
_READINGS_OF_A_MAP = _FIGHTS = 10
_QUEST_FIGHT, _TACTICAL_FIGHT = "bog-hound,bog-hound,mudlark", "mudlark-slinger,mill-cray"


def measure(quick: bool) -> Iterator[Reading]:
    with TemporaryDirectory(prefix="lanterns-bench-") as temporary:
        home = Path(temporary)
        packs = pack_of_copies(home / "pack", 1), pack_of_copies(home / "large-pack", 10)
        maps = pack_of_one_map(home / "map", _MAP, 1, 1), pack_of_one_map(home / "large-map", _MAP, 2, 5)
        rows: tuple[tuple[str, str, tuple[Path, Path], Callable[[Path], float]], ...] = (
            ("check", "Checking ten times the content", packs, partial(_milliseconds, checked)),
            ("load", "Loading ten times the content", packs, partial(_milliseconds, load)),
            ("map-read", "Reading and checking a map of ten times the squares", maps, _reading),
            ("map-paint", "Painting that map", maps, _painting),
            ("map-quest", "A Quest decision on that map", maps, partial(_deciding, _QUEST_FIGHT)),
            ("map-tactical", "A tactical decision on that map", maps, partial(_deciding, _TACTICAL_FIGHT)),
        )
        for key, what, folders, cost in rows:
            # What is paid only once, such as reading the built-in pack, would flatter the ratio.
            cost(folders[0])
            usual, large = in_turn(1 if quick else 3, *(partial(cost, folder) for folder in folders))
            yield Reading(key, what, large, "ms", Peer("the usual size", usual), at_most=_REACH)


def _milliseconds(work: Callable[..., object], *arguments: object) -> float:
    # Or the sample would pay for clearing up after the one before.
    gc.collect()
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


@no_collecting()
def _reading(folder: Path) -> float:
    """As in a pack, which is read with the collector off."""
    paths = [folder / f"{_MAP}.tmx"] * _READINGS_OF_A_MAP
    return _milliseconds(list, map(map_problems, map(read_map, paths))) / len(paths)


def _painting(folder: Path) -> float:
    return _milliseconds(paint_map, read_map(folder / f"{_MAP}.tmx"))


def _deciding(enemies: str, folder: Path) -> float:
    box = load(folder).box
    trial = Trial("brawler", Wanted(fight=enemies, arena=f"{PACK}:{_MAP}").settled(box))
    return 1000 / rate([play(box, trial, seed) for seed in range(_FIGHTS)])
