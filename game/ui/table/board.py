"""The board in play: what lies on it, and what a click on it would do."""

from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD, SKY
from game.art.table import boards, glyphs, light, pawns
from game.board.board import Square
from game.core import words
from game.core.decisions import Option
from game.story.view import EnemyView
from game.ui.kit import widgets
from game.ui.kit.frame import Action, Frame, Spot, box
from game.ui.kit.style import BAD, STRONG
from game.ui.table.pieces import Pieces
from game.ui.table.play import Play


def draw(frame: Frame, room: pg.FRect, play: Play, pieces: Pieces) -> None:
    pointed_at = frame.hot_one("card")
    aimed = play.aimed()
    # Pointing at a card previews its targets and their odds.
    shown = [each for each in play.uses(pointed_at) if each.figure] if pointed_at and not play.card else aimed
    pieces.ground.draw(frame, room)
    _space_names(frame, pieces)
    taken = [*pieces.standing.squares.values(), *pieces.tokens.values()]
    lying = _ground_tokens(frame, play, pieces, taken)
    badges = {
        option: _space(frame, play, pieces, option, taken) for option in aimed if option.space is not None
    }
    for spot in lying:
        # A token in a space that can be chosen is part of that space, whose tip tells of it.
        if not any(option.space and spot.id.startswith(f"token:{option.space}:") for option in aimed):
            frame.spot(spot)
    _challenge_tokens(frame, play, pieces, aimed)
    pieces.draw(frame, play.acting, frame.hot_one("figure"))
    for option, rect in badges.items():
        _space_badge(frame, option, rect)
    _figures(frame, play, pieces, aimed)
    _targets(frame, pieces, shown)
    pieces.draw_flourishes(frame)


def _space_names(frame: Frame, pieces: Pieces) -> None:
    """The log speaks of spaces by name, so the one under the pointer gives its own."""
    ground = pieces.ground
    for space, squares in ground.board.spaces.items():
        first, *others = map(ground.square_rect, squares)
        if frame.spot(Spot(f"ground:{space}", first, focusable=False, also=others)):
            ground.light_up(frame, space, CREAM, filled=False, alpha=0.45)
            at = ground.square_rect(ground.free_squares(space, pieces.standing.squares.values())[0]).center
            frame.text(words.capital(words.spoken(space)), STRONG, at, "center", outlined=True)


def _ground_tokens(frame: Frame, play: Play, pieces: Pieces, taken: list[Square]) -> list[Spot]:
    ground, spots = pieces.ground, []
    for token in play.view.tokens:
        ground.light_up(frame, token.space, token.colour, filled=True, alpha=0.8)
        free = [square for square in ground.board.spaces[token.space] if square not in taken]
        taken.append(square := (free or ground.board.spaces[token.space])[-1])
        rect = ground.square_rect(square).scale_by(0.72)
        sprite = pawns.ground_token(token.icon, token.colour, max(12, frame.px(rect.width)))
        frame.halo(sprite, rect.center, radius=4)
        frame.put(sprite, rect.center)
        spots.append(Spot(f"token:{token.space}:{token.name}", rect, tip=f"{token.name}\n{token.text}"))
    return spots


def _space(frame: Frame, play: Play, pieces: Pieces, option: Option, taken: list[Square]) -> pg.FRect:
    """Light a space that can be chosen. Returns the place for its badge."""
    ground, space = pieces.ground, option.space or ""
    rect = box(
        46 + 22 * option.cost, 36, center=ground.square_rect(ground.free_squares(space, taken)[0]).center
    )
    cost = f": {words.counted(option.cost, 'action')}" if option.cost else ""
    lying = [f"{token.name}. {token.text}" for token in play.view.tokens if token.space == space]
    squares = [ground.square_rect(square) for square in ground.board.spaces[space]]
    tip = "\n".join([option.label + cost, *lying])
    hot = frame.spot(Spot(f"space:{space}", rect, play.chooser(option), tip, also=squares))
    hot |= frame.hot_one("option") == option.id
    ground.light_up(frame, space, SKY, filled=hot, alpha=1 if hot else 0.62)
    return rect


def _space_badge(frame: Frame, option: Option, rect: pg.FRect) -> None:
    frame.put(boards.plate(frame.size(rect), frame.scale, SKY), rect.center)
    icon = "shoe-prints" if option.kind == "move" else "on-target"
    frame.put(glyphs.flat_icon(icon, frame.px(24), SKY), (rect.left + 22, rect.centery))
    widgets.pips(frame, rect.left + 37, rect.centery, option.cost, option.cost, 22, SKY)


def _challenge_tokens(frame: Frame, play: Play, pieces: Pieces, aimed: list[Option]) -> None:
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
            _brackets(frame, rect, GOLD)


def challenge_opener(play: Play, challenge: str) -> Action | None:
    return partial(play.open_challenge, challenge) if play.asking in ("explore", "turn") else None


def figure_action(play: Play, figure: str) -> Action | None:
    if option := next((each for each in play.aimed() if each.figure == figure), None):
        return play.chooser(option)
    looking = play.asking in ("explore", "turn") and not isinstance(play.view.figures[figure], EnemyView)
    return partial(play.look_at, figure) if looking else None


def option_tip(option: Option) -> str:
    cost = f" ({words.counted(option.cost, 'action')})" if option.cost else ""
    return f"{option.label}{cost}\n{option.odds.summary if option.odds else option.detail}".strip()


def _figures(frame: Frame, play: Play, pieces: Pieces, aimed: list[Option]) -> None:
    for figure in pieces.back_to_front():
        rect = pieces.rect(figure.id, frame.now)
        option = next((each for each in aimed if each.figure == figure.id), None)
        tip = option_tip(option) if option else ""
        if not option and play.card:
            tip = f"{figure.name} is not a target for this."
        action, caption = figure_action(play, figure.id), tip.replace("\n", ". ")
        frame.spot(
            Spot(f"figure:{figure.id}", rect, action, caption=caption, target=bool(option and play.card))
        )


def _targets(frame: Frame, pieces: Pieces, options: list[Option]) -> None:
    placed = [(o, pieces.rect(o.figure, frame.now)) for o in options if o.figure in pieces.standing.squares]
    for option, rect in placed:
        hot = frame.hot in (f"figure:{option.figure}", f"option:{option.id}")
        _brackets(frame, rect, CREAM if hot else BAD if option.odds else SKY)
    for option, rect in placed:
        if option.odds:
            widgets.plate(frame, words.percent(option.odds.bands[-1].chance), (rect.centerx, rect.top + 2))


def _brackets(frame: Frame, rect: pg.FRect, colour: str) -> None:
    frame.put(pawns.brackets(frame.size(rect.inflate(12, 8)), frame.scale, colour), rect.center)
