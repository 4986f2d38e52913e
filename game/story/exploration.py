"""Exploration: the group spends Time, each hero takes a turn, and the party moves on together."""

from game.core.decisions import GROUP, Blocked, Decision, Flow, Option
from game.core.language import tr
from game.effects.context import Context
from game.effects.effect import run
from game.story import challenges
from game.story.adventure import LAST_TIME
from game.story.events import Passed
from game.story.state import Task
from game.story.table import Offer, RuleSet, Table


def gear_option() -> Option:
    return Option("gear", tr("Trade items"), "gear")


def explore(table: Table, rules: RuleSet) -> Flow[None]:
    if table.state.waiting:
        yield from _take_a_turn(table, rules)
    else:
        yield from _between_times(table, rules)


def _between_times(table: Table, rules: RuleSet) -> Flow[None]:
    state, context = table.state, Context(table, source=table.encounter.title)
    options, blocked = _challenge_offer(table)
    if reason := _no_time(table):
        blocked.append(Blocked("spend-time", reason))
    else:
        options.insert(
            0, Option("spend-time", tr("Spend 1 Time"), "spend-time", detail=tr("Each hero gets a turn."))
        )
        table.teach("time")
    exits = {f"leave {way.id}": way for way in table.encounter.exits if way.applies(context)}
    options += [Option(key, way.label, "leave") for key, way in exits.items()]
    options += (leisure := rules.at_leisure())
    if state.time:
        table.teach("moving-on")
    prompt = tr("Spend Time here, or move on.") if not reason else tr("Move on when you are ready.")
    chosen = yield Decision("explore", GROUP, prompt, options, blocked)
    if chosen.kind == "spend-time":
        table.advance_time(spent=True)
        state.waiting = tuple(table.hero_ids())
    elif chosen.kind == "claim":
        challenges.claim(table, chosen)
    elif chosen.kind == "gear":
        table.plan(Task("gear"))
    elif chosen in leisure:
        yield from rules.take_exploration_turn(chosen)
    elif chosen.hero and chosen.challenge:
        yield from challenges.attempt(table, chosen.hero, chosen.challenge)
    else:
        yield from run(exits[chosen.id].do, context)


def _no_time(table: Table) -> str | None:
    if table.state.time >= LAST_TIME:
        return tr("Time has reached {last_time}: none is left to spend.", last_time=LAST_TIME)
    return None if table.encounter.spend_time else tr("There is no Time to spend here.")


def _challenge_offer(table: Table) -> Offer:
    table, options, blocked = table.still(), [], []
    for key, challenge in table.challenges():
        for hero in table.hero_ids():
            reason = challenges.unmet(table, hero, challenge)
            if (
                not reason
                and hero not in table.state.waiting
                and not challenges.is_free(table, hero, challenge)
            ):
                turn_taken = tr("{hero} has had a turn in this Time.", hero=table.name_of(hero))
                reason = turn_taken if table.state.waiting else _no_time(table) or tr("Spend 1 Time first.")
            if reason:
                blocked.append(Blocked("attempt", reason, hero=hero, challenge=key))
            else:
                options += [challenges.option(table, hero, key), *challenges.claims(table, hero, key)]
    return options, blocked


def _take_a_turn(table: Table, rules: RuleSet) -> Flow[None]:
    state = table.state
    options, blocked = _challenge_offer(table)
    for hero in state.waiting:
        own_options, own_blocked = rules.exploration_turn(hero)
        options += [
            *own_options,
            Option(f"pass {hero}", tr("{hero}: Pass", hero=table.name_of(hero)), "pass", hero=hero),
        ]
        blocked += own_blocked
    leisure = [option for option in rules.at_leisure() if option.kind != "gear"]
    options += [*leisure, gear_option(), Option("pass-all", tr("Everyone left passes"), "pass-all")]
    table.teach("turns")
    chosen = yield Decision("explore", GROUP, tr("Each hero takes one turn, in any order."), options, blocked)
    if chosen.kind == "gear":
        table.plan(Task("gear"))
        return
    if chosen.kind == "claim":
        challenges.claim(table, chosen)
        return
    passing = state.waiting if chosen.kind == "pass-all" else ()
    free = chosen in leisure or (
        chosen.kind == "attempt"
        and challenges.is_free(table, chosen.hero or "", table.encounter.challenges[chosen.challenge or ""])
    )
    if not free:
        state.waiting = tuple(hero for hero in state.waiting if hero != chosen.hero and hero not in passing)
    if chosen.kind in ("pass", "pass-all"):
        for hero in passing or [chosen.hero or ""]:
            table.emit(Passed(table.named(hero)))
    elif chosen.kind == "attempt" and chosen.hero and chosen.challenge:
        yield from challenges.attempt(table, chosen.hero, chosen.challenge)
    else:
        yield from rules.take_exploration_turn(chosen)
    if not state.waiting:
        # After the last hero's entry, which still belongs to this Time.
        table.plan(Task("time-over"))
