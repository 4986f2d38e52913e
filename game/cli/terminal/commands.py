"""The commands that only tell the player something."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from game import rulesets
from game.bots.advice import advise
from game.cli.terminal import asking, bearings, character, looking_up, sheets, sketch
from game.cli.terminal.menu import Menu
from game.core import words
from game.core.decisions import Decision
from game.saves.sitting import Sitting
from game.story.compendium import compile_for
from game.story.view import FigureView, View

F = TypeVar("F", bound=FigureView)

_LOG_LINES = 20
_NOT_SET_OUT, _NO_ENEMIES = "The party has not set out.", "There are no enemies here."
_HELP = (
    "Answer with an option’s number. Enter alone lists the options again.",
    "/look: the place, the goal, Time, everyone’s health and the challenges.",
    "/hero NAME: a hero’s numbers and cards. With no name, whoever is deciding.",
    "/enemy NAME: an enemy’s numbers and action list. With no name, every enemy.",
    "/companion NAME: the same for somebody who is travelling with the party.",
    "/map: each space, what it is next to and what is in it.",
    "/why: why something is not among the options.",
    "/odds NUMBER: all about one option, with its card.",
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
_HELP_WITH_SQUARES = (
    "Type a square as “6,5” (across, then down), or as a way and its feet: “north 10”, “se 15”.",
    "Type “end” to end a turn.",
    "/skills, /items, /squares: the options of that kind that were left off the list.",
    "/near: everybody’s distance and direction from whoever is deciding.",
    "/look SQUARE: what is on one square.",
    "/grid: the squares, drawn in letters.",
)
_OPTION_HELP = {
    "fun": "When on, the group may agree to let a hero claim a challenge’s bonus.",
    "darkness": "When random or worst, the group’s decisions are made for it.",
    "undo-rolls": "When on, /undo goes back past rolls and pages.",
    "difficulty": "Gentle makes every fight a little easier, and grim a little harder.",
    "dice": "With heroes or all, you roll those dice yourself and type what they show.",
}


def table_options(sitting: Sitting) -> list[str]:
    now = asking.table_options(sitting.game.table.state.options)
    return [f"{name} is {setting}. {_OPTION_HELP[name]}" for name, setting in now.items()]


class Commands:
    """At one decision. Each takes what was typed after its name."""

    def __init__(self, sitting: Sitting, decision: Decision, view: View, menu: Menu) -> None:
        self._sitting, self._decision, self._view, self._menu = sitting, decision, view, menu
        self._table = table = sitting.game.table
        self.by_name: dict[str, Callable[[str], Iterable[str]]] = {
            "/look": self._look,
            "/hero": self._hero,
            "/enemy": self._enemy,
            "/companion": self._companion,
            "/map": lambda rest: sheets.spaces(view, table.board) if view.map else [_NOT_SET_OUT],
            "/why": lambda rest: menu.reasons() or ["Nothing is ruled out."],
            "/odds": self._odds,
            "/trade": partial(self._more, "/trade"),
            "/log": self._log,
            "/hint": self._hint,
            "/intent": self._intent,
            "/sheet": lambda rest: sheets.campaign(view),
            "/rule": lambda rest: looking_up.rule(compile_for(table), rest),
            "/card": lambda rest: looking_up.card(compile_for(table), rest),
            "/option": lambda rest: [*table_options(sitting), "To change one, type such as: /option fun on"],
            "/help": self._help,
        }
        if view.grid:
            self.by_name |= {name: partial(self._more, name) for name in ("/skills", "/items", "/squares")}
            self.by_name |= {"/near": self._near, "/grid": self._grid}

    @property
    def _actor(self) -> FigureView | None:
        """Whom distances are reckoned from."""
        placed = bearings.on_the_map(self._view) if self._view.map else []
        return next((each for each in placed if each.id == self._decision.who), next(iter(placed), None))

    def _help(self, rest: str) -> Iterable[str]:
        if not self._view.grid:
            return _HELP
        first, *others = (line for line in _HELP if not line.startswith("/trade"))
        return first, *_HELP_WITH_SQUARES, *others

    def _look(self, rest: str) -> Iterable[str]:
        if not (rest and (actor := self._actor)):
            return sheets.scene(self._view)
        if (square := bearings.typed_square(rest, actor.square)) is None:
            return ["Name a square, such as: /look 6,5"]
        return [bearings.square_told(self._view, self._table.board, square, actor)]

    def _near(self, rest: str) -> Iterable[str]:
        return bearings.positions(self._view, actor) if (actor := self._actor) else [_NOT_SET_OUT]

    def _grid(self, rest: str) -> Iterable[str]:
        if not ((actor := self._actor) and actor.square):
            return [_NOT_SET_OUT]
        squares = [each.square for each in self._decision.options if each.square]
        return sketch.lines(self._view, self._table.board, actor.square, squares)

    def _more(self, command: str, rest: str) -> Iterable[str]:
        return self._menu.more(command) or ["No options are left off the list."]

    def _odds(self, number: str) -> Iterable[str]:
        option = self._menu.pick(number) if number else None
        return self._menu.in_full(option) if option else ["Give an option’s number, such as: /odds 1"]

    def _hero(self, name: str) -> Iterable[str]:
        view, table = self._view, self._table
        heroes = [*view.heroes, *(hero for hero in view.reserves if hero.id not in view.figures)]
        deciding = [hero for hero in heroes if hero.id == self._decision.who]
        tell = (lambda hero: character.lines(table.sheet_view(hero.id))) if table.has_sheets else sheets.hero
        return _described(deciding if deciding and not name else heroes, name, tell)

    def _enemy(self, name: str) -> Iterable[str]:
        return _described(self._view.enemies, name, sheets.enemy) if self._view.enemies else [_NO_ENEMIES]

    def _companion(self, name: str) -> Iterable[str]:
        companions = self._view.companions
        return _described(companions, name, sheets.enemy) if companions else ["Nobody is with you."]

    def _log(self, count: str) -> Iterable[str]:
        wanted = int(count) if count.isdecimal() and int(count) else _LOG_LINES
        lines = [line for event in self._sitting.log()[-wanted:] for line in event.text.splitlines()]
        return lines or ["Nothing has happened yet."]

    def _hint(self, rest: str) -> Iterable[str]:
        advice = advise(self._sitting.game)
        choice = f"The tactician would choose {self._menu.number(advice.option)}: {advice.option.label}"
        return [words.sentence(choice), advice.reason]

    def _intent(self, rest: str) -> Iterable[str]:
        view, rulebook = self._view, rulesets.of(self._table.state)
        if not view.enemies:
            return [_NO_ENEMIES]
        seen = (each for each in view.enemies if not each.unseen)
        intents = ((each.name, rulebook.intent(self._table, self._decision, each.id)) for each in seen)
        told = [f"{name}: {intent.text(view.figures)}" for name, intent in intents if intent]
        return told or ["That cannot be told just now."]


def _described(figures: Sequence[F], name: str, sheet: Callable[[F], Iterable[str]]) -> list[str]:
    """Any word of a name will do, or its start: "hound", "bran", or an enemy's letter."""
    whole = [each for each in figures if f" {name} " in f" {each.name} {each.id} ".casefold()]
    found = whole or [each for each in figures if f" {name}" in f" {each.name}".casefold()]
    if not found:
        return [f"Choose from: {', '.join(figure.name for figure in figures)}."]
    return [line for figure in found for line in ("", *sheet(figure))]
