"""Victory and defeat."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import pygame as pg

from game.art import gallery
from game.art.palette import GOLD, WINE
from game.art.table import glyphs
from game.art.table.boards import ButtonKind
from game.core import language
from game.core.events import Event
from game.core.language import tr
from game.saves.rerun import reels
from game.story.combat_events import ItemFound, RoundBegan
from game.story.events import AdventureBegan, ChallengeAttempted
from game.story.view import ChartView, EnemyView
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Action, Frame, box, grid
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, HEADING, PRINT, PROSE
from game.ui.screens import leaving, table_options, valley
from game.ui.table import chronicle
from game.ui.table.play import Play

_TALLIES: tuple[tuple[type[Event], Callable[[int], str]], ...] = (
    (ChallengeAttempted, lambda count: language.counted(count, "challenge tried", "challenges tried")),
    (ItemFound, lambda count: language.counted(count, "item found", "items found")),
    (RoundBegan, lambda count: language.counted(count, "round fought", "rounds fought")),
)


# The last page of an adventure is turned with Enter, which must not carry on past its ending.
_PAUSE = 1.8


class _Answer(NamedTuple):
    name: str
    label: str
    action: Action | None
    detail: str = ""
    main: bool = False


class Ending:
    def __init__(self, now: float) -> None:
        self._began = now
        self._scroll = Scroll()
        self._on_the_map = False

    def draw(self, frame: Frame, play: Play, scene: str) -> None:
        view = play.view
        if self._on_the_map and view.sheet.chart:
            self._ways_on(frame, play, view.sheet.chart)
            return
        won = view.result == "won" or play.asking == "victory"
        widgets.backdrop(frame, scene, 0.4 if won else 0.62)
        if not won:
            widgets.drifting_fog(frame, 0.5)
        whole = frame.page()
        page = box(
            min(1640, whole.width), min(740, whole.height - 170), center=(whole.centerx, whole.centery + 4)
        )
        heading = HEADING.sized(64 if frame.snug else 96).coloured(GOLD if won else "#d5dde2")
        frame.text(
            view.sheet.ending or tr("Victory") if won else tr("Defeat"),
            heading,
            (page.centerx, page.top - heading.size * 0.75),
            "center",
            page.width,
            outlined=True,
        )
        frame.parchment(page)
        picture = pg.FRect(page.left + 36, page.top + 36, page.width * 0.524, page.height - 270)
        frame.put(gallery.plate(scene, frame.size(picture)), picture.center)
        for number, hero in enumerate(view.heroes):
            pitch, alive = min(200, picture.width / 4), won and hero.posture != "dead"
            rect = box(
                136,
                156,
                midtop=(picture.centerx + (number - (len(view.heroes) - 1) / 2) * pitch, picture.bottom + 14),
            )
            widgets.portrait(frame, hero.picture, rect, "arch", grey=not alive)
            frame.put(glyphs.lantern(frame.px(56), alive), (rect.right - 2, rect.bottom - 24))
            frame.text(hero.name, BOLD_PRINT, (rect.centerx, rect.bottom + 22), "center", pitch - 10)
        room = pg.FRect(picture.right + 50, page.top + 44, page.right - picture.right - 110, page.height - 88)
        self._scroll.show(_sheet(frame, room.width, play, won), room)
        answers = _options(play)
        if view.sheet.chart and play.asking == "victory":
            answers = [_Answer("onward", tr("The road ahead"), partial(self._turn, frame.now, True))]
        answers += [
            _Answer("title", tr("Title screen"), lambda: leaving.for_the_title(play.stage)),
            _Answer("chronicle", tr("The chronicle"), partial(chronicle.open_in_full, play)),
        ]
        if play.watch_again and (latest := reels(play.sitting.history())[-1:]):
            answers.append(_Answer("watch", tr("Watch it again"), partial(play.watch_again, latest[0])))
        foot = box(
            page.width, min(116, whole.bottom - page.bottom - 8), midtop=(page.centerx, page.bottom + 12)
        )
        _buttons(frame, foot, answers, self._ready(frame))

    def _ready(self, frame: Frame) -> bool:
        return frame.now - self._began > _PAUSE

    def _turn(self, now: float, to_the_map: bool) -> None:
        self._on_the_map, self._began = to_the_map, now

    def _ways_on(self, frame: Frame, play: Play, chart: ChartView) -> None:
        answers, pointed_at = _options(play), play.option(id=frame.hot_one("option") or "")
        free = len(answers) == len(play.options())
        ways = {option.subject or "": play.chooser(option) if free else None for option in play.options()}
        room = valley.draw(frame, play.view, chart, ways, pointed_at.subject if pointed_at else None)
        back = partial(self._turn, frame.now, False)
        widgets.button(frame, "back", box(140, 64, midleft=room.midleft), tr("Back"), back, keys=widgets.BACK)
        if free and table_options.can_flip(play):
            table_options.coin(frame, box(62, 62, midright=room.midright), play)
        _buttons(frame, room.inflate(-312, 0), answers, len(answers) == 1 and self._ready(frame))


def _options(play: Play) -> list[_Answer]:
    if play.view.options.darkness != "off" and (verdict := play.verdict):
        return [_Answer("darkness", tr("Let the darkness choose"), partial(play.answer, verdict), main=True)]
    return [
        _Answer(
            f"option:{option.id}", option.label, play.chooser(option), option.detail, option.kind == "onward"
        )
        for option in play.options()
    ]


def _buttons(frame: Frame, room: pg.FRect, answers: list[_Answer], enter_works: bool) -> None:
    largest = (640, room.height) if any(answer.detail for answer in answers) else (330, 64)
    for number, (answer, rect) in enumerate(
        zip(answers, grid(room, len(answers), 1, largest, 16), strict=True)
    ):
        kind: ButtonKind = "primary" if answer.main or not number else "plain"
        default = enter_works and not number
        widgets.button(
            frame, answer.name, rect, answer.label, answer.action, kind, detail=answer.detail, default=default
        )


def _sheet(frame: Frame, width: float, play: Play, won: bool) -> Column:
    view, column = play.view, Column(frame, width)
    sheet, log = view.sheet, play.sitting.log()
    if sheet.ending:
        title, how = (
            sheet.name,
            f"{language.counted(len(sheet.route), 'adventure')}, {language.counted(sheet.defeats, 'defeat')}",
        )
    else:
        when = (
            tr("level {level}", level=view.skirmish.level)
            if view.skirmish
            else tr("Time {time}", time=view.time)
        )
        title, how = view.title, tr("Won at {when}", when=when) if won else tr("Lost at {when}", when=when)
        log = list(takewhile(lambda line: line.type != AdventureBegan.type, reversed(log)))
    column.text(title, CHAPTER.sized(48), centred=True)
    column.text(how, ASIDE.sized(28), centred=True)
    column.rule(40)
    happened = Counter(line.type for line in log)
    if won or view.skirmish:
        tally = (say(happened[event.type]) for event, say in _TALLIES if happened[event.type])
        column.text(" · ".join(tally), PRINT, centred=True)
        if view.grid and not view.skirmish:
            xp = max((hero.xp[0] for hero in view.heroes if hero.xp), default=0)
            column.text(
                tr("{xp} XP · {coins} in the purse", xp=xp, coins=view.grid.purse), PRINT, centred=True
            )
        column.rule(40)
    else:
        column.text(
            tr("The items that you found and the deeds that you did are lost with you."), PROSE.sized(27)
        )
        column.gap(18)
    if view.skirmish:
        foes = [play.sitting.game.table.enemy_view(key) for key in view.skirmish.enemies]
        column.text(tr("You beat") if won else tr("You fell to"), CHAPTER.sized(26), centred=True)
        column.row(340, partial(_foes, frame, foes, won))
    records = view.records if sheet.ending else view.deeds
    if records:
        column.text(tr("On the campaign sheet"), CHAPTER.sized(26).coloured(WINE))
        column.gap(8)
    for record in records:
        column.bullet(glyphs.pip(frame.px(18)), f"{record}.", PROSE.sized(27), 30)
        column.gap(8)
    return column


def _foes(frame: Frame, foes: list[EnemyView], beaten: bool, room: pg.FRect) -> None:
    for foe, rect in zip(foes, grid(room, len(foes), 1 + (len(foes) > 4), (140, 160), 10), strict=True):
        widgets.portrait(frame, foe.picture, rect, "point", 1.1, grey=beaten)
