"""The line under the board, which says what the table is waiting for."""

import pygame as pg

from game.art.palette import GOLD, INK, SKY
from game.core.language import tr
from game.story.events import FateChose
from game.ui.kit import widgets
from game.ui.kit.frame import TIGHT, Frame, box
from game.ui.kit.style import STRONG
from game.ui.table.grid import asides
from game.ui.table.play import AID, Play

_ZOOM_BUTTONS = 96


def caption(frame: Frame, play: Play) -> str:
    """Of whatever is pointed at."""
    spots = play.stage.controls.spots if frame.hot and play.decision else ()
    return next((spot.caption for spot in reversed(spots) if spot.id == frame.hot), "")


def draw(frame: Frame, rect: pg.FRect, play: Play) -> None:
    """What is too long for its line grows upward over the board."""
    rect = rect.inflate(-2 * _ZOOM_BUTTONS, 0) if play.view.grid else rect
    edge = SKY if play.card else GOLD
    text = caption(frame, play) or _addressed(play, _wanted(play))
    lines = frame.lines(text, STRONG, rect.width - 30)
    if len(lines) == 1:
        widgets.plate(frame, text, rect.center, edge=edge, most=rect.width)
    elif lines:
        place = box(rect.width, TIGHT * len(lines) + 14, midbottom=(rect.centerx, rect.bottom - 4))
        frame.panel(place, INK, edge)
        frame.label(text, STRONG, place.inflate(-30, -8))


def _addressed(play: Play, text: str) -> str:
    player = dict(play.view.options.players).get(play.decision.who) if play.decision else None
    return f"{player}: {text}" if player and text else text


def _wanted(play: Play) -> str:
    view, decision, beat = play.view, play.decision, play.playback.beat
    if beat and isinstance(beat.event, FateChose):
        return beat.event.text
    if play.awaits_advice:
        return tr("The tactician is thinking…")
    rolling = f"{view.roll.purpose}. " if view.roll and view.combat and not view.grid else ""
    if decision is None and play.acting and play.acting in view.options.handed_over and not rolling:
        return tr("The tactician is playing {hero}.", hero=view.figures[play.acting].name)
    if decision is None or decision.kind == "gear" or play.challenge or play.trading:
        return rolling
    if (
        play.card
        and view.grid
        and not any(use.figure for use in play.uses(play.card))
        and asides.has_ways(play)
    ):
        return tr("{name}: choose how to use it.", name=play.card_view(play.card).name)
    if play.card:
        name = tr("Aid") if play.card == AID else play.card_view(play.card).name
        again = any(not use.figure and not use.challenge for use in play.uses(play.card))
        if again and not view.grid:
            return tr("{name}: choose a target, or choose the card again for its own effect.", name=name)
        return tr("{name}: choose a target.", name=name)
    if decision.kind == "turn" and view.grid:
        return (
            tr("{prompt} Click a foe to Strike, a square to move, or a card.", prompt=decision.prompt)
            if view.enemies
            else tr("{prompt} No foe is in sight.", prompt=decision.prompt)
        )
    if decision.kind == "turn" and not view.enemies and not (view.combat and view.combat.last_round):
        return tr("{prompt} More enemies are on their way.", prompt=decision.prompt)
    if decision.kind == "turn" and play.option(kind="move"):
        return tr("{prompt} Play a card, attack an enemy, or move to footprints.", prompt=decision.prompt)
    if decision.kind == "explore" and view.waiting:
        return (
            tr("{prompt} Pick a challenge or a card.", prompt=decision.prompt)
            if view.challenges
            else tr("{prompt} Pick a card.", prompt=decision.prompt)
        )
    if decision.kind == "explore" and view.grid and play.option(kind="play") and not play.hero:
        return tr("{prompt} Click a hero for spells and potions.", prompt=decision.prompt)
    if decision.kind == "react" and view.grid and not decision.prompt.endswith("?"):
        return tr("{prompt} React?", prompt=decision.prompt)
    if decision.kind == "react":
        return (
            decision.prompt
            if decision.prompt.endswith("?")
            else tr("{prompt} Use a card?", prompt=decision.prompt)
        )
    return rolling * (decision.kind == "stars") + decision.prompt
