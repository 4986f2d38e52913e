"""Every screen, at every size of window and of text: nothing is cut short, tiny, outside or overlapping."""

from contextlib import contextmanager
from dataclasses import dataclass
from itertools import combinations
from unittest.mock import patch

import pygame as pg
import pytest

from game.packs import translations
from game.ui import shots
from game.ui.kit.frame import Frame
from game.ui.kit.style import BODY

WINDOWS = [(1280, 720), (1920, 1080), (2560, 1080), (3840, 2160)]
# Badges on the board belong to pawns, which may stand in front of one another.
ON_PAWNS = 5


@dataclass
class Line:
    words: str
    ink: pg.FRect
    fault: str


def faults(stage, window):
    """In the next picture. Text that something was laid over, or that is scrolled out of sight, has none."""
    lines, text, lay, cover = [], Frame.text, Frame.lay, Frame.cover
    surface = pg.Surface(window)
    # Only the copying of pixels is skipped.
    surface.set_clip((0, 0, 1, 1))
    clips = []

    def note(frame, words, style, at, anchor="midleft", width=None, *others, **keywords):
        rect = text(frame, words, style, at, anchor, width, *others, **keywords)
        smallest = style._replace(
            size=min(style.size, 22), face="bold" if style.face == "title" else style.face
        )
        ink, fault = rect.inflate(-2, -rect.height * 0.5), ""
        for clip in clips:
            fault = "cut at the side" if ink.left < clip.left or ink.right > clip.right else fault
            ink = ink.clip(clip)
        if frame.width(words, smallest) > rect.width + 2:
            fault = "cut short"
        elif style.size * frame.zoom < 22:
            fault = "too small"
        elif not frame.rect.inflate(-24, -24).contains(ink):
            fault = "outside"
        if words.strip() and ink:
            lines.append(Line(words, ink, fault))
        return rect

    def hide(frame, sprite, rect):
        lines[:] = [line for line in lines if not line.ink.colliderect(rect)]
        lay(frame, sprite, rect)

    def behind_glass(frame, darkness=0.62):
        if darkness > 0.5:
            lines.clear()
        cover(frame, darkness)

    @contextmanager
    def clipped(frame, rect):
        clips.append(rect)
        yield
        clips.pop()

    stage.memory.forget()
    with patch.multiple(Frame, text=note, lay=hide, cover=behind_glass, clipped=clipped):
        stage.draw(surface, stage.now + 10)
    assert lines
    found = {f"{line.fault}: {line.words}" for line in lines if line.fault}
    return found | {
        f"overlap: {one.words} / {other.words}"
        for one, other in combinations(lines, 2)
        if one.ink.colliderect(other.ink) and max(len(one.words), len(other.words)) >= ON_PAWNS
    }


@pytest.mark.parametrize("screen", shots.SCREENS)
def test_all_text_fits(screen, size):
    stage, found = shots.staged(screen, seed=1), set()
    faults(stage, WINDOWS[0])
    everywhere = [(window, text) for window in (*WINDOWS, (1280, 1024)) for text in (150, 125, 100)]
    for window, stage.settings.text_size in size([(WINDOWS[0], 150), (WINDOWS[0], 100)], everywhere):
        found |= {(fault, window, stage.settings.text_size) for fault in faults(stage, window)}
    translations.choose(translations.PSEUDO)
    found |= {(fault, "stretched") for fault in faults(stage, WINDOWS[0])}
    assert not found, found


def test_the_check_itself_sees_each_kind_of_fault():
    def careless(frame):
        frame.text("A long name", BODY, (100, 100), width=40)
        frame.text("Off the edge", BODY, (1900, 200))
        frame.text("Underneath", BODY, (100, 300))
        frame.text("On top", BODY, (110, 304))
        frame.text("Fine print", BODY.sized(16), (100, 400))

    stage = shots.staged("title")
    stage.screen = careless
    assert faults(stage, WINDOWS[1]) == {
        "cut short: A long name",
        "outside: Off the edge",
        "overlap: Underneath / On top",
        "too small: Fine print",
    }
