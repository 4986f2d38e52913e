"""A board of squares in play: what lies on it, and what a click on it would do."""

from functools import partial

from game.art.palette import CREAM, GOLD, SKY
from game.art.table import squares as overlays
from game.core import language
from game.core.decisions import Option
from game.core.language import tr
from game.story.grid_view import DegreeOdds, GridView, Trip
from game.story.view import EnemyView, FigureView
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot
from game.ui.kit.style import BAD
from game.ui.table import board, intents, shortcuts
from game.ui.table.grid import bar, floor, odds
from game.ui.table.grid.squares import AREA, Squares, body
from game.ui.table.layout import Layout
from game.ui.table.pieces import Pieces
from game.ui.table.play import Play


def draw(frame: Frame, play: Play, pieces: Pieces, grid: GridView) -> None:
    pieces.place(frame.now)
    pieces.ground.paint(frame)
    frame.steady(floor.draw, pieces.ground, grid, play.view.combat is not None)
    frame.steady(pieces.changes.draw)
    frame.steady(_under_the_pawns, play, pieces, grid)
    frame.steady(board.challenge_tokens, play, pieces)
    pieces.draw(frame, play.acting, frame.hot_one("figure"))
    frame.steady(_over_the_pawns, play, pieces, grid, given=pieces.places)
    pieces.draw_flourishes(frame)


def _approach(frame: Frame, play: Play) -> Trip | None:
    hot = frame.hot_one("figure") or ""
    return shortcuts.approach(play, hot) if all(each.figure != hot for each in play.aimed()) else None


def _under_the_pawns(frame: Frame, play: Play, pieces: Pieces, grid: GridView) -> None:
    squares = Squares(frame, play, pieces.ground, grid)
    with frame.clipped(pieces.ground.window):
        squares.draw_under()
    _flanks(frame, play, pieces, grid)
    squares.draw_path(_approach(frame, play) or squares.trip)


def _over_the_pawns(frame: Frame, play: Play, pieces: Pieces, grid: GridView) -> None:
    aimed, squares, plan = play.aimed(), Squares(frame, play, pieces.ground, grid), _approach(frame, play)
    # The focus starts on the first target, which is the most promising.
    ranks = {each.figure: rank for rank, each in reversed(list(enumerate(aimed)))}
    for figure in sorted(pieces.back_to_front(), key=lambda each: ranks.get(each.id, len(aimed))):
        _figure(frame, play, pieces, figure, aimed, plan)
    squares.outline_area()
    squares.offer()
    squares.draw_cost(plan or squares.trip)
    for figure in squares.caught:
        if figure.id in pieces.standing.squares:
            board.brackets(frame, pieces.places[figure.id], AREA if isinstance(figure, EnemyView) else SKY)
    _targets(
        frame,
        pieces,
        _on_show(frame, play, aimed),
        plan,
        bool(play.card or frame.hot_one("card") or play.asking != "turn"),
    )
    if play.advice:
        _point_out(frame, pieces, play.advice.option)
    intents.draw_on_board(frame, play, pieces)


def _on_show(frame: Frame, play: Play, aimed: list[Option]) -> list[Option]:
    """Pointing at a card previews its targets and their odds."""
    if (pointed_at := frame.hot_one("card")) and not play.card:
        return bar.preview(play, pointed_at)
    return play.options(kind="react") or aimed


def _flanks(frame: Frame, play: Play, pieces: Pieces, grid: GridView) -> None:
    """The pair's squares and their victim's are joined, in the colour of the side that gains."""
    figures, ground = play.view.figures, pieces.ground
    for flank in grid.flanks:
        colour = GOLD if isinstance(figures[flank.target], EnemyView) else BAD
        floor.wash(
            frame, ground, (square for each in flank.by for square in body(figures[each])), colour, 60, 220
        )
        way = tuple(
            square for each in (flank.by[0], flank.target, flank.by[1]) if (square := figures[each].square)
        )
        sprite = overlays.path(way, frozenset(), frame.px(ground.square), colour, colour)
        frame.put(sprite, ground.point(overlays.corner(frozenset(way))), "topleft")


def _figure(
    frame: Frame, play: Play, pieces: Pieces, figure: FigureView, aimed: list[Option], plan: Trip | None
) -> None:
    option = next((each for each in aimed if each.figure == figure.id), None)
    action, caption, target = board.figure_action(play, figure.id), "", bool(option and play.card)
    if option:
        caption = _deed(option, option.cost)
    elif isinstance(figure, EnemyView) and play.asking == "turn":
        # Finding the way takes a moment, so it waits until the foe is pointed at, or a card is picked up.
        target = bool(play.card and shortcuts.approach(play, figure.id))
        action = partial(shortcuts.close_in, play, figure.id)
        caption = _charge(plan) if plan else tr("{figure} is out of reach.", figure=figure.name)
    elif play.card:
        caption = tr("{figure} is not a target for this.", figure=figure.name)
    rect = pieces.places[figure.id]
    frame.spot(Spot(f"figure:{figure.id}", rect, action, caption=caption, target=target))
    if target and not option:
        board.brackets(frame, rect, SKY)


def _deed(option: Option, actions: int) -> str:
    return option.label + f" ({language.counted(actions, 'action')})" * bool(actions)


def _charge(plan: Trip) -> str:
    assert plan.blow
    text = tr(
        "Move {feet} feet, then {deed}", feet=plan.feet, deed=_deed(plan.blow, plan.actions + plan.blow.cost)
    )
    return tr("{plan}. It provokes a reaction.", plan=text) if plan.risks else text


def _targets(frame: Frame, pieces: Pieces, options: list[Option], plan: Trip | None, asked: bool) -> None:
    """Unless a target is `asked` for, only the one that is pointed at is bracketed."""
    firsts = {
        each.figure: each for each in reversed([*options, *([plan.blow] if plan and plan.blow else [])])
    }
    placed = [
        (each, pieces.places[key]) for key, each in firsts.items() if key and key in pieces.standing.squares
    ]
    for option, rect in placed:
        hot = frame.hot in (f"figure:{option.figure}", f"option:{option.id}")
        if hot or asked:
            board.brackets(frame, rect, CREAM if hot else BAD if option.odds else SKY)
        if frame.hot_one("figure") == option.figure and isinstance(option.odds, DegreeOdds):
            frame.on_top(partial(odds.slip, frame, Layout(frame).strip, option.odds))
    for option, rect in placed:
        if isinstance(option.odds, DegreeOdds):
            others = [pieces.places[key] for key in pieces.standing.squares if key != option.figure]
            odds.tag(frame, rect, option.odds, pieces.ground.fine, others)


def _point_out(frame: Frame, pieces: Pieces, option: Option) -> None:
    if option.square:
        floor.wash(
            frame, pieces.ground, option.squares or [option.square], GOLD, 110, alpha=widgets.pulse(frame)
        )
    else:
        board.point_out(frame, pieces, option)
