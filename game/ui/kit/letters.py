"""Keys on the screen, for a player with no keyboard."""

from functools import partial

import pygame as pg

from game.core.language import tr
from game.ui.kit import widgets
from game.ui.kit.field import Field
from game.ui.kit.frame import Action, Frame, box, grid
from game.ui.kit.style import STRONG

# Three rows of twelve each.
_SETS = (
    "abcdefghijklmnopqrstuvwxyz0123456789",
    "àáâäåæçèéêëíîïłñóôöøœšßúüýžğış-’.,!?",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяієї",
)
_ROW, _GAP = 58, 6


class LetterBoard:
    HEIGHT = 4 * (_ROW + _GAP)

    def __init__(self, field: Field) -> None:
        self._field = field
        self._set = 0
        self._shifted = False

    @property
    def _capitals(self) -> bool:
        """A word begins with one, unless Shift is on."""
        return self._field.at_a_words_start != self._shifted

    def draw(self, frame: Frame, rect: pg.FRect) -> None:
        letters, room = _SETS[self._set], box(rect.width, rect.height - _ROW - _GAP, topleft=rect.topleft)
        for number, place in enumerate(grid(room, len(letters), 3, (rect.width, _ROW), _GAP)):
            letter = letters[number].upper()[0] if self._capitals else letters[number]
            widgets.button(frame, f"letter:{number}", place, "", partial(self._type, letter))
            frame.text(letter, STRONG.sized(30), place.center, "center")
        tools: tuple[tuple[str, str, Action, tuple[int, ...]], ...] = (
            ("shift", tr("Shift"), partial(setattr, self, "_shifted", not self._shifted), ()),
            ("more", tr("More letters"), partial(setattr, self, "_set", (self._set + 1) % len(_SETS)), ()),
            ("space", tr("Space"), partial(self._type, " "), (pg.K_h,)),
            ("erase", tr("Erase"), self._field.erase, (pg.K_e,)),
        )
        places = grid(box(rect.width, _ROW, bottomleft=rect.bottomleft), len(tools), 1, rect.size, _GAP)
        for (name, label, action, keys), place in zip(tools, places, strict=True):
            widgets.button(frame, f"letter:{name}", place, label, action, keys=keys * frame.by_pad)

    def _type(self, letter: str) -> None:
        self._field.write(letter)
        self._shifted = False
