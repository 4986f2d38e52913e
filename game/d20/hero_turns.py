"""One action of a hero's turn."""

from game.core.decisions import Blocked, Decision, Flow, Option
from game.core.language import tr
from game.d20 import hands, offers, plays
from game.d20.table import D20Table
from game.story import challenges
from game.story.table import Offer

ATTEMPT = frozenset(("manipulate",))


def _challenges(table: D20Table, hero: str) -> Offer:
    options, blocked = list[Option](), list[Blocked]()
    for key, challenge in table.challenges():
        dear = plays.unaffordable(table, hero, ATTEMPT, challenge.actions or 0)
        if reason := challenges.unmet(table, hero, challenge) or dear:
            blocked.append(Blocked("attempt", reason, hero=hero, challenge=key))
        else:
            options.append(challenges.option(table, hero, key))
        options += () if dear else offers.on_challenge(table, hero, key, challenge)
    return options, blocked


def decision(table: D20Table) -> Decision:
    hero, left = table.turn.figure, table.rules.turns.left(table.turn)
    (options, blocked), (attempts, barred) = offers.cards(table, hero), _challenges(table, hero)
    options += [
        *attempts,
        *hands.options(table, hero),
        Option("end-turn", tr("End turn"), "end-turn", hero=hero),
    ]
    prompt = tr("{hero} has {actions} left.", hero=table.name_of(hero), actions=left)
    return Decision("turn", hero, prompt, options, blocked + barred)


def act(table: D20Table) -> Flow[None]:
    table.teach("actions")
    yield from take(table, (yield decision(table)))


def take(table: D20Table, chosen: Option) -> Flow[None]:
    hero = table.turn.figure
    if chosen.kind == "end-turn":
        table.turn.over = True
    elif chosen.kind in hands.KINDS:
        yield from hands.carry_out(table, chosen)
    elif chosen.challenge:
        plays.pay(table, hero, ATTEMPT, chosen.cost)
        if (yield from plays.commence(table, hero, ATTEMPT)):
            yield from (
                offers.take(table, chosen)
                if chosen.card
                else challenges.attempt(table, hero, chosen.challenge)
            )
    else:
        yield from offers.take(table, chosen)
