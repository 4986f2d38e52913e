"""Attempting a challenge, in exploration or in combat."""

from functools import partial

from game.core import language, words
from game.core.decisions import Flow, Option, Reckoning
from game.core.events import Named
from game.core.language import tr
from game.effects.context import Context
from game.story.adventure import Challenge
from game.story.events import ChallengeAttempted, Claimed
from game.story.state import Task
from game.story.table import Table


def unmet(table: Table, hero: str, challenge: Challenge, with_card: bool = False) -> str | None:
    """Why this hero cannot attempt it, whatever they can pay."""
    if not table.is_up(hero):
        return tr("{hero} is unconscious.", hero=table.name_of(hero))
    if table.in_combat and not challenge.actions:
        return tr("Only after the combat.")
    if table.in_combat and (far := table.too_far(hero, challenge)):
        return far
    if not challenge.applies(Context(table, hero)):
        return tr("Only{voice}.", voice=challenge.proviso(table.voice()))
    return challenge.roll.hindrance(Context(table, hero)) if challenge.roll and not with_card else None


def is_free(table: Table, hero: str, challenge: Challenge) -> bool:
    """It takes this hero no Time."""
    return challenge.free or bool(challenge.roll and challenge.roll.is_quick(Context(table, hero)))


def option(table: Table, hero: str, key: str) -> Option:
    challenge = table.encounter.challenges[key]
    roll = challenge.roll
    return Option(
        f"attempt {key} {hero}",
        f"{table.name_of(hero)}: {challenge.name}",
        "attempt",
        hero=hero,
        challenge=key,
        cost=(challenge.actions or 0) if table.in_combat else 0,
        chances=Reckoning(partial(roll.odds, Context(table.still(), hero))) if roll else None,
    )


def attempt(table: Table, hero: str, key: str, card: Named | None = None) -> Flow[None]:
    """The cost is already paid. With a card, its entry is read and nothing is rolled."""
    challenge = table.encounter.challenges[key]
    table.approach(hero, challenge)
    table.emit(ChallengeAttempted(table.named(hero), Named(key, challenge.name), card))
    if entry := challenge.cards[card.id] if card else challenge.read:
        table.plan(Task("entry", entry, hero))
    elif challenge.roll:
        yield from challenge.roll.attempt(Context(table, hero, source=challenge.name))


def cost(challenge: Challenge) -> str:
    if challenge.actions:
        return tr("{actions}, in its space", actions=language.counted(challenge.actions, "action"))
    return tr("Needs no Time") if challenge.free else tr("Takes one hero's turn")


def small_print(table: Table, challenge: Challenge) -> list[str]:
    lines = [tr("Only{voice}.", voice=challenge.proviso(table.voice()))] if challenge.condition else []
    if challenge.track:
        flag = table.adventure.flags[challenge.track]
        count = table.state.flags.get(challenge.track, 0)
        lines.append(
            words.sentence(f"{flag.text}: {count}" + (tr(" of {of}", of=flag.of) if flag.of else ""))
        )
    if challenge.rides:
        lines.append(tr("It moves with the {lower}.", lower=table.title_of("token", challenge.rides).lower()))
    if challenge.roll:
        lines += challenge.roll.small_print(table.voice())
    # To name any other card would give away an item that is still to be found.
    if held := [card for card in challenge.cards if any(table.holds(h, card) for h in table.hero_ids())]:
        cards = language.listed((table.title_of("card", card) for card in held), "or")
        lines.append(tr("{cards} can be used here in place of its own effect, with no roll.", cards=cards))
    return lines


def claims(table: Table, hero: str, key: str) -> list[Option]:
    """Under the Rule of Fun, the bonuses that the group could agree to let this hero have."""
    challenge = table.encounter.challenges[key]
    if not (table.state.options.rule_of_fun and challenge.roll):
        return []
    return [
        Option(
            f"claim {key} {hero} {trait}",
            tr("{hero}: Claim a bonus on {challenge}", hero=table.name_of(hero), challenge=challenge.name),
            "claim",
            hero=hero,
            challenge=key,
            detail=bonus,
            subject=trait,
        )
        for trait, bonus in challenge.roll.claimable(Context(table, hero))
    ]


def claim(table: Table, chosen: Option) -> None:
    table.state.claims += ((chosen.hero or "", chosen.subject or ""),)
    table.emit(Claimed(table.named(chosen.hero or ""), chosen.detail))
