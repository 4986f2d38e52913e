"""The story book, open over the board."""

import string
import textwrap
from functools import partial

import pygame as pg

from game.art import gallery
from game.art.palette import GOLD, WINE
from game.art.table import boards, book, glyphs
from game.art.table.boards import ButtonKind
from game.core.decisions import Option
from game.story.view import Page, RollView
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, box, ease
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, PRINT, PROSE, Style
from game.ui.stage import Stage
from game.ui.table import answers, cards, tray
from game.ui.table.play import Play

_MARGIN, _SNUG_MARGIN = 34, 22
_BUTTON, _DICE = 60, 150
_MOST_ROWS = 6
_TURN = 0.45
_TYPE_SIZES = (31, 29, 27, 25)
_WIDEST = 1400


class Book:
    def __init__(self) -> None:
        self.roll: RollView | None = None
        """The roll that led to the open page."""
        self._open: tuple[str, str] | None = None
        self._opened = 0.0
        self._scroll = Scroll()

    def close(self, stage: Stage) -> None:
        if self._open:
            stage.voice.hush()
        self._open = None

    def reword(self, page: Page) -> None:
        """The open page has other words now. It is not turned, and keeps its scroll."""
        self._open = self._open and (page.title, page.text)

    def draw(self, frame: Frame, place: pg.FRect, play: Play, page: Page) -> None:
        if self._open != (page.title, page.text):
            self._open, self._opened, self._scroll = (page.title, page.text), frame.now, Scroll()
            play.stage.speaker.cue("page")
            play.stage.read_aloud(f"{page.title}. {page.text}")
        rect, left, right = _lay_open(frame, place)
        plate = self._left_page(frame, _within_margins(frame, left), page)
        room = self._right_page(frame, _within_margins(frame, right), play)
        found = next((option.card for option in play.options() if option.card), None)
        columns = (_text(frame, room.width, page, size) for size in _TYPE_SIZES)
        text = next((each for each in columns if each.height <= room.height), None)
        if text or found:
            _picture(frame, plate, play, page, found)
            text = text or _text(frame, room.width, page, _TYPE_SIZES[-1])
        else:
            # The picture gives up its page, so that a reader need not scroll.
            head, text = _text(frame, room.width, page, _TYPE_SIZES[-1]).split(plate.height)
            head.draw(plate.left, plate.top)
        self._scroll.show(text, room)
        seconds = _TURN * play.stage.settings.slowness
        if frame.now - self._opened < seconds and not frame.calm:
            _turning_leaf(frame, rect.centerx, right, (frame.now - self._opened) / seconds)

    def _left_page(self, frame: Frame, rect: pg.FRect, page: Page) -> pg.FRect:
        """Its heading and its dice. Returns the room between them."""
        room = _head(frame, rect, page.title, self.roll is not None)
        if self.roll:
            tray.row(
                frame, pg.FRect(rect.left, rect.bottom - _DICE + 20, rect.width, tray.ON_A_PAGE), self.roll
            )
            caption = f"{self.roll.purpose}. {self.roll.verdict}"
            frame.label(caption, ASIDE.sized(25), box(rect.width, 50, midbottom=rect.midbottom))
        return room

    def _right_page(self, frame: Frame, rect: pg.FRect, play: Play) -> pg.FRect:
        """Its answers. Returns the room above them."""
        options = play.options()
        narrow = all(frame.width(each.label, CHAPTER.sized(24)) < rect.width / 2 - 40 for each in options)
        rows = 3 if frame.snug else _MOST_ROWS
        across = 2 if len(options) > _MOST_ROWS or (narrow and len(options) > 1) else 1
        count = min(len(options), across * rows)
        asking = play.decision is not None and len(options) > 1
        foot = -(-max(1, count) // across) * (_BUTTON + 10) + 44 * asking
        room = pg.FRect(rect.topleft, (rect.width, max(120, rect.height - foot - 8)))
        top = rect.bottom - foot + 10
        if asking and play.decision:
            frame.label(
                play.decision.prompt,
                BOLD_PRINT.sized(25),
                box(rect.width, 46, midtop=(rect.centerx, top - 8)),
            )
            top += 44
        width = (rect.width + 10) / across - 10
        places = [
            pg.FRect(
                rect.left + n % across * (width + 10), top + n // across * (_BUTTON + 10), width, _BUTTON
            )
            for n in range(count)
        ]
        shown = answers.on_show(play, count)
        for number, (option, place) in enumerate(zip(shown, places, strict=False)):
            _answer(frame, place, play, option, number)
        if len(shown) < len(options):
            answers.more(frame, places[-1], play, shown)
        return room


def sketch(frame: Frame, place: pg.FRect) -> None:
    """What every page needs."""
    _, _, right = _lay_open(frame, place)
    boards.parchment(frame.size(right), frame.scale, 2)
    for style in (CHAPTER, *map(PROSE.sized, _TYPE_SIZES)):
        for letters in textwrap.wrap(string.ascii_letters, 13):
            frame.text(letters, style, place.topleft)


def plate_sizes(frame: Frame, place: pg.FRect) -> set[tuple[int, int]]:
    """Of a scene under a heading of one line, with and without dice below it."""
    page = _within_margins(frame, _lay_open(frame, place)[1])
    return {frame.size(_plate_in(_head(frame, page, "A", with_dice))) for with_dice in (False, True)}


def _head(frame: Frame, rect: pg.FRect, title: str, with_dice: bool) -> pg.FRect:
    """Returns the room for a picture under it."""
    heading = Column(frame, rect.width)
    heading.text(title, CHAPTER.sized(32) if frame.snug else CHAPTER, centred=True)
    heading.rule(26)
    heading.draw(rect.left, rect.top)
    height = rect.height - heading.height - _DICE * with_dice - 12
    return pg.FRect(rect.left, rect.top + heading.height + 6, rect.width, height)


def _lay_open(frame: Frame, place: pg.FRect) -> tuple[pg.FRect, pg.FRect, pg.FRect]:
    """Returns where the book lies, and its two pages."""
    rect = box(min(place.width, _WIDEST), min(place.height, 980), center=place.center)
    frame.lay(book.book(frame.size(rect), frame.scale), rect)
    left, right = (
        pg.FRect([side / frame.scale for side in leaf]).move(rect.topleft)
        for leaf in book.pages(frame.size(rect), frame.scale)
    )
    return rect, left, right


def _within_margins(frame: Frame, page: pg.FRect) -> pg.FRect:
    margin = _SNUG_MARGIN if frame.snug else _MARGIN
    return page.inflate(-2 * margin, -2 * margin)


def _plate_in(room: pg.FRect) -> pg.FRect:
    return box(room.width + 24, min(room.height, room.width * 0.95), center=room.center)


def _picture(frame: Frame, room: pg.FRect, play: Play, page: Page, found: str | None) -> None:
    view = play.view
    if found:
        cards.large(frame, play.card_view(found), center=room.center)
    elif page.picture:
        portrait = pg.FRect(0, 0, 5, 6).fit(room.inflate(-70, -30))
        widgets.portrait(frame, page.picture, portrait, "arch", zoom=1)
    elif scene := page.scene or (view.setting.scene if view.setting else None):
        place = _plate_in(room)
        frame.put(gallery.plate(scene, frame.size(place)), place.center)
    else:
        frame.put(glyphs.lantern(frame.px(240)), room.center)


def _answer(frame: Frame, rect: pg.FRect, play: Play, option: Option, number: int) -> None:
    kind: ButtonKind = "primary" if option.kind in ("continue", "choice", "equip") else "plain"
    # Enter turns pages, and must not make a choice for someone who is hurrying through them.
    default = option.kind == "continue"
    keys = (pg.K_1 + number,) if number < 9 else ()
    action = play.chooser(option)
    widgets.button(frame, f"option:{option.id}", rect, option.label, action, kind, keys=keys, default=default)


def _text(frame: Frame, width: float, page: Page, size: int) -> Column:
    column, prose = Column(frame, width), PROSE.sized(size)
    first, *paragraphs = [paragraph for paragraph in page.text.splitlines() if paragraph.strip()]
    _opening(column, first, prose)
    for paragraph in paragraphs:
        column.gap(size * 0.5)
        column.text(paragraph, prose)
    if page.goal or page.outcomes:
        column.rule(34)
    if page.goal:
        column.text(page.goal, ASIDE.sized(size - 3).coloured(WINE), centred=True)
    for outcome in page.outcomes:
        column.bullet(glyphs.pip(frame.px(16), colour=GOLD), outcome, PRINT.coloured(WINE), 26)
    return column


def _opening(column: Column, paragraph: str, prose: Style) -> None:
    """With a drop capital, if the paragraph begins with a letter and is long enough to wrap round one."""
    frame, capital = column.frame, CHAPTER.sized(round(prose.size * 2.9))
    indent = frame.width(paragraph[0], capital) + 8
    lines = frame.lines(paragraph[1:], prose, column.width, (2, indent))
    if not paragraph[0].isalpha() or len(lines) < 2:
        column.text(paragraph, prose)
        return
    column.row(0, partial(_drop_capital, frame, paragraph[0], capital, prose.leading))
    for number, line in enumerate(lines):
        column.line(line, prose, indent if number < 2 else 0)


def _drop_capital(frame: Frame, letter: str, style: Style, leading: float, rect: pg.FRect) -> None:
    frame.text(letter, style, (rect.left, rect.top + leading))


def _turning_leaf(frame: Frame, spine: float, page: pg.FRect, share: float) -> None:
    across = 1 - 2 * ease(share)
    width = max(2, abs(across) * (page.right - spine))
    rect = box(width, page.height + 36 * (1 - abs(across)), centery=page.centery)
    rect.left = spine if across > 0 else spine - width
    leaf = pg.transform.scale(boards.parchment(frame.size(page), frame.scale, 2), frame.size(rect))
    leaf.fill([round(255 * (0.72 + 0.28 * abs(across)))] * 3, special_flags=pg.BLEND_RGB_MULT)
    frame.put(leaf, rect.topleft, "topleft", alpha=min(1, (1 - share) * 4))
