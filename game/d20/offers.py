"""A hero's cards as the options of a decision, and back."""

from functools import partial

from game.core import language
from game.core.decisions import Blocked, Flow, Option, Reckoning
from game.core.language import tr
from game.d20 import openings, plays, uses
from game.d20.cards import Action, Card
from game.d20.deeds import Moment
from game.d20.kit import Source
from game.d20.plays import Play
from game.d20.table import D20Table
from game.d20.triggers import respond
from game.story import challenges
from game.story.adventure import Challenge
from game.story.table import Offer


def option(table: D20Table, play: Play) -> Option:
    hero, source, way, target, strike, _ = play
    actions, several = plays.cost(table, hero, source, way), len(plays.ways(source)) > 1
    label = source.feature.name + f" ({language.counted(actions, 'action')})" * several
    label += f", {strike.name}" if strike else ""
    label += f": {table.name_of(target)}" if target else ""
    key = ["play", source.key, str(actions) * several, strike.id if strike else None, target]
    if not table.in_combat:
        key, label = [*key, "by", hero], f"{table.name_of(hero)}: {label}"
    return Option(
        " ".join(filter(None, key)),
        label,
        "play",
        hero=hero,
        card=source.key,
        figure=target,
        cost=actions,
        chances=None if table.on_trial else Reckoning(partial(plays.odds, table.still(), play)),
        subject=strike.id if strike else None,
    )


def playable(table: D20Table, hero: str) -> list[Source]:
    return list({source.key: source for source in table.kit(hero).playable}.values())


def cards(table: D20Table, hero: str, exploring: str | None = None) -> Offer:
    """In a combat; or else those that are used in this way while exploring."""
    options, blocked = list[Option](), list[Blocked]()
    table = table.still()
    for source in table.kit(hero).on_offer(exploring):
        card = source.feature
        assert isinstance(card, Card)
        # Nobody expects to Stand while standing.
        if isinstance(card, Action) and not uses.is_met(table, hero, source):
            continue
        reasons, offered = [], len(options)
        for way in card.every_way:
            if isinstance(found := plays.possible(table, hero, source, way), str):
                reasons.append(found)
            else:
                options += [option(table, play) for play in found]
        if len(options) == offered:
            blocked.append(Blocked("play", reasons[0], hero, source.key))
    return options, blocked


def play_of(table: D20Table, chosen: Option) -> Play:
    hero = chosen.hero or ""
    source = next(each for each in playable(table, hero) if each.key == chosen.card)
    way = next(each for each in plays.ways(source) if plays.cost(table, hero, source, each) == chosen.cost)
    strike = next((each for each in table.sheet(hero).strikes if each.id == chosen.subject), None)
    return Play(hero, source, way, chosen.figure, strike)


def _is_ready(table: D20Table, hero: str, card: str) -> bool:
    if not table.holds(hero, card) or (hero, card) in table.state.used:
        return False
    source = Source(card, table.card(card))
    tags = uses.tags_of(source)
    return "spell" not in tags or not (
        openings.forbidding(table, hero, tags) or uses.hindrance(table, hero, source)
    )


def on_challenge(table: D20Table, hero: str, key: str, challenge: Challenge) -> list[Option]:
    """The cards that the challenge names, and that this hero could use on it."""
    if not challenge.cards or challenges.unmet(table, hero, challenge, with_card=True):
        return []
    held = (card for card in challenge.cards if _is_ready(table, hero, card))
    return [
        Option(
            f"play {card} on {key} by {hero}",
            tr(
                "{hero}: {card} on {challenge}",
                hero=table.name_of(hero),
                card=table.card(card).name,
                challenge=challenge.name,
            ),
            "play",
            hero=hero,
            card=card,
            challenge=key,
            cost=(challenge.actions or 0) * table.in_combat,
        )
        for card in held
    ]


def take(table: D20Table, chosen: Option) -> Flow[None]:
    hero, card = chosen.hero or "", chosen.card or ""
    if chosen.challenge:
        uses.spend(table, hero, source := Source(card, table.card(card)))
        casting = Moment("casts", hero, tags=uses.tags_of(source))
        if "spell" in casting.tags:
            yield from respond(table, casting)
        if not casting.foiled:
            yield from challenges.attempt(table, hero, chosen.challenge, table.card_named(card))
    else:
        yield from plays.perform(table, play_of(table, chosen))
