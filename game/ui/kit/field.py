"""A line of text to type in, in any script."""

from contextlib import suppress

import pygame as pg

from game.art.palette import CREAM, GOLD, INK, MUTED, WINE
from game.core.answers import NotAnOptionError, checked, printable
from game.core.decisions import Typing
from game.core.language import tr
from game.ui.kit import widgets
from game.ui.kit.frame import Action, Frame, Spot, box
from game.ui.kit.style import BOLD_PRINT, Style

_TYPE = Style("bold", 44, CREAM)
_SHORTCUT = pg.KMOD_CTRL | pg.KMOD_GUI


class Field:
    """It starts with its text selected, so that the first letter typed replaces it."""

    def __init__(self, text: str, rules: Typing) -> None:
        self.text = text
        self._rules = rules
        self._selected = bool(text)
        self._composing = ""
        """What an input method is still turning into letters."""

    @property
    def refusal(self) -> str:
        try:
            checked(self.text, self._rules)
        except NotAnOptionError as error:
            return str(error)
        return ""

    @property
    def answer(self) -> str:
        return checked(self.text, self._rules)

    def take(self, event: pg.Event) -> bool:
        """False if the event is not typing."""
        if event.type == pg.TEXTEDITING:
            self._composing = printable(event.text)
        elif event.type == pg.TEXTINPUT:
            self.write(event.text)
        elif event.type != pg.KEYDOWN:
            return False
        elif not self._composing:
            return self._key(event.key, bool(event.mod & _SHORTCUT))
        return True

    def _key(self, key: int, shortcut: bool) -> bool:
        if key in (pg.K_BACKSPACE, pg.K_DELETE):
            self.erase(whole=shortcut)
        elif key in (pg.K_END, pg.K_RIGHT) and self._selected:
            self._selected = False
        elif key == pg.K_a and shortcut:
            self._selected = bool(self.text)
        elif key == pg.K_v and shortcut:
            with suppress(pg.error, UnicodeError):
                self.write(" ".join(pg.scrap.get_text().split()))
        else:
            return key == pg.K_SPACE
        return True

    @property
    def at_a_words_start(self) -> bool:
        return self._selected or self.text[-1:] in ("", " ")

    def erase(self, whole: bool = False) -> None:
        from game.art.table.scripts import clusters

        self.text = "" if self._selected or whole else "".join(clusters(self.text)[:-1])
        self._selected = False

    def write(self, letters: str) -> None:
        text = "" if self._selected else self.text
        # Text a little too long is kept and refused, so that no name is cut short unseen.
        self.text = (text + printable(letters))[: 2 * self._rules.longest]
        self._selected, self._composing = False, ""

    def draw(self, frame: Frame, rect: pg.FRect, letters: Action | None = None) -> None:
        """With a line under it, for why the text will not do. `letters` opens keys on the screen."""
        if letters:
            place = box(150, rect.height - 20, midright=rect.midright)
            widgets.button(
                frame, "letters", place, tr("Letters"), letters, tip=tr("Type with a mouse or a gamepad.")
            )
            rect = box(rect.width - place.width - 10, rect.height, topleft=rect.topleft)
        frame.spot(
            Spot(
                "field",
                rect,
                lambda: setattr(self, "_selected", False),
                "",
                focusable=False,
                typing=self.take,
            )
        )
        frame.panel(rect, INK, GOLD)
        shown = self._composing if self._selected and self._composing else self.text + self._composing
        width = min(rect.width - 48, frame.width(shown, _TYPE))
        if self._selected:
            frame.panel(box(width + 20, rect.height - 24, center=rect.center), "#27506b", "#27506b")
        frame.text(
            shown, _TYPE.coloured(MUTED if self._composing else CREAM), rect.center, "center", width + 1
        )
        if not self._selected and frame.sway % 1 < 0.6:
            caret = box(3, rect.height - 32, midleft=(rect.centerx + width / 2 + 3, rect.centery))
            frame.fill(caret, GOLD)
        if self.text:
            frame.text(
                self.refusal,
                BOLD_PRINT.coloured(WINE),
                (rect.centerx, rect.bottom + 24),
                "center",
                rect.width,
            )
