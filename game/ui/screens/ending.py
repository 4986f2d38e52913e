"""Victory and defeat."""

from collections import Counter
from functools import partial
from itertools import takewhile

import pygame as pg

from game.art import gallery
from game.art.palette import GOLD, WINE
from game.art.table import book, glyphs
from game.core import words
from game.core.events import Event
from game.quest.events import ItemFound, RoundBegan
from game.story.events import AdventureBegan, ChallengeAttempted
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Action, Frame, box, grid
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, HEADING, PRINT, PROSE
from game.ui.screens import table_options
from game.ui.screens.title import Title
from game.ui.table import chronicle
from game.ui.table.play import Play

_TALLIES: tuple[tuple[type[Event], str, str], ...] = (
    (ChallengeAttempted, "challenge tried", "challenges tried"),
    (ItemFound, "item found", "items found"),
    (RoundBegan, "round fought", "rounds fought"),
)


# The last page of an adventure is turned with Enter, which must not carry on past its ending.
_PAUSE = 1.8


class Ending:
    def __init__(self, now: float) -> None:
        self._began = now
        self._scroll = Scroll()

    def draw(self, frame: Frame, play: Play, scene: str) -> None:
        view = play.view
        won = view.result == "won" or play.asking == "victory"
        widgets.backdrop(frame, scene, 0.4 if won else 0.62)
        if not won:
            widgets.drifting_fog(frame, 0.5)
        page = box(1640, 740, center=(frame.rect.centerx, frame.rect.centery + 4))
        heading = HEADING.sized(96).coloured(GOLD if won else "#d5dde2")
        frame.text(
            "Victory" if won else "Defeat", heading, (page.centerx, page.top - 74), "center", outlined=True
        )
        frame.parchment(page)
        picture = pg.FRect(page.left + 36, page.top + 36, 860, 470)
        frame.put(book.torn(gallery.scene(scene), frame.size(picture)), picture.center)
        for number, hero in enumerate(view.heroes):
            rect = box(136, 156, midtop=(picture.centerx + (number - 1.5) * 200, picture.bottom + 14))
            widgets.portrait(frame, hero.picture, rect, "arch", grey=not won)
            frame.put(glyphs.lantern(frame.px(56), won), (rect.right - 2, rect.bottom - 24))
            frame.text(hero.name, BOLD_PRINT, (rect.centerx, rect.bottom + 22), "center", 190)
        room = pg.FRect(picture.right + 50, page.top + 44, page.right - picture.right - 110, page.height - 88)
        self._scroll.show(_sheet(frame, room.width, play, won), room)
        self._answers(frame, box(page.width, 116, midtop=(page.centerx, page.bottom + 16)), play)

    def _answers(self, frame: Frame, room: pg.FRect, play: Play) -> None:
        stage = play.stage
        answers: list[tuple[str, str, str, Action | None]] = [
            (f"option:{option.id}", option.label, option.detail, play.chooser(option))
            for option in play.options()
        ]
        if play.view.options.darkness != "off" and (verdict := play.verdict):
            answers = [("darkness", "Let the darkness choose", "", partial(play.answer, verdict))]
        elif table_options.can_flip(play):
            table_options.coin(frame, box(62, 62, midleft=(room.right + 12, room.centery)), play)
        answers += [("title", "Title screen", "", lambda: stage.show(Title(stage)))]
        answers += [("chronicle", "The chronicle", "", lambda: chronicle.open_in_full(play))]
        height = room.height if any(detail for _, _, detail, _ in answers) else 64
        places = grid(room, len(answers), 1, (400 if height > 64 else 330, height), 16)
        for number, ((name, label, detail, action), rect) in enumerate(zip(answers, places, strict=True)):
            default = not number and frame.now - self._began > _PAUSE
            widgets.button(
                frame,
                name,
                rect,
                label,
                action,
                "plain" if number else "primary",
                detail=detail,
                default=default,
            )


def _sheet(frame: Frame, width: float, play: Play, won: bool) -> Column:
    view, column = play.view, Column(frame, width)
    column.text(view.title, CHAPTER.sized(48), centred=True)
    when = f"level {view.skirmish.level}" if view.skirmish else f"Time {view.time}"
    column.text(f"{'Won' if won else 'Lost'} at {when}", ASIDE.sized(28), centred=True)
    column.rule(40)
    if not won and not view.skirmish:
        column.text("The items that you found and the deeds that you did are lost with you.", PROSE.sized(27))
        column.gap(18)
    lately = takewhile(lambda line: line.type != AdventureBegan.type, reversed(play.sitting.log()))
    happened = Counter(line.type for line in lately)
    if won or view.skirmish:
        tally = (
            words.counted(happened[event.type], one, many)
            for event, one, many in _TALLIES
            if happened[event.type]
        )
        column.text(" · ".join(tally), PRINT, centred=True)
        column.rule(40)
    if view.records:
        column.text("On the campaign sheet", CHAPTER.sized(26).coloured(WINE))
        column.gap(8)
    for record in view.records:
        column.bullet(glyphs.pip(frame.px(18)), f"{record}.", PROSE.sized(27), 30)
        column.gap(8)
    return column
