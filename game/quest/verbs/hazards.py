"""Tokens that spread and drift, figures that are swept away, and the question of where a token lies."""

from itertools import pairwise

from pydantic import field_validator

from game.core import words
from game.core.decisions import Flow, settle
from game.core.events import Named
from game.effects.amounts import Amount
from game.effects.conditions import Counting
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.targets import Places, the_places
from game.effects.terms import Positive
from game.quest import movement
from game.quest.cards import TokenId
from game.quest.events import TokenDrifted, TokenSpread
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext
from game.quest.verbs import ground
from game.quest.verbs.fighting import Aimed
from game.story.ids import Place


def _named(table: QuestTable, token: str) -> Named:
    return Named(token, table.title_of("token", token))


class Spread(Effect):
    """A token spreads to every space beside one that has it. Example: `{spread: fire, count: 2}`"""

    spread: TokenId
    count: Amount | None = None
    """Only so many of those spaces, chosen by the dice."""
    within: Places = ()
    """The only places that it may reach."""

    def _open(self, table: QuestTable) -> list[str]:
        beside = {near for space in table.spaces_with(self.spread) for near in table.board.adjacent(space)}
        if self.within:
            beside &= set(table.spaces_at(self.within))
        return [s for s in table.board.spaces if s in beside and not ground.obstacle(table, s, self.spread)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self._open(context.table) else "It has nowhere to spread."

    def apply(self, context: QuestContext) -> None:
        table, spaces = context.table, self._open(context.table)
        count = self.count.of(context) if self.count else len(spaces)
        if 0 < count < len(spaces):
            table.emit(TokenSpread(_named(table, self.spread)))
            spaces = list(table.state.luck.shuffled(spaces))
        for space in spaces[:count]:
            ground.lay(table, space, self.spread)

    def words(self, voice: Voice) -> str:
        where = "each adjacent space"
        if self.count:
            noun = "adjacent space" + "s" * (self.count.brief(voice) not in ("1", "X"))
            where = f"{self.count.words(voice, noun)} at random"
        only = f" (only {the_places(self.within, 'and')})" * bool(self.within)
        return f"{voice.name('token', self.spread).lower()} spreads to {where}{only}"

    def gist(self, voice: Voice) -> str:
        return f"spread {voice.name('token', self.spread).lower()}"


class Drift(Effect):
    """A token moves to the next place along a route.

    Example: `{drift: debris, along: [gate, pool, weir], carrying: true}`
    """

    drift: TokenId
    along: Places
    """Two or more places. It stops at the last, unless that repeats an earlier one."""
    carrying: bool = False
    """Everyone in its space goes with it."""

    @field_validator("along")
    @classmethod
    def _is_a_route(cls, route: tuple[str, ...]) -> tuple[str, ...]:
        if len(route) < 2:
            raise ValueError("'along' is a list of two or more places.")
        if twice := [place for place in route[:-1] if route[:-1].count(place) > 1]:
            raise ValueError(f"The route leaves '{twice[0]}' twice. Only its last place can be a repeat.")
        return route

    def _steps(self, table: QuestTable) -> dict[str, str]:
        """From each space where it lies on the route, to the next."""
        lying = table.spaces_with(self.drift)
        return {a: b for a, b in pairwise(table.spaces_at(self.along)) if a in lying and a != b}

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self._steps(context.table) else "It has no farther to go."

    def apply(self, context: QuestContext) -> Flow[None]:
        table, key, steps = context.table, self.drift, self._steps(context.table)
        riders = {each: steps[here] for each, here in table.state.spaces.items() if here in steps}
        # All are lifted first, so that one does not run into the next.
        table.state.tokens = tuple(
            each for each in table.state.tokens if each[1] != key or each[0] not in steps
        )
        for origin, space in steps.items():
            if not ground.obstacle(table, space, key):
                ground.clear_for(table, space, key)
                table.state.tokens += ((space, key),)
            table.emit(TokenDrifted(_named(table, key), origin, space))
        if self.carrying:
            yield from movement.carry(table, riders, "is carried")

    def words(self, voice: Voice) -> str:
        token, load = voice.name("token", self.drift).lower(), " with everyone in its space" * self.carrying
        return f"the {token} moves a step toward the {words.spoken(self.along[-1])}{load}"

    def gist(self, voice: Voice) -> str:
        return f"move {voice.name('token', self.drift).lower()}"


class Send(Aimed):
    """Forces a figure to a place, outside combat too. Slow ground and being rooted make no difference.

    Example: `{send: gate, by: 1, to: party}`
    """

    send: Place
    by: Positive | None = None
    """So many steps toward the place. Without it, all the way at once."""

    def _next(self, table: QuestTable, figure: str) -> list[str]:
        if not table.knows(self.send):
            return []
        here, goal = table.space_of(figure), table.space_at(self.send)
        if not self.by:
            return [goal] if here != goal else []
        return movement.best_steps(table, figure, list(table.board.adjacent(here)), [goal], away=False)

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if self._next(context.table, each)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self.found(context) else f"Nobody can be sent to {words.the(words.spoken(self.send))}."

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)):
            for _ in range(self.by or 1):
                if not table.present(figure) or not (spaces := self._next(table, figure)):
                    break
                prompt = f"{context.source}: {table.name_of(figure)} goes which way?"
                chosen = yield from settle("target", context.chooser, prompt, [*map(movement.option, spaces)])
                yield from movement.carry(table, {figure: chosen.space or ""}, "is sent")

    def words(self, voice: Voice) -> str:
        subject, place = self.subject(voice), words.the(words.spoken(self.send))
        way = f"toward {place} by {words.counted(self.by, 'space')}" if self.by else f"to {place}"
        return f"{subject} {'are' if subject == 'you' else 'is'} sent {way}"

    def gist(self, voice: Voice) -> str:
        return f"to {words.the(words.spoken(self.send))}"


class TokenLies(Counting):
    """This token lies in some spaces. Example: `{token: fire, at_least: 3}`"""

    token: TokenId
    at: Places = ()
    """Only these places are counted."""

    def holds(self, context: QuestContext) -> bool:
        table = context.table
        spaces = set(table.spaces_with(self.token))
        return self.admits(len(spaces & set(table.spaces_at(self.at)) if self.at else spaces))

    def words(self, voice: Voice) -> str:
        name = voice.name("token", self.token).lower()
        if self.at_most == 0 or (self.at_most is None and self.at_least == 1):
            where = f"at {the_places(self.at)}" if self.at else "on the map"
            return f"{'no' if self.at_most == 0 else 'the'} {name} is {where}"
        among = f"of {the_places(self.at, 'and')}" if self.at else "space" + "s" * (self.at_most != 1)
        return f"the {name} covers {self.bounds} {among}"


EFFECTS = (Spread, Drift, Send)
CONDITIONS = (TokenLies,)
