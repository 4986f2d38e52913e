"""Telling the game what the table's own dice show."""

from functools import partial

import pygame as pg

from game.art.palette import GOLD
from game.art.table import boards, dice, glyphs, pawns, twenty
from game.core.answers import typed
from game.core.decisions import Typing
from game.core.language import tr
from game.quest.box import QuestBox
from game.quest.dice import faces_by_pips
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot, box, grid
from game.ui.kit.style import QUIET, STRONG
from game.ui.table.play import Play

_DIE, _BUTTONS = 66, 230


def draw(frame: Frame, rect: pg.FRect, play: Play, wanted: Typing) -> None:
    frame.clear(rect)
    felt = box(rect.width - _BUTTONS - 12, rect.height, topleft=rect.topleft)
    frame.lay(boards.felt(frame.size(felt), frame.scale), felt)
    given, full = play.faces, len(play.faces) == wanted.longest
    row = box(felt.width - 60, 54, midtop=(felt.centerx, felt.top + 18))
    for number, place in enumerate(grid(row, wanted.longest, 1, (54, 54), 6)):
        side = max(12, frame.px(place.width))
        empty = glyphs.pip(side * 2 // 3, number != len(given), GOLD)
        frame.put(_die(given[number], side, wanted) if number < len(given) else empty, place.center)
    (_numbers if play.view.grid else _faces)(frame, felt, play, wanted)
    done, back, auto = grid(box(_BUTTONS, rect.height, topright=rect.topright), 3, 3, (_BUTTONS, 54), 6)
    agree = partial(play.answer, typed(" ".join(given))) if full else None
    widgets.button(frame, "faces-done", done, tr("That is the roll"), agree, "primary", default=True)
    widgets.button(
        frame, "faces-back", back, tr("Take one back"), given.pop if given else None, keys=(pg.K_BACKSPACE,)
    )
    widgets.button(
        frame, "option:roll", auto, tr("Roll for me"), play.chooser(play.option(kind="roll")), keys=(pg.K_e,)
    )


def _die(face: str, side: int, wanted: Typing) -> pg.Surface:
    if len(wanted.faces) == 20:
        return twenty.die(int(face), round(side * 1.15))
    return dice.die(face, side) if len(wanted.faces) <= 6 else pawns.letter(face, side)


def _faces(frame: Frame, felt: pg.FRect, play: Play, wanted: Typing) -> None:
    full = len(play.faces) == wanted.longest
    content = play.sitting.game.table.box
    assert isinstance(content, QuestBox)
    pips = faces_by_pips(content.die.faces)
    row = box(felt.width - 60, _DIE, midbottom=(felt.centerx, felt.bottom - 20))
    for face, place in zip(wanted.faces, grid(row, len(wanted.faces), 1, (_DIE, _DIE), 46), strict=True):
        numbers = [number for number, each in enumerate(pips, 1) if each == face]
        add = None if full else partial(_add, play, face, wanted.longest)
        keys = tuple(pg.K_0 + number for number in numbers)
        hot = frame.spot(Spot(f"face:{face}", place, add, keys=keys, default=face == pips[0] and not full))
        frame.halo(sprite := dice.die(face, frame.px(_DIE)), place.center, GOLD if hot else "#000000", 5, 1.4)
        frame.put(sprite, place.center, alpha=0.45 if full else 1)
        if face != " ".join(map(str, numbers)):
            frame.text("/".join(map(str, numbers)), QUIET, (place.right + 5, place.bottom - 12))


def _numbers(frame: Frame, felt: pg.FRect, play: Play, wanted: Typing) -> None:
    room, full = (
        pg.FRect(felt.left + 22, felt.top + 70, felt.width - 44, felt.height - 86),
        len(play.faces) == wanted.longest,
    )
    places = grid(room, len(wanted.faces), 1 + (len(wanted.faces) > 12), (72, 60), 4)
    for face, place in zip(wanted.faces, places, strict=True):
        add = None if full else partial(_add, play, face, wanted.longest)
        widgets.button(frame, f"face:{face}", place, "", add, default=face == wanted.faces[0])
        frame.text(face, STRONG.sized(26), place.center, "center", alpha=0.45 if full else 1)
    for digit in range(10):
        frame.spot(
            Spot(
                f"digit:{digit}",
                pg.FRect(),
                partial(_type, play, str(digit), wanted),
                keys=(pg.K_0 + digit,),
                focusable=False,
            )
        )


def _type(play: Play, digit: str, wanted: Typing) -> None:
    """A 1 and then a 7 are 17, once no other die is waiting or the 0 could mean nothing else."""
    given = play.faces
    if given and given[-1] + digit in wanted.faces and (len(given) == wanted.longest or digit == "0"):
        given[-1] += digit
    elif digit in wanted.faces and len(given) < wanted.longest:
        _add(play, digit, wanted.longest)


def _add(play: Play, face: str, wanted: int) -> None:
    play.faces.append(face)
    if len(play.faces) == wanted:
        play.stage.controls.refocus()
