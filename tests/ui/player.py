"""Someone at the window, who has a mouse, a keyboard and a gamepad, and can see only the spots drawn."""

from types import SimpleNamespace
from unittest.mock import patch

import pygame as pg

from game.bots.roster import BOTS
from game.saves.journal import Journal
from game.saves.sitting import Sitting
from game.ui.kit import pads
from game.ui.kit.frame import Frame
from game.ui.screens.adventure import AdventureScreen
from game.ui.screens.title import Title
from game.ui.settings import Settings
from game.ui.stage import Stage

HEADINGS = {
    pg.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
    pg.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
    pg.CONTROLLER_BUTTON_DPAD_UP: (0, -1),
    pg.CONTROLLER_BUTTON_DPAD_DOWN: (0, 1),
}


class Player:
    def __init__(self, size=(1280, 720), blind=True, **settings):
        self.stage = Stage(Settings(**{"pace": "instant", "notes": False} | settings))
        self.surface = pg.Surface(size)
        if blind:
            # Every screen is still laid out and every sprite made; only the copying of pixels is skipped.
            self.surface.set_clip((0, 0, 1, 1))
        self.now = 0.0
        self.stage.show(Title(self.stage))
        self.look()

    @property
    def play(self):
        return self.stage.screen.play

    @property
    def game(self):
        return self.play.sitting.game

    @property
    def spots(self):
        return {spot.id: spot for spot in self.stage.controls.spots}

    def look(self, seconds=0.5):
        self.now += seconds
        self.stage.draw(self.surface, self.now)

    def sit_at(self, screen):
        self.stage.show(screen)
        self.look()
        return self

    def join(self, example):
        """Sit at a game of tests/quest/example.py, whose map is a bare drawing."""

        def sit_down(watch):
            example.watch = lambda event: (example.log.append(event), watch(example.table, event))
            return Sitting(example, None, Journal(None, "example"), {})

        library = SimpleNamespace(
            maps={"drawing": SimpleNamespace(board=example.table.board, props=(), properties={}, layers=())},
            packs={},
        )
        return self.sit_at(AdventureScreen(self.stage, library, sit_down))

    def reads(self, seconds=0.5):
        """Each line of text in the next picture, and where it is."""
        lines, text = {}, Frame.text

        def note(frame, words, *arguments, **keywords):
            lines[words] = text(frame, words, *arguments, **keywords)
            return lines[words]

        self.stage.memory.forget()
        with patch.object(Frame, "text", note):
            self.look(seconds)
        return lines

    def wait_for_the_table(self):
        for _ in range(5):
            self.look()
        assert isinstance(self.stage.screen, AdventureScreen)

    def point(self, name):
        """At a part of the spot that nothing else covers."""
        if name not in self.spots:
            # The card of whoever is under the pointer lies over the list of challenges.
            self.stage.handle(pg.Event(pg.MOUSEMOTION, pos=(1, 1)))
            self.look()
        rect, scale = self.spots[name].rect, min(self.surface.width / 1920, self.surface.height / 1080)
        scale *= self.stage.settings.text_size / 100
        for across, down in ((0.5, 0.5), (0.5, 0.2), (0.15, 0.3), (0.85, 0.3), (0.5, 0.9)):
            pos = round((rect.x + rect.w * across) * scale), round((rect.y + rect.h * down) * scale)
            assert self.surface.get_rect().collidepoint(pos), f"{name} is outside the window"
            self.stage.handle(pg.Event(pg.MOUSEMOTION, pos=pos))
            if self.stage.controls.hot.id == name:
                return pos
        raise AssertionError(f"{name} is covered by {self.stage.controls.hot.id}")

    def click(self, name, button=pg.BUTTON_LEFT):
        pos = self.point(name)
        for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
            self.stage.handle(pg.Event(kind, pos=pos, button=button))
        self.look()

    def press(self, key):
        self.stage.handle(pg.Event(pg.KEYDOWN, key=key, mod=0))
        self.look()

    def type(self, text):
        self.stage.handle(pg.Event(pg.TEXTINPUT, text=text))
        self.look()

    def start_a_campaign(self):
        self.click("new")
        self.click("answer:Begin")
        self.wait_for_the_table()
        return self

    def leaf_to(self, name, work=None):
        for _ in range(20):
            if name in self.spots:
                break
            (work or self.click)("page:more")
        return name

    def plug_in(self, number=0, name="Some Pad"):
        device = SimpleNamespace(
            name=name, as_joystick=lambda: SimpleNamespace(get_instance_id=lambda: number)
        )
        with patch.object(pads.controller, "Controller", lambda index: device):
            self.stage.handle(pg.Event(pg.CONTROLLERDEVICEADDED, device_index=number))
        self.look()
        return self

    def push(self, button, pad=0):
        for kind in (pg.CONTROLLERBUTTONDOWN, pg.CONTROLLERBUTTONUP):
            self.stage.handle(pg.Event(kind, instance_id=pad, button=button))
        self.look(0.05)

    def steer_and_push(self, name):
        """With the D-pad, by the shortest way that there is."""
        for _ in range(40):
            controls = self.stage.controls
            if controls.by_keys and controls.hot and controls.hot.id == name:
                return self.push(pg.CONTROLLER_BUTTON_A)
            self.push(
                self._first_step_to(name)
                if controls.by_keys and controls.hot
                else pg.CONTROLLER_BUTTON_DPAD_UP
            )
        raise AssertionError(f"The D-pad never reaches {name}")

    def _first_step_to(self, name):
        controls = self.stage.controls
        firsts, stops = {controls.hot.id: None}, [controls.hot]
        for stop in stops:
            for button, heading in HEADINGS.items():
                if (near := controls.next_to(stop, pg.Vector2(heading))).id not in firsts:
                    firsts[near.id] = firsts[stop.id] or button
                    stops.append(near)
        # What lies exactly behind something else is reached with a shoulder button.
        return firsts.get(name, pg.CONTROLLER_BUTTON_RIGHTSHOULDER)

    def tab_and_enter(self, name):
        for _ in range(len(self.spots) + 2):
            self.stage.handle(pg.Event(pg.KEYDOWN, key=pg.K_TAB, mod=0))
            if self.stage.controls.hot.id == name:
                return self.press(pg.K_RETURN)
        raise AssertionError(f"Tab never reaches {name}")

    def choose(self, option, work=None):
        """Do what a person would to pick this option, and check that the game heard just that."""
        work = work or self.click
        if option.kind == "name":
            # Keeping the name is what finishing does.
            option = self.play.option(kind="continue")
        heard, answer = [], self.game.answer
        self.game.answer = lambda option_id: heard.append(option_id) or answer(option_id)
        if "not-yet" in self.spots:
            work("not-yet")
        for name in self._way_to(option):
            work(name)
        del self.game.answer
        assert heard == [option.id]
        while self.play.busy:
            work("got-it") if self.play.playback.note else self.look()
        self.look(2)

    def _way_to(self, option):
        play, kind = self.play, option.kind
        if kind in ("pick", "drop"):
            yield f"recruit:{option.hero}"
        elif play.view.worksheet and kind != "edit":
            yield from self._way_on_a_worksheet(option)
        elif play.asking in ("muster", "making", "level", "skirmish"):
            yield from self._way_between_fights(option)
        elif kind == "onward" and play.view.sheet.chart:
            yield from ["onward"] * ("onward" in self.spots)
            yield f"option:{option.id}"
        elif kind == "claim":
            yield from (f"listed:{option.challenge}", f"attempter:{option.hero}", f"option:{option.id}")
        elif kind == "attempt":
            yield f"listed:{option.challenge}"
            yield from (f"{'attempter' if option.odds else 'hero'}:{option.hero}", "attempt")
        elif kind in ("give", "equip", "stow") and play.asking != "find":
            yield from ["items"] * (play.asking == "turn")
            yield from (f"item:{option.card}", f"option:{option.id}")
        elif kind in ("play", "aid", "recover", "pass"):
            yield from [f"hero:{option.hero}"] * (play.hero.id != option.hero)
            yield f"card:{option.card or kind}"
            if play.card and option.figure:
                yield f"figure:{option.figure}"
            elif play.card:
                yield f"challenge:{option.challenge}" if option.challenge else f"card:{option.card}"
        elif option.space:
            yield f"space:{option.space}"
        elif kind == "choose" and option.figure and f"figure:{option.figure}" in self.spots:
            yield f"figure:{option.figure}"
        elif kind == "gear" and play.asking == "explore":
            yield "items"
        else:
            for _ in play.options():
                yield from ["more-answers"] * (f"option:{option.id}" not in self.spots)
            yield f"option:{option.id}"
            yield from ["answer:Move on"] * bool(self.stage.dialogs)

    def _way_on_a_worksheet(self, option):
        page = self.play.view.worksheet
        name = {
            "step": f"step:{option.subject}",
            "page": f"step:{option.subject}",
            "hero": f"hero:{option.hero}",
        }
        name = name.get(option.kind) if option not in page.extras else None
        for place, row in enumerate(page.rows):
            if option.id in (ids := [each.id for each in reversed(row.options)]):
                signs = {"raise": 0, "prepare": 0, "lower": 1, "unprepare": 1}
                slot = signs.get(option.kind, ids.index(option.id))
                name = f"row:{place}" + f" {slot}" * bool(slot)
        name = name or f"option:{option.id}"
        self.leaf_to(name) if page.page == "portrait" and option.kind == "portrait" else self.scroll_to(name)
        yield name

    def scroll_to(self, name):
        """With the wheel, over each list in turn."""
        for wheel in [spot.wheel for spot in self.stage.controls.spots if spot.id == "scroll"]:
            for notches in (99, *[-2] * 30):
                if name in self.spots and self.spots[name].rect.height > 36:
                    return
                wheel(notches)
                self.look()

    def _way_between_fights(self, option):
        kind, subject = option.kind, option.subject
        yield from ["maps"] * (kind == "map")
        if kind in ("ancestry", "item", "put-back"):
            yield self.leaf_to(f"shelf:{option.card}")
        elif kind == "remove":
            yield f"chosen:{self.play.view.skirmish.enemies.index(subject)} {subject}"
        else:
            yield {
                "edit": f"edit:{option.hero}",
                "card": f"offer:{option.card}",
                "add": f"foe:{subject}",
                "level": f"level: {subject}",
                **{each: f"{each}:{subject}" for each in ("step", "class", "portrait")},
            }.get(kind, f"option:{option.id}")

    def play_until(self, reached, bot="tactician", seed=0, work=None):
        chooser = BOTS[bot](seed)
        while not reached(self.play):
            assert self.game.decision, "the game ended first"
            self.choose(chooser.choose(self.game), work)
