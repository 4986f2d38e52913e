"""Victory and defeat."""

from collections import Counter

import pygame as pg

from game.art import gallery
from game.art.palette import GOLD, WINE
from game.art.table import book, glyphs
from game.core import words
from game.core.events import Event
from game.quest.events import ItemFound, RoundBegan
from game.story.events import ChallengeAttempted
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Action, Frame, box
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, HEADING, PRINT, PROSE
from game.ui.screens.title import Title
from game.ui.table import chronicle
from game.ui.table.play import Play

_TALLIES: tuple[tuple[type[Event], str, str], ...] = (
    (ChallengeAttempted, "challenge tried", "challenges tried"),
    (ItemFound, "item found", "items found"),
    (RoundBegan, "round fought", "rounds fought"),
)


def draw(frame: Frame, play: Play, scene: str, scroll: Scroll) -> None:
    view, stage = play.view, play.stage
    won = view.result == "won"
    widgets.backdrop(frame, scene, 0.4 if won else 0.62)
    if not won:
        widgets.drifting_fog(frame, 0.5)
    page = box(1640, 740, center=(frame.rect.centerx, frame.rect.centery + 24))
    heading = HEADING.sized(96).coloured(GOLD if won else "#d5dde2")
    frame.text(
        "Victory" if won else "Defeat", heading, (page.centerx, page.top - 84), "center", outlined=True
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
    scroll.show(_sheet(frame, room.width, play, won), room)
    answers: list[tuple[str, str, Action | None]] = [
        (f"option:{option.id}", option.label, play.chooser(option)) for option in play.options()
    ]
    answers += [("title", "Title screen", lambda: stage.show(Title(stage)))]
    answers += [("chronicle", "The chronicle", lambda: chronicle.open_in_full(play))]
    for number, (name, label, action) in enumerate(answers):
        rect = box(330, 64, midtop=(page.centerx + (number - (len(answers) - 1) / 2) * 346, page.bottom + 28))
        widgets.button(frame, name, rect, label, action, "plain" if number else "primary", default=not number)


def _sheet(frame: Frame, width: float, play: Play, won: bool) -> Column:
    view, column = play.view, Column(frame, width)
    column.text(view.title, CHAPTER.sized(48), centred=True)
    column.text(f"{'Won' if won else 'Lost'} at Time {view.time}", ASIDE.sized(28), centred=True)
    column.rule(40)
    if not won:
        column.text("The items that you found and the deeds that you did are lost with you.", PROSE.sized(27))
        column.gap(18)
    happened = Counter(line.type for line in play.sitting.log())
    if won:
        tally = (words.counted(happened[event.type], one, many) for event, one, many in _TALLIES)
        column.text(" · ".join(tally), PRINT, centred=True)
        column.rule(40)
    if view.records:
        column.text("On the campaign sheet", CHAPTER.sized(26).coloured(WINE))
        column.gap(8)
    for record in view.records:
        column.bullet(glyphs.pip(frame.px(18)), f"{record}.", PROSE.sized(27), 30)
        column.gap(8)
    return column
