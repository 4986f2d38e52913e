"""The frames of a fight in which something is being animated."""

import time
from collections.abc import Iterator
from itertools import islice
from statistics import mean, median

import pygame as pg

from game.cli.bench.reading import Peer, Reading
from game.cli.bench.sampling import apart
from game.cli.bench.scrolling import Scrolling
from game.cli.bench.visitor import SIZE, Visitor, visiting
from game.ui.settings import Settings

_FIGHTS = {"frame": ("Quest", "first-light"), "d20_frame": ("d20", "the-dry-mill")}
_BUSY = 8
"""Figures on the map."""
_IN_A_TURN = 50


def measure(quick: bool) -> Iterator[Reading]:
    for key, (rules, adventure) in _FIGHTS.items():
        ours, theirs = apart(sample, adventure, 2 if quick else 40)
        yield Reading(
            key,
            f"A busy {rules} combat frame at 1920x1080, while animating",
            1000 * median(ours),
            "ms",
            Peer("pyscroll", 1000 * median(theirs)),
            at_most=1.5,
            details={"frames": len(ours), "mean": 1000 * mean(ours), "peer_mean": 1000 * mean(theirs)},
        )


def sample(adventure: str, turns: int) -> tuple[list[float], list[float]]:
    ours: list[float] = []
    theirs: list[float] = []
    with visiting(Settings(notes=False), "tactician", adventure) as visitor:
        peer, frames = Scrolling(pg.Surface(SIZE)), _animated(visitor)
        for _ in range(turns):
            ours += islice(frames, _IN_A_TURN)
            for _ in range(_IN_A_TURN):
                began = time.perf_counter()
                peer.draw()
                theirs.append(time.perf_counter() - began)
    return ours, theirs


def _animated(visitor: Visitor) -> Iterator[float]:
    """A frame in which nothing changes does not count."""
    play, canvas = visitor.play, visitor.stage.canvas
    while not visitor.has_finished:
        if visitor.is_asked:
            visitor.decide()
        busy = play.view.combat is not None and len(play.view.figures) >= _BUSY
        painted = canvas.paintings
        taken = visitor.frame() if busy else visitor.frame(10)
        if busy and play.playback.beat and canvas.paintings > painted:
            yield taken
