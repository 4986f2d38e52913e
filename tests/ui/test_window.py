"""The real window's loop."""

import subprocess
import sys

import pygame as pg
import pytest

from game.core.problems import RefusalError
from game.saves import slots
from game.ui import app
from game.ui.stage import Stage
from tests.saves.mill import Mill


def test_the_window_opens_draws_and_closes(monkeypatch):
    sizes, draw = [], Stage.draw

    def draw_then_close(stage, surface, now):
        sizes.append(surface.size)
        pg.event.post(pg.Event(pg.QUIT))
        return draw(stage, surface, now)

    monkeypatch.setattr(Stage, "draw", draw_then_close)
    app.run()
    assert sizes == [(1280, 720)] * 2


def test_with_no_display_it_points_to_the_terminal(monkeypatch):
    monkeypatch.setattr(pg.display, "init", lambda: None)
    monkeypatch.setattr(pg.display, "get_driver", lambda: "offscreen")
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(RefusalError, match="lanterns text"):
        app.run()


def test_plain_pygame_is_refused_with_the_cure(monkeypatch):
    monkeypatch.delattr(pg, "IS_CE")
    with pytest.raises(RefusalError, match="pip install pygame-ce"):
        app.run()


def test_a_title_whose_sprites_were_kept_shows_continue_without_numpy(tmp_path):
    code = (
        "import os, sys, game.ui.app, game.ui.openings; game.ui.openings.make_ready = lambda: None; "
        "game.ui.app.run(shown=lambda stage: (print('numpy' in sys.modules, "
        "stage.controls.spots[0].id, flush=True), stage.errands.wait(), os._exit(0)))"
    )

    def start():
        return subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()[-1]

    assert start() == "True new"
    Mill(tmp_path).start(slots.new_path())
    assert start() == "False continue"


def test_the_title_screen_does_not_wait_for_the_engine():
    code = "import sys, game.ui.app, game.ui.screens.title; "
    code += "print({'pydantic', 'game.quest.rules'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()[-1] == "set()"
