"""The initiative row."""

from collections.abc import Sequence

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, MUTED, PANEL, SKY
from game.art.table import glyphs, pawns
from game.art.table.pawns import Shape
from game.core.language import later, tr
from game.quest.events import InitiativeChanged
from game.story.combat_events import CombatBegan
from game.story.view import CombatView, EnemyView, InitiativeCard, View
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot, box, ease
from game.ui.kit.style import HEADING, QUIET, STRONG
from game.ui.table.play import Play

_GAP, _WIDEST = 14, 240
# Below this, a portrait would leave no room for a name.
_NARROW = 150
# Where each figure has a card of its own, below this it has only its face.
_NAMED = 175
_ACTING, _DONE, _NEXT = later("Acting"), later("Done"), later("Next")


def draw(frame: Frame, rect: pg.FRect, play: Play, combat: CombatView) -> None:
    if not combat.row:
        return
    playback, view = play.playback, play.view
    event = playback.beat.event if playback.beat else None
    sliding = isinstance(event, CombatBegan | InitiativeChanged) and not frame.calm
    share = ease(playback.progress(frame.now) * 2) if sliding else 1
    moved = event if isinstance(event, InitiativeChanged) else None
    places = origins = _places(rect, combat.row)
    if isinstance(event, CombatBegan):
        origins = dict.fromkeys(places, places[combat.row[0].id])
    elif moved and playback.before and playback.before.combat:
        origins = places | _places(rect, playback.before.combat.row)
    faces_only = view.grid is not None and places[combat.row[0].id].width < _NAMED
    for place in [] if faces_only else list(places.values())[1:]:
        frame.put(glyphs.pip(frame.px(10), colour=MUTED), (place.left - _GAP / 2, place.centery))
    coming = [card for card in combat.row if not card.played and card.id != combat.card and card.figures]
    for card in sorted(combat.row, key=lambda card: moved is not None and card.id == moved.card.id):
        place = places[card.id].move((origins[card.id].x - places[card.id].x) * (1 - share), 0)
        acting = card.id == combat.card
        state = _ACTING if acting else _DONE if card.played else _NEXT if [card] == coming[:1] else ""
        (_face if faces_only else _card)(frame, place, view, card, state)
        if moved and moved.card.id == card.id:
            widgets.plate(frame, tr("Now {place}", place=moved.place), place.midbottom, "midtop", SKY)


def _places(rect: pg.FRect, row: Sequence[InitiativeCard]) -> dict[str, pg.FRect]:
    width = min(_WIDEST, (rect.width + _GAP) / len(row) - _GAP)
    left = rect.centerx - (len(row) * (width + _GAP) - _GAP) / 2
    return {
        card.id: pg.FRect(left + number * (width + _GAP), rect.top, width, rect.height)
        for number, card in enumerate(row)
    }


def _face(frame: Frame, rect: pg.FRect, view: View, card: InitiativeCard, state: str) -> None:
    figure, acting = view.figures[card.figures[0]], state == _ACTING
    rect = rect.inflate(_GAP - 4, 0)
    fill, edge = ("#3a1719", "#8a3c34") if card.of_enemies else ("#3a2c1a" if acting else PANEL, BRONZE)
    frame.panel(rect, fill, GOLD if acting else edge, GOLD if acting else None)
    picture, grey = box(min(48, rect.width - 6), 54, center=rect.center), state == _DONE or not figure.health
    label = figure.letter if isinstance(figure, EnemyView) else figure.name
    if frame.width(label, STRONG) <= rect.width - 66:
        picture.left = rect.left + 6
        style = STRONG.coloured(GOLD if acting else MUTED if grey else CREAM)
        frame.text(label, style, ((picture.right + rect.right) / 2, rect.centery), "center")
        label = ""
    widgets.portrait(frame, figure.picture, picture, "point" if card.of_enemies else "arch", grey=grey)
    if label and isinstance(figure, EnemyView):
        frame.put(pawns.letter(label, frame.px(26)), (picture.right - 8, picture.bottom - 9))
    frame.spot(
        Spot(
            f"initiative:{figure.id}",
            rect,
            tip=f"{figure.name}\n{state and tr(state)}".strip(),
            focusable=False,
        )
    )


def _card(frame: Frame, rect: pg.FRect, view: View, card: InitiativeCard, state: str) -> None:
    acting, figures = state == _ACTING, [view.figures[figure] for figure in card.figures]
    fill, edge = ("#3a1719", "#8a3c34") if card.of_enemies else ("#3a2c1a" if acting else PANEL, BRONZE)
    frame.panel(rect, fill, GOLD if acting else edge, GOLD if acting else None)
    out = not any(figure.health for figure in figures)
    picture = box(48, 54, midleft=(rect.left + 6, rect.centery))
    narrow = rect.width < _NARROW
    if narrow:
        picture.width = 0
    elif figures:
        shape: Shape = "point" if card.of_enemies else "arch"
        shown = next((each for each in figures if each.actions is not None), figures[0])
        widgets.portrait(frame, shown.picture, picture, shape, grey=out or state == _DONE)
    else:
        frame.put(glyphs.skull(frame.px(36), "#7d7466"), picture.center)
    if figures and figures[0].id != card.id:
        tip = "\n".join([tr("These act on this card"), *(figure.name for figure in figures)])
        frame.spot(Spot(f"initiative:{card.id}", rect, tip=tip, focusable=False))
    colour = GOLD if acting else MUTED if out or state == _DONE else CREAM
    left, style = picture.right + 5, STRONG if acting else QUIET
    room = rect.right - left - 4
    state, name = state and tr(state), card.name
    if view.grid and isinstance(figures[0], EnemyView):
        name = frame.shortened(figures[0].kind, STRONG, room)
    if letters := " ".join(figure.letter for figure in figures if isinstance(figure, EnemyView)):
        ways = (f"{letters} · {state}" if state else letters, letters)
        under = next(
            (way for way in ways if frame.width(way, style) <= room),
            tr("{count} of them", count=len(figures)),
        )
    else:
        under = (tr("Down") if figures and not card.of_enemies else tr("None left")) if out else state
    frame.text(name, HEADING.sized(22).coloured(colour), (left, rect.centery - 13 * bool(under)), width=room)
    frame.text(under, style, (left, rect.centery + 14), width=room)
