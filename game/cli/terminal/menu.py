"""A decision as a numbered list."""

from collections import defaultdict
from collections.abc import Iterator

from game.core import words
from game.core.answers import NotAnOptionError
from game.core.decisions import Blocked, Decision, Option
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
        # In a fight these are half the list and seldom wanted, and a listener cannot skim.
        self._trades = [each for each in decision.options if decision.kind == "turn" and each.kind == "give"]
        self._groups = self._grouped([each for each in decision.options if each not in self._trades])
        self.options = [option for group in (*self._groups.values(), self._trades) for option in group]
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
            yield "Type the faces, such as: 1 3 star skull. Enter alone lets the game roll."
            return
        if len(self.options) == 1:
            yield f"Press Enter: {self._worded(self.options[0])}"
            return
        yield self._decision.prompt
        for heading, options in self._groups.items():
            if heading:
                yield f"{heading}:"
            yield from (self._numbered(option, heading) for option in options)
        if self._trades:
            yield f"/trade lists {words.counted(len(self._trades), 'way')} to hand over an item."
        if len(reasons := self.reasons()) <= _MOST_REASONS_UNASKED:
            yield from (f"Not now: {reason}" for reason in reasons)
        else:
            yield "/why says what cannot be done now, and why."

    def trades(self) -> list[str]:
        return [self._numbered(option) for option in self._trades]

    def reasons(self) -> list[str]:
        """Why things are not among the options. Those with the same reason share a line."""
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for blocked in self._decision.blocked:
            found[blocked.reason][self._subject(blocked)] = None
        return [
            f"{words.listed(filter(None, subjects))}. {reason}".removeprefix(". ")
            for reason, subjects in found.items()
        ]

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
        cost = f" ({words.counted(option.cost, 'action')})" if option.cost and option.kind != "star" else ""
        notes = [option.odds.summary if option.odds else "", " ".join(option.detail.split())]
        if option.kind == "play" and option.card and not any(notes):
            notes = [self._table.card_view(option.card).gist]
        return " ".join(words.sentence(part) for part in (label + cost, *notes) if part)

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
