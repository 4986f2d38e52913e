"""`lanterns text` for a person: plain lines that only ever scroll, with no colour or cursor tricks."""

import os
import shlex
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path

from game.cli import output
from game.cli.terminal import asking, bearings, character, sheets
from game.cli.terminal.commands import Commands, table_options
from game.cli.terminal.menu import Menu
from game.cli.terminal.square_menu import SquareMenu
from game.cli.terminal.turn_menu import TurnMenu
from game.core import answers, words
from game.core.answers import NotAnOptionError
from game.core.decisions import Decision
from game.core.events import Event
from game.core.problems import did_you_mean
from game.d20.table import D20Table
from game.saves import slots
from game.saves.sitting import LogLine, Sitting
from game.story.recap import previously
from game.story.table import Table
from game.story.view import View

_WIDEST = 100
_OPENS_A_PARAGRAPH = (
    "adventure-began",
    "encounter-began",
    "entry-read",
    "passage-read",
    "rule-taught",
    "turn-began",
)


class Conversation:
    def __init__(self, sitting: Sitting, path: Path | None) -> None:
        self._sitting, self._game, self._path = sitting, sitting.game, path
        self._status: list[str] = []

    def play(self) -> None:
        _say(["Four Lanterns. Answer with a number, or type /help."])
        if self._game.events:
            _tell(self._game.events)
        elif self._sitting.log():
            self._recall()
        try:
            _tell(asking.answer(self._sitting))
            while self._game.decision and self._decide(self._game.decision):
                pass
        finally:
            self._part()

    def _recall(self) -> None:
        view = self._game.table.view()
        recap = [f"{heading}: {text}" for heading, text in previously(view, self._sitting.log())]
        _say(["", f"Back to {view.title}.", *recap, ""])
        _tell(self._sitting.log()[-5:])

    def _decide(self, decision: Decision) -> bool:
        """False if the player has left."""
        view, menu = self._game.table.view(), menu_for(decision, self._game.table)
        commands = Commands(self._sitting, decision, view, menu)
        self._show_notices()
        _say(["", *self._news(view, decision), *menu.lines()])
        while (typed := _prompt()) is not None:
            command, _, rest = typed.casefold().partition(" ")
            if command == "/quit":
                break
            try:
                if self._act(decision, menu, typed):
                    return True
                _say(self._respond(commands, menu, command, rest.strip()))
            except NotAnOptionError as refusal:
                _say([str(refusal)])
        return False

    def _act(self, decision: Decision, menu: Menu, typed: str) -> bool:
        """False if the line changes nothing in the game."""
        sitting, given = self._sitting, None
        command, _, rest = typed.partition(" ")
        command = command.casefold()
        if decision.kind == "dice" and typed and not typed.startswith("/"):
            given = typed.casefold()
        elif option := menu.pick(typed):
            given = option.id
        elif command == "/coin":
            given = answers.left_to("coin", (option.id for option in menu.several(rest)))
        elif command == "/undo" and self._game.can_undo:
            sitting.undo()
            _say(["Taken back."])
        elif command == "/option" and rest:
            sitting.set_options(asking.with_option(self._game.table.state.options, rest))
            _say(table_options(sitting))
        elif command == "/rename":
            sitting.rename(answers.checked(rest, slots.naming(self._game.table.state.name)))
            _say([f"This game is now called {self._game.table.state.name}."])
        elif decision.typing and typed and not typed.startswith("/"):
            given = answers.typed(typed.removeprefix("="))
        else:
            return False
        _tell(asking.answer(sitting, given))
        return True

    def _news(self, view: View, decision: Decision) -> list[str]:
        """How things stand, as far as it bears on the decision and has changed since it was last said."""
        if decision.kind == "muster":
            return [f"The party: {words.listed(hero.name for hero in view.heroes)}."] if view.heroes else []
        if view.worksheet and view.worksheet.sheet and decision.kind in ("making", "level"):
            return [character.in_brief(view.worksheet.sheet)]
        if decision.kind == "victory":
            return list(sheets.campaign(view))
        if decision.kind == "turn":
            actor = view.figures.get(decision.who)
            where = [*(bearings.positions(view, actor) if actor and actor.square else sheets.positions(view))]
            # Bearings from a new square are all news, even one that reads as it did before.
            if view.grid and where[0] not in self._status:
                self._status = [line for line in self._status if line not in where]
            status = [*sheets.gauges(view), *where]
        elif decision.kind == "explore":
            status = [*sheets.gauges(view), sheets.party(view)]
        else:
            return []
        said, self._status = self._status, status
        return [line for line in status if line not in said]

    def _respond(self, commands: Commands, menu: Menu, command: str, rest: str) -> Iterable[str]:
        if command in commands.by_name:
            return commands.by_name[command](rest)
        if command == "/undo":
            return [
                "Nothing to undo: a roll, a page that was read or an earlier sitting cannot be taken back."
            ]
        if command.startswith("/"):
            return [
                f"There is no such command.{did_you_mean(command, [*commands.by_name, '/undo', '/quit'])}"
            ]
        if command:
            return [menu.how_to_answer()]
        return menu.lines()

    def _show_notices(self) -> None:
        while self._sitting.notices:
            output.notice(self._sitting.notices.pop(0))

    def _part(self) -> None:
        saved = self._sitting.keep()
        self._show_notices()
        if self._game.result:
            _say(["", "Victory." if self._game.result == "won" else "Defeat."])
        elif saved:
            command = ["lanterns", "text", "--save", str(self._path)]
            quoted = subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
            output.say("", "The game is saved. To go on with it:", quoted)


def menu_for(decision: Decision, table: Table) -> Menu:
    if isinstance(table, D20Table) and decision.kind == "square":
        return SquareMenu(decision, table)
    if isinstance(table, D20Table) and decision.kind in ("turn", "explore"):
        return TurnMenu(decision, table)
    return Menu(decision, table)


def _prompt() -> str | None:
    print("> ", end="", flush=True)
    typed = asking.read_line()
    # A terminal shows what is typed and starts a new line. A pipe does neither.
    if typed is None or not sys.stdin.isatty():
        output.say(typed or "")
    return typed


def _tell(events: Iterable[Event | LogLine]) -> None:
    for event in events:
        if event.type in _OPENS_A_PARAGRAPH:
            _say([""])
        _say(filter(None, event.text.splitlines()))


def _say(lines: Iterable[str]) -> None:
    width = max(40, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 24)).columns - 1))
    for line in lines:
        hanging = "     " if line.startswith(" ") else ""
        output.say(*textwrap.wrap(line, width, subsequent_indent=hanging, break_on_hyphens=False))
