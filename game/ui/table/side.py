"""The column beside the board: the card of whoever is pointed at or acting, or else the challenges."""

from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD, WINE
from game.art.table import pawns
from game.core import language, words
from game.core.language import tr
from game.story.view import ChallengeView, CompanionView, EnemyView, HeroView, SelfRunView
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import BOLD_PRINT, FADED_INK, HEADING, QUIET, STRONG
from game.ui.table import board, counsel, enemy_card, figure_card, intents
from game.ui.table.figure_card import TEXT
from game.ui.table.layout import Layout
from game.ui.table.play import Play

# With more enemies than this, what each intends is shown only when it is pointed at.
_MOST_INTENTS = 8


def draw(frame: Frame, rect: pg.FRect, play: Play, scroll: Scroll) -> None:
    view = play.view
    pointed_at = view.figures.get(frame.hot_one("figure") or frame.hot_one("hero") or "")
    acting = view.figures.get(view.combat.figure or "") if view.combat else None
    shown = pointed_at or (acting if isinstance(acting, SelfRunView) else None)
    if pointed_at:
        # It may lie over the buttons, since it goes when the pointer does.
        rect = Layout(frame).reading
    if play.advice and not pointed_at:
        counsel.draw(frame, Layout(frame).reading if frame.snug else rect, play, play.advice, scroll)
    elif isinstance(shown, SelfRunView):
        line = view.combat.line if view.combat and shown is acting else None
        intent = intents.of(play, shown.id) if shown is not acting else None
        plan = tr("If it acted now: {figures}", figures=intent.text(view.figures)) if intent else ""
        enemy_card.draw(frame, rect, shown, line, scroll, snug=True, plan=plan)
    elif isinstance(shown, HeroView):
        figure_card.draw(frame, rect, shown, partial(hero_text, hero=shown), scroll, snug=True)
    elif view.challenges or view.companions or view.enemies:
        _contents(frame, rect, play, scroll)


def hero_text(column: Column, hero: HeroView) -> None:
    half = -(-len(hero.skills) // 2)
    for row in range(half):
        column.row(TEXT.leading, partial(_skill_row, column.frame, hero, hero.skills[row::half]))
    column.rule(14)
    if hero.xp:
        column.text(tr("{xp} of {needed} XP", xp=hero.xp[0], needed=hero.xp[1]), TEXT, centred=True)
        return
    column.text(
        tr("Aid +{dice} · Recover {recover}", dice=language.dice(hero.aid), recover=hero.recover),
        TEXT,
        centred=True,
    )


def _skill_row(frame: Frame, hero: HeroView, skills: tuple[tuple[str, int], ...], rect: pg.FRect) -> None:
    for number, (name, count) in enumerate(skills):
        style = BOLD_PRINT.sized(22).coloured(WINE) if name in hero.skilled else TEXT.coloured(FADED_INK)
        left = rect.left + number * (rect.width / 2 + 12)
        frame.text(name, style, (left, rect.centery))
        frame.text(
            words.signed(count) if hero.xp else str(count),
            style,
            (left + rect.width / 2 - 12, rect.centery),
            "midright",
        )


def _contents(frame: Frame, rect: pg.FRect, play: Play, scroll: Scroll) -> None:
    view, column = play.view, Column(frame, rect.width - 28)
    parts = [
        (tr("Challenges"), view.challenges, _challenges),
        (tr("Companions"), view.companions, _companions),
        (tr("Enemies"), view.enemies, _enemies),
    ]
    # Pawns on squares are too small to carry their Hit Points, so there the enemies come first.
    for heading, members, write in parts[::-1] if view.grid else parts:
        if members:
            column.gap(12 * bool(column.height))
            column.line(heading, HEADING, centred=True)
            column.rule(16)
            write(column, play)
    panel = pg.FRect(rect.topleft, (rect.width, min(rect.height, column.height + 28)))
    frame.panel(panel)
    scroll.show(column, panel.inflate(-28, -28))


def _challenges(column: Column, play: Play) -> None:
    frame = column.frame
    for challenge in play.view.challenges:
        lines = frame.lines(challenge.name, STRONG, column.width - 54)
        terms = frame.lines(challenge.roll or challenge.cost, QUIET, column.width - 54)
        height = 12 + STRONG.leading * (len(lines) + len(terms))
        column.row(height, partial(_challenge_row, frame, play, challenge, lines, terms))


def _companions(column: Column, play: Play) -> None:
    for companion in play.view.companions:
        long = column.frame.width(companion.name, STRONG) > column.width - 150
        column.row(48 if long else 40, partial(_companion_row, column.frame, companion))


def _enemies(column: Column, play: Play) -> None:
    frame, view = column.frame, play.view
    if view.enemies[0].counts_wounds:
        # These bars count up, and are too narrow to say so.
        column.row(
            24, lambda rect: frame.text(tr("Wounds"), QUIET, (rect.right - 46, rect.centery), "center")
        )
    for enemy in view.enemies:
        long = frame.width(enemy.kind, STRONG) > column.width - 150
        column.row(48 if long else 40, partial(_enemy_row, frame, enemy))
        if (
            play.stage.settings.intent
            and view.combat
            and (len(view.enemies) <= _MOST_INTENTS or not view.grid)
        ):
            column.row(intents.ROW, partial(_intent_row, frame, play, enemy))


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


def _companion_row(frame: Frame, companion: CompanionView, rect: pg.FRect) -> None:
    widgets.portrait(frame, companion.picture, box(36, 36, center=(rect.left + 21, rect.centery)), "round")
    name = pg.FRect(rect.left + 52, rect.top, rect.width - 150, rect.height)
    frame.label(companion.name, STRONG, name, "midleft")
    widgets.health_bar(frame, box(92, 24, midright=rect.midright), companion)


def _enemy_row(frame: Frame, enemy: EnemyView, rect: pg.FRect) -> None:
    frame.put(pawns.letter(enemy.letter, frame.px(31)), (rect.left + 21, rect.centery))
    frame.label(
        enemy.kind, STRONG, pg.FRect(rect.left + 52, rect.top, rect.width - 150, rect.height), "midleft"
    )
    widgets.health_bar(frame, box(92, 24, midright=rect.midright), enemy)


def _intent_row(frame: Frame, play: Play, enemy: EnemyView, rect: pg.FRect) -> None:
    if intent := intents.of(play, enemy.id):
        tip = tr("If {enemy} acted now\n{figures}", enemy=enemy.name, figures=intent.text(play.view.figures))
        frame.spot(Spot(f"listed-enemy:{enemy.id}", rect, tip=tip, focusable=False))
    intents.draw_signs(
        frame, pg.FRect(rect.left + 50, rect.top - 4, rect.width - 50, rect.height), play, enemy.id
    )
