"""Making a hero: a row of steps, the hero so far, and the choices of the step that is open."""

from collections import defaultdict
from functools import partial

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, PANEL, WINE
from game.art.table import boards, glyphs
from game.core import language
from game.core.answers import typed
from game.core.language import tr
from game.story.view import HeroView, MakingView
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.field import Field
from game.ui.kit.frame import Action, Frame, Spot, box, grid
from game.ui.kit.pager import Pager
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, HEADING, PRINT, PROSE, STRONG
from game.ui.screens import dialogs, shelf
from game.ui.screens.party import choosing
from game.ui.screens.party.page import Page, hero_card, vitals
from game.ui.table.play import Play

_TABS = 78


class Making:
    """One of these lasts while one hero is being made."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._pagers: dict[str, Pager] = defaultdict(Pager)
        self._shelves: dict[str, shelf.Shelf] = defaultdict(shelf.Shelf)
        self._name: Field | None = None
        self._name_was = ""

    def draw(self, frame: Frame, making: MakingView, hero: HeroView) -> None:
        play = self._play
        page = Page(frame, play, tr("A Hero of Your Own"))
        room = page.room
        self._steps(frame, box(room.width, _TABS, topleft=room.topleft), making)
        below = box(room.width, room.height - _TABS - 16, bottomleft=room.bottomleft)
        if not frame.snug:
            hero_card(frame, box(340, below.height, topleft=below.topleft), hero)
        main = box(below.width - 364 * (not frame.snug), below.height, topright=below.topright)
        steps = {
            "class": self._classes,
            "ancestry": self._ancestries,
            "portrait": self._portraits,
            "items": self._items,
            "name": self._naming,
        }
        if making.step in steps:
            steps[making.step](frame, main, making, hero)
        else:
            choosing.draw(frame, main, play, making, hero)
        order = [step.id for step in making.steps]
        later = order[order.index(making.step) + 1 :]
        if later:
            page.button(
                "next", tr("Next"), play.chooser(play.option(kind="step", subject=later[0])), main=True
            )
        refusal = self._name.refusal if self._name and self._renamed else ""
        page.button(
            "option:done", tr("This hero is ready"), None if refusal else self._finish, refusal, not later
        )
        page.foot(play.decision.prompt if play.decision else "")

    @property
    def _renamed(self) -> bool:
        return self._name is not None and self._name.text != self._name_was

    def _finish(self) -> None:
        """A name that was typed counts, even if another step has been opened since."""
        play = self._play
        if self._name and self._renamed:
            if step := play.option(kind="step", subject="name"):
                play.choose(step)
            play.answer(typed(self._name.answer))
        elif done := play.option(kind="continue"):
            play.choose(done)

    def _steps(self, frame: Frame, room: pg.FRect, making: MakingView) -> None:
        for step, rect in zip(making.steps, grid(room, len(making.steps), 1, (320, _TABS), 8), strict=True):
            go = self._play.chooser(self._play.option(kind="step", subject=step.id))
            fits = frame.width(step.chosen, STRONG) <= rect.width - 14
            hot = frame.spot(Spot(f"step:{step.id}", rect, go, "" if fits else step.chosen))
            lit = step.id == making.step
            frame.panel(rect, "#5a1c1c" if lit else PANEL, GOLD if lit else CREAM if hot else BRONZE)
            frame.label(
                step.title,
                HEADING,
                box(rect.width - 12, 24 if fits else 70, center=rect.move(0, -15 * fits).center),
            )
            frame.text(step.chosen * fits, STRONG, (rect.centerx, rect.top + 54), "center", rect.width - 14)

    def _use(self, kind: str, **about: str) -> tuple[Action | None, str]:
        return self._play.chooser(self._play.option(kind=kind, **about)), self._play.reason(
            kind=kind, **about
        )

    def _classes(self, frame: Frame, room: pg.FRect, making: MakingView, hero: HeroView) -> None:
        for (key, preview), rect in self._pagers["class"].lay(
            frame, room, [*making.previews.items()], 3, 1 if frame.snug else 2, 16
        ):
            action, reason = self._use("class", subject=key)
            hot = frame.spot(Spot(f"class:{key}", rect, action))
            glow = GOLD if preview.title == hero.title else CREAM if hot and action else None
            _class_card(frame, rect, preview, glow)
            if reason:
                frame.darken(rect, 0.55)
                widgets.plate(frame, reason, (rect.centerx, rect.bottom - 30), most=rect.width - 20)

    def _ancestries(self, frame: Frame, room: pg.FRect, making: MakingView, hero: HeroView) -> None:
        own = next(card for card in hero.cards if card.kind == "ancestry")
        rack, stock = self._shelves["ancestry"], [self._play.card_view(card) for card in making.offered]
        left = box(room.width - 624, room.height, topleft=room.topleft)
        rack.draw(
            frame,
            left,
            stock,
            (2, 5) if frame.snug else (4, 6),
            lambda card: self._use("ancestry", card=card),
            [own.id],
        )
        other, mine = shelf.side_by_side(box(604, room.height, topright=room.topright), 2)
        shelf.captioned(frame, own, mine, tr("Taken"))
        if rack.shown and rack.shown.id != own.id:
            shelf.captioned(frame, rack.shown, other, "")
        else:
            frame.label(tr("Point at a card to compare it."), STRONG, other.inflate(-60, 0))

    def _portraits(self, frame: Frame, room: pg.FRect, making: MakingView, hero: HeroView) -> None:
        for face, rect in self._pagers["portrait"].lay(frame, room, making.faces, 8, 2 if frame.snug else 3):
            action, reason = self._use("portrait", subject=face.id)
            spot = Spot(f"portrait:{face.id}", rect, action, reason)
            face_tile(frame, spot, face.name, face.picture, face.picture == hero.picture)

    def _items(self, frame: Frame, room: pg.FRect, making: MakingView, hero: HeroView) -> None:
        held = [card.id for card in hero.cards if card.item]
        rack, stock = self._shelves["items"], [self._play.card_view(card) for card in making.offered]
        left = box(room.width - 344, room.height - 132 * (not frame.snug), topleft=room.topleft)
        rack.draw(
            frame,
            left,
            stock,
            (3, 5) if frame.snug else (5, 8),
            lambda card: self._use("put-back" if card in held else "item", card=card),
            held,
        )
        if not frame.snug:
            carried = [card for card in hero.cards if card.item]
            shelf.holding(frame, box(room.width, 120, bottomleft=room.bottomleft), carried)
        if rack.shown:
            place = box(shelf.FACE[0], min(shelf.FACE[1], room.height - 48), topright=room.topright)
            shelf.captioned(frame, rack.shown, place, tr("Taken") if rack.shown.id in held else "")

    def _naming(self, frame: Frame, room: pg.FRect, making: MakingView, hero: HeroView) -> None:
        decision = self._play.decision
        if decision and decision.typing and not self._renamed and self._name_was != hero.name:
            self._name, self._name_was = Field(hero.name, decision.typing), hero.name
            self._play.stage.controls.refocus()
        paper = box(900, 340, center=(room.centerx, room.centery - 100 * (not frame.snug)))
        name_slip(frame, paper, self._play, self._name)
        if not frame.snug:
            shelf.holding(frame, box(room.width, 170, bottomleft=room.bottomleft), hero.cards)


def face_tile(frame: Frame, spot: Spot, name: str, picture: str, own: bool) -> None:
    """One that cannot be taken has a tip, which says why."""
    rect, hot = spot.rect, frame.spot(spot)
    frame.panel(rect, PANEL, GOLD if own else BRONZE, GOLD if own else CREAM if hot else None)
    place = box(rect.width - 10, rect.height - 40, midtop=(rect.centerx, rect.top + 5))
    widgets.portrait(frame, picture, place, zoom=1, grey=bool(spot.tip))
    style = STRONG.coloured(GOLD if own else CREAM)
    frame.text(name, style, (rect.centerx, rect.bottom - 19), "center", rect.width - 12)


def name_slip(frame: Frame, paper: pg.FRect, play: Play, name: Field | None) -> None:
    frame.parchment(paper)
    width = paper.width - 40
    frame.text(tr("What are you called?"), CHAPTER, (paper.centerx, paper.top + 62), "center", width)
    hint = box(width, 50, center=(paper.centerx, paper.top + 116))
    frame.label(tr("Keep this name, or type another in any script."), ASIDE.sized(26), hint)
    if name:
        letters = partial(play.stage.open, dialogs.letter_board(play.stage, name))
        name.draw(frame, box(min(800, width), 88, midtop=(paper.centerx, paper.top + 164)), letters)


def _class_card(frame: Frame, rect: pg.FRect, hero: HeroView, glow: str | None) -> None:
    frame.panel(rect, f"#{int(pg.Color(hero.colour).lerp('black', 0.4)):08x}"[:7], glow or BRONZE, glow)
    paper = pg.FRect(rect.left + 6, rect.top + 62, rect.width - 12, rect.height - 68)
    frame.put(boards.parchment(frame.size(paper), frame.scale, 6), paper.topleft, "topleft")
    special = next(card for card in hero.cards if card.kind == "special")
    frame.put(glyphs.icon(special.icon, frame.px(44), CREAM), (rect.left + 38, rect.top + 32))
    name = hero.title.rpartition(" ")[0]
    frame.text(
        name,
        HEADING.sized(36).coloured(CREAM),
        (rect.left + 72, rect.top + 32),
        width=rect.width - 90,
        outlined=True,
    )
    column = Column(frame, paper.width - 40)
    column.text(hero.role, PROSE.sized(25))
    column.rule(20)
    vitals(column, hero, 24)
    column.text(hero.attack, PRINT)
    column.text(language.listed(hero.skilled), BOLD_PRINT.coloured(WINE))
    column.draw(paper.left + 20, paper.top + 14)
