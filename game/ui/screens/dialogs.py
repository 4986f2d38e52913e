"""Small sheets of paper that open over any screen."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg

from game.art.palette import WINE
from game.art.table.boards import ButtonKind
from game.core.decisions import Typing
from game.ui.kit.column import Column, Scroll
from game.ui.kit.field import Field
from game.ui.kit.frame import Action, Frame, box
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, PRINT, PROSE
from game.ui.kit.widgets import BACK, button
from game.ui.settings import PACES
from game.ui.stage import Layer, Stage

_PAD = 48
_BUTTON = 60

_CREDITS = (
    ("The game", "Its story, pictures and code are free to use and change under the MIT licence."),
    (
        "Type",
        "Cinzel and Vollkorn by their project authors, and Fira Sans Condensed by the Mozilla Foundation "
        "and Telefonica. Other scripts and emoji are in Noto, by its project authors, Google and Adobe. "
        "All are under the SIL Open Font License.",
    ),
    ("Icons", "RPG Awesome (SIL Open Font License), after game-icons.net (CC BY)."),
    ("Made with", "Python, pygame-ce and the Tiled map editor."),
)
_KEYS = (
    ("Arrows, Tab", "Move the focus. Whatever has it shows its card or tip."),
    ("Enter, Space", "Choose it, turn the page, or hurry what is happening."),
    ("1 to 9", "Pick a card from the hand, or an answer."),
    ("E", "End the turn."),
    ("T", "Spend Time."),
    ("I", "Lay out the party’s items."),
    ("U or Z", "Undo, back as far as the last roll or page."),
    ("L", "Read the chronicle."),
    ("S", "Open the campaign sheet."),
    ("B", "Open the compendium."),
    ("C", "Flip a coin on a decision of the group’s."),
    ("Esc, right click", "Put a card down or close a sheet. Esc also opens the menu."),
    ("F11", "Fill the screen."),
)


def sheet(
    frame: Frame,
    title: str,
    column: Column,
    scroll: Scroll,
    answers: Sequence[tuple[str, Action | None]],
    back: int = -1,
) -> None:
    """The first answer is the default. `back` is the place of the one that Esc gives."""
    height = min(column.height, frame.rect.height - 340)
    rect = box(column.width + 2 * _PAD, height + 226, center=frame.rect.center)
    frame.parchment(rect)
    frame.text(title, CHAPTER.sized(36), (rect.centerx, rect.top + 52), "center", column.width)
    frame.rule(rect.left + _PAD, rect.top + 88, column.width)
    scroll.show(column, pg.FRect(rect.left + _PAD, rect.top + 108, column.width, height))
    width = min(300, (column.width + 16) / len(answers) - 16)
    left = rect.centerx - (len(answers) * (width + 16) - 16) / 2
    for number, (label, action) in enumerate(answers):
        place = pg.FRect(left + number * (width + 16), rect.bottom - 34 - _BUTTON, width, _BUTTON)
        keys = BACK if number == back % len(answers) else ()
        kind: ButtonKind = "plain" if number else "primary"
        button(frame, f"answer:{label}", place, label, action, kind, keys=keys, default=not number)


def reading(
    stage: Stage, title: str, write: Callable[[Column], None], width: float = 760, at_end: bool = False
) -> Layer:
    scroll = Scroll(float("inf") if at_end else 0)

    def draw(frame: Frame) -> None:
        column = Column(frame, width)
        write(column)
        sheet(frame, title, column, scroll, [("Close", stage.close)])

    return draw


def message(stage: Stage, title: str, text: str) -> Layer:
    return reading(stage, title, lambda column: column.text(text, PRINT.sized(26)), 900)


def busy(text: str, work: Action) -> Layer:
    """The work holds up the window, so a frame that says so is shown first."""
    frames_shown = 0

    def draw(frame: Frame) -> None:
        nonlocal frames_shown
        rect = box(620, 150, center=frame.rect.center)
        frame.parchment(rect)
        frame.text(text, CHAPTER.sized(36), rect.center, "center", rect.width - 2 * _PAD)
        frames_shown += 1
        if frames_shown > 2:
            frames_shown = 0
            work()

    return draw


def question(stage: Stage, title: str, text: str, yes: str, action: Action) -> Layer:
    return _asking(title, text, [(yes, partial(_close_and, stage, action)), ("Not yet", stage.close)], back=1)


def warning(stage: Stage, title: str, text: str, yes: str, action: Action) -> Layer:
    """For what cannot be taken back: Enter and Esc both say no."""
    return _asking(title, text, [("Keep it", stage.close), (yes, partial(_close_and, stage, action))], back=0)


def _close_and(stage: Stage, action: Action) -> None:
    stage.close()
    action()


def _asking(title: str, text: str, answers: Sequence[tuple[str, Action]], back: int) -> Layer:
    def draw(frame: Frame) -> None:
        column = Column(frame, 640)
        column.text(text, PROSE, centred=True)
        sheet(frame, title, column, Scroll(), answers, back)

    return draw


def naming(
    stage: Stage, title: str, name: str, rules: Typing, yes: str, action: Callable[[str], object]
) -> Layer:
    field = Field(name, rules)

    def draw(frame: Frame) -> None:
        column = Column(frame, 760)
        column.text("Keep this name, or type another.", ASIDE.sized(26), centred=True)
        column.gap(14)
        column.row(88, partial(field.draw, frame))
        column.gap(36)
        agree = None if field.refusal else partial(_close_and, stage, partial(action, field.answer))
        sheet(frame, title, column, Scroll(), [(yes, agree), ("Not yet", stage.close)])

    return draw


def credits_sheet(stage: Stage) -> Layer:
    def write(column: Column) -> None:
        for heading, text in _CREDITS:
            column.text(heading, BOLD_PRINT.coloured(WINE))
            column.text(text, PROSE.sized(25))
            column.gap(14)

    return reading(stage, "Credits", write)


def keys_sheet(stage: Stage) -> Layer:
    def write(column: Column) -> None:
        for keys, meaning in _KEYS:
            column.row(0, partial(_key_name, column.frame, keys))
            column.text(meaning, PRINT, indent=200)
            column.gap(10)

    return reading(stage, "Keys", write, 800)


def _key_name(frame: Frame, keys: str, rect: pg.FRect) -> None:
    frame.text(keys, BOLD_PRINT.coloured(WINE), (rect.left, rect.top + PRINT.leading / 2))


def menu(
    stage: Stage, title: str, rows: Callable[[], Sequence[tuple[str, str, Action]]], note: str = ""
) -> Layer:
    """Each row is a name, a label and what it does."""

    def draw(frame: Frame) -> None:
        column = Column(frame, 480)
        for name, label, action in rows():
            column.row(_BUTTON, partial(button, frame, f"menu:{name}", label=label, action=action))
            column.gap(12)
        column.text(note, ASIDE, centred=True)
        sheet(frame, title, column, Scroll(), [("Back", stage.close)])

    return draw


def settings(stage: Stage) -> Layer:
    chosen = stage.settings

    def next_pace() -> None:
        paces = list(PACES)
        chosen.pace = paces[(paces.index(chosen.pace) + 1) % len(paces)]
        chosen.save()

    def toggle_notes() -> None:
        chosen.notes = not chosen.notes
        chosen.save()

    def rows() -> list[tuple[str, str, Action]]:
        return [
            ("pace", f"Pace: {chosen.pace}", next_pace),
            ("notes", f"Rule notes: {'on' if chosen.notes else 'off'}", toggle_notes),
            ("fullscreen", f"Full screen: {'on' if chosen.fullscreen else 'off'}", stage.toggle_fullscreen),
            ("keys", "Keys", lambda: stage.open(keys_sheet(stage))),
        ]

    return menu(stage, "Settings", rows)
