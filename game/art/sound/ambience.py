"""The quiet sound of each setting, as a loop with no seam."""

from collections.abc import Callable, Iterator

import numpy as np

from game.art.sound.settings import AMBIENCES
from game.art.sound.waves import (
    Chance,
    Wave,
    glide,
    levelled,
    mixed,
    noise,
    ringing,
    struck,
    swelling,
    wandering,
)

SECONDS = 20
_PEAK = 0.3


def _bed(chance: Chance, pitch: float, octaves: float, period: float, least: float = 0.3) -> Wave:
    return noise(chance, SECONDS, pitch, octaves) * (least + (1 - least) * wandering(chance, SECONDS, period))


def _now_and_then(chance: Chance, count: int, make: Callable[[], Wave]) -> Wave:
    return mixed(
        ((chance.uniform(0, SECONDS), make() * chance.uniform(0.3, 1)) for _ in range(count)), SECONDS
    )


def _pulses(count: int, gap: float, wave: Wave) -> Wave:
    return mixed((n * gap, wave) for n in range(count))


def _wind(chance: Chance) -> Iterator[Wave]:
    yield _bed(chance, 260, 0.9, 7)
    yield 0.3 * _bed(chance, 620, 0.12, 5, least=0)


def _night(chance: Chance) -> Iterator[Wave]:
    yield 0.6 * _bed(chance, 220, 0.9, 9)
    yield 0.05 * _now_and_then(chance, 26, lambda: _pulses(3, 0.045, swelling(glide(4300, 4250, 0.03))))


def _day(chance: Chance) -> Iterator[Wave]:
    def bird() -> Wave:
        pitch = chance.uniform(2400, 3600)
        chirp = swelling(glide(pitch, pitch * chance.uniform(0.75, 1.35), 0.08))
        return _pulses(int(chance.integers(2, 5)), 0.13, chirp)

    yield 0.6 * _bed(chance, 380, 1.1, 8)
    yield 0.1 * _now_and_then(chance, 9, bird)


def _marsh(chance: Chance) -> Iterator[Wave]:
    yield from _night(chance)
    yield 0.2 * _now_and_then(
        chance, 8, lambda: _pulses(7, 0.028, ringing(chance.uniform(330, 480), (1, 2.3), 0.006))
    )


def _river(chance: Chance) -> Iterator[Wave]:
    def bubble() -> Wave:
        pitch = chance.uniform(400, 1300)
        return struck(glide(pitch, pitch * 1.6, 0.06), 0.015)

    yield 0.7 * _bed(chance, 700, 1.3, 3, least=0.6)
    yield 0.12 * _now_and_then(chance, 260, bubble)


def _cave(chance: Chance) -> Iterator[Wave]:
    def drip() -> Wave:
        pitch = chance.uniform(900, 1700)
        drop = struck(glide(pitch, pitch * 1.5, 0.1), 0.02)
        return mixed((0.23 * echo, drop * 0.35**echo) for echo in range(4))

    yield 0.8 * _bed(chance, 95, 0.7, 10, least=0.6)
    yield 0.25 * _now_and_then(chance, 11, drip)


def _crackle(chance: Chance, count: int) -> Wave:
    return _now_and_then(
        chance, count, lambda: struck(noise(chance, 0.04, chance.uniform(1200, 4000)), 0.003, 0.0003)
    )


def _fire(chance: Chance) -> Iterator[Wave]:
    yield _bed(chance, 130, 1, 2.5, least=0.55)
    yield 0.5 * _crackle(chance, 170)


def _room(chance: Chance) -> Iterator[Wave]:
    yield 0.5 * _bed(chance, 120, 0.8, 11, least=0.7)
    yield 0.14 * _crackle(chance, 40)
    yield 0.08 * mixed(((n, ringing(820 - 110 * (n % 2), (1, 2.57), 0.008)) for n in range(SECONDS)), SECONDS)


_SETTINGS = {
    "wind": _wind,
    "night": _night,
    "day": _day,
    "marsh": _marsh,
    "river": _river,
    "cave": _cave,
    "fire": _fire,
    "room": _room,
}


def loop(name: str) -> Wave:
    layers = _SETTINGS[name](np.random.default_rng(AMBIENCES.index(name)))
    return levelled(np.sum(list(layers), axis=0), _PEAK)
