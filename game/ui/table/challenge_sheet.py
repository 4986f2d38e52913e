"""A challenge laid open: what it is, every hero's exact odds, and the way to attempt it."""

from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD, INK, SEPIA, SKY, WINE
from game.art.table import boards, dice, pawns
from game.art.table.cache import cached
from game.core import language, words
from game.core.decisions import Odds
from game.core.language import tr
from game.story.grid_view import DegreeOdds
from game.story.view import ChallengeView, HeroView
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import BOLD_PRINT, CHAPTER, FADED_INK, PRINT, PROSE
from game.ui.table.grid import odds as degrees
from game.ui.table.play import AID, Play

_WIDTH, _PAD = 700, 30
_ROW, _BAND, _AID = 74, 88, 92
_DEGREE = 92


def draw(
    frame: Frame, room: pg.FRect, play: Play, challenge: ChallengeView, token_x: float, scroll: Scroll
) -> None:
    """It opens on the side of the board away from its token."""
    chosen = play.attempter_of(challenge)
    column = Column(frame, _WIDTH - 2 * _PAD)
    column.row(38, partial(_title, frame, challenge))
    roll = challenge.roll or tr("No roll")
    column.text(f"{roll}. {challenge.cost}.", PRINT, 70)
    column.rule(18)
    column.text(challenge.text, PROSE.sized(26))
    column.gap(10)
    if challenge.odds:
        column.row(56, partial(_band_names, frame, play, challenge, challenge.odds[chosen.id]))
        for hero in play.view.heroes:
            column.row(_ROW, partial(_hero_row, frame, play, challenge, hero, chosen))
    elif len(play.options(kind="attempt", challenge=challenge.id)) > 1:
        column.text(tr("To send someone else, click their panel."), PRINT.sized(22).coloured(FADED_INK))
    column.gap(8)
    if any(odds.bonus_dice > 0 for odds in challenge.odds.values()):
        legend = tr("These are bonus dice, from Aid, a card or this challenge.")
        column.bullet(_bonus_die(frame.px(24)), legend, PRINT.sized(22), 30)
    for line in challenge.small_print:
        column.text(line, PRINT.sized(22).coloured(WINE))
    ways = [
        (
            option.label
            if play.view.grid
            else tr("Use {name} here", name=play.card_view(option.card or "").name),
            option,
        )
        for option in play.options(kind="play", challenge=challenge.id)
    ]
    ways += [
        (tr("Claim: {detail}", detail=option.detail), option)
        for option in play.options(kind="claim", challenge=challenge.id, hero=chosen.id)
    ]
    for label, option in ways:
        column.gap(8)
        column.row(
            50,
            partial(widgets.button, frame, f"option:{option.id}", label=label, action=play.chooser(option)),
        )
    rect = box(
        _WIDTH, min(room.height, column.height + 2 * _PAD + 70), midleft=(room.left + 14, room.centery)
    )
    if token_x < room.centerx:
        rect.right = room.right - 14
    rect.top = max(room.top, rect.top - 90)
    if rect.width > room.width:
        rect.left = room.left
    # Other challenges stay in reach, so that they can be compared. A click elsewhere closes the sheet.
    tokens = [s for s in frame.spots if s.id.startswith("challenge:") and not s.rect.colliderect(rect)]
    frame.clear(room.union(rect))
    frame.spots += [Spot("outside", room, play.put_down, focusable=False), *tokens]
    frame.parchment(rect)
    frame.spot(Spot("sheet", rect, focusable=False))
    scroll.show(
        column, pg.FRect(rect.left + _PAD, rect.top + _PAD - 6, column.width, rect.height - 2 * _PAD - 70)
    )
    _buttons(frame, pg.FRect(rect.left + _PAD, rect.bottom - 82, column.width, 58), play, challenge, chosen)


def _title(frame: Frame, challenge: ChallengeView, rect: pg.FRect) -> None:
    frame.put(pawns.challenge_token(str(challenge.number), frame.px(54)), (rect.left + 27, rect.top + 33))
    frame.text(challenge.name, CHAPTER.sized(32), (rect.left + 70, rect.top + 19), width=rect.width - 70)


def _band_x(rect: pg.FRect, play: Play, odds: Odds, place: int) -> float:
    return rect.right - _AID * bool(play.view.waiting) - 8 - _BAND * (len(odds.bands) - place - 0.5)


def _degree_x(rect: pg.FRect, place: int) -> float:
    return rect.right - 4 - _DEGREE * (3.5 - place)


def _degrees(frame: Frame, row: pg.FRect, odds: DegreeOdds, ink: str) -> None:
    roll = frame.shortened(odds.skill, PRINT.sized(22), row.width - 4 * _DEGREE - 112)
    frame.text(
        f"{roll} {words.signed(odds.bonus)}", PRINT.sized(22).coloured(ink), (row.left + 68, row.centery + 14)
    )
    for place, percent in enumerate(words.percents([band.chance for band in odds.bands])):
        if odds.bands[place].chance:
            frame.text(percent, BOLD_PRINT.coloured(ink), (_degree_x(row, place), row.centery - 13), "center")
    degrees.bar(frame, box(4 * _DEGREE - 16, 18, midright=(row.right - 12, row.centery + 15)), odds)


def _band_names(frame: Frame, play: Play, challenge: ChallengeView, odds: Odds, rect: pg.FRect) -> None:
    frame.text(tr("Who attempts it?"), CHAPTER.sized(24).coloured(SEPIA), (rect.left, rect.top + 14))
    if isinstance(odds, DegreeOdds):
        for place, band in enumerate(odds.bands):
            name = box(_DEGREE - 4, 50, center=(_degree_x(rect, place), rect.top + 28))
            # Some rule sets have no critical results.
            if any(each.bands[place].chance for each in challenge.odds.values()):
                frame.label(words.capital(band.name), PRINT.sized(22), name)
        return
    frame.text(tr("Successes rolled:"), PRINT.sized(22), (rect.left, rect.top + 40))
    for place, band in enumerate(odds.bands):
        x = _band_x(rect, play, odds, place)
        frame.text(words.capital(tr(band.name)), PRINT.sized(22), (x, rect.top + 14), "center")
        frame.text(band.span, BOLD_PRINT.coloured(WINE), (x, rect.top + 40), "center")


def _hero_row(
    frame: Frame, play: Play, challenge: ChallengeView, hero: HeroView, chosen: HeroView, row: pg.FRect
) -> None:
    rect, lit = row.inflate(12, -4), hero.id == chosen.id
    reason = play.reason(kind="attempt", challenge=challenge.id, hero=hero.id)
    out = not play.option(kind="attempt", challenge=challenge.id, hero=hero.id) and not play.option(
        kind="spend-time"
    )
    reason = reason or tr("It is not {hero}’s turn.", hero=hero.name)
    hot = frame.spot(
        Spot(f"attempter:{hero.id}", rect, partial(setattr, play, "attempter", hero.id), reason * out)
    )
    if lit:
        frame.panel(rect, "#5a1c1c", GOLD)
    elif hot:
        frame.darken(rect, 0.1)
    ink = CREAM if lit else FADED_INK if out else SEPIA
    widgets.portrait(
        frame, hero.picture, box(54, 58, midleft=(row.left + 2, row.centery)), grey=out and not play.busy
    )
    odds = challenge.odds[hero.id]
    name = frame.text(hero.name, BOLD_PRINT.coloured(ink), (row.left + 68, row.centery - 15), width=120)
    if isinstance(odds, DegreeOdds):
        _degrees(frame, row, odds, ink)
        return
    frame.text(language.dice(odds.dice), PRINT.sized(22).coloured(ink), (name.right + 10, name.centery))
    _odds(frame, row, play, odds, ink, lit)
    aid = play.option(kind=AID, hero=hero.id, figure=chosen.id)
    if aid and play.option(kind="attempt", challenge=challenge.id, hero=chosen.id):
        place, tip = box(_AID - 10, 46, midright=row.midright), f"{aid.label}\n{aid.detail}"
        widgets.button(frame, f"option:{aid.id}", place, tr("Aid"), play.chooser(aid), tip=tip)


@cached
def _bonus_die(size: int) -> pg.Surface:
    """It has a plus on it, as well as its colour."""
    cube = dice.cube(size, SKY).copy()
    for bar in ((size * 0.6, size * 0.16), (size * 0.16, size * 0.6)):
        cube.fill(INK, box(*bar, center=cube.get_rect().center))
    return cube


def _odds(frame: Frame, row: pg.FRect, play: Play, odds: Odds, ink: str, lit: bool) -> None:
    room = _band_x(row, play, odds, 0) - _BAND / 2 - row.left - 74
    pitch = min(28, room / max(1, odds.dice))
    for number in range(odds.dice):
        cube = (
            _bonus_die(frame.px(26))
            if number >= odds.dice - odds.bonus_dice
            else dice.cube(frame.px(26), CREAM)
        )
        frame.put(cube, (row.left + 68 + number * pitch, row.centery + 15), "midleft")
    percents = words.percents([band.chance for band in odds.bands])
    for place, band in enumerate(odds.bands):
        x = _band_x(row, play, odds, place)
        frame.text(percents[place], BOLD_PRINT.coloured(ink), (x, row.centery - 10), "center")
        gauge = boards.bar((frame.px(64), frame.px(11)), band.chance, GOLD if place else "#c0503c")
        frame.put(gauge, (x, row.centery + 16))


def _dice(odds: Odds) -> str:
    return (
        f"{odds.skill} {words.signed(odds.bonus)}"
        if isinstance(odds, DegreeOdds)
        else language.dice(odds.dice)
    )


def _buttons(frame: Frame, rect: pg.FRect, play: Play, challenge: ChallengeView, hero: HeroView) -> None:
    main = pg.FRect(rect.topleft, (rect.width - 180, rect.height))
    attempt = play.option(kind="attempt", challenge=challenge.id, hero=hero.id)
    if not attempt and (spend := play.option(kind="spend-time")):
        label, action = tr("Spend Time first"), play.chooser(spend)
        widgets.button(
            frame,
            "option:spend-time",
            main,
            label,
            action,
            "primary",
            tip=spend.detail,
            keys=(pg.K_t,),
            default=True,
        )
    else:
        odds = challenge.odds.get(hero.id)
        label = (
            tr("{hero} rolls {dice}", hero=hero.name, dice=_dice(odds))
            if odds
            else tr("{hero} goes", hero=hero.name)
        )
        reason = play.reason(kind="attempt", challenge=challenge.id, hero=hero.id)
        if not attempt and not play.busy:
            label = reason or tr("It is not {hero}’s turn.", hero=hero.name)
        widgets.button(
            frame, "attempt", main, label, play.chooser(attempt), "primary", tip=reason, default=True
        )
    widgets.button(
        frame,
        "not-yet",
        box(166, rect.height, topright=rect.topright),
        tr("Not yet"),
        play.put_down,
        keys=widgets.BACK,
    )
