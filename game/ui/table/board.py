"""The board in play: what lies on it, and what a click on it would do."""

from dataclasses import replace
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD, SKY
from game.art.table import light, pawns
from game.core import language, words
from game.core.decisions import Option
from game.core.language import tr
from game.story.previews import Charge
from game.story.view import HeroView
from game.ui.kit import widgets
from game.ui.kit.frame import Action, Frame, Spot
from game.ui.kit.style import BAD
from game.ui.table import intents, shortcuts
from game.ui.table.pieces import Pieces
from game.ui.table.play import Play
from game.ui.table.spaces import Spaces


def draw(frame: Frame, play: Play, pieces: Pieces) -> None:
    pieces.place(frame.now)
    pieces.ground.paint(frame)
    # Flames go over whatever else lies in their space.
    for token in sorted(play.view.tokens, key=lambda token: token.id == "fire"):
        pieces.ground.spill(frame, token)
    frame.steady(_under_the_pawns, play, pieces)
    frame.steady(pieces.changes.draw)
    frame.steady(challenge_tokens, play, pieces)
    pieces.draw(frame, play.acting, frame.hot_one("figure"))
    frame.steady(_figures, play, pieces, given=pieces.places)
    frame.steady(_over_the_pawns, play, pieces)
    pieces.draw_flourishes(frame)


def _under_the_pawns(frame: Frame, play: Play, pieces: Pieces) -> None:
    Spaces(frame, play, pieces).draw_under()
    if plan := shortcuts.charges(play).get(frame.hot_one("figure") or ""):
        for space in plan.route.spaces:
            pieces.ground.light_up(frame, space, SKY, filled=True, alpha=0.8)


def _over_the_pawns(frame: Frame, play: Play, pieces: Pieces) -> None:
    Spaces(frame, play, pieces).draw_over()


def _figures(frame: Frame, play: Play, pieces: Pieces) -> None:
    """What a click on each would do, and the marks that say so."""
    aimed, charges, pointed_at = play.aimed(), shortcuts.charges(play), frame.hot_one("card")
    _figure_spots(frame, play, pieces, aimed, charges)
    # Pointing at a card previews its targets and their odds.
    shown = [each for each in play.uses(pointed_at) if each.figure] if pointed_at and not play.card else aimed
    plan = charges.get(frame.hot_one("figure") or "")
    _targets(frame, pieces, shown + ([plan.option] if plan else []))
    if play.advice:
        point_out(frame, pieces, play.advice.option)
    intents.draw_on_board(frame, play, pieces)


def point_out(frame: Frame, pieces: Pieces, option: Option) -> None:
    if option.space and option.space in pieces.ground.board.spaces:
        pieces.ground.light_up(frame, option.space, GOLD, filled=True, alpha=widgets.pulse(frame))
    if option.figure in pieces.standing.squares:
        widgets.focus_ring(frame, pieces.places[option.figure])
    if option.challenge in pieces.tokens:
        widgets.focus_ring(frame, pieces.ground.square_rect(pieces.tokens[option.challenge]).scale_by(0.8))


def challenge_tokens(frame: Frame, play: Play, pieces: Pieces) -> None:
    ground, aimed = pieces.ground, play.aimed()
    for challenge in play.view.challenges:
        rect = ground.square_rect(pieces.tokens[challenge.id]).scale_by(0.74, 0.84)
        use = next((option for option in aimed if option.challenge == challenge.id), None)
        action = play.chooser(use) or challenge_opener(play, challenge.id)
        tip = use.label if use else challenge.name
        frame.spot(Spot(f"challenge:{challenge.id}", rect, action, tip, target=bool(use and play.card)))
        lit = challenge.id in (frame.hot_one("challenge"), frame.hot_one("listed"), play.challenge)
        sprite = pawns.challenge_token(str(challenge.number), max(12, frame.px(rect.width)), lit)
        frame.halo(sprite, (rect.centerx + 2, rect.centery + 4), radius=4)
        if lit or use or play.option(kind="attempt", challenge=challenge.id):
            frame.put(
                light.halo(sprite, 8 * frame.scale, GOLD, 1.3), rect.center, alpha=widgets.pulse(frame, 0.35)
            )
        frame.put(sprite, rect.center)
        if use:
            brackets(frame, rect, GOLD)


def challenge_opener(play: Play, challenge: str) -> Action | None:
    return partial(play.open_challenge, challenge) if play.asking in ("explore", "turn") else None


def figure_action(play: Play, figure: str) -> Action | None:
    if play.challenge and isinstance(play.view.figures[figure], HeroView):
        return partial(setattr, play, "attempter", figure)
    if option := next((each for each in play.aimed() if each.figure == figure), None):
        return play.chooser(option)
    looking = play.asking in ("explore", "turn") and isinstance(play.view.figures[figure], HeroView)
    return partial(play.look_at, figure) if looking else None


def option_tip(option: Option) -> str:
    cost = f" ({language.counted(option.cost, 'action')})" if option.cost else ""
    return f"{option.label}{cost}\n{option.odds.summary if option.odds else option.detail}".strip()


def _charge_tip(plan: Charge) -> str:
    goal = language.place(plan.route.spaces[-1])
    return tr(
        "Move to {goal}, then {option}",
        goal=goal,
        option=option_tip(replace(plan.option, cost=plan.option.cost + plan.route.cost)),
    )


def _figure_spots(
    frame: Frame, play: Play, pieces: Pieces, aimed: list[Option], charges: dict[str, Charge]
) -> None:
    for figure in pieces.back_to_front():
        rect, plan = pieces.places[figure.id], charges.get(figure.id)
        option = next((each for each in aimed if each.figure == figure.id), None)
        action, tip = figure_action(play, figure.id), option_tip(option) if option else ""
        if plan:
            action, tip = partial(shortcuts.charge, play, plan), _charge_tip(plan)
        elif not option and play.card:
            tip = tr("{figure} is not a target for this.", figure=figure.name)
        target = bool((option or plan) and play.card)
        frame.spot(Spot(f"figure:{figure.id}", rect, action, caption=tip.replace("\n", ". "), target=target))


def _targets(frame: Frame, pieces: Pieces, options: list[Option]) -> None:
    placed = [(o, pieces.places[o.figure]) for o in options if o.figure in pieces.standing.squares]
    for option, rect in placed:
        hot = frame.hot in (f"figure:{option.figure}", f"option:{option.id}")
        brackets(frame, rect, CREAM if hot else BAD if option.odds else SKY)
    for option, rect in placed:
        if option.odds:
            chance = words.percent(option.odds.bands[-1].chance)
            widgets.plate(frame, chance, (rect.centerx, rect.top + 2), fine=pieces.ground.fine)


def brackets(frame: Frame, rect: pg.FRect, colour: str) -> None:
    frame.put(pawns.brackets(frame.size(rect.inflate(12, 8)), frame.scale, colour), rect.center)
