"""The real window's loop, and every screen at the sizes that it may have."""

import subprocess
import sys

import pygame as pg
import pytest

from game.core.problems import RefusalError
from game.ui import app, shots
from game.ui.kit.frame import Frame
from game.ui.stage import Stage


def test_the_window_opens_draws_and_closes(monkeypatch):
    sizes, draw = [], Stage.draw

    def draw_then_close(stage, surface, now):
        draw(stage, surface, now)
        sizes.append(surface.size)
        pg.event.post(pg.Event(pg.QUIT))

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


def test_the_title_screen_does_not_wait_for_the_engine():
    code = "import sys, game.ui.app, game.ui.screens.title; "
    code += "print({'pydantic', 'game.quest.rules'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()[-1] == "set()"


@pytest.mark.parametrize("screen", shots.SCREENS)
def test_all_text_is_whole_legible_and_inside_the_window(screen, size, monkeypatch):
    written, text = [], Frame.text

    def note(frame, words, style, *arguments, **keywords):
        rect = text(frame, words, style, *arguments, **keywords)
        smallest = frame.width(
            words, style._replace(size=22, face="bold" if style.face == "title" else style.face)
        )
        written.append(
            (words, style.size >= 22, frame.rect.inflate(-30, -30).contains(rect), rect.width >= smallest - 2)
        )
        return rect

    monkeypatch.setattr(Frame, "text", note)
    for window in size([(1280, 720)], [(1280, 720), (1920, 1080), (1280, 1024), (3440, 1440), (3840, 2160)]):
        assert shots.take(screen, window).size == window
    assert len(written) > 5
    assert {each for each in written if each[0] and not all(each[1:])} == set()
