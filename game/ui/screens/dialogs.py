"""Small sheets of paper that open over any screen."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg

from game.art.palette import WINE
from game.art.table.boards import ButtonKind
from game.core.decisions import Typing
from game.core.language import tr
from game.ui.kit.column import Column, Scroll
from game.ui.kit.field import Field
from game.ui.kit.frame import Action, Frame, box
from game.ui.kit.letters import LetterBoard
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, PRINT, PROSE
from game.ui.kit.widgets import BACK, Way, button, choices
from game.ui.stage import Layer, Stage

_PAD = 48
_BUTTON = 60


def column_for(frame: Frame, width: float) -> Column:
    """As wide as that, if the window has room."""
    return Column(frame, min(width, frame.page().width - 2 * _PAD))


def sheet(
    frame: Frame,
    title: str,
    column: Column,
    scroll: Scroll,
    answers: Sequence[tuple[str, Action | None]],
    back: int = -1,
) -> None:
    """The first answer is the default. `back` is the place of the one that Esc gives."""
    height = min(column.height, frame.rect.height - (270 if frame.snug else 340))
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
    stage: Stage,
    title: str,
    write: Callable[[Column], None],
    width: float = 760,
    at_end: bool = False,
    more: Sequence[tuple[str, Action | None]] = (),
    close: str = "",
) -> Layer:
    scroll = Scroll(float("inf") if at_end else 0)

    def draw(frame: Frame) -> None:
        column = column_for(frame, width)
        write(column)
        sheet(frame, title, column, scroll, [(close or tr("Close"), stage.close), *more], back=0)

    return draw


def message(stage: Stage, title: str, text: str) -> Layer:
    return reading(stage, title, lambda column: column.text(text, PRINT.sized(26)), 900)


def busy(stage: Stage, text: str, work: Action) -> Layer:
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
            stage.errands.wait()
            work()

    return draw


def question(stage: Stage, title: str, text: str, yes: str, action: Action) -> Layer:
    return _asking(
        title, text, [(yes, partial(_close_and, stage, action)), (tr("Not yet"), stage.close)], back=1
    )


def warning(stage: Stage, title: str, text: str, yes: str, action: Action) -> Layer:
    """For what cannot be taken back: Enter and Esc both say no."""
    return _asking(
        title, text, [(tr("Keep it"), stage.close), (yes, partial(_close_and, stage, action))], back=0
    )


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
        column.text(tr("Keep this name, or type another."), ASIDE.sized(26), centred=True)
        column.gap(14)
        column.row(88, partial(field.draw, frame, letters=partial(stage.open, letter_board(stage, field))))
        column.gap(36)
        agree = None if field.refusal else partial(_close_and, stage, partial(action, field.answer))
        sheet(frame, title, column, Scroll(), [(yes, agree), (tr("Not yet"), stage.close)])

    return draw


def headed(stage: Stage, title: str, parts: Sequence[tuple[str, str]], close: str = "") -> Layer:
    def write(column: Column) -> None:
        for heading, text in parts:
            column.text(heading, BOLD_PRINT.coloured(WINE))
            column.text(text, PROSE.sized(26))
            column.gap(14)

    return reading(stage, title, write, 900, close=close)


def credits_sheet(stage: Stage) -> Layer:
    parts = (
        (
            tr("The game"),
            tr("Its story, pictures and code are free to use and change under the MIT licence."),
        ),
        (
            tr("Type"),
            tr(
                "Cinzel and Vollkorn by their project authors, and Fira Sans Condensed by the "
                "Mozilla Foundation and Telefonica. Other scripts and emoji are in Noto, by its "
                "project authors, Google and Adobe. All are under the SIL Open Font License."
            ),
        ),
        (tr("Icons"), tr("RPG Awesome (SIL Open Font License), after game-icons.net (CC BY).")),
        (tr("Made with"), tr("Python, pygame-ce and the Tiled map editor.")),
    )
    return headed(stage, tr("Credits"), parts)


def setting(column: Column, name: str, text: str, ways: Sequence[Way], tip: str = "", key: str = "") -> None:
    """A name with its choices beside it, and what it means below."""
    frame = column.frame
    widest = max(frame.width(way.label, CHAPTER.sized(24)) for way in ways)
    width = min(column.width * 0.62, (max(96, widest + 34) + 6) * len(ways))

    def heading(row: pg.FRect) -> None:
        frame.label(
            name, CHAPTER.sized(28), box(row.width - width - 12, row.height, topleft=row.topleft), "midleft"
        )
        choices(frame, key or name, box(width, row.height, topright=row.topright), ways, tip)

    column.gap(6)
    column.row(52, heading)
    column.gap(8)
    column.text(text, PRINT)
    column.rule(26)


def menu(
    stage: Stage, title: str, rows: Callable[[], Sequence[tuple[str, str, Action]]], note: str = ""
) -> Layer:
    """Each row is a name, a label and what it does."""
    scroll = Scroll()

    def draw(frame: Frame) -> None:
        column = Column(frame, 480)
        for name, label, action in rows():
            column.row(_BUTTON, partial(button, frame, f"menu:{name}", label=label, action=action))
            column.gap(12)
        column.text(note, ASIDE, centred=True)
        sheet(frame, title, column, scroll, [(tr("Back"), stage.close)])

    return draw


def letter_board(stage: Stage, field: Field) -> Layer:
    """For typing with a mouse or a gamepad."""
    board = LetterBoard(field)

    def draw(frame: Frame) -> None:
        column = Column(frame, 860)
        column.row(88, partial(field.draw, frame))
        column.gap(42)
        column.row(LetterBoard.HEIGHT, partial(board.draw, frame))
        sheet(frame, tr("Letters"), column, Scroll(), [(tr("Done"), stage.close)])

    return draw
