"""The sounds of the table. Each is made a few times over, so that no two steps in a row are alike."""

from collections.abc import Callable, Sequence

import numpy as np

from game.art.sound.waves import Chance, Wave, glide, levelled, mixed, noise, ringing, struck, swelling

_WOOD = (1, 2.57, 4.2)
_BELL = (1, 2, 2.4, 3, 4.5)
_GLASS = (1, 2.76, 5.4)
_STRING = (1, 2, 3, 4, 5)


def _knock(chance: Chance, pitch: float, ring: float) -> Wave:
    click = struck(noise(chance, 0.05, pitch * 3, 0.8), 0.004, 0.0004)
    return mixed([(0, ringing(pitch * chance.uniform(0.9, 1.1), _WOOD, ring)), (0, 0.6 * click)])


def _dice(chance: Chance) -> Wave:
    """Each die bounces sooner and more softly than it did before."""
    knocks = []
    for _ in range(4):
        moment, gap, pitch = chance.uniform(0, 0.09), chance.uniform(0.14, 0.2), chance.uniform(900, 1700)
        for bounce in range(7):
            knocks.append((moment, _knock(chance, pitch, 0.009) * 0.68**bounce))
            moment += gap * 0.72**bounce * chance.uniform(0.8, 1.2)
    return mixed(knocks)


def _step(chance: Chance) -> Wave:
    return mixed([(0, 0.25 * swelling(noise(chance, 0.12, 900))), (0.26, _knock(chance, 260, 0.022))])


def _blow(chance: Chance) -> Wave:
    thud = struck(glide(chance.uniform(150, 190), 48, 0.3), 0.07)
    crunch = struck(noise(chance, 0.25, chance.uniform(600, 900), 1.4), 0.04, 0.001)
    return mixed([(0, thud), (0, 0.9 * crunch)])


def _swing(chance: Chance) -> Wave:
    bands = enumerate((600, 1100, 1900))
    return mixed((0.04 * n, swelling(noise(chance, 0.17, pitch, 0.5), 3)) for n, pitch in bands)


def _shield(chance: Chance) -> Wave:
    return mixed(
        [(0, ringing(chance.uniform(480, 560), (1, 1.52, 2.31, 3.7), 0.11)), (0, _knock(chance, 300, 0.02))]
    )


def _notes(pitch: float, steps: Sequence[int], gap: float, overtones: Sequence[float], ring: float) -> Wave:
    """`steps` are in semitones."""
    return mixed(
        (n * gap, ringing(pitch * 2 ** (step / 12), overtones, ring)) for n, step in enumerate(steps)
    )


def _spell(chance: Chance) -> Wave:
    sparks = _notes(
        660, sorted(chance.choice([0, 2, 5, 7, 9, 12, 14, 17], 5, replace=False)), 0.05, _GLASS, 0.14
    )
    rush = swelling(noise(chance, 0.5, 3200, 0.7))
    return mixed([(0, 0.5 * sparks), (0, 0.4 * rush), (0, 0.25 * swelling(glide(220, 660, 0.4)))])


def _page(chance: Chance) -> Wave:
    rustle = swelling(noise(chance, 0.34, 3000, 1.1) * (0.6 + 0.4 * noise(chance, 0.34, 45)), 1.5)
    return mixed([(0, rustle), (0.3, 0.7 * struck(noise(chance, 0.12, 500), 0.025))])


def _card(chance: Chance) -> Wave:
    return mixed(
        [(0, 0.4 * swelling(noise(chance, 0.07, 4000))), (0.06, struck(noise(chance, 0.08, 1300), 0.012))]
    )


def _fall(chance: Chance) -> Wave:
    """A pawn topples, and rattles to rest."""
    knocks = enumerate((0, 0.17, 0.29, 0.37, 0.42))
    return mixed((moment, _knock(chance, 200 + 30 * n, 0.03) * 0.6**n) for n, moment in knocks)


def _drum(chance: Chance) -> Wave:
    beat = mixed([(0, struck(glide(110, 58, 0.7), 0.17)), (0, 0.4 * struck(noise(chance, 0.3, 300), 0.05))])
    return mixed([(0, 0.7 * beat), (0.21, 0.5 * beat), (0.42, beat)])


# What makes each, and its peak.
_EFFECTS: dict[str, tuple[Callable[[Chance], Wave], float]] = {
    "dice": (_dice, 0.6),
    "step": (_step, 0.4),
    "swing": (_swing, 0.3),
    "blow": (_blow, 0.8),
    "shield": (_shield, 0.45),
    "spell": (_spell, 0.45),
    "heal": (lambda chance: _notes(523, (0, 4, 7), 0.09, _GLASS, 0.22), 0.3),
    "card": (_card, 0.3),
    "page": (_page, 0.35),
    "fall": (_fall, 0.6),
    "drum": (_drum, 0.7),
    "time": (lambda chance: ringing(294, _BELL, 0.45), 0.35),
    "victory": (lambda chance: _notes(294, (0, 7, 12, 16, 19), 0.13, _STRING, 0.5), 0.5),
    "defeat": (lambda chance: _notes(220, (0, -2, -4, -9), 0.36, _BELL, 0.6), 0.45),
}
NAMES = tuple(_EFFECTS)


def effect(name: str, take: int = 0) -> Wave:
    make, peak = _EFFECTS[name]
    return levelled(make(np.random.default_rng([NAMES.index(name), take])), peak)
