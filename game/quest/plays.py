"""Playing a card, with actions in combat or with a turn in exploration."""

from collections.abc import Sequence
from functools import partial

from game.core import language
from game.core.decisions import Blocked, Flow, Odds, Option, Reckoning
from game.core.language import tr
from game.effects.context import Context
from game.effects.effect import Effect, hindrance, run
from game.effects.targets import Target
from game.quest import bonuses
from game.quest.cards import Card
from game.quest.table import QuestTable
from game.quest.triggers import QuestContext
from game.quest.verbs.fighting import AN_ENEMY_IN_REACH, Attack
from game.story import challenges
from game.story.combat_events import CardUsed
from game.story.table import Offer

_WEAPON_ATTACK = (Attack.model_construct(attack="weapon"),)
_SPELL = bonuses.Occasion(attack="spell")


def action_cost(card: Card) -> int | None:
    return card.actions or (1 if card.kind == "weapon" else None)


def _deed(card: Card) -> tuple[Target | None, Sequence[Effect]]:
    return (AN_ENEMY_IN_REACH, _WEAPON_ATTACK) if card.kind == "weapon" else (card.target, card.do)


def _holding(table: QuestTable, hero: str, card: Card, target: str | None = None) -> QuestContext:
    farther = bonuses.total(table, hero, "range", _SPELL) if card.kind == "spell" else 0
    return Context(table, hero, target, source=card.name, farther=farther)


def offer(table: QuestTable, hero: str) -> Offer:
    options: list[Option] = []
    blocked: list[Blocked] = []
    wanted = [key for _, challenge in table.challenges() for key in challenge.cards]
    still = table.still()
    for key, card in table.hand(hero):
        elsewhere = _other_uses(table, hero, key, card) if key in wanted else []
        if (cost := action_cost(card)) or card.time:
            found = _unaffordable(table, hero, key, card, cost) or _aims(table, hero, card)
            if not isinstance(found, str):
                options += _own_uses(still, hero, key, card, found)
            elif not elsewhere:
                blocked.append(Blocked("play", found, hero, key))
        options += elsewhere
    return options, blocked


def _unaffordable(table: QuestTable, hero: str, key: str, card: Card, cost: int | None) -> str | None:
    if not table.is_up(hero):
        return tr("{hero} is unconscious.", hero=table.name_of(hero))
    if card.limit and table.uses_left(key) == 0:
        return tr("Used up for this {per}.", per=card.limit.per)
    if not table.in_combat:
        return None if card.time else tr("Only in combat.")
    if cost is None:
        return tr("Needs Time, and none can be spent in combat.")
    return (
        tr("Needs {actions}.", actions=language.counted(cost, "action"))
        if cost > table.turn.actions
        else None
    )


def _aims(table: QuestTable, hero: str, card: Card) -> Sequence[str | None] | str:
    """The figure of each option that a card has, or else why it would do nothing."""
    context, (target, effects) = _holding(table, hero, card), _deed(card)
    if not target:
        return hindrance(effects, context) or [None]
    figures, first_reason = [], None
    for each in target.candidates(context):
        if reason := hindrance(effects, target.aim(context, each)):
            first_reason = first_reason or reason
        elif target.one == "space":
            # A space is chosen afterwards, which keeps the list of options short.
            return [None]
        else:
            figures.append(each)
    return figures or first_reason or target.absence(table.voice())


def _own_uses(
    still: QuestTable, hero: str, key: str, card: Card, figures: Sequence[str | None]
) -> list[Option]:
    in_combat = still.in_combat
    cost = (action_cost(card) or 0) if in_combat else 0
    title = card.name if in_combat else f"{still.name_of(hero)}: {card.name}"
    return [
        Option(
            f"play {key} {figure}" if figure else f"play {key}",
            tr("{title} on {figure}", title=title, figure=still.name_of(figure)) if figure else title,
            "play",
            hero,
            key,
            figure,
            cost=cost,
            chances=Reckoning(partial(_odds, still, hero, card, figure)),
        )
        for figure in figures
    ]


def _odds(table: QuestTable, hero: str, card: Card, figure: str | None) -> Odds | None:
    target, effects = _deed(card)
    return None if target and not figure else effects[0].odds(_holding(table, hero, card, figure))


def _other_uses(table: QuestTable, hero: str, key: str, card: Card) -> list[Option]:
    """A card with no cost of its own for the occasion costs what an attempt would."""
    options = []
    for name, challenge in table.challenges():
        if (
            key not in challenge.cards
            or table.uses_left(key) == 0
            or challenges.unmet(table, hero, challenge, with_card=True)
        ):
            continue
        cost = (action_cost(card) or challenge.actions or 0) if table.in_combat else 0
        if table.in_combat and (cost > table.turn.actions or (card.time and not action_cost(card))):
            continue
        label = tr(
            "{hero}: {card} on “{challenge}”",
            hero=table.name_of(hero),
            card=card.name,
            challenge=challenge.name,
        )
        options.append(Option(f"play {key} at {name}", label, "play", hero, key, challenge=name, cost=cost))
    return options


def play(table: QuestTable, option: Option) -> Flow[None]:
    """Its actions or its turn are already paid."""
    hero, key = option.hero or "", option.card or ""
    card = table.box.cards[key]
    table.use(key)
    if option.challenge:
        yield from challenges.attempt(table, hero, option.challenge, table.card_named(key))
        yield from run([each for each in card.do if each.is_price], Context(table, hero, source=card.name))
        return
    context, (target, effects) = _holding(table, hero, card, option.figure), _deed(card)
    if card.kind == "spell":
        bonuses.use_up(table, hero, "range", _SPELL)
    if target and target.one == "space":
        useful = [
            each for each in target.candidates(context) if not hindrance(effects, target.aim(context, each))
        ]
        (space,) = yield from target.choose(context, useful)
        context = target.aim(context, space)
    victim = table.named(option.figure) if option.figure else None
    table.emit(CardUsed(table.named(hero), table.card_named(key), victim))
    yield from run(effects, context)
