"""A game in progress: the party's muster, the table, and the ending."""

from collections import defaultdict
from collections.abc import Set
from pathlib import Path

import pygame as pg

from game.art.palette import GOLD, SKY
from game.art.table import boards
from game.board.tiles import Tile
from game.packs.library import Library
from game.story.events import AdventureBegan, EncounterBegan, EntryRead, FateChose, PassageRead
from game.story.view import View
from game.ui.kit import widgets
from game.ui.kit.column import Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.screens import dialogs, game_menu, table_options
from game.ui.screens.ending import Ending
from game.ui.screens.party import levelling
from game.ui.screens.party.making import Making
from game.ui.screens.party.muster import Muster
from game.ui.screens.party.skirmish import SkirmishSetup
from game.ui.stage import Stage
from game.ui.table import board, challenge_sheet, chronicle, gauges, gear, header, note, party, side, strip
from game.ui.table.book import Book
from game.ui.table.ground import Ground
from game.ui.table.layout import Layout
from game.ui.table.pieces import Pieces
from game.ui.table.play import AID, Play, SitDown


class AdventureScreen:
    def __init__(self, stage: Stage, library: Library, sit_down: SitDown) -> None:
        self.play = Play(stage, sit_down)
        self.pieces: Pieces | None = None
        self._library = library
        stage.packs_in_play = tuple(library.packs)
        self._place: tuple[tuple[Tile, ...], str] = ((), "")
        self._muster = Muster()
        self._setup = SkirmishSetup(library.maps)
        self._making: Making | None = None
        self._ending: Ending | None = None
        self._book = Book()
        self._scrolls: dict[str, Scroll] = defaultdict(Scroll)
        self._last_scene = "title"
        self._last_view = self.play.view

    def __call__(self, frame: Frame) -> None:
        play = self.play
        if not play.stage.dialogs:
            self.catch_up(frame.now)
        view = play.view
        ended = not play.busy and bool(view.result or play.asking in ("victory", "defeat"))
        self._ending = (self._ending or Ending(frame.now)) if ended else None
        self._making = (self._making or Making(play)) if view.making else None
        if self._ending:
            self._ending.draw(frame, play, self._last_scene)
        elif view.making and self._making:
            hero = next(hero for hero in view.heroes if hero.id == view.making.hero)
            if view.phase == "level":
                levelling.draw(frame, play, view.making, hero)
            else:
                self._making.draw(frame, view.making, hero)
        elif view.phase == "muster":
            self._muster.draw(frame, play)
        elif view.phase == "skirmish" and view.skirmish:
            self._setup.draw(frame, play, view.skirmish)
        else:
            self._table(frame)

    def catch_up(self, now: float) -> None:
        play = self.play
        for beat in play.playback.advance(now):
            if isinstance(beat.event, AdventureBegan | EncounterBegan | EntryRead | PassageRead):
                self._book.roll = self._last_view.roll if isinstance(beat.event, EntryRead) else None
            self._last_view = beat.view
            if pieces := self._pieces_for(beat.view):
                pieces.perform(beat, now)
        if pieces := self._pieces_for(play.view):
            pieces.update(play.view, now)
        if play.view.page and play.view.page.scene:
            self._last_scene = play.view.page.scene
        if play.sitting.notices:
            play.stage.open(dialogs.message(play.stage, "About your save", "\n\n".join(play.sitting.notices)))
            play.sitting.notices.clear()

    def take_stock(self, library: Library, changed: Set[Path] = frozenset()) -> None:
        """After a trial has been reloaded or restarted. Whatever has not changed stays as it lies."""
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
            self.pieces = Pieces(Ground(library.maps, view.tiles), view)
        elif any(path.resolve() in changed for path in sources):
            self.pieces = Pieces(Ground(library.maps, view.tiles, pieces.ground), view)
            for figure, square in pieces.standing.squares.items():
                self.pieces.standing.send(figure, square)

    def _pieces_for(self, view: View) -> Pieces | None:
        if self._place != (view.tiles, view.place):
            self._place = view.tiles, view.place
            self.pieces = Pieces(Ground(self._library.maps, view.tiles), view) if view.map else None
        return self.pieces

    def _table(self, frame: Frame) -> None:
        play, layout, view = self.play, Layout(frame.rect, gauges.are_shown(self.play.view)), self.play.view
        frame.surface.blit(boards.wood(frame.surface.size))
        if view.page:
            self._book.draw(frame, layout.book, play, view.page)
        else:
            self._book.close()
            if self.pieces:
                board.draw(frame, layout.board, play, self.pieces)
            strip.draw(frame, layout, play)
            self._prompt(frame, layout)
        header.draw(frame, layout, play)
        party.draw(frame, layout.heroes, play)
        chronicle.draw(frame, layout.chronicle, play)
        self._buttons(frame, layout.buttons)
        side.draw(frame, layout.side, play, self._scrolls["side"])
        self._sheets(frame, layout)

    def _sheets(self, frame: Frame, layout: Layout) -> None:
        play = self.play
        challenge = next((each for each in play.view.challenges if each.id == play.challenge), None)
        if challenge and self.pieces and not play.view.page:
            token = self.pieces.ground.square_rect(self.pieces.tokens[challenge.id])
            challenge_sheet.draw(
                frame, layout.book, play, challenge, token.centerx, self._scrolls[challenge.id]
            )
        if play.asking == "gear" or play.trading:
            gear.draw(frame, play, self._scrolls["gear"])
        if play.playback.note:
            note.draw(frame, layout, play, play.playback.note)
        elif play.busy:
            keys = (pg.K_RETURN, pg.K_SPACE)
            frame.spot(
                Spot("hurry", layout.book, play.playback.hurry, keys=keys, default=True, focusable=False)
            )

    def _prompt(self, frame: Frame, layout: Layout) -> None:
        play = self.play
        hot = play.stage.controls.hot
        if text := (hot.caption if hot and play.decision else "") or _prompt(play):
            edge = SKY if play.card else GOLD
            widgets.plate(frame, text, layout.prompt.center, edge=edge, most=layout.prompt.width)

    def _buttons(self, frame: Frame, rect: pg.FRect) -> None:
        play = self.play
        third = (rect.width - 16) / 3
        undo, items, menu = (pg.FRect(rect.left + n * (third + 8), rect.top, third, 50) for n in range(3))
        can_undo = play.sitting.game.can_undo and not play.busy
        tip = (
            "Take back the last choice." if can_undo else "A roll, or a page once read, cannot be taken back."
        )
        widgets.button(
            frame, "undo", undo, "Undo", play.undo if can_undo else None, tip=tip, keys=(pg.K_u, pg.K_z)
        )
        widgets.button(frame, "items", items, "Items", gear.opener(play), keys=(pg.K_i,))
        game_menu.button(frame, menu, play)
        if play.can_put_down:
            frame.spot(Spot("put-down", pg.FRect(), play.put_down, keys=widgets.BACK, focusable=False))
        last = box(rect.width, 62, bottomleft=rect.bottomleft)
        if table_options.can_flip(play):
            table_options.coin(frame, box(62, 62, topright=last.topright), play)
            last.width -= 70
        if play.view.combat and not play.view.page:
            end = play.option(kind="end-turn")
            spent = play.options() == [end]
            action = play.chooser(end)
            widgets.button(
                frame,
                "option:end-turn",
                last,
                "End turn",
                action,
                "primary" if spent else "plain",
                keys=(pg.K_e,),
                default=spent,
            )
        elif passing := play.option(kind="pass-all"):
            widgets.button(
                frame, "option:pass-all", last, "The rest pass", play.chooser(passing), keys=(pg.K_e,)
            )


def _prompt(play: Play) -> str:
    """What the table is waiting for, and how to give it."""
    view, decision, beat = play.view, play.decision, play.playback.beat
    if beat and isinstance(beat.event, FateChose):
        return beat.event.text
    rolling = f"{view.roll.purpose}. " if view.roll and view.combat else ""
    if decision is None or decision.kind == "gear" or play.challenge or play.trading:
        return rolling
    if play.card:
        name = "Aid" if play.card == AID else play.card_view(play.card).name
        again = any(not use.figure and not use.challenge for use in play.uses(play.card))
        return f"{name}: choose a target{', or click the card again for its own effect' * again}."
    if decision.kind == "turn" and not view.enemies and not (view.combat and view.combat.last_round):
        return f"{decision.prompt} More enemies are on their way."
    if decision.kind == "turn" and play.option(kind="move"):
        return f"{decision.prompt} Play a card, or click a blue space to move."
    if decision.kind == "explore" and view.waiting:
        return f"{decision.prompt} Pick a {'green challenge or a ' * bool(view.challenges)}card."
    if decision.kind == "react":
        return decision.prompt + " Use a card?" * (not decision.prompt.endswith("?"))
    return rolling * (decision.kind == "stars") + decision.prompt
