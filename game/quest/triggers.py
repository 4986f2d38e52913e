"""Cards, specials and tokens that answer a moment."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.core import words
from game.core.decisions import GROUP, Decision, Flow, Option
from game.core.events import Named
from game.effects.context import Context
from game.effects.effect import Effect, hindrance, in_one_breath, run
from game.quest.box import Ability, Card, Token, When
from game.quest.dice import Roll
from game.quest.events import CardUsed
from game.quest.ordering import Happening, in_chosen_order
from game.quest.table import QuestTable

QuestContext = Context[QuestTable]


@dataclass
class Strike:
    """An attack that is declared and not yet rolled."""

    target: str


@dataclass
class Blow:
    """Damage that is about to be taken."""

    amount: int


class Boost(Effect):
    """An effect whose only use is to lift a roll to a better result."""

    changes = "roll"

    def most_gained(self, context: QuestContext) -> int:
        """The successes that it would add with the best of luck."""
        raise NotImplementedError


def most_gained(effects: Iterable[Effect], context: QuestContext) -> int:
    return sum(effect.most_gained(context) for effect in effects if isinstance(effect, Boost))


def in_vain(effects: Iterable[Effect], roll: Roll, hope: int) -> bool:
    """Whether these only boost a roll that would gain nothing from `hope` more successes."""
    return hope < roll.shortfall and all(isinstance(each, Boost) or each.is_price for each in effects)


@dataclass(frozen=True, slots=True)
class _Answer:
    """All that one ability does at one moment."""

    owner: str
    key: str
    ability: Ability
    effects: Sequence[Effect]
    context: QuestContext
    last_words: bool
    """It answers its owner's own fall."""

    @property
    def optional(self) -> bool:
        return isinstance(self.ability, Card) and self.ability.limit is not None

    @property
    def possible(self) -> bool:
        table = self.context.table
        able = table.present(self.owner) if self.last_words else table.is_up(self.owner)
        ready = not self.optional or table.uses_left(self.key) != 0
        return able and ready and not hindrance(self.effects, self.context)

    @property
    def label(self) -> str:
        return f"{self.context.table.name_of(self.owner)}: {self.ability.name}"


def respond(
    table: QuestTable,
    when: When,
    figure: str | None,
    attacker: str | None = None,
    moment: Strike | Blow | Roll | None = None,
    prompt: str | Callable[[], str] = "Use a card?",
) -> Flow[None]:
    """Resolve all that answers this moment. With no figure, it concerns each owner."""
    if not (found := list(_answers(table, when, figure, attacker, moment))):
        return
    question = prompt if isinstance(prompt, str) else prompt()
    certain = [
        Happening(f"{each.key} {each.owner}", each.label, partial(_resolve, table, each))
        for each in found
        if not each.optional
    ]
    yield from in_chosen_order(table, certain, moment)
    offered = [each for each in found if each.optional]
    while offered := _worth_offering(offered, moment):
        table.teach("reactions")
        options = [_option(table, each) for each in offered]
        who = offered[0].owner if all(each.owner == offered[0].owner for each in offered) else GROUP
        decline = Option("decline", "Let it be", "decline")
        chosen = yield Decision("react", who, question, [*options, decline])
        if chosen == decline:
            return
        yield from _resolve(table, offered.pop(options.index(chosen)))


def _answers(
    table: QuestTable, when: When, figure: str | None, attacker: str | None, moment: object
) -> Iterator[_Answer]:
    for owner in (*table.state.heroes, *table.state.enemies):
        for kit in table.kits(owner):
            for key, ability in kit.answers.get(when, ()):
                last_words, subject = when == "falls" and owner == figure, figure or owner
                if (owner, key) in table.answering or not (last_words or table.is_up(owner)):
                    continue
                context = Context(table, owner, subject, None, attacker, ability.name, moment=moment)
                effects = [
                    effect
                    for trigger in ability.triggers
                    if trigger.when == when
                    and trigger.who.includes(context, subject)
                    and trigger.applies(context)
                    for effect in trigger.do
                ]
                if effects:
                    yield _Answer(owner, key, ability, effects, context, last_words)


def _worth_offering(answers: list[_Answer], moment: object) -> list[_Answer]:
    possible = [each for each in answers if each.possible]
    if not isinstance(moment, Roll):
        return possible
    hope = moment.hope + sum(most_gained(each.effects, each.context) for each in possible)
    return [each for each in possible if not in_vain(each.effects, moment, hope)]


def _option(table: QuestTable, answer: _Answer) -> Option:
    name = table.name_of(answer.context.target or answer.owner)
    voice = replace(table.voice(), target=name, again=name)
    detail = words.sentence(in_one_breath(answer.effects, voice))
    return Option(f"use {answer.key}", answer.label, "react", answer.owner, answer.key, detail=detail)


def _resolve(table: QuestTable, answer: _Answer) -> Flow[None]:
    if not answer.possible:
        return
    if answer.optional:
        table.use(answer.key)
    if not isinstance(answer.ability, Token):
        table.emit(CardUsed(table.named(answer.owner), Named(answer.key, answer.ability.name)))
    before = table.answering
    table.answering += ((answer.owner, answer.key),)
    yield from run(answer.effects, answer.context)
    table.answering = before
