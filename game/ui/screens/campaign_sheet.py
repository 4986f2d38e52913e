"""The campaign sheet: the route so far, the records, and all that each hero holds."""

from collections.abc import Sequence
from functools import partial

import pygame as pg

from game.art.palette import SEPIA, WINE
from game.art.table import glyphs
from game.core import language
from game.core.language import tr
from game.saves import slots
from game.story.view import CardView, HeroView, View
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Action, Frame, Spot, box
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, FADED_INK, PRINT, PROSE
from game.ui.screens import dialogs, valley
from game.ui.table import cards
from game.ui.table.play import Play

_WIDTH = 1640
_GUTTER = 36
_HEADING = CHAPTER.sized(26)


def show(play: Play) -> None:
    stage, scroll = play.stage, Scroll()

    def rename() -> None:
        name = play.view.sheet.name
        stage.open(
            dialogs.naming(stage, tr("Rename This Game"), name, slots.naming(name), tr("Rename"), play.rename)
        )

    def draw(frame: Frame) -> None:
        view, column = play.view, dialogs.column_for(frame, _WIDTH)
        if not view.skirmish:
            _route(column, view)
            column.rule(26)
        if view.records:
            half = -(-len(view.records) // 2)
            column.abreast([_records(column, view.records[:half]), _records(column, view.records[half:])])
            column.rule(26)
        across = 2 if frame.snug else 4
        for first in range(0, len(view.heroes), across):
            column.gap(20 * bool(first))
            column.abreast(
                [_hero(frame, hero, column.width / across) for hero in view.heroes[first : first + across]]
            )
        answers: list[tuple[str, Action]] = [(tr("Close"), stage.close), (tr("Rename"), rename)]
        if chart := view.sheet.chart:
            answers.append((tr("The map"), partial(stage.open, valley.sheet(stage, view, chart))))
        dialogs.sheet(frame, view.sheet.name, column, scroll, answers, back=0)

    stage.open(draw)


def _route(column: Column, view: View) -> None:
    sheet = view.sheet
    stops = [(title, True) for title in sheet.route]
    stops += [(view.title, view.result == "won")] * (view.title not in sheet.route[-1:])
    column.row(127 if column.frame.snug else 104, partial(_stops, column.frame, stops))
    tally = [
        tr("{adventures} won", adventures=language.counted(len(sheet.route), "adventure")),
        language.counted(sheet.defeats, "defeat"),
    ]
    parts = [sheet.campaign, *tally] if sheet.campaign else tally[1:]
    parts += [tr("{coins} in the purse", coins=view.grid.purse)] if view.grid else []
    column.text(" · ".join(parts), ASIDE.sized(25), centred=True)


def _stops(frame: Frame, stops: Sequence[tuple[str, bool]], row: pg.FRect) -> None:
    """A lantern for each adventure, lit once it is won."""
    pitch = min(260, row.width / len(stops))
    for number, (title, won) in enumerate(stops):
        x = row.centerx + (number - (len(stops) - 1) / 2) * pitch
        if number:
            frame.rule(x - pitch + 34, row.top + 30, pitch - 68)
        frame.put(glyphs.lantern(frame.px(56), won), (x, row.top + 28))
        frame.label(
            title,
            BOLD_PRINT.coloured(SEPIA if won else WINE),
            box(pitch - 12, row.height - 58, midbottom=(x, row.bottom)),
        )


def _records(sheet: Column, records: Sequence[str]) -> Column:
    frame = sheet.frame
    column = Column(frame, sheet.width / 2 - _GUTTER)
    for record in records:
        column.bullet(glyphs.pip(frame.px(18)), f"{record}.", PROSE.sized(25), 30)
        column.gap(4)
    return column


def _hero(frame: Frame, hero: HeroView, width: float) -> Column:
    column = Column(frame, width - _GUTTER)
    column.row(132, partial(_head, frame, hero))
    for heading, items in ((tr("Cards"), False), (tr("Items"), True)):
        column.gap(8)
        column.text(heading, _HEADING)
        for card in hero.cards:
            # What anybody can do is no part of a hero.
            if card.item == items and card.kind not in ("action", "activity", "status"):
                column.row(30, partial(_card, frame, card))
    return column


def _head(frame: Frame, hero: HeroView, row: pg.FRect) -> None:
    widgets.portrait(frame, hero.picture, box(112, 128, topleft=row.topleft), "arch")
    left, room = row.left + 126, row.width - 126
    frame.text(hero.name, CHAPTER.sized(32), (left, row.top + 28), width=room)
    title = tr("{title}, {xp} XP", title=hero.title, xp=hero.xp[0]) if hero.xp else hero.title
    frame.text(title, ASIDE.sized(25), (left, row.top + 64), width=room)
    widgets.badge(frame, glyphs.heart(frame.px(46)), hero.hp, (left + 22, row.top + 104))
    widgets.badge(frame, glyphs.shield(frame.px(44)), hero.defenses[0][1], (left + 78, row.top + 104))


def _card(frame: Frame, card: CardView, row: pg.FRect) -> None:
    if frame.spot(Spot(f"card:{card.id}", row)):
        frame.darken(row, 0.1)
        beside = {"midleft": row.midright} if row.centerx < frame.rect.centerx else {"midright": row.midleft}
        frame.on_top(partial(cards.large, frame, card, "", **beside))
    frame.put(glyphs.flat_icon(card.icon, frame.px(24), card.colour), (row.left + 14, row.centery))
    name = f"{card.name} (carried)" if card.stowed else card.name
    frame.text(
        name,
        PRINT.coloured(FADED_INK if card.stowed else SEPIA),
        (row.left + 36, row.centery),
        width=row.width - 36,
    )
