"""The board in play: what lies on it, and what a click on it would do."""

from dataclasses import replace
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD, SKY
from game.art.table import light, pawns
from game.core import language, words
from game.core.decisions import Option
from game.core.language import tr
from game.story.view import Charge, HeroView
from game.ui.kit import widgets
from game.ui.kit.frame import Action, Frame, Spot
from game.ui.kit.style import BAD
from game.ui.table import intents, shortcuts
from game.ui.table.pieces import Pieces
from game.ui.table.play import Play
from game.ui.table.spaces import Spaces


def draw(frame: Frame, play: Play, pieces: Pieces) -> None:
    pointed_at = frame.hot_one("card")
    aimed, charges = play.aimed(), shortcuts.charges(play)
    # Pointing at a card previews its targets and their odds.
    previewing = pointed_at and not play.card
    shown = [each for each in play.uses(pointed_at or "") if each.figure] if previewing else aimed
    pieces.ground.paint(frame)
    spaces = Spaces(frame, play, pieces)
    spaces.draw_under()
    if plan := charges.get(frame.hot_one("figure") or ""):
        for space in plan.route.spaces:
            pieces.ground.light_up(frame, space, SKY, filled=True, alpha=0.8)
    pieces.changes.draw(frame)
    challenge_tokens(frame, play, pieces, aimed)
    pieces.draw(frame, play.acting, frame.hot_one("figure"))
    _figures(frame, play, pieces, aimed, charges)
    _targets(frame, pieces, shown + ([plan.option] if plan else []))
    if play.advice:
        point_out(frame, pieces, play.advice.option)
    intents.draw_on_board(frame, play, pieces)
    spaces.draw_over()
    pieces.draw_flourishes(frame)


def point_out(frame: Frame, pieces: Pieces, option: Option) -> None:
    if option.space and option.space in pieces.ground.board.spaces:
        pieces.ground.light_up(frame, option.space, GOLD, filled=True, alpha=widgets.pulse(frame))
    if option.figure in pieces.standing.squares:
        widgets.focus_ring(frame, pieces.rect(option.figure, frame.now))
    if option.challenge in pieces.tokens:
        widgets.focus_ring(frame, pieces.ground.square_rect(pieces.tokens[option.challenge]).scale_by(0.8))


def challenge_tokens(frame: Frame, play: Play, pieces: Pieces, aimed: list[Option]) -> None:
    ground = pieces.ground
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


def _figures(
    frame: Frame, play: Play, pieces: Pieces, aimed: list[Option], charges: dict[str, Charge]
) -> None:
    for figure in pieces.back_to_front():
        rect, plan = pieces.rect(figure.id, frame.now), charges.get(figure.id)
        option = next((each for each in aimed if each.figure == figure.id), None)
        action, tip = figure_action(play, figure.id), option_tip(option) if option else ""
        if plan:
            action, tip = partial(shortcuts.charge, play, plan), _charge_tip(plan)
        elif not option and play.card:
            tip = tr("{figure} is not a target for this.", figure=figure.name)
        target = bool((option or plan) and play.card)
        frame.spot(Spot(f"figure:{figure.id}", rect, action, caption=tip.replace("\n", ". "), target=target))


def _targets(frame: Frame, pieces: Pieces, options: list[Option]) -> None:
    placed = [(o, pieces.rect(o.figure, frame.now)) for o in options if o.figure in pieces.standing.squares]
    for option, rect in placed:
        hot = frame.hot in (f"figure:{option.figure}", f"option:{option.id}")
        brackets(frame, rect, CREAM if hot else BAD if option.odds else SKY)
    for option, rect in placed:
        if option.odds:
            chance = words.percent(option.odds.bands[-1].chance)
            widgets.plate(frame, chance, (rect.centerx, rect.top + 2), fine=pieces.ground.fine)


def brackets(frame: Frame, rect: pg.FRect, colour: str) -> None:
    frame.put(pawns.brackets(frame.size(rect.inflate(12, 8)), frame.scale, colour), rect.center)
