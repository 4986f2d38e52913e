"""Cards, specials and tokens that answer a moment, and the stars of a hero's roll."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.core import words
from game.core.decisions import GROUP, Decision, Flow, Option
from game.core.events import Named
from game.effects.context import Context
from game.effects.effect import Effect, in_one_breath, run
from game.quest.box import Ability, Card, StarAbility, When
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


@dataclass(frozen=True, slots=True)
class _Answer:
    owner: str
    key: str
    ability: Ability
    effects: Sequence[Effect]
    context: QuestContext

    @property
    def optional(self) -> bool:
        return isinstance(self.ability, Card) and self.ability.limit is not None


def respond(
    table: QuestTable,
    when: When,
    figure: str | None,
    attacker: str | None = None,
    moment: Strike | Blow | Roll | None = None,
    prompt: str = "",
) -> Flow[None]:
    """Resolve all that answers this moment. With no figure, it concerns each owner."""
    found = list(_answers(table, when, figure, attacker, moment))
    certain = [
        Happening(f"{each.key} {each.owner}", each.ability.name, partial(_resolve, table, each))
        for each in found
        if not each.optional
    ]
    yield from in_chosen_order(table, certain, moment)
    offered = [each for each in found if each.optional]
    while offered := [each for each in offered if _still_useful(table, each)]:
        table.teach("reactions")
        options = [_option(table, each) for each in offered]
        owners = {each.owner for each in offered}
        who = offered[0].owner if len(owners) == 1 else GROUP
        decline = Option("decline", "Let it be", "decline")
        chosen = yield Decision("react", who, prompt or "Use a card?", [*options, decline])
        if chosen == decline:
            return
        yield from _resolve(table, offered.pop(options.index(chosen)))


def _answers(
    table: QuestTable, when: When, figure: str | None, attacker: str | None, moment: object
) -> Iterator[_Answer]:
    for owner in (*table.hero_ids(), *table.enemy_ids()):
        if not table.is_up(owner) and not (when == "falls" and owner == figure):
            continue
        for key, ability in table.abilities(owner):
            for trigger in ability.triggers:
                if trigger.when != when or (owner, key) in table.answering:
                    continue
                subject = figure or owner
                context = Context(
                    table, owner, subject, attacker=attacker, source=ability.name, moment=moment
                )
                if subject in trigger.who.candidates(context) and trigger.applies(context):
                    yield _Answer(owner, key, ability, trigger.do, context)


def _still_useful(table: QuestTable, answer: _Answer) -> bool:
    ready = table.is_up(answer.owner) and table.uses_left(answer.key) != 0
    return ready and not _hindered(answer.effects, answer.context)


def _hindered(effects: Sequence[Effect], context: QuestContext) -> bool:
    return all(effect.hindrance(context) for effect in effects)


def _option(table: QuestTable, answer: _Answer) -> Option:
    subject = answer.context.target or ""
    name = table.name_of(subject) if table.present(subject) else "the target"
    voice = replace(table.voice(), target=name, again=name)
    return Option(
        f"use {answer.key}",
        f"{table.name_of(answer.owner)}: {answer.ability.name}",
        "react",
        hero=answer.owner,
        card=answer.key,
        detail=words.sentence(in_one_breath(answer.effects, voice)),
    )


def _resolve(table: QuestTable, answer: _Answer) -> Flow[None]:
    if not table.present(answer.owner) or _hindered(answer.effects, answer.context):
        return
    if answer.optional:
        table.use(answer.key)
    if answer.key not in table.box.tokens:
        table.emit(CardUsed(table.named(answer.owner), Named(answer.key, answer.ability.name)))
    before = table.answering
    table.answering += ((answer.owner, answer.key),)
    yield from run(answer.effects, answer.context)
    table.answering = before


def settle_roll(table: QuestTable, roll: Roll, target: str | None = None) -> Flow[None]:
    """A hero's roll is on the table: first the cards that can change it, then its stars."""
    if roll.falls_short:
        prompt = f"{table.name_of(roll.roller)} has {words.successes(roll.successes)}. Change the roll?"
        yield from respond(table, "falls-short", roll.roller, moment=roll, prompt=prompt)
    while roll.stars and table.is_up(roll.roller) and (usable := _star_abilities(table, roll, target)):
        table.teach("stars")
        options = [_star_option(table, key, number, star) for key, number, star, _ in usable]
        keep = Option("no-stars", "Spend no more" if roll.stars_spent else "Spend none", "decline")
        prompt = f"{words.counted(roll.stars, 'star')} to spend."
        chosen = yield Decision("stars", roll.roller, prompt, [*options, keep])
        if chosen == keep:
            return
        key, _, star, context = usable[options.index(chosen)]
        roll.stars_spent += star.cost
        table.use(key)
        table.emit(CardUsed(table.named(roll.roller), table.card_named(key), stars=star.cost))
        yield from run(star.do, context)


def _star_abilities(
    table: QuestTable, roll: Roll, target: str | None
) -> list[tuple[str, int, StarAbility, QuestContext]]:
    kinds = ("any", roll.kind) if roll.kind == "skill" else ("any", "attack", roll.kind)
    usable = []
    for key, card in table.hand(roll.roller):
        for number, star in enumerate(card.stars):
            context = Context(table, roll.roller, target, source=card.name, moment=roll)
            fits = star.roll in kinds and star.cost <= roll.stars and (roll.hits or not star.on_hit)
            if (
                fits
                and table.uses_left(key) != 0
                and star.applies(context)
                and not _hindered(star.do, context)
            ):
                usable.append((key, number, star, context))
    return usable


def _star_option(table: QuestTable, key: str, number: int, star: StarAbility) -> Option:
    return Option(
        f"star {key}" + (f" {number + 1}" if number else ""),
        f"{table.title_of('card', key)} ({words.counted(star.cost, 'star')})",
        "star",
        card=key,
        cost=star.cost,
        detail=words.sentence(in_one_breath(star.do, replace(table.voice(), target="the target"))),
    )
