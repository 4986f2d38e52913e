"""Someone who plays in a real window, whose clock is moved on by hand so that no time is spent waiting."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

import pygame as pg

from game import rulesets
from game.bots.roster import BOTS
from game.packs.library import load
from game.ui import app, openings
from game.ui.screens.adventure import AdventureScreen
from game.ui.settings import Settings

SIZE = 1920, 1080
FRAME = 1 / app.FRAMES_A_SECOND


class Visitor:
    def __init__(self, window: app.Window, bot: str, seed: int) -> None:
        self.stage = window.stage
        assert isinstance(self.stage.screen, AdventureScreen)
        self.play = self.stage.screen.play
        self.now = 0.0
        self.window = window
        self._bot, self._whim = BOTS[bot](seed), Random(seed)
        self._deed: Callable[[], object] | None = None

    @property
    def is_asked(self) -> bool:
        return self.play.decision is not None and not self.play.busy

    @property
    def has_finished(self) -> bool:
        return self.play.sitting.game.decision is None and not self.play.busy

    def frame(self, seconds: float = FRAME) -> float:
        """The seconds that it takes, with whatever was done since the last. A note is closed at once."""
        self.now += seconds
        deed, self._deed = self._deed, None
        began = time.perf_counter()
        if deed:
            deed()
        elif self.play.playback.note:
            self.play.playback.hurry()
        self.window.tick(self.now)
        taken = time.perf_counter() - began
        if not self.stage.running:
            raise SystemExit("Its window was closed.")
        if self.stage.errands.under_way:
            # As the real loop does, which is when the other thread gets its time.
            time.sleep(max(0, FRAME - taken))
        return taken

    def decide(self) -> None:
        """The choice is made now, and given to the game in the next frame."""
        self._deed = self.play.chooser(self._bot.choose(self.play.sitting.game))

    def ask_for_a_hint(self) -> None:
        self._deed = self.play.ask_for_advice

    def hand_over(self, hero: str) -> None:
        self._deed = lambda: self.play.hand_over(hero)

    def point_at_something(self) -> None:
        """Cards, figures and tips are drawn large only when they are pointed at."""
        if spots := [spot for spot in self.stage.controls.spots if spot.focusable and spot.rect]:
            pg.event.post(pg.Event(pg.MOUSEMOTION, pos=self._whim.choice(spots).rect.center))

    def look_away(self) -> None:
        pg.event.post(pg.Event(pg.WINDOWLEAVE))


@contextmanager
def visiting(
    settings: Settings, bot: str, adventure: str | None = None, campaign: str | None = None, seed: int = 1
) -> Iterator[Visitor]:
    """At a new game, which is saved as any is."""
    settings.save()
    library = load()
    table = rulesets.set_table(library.box, seed, adventure=adventure, campaign=campaign)
    with app.opened(lambda stage: openings.sit_down(stage, library, table), SIZE) as window:
        yield Visitor(window, bot, seed)
