"""A game in progress: the party's muster, the table, and the ending."""

from collections import defaultdict
from collections.abc import Set
from functools import partial
from pathlib import Path

import pygame as pg

from game.art.sound.settings import ambience_of
from game.art.table import boards
from game.board.tiles import Tile
from game.core.language import tr
from game.packs.library import Library
from game.story.events import AdventureBegan, EncounterBegan, EntryRead, PassageRead
from game.story.recap import previously
from game.story.view import View
from game.ui import heap, openings
from game.ui.kit.column import Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.screens import dialogs, settings_sheet
from game.ui.screens.builder.desk import Desk
from game.ui.screens.ending import Ending
from game.ui.screens.party import levelling
from game.ui.screens.party.making import Making
from game.ui.screens.party.muster import Muster
from game.ui.screens.party.skirmish import SkirmishSetup
from game.ui.stage import Stage
from game.ui.table import (
    board,
    buttons,
    challenge_sheet,
    chronicle,
    cues,
    gauges,
    gear,
    header,
    note,
    party,
    prompt,
    real_dice,
    side,
    sketches,
    strip,
)
from game.ui.table.book import Book
from game.ui.table.grid import board as squares
from game.ui.table.grid import purse
from game.ui.table.grid.pieces import SquarePieces
from game.ui.table.ground import Ground
from game.ui.table.layout import GAP, Layout
from game.ui.table.pieces import Pieces
from game.ui.table.play import Play, SitDown
from game.ui.table.viewport import Viewport


def _set_out(ground: Ground, view: View) -> Pieces:
    return SquarePieces(ground, view) if view.grid else Pieces(ground, view)


class AdventureScreen:
    def __init__(self, stage: Stage, library: Library, sit_down: SitDown, watching: bool = False) -> None:
        self.play = Play(stage, sit_down, watching)
        self.play.watch_again = partial(openings.rerun, stage, library, self)
        self._viewport = Viewport()
        self.pieces: Pieces | None = None
        self._library = library
        stage.packs_in_play, stage.has_sat_down = tuple(library.packs), True
        self._place: tuple[tuple[Tile, ...], str] = ((), "")
        self._muster = Muster()
        self._desk = Desk(self.play)
        self._setup = SkirmishSetup(library.maps)
        self._making: Making | None = None
        self._ending: Ending | None = None
        self._book = Book()
        self._scrolls: dict[str, Scroll] = defaultdict(Scroll)
        self._last_scene = "title"
        self._last_view = self.play.view
        self._ambience: str | None = None
        self._recap: list[tuple[str, str]] = []
        self._primed: object = None

    def __call__(self, frame: Frame) -> None:
        play = self.play
        if not play.stage.dialogs:
            self.catch_up(frame.now)
        view, stage = play.view, play.stage
        stage.floor = play.decision.who if play.decision else ""
        stage.speaker.set_scene(self._ambience if self.pieces else None)
        if self._primed != (primed := (self.pieces, bool(view.combat), frame.pixels, frame.scale)):
            self._primed = primed
            stage.primer.plan(sketches.of(play, self.pieces))
        ended = not play.busy and bool(view.result or play.asking in ("victory", "defeat"))
        self._ending = (self._ending or Ending(frame.now)) if ended else None
        self._making = (self._making or Making(play)) if view.making else None
        if self._ending:
            self._ending.draw(frame, play, self._last_scene)
        elif view.worksheet:
            self._desk.draw(frame, view.worksheet)
        elif view.making and self._making:
            hero = next(hero for hero in view.heroes if hero.id == view.making.hero)
            if view.phase == "level":
                levelling.draw(frame, play, view.making, hero, self._scrolls["gains"])
            else:
                self._making.draw(frame, view.making, hero)
        elif view.phase == "muster":
            self._muster.draw(frame, play)
        elif view.phase == "skirmish" and view.skirmish:
            self._setup.draw(frame, play, view.skirmish)
        else:
            self._table(frame)

    def recall(self) -> None:
        """The story so far is told as the screen opens."""
        self._recap = previously(self.play.view, self.play.sitting.log())

    def catch_up(self, now: float) -> None:
        play = self.play
        if play.awaits_advice or (play.busy and not play.playback.note):
            play.stage.keep_awake()
        play.hear_advice()
        play.let_the_deputy_play(now)
        for beat in play.playback.advance(now):
            if sound := cues.sound_of(beat.event):
                play.stage.speaker.cue(sound)
            if isinstance(beat.event, AdventureBegan | EncounterBegan | EntryRead | PassageRead):
                self._book.roll = self._last_view.roll if isinstance(beat.event, EntryRead) else None
            self._last_view = beat.view
            if pieces := self._pieces_for(beat.view):
                pieces.perform(beat, now)
        if pieces := self._pieces_for(play.view):
            pieces.update(play.view, now)
        if play.view.page and play.view.page.scene:
            self._last_scene = play.view.page.scene
        if play.sitting.notices and not play.watching:
            play.stage.open(
                dialogs.message(play.stage, tr("About your save"), "\n\n".join(play.sitting.notices))
            )
            play.sitting.notices.clear()
        if self._recap:
            play.stage.open(dialogs.headed(play.stage, tr("Previously"), self._recap, tr("Play on")))
            self._recap = []
        settings_sheet.mind_the_voice(play.stage)

    def take_stock(self, library: Library, changed: Set[Path] = frozenset()) -> None:
        """After a trial has been reloaded or restarted. Whatever has not changed stays as it lies."""
        heap.sweep()
        self.play.take_stock()
        view, pieces, tiles = self.play.view, self.pieces, self._place[0]
        before, self._library = self._library, library
        if view.page:
            self._book.reword(view.page)
        if not pieces or not view.map:
            return
        sources = (path for tile in tiles for path in before.maps[tile.map].sources)
        self._place = view.tiles, view.place
        if view.tiles != tiles:
            self.pieces = _set_out(Ground(library.maps, view.tiles), view)
        elif any(path.resolve() in changed for path in sources):
            self.pieces = _set_out(Ground(library.maps, view.tiles, pieces.ground), view)
            for figure, square in pieces.standing.squares.items():
                self.pieces.standing.send(figure, square)

    def _pieces_for(self, view: View) -> Pieces | None:
        if self._place != (view.tiles, view.place):
            self._place, self.pieces = (view.tiles, view.place), None
            heap.sweep()
            self.pieces = _set_out(Ground(self._library.maps, view.tiles), view) if view.map else None
            self._ambience = ambience_of(self._library.maps[view.tiles[0].map]) if view.map else None
        if self.pieces:
            self.pieces.calm = self.play.stage.settings.reduced_motion
        return self.pieces

    def _table(self, frame: Frame) -> None:
        play, view = self.play, self.play.view
        layout = Layout(frame, gauges.are_shown(view), len(view.heroes) if view.grid else 4)
        frame.memory.rests_on("table", (play.moment, frame.rect.size))
        frame.paste(boards.wood(frame.pixels))
        if view.page:
            self._book.draw(frame, layout.book, play, view.page)
        else:
            self._book.close(play.stage)
            if self.pieces:
                with self._viewport.onto(frame, layout.board, play, self.pieces.ground):
                    if view.grid:
                        squares.draw(frame, play, self.pieces, view.grid)
                    else:
                        board.draw(frame, play, self.pieces)
            frame.steady(strip.draw, layout, play)
        frame.steady(header.draw, layout, play)
        if not (view.page and frame.snug):
            frame.steady(party.draw, layout.heroes, play)
        if not view.page:
            frame.steady(prompt.draw, layout.prompt, play, given=prompt.caption(frame, play))
        frame.steady(chronicle.draw, layout.chronicle, play)
        frame.steady(buttons.draw, layout.buttons, play)
        layout.side.height -= buttons.extra_room(play)
        if purse.is_shown(view):
            purse.draw(frame, box(layout.side.width, purse.HEIGHT, topleft=layout.side.topleft), view)
            layout.side = layout.side.inflate(0, -purse.HEIGHT - GAP).move_to(bottom=layout.side.bottom)
        frame.steady(side.draw, layout.side, play, self._scrolls["side"])
        self._sheets(frame, layout)

    def _sheets(self, frame: Frame, layout: Layout) -> None:
        play = self.play
        challenge = next((each for each in play.view.challenges if each.id == play.challenge), None)
        if challenge and self.pieces and not play.view.page:
            token = self.pieces.ground.square_rect(self.pieces.tokens[challenge.id])
            challenge_sheet.draw(
                frame, layout.sheets, play, challenge, token.centerx, self._scrolls[challenge.id]
            )
        if play.asking == "gear" or play.trading:
            gear.draw(frame, play, self._scrolls["gear"])
        if play.decision and play.decision.typing and play.asking == "dice":
            real_dice.draw(frame, layout.strip, play, play.decision.typing)
        if play.playback.note:
            note.draw(frame, layout, play, play.playback.note)
        elif play.busy:
            keys = (pg.K_RETURN, pg.K_SPACE)
            frame.spot(
                Spot("hurry", layout.sheets, play.playback.hurry, keys=keys, default=True, focusable=False)
            )
