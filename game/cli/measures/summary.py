"""A run, told in the terminal."""

import textwrap

from game.cli import output
from game.cli.measures.encounters import Visits
from game.cli.measures.run import Run
from game.cli.measures.samples import Rate
from game.cli.measures.verdict import Verdict

_WIDTH = 100
_MOST_NAMED = 40
_COSTS = ("Won", "Damage", "Knockouts", "Rounds")


def describe(run: Run) -> None:
    tally, trial, wanted = run.tally, run.trial, run.trial.wanted
    played = (
        f"{wanted.fight} at level {wanted.level}" if wanted.fight else wanted.campaign or wanted.adventure
    )
    wins, results = tally.wins, tally.results
    output.say(
        f"{played}, {trial.bot}, {'random' if trial.random_party else 'premade'} party, seed {run.seed}",
        f"Won {wins.count:,} of {wins.of:,} ({wins}, likely {wins.likely_words}). "
        f"Lost {results['lost']:,}, stuck {results['stuck']:,}, crashed {results['crashed']:,}.",
        f"A game took {tally.decisions / wins.of:.0f} decisions "
        f"and {tally.cpu_seconds / wins.of:.2f} CPU seconds.",
    )
    if trial.random_party:
        _classes(run)
    if wanted.fight:
        _fight(tally.skirmishes)
    else:
        _story(run)
        _gaps(run)
    for verdict in run.verdicts:
        _verdict(verdict)


def _table(heading: tuple[str, ...], rows: list[tuple[str, ...]]) -> None:
    if rows:
        output.say("")
        output.say_table([heading, *rows])


def _classes(run: Run) -> None:
    wins = run.tally.wins
    rows: list[tuple[str, ...]] = [
        (name, f"{rate.of:,}", str(rate), str(Rate(wins.count - rate.count, wins.of - rate.of)))
        for name, rate in run.tally.wins_by_class.items()
    ]
    _table(("Class", "Games", "Won with", "Won without"), rows)


def _fight(fights: Visits) -> None:
    output.say(
        f"A fight lasted {fights.rounds.mean:.1f} rounds, and cost the party {fights.damage.mean:.1f} damage "
        f"({fights.damage.usual_words}) and {fights.knockouts.mean:.2f} knockouts."
    )


def _costs(visits: Visits) -> tuple[str, ...]:
    rounds = f"{visits.rounds.mean:.1f}" if visits.rounds.sum else "-"
    return str(visits.wins), f"{visits.damage.mean:.1f}", f"{visits.knockouts.mean:.2f}", rounds


def _story(run: Run) -> None:
    tally = run.tally
    adventures: list[tuple[str, ...]] = [
        (key, f"{tally.wins_in(key).of:,}", str(tally.wins_in(key)), f"{tally.time_in(key).mean:.1f}")
        for key in tally.adventures
    ]
    _table(("Adventure", "Played", "Won", "Time"), adventures)
    encounters = [
        (place, f"{visits.wins.of:,}", f"{visits.time.mean:.1f}", *_costs(visits))
        for key in tally.adventures
        for place, visits in tally.encounters.items()
        if place.partition("/")[0] == key
    ]
    _table(("Encounter", "Visits", "Time", *_COSTS), encounters)


def _gaps(run: Run) -> None:
    """Less than a campaign is not expected to reach every card."""
    if endings := sorted(run.tally.endings.items()):
        output.say("", f"Endings: {', '.join(f'{key} {games:,}' for key, games in endings)}.")
    for kind, missed in run.unreached.items():
        if missed and (run.trial.wanted.campaign or kind == "entries"):
            more = " and more, which --json lists" * (len(missed) > _MOST_NAMED)
            named = ", ".join(missed[:_MOST_NAMED]) + more
            output.say("", *_wrapped(f"{kind.capitalize()} that no game reached ({len(missed):,}): {named}."))


def _verdict(verdict: Verdict) -> None:
    rows = []
    for key, fights in verdict.fights.items():
        card = verdict.box.enemies[key]
        numbers = (
            str(card.hp),
            f"{card.defense.weapon}/{card.defense.spell}",
            f"{'/'.join(map(str, card.attack.dice))} for {card.attack.damage}",
        )
        rows.append((f"{'>' if key == verdict.comparison.enemy else ' '} {key}", *numbers, *_costs(fights)))
    output.say("", verdict.headline, *_wrapped(" ".join(verdict.advice)))
    _table(("  Enemy", "HP", "Defense", "Dice", *_COSTS), rows)
    output.say(*_wrapped(verdict.method))


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, break_on_hyphens=False)
