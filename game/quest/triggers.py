"""Cards, specials and tokens that answer a moment."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.core import words
from game.core.decisions import GROUP, Decision, Flow, Option
from game.core.events import Named
from game.core.language import tr
from game.core.records import record
from game.effects.context import Context
from game.effects.effect import Effect, hindrance, in_one_breath, run
from game.quest.abilities import Ability, When
from game.quest.cards import Card, StatusCard, Token
from game.quest.dice import Roll
from game.quest.enemies import Special
from game.quest.ordering import Happening, in_chosen_order
from game.quest.table import QuestTable
from game.story.combat_events import CardUsed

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


@record
class _Answer:
    """All that one ability does at one moment."""

    owner: str
    key: str
    ability: Ability
    effects: Sequence[Effect]
    context: QuestContext
    last_words: bool
    """It answers its owner's own fall."""
    automatic: bool

    @property
    def optional(self) -> bool:
        return isinstance(self.ability, Card) and self.ability.limit is not None and not self.automatic

    @property
    def ready(self) -> bool:
        table, ability = self.context.table, self.ability
        if isinstance(ability, Special) and ability.limit:
            return table.state.enemies[self.owner].used.count(self.key) < ability.limit.uses.at_level(
                table.level
            )
        if isinstance(ability, StatusCard):
            return any(each.figure == self.owner and each.card == self.key for each in table.state.statuses)
        return not isinstance(ability, Card) or table.uses_left(self.key) != 0

    def spend(self) -> None:
        table, ability = self.context.table, self.ability
        if isinstance(ability, Card):
            table.use(self.key)
        elif isinstance(ability, Special) and ability.limit:
            table.change_enemy(self.owner, used=(*table.state.enemies[self.owner].used, self.key))
        elif isinstance(ability, StatusCard):
            table.end_statuses(lambda each: each.once and each.figure == self.owner and each.card == self.key)

    @property
    def possible(self) -> bool:
        table = self.context.table
        able = table.present(self.owner) if self.last_words else table.is_up(self.owner)
        return able and self.ready and not hindrance(self.effects, self.context)

    @property
    def label(self) -> str:
        return f"{self.context.table.name_of(self.owner)}: {self.ability.name}"


def respond(
    table: QuestTable,
    when: When,
    figure: str | Sequence[str] | None,
    attacker: str | None = None,
    moment: Strike | Blow | Roll | None = None,
    prompt: str | Callable[[], str] = "Use a card?",
    target: str | None = None,
) -> Flow[None]:
    """Resolve all that answers this moment. With no figure, it concerns each owner.

    `target` is for a moment at which the effects fall on somebody other than the figure concerned.
    """
    figures = [figure] if isinstance(figure, str) else figure or ()
    if not (found := list(_answers(table, when, figures, attacker, moment, target))):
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
        decline = Option("decline", tr("Let it be"), "decline")
        chosen = yield Decision("react", who, question, [*options, decline])
        if chosen == decline:
            return
        yield from _resolve(table, offered.pop(options.index(chosen)))


def _answers(
    table: QuestTable,
    when: When,
    figures: Sequence[str],
    attacker: str | None,
    moment: object,
    target: str | None,
) -> Iterator[_Answer]:
    for owner, key, ability, own_only in table.lineup().answers.get(when, ()):
        if figures and owner not in figures and own_only:
            continue
        last_words = when == "falls" and owner in figures
        if (owner, key) in table.answering or not (last_words or table.is_up(owner)):
            continue
        successes = moment.successes if isinstance(moment, Roll) else 0
        # However many figures a moment concerns, an ability answers it once.
        for subject in figures or [owner]:
            context = Context(
                table, owner, target or subject, None, attacker, ability.name, successes, moment
            )
            fired = [
                trigger
                for trigger in ability.triggers
                if trigger.when == when
                and trigger.who.includes(context, subject)
                and trigger.applies(context)
            ]
            if effects := [effect for trigger in fired for effect in trigger.do]:
                automatic = all(trigger.automatic for trigger in fired)
                yield _Answer(owner, key, ability, effects, context, last_words, automatic)
                break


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
    answer.spend()
    if not isinstance(answer.ability, Token):
        table.emit(CardUsed(table.named(answer.owner), Named(answer.key, answer.ability.name)))
    before = table.answering
    table.answering += ((answer.owner, answer.key),)
    yield from run(answer.effects, answer.context)
    table.answering = before
