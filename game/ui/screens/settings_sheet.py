"""The settings, and the list of keys and buttons."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame as pg

from game.art.palette import WINE
from game.core.language import tr
from game.packs import translations
from game.ui.kit import hints, widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, box
from game.ui.kit.pads import Pad
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, PRINT
from game.ui.kit.widgets import Way
from game.ui.screens import dialogs
from game.ui.settings import CHOICES, LOUDEST
from game.ui.stage import Stage


class SettingsSheet:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._tab, self._scroll = stage, "play", Scroll()
        self._languages = translations.available()

    def __call__(self, frame: Frame) -> None:
        tabs: dict[str, tuple[str, Callable[[Column], None]]] = {
            "play": (tr("Play"), self._play),
            "screen": (tr("Screen"), self._screen),
            "sound": (tr("Sound"), self._sound),
            "controls": (tr("Controls"), self._controls),
        }
        column = dialogs.column_for(frame, 980)
        ways = [
            Way(key, label, partial(self._turn, key), key == self._tab) for key, (label, _) in tabs.items()
        ]
        column.gap(6)
        column.row(54, partial(widgets.choices, frame, "tab", ways=ways))
        column.gap(18)
        tabs[self._tab][1](column)
        # The sheet keeps its height, so that its tabs stay under the pointer.
        column.gap(max(0, 740 - column.height) * (not frame.snug))
        dialogs.sheet(frame, tr("Settings"), column, self._scroll, [(tr("Back"), self._stage.close)])
        mind_the_voice(self._stage)

    def _turn(self, tab: str) -> None:
        self._tab, self._scroll = tab, Scroll()

    def _set(self, key: str, value: object) -> None:
        stage = self._stage
        setattr(stage.settings, key, value)
        stage.settings.save()
        if key == "effects":
            stage.speaker.cue("dice")
        elif key == "language":
            translations.choose(stage.settings.language)
        elif key == "voice":
            stage.voice.hush()
            stage.read_aloud(tr("The story will be read aloud."))

    def _row(
        self, column: Column, key: str, name: str, text: str, labels: Mapping[object, str] | None = None
    ) -> None:
        now, labels = getattr(self._stage.settings, key), labels or {False: tr("Off"), True: tr("On")}
        ways = [
            Way(str(value), label, partial(self._set, key, value), value == now)
            for value, label in labels.items()
        ]
        dialogs.setting(column, name, text, ways, key=key)

    def _play(self, column: Column) -> None:
        row = partial(self._row, column)
        paces: dict[object, str] = {"steady": tr("Steady"), "brisk": tr("Brisk"), "instant": tr("Instant")}
        row(
            "pace",
            tr("Pace"),
            tr("How long dice, moves and enemies’ turns take. Any of it can be skipped."),
            paces,
        )
        row("intent", tr("Enemy intent"), tr("Shows what each enemy would do if its turn came now."))
        row(
            "auto_ties",
            tr("Settle ties"),
            tr("The tactician picks an enemy’s target or path, and the order of things."),
        )
        row("auto_stars", tr("Spend stars"), tr("The tactician spends your stars."))
        row("notes", tr("Rule notes"), tr("Each rule is explained when it is first needed."))

    def _screen(self, column: Column) -> None:
        row = partial(self._row, column)
        if len(self._languages) > 1:
            codes: dict[object, str] = {"": tr("System"), **{code: code for code in self._languages}}
            row("language", tr("Language"), tr("A story changes when its game is next opened."), codes)
        row("fullscreen", tr("Full screen"), tr("F11 does this too."))
        row(
            "text_size",
            tr("Text size"),
            tr("For a screen across the room. The table is laid out to suit."),
            _percents("text_size"),
        )
        row(
            "margin",
            tr("Margin"),
            tr("For a television that cuts off the edges of the picture."),
            _percents("margin"),
        )
        row(
            "reduced_motion",
            tr("Reduced motion"),
            tr("Dice do not tumble, pawns do not hop, and flames hold still."),
        )

    def _sound(self, column: Column) -> None:
        self._volume(column, "effects", tr("Dice, steps and blows"))
        self._volume(column, "ambience", tr("Wind, water and fire"))
        self._row(column, "voice", tr("Read the story aloud"), tr("In your computer’s own voice."))
        if self._stage.speaker.lacks_a_device:
            column.text(tr("No audio device was found, so the game is silent."), ASIDE, centred=True)

    def _volume(self, column: Column, key: str, name: str) -> None:
        frame, level = column.frame, getattr(self._stage.settings, key)

        def draw(row: pg.FRect) -> None:
            frame.label(
                name, CHAPTER.sized(28), box(row.width - 490, row.height, topleft=row.topleft), "midleft"
            )
            widgets.pips(frame, row.right - 385, row.centery, level, LOUDEST, 30, WINE)
            for label, step, right in (("−", -1, row.right - 400), ("+", 1, row.right)):
                # At either end it still works, so that the focus has no reason to leave it.
                action = partial(self._set, key, min(LOUDEST, max(0, level + step)))
                widgets.button(
                    frame, f"{key}: {step:+}", box(70, row.height, topright=(right, row.top)), label, action
                )

        column.gap(6)
        column.row(52, draw)
        column.rule(34)

    def _controls(self, column: Column) -> None:
        pad = self._stage.controls.pad or next(iter(self._stage.pads.connected.values()), Pad(1))
        for keys, buttons, meaning in (
            (
                tr("Arrows, Tab"),
                tr("Stick, D-pad"),
                tr("Move the focus. Whatever has it shows its card or tip."),
            ),
            (tr("Enter, Space"), (pg.K_RETURN,), tr("Choose it, turn the page, or hurry what is happening.")),
            (
                tr("Backspace"),
                (pg.K_BACKSPACE,),
                tr("Put a card down, close a sheet, or skip ahead. So does a right click."),
            ),
            (tr("Esc"), (pg.K_ESCAPE,), tr("Open the menu, if there is nothing to close.")),
            ("E", (pg.K_e,), tr("End the turn, or let the rest Recover.")),
            ("H", (pg.K_h,), tr("Ask for a hint.")),
            (tr("U or Z"), (pg.K_u,), tr("Undo, back as far as the last roll or page.")),
            ("− and +", (pg.K_MINUS, pg.K_EQUALS), tr("Zoom the map. So does the wheel.")),
            (tr("Shift+arrows"), tr("Right stick"), tr("Move the map. So does dragging it.")),
            (tr("Page Up, Down"), tr("Right stick"), tr("Scroll.")),
            ("1 to 9", (), tr("Pick a card from the hand, or an answer.")),
            ("T, I, C", (), tr("Spend Time, lay out the items, or flip a coin.")),
            ("L, S, B", (), tr("Open the chronicle, the campaign sheet or the compendium.")),
        ):
            column.row(0, partial(_bindings, column.frame, keys, buttons, pad))
            column.text(meaning, PRINT, indent=380)
            column.gap(12)


def _percents(key: str) -> dict[object, str]:
    return {value: f"{value}%" for value in CHOICES[key]}


def _bindings(frame: Frame, keys: str, buttons: str | tuple[int, ...], pad: Pad, row: pg.FRect) -> None:
    y, left = row.top + PRINT.leading / 2, row.left + 200
    frame.text(keys, BOLD_PRINT.coloured(WINE), (row.left, y), width=190)
    if isinstance(buttons, str):
        frame.text(buttons, BOLD_PRINT, (left, y), width=170)
        return
    for key in buttons:
        left = frame.put(hints.cap(pad.legend(key) or "", frame.scale), (left, y), "midleft").right + 6


def mind_the_voice(stage: Stage) -> None:
    """If it has turned out that there is none, say how to get one, and stop trying."""
    if trouble := stage.voice.trouble:
        stage.voice.trouble, stage.settings.voice = "", False
        stage.settings.save()
        stage.open(dialogs.message(stage, tr("There is no voice"), trouble))
