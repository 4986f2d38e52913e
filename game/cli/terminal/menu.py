"""A decision as a numbered list."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice

from game.cli.terminal import sheets
from game.core import words
from game.core.answers import NotAnOptionError
from game.core.decisions import Blocked, Decision, Option
from game.story.grid_view import DegreeOdds
from game.story.sheet_view import Worksheet
from game.story.table import Table

_LONGEST_PLAIN_LIST = 8
_MOST_REASONS_UNASKED = 2
_HEADINGS = {
    "step": "Or go to",
    "continue": "When you are done",
    "muster": "The party",
    "remove": "Enemies in the fight",
    "level": "Levels",
    "map": "Maps",
    "add": "Other enemies",
}


def _as_laid_out(page: Worksheet, options: list[Option]) -> dict[str, list[Option]]:
    headings = {option.id: row.group for row in page.rows for option in row.options}
    headings |= {tab.option.id: _HEADINGS["step"] for tab in page.tabs if tab.option}
    headings |= {option.id: "Or another hero" for option in page.party}
    groups: dict[str, list[Option]] = defaultdict(list)
    for option in options:
        groups[headings.get(option.id, "")].append(option)
    return groups


class Menu:
    def __init__(self, decision: Decision, table: Table) -> None:
        self._decision, self._table, self._view = decision, table, table.view()
        self._groups, self._folded = self._arranged()
        self.options = [each for group in (*self._groups.values(), *self._folded.values()) for each in group]
        """In the order of their numbers, which is the order in which they are shown."""

    def pick(self, typed: str) -> Option | None:
        """By number or by id. Where there is no choice, Enter is enough."""
        if not typed:
            return self.options[0] if len(self.options) == 1 or self._decision.typing else None
        for number, option in enumerate(self.options, 1):
            # A hero may be called Done.
            if typed.casefold() in (
                str(number),
                f"{number}.",
                "" if self._decision.typing else option.id.casefold(),
            ):
                return option
        return None

    def several(self, numbers: str) -> list[Option]:
        """All of them, if no numbers are given. Raises NotAnOptionError."""
        picks = [self.pick(number) for number in numbers.replace(",", " ").split()]
        if None in picks:
            raise NotAnOptionError(f"Give numbers from 1 to {len(self.options)}, such as: /coin 1 2")
        return list(dict.fromkeys(filter(None, picks))) or self.options

    def number(self, option: Option) -> int:
        return self.options.index(option) + 1

    def lines(self) -> Iterator[str]:
        if self._decision.kind == "dice":
            yield self._decision.prompt
            typing = self._decision.typing
            plain = typing and "star" not in typing.faces
            example = " ".join(islice(cycle("312"), typing.longest)) if typing and plain else "1 3 star skull"
            yield f"Type the faces, such as: {example}. Enter alone lets the game roll."
            return
        if len(self.options) == 1:
            yield f"Press Enter: {self._worded(self.options[0])}"
            return
        yield self._decision.prompt
        for heading, options in self._groups.items():
            if heading:
                yield f"{heading}:"
            yield from self._listing(options, heading)
        yield from self._footnotes()
        if len(reasons := self.reasons()) <= _MOST_REASONS_UNASKED:
            yield from (f"Not now: {reason}" for reason in reasons)
        else:
            yield "/why says what cannot be done now, and why."

    def more(self, command: str) -> list[str]:
        """The options that were left off the list, for this command to show."""
        return list(self._listing(self._folded.get(command, [])))

    def how_to_answer(self) -> str:
        return f"Answer with a number from 1 to {len(self.options)}, or type /help."

    def in_full(self, option: Option) -> Iterator[str]:
        yield self._numbered(option).strip()
        if isinstance(option.odds, DegreeOdds) and option.odds.factors:
            yield words.sentence(f"counting {words.listed(option.odds.factors)}")
        if option.card:
            yield sheets.card(self._table.card_view(option.card))

    def reasons(self) -> list[str]:
        """Why things are not among the options. Those with the same reason share a line."""
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for blocked in self._decision.blocked:
            found[blocked.reason][self._subject(blocked)] = None
        return [
            f"{words.listed(filter(None, subjects))}. {reason}".removeprefix(". ")
            for reason, subjects in found.items()
        ]

    def _arranged(self) -> tuple[dict[str, list[Option]], dict[str, list[Option]]]:
        """The options that are listed, by heading; and the others, by the command that lists them."""
        options = self._decision.options
        # In a fight these are half the list and seldom wanted, and a listener cannot skim.
        trades = [each for each in options if self._decision.kind == "turn" and each.kind == "give"]
        return self._grouped([each for each in options if each not in trades]), {"/trade": trades}

    def _footnotes(self) -> Iterator[str]:
        if trades := self._folded["/trade"]:
            yield f"/trade lists {words.counted(len(trades), 'way')} to hand over an item."

    def _listing(self, options: list[Option], heading: str = "") -> Iterator[str]:
        return (self._numbered(option, heading) for option in options)

    def _grouped(self, options: list[Option]) -> dict[str, list[Option]]:
        """By hero, where several can act and the list is long."""
        if (page := self._view.worksheet) and page.kind == self._decision.kind:
            return _as_laid_out(page, options)
        if self._decision.kind in ("making", "skirmish"):
            kinds: dict[str, list[Option]] = defaultdict(list)
            for option in options:
                kinds[_HEADINGS.get(option.kind, "")].append(option)
            return kinds
        if self._decision.kind not in ("explore", "gear") or len(options) <= _LONGEST_PLAIN_LIST:
            return {"": options}
        groups = {hero.name: [each for each in options if each.hero == hero.id] for hero in self._view.heroes}
        shared = {"The group": [option for option in options if not option.hero]}
        # Spending Time or being done is the usual answer, and keeps the number 1.
        ordered = groups | shared if options[0].hero else shared | groups
        return {heading: group for heading, group in ordered.items() if group}

    def _numbered(self, option: Option, heading: str = "") -> str:
        return f"  {self.number(option)}. {self._worded(option, heading)}"

    def _worded(self, option: Option, heading: str = "") -> str:
        """A name that the heading or the prompt has just given is not said again."""
        actor = self._view.figures.get(self._decision.who)
        label = option.label.removeprefix(f"{heading or (actor.name if actor else '')}: ")
        notes = [option.odds.summary if option.odds else "", " ".join(option.detail.split())]
        if option.kind == "play" and option.card and not any(notes):
            notes = [self._gist(option)]
        return " ".join(words.sentence(part) for part in (label + self._cost(option), *notes) if part)

    def _gist(self, option: Option) -> str:
        card = self._table.card_view(option.card or "")
        return " ".join(dict(card.ways).get(option.cost, card.gist).split())

    def _cost(self, option: Option) -> str:
        """A card with a choice of costs has it in its label."""
        cost = f" ({words.counted(option.cost, 'action')})"
        return cost if option.cost and option.kind != "star" and cost not in option.label else ""

    def _subject(self, blocked: Blocked) -> str:
        if blocked.card:
            return self._table.card_view(blocked.card).name
        if blocked.challenge:
            return f"“{self._table.encounter.challenges[blocked.challenge].name}”"
        if blocked.subject:
            return words.capital(words.spoken(blocked.subject))
        if blocked.kind == "pick":
            return next(hero.name for hero in self._view.reserves if hero.id == blocked.hero)
        return words.capital(words.spoken(blocked.kind)) if blocked.hero else ""
