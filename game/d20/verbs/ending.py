"""Effects that end conditions, or keep them from ending."""

from dataclasses import replace

from game.core import words
from game.core.decisions import Flow, Option, settle
from game.core.language import tr
from game.d20 import checks, phrases, statuses
from game.d20.cards import Action, Spell
from game.d20.deeds import D20Context, deed_of
from game.d20.degrees import Degree
from game.d20.features import StatusId
from game.d20.state import Status
from game.d20.sums import total
from game.d20.table import D20Table
from game.d20.verbs.aimed import Aimed
from game.d20.verbs.giving import ROUNDS_A_MINUTE
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import Count, Positive, Some, Word


class End(Aimed):
    """Ends conditions, and those that imply them. Example: `{end: [grabbed, restrained], to: you}`"""

    end: Some[StatusId]
    yours: bool = False
    """Only if you gave them."""

    def _ends(self, context: D20Context, status: Status) -> bool:
        names = (status.card, *context.table.status_card(status.card).implies)
        return not set(names).isdisjoint(self.end) and (not self.yours or status.giver == context.you)

    def found(self, context: D20Context) -> list[str]:
        table = context.table
        return [
            each
            for each in super().found(context)
            if any(self._ends(context, s) for s in table.statuses(each))
        ]

    def hindrance(self, context: D20Context) -> str | None:
        return None if self.found(context) else "There is nothing for it to end."

    def apply(self, context: D20Context) -> Flow[None]:
        figures = yield from self.chosen(context)
        statuses.end(context.table, lambda status: status.figure in figures and self._ends(context, status))

    def words(self, voice: Voice) -> str:
        cards = [phrases.status(voice, each) for each in self.end]
        if all(phrases.is_own(voice, each) for each in self.end):
            return "this ends"
        if self.yours and all(card.bound for card in cards):
            return f"{voice.your} hold ends"
        verb = ("lose",) if cards[0].noun else ("are no longer", "is no longer")
        names = words.listed(map(phrases.state, cards), "and" if cards[0].noun else "or")
        return f"{self.does(voice, *verb)} {names}"

    def gist(self, voice: Voice) -> str:
        return (
            "end this"
            if phrases.is_own(voice, self.end[0])
            else f"end {voice.name('card', self.end[0]).lower()}"
        )


class Sustain(Effect):
    """On a condition's own card: it lasts through your next turn, and moves to where it was aimed.

    Example: `{sustain: 10, grows: 6}`
    """

    sustain: Positive
    """The most rounds that it can be kept for."""
    grows: Count = 0
    """Its value goes up by 1, as far as this."""

    def hindrance(self, context: D20Context) -> str | None:
        status, combat = deed_of(context).status, context.table.state.combat
        if status and combat and status.turns < 1 and combat.round - status.began < self.sustain:
            return None
        return "It needs no sustaining now."

    def apply(self, context: D20Context) -> None:
        deed = deed_of(context)
        if status := deed.status:
            value = max(status.value, min(self.grows, status.value + 1))
            kept = replace(status, turns=1, ends="end", value=value, squares=deed.area or status.squares)
            statuses.amend(context.table, status, kept)

    def words(self, voice: Voice) -> str:
        limits = "once a round" + f", for up to {self.sustain}" * (self.sustain <= ROUNDS_A_MINUTE)
        text = f"keep this through {voice.your} next turn ({limits})"
        return text + f" and spread it 5 feet, as far as {5 * self.grows}" * bool(self.grows)

    def gist(self, voice: Voice) -> str:
        return "sustain"


class Dispel(Aimed):
    """A spell attack against the DC of a condition ends it. Example: `{dispel: spell, weak: 1}`"""

    dispel: Word
    """`spell`, or a trait that the condition or the card that gave it has, such as `fear`."""
    weak: Count = 0
    """Even a failure ends one whose spell, or if it has none whose giver, is of this level or lower."""

    def held(self, table: D20Table, figure: str) -> list[Status]:
        def fits(status: Status) -> bool:
            source, card = table.shelf.cards.get(status.source or ""), table.status_card(status.card)
            traits = (
                *card.traits,
                *(source.traits if source else ()),
                # Somebody whom a spell has knocked down is not under a spell.
                *("spell",) * (isinstance(source, Spell) and "common" not in card.traits),
            )
            return self.dispel in traits and not card.unlisted

        return list(filter(fits, table.statuses(figure)))

    def found(self, context: D20Context) -> list[str]:
        return [each for each in super().found(context) if self.held(context.table, each)]

    def hindrance(self, context: D20Context) -> str | None:
        return None if self.found(context) else "There is nothing for it to end."

    def apply(self, context: D20Context) -> Flow[None]:
        table, you = context.table, context.you or ""
        for figure in (yield from self.chosen(context)):
            held = {f"choose {each.card}": each for each in self.held(table, figure)}
            options = [
                Option(key, statuses.name_of(table, each), "choose", card=each.card)
                for key, each in held.items()
            ]
            prompt = tr("{card}: end which?", card=context.source)
            status = held[
                (
                    yield from settle(
                        "target", you, prompt, options if you in table.state.heroes else options[:1]
                    )
                ).id
            ]
            check = checks.build(
                table, you, "spell-attack", context.source, checks.fixed(self._dc(table, status))
            )
            degree = yield from checks.make(table, check)
            if degree.succeeded or (degree == Degree.FAILURE and self._level(table, status) <= self.weak):
                statuses.end(table, status.__eq__)

    def _dc(self, table: D20Table, status: Status) -> int:
        source = table.shelf.cards.get(status.source or "")
        if isinstance(source, Action) and source.skill and status.giver and table.present(status.giver):
            return total(checks.difficulty(table, status.giver, source.skill[0]))
        return status.dc if isinstance(source, Spell) and status.dc else 14 + self._level(table, status)

    def _level(self, table: D20Table, status: Status) -> int:
        if isinstance(source := table.shelf.cards.get(status.source or ""), Spell):
            return source.level
        return (
            table.sheet(status.giver).level if status.giver and table.present(status.giver) else table.level
        )

    def words(self, voice: Voice) -> str:
        kind = "spell" if self.dispel == "spell" else f"{words.spoken(self.dispel)} effect"
        ended = f"roll a spell attack against the DC of one {kind} on {self.whom(voice)}. Success: it ends"
        return ended + f". Failure: it ends if it is of level {self.weak} or lower" * bool(self.weak)

    def gist(self, voice: Voice) -> str:
        return "end a spell" if self.dispel == "spell" else f"end {words.spoken(self.dispel)}"


EFFECTS = (End, Sustain, Dispel)
