"""Plays the game's sounds. Until it is switched on, or with no audio device, it is silent."""

from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

import pygame as pg

from game.ui.settings import LOUDEST, Settings

if TYPE_CHECKING:
    from game.art.sound.waves import Wave

_TAKES = 3
_FADE_MILLISECONDS = 1200


class Speaker:
    def __init__(self) -> None:
        self._workshop: ThreadPoolExecutor | None = None
        """Opens the device and makes the sounds, so that no frame waits for either."""
        self._effects: Future[dict[str, list[pg.Sound]]] | None = None
        self._loops: dict[str, Future[pg.Sound]] = {}
        self._cued: dict[str, None] = {}
        self._played: Counter[str] = Counter()
        self._wanted: str | None = None
        self._playing: pg.Sound | None = None

    def switch_on(self) -> None:
        if self._workshop is None:
            self._workshop = ThreadPoolExecutor(1)
            self._effects = self._workshop.submit(_open)

    def switch_off(self) -> None:
        if self._workshop:
            self._workshop.shutdown(cancel_futures=True)
            self._workshop = self._effects = None
            pg.mixer.quit()

    @property
    def lacks_a_device(self) -> bool:
        return self._effects is not None and self._effects.done() and not self._effects.result()

    def cue(self, effect: str) -> None:
        """However often it is cued in one frame, it sounds once."""
        self._cued[effect] = None

    def set_scene(self, ambience: str | None) -> None:
        self._wanted = ambience

    def keep_up(self, settings: Settings) -> None:
        cued, self._cued = self._cued, {}
        if not (self._workshop and self._effects and self._effects.done() and self._effects.result()):
            return
        for name in cued if settings.effects else ():
            self._played[name] += 1
            sound = self._effects.result()[name][self._played[name] % _TAKES]
            sound.set_volume(_volume(settings.effects))
            sound.play()
        scene = self._wanted if settings.ambience else None
        if scene and scene not in self._loops:
            self._loops[scene] = self._workshop.submit(partial(_loop, scene))
        self._hum(self._loops[scene].result() if scene and self._loops[scene].done() else None)
        if self._playing:
            self._playing.set_volume(_volume(settings.ambience))

    def _hum(self, loop: pg.Sound | None) -> None:
        if loop is self._playing:
            return
        if self._playing:
            self._playing.fadeout(_FADE_MILLISECONDS)
        self._playing = loop if loop and loop.play(-1, fade_ms=_FADE_MILLISECONDS) else None


def _volume(setting: int) -> float:
    """Squared, so that each step sounds about as large as the last."""
    return (setting / LOUDEST) ** 2


def _open() -> dict[str, list[pg.Sound]]:
    from game.art.sound import effects, waves

    try:
        pg.mixer.init(waves.RATE, -16, 1, allowedchanges=0)
    except (pg.error, NotImplementedError):
        return {}
    pg.mixer.set_num_channels(16)
    return {name: [_sound(effects.effect(name, take)) for take in range(_TAKES)] for name in effects.NAMES}


def _loop(name: str) -> pg.Sound:
    from game.art.sound import ambience

    return _sound(ambience.loop(name))


def _sound(wave: "Wave") -> pg.Sound:
    return pg.Sound(buffer=(wave * 32767).astype("int16").tobytes())
