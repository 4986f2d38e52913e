"""The column beside the board: the card of whoever is pointed at or acting, or else the challenges."""

from dataclasses import replace
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD, PANEL, WINE
from game.art.table import boards, dice, glyphs, pawns
from game.core import words
from game.story.view import ChallengeView, EnemyView, FigureView, HeroView
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import BOLD_PRINT, FADED_INK, HEADING, PRINT, QUIET, STRONG
from game.ui.table import board
from game.ui.table.play import Play

_HEAD, _SLIM_HEAD = 164, 116
_TEXT = PRINT.sized(22)
_BONUS = "#1f5a2a"


def draw(frame: Frame, rect: pg.FRect, play: Play, scroll: Scroll) -> None:
    view = play.view
    figure = view.figures.get(frame.hot_one("figure") or frame.hot_one("hero") or "")
    acting = view.figures.get(view.combat.figure or "") if view.combat else None
    if figure or isinstance(acting, EnemyView):
        shown = figure or acting
        assert shown
        line = view.combat.line if view.combat and shown is acting else None
        # A card that is only pointed at may lie over the buttons, since it goes when the pointer does.
        room = pg.FRect(rect.topleft, (rect.width, frame.rect.bottom - 22 - rect.top)) if figure else rect
        figure_card(frame, room, shown, line, scroll)
    elif view.challenges or view.enemies:
        _contents(frame, rect, play, scroll)


def figure_card(
    frame: Frame, room: pg.FRect, figure: FigureView, lit: int | None = None, scroll: Scroll | None = None
) -> None:
    """A card that is too long for its room gives up its portrait, and then scrolls."""
    column = Column(frame, room.width - 36)
    column.text(figure.attack, BOLD_PRINT.sized(22), centred=True)
    column.rule(14)
    if isinstance(figure, EnemyView):
        _enemy_text(column, figure, lit)
    elif isinstance(figure, HeroView):
        hero_text(column, figure)
    if figure.statuses:
        column.rule(14)
    for status in figure.statuses:
        helps = status not in figure.penalties
        column.bullet(
            glyphs.trend(frame.px(20), helps), status, _TEXT.coloured(_BONUS if helps else WINE), 26
        )
    head = _HEAD if _HEAD + column.height + 30 <= room.height else _SLIM_HEAD
    rect = box(room.width, min(room.height, head + column.height + 30), topleft=room.topleft)
    enemy = isinstance(figure, EnemyView)
    frame.panel(rect, "#3a1719" if enemy else PANEL, "#a8503f" if enemy else "#a9834a", "#000000")
    paper = pg.FRect(rect.left + 5, rect.top + head, rect.width - 10, rect.height - head - 5)
    frame.put(boards.parchment(frame.size(paper), frame.scale, 6), paper.topleft, "topleft")
    _head(frame, rect, figure, slim=head == _SLIM_HEAD)
    before = len(frame.spots)
    (scroll or Scroll()).show(
        column, pg.FRect(rect.left + 18, paper.top + 12, column.width, paper.height - 24)
    )
    # The focus could not stay on an arrow: the card would go as the focus left its figure.
    frame.spots[before:] = [replace(spot, focusable=False) for spot in frame.spots[before:]]


def _head(frame: Frame, rect: pg.FRect, figure: FigureView, slim: bool) -> None:
    frame.text(figure.name, HEADING.coloured(CREAM), (rect.centerx, rect.top + 24), "center", rect.width - 24)
    if slim:
        left, y = rect.left + 16, rect.top + 92
        bar = box(130, 24, midright=(rect.right - 14, rect.top + 56))
        frame.text(figure.title, QUIET, (left, bar.centery), width=bar.left - left - 6)
    else:
        widgets.portrait(frame, figure.picture, pg.FRect(rect.left + 10, rect.top + 44, 104, 112), zoom=1.15)
        left, y = rect.left + 124, rect.top + 130
        bar = pg.FRect(left, rect.top + 76, rect.width - 136, 24)
        frame.text(figure.title, QUIET, (left, rect.top + 58), width=bar.width)
    widgets.health_bar(frame, bar, figure.health, figure.hp)
    for name, value in figure.defenses:
        widgets.badge(frame, glyphs.shield(frame.px(34)), value, (left + 14, y))
        left = frame.text(name, QUIET, (left + 32, y)).right + 6


def _enemy_text(column: Column, enemy: EnemyView, lit: int | None) -> None:
    frame = column.frame
    for number, line in enumerate(enemy.lines):
        style = STRONG if number == lit else _TEXT
        height = len(frame.lines(line, style, column.width - 24)) * style.leading + 8
        column.row(4, partial(_line_mark, frame, number, height, number == lit))
        column.text(line, style, 24)
        column.gap(4)
    if enemy.skulls or enemy.specials:
        column.rule(14)
    for cost, text in enemy.skulls:
        skull = dice.die("skull", frame.px(26))
        column.bullet(skull, f"×{cost} {text}" if cost > 1 else text, _TEXT, 32)
        column.gap(4)
    for special in enemy.specials:
        column.text(special, _TEXT.coloured(WINE))


def _line_mark(frame: Frame, number: int, height: float, lit: bool, rect: pg.FRect) -> None:
    if lit:
        frame.panel(pg.FRect(rect.left - 8, rect.top, rect.width + 16, height), WINE, GOLD)
    frame.text(str(number + 1), STRONG.coloured(GOLD if lit else WINE), (rect.left + 2, rect.top + 17))


def hero_text(column: Column, hero: HeroView) -> None:
    half = -(-len(hero.skills) // 2)
    for row in range(half):
        column.row(_TEXT.leading, partial(_skill_row, column.frame, hero, hero.skills[row::half]))
    column.rule(14)
    column.text(f"Aid +{words.dice(hero.aid)} · Recover {hero.recover}", _TEXT, centred=True)


def _skill_row(frame: Frame, hero: HeroView, skills: tuple[tuple[str, int], ...], rect: pg.FRect) -> None:
    for number, (name, count) in enumerate(skills):
        style = BOLD_PRINT.sized(22).coloured(WINE) if name in hero.skilled else _TEXT.coloured(FADED_INK)
        left = rect.left + number * (rect.width / 2 + 12)
        frame.text(name, style, (left, rect.centery))
        frame.text(str(count), style, (left + rect.width / 2 - 12, rect.centery), "midright")


def _contents(frame: Frame, rect: pg.FRect, play: Play, scroll: Scroll) -> None:
    view, column = play.view, Column(frame, rect.width - 28)
    if view.challenges:
        column.line("Challenges", HEADING, centred=True)
        column.rule(16)
    for challenge in view.challenges:
        lines = frame.lines(challenge.name, STRONG, column.width - 54)
        terms = frame.lines(challenge.roll or challenge.cost, QUIET, column.width - 54)
        height = 12 + STRONG.leading * (len(lines) + len(terms))
        column.row(height, partial(_challenge_row, frame, play, challenge, lines, terms))
    if view.enemies:
        column.gap(12 * bool(view.challenges))
        column.line("Enemies", HEADING, centred=True)
        column.rule(16)
    for enemy in view.enemies:
        long = frame.width(enemy.kind, STRONG) > column.width - 150
        column.row(54 if long else 40, partial(_enemy_row, frame, enemy))
    panel = pg.FRect(rect.topleft, (rect.width, min(rect.height, column.height + 28)))
    frame.panel(panel)
    scroll.show(column, panel.inflate(-28, -28))


def _challenge_row(
    frame: Frame,
    play: Play,
    challenge: ChallengeView,
    lines: tuple[str, ...],
    terms: tuple[str, ...],
    rect: pg.FRect,
) -> None:
    hot = frame.spot(Spot(f"listed:{challenge.id}", rect, board.challenge_opener(play, challenge.id)))
    lit = hot or challenge.id in (frame.hot_one("challenge"), play.challenge)
    frame.put(pawns.challenge_token(str(challenge.number), frame.px(40), lit), (rect.left + 21, rect.centery))
    left, y = rect.left + 52, rect.top + 6 + STRONG.leading / 2
    for number, line in enumerate(lines):
        frame.text(line, STRONG.coloured(GOLD if lit else CREAM), (left, y + number * STRONG.leading))
    for number, line in enumerate(terms, len(lines)):
        frame.text(line, QUIET, (left, y + number * STRONG.leading))


def _enemy_row(frame: Frame, enemy: EnemyView, rect: pg.FRect) -> None:
    frame.put(pawns.letter(enemy.letter, frame.px(31)), (rect.left + 21, rect.centery))
    frame.label(
        enemy.kind, STRONG, pg.FRect(rect.left + 52, rect.top, rect.width - 150, rect.height), "midleft"
    )
    widgets.health_bar(frame, box(92, 24, midright=rect.midright), enemy.health, enemy.hp)
