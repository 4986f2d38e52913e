"""Setting up a skirmish: the party, its level, the map and the enemies."""

from collections.abc import Mapping
from functools import partial

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, PANEL
from game.board.tiles import Tile
from game.core import words
from game.core.decisions import Option
from game.core.language import tr
from game.packs.tiled.model import MapFile
from game.story.state import Skirmish
from game.story.view import Foe
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, Spot, box, grid
from game.ui.kit.pager import Pager
from game.ui.kit.style import HEADING, QUIET, STRONG
from game.ui.kit.widgets import Way
from game.ui.screens import dialogs
from game.ui.screens.party.page import Page
from game.ui.table import cards, enemy_card
from game.ui.table.ground import Ground
from game.ui.table.play import Play

_LEFT = 524
_CHOSEN = 150


class SkirmishSetup:
    def __init__(self, maps: Mapping[str, MapFile]) -> None:
        self._maps = maps
        self._ground: tuple[str, Ground] | None = None
        self._pager = Pager()

    def draw(self, frame: Frame, play: Play, skirmish: Skirmish) -> None:
        page = Page(frame, play, tr("Skirmish"))
        room = page.room
        party, chosen, shape = (290, 100, (5, 2)) if frame.snug else (380, _CHOSEN, (9, 4))
        _party(frame, box(_LEFT, party, topleft=room.topleft), play, skirmish)
        self._map(frame, box(_LEFT, room.height - party - 16, bottomleft=room.bottomleft), play, skirmish)
        right = box(room.width - _LEFT - 24, room.height, topright=room.topright)
        _chosen(frame, box(right.width, chosen, topleft=right.topleft), play, skirmish)
        rest = box(right.width, right.height - chosen - 16, bottomleft=right.bottomleft)
        for foe, rect in self._pager.lay(frame, rest, play.view.bestiary, *shape, 4):
            _foe(frame, rect, play, foe, skirmish.enemies.count(foe.id))
        begin = play.chooser(play.option(kind="continue"))
        page.button("option:begin", tr("Begin the skirmish"), begin, play.reason(kind="continue"), True)
        page.foot(tr("Click an enemy to add it, or one in the top row to take it away."))
        pointed = frame.hot_one("foe") or (frame.hot_one("chosen") or "").partition(" ")[2]
        if any(foe.id == pointed for foe in play.view.bestiary):
            card = play.sitting.game.table.enemy_view(pointed)
            place = box(400, room.height, topright=(room.left + _LEFT + 8, room.top))
            frame.on_top(partial(enemy_card.draw, frame, place, card, snug=True))

    def _map(self, frame: Frame, rect: pg.FRect, play: Play, skirmish: Skirmish) -> None:
        if self._ground is None or self._ground[0] != skirmish.map:
            self._ground = skirmish.map, Ground(self._maps, [Tile(skirmish.map)])
        frame.panel(rect)
        self._ground[1].draw(
            frame, pg.FRect(rect.left + 20, rect.top + 20, rect.width - 40, rect.height - 108)
        )
        place = box(rect.width - 32, 56, midbottom=(rect.centerx, rect.bottom - 16))
        label = tr("Map: {title}", title=words.spoken(skirmish.map).title())
        widgets.button(frame, "maps", place, label, partial(_list_maps, play))


def _list_maps(play: Play) -> None:
    def pick(option: Option) -> None:
        play.stage.close()
        play.choose(option)

    def write(column: Column) -> None:
        for option in play.options(kind="map"):
            column.row(
                56,
                partial(
                    widgets.button,
                    column.frame,
                    f"option:{option.id}",
                    label=option.label,
                    action=partial(pick, option),
                ),
            )
            column.gap(8)

    play.stage.open(dialogs.reading(play.stage, tr("Another Map"), write, 560))


def _party(frame: Frame, rect: pg.FRect, play: Play, skirmish: Skirmish) -> None:
    frame.panel(rect)
    row = box(rect.width - 32, rect.height - 230, midtop=(rect.centerx, rect.top + 16))
    for hero, place in zip(
        play.view.heroes, grid(row, len(play.view.heroes), 1, (124, row.height), 10), strict=True
    ):
        widgets.portrait(frame, hero.picture, pg.FRect(0, 0, 116, 150).fit(place), "arch")
        frame.text(hero.name, STRONG, (place.centerx, place.bottom + 18), "center", place.width + 6)
        frame.text(hero.title, QUIET, (place.centerx, place.bottom + 44), "center", place.width + 6)
    change = box(row.width, 54, midtop=(rect.centerx, row.bottom + 70))
    widgets.button(
        frame,
        "option:party",
        change,
        tr("Change heroes, cards and items"),
        play.chooser(play.option(kind="muster")),
    )
    levels = box(row.width - 88, 58, bottomright=(row.right, rect.bottom - 16))
    frame.text(tr("Level"), HEADING, (row.left, levels.centery), width=84)
    ways = [
        Way(
            str(n),
            str(n),
            play.chooser(play.option(kind="level", subject=str(n))) or (lambda: None),
            n == skirmish.level,
        )
        for n in range(1, play.sitting.game.table.top_level + 1)
    ]
    widgets.choices(frame, "level", levels, ways)


def _chosen(frame: Frame, rect: pg.FRect, play: Play, skirmish: Skirmish) -> None:
    frame.panel(rect, "#2a1618", "#7a3a32")
    frame.text(tr("Against"), HEADING, (rect.left + 20, rect.centery), width=116)
    foes = {foe.id: foe for foe in play.view.bestiary}
    row = box(rect.width - 150, rect.height - 24, midright=(rect.right - 12, rect.centery))
    places = grid(row, len(skirmish.enemies), 1, (108, row.height), 6)
    for number, (key, place) in enumerate(zip(skirmish.enemies, places, strict=True)):
        hot = frame.spot(
            Spot(f"chosen:{number} {key}", place, play.chooser(play.option(kind="remove", subject=key)))
        )
        widgets.portrait(frame, foes[key].picture, place, "point", 1.1, CREAM if hot else "#f48c74")


def _foe(frame: Frame, rect: pg.FRect, play: Play, foe: Foe, count: int) -> None:
    add = play.chooser(play.option(kind="add", subject=foe.id))
    hot = frame.spot(Spot(f"foe:{foe.id}", rect, add, play.reason(kind="add")))
    frame.panel(rect, PANEL, GOLD if count else BRONZE, CREAM if hot else None)
    picture = box(rect.width - 8, rect.height - 56, midtop=(rect.centerx, rect.top + 4))
    widgets.portrait(frame, foe.picture, picture, zoom=1)
    widgets.plate(frame, str(foe.level), (picture.left + 2, picture.top + 2), "topleft", BRONZE)
    cards.print_name(
        frame, foe.name, STRONG, box(rect.width - 6, 50, midbottom=(rect.centerx, rect.bottom - 2))
    )
