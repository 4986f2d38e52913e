"""A decision as a numbered list."""

from collections import defaultdict
from collections.abc import Iterator

from game.core import words
from game.core.decisions import Blocked, Decision, Option
from game.story.table import Table


class Menu:
    def __init__(self, decision: Decision, table: Table) -> None:
        self._decision, self._table, self._view = decision, table, table.view()
        self._groups = self._grouped()
        self.options = [option for group in self._groups.values() for option in group]
        """In the order of their numbers, which is the order in which they are shown."""

    def pick(self, typed: str) -> Option | None:
        """By number, id or label. Where there is no choice, Enter is enough."""
        if not typed:
            return self.options[0] if len(self.options) == 1 else None
        for number, option in enumerate(self.options, 1):
            if typed.casefold().rstrip(".") in (str(number), option.id.casefold(), option.label.casefold()):
                return option
        return None

    def number(self, option: Option) -> int:
        return self.options.index(option) + 1

    def lines(self) -> Iterator[str]:
        if len(self.options) == 1:
            yield f"Press Enter: {self._worded(self.options[0], '')}"
            return
        yield self._decision.prompt
        for heading, options in self._groups.items():
            if heading:
                yield f"{heading}:"
            yield from (f"  {self.number(each)}. {self._worded(each, heading)}" for each in options)
        if self._decision.kind != "muster":
            subjects = dict.fromkeys(filter(None, map(self._subject, self._decision.blocked)))
            if subjects and not any(self._groups):
                yield f"Not now: {', '.join(subjects)}. /why gives the reasons."

    def reasons(self) -> Iterator[str]:
        """Why things are not among the options. Those with the same reason share a line."""
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for blocked in self._decision.blocked:
            found[blocked.reason][self._subject(blocked)] = None
        for reason, subjects in found.items():
            yield f"{words.listed(filter(None, subjects))}: {reason}".removeprefix(": ")

    def _grouped(self) -> dict[str, list[Option]]:
        """By hero where several can act, and all together where one does."""
        options = list(self._decision.options)
        heroes = {option.hero for option in options if option.hero}
        if self._decision.kind not in ("explore", "gear") or len(heroes) < 2:
            return {"": options}
        groups = {hero.name: [each for each in options if each.hero == hero.id] for hero in self._view.heroes}
        shared = {"The group": [option for option in options if not option.hero]}
        # Spending Time or being done is the usual answer, and keeps the number 1.
        ordered = groups | shared if options[0].hero else shared | groups
        return {heading: group for heading, group in ordered.items() if group}

    def _worded(self, option: Option, heading: str) -> str:
        """What the heading or the prompt has just said is not said again."""
        actor = self._view.figures.get(self._decision.who)
        label = option.label.removeprefix(f"{heading or (actor.name if actor else '')}: ")
        terms = [words.counted(option.cost, "action")] if option.cost else []
        terms += [option.odds.summary] if option.odds else []
        said = f"{label} ({'; '.join(terms)})" if terms else label
        return " ".join([words.sentence(said), *option.detail.split()])

    def _subject(self, blocked: Blocked) -> str:
        if blocked.card:
            return self._table.card_view(blocked.card).name
        if blocked.challenge:
            return f"“{self._table.encounter.challenges[blocked.challenge].name}”"
        if blocked.kind == "pick":
            return next(hero.name for hero in self._view.reserves if hero.id == blocked.hero)
        return words.capital(words.spoken(blocked.kind)) if blocked.hero else ""
