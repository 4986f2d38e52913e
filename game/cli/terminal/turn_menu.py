"""A d20 hero's turn, which may have sixty options: a card gets one line, and the rarer ones are folded."""

from collections.abc import Iterator
from itertools import groupby

from game.cli.terminal import bearings
from game.cli.terminal.menu import Menu
from game.core import words
from game.core.answers import NotAnOptionError
from game.core.decisions import Option
from game.story.grid_view import DegreeOdds
from game.story.view import HeroView

_STRIKE, _CHALLENGES, _DONE = "Strike", "Challenges", "When you are done"
_LISTED = {"strike": _STRIKE, "moves": "Move", "spells": "Spells", "main": "Other actions"}
_FOLDED = {"skills": "/skills", "items": "/items"}
# A crossbow is no use until it is loaded, so that is never out of sight.
_BY_KIND = {"reload": "strike", "pick-up": "main", "draw": "items", "stow": "items", "drop": "items"}


class TurnMenu(Menu):
    def pick(self, typed: str) -> Option | None:
        """Raises NotAnOptionError for a square, which comes after the choice of how to move."""
        option = super().pick("end-turn" if typed.casefold() == "end" else typed)
        if not option and self._decision.kind == "turn" and bearings.typed_square(typed, (0, 0)):
            raise NotAnOptionError("Choose a way to move first, and then its square.")
        return option

    def _arranged(self) -> tuple[dict[str, list[Option]], dict[str, list[Option]]]:
        if self._decision.kind != "turn":
            return super()._arranged()
        places = (*_LISTED.values(), _CHALLENGES, _DONE, *_FOLDED.values())
        sorted_in: dict[str, list[Option]] = {place: [] for place in places}
        for option in self._decision.options:
            sorted_in[self._place(option)].append(option)
        folded = {command: sorted_in.pop(command) for command in _FOLDED.values()}
        return {heading: group for heading, group in sorted_in.items() if group}, folded

    def _place(self, option: Option) -> str:
        if option.kind == "end-turn" or option.challenge:
            return _CHALLENGES if option.challenge else _DONE
        hero = next(hero for hero in self._view.heroes if hero.id == self._decision.who)
        if self._is_a_needless_punch(hero, option):
            return _FOLDED["skills"]
        drawers = ["strike" for each in hero.strikes if each.card == option.card]
        drawers += [drawer.id for drawer in hero.drawers if option.card in drawer.cards]
        drawer = _BY_KIND.get(option.kind) or ("moves" if "moves" in drawers else next(iter(drawers), "main"))
        return (_LISTED | _FOLDED).get(drawer, _LISTED["main"])

    def _is_a_needless_punch(self, hero: HeroView, option: Option) -> bool:
        bare = {(each.card, each.id) for each in hero.strikes if each.face == each.card}
        return (option.card, option.subject) in bare and any(
            (each.card, each.figure) == (option.card, option.figure) and (each.card, each.subject) not in bare
            for each in self._decision.options
        )

    def _listing(self, options: list[Option], heading: str = "") -> Iterator[str]:
        for _, same in groupby(
            options, lambda each: (each.card, each.hero, each.cost, each.subject, each.kind)
        ):
            targets = list(same)
            if heading != _STRIKE and len(targets) > 1 and all(each.figure for each in targets):
                yield self._on_one_line(targets, heading)
            else:
                yield from super()._listing(targets, heading)

    def _on_one_line(self, targets: list[Option], heading: str) -> str:
        first = targets[0]
        name = first.label.removeprefix(f"{heading}: ").rpartition(": ")[0]
        gist = words.sentence(self._gist(first))
        aims = ", ".join(
            f"{self.number(each)} for {self._table.name_of(each.figure or '')}{_chance(each)}"
            for each in targets
        )
        return "  " + " ".join(filter(None, (f"{name}{self._cost(first)}.", gist, f"Type {aims}.")))

    def _footnotes(self) -> Iterator[str]:
        counts = [f"{command} lists {len(options)}" for command, options in self._folded.items() if options]
        if counts:
            yield f"More options: {words.listed(counts)}. /odds NUMBER tells all about one."


def _chance(option: Option) -> str:
    return f" ({words.percent(option.odds.hope)})" if isinstance(option.odds, DegreeOdds) else ""
