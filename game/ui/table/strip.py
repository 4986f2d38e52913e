"""The strip below the board, which holds whatever the moment asks for: a hand, dice, or answers."""

from functools import partial

import pygame as pg

from game.art.palette import MUTED
from game.art.table.boards import ButtonKind
from game.core import language
from game.core.decisions import Option
from game.core.language import tr
from game.story.view import EnemyView, SelfRunView
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import ASIDE, BODY, HEADING
from game.ui.screens import dialogs
from game.ui.table import answers, cards, hand, tray
from game.ui.table.grid import asides, bar
from game.ui.table.layout import Layout
from game.ui.table.play import Play

_GAP = 10
_FEW_ANSWERS = 3


def draw(frame: Frame, layout: Layout, play: Play) -> None:
    rect, view, decision = layout.strip, play.view, play.decision
    if play.asking == "dice":
        return
    if play.asking == "square":
        asides.placing(frame, rect, play)
        return
    answering = decision is not None and decision.kind not in ("turn", "explore", "gear")
    pointed_at = play.option(id=frame.hot_one("option") or "")
    if answering and pointed_at and pointed_at.card:
        card = play.card_view(pointed_at.card)
        frame.on_top(partial(cards.large, frame, card, midbottom=layout.side.midbottom))
    # A question that is not about the dice needs their room.
    if view.roll and (not answering or play.asking in ("stars", "react")):
        tray_rect = rect.copy()
        if answering and decision:
            tray_rect.width *= 0.44 if len(decision.options) <= _FEW_ANSWERS else 0.34
            left = tray_rect.right + _GAP
            answers.draw(frame, pg.FRect(left, rect.top, rect.right - left, rect.height), play)
        tray.draw(frame, tray_rect, play, view.roll)
    elif answering:
        answers.draw(frame, rect, play)
    elif play.hero and play.hero.drawers and asides.has_ways(play):
        asides.ways(frame, rect, play, play.hero)
    elif play.hero and play.hero.drawers:
        bar.draw(frame, layout, play, play.hero)
    elif play.hero:
        hand.draw(frame, layout, play, play.hero)
    elif view.combat:
        _enemy_turn(frame, rect, play)
    elif not view.waiting and play.asking == "explore":
        _ways_on(frame, rect, play)


def _enemy_turn(frame: Frame, rect: pg.FRect, play: Play) -> None:
    view = play.view
    enemy = view.figures.get(view.combat.figure or "") if view.combat else None
    if not isinstance(enemy, SelfRunView):
        return
    fill, edge = ("#2a1618", "#7a3a32") if isinstance(enemy, EnemyView) else ("#16241a", "#4f8f5c")
    frame.panel(rect, fill, edge)
    widgets.portrait(frame, enemy.picture, box(128, 144, midleft=(rect.left + 18, rect.centery)), zoom=1.1)
    left, room = rect.left + 170, rect.width - 200
    name = frame.text(enemy.name, HEADING.sized(32), (left, rect.top + 42), width=room - 120)
    widgets.pips(frame, name.right + 16, name.centery, enemy.actions or 0, max(3, enemy.actions or 0), 30)
    line, column = view.combat.line if view.combat else None, Column(frame, room)
    if line is not None:
        column.text(f"{line + 1}. {enemy.lines[line]}", BODY.sized(26))
    column.text(enemy.flavour, ASIDE.coloured(MUTED))
    with frame.clipped(rect):
        column.draw(left, rect.top + 66)


def _ways_on(frame: Frame, rect: pg.FRect, play: Play) -> None:
    spend, exits = play.option(kind="spend-time"), play.options(kind="leave")
    first, *places = answers.places(rect, 1 + len(exits), 120)
    detail = f"{spend.label}. {spend.detail}" if spend else play.reason(kind="spend-time")
    action = play.chooser(spend)
    widgets.button(
        frame, "option:spend-time", first, tr("Spend Time"), action, "primary", detail=detail, keys=(pg.K_t,)
    )
    for option, place in zip(exits, places, strict=True):
        kind: ButtonKind = "plain" if spend else "primary"
        leave = partial(_leave, play, option)
        widgets.button(
            frame,
            f"option:{option.id}",
            place,
            tr("Move on"),
            leave,
            kind,
            detail=option.label,
            default=not spend,
        )


def _leave(play: Play, option: Option) -> None:
    untried = len(play.view.challenges)
    if untried and play.option(kind="spend-time"):
        text = tr(
            "You will leave {challenges} behind, and cannot come back.",
            challenges=language.counted(untried, "challenge"),
        )
        play.stage.open(
            dialogs.question(play.stage, option.label, text, tr("Move on"), partial(play.choose, option))
        )
    else:
        play.choose(option)
