"""Playing a card, with actions in combat or with a turn in exploration."""

from collections.abc import Sequence

from game.core import words
from game.core.decisions import Blocked, Flow, Option
from game.effects.context import Context
from game.effects.effect import Effect, run
from game.effects.targets import Target
from game.quest.box import Card
from game.quest.events import CardUsed
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext
from game.quest.verbs.fighting import Attack
from game.story import challenges
from game.story.table import Offer

_IN_WEAPON_RANGE = Target.model_validate({"one": "enemy", "range": "weapon"})
_WEAPON_ATTACK = (Attack.model_construct(attack="weapon"),)


def action_cost(card: Card) -> int | None:
    return card.actions or (1 if card.kind == "weapon" else None)


def _deed(card: Card) -> tuple[Target | None, Sequence[Effect]]:
    return (_IN_WEAPON_RANGE, _WEAPON_ATTACK) if card.kind == "weapon" else (card.target, card.do)


def offer(table: QuestTable, hero: str) -> Offer:
    options: list[Option] = []
    blocked: list[Blocked] = []
    for key, card in table.hand(hero):
        if not action_cost(card) and not card.time:
            continue
        reason = _unaffordable(table, hero, key, card)
        found = [] if reason else [*_own_uses(table, hero, key, card), *_other_uses(table, hero, key, card)]
        options += found
        if not found:
            blocked.append(Blocked("play", reason or _pointless(table, hero, card), hero, key))
    return options, blocked


def _unaffordable(table: QuestTable, hero: str, key: str, card: Card) -> str | None:
    if not table.is_up(hero):
        return f"{table.name_of(hero)} is unconscious."
    if card.limit and table.uses_left(key) == 0:
        return f"Used up for this {card.limit.per}."
    if not table.in_combat:
        return None if card.time else "Only in combat."
    cost = action_cost(card)
    if cost is None:
        return "Needs Time, and none can be spent in combat."
    return f"Needs {words.counted(cost, 'action')}." if cost > table.turn.actions else None


def _useful(context: QuestContext, card: Card) -> list[str]:
    """The targets on which its leading effect would do something."""
    target, effects = _deed(card)
    assert target
    return [
        each for each in target.candidates(context) if not effects[0].hindrance(target.aim(context, each))
    ]


def _pointless(table: QuestTable, hero: str, card: Card) -> str:
    context, (target, effects) = Context(table, hero, source=card.name), _deed(card)
    if target:
        if not (found := target.candidates(context)):
            return target.absence(table.voice())
        context = target.aim(context, found[0])
    return effects[0].hindrance(context) or "It would do nothing."


def _own_uses(table: QuestTable, hero: str, key: str, card: Card) -> list[Option]:
    context, (target, effects) = Context(table, hero, source=card.name), _deed(card)
    cost = (action_cost(card) or 0) if table.in_combat else 0
    title = card.name if table.in_combat else f"{table.name_of(hero)}: {card.name}"
    if target and target.one != "space":
        return [
            Option(
                f"play {key} {figure}",
                f"{title} on {table.name_of(figure)}",
                "play",
                hero,
                key,
                figure,
                cost=cost,
                odds=effects[0].odds(target.aim(context, figure)),
            )
            for figure in _useful(context, card)
        ]
    # A space is chosen afterwards, which keeps the list of options short.
    possible = _useful(context, card) if target else not effects[0].hindrance(context)
    odds = None if target else effects[0].odds(context)
    return [Option(f"play {key}", title, "play", hero, key, cost=cost, odds=odds)] if possible else []


def _other_uses(table: QuestTable, hero: str, key: str, card: Card) -> list[Option]:
    cost = (action_cost(card) or 0) if table.in_combat else 0
    return [
        Option(
            f"play {key} at {name}",
            f"{table.name_of(hero)}: {card.name} on “{challenge.name}”",
            "play",
            hero,
            key,
            challenge=name,
            cost=cost,
        )
        for name, challenge in table.challenges()
        if key in challenge.cards and not challenges.unmet(table, hero, challenge)
    ]


def play(table: QuestTable, option: Option) -> Flow[None]:
    """Its actions or its turn are already paid."""
    hero, key = option.hero or "", option.card or ""
    card = table.box.cards[key]
    table.use(key)
    if option.challenge:
        yield from challenges.attempt(table, hero, option.challenge, table.card_named(key))
        return
    context, (target, effects) = Context(table, hero, option.figure, source=card.name), _deed(card)
    if target and target.one == "space":
        (space,) = yield from target.choose(context, _useful(context, card))
        context = target.aim(context, space)
    victim = table.named(option.figure) if option.figure else None
    table.emit(CardUsed(table.named(hero), table.card_named(key), victim))
    yield from run(effects, context)
