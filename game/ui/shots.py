"""Pictures of real screens in a real game, with no display. Bots play until the screen comes up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count, islice
from pathlib import Path

import pygame as pg

from game import rulesets
from game.bots.roster import BOTS
from game.core.decisions import Decision
from game.core.problems import RefusalError, did_you_mean
from game.packs.library import Library, load
from game.saves.sitting import Sitting
from game.story.state import HeadStart
from game.story.view import View
from game.ui import grid_shots
from game.ui.screens import campaign_sheet, game_menu, seats, table_options, valley
from game.ui.screens.adventure import AdventureScreen
from game.ui.screens.builder.reading import Reading
from game.ui.screens.settings_sheet import SettingsSheet
from game.ui.screens.title import Title
from game.ui.settings import Settings
from game.ui.stage import Stage
from game.ui.table.play import Play

# For each moment, over all the games that look for it. One that cannot come must not take long.
_MOST_DECISIONS = 1500
# Long enough for all that is moving to come to rest.
_A_WHILE = 10.0


@dataclass(frozen=True)
class _Moment:
    reached: Callable[[View, Decision | None], bool]
    bot: str = "tactician"
    pose: Callable[[Play], object] = lambda play: None
    ready: Callable[[Play], bool] = lambda play: True
    """The pose can be struck."""
    skirmish: bool = False
    rules: str = rulesets.QUEST.id
    """Of the campaign that is played, if no adventure is named."""
    adventure: str | None = None
    """Unless another is asked for."""
    encounter: str | None = None
    """Where that one is begun."""


def _asks(kind: str) -> Callable[[View, Decision | None], bool]:
    return lambda view, decision: decision is not None and decision.kind == kind


def _can_attack(view: View, decision: Decision | None) -> bool:
    options = decision.options if decision and decision.kind == "turn" else ()
    return any(option.odds and option.figure for option in options)


def _in_the_thick(view: View, decision: Decision | None) -> bool:
    return view.combat is not None and view.combat.round > 1 and _can_attack(view, decision)


def _aim(play: Play) -> None:
    play.card = next(option.card for option in play.options(kind="play") if option.odds and option.figure)


def _has_turns(view: View, decision: Decision | None) -> bool:
    return bool(view.waiting and view.challenges) and _asks("explore")(view, decision)


def _has_won(view: View, decision: Decision | None) -> bool:
    return view.result == "won" or _asks("victory")(view, decision)


def _unfold_map(play: Play) -> None:
    if play.view.sheet.chart is None:
        raise RefusalError("Only a campaign has a map, so leave out --adventure.")
    play.stage.open(valley.sheet(play.stage, play.view, play.view.sheet.chart))


def _compare_cards(play: Play) -> None:
    play.choose(play.options(kind="edit")[-1])
    steps = play.options(kind="step")
    play.choose(next((step for step in steps if (step.subject or "").startswith("cards")), steps[0]))


def _roll_for_real(play: Play) -> None:
    play.set_options(replace(play.view.options, real_dice="all"))
    play.choose(next(option for option in play.options() if option.odds and option.figure))
    play.faces += ["2", "star"]


def _climb(play: Play) -> None:
    play.choose(play.options(kind="onward")[0])


def _choosing(*kinds: str, page: str | None = None) -> Callable[[Play], None]:
    """The last option of each kind in turn, and then a page of the worksheet, if it has that one."""

    def pose(play: Play) -> None:
        for kind in kinds:
            if options := play.options(kind=kind):
                play.choose(options[-1])
        if page and (option := play.option(subject=page)):
            play.choose(option)

    return pose


def _read_a_sheet(play: Play) -> None:
    play.stage.open(Reading(play, play.view.heroes[0].id))


def _of_sheets(
    kind: str, pose: Callable[[Play], object] = lambda play: None, skirmish: bool = False
) -> list[_Moment]:
    def reached(view: View, decision: Decision | None) -> bool:
        if view.rules == rulesets.QUEST.id:
            raise RefusalError("That screen is the d20 games’, so name one of their adventures or none.")
        return _asks(kind)(view, decision)

    return [_Moment(reached, pose=pose, skirmish=skirmish, rules="tactical")]


_ON_SQUARES = partial(_Moment, adventure="the-dry-mill", encounter="mill-floor")
# For each screen, the best moment first.
_MOMENTS = {
    "party": [_Moment(_asks("muster"))],
    "hero": [_Moment(_asks("muster"), pose=_compare_cards)],
    "skirmish": [_Moment(_asks("skirmish"), skirmish=True)],
    "level": [_Moment(_asks("victory"), pose=_climb, skirmish=True)],
    "sheet": [_Moment(_has_won, bot, campaign_sheet.show) for bot in ("brawler", "tactician")],
    "map": [_Moment(_has_won, "brawler", _unfold_map)],
    "compendium": [_Moment(_asks("turn"), pose=game_menu.open_compendium)],
    "options": [_Moment(_asks("explore"), pose=table_options.show)],
    "settings": [_Moment(_asks("explore"), pose=lambda play: play.stage.open(SettingsSheet(play.stage)))],
    "players": [_Moment(_asks("explore"), pose=seats.show)],
    "hint": [
        _Moment(_can_attack, pose=Play.ask_for_advice),
        _Moment(_asks("explore"), pose=Play.ask_for_advice),
    ],
    "dice": [_Moment(_can_attack, pose=_roll_for_real)],
    "story": [_Moment(lambda view, _: bool(view.page and view.map))],
    "exploration": [_Moment(_has_turns), _Moment(_asks("explore"))],
    "challenge": [_Moment(_has_turns, pose=lambda play: play.open_challenge(play.view.challenges[0].id))],
    "items": [_Moment(_asks("gear"), "random")],
    "combat": [_Moment(_in_the_thick, pose=_aim), _Moment(_asks("turn"))],
    "stars": [_Moment(_asks("stars"))],
    "enemy": [_Moment(_asks("enemy"))],
    "d20-combat": [_ON_SQUARES(grid_shots.can_strike), _ON_SQUARES(_asks("turn"))],
    "d20-movement": [_ON_SQUARES(grid_shots.can_move), _ON_SQUARES(_asks("turn"))],
    "d20-area": [_ON_SQUARES(_asks("turn"), pose=grid_shots.lay_an_area, ready=grid_shots.has_an_area)],
    "d20-darkness": [_ON_SQUARES(grid_shots.in_the_dark, encounter="wheel-pit")],
    "d20-reaction": [_ON_SQUARES(grid_shots.can_react, encounter="mill-pond")],
    "d20-challenge": [_ON_SQUARES(_has_turns, pose=grid_shots.open_a_check, encounter=None)],
    "victory": [_Moment(_has_won)],
    "defeat": [
        _Moment(lambda view, decision: view.result == "lost" or _asks("defeat")(view, decision), "random")
    ],
    "muster": _of_sheets("muster"),
    "builder": _of_sheets("muster", _choosing("edit", page="class_option")),
    "shop": _of_sheets("muster", _choosing("continue", page="buy-weapons")),
    "gear": _of_sheets("muster", _choosing("continue", page="pack")),
    "spells": _of_sheets("muster", _choosing("continue", "hero", page="preparing")),
    "levelling": _of_sheets("victory", _climb, skirmish=True),
    "character": _of_sheets("explore", _read_a_sheet),
}
SCREENS = ("title", *_MOMENTS)


def take(
    screen: str,
    size: tuple[int, int],
    packs: Sequence[Path] = (),
    adventure: str | None = None,
    seed: int | None = None,
    text_size: int = 100,
) -> pg.Surface:
    """Nothing is saved, and the player's settings are neither read nor changed."""
    stage, surface = staged(screen, packs, adventure, seed), pg.Surface(size)
    stage.settings.text_size = text_size
    stage.draw(surface, _A_WHILE)
    if screen in grid_shots.POINTERS and isinstance(stage.screen, AdventureScreen):
        wanted = grid_shots.POINTERS[screen](stage.screen.play)
        places = (pg.Vector2(spot.rect.center) for spot in stage.controls.spots if spot.id == wanted)
        stage.controls.pointer = next(places, None)
        stage.draw(surface, _A_WHILE)
    stage.draw(surface, 2 * _A_WHILE)
    return surface


def staged(
    screen: str, packs: Sequence[Path] = (), adventure: str | None = None, seed: int | None = None
) -> Stage:
    if screen not in SCREENS:
        raise RefusalError(f"There is no screen called '{screen}'.{did_you_mean(screen, SCREENS)}")
    stage = Stage(Settings(pace="instant", notes=False))
    # Not `show`, which would close a sheet that the moment has opened.
    stage.screen = (
        Title(stage) if screen == "title" else _reached(stage, load(*packs), screen, adventure, seed or 0)
    )
    return stage


def _reached(
    stage: Stage, library: Library, screen: str, adventure: str | None, seed: int
) -> AdventureScreen:
    for moment in _MOMENTS[screen]:
        seeds = count(seed)
        games = chain.from_iterable(_playing(stage, library, moment, adventure, each) for each in seeds)
        for table in islice(games, _MOST_DECISIONS):
            if moment.reached(table.play.view, table.play.decision) and moment.ready(table.play):
                moment.pose(table.play)
                table.catch_up(0)
                if table.pieces:
                    table.pieces.ground.painter.join()
                return table
    raise RefusalError(f"The bots did not reach the '{screen}' screen in this adventure.")


def _playing(
    stage: Stage, library: Library, moment: _Moment, adventure: str | None, seed: int
) -> Iterator[AdventureScreen]:
    """The screen at each decision of one game."""
    head_start = HeadStart(None if adventure else moment.encounter)
    box, adventure = library.box, adventure or moment.adventure
    rulebook = rulesets.for_story(box, adventure) if adventure else rulesets.named(moment.rules)
    campaigns = (key for key in box.campaigns if rulesets.for_story(box, campaign=key) is rulebook)
    table = (
        rulebook.set_skirmish(box, seed)
        if moment.skirmish
        else rulebook.set_table(
            box,
            seed,
            adventure=adventure,
            campaign=None if adventure else next(campaigns),
            head_start=head_start,
        )
    )
    screen = AdventureScreen(stage, library, lambda watch: Sitting.start(table, None, watch=watch))
    play, bot = screen.play, BOTS[moment.bot](seed)
    while True:
        screen.catch_up(0)
        yield screen
        if play.decision is None or play.asking in ("defeat", "victory"):
            return
        play.choose(bot.choose(play.sitting.game))
