"""What sounds are made of. A wave is mono, and runs from -1 to 1."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Wave = NDArray[np.float64]
Chance = np.random.Generator


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(chance: Chance, seconds: float, centre: float, octaves: float = 1) -> Wave:
    """A band of it about a pitch. It is shaped as a spectrum, so its end joins its start."""
    count = len(clock(seconds))
    pitches = np.fft.rfftfreq(count, 1 / RATE).clip(1)
    weights = np.exp(-0.5 * (np.log2(pitches / centre) / octaves) ** 2) / np.sqrt(pitches)
    return levelled(np.fft.irfft(np.fft.rfft(chance.standard_normal(count)) * weights, count))


def struck(wave: Wave, ring: float, rise: float = 0.002) -> Wave:
    """It comes in over `rise` seconds, dies away by `ring`, and ends in silence."""
    time = np.arange(len(wave)) / RATE
    shaped: Wave = (
        wave * (time / rise).clip(0, 1) * np.exp(-time / ring) * ((time[-1] - time) / 0.02).clip(0, 1)
    )
    return shaped


def swelling(wave: Wave, sharpness: float = 2) -> Wave:
    shaped: Wave = wave * np.sin(np.linspace(0, np.pi, len(wave))).clip(0) ** sharpness
    return shaped


def glide(start: float, end: float, seconds: float) -> Wave:
    pitches = np.geomspace(start, end, len(clock(seconds)))
    tone: Wave = np.sin(2 * np.pi * np.cumsum(pitches) / RATE)
    return tone


def ringing(pitch: float, overtones: Sequence[float], ring: float) -> Wave:
    """A struck thing. Its higher overtones are quieter, and die sooner."""
    time = clock(5 * ring)
    parts = (struck(np.sin(2 * np.pi * pitch * each * time), ring / each**0.6) / each for each in overtones)
    return levelled(sum(parts, np.zeros(len(time))))


def wandering(chance: Chance, seconds: float, period: float) -> Wave:
    """A slow rise and fall between 0 and 1, whose end joins its start."""
    turns = 2 * np.pi * clock(seconds) / seconds
    counts = {max(1, round(seconds / period * each)) for each in (0.5, 1, 1.7)}
    drift = sum((np.sin(count * turns + chance.uniform(0, 7)) for count in sorted(counts)), 0 * turns)
    return 0.5 + levelled(drift) / 2


def mixed(parts: Iterable[tuple[float, Wave]], loop: float | None = None) -> Wave:
    """Each from its own moment. In a loop of so many seconds, what runs over comes in at the start."""
    placed = [(round(moment * RATE), wave) for moment, wave in parts]
    whole = np.zeros(len(clock(loop)) if loop else max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[(start + np.arange(len(wave))) % len(whole)] += wave
    return whole


def levelled(wave: Wave, peak: float = 1) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))
