"""`lanterns text` for a person: plain lines that only ever scroll, with no colour or cursor tricks."""

import os
import shlex
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from game.bots.advice import advise
from game.cli import output
from game.cli.terminal import asking, character, looking_up, sheets
from game.cli.terminal.menu import Menu
from game.core import answers, words
from game.core.answers import NotAnOptionError
from game.core.decisions import Decision
from game.core.events import Event
from game.core.problems import did_you_mean
from game.quest import foresight
from game.saves import slots
from game.saves.sitting import LogLine, Sitting
from game.story.compendium import compile_for
from game.story.recap import previously
from game.story.view import FigureView, View

F = TypeVar("F", bound=FigureView)

_WIDEST = 100
_LOG_LINES = 20
_OPENS_A_PARAGRAPH = (
    "adventure-began",
    "encounter-began",
    "entry-read",
    "passage-read",
    "rule-taught",
    "turn-began",
)
_HELP = (
    "Answer with an option’s number. Enter alone lists the options again.",
    "/look: the place, the goal, Time, everyone’s health and the challenges.",
    "/hero NAME: a hero’s numbers and cards. With no name, whoever is deciding.",
    "/enemy NAME: an enemy’s numbers and action list. With no name, every enemy.",
    "/companion NAME: the same for somebody who is travelling with the party.",
    "/map: each space, what it is next to and what is in it.",
    "/why: why something is not among the options.",
    "/trade: in a fight, the options that hand over an item.",
    f"/log NUMBER: what has happened lately, {_LOG_LINES} events unless you say.",
    "/hint: what the tactician would do, and why.",
    "/intent: what each enemy would do if its turn came now.",
    "/sheet: the campaign sheet.",
    "/rule WORD, /card NAME: the compendium of the rules and of every card met. With nothing after, a list.",
    "/coin NUMBERS: flip a coin between these options, or between all of them.",
    "/option: the table options, and how to change one.",
    "/rename NAME: what this game is called among your saves.",
    "/undo: take back an answer, if no dice were rolled and no page was turned since.",
    "/help: this list.",
    "/quit: stop. Unless it is an author’s trial, the game is saved after every answer.",
)
_OPTION_HELP = {
    "fun": "When on, the group may agree to let a hero claim a challenge’s bonus.",
    "darkness": "When random or worst, the group’s decisions are made for it.",
    "undo-rolls": "When on, /undo goes back past rolls and pages.",
    "difficulty": "Gentle and grim change the dice of every attack.",
    "dice": "With heroes or all, you roll those dice yourself and type what they show.",
}


class Conversation:
    def __init__(self, sitting: Sitting, path: Path | None) -> None:
        self._sitting, self._game, self._path = sitting, sitting.game, path
        self._status: list[str] = []
        self._commands: dict[str, Callable[[View, Menu, str], Iterable[str]]] = {
            "/look": lambda view, menu, rest: sheets.scene(view),
            "/hero": self._hero,
            "/enemy": self._enemy,
            "/companion": self._companion,
            "/map": self._map,
            "/why": lambda view, menu, rest: menu.reasons() or ["Nothing is ruled out."],
            "/trade": lambda view, menu, rest: menu.trades() or ["No options are left off the list."],
            "/log": self._log,
            "/hint": self._hint,
            "/intent": self._intent,
            "/sheet": lambda view, menu, rest: sheets.campaign(view),
            "/rule": lambda view, menu, rest: looking_up.rule(compile_for(self._game.table), rest),
            "/card": lambda view, menu, rest: looking_up.card(compile_for(self._game.table), rest),
            "/option": lambda view, menu, rest: [
                *self._options(),
                "To change one, type such as: /option fun on",
            ],
            "/help": lambda view, menu, rest: _HELP,
        }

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
        view, menu = self._game.table.view(), Menu(decision, self._game.table)
        self._show_notices()
        _say(["", *self._news(view, decision), *menu.lines()])
        while (typed := _prompt()) is not None:
            command, _, rest = typed.casefold().partition(" ")
            if command == "/quit":
                break
            try:
                if self._act(decision, menu, typed):
                    return True
                _say(self._respond(view, menu, command, rest.strip()))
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
            _say(self._options())
        elif command == "/rename":
            sitting.rename(answers.checked(rest, slots.naming(self._game.table.state.name)))
            _say([f"This game is now called {self._game.table.state.name}."])
        elif decision.typing and typed and not typed.startswith("/"):
            given = answers.typed(typed.removeprefix("="))
        else:
            return False
        _tell(asking.answer(sitting, given))
        return True

    def _options(self) -> list[str]:
        now = asking.table_options(self._game.table.state.options)
        return [f"{name} is {setting}. {_OPTION_HELP[name]}" for name, setting in now.items()]

    def _news(self, view: View, decision: Decision) -> list[str]:
        """How things stand, as far as it bears on the decision and has changed since it was last said."""
        if decision.kind == "muster":
            return [f"The party: {words.listed(hero.name for hero in view.heroes)}."] if view.heroes else []
        if view.worksheet and view.worksheet.sheet and decision.kind in ("making", "level"):
            return [character.in_brief(view.worksheet.sheet)]
        if decision.kind == "victory":
            return list(sheets.campaign(view))
        if decision.kind == "turn":
            status = [*sheets.gauges(view), *sheets.positions(view)]
        elif decision.kind == "explore":
            status = [*sheets.gauges(view), sheets.party(view)]
        else:
            return []
        said, self._status = self._status, status
        return [line for line in status if line not in said]

    def _respond(self, view: View, menu: Menu, command: str, rest: str) -> Iterable[str]:
        if command in self._commands:
            return self._commands[command](view, menu, rest)
        if command == "/undo":
            return [
                "Nothing to undo: a roll, a page that was read or an earlier sitting cannot be taken back."
            ]
        if command.startswith("/"):
            return [f"There is no such command.{did_you_mean(command, [*self._commands, '/undo', '/quit'])}"]
        if command:
            return [f"Answer with a number from 1 to {len(menu.options)}, or type /help."]
        return menu.lines()

    def _hero(self, view: View, menu: Menu, name: str) -> Iterable[str]:
        heroes = [*view.heroes, *(hero for hero in view.reserves if hero.id not in view.figures)]
        deciding = [hero for hero in heroes if self._game.decision and hero.id == self._game.decision.who]
        table = self._game.table
        tell = (lambda hero: character.lines(table.sheet_view(hero.id))) if table.has_sheets else sheets.hero
        return _described(deciding if deciding and not name else heroes, name, tell)

    def _enemy(self, view: View, menu: Menu, name: str) -> Iterable[str]:
        return (
            _described(view.enemies, name, sheets.enemy) if view.enemies else ["There are no enemies here."]
        )

    def _companion(self, view: View, menu: Menu, name: str) -> Iterable[str]:
        return _described(view.companions, name, sheets.enemy) if view.companions else ["Nobody is with you."]

    def _map(self, view: View, menu: Menu, rest: str) -> Iterable[str]:
        return sheets.spaces(view, self._game.table.board) if view.map else ["The party has not set out."]

    def _log(self, view: View, menu: Menu, count: str) -> Iterable[str]:
        wanted = int(count) if count.isdecimal() and int(count) else _LOG_LINES
        lines = [line for event in self._sitting.log()[-wanted:] for line in event.text.splitlines()]
        return lines or ["Nothing has happened yet."]

    def _hint(self, view: View, menu: Menu, rest: str) -> Iterable[str]:
        advice = advise(self._game)
        choice = f"The tactician would choose {menu.number(advice.option)}: {advice.option.label}"
        return [words.sentence(choice), advice.reason]

    def _intent(self, view: View, menu: Menu, rest: str) -> Iterable[str]:
        intents = ((each.name, foresight.intent(self._game.table, each.id)) for each in view.enemies)
        return [f"{name}: {intent.text(view.figures)}" for name, intent in intents] or [
            "There are no enemies here."
        ]

    def _show_notices(self) -> None:
        while self._sitting.notices:
            output.notice(self._sitting.notices.pop(0))

    def _part(self) -> None:
        self._show_notices()
        if self._game.result:
            _say(["", "Victory." if self._game.result == "won" else "Defeat."])
        elif self._sitting.saved:
            command = ["lanterns", "text", "--save", str(self._path)]
            quoted = subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
            output.say("", "The game is saved. To go on with it:", quoted)


def _described(figures: Sequence[F], name: str, sheet: Callable[[F], Iterable[str]]) -> list[str]:
    """Any word of a name will do, or its start: "hound", "bran", or an enemy's letter."""
    whole = [each for each in figures if f" {name} " in f" {each.name} {each.id} ".casefold()]
    found = whole or [each for each in figures if f" {name}" in f" {each.name}".casefold()]
    if not found:
        return [f"Choose from: {', '.join(figure.name for figure in figures)}."]
    return [line for figure in found for line in ("", *sheet(figure))]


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
