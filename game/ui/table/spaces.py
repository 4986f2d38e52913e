"""The spaces of the board: their names, the tokens that lie in them, and those that can be chosen."""

from dataclasses import dataclass
from functools import partial

import pygame as pg

from game.art.palette import CREAM, SKY
from game.art.table import boards, glyphs, pawns
from game.board.board import Square
from game.core import language, words
from game.core.language import tr
from game.ui.kit import widgets
from game.ui.kit.frame import Action, Frame, Spot, box
from game.ui.kit.style import STRONG
from game.ui.table import shortcuts
from game.ui.table.ground import Ground
from game.ui.table.pieces import Pieces
from game.ui.table.play import Play

_FAR = "#5f93a3"


@dataclass(frozen=True, slots=True)
class _Choice:
    """What a click on a space would do."""

    label: str
    action: Action | None
    cost: int
    icon: str = "shoe-prints"
    option: str = ""
    by_way_of: tuple[str, ...] = ()


class Spaces:
    """Made afresh for each drawing. Some of it lies under the pawns, and some over them."""

    def __init__(self, frame: Frame, play: Play, pieces: Pieces) -> None:
        self._frame, self._play, self._ground = frame, play, pieces.ground
        self._taken = [*pieces.standing.squares.values(), *pieces.tokens.values()]
        self._choices = _choices(play)
        self._token_squares = []
        for token in play.view.tokens:
            self._token_squares.append(square := _last_free(self._ground, token.space, self._taken))
            self._taken.append(square)

    def draw_under(self) -> None:
        frame, ground = self._frame, self._ground
        for space, squares in ground.board.spaces.items():
            if space in self._play.view.vanished:
                continue
            first, *others = map(ground.square_rect, squares)
            if frame.spot(Spot(f"ground:{space}", first, focusable=False, also=others)):
                ground.light_up(frame, space, CREAM, filled=False, alpha=0.45)
        tokens = self._tokens()
        for space, choice in self._choices.items():
            self._offer(space, choice)
        frame.spots += tokens

    def draw_over(self) -> None:
        frame, ground = self._frame, self._ground
        for space, choice in self._choices.items():
            _badge(frame, choice, self._badge_place(space, choice), ground.fine)
        # The log speaks of spaces by name, so the one under the pointer gives its own.
        if (pointed_at := frame.hot_one("ground") or "") in ground.board.spaces:
            name = words.capital(words.spoken(pointed_at))
            place = box(frame.width(name, STRONG) + 30, 36, center=self._clear_spot(pointed_at))
            widgets.plate(frame, name, place.clamp(ground.window).center, edge=CREAM)

    def _clear_spot(self, space: str) -> tuple[float, float]:
        return self._ground.square_rect(self._ground.free_squares(space, self._taken)[0]).center

    def _badge_place(self, space: str, choice: _Choice) -> pg.FRect:
        return box(46 + 22 * choice.cost, 36, center=self._clear_spot(space)).scale_by(self._ground.fine)

    def _tokens(self) -> list[Spot]:
        frame, ground, spots = self._frame, self._ground, []
        for token, square in zip(self._play.view.tokens, self._token_squares, strict=True):
            rect = ground.square_rect(square).scale_by(0.6)
            sprite = pawns.ground_token(token.icon, token.colour, max(12, frame.px(rect.width)))
            frame.halo(sprite, rect.center, radius=4)
            frame.put(sprite, rect.center)
            # It is part of its space, so a click on it is a click on the space.
            action = self._choices[token.space].action if token.space in self._choices else None
            spots.append(
                Spot(f"token:{token.space}:{token.name}", rect, action, f"{token.name}\n{token.text}")
            )
        return spots

    def _offer(self, space: str, choice: _Choice) -> None:
        frame, ground = self._frame, self._ground
        rect = self._badge_place(space, choice)
        cost = f": {language.counted(choice.cost, 'action')}" if choice.cost else ""
        lying = language.listed(token.name for token in self._play.view.tokens if token.space == space)
        caption = f"{choice.label}{cost}." + tr(" In it: {lying}.", lying=lying) * bool(lying)
        squares = [ground.square_rect(square) for square in ground.board.spaces[space]]
        hot = frame.spot(Spot(f"space:{space}", rect, choice.action, also=squares, caption=caption))
        hot |= frame.hot_one("option") == choice.option
        if hot or not choice.by_way_of:
            ground.light_up(frame, space, SKY, filled=hot, alpha=1 if hot else 0.62)
        for crossed in choice.by_way_of * hot:
            ground.light_up(frame, crossed, SKY, filled=True, alpha=0.6)


def _choices(play: Play) -> dict[str, _Choice]:
    choices = {}
    for route in shortcuts.walks(play):
        *way, goal = route.spaces
        label = tr(
            "Move to {place}, by the {names}",
            place=language.place(goal),
            names=language.listed(map(words.spoken, way)),
        )
        choices[goal] = _Choice(label, partial(shortcuts.walk, play, route), route.cost, by_way_of=tuple(way))
    for option in play.aimed():
        if option.space is not None:
            icon = "shoe-prints" if option.kind == "move" else "on-target"
            choices[option.space] = _Choice(option.label, play.chooser(option), option.cost, icon, option.id)
    return choices


def _last_free(ground: Ground, space: str, taken: list[Square]) -> Square:
    squares = ground.board.spaces[space]
    return ([square for square in squares if square not in taken] or squares)[-1]


def _badge(frame: Frame, choice: _Choice, rect: pg.FRect, fine: float) -> None:
    colour = _FAR if choice.by_way_of else SKY
    frame.put(boards.plate(frame.size(rect), frame.scale, colour), rect.center)
    frame.put(
        glyphs.flat_icon(choice.icon, frame.px(24 * fine), colour), (rect.left + 22 * fine, rect.centery)
    )
    widgets.pips(frame, rect.left + 37 * fine, rect.centery, choice.cost, choice.cost, 22 * fine, colour)
