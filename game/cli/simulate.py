"""`lanterns simulate`"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from game.cli import options, output
from game.cli.start import Start, start_options
from game.cli.wanted import Wanted, adventures_in

# Named here too, so that --help need not load the engine.
BOT_NAMES = ("random", "brawler", "tactician")
_MOST_GAMES = 10_000_000
# The most processes that Windows can wait on.
_MOST_JOBS = 61


@click.command(context_settings={"show_default": True})
@click.option("--games", type=click.IntRange(1, _MOST_GAMES), default=100, metavar="N", help="Games to play.")
@click.option("--bot", type=click.Choice(BOT_NAMES), default="tactician", help="Who plays them.")
@click.option(
    "--party",
    type=click.Choice(("premade", "random")),
    default="premade",
    help="The suggested four, or in each game four heroes with every choice made by lot.",
)
@click.option("--jobs", type=click.IntRange(1, _MOST_JOBS), default=1, metavar="N", help="Processes to use.")
@options.pack_option
@options.adventure_option
@options.campaign_option
@click.option(
    "--route",
    default="",
    metavar="WAYS",
    help="A campaign's branches: adventures with commas between them, or a letter for each, as in abba.",
)
@start_options
@options.fight_option
@options.level_option
@options.map_option
@options.seed_option
@options.json_option
def simulate(
    games: int,
    bot: str,
    party: str,
    jobs: int,
    packs: tuple[Path, ...],
    adventure: str | None,
    campaign: str | None,
    route: str,
    start: Start,
    fight: str | None,
    level: int | None,
    arena: str | None,
    seed: int,
    as_json: bool,
) -> None:
    """Let a bot play many games, and count how they end.

    Plays the first adventure unless told otherwise. The first game has the seed, and each one after it the
    next number, so any of them can be played again alone.
    """
    wanted = Wanted(adventure, campaign, fight, level, arena, start=start)

    from rich.console import Console
    from rich.progress import track

    from game.cli import simulation
    from game.cli.tally import Tally
    from game.packs.library import load

    packs = wanted.packs(packs)
    library = load(*packs)
    box = library.box
    wanted = wanted.settled(box, own=adventures_in(library, packs))
    trial, tally = simulation.Trial(bot, wanted, party == "random", packs, wanted.route(box, route)), Tally()
    outcomes = simulation.play_all(box, trial, range(seed, seed + games), jobs)
    for outcome in track(outcomes, "Playing", total=games, console=Console(stderr=True)):
        tally.add(outcome)

    for failure in tally.failures:
        output.notice(f"Seed {failure.seed} {failure.result}: {failure.cause}")
    if tally.failures:
        output.notice("To play one of these alone, repeat the command with --games 1 and its --seed.")
    report = {"seed": seed, **tally.as_json(), "unreached": tally.unreached(box, wanted)}
    if as_json:
        output.say_json(report)
    else:
        _describe(
            report,
            f"{wanted.campaign or wanted.adventure or wanted.fight}, {bot}, {party} party, seed {seed}",
        )
        _describe_gaps(report, whole_campaign=bool(wanted.campaign))


def _describe(report: Mapping[str, Any], heading: str) -> None:
    games, won = report["games"], report["won"]
    output.say(
        heading,
        f"Won {won:,} of {games:,} ({_share(won, games)}). "
        f"Lost {report['lost']:,}, stuck {report['stuck']:,}, crashed {report['crashed']:,}.",
        f"A game took {report['decisions'] / games:.0f} decisions "
        f"and {report['cpu_seconds'] / games:.2f} CPU seconds.",
        "",
    )
    classes = [
        (name, f"{n['games']:,}", _share(n["won"], n["games"]), _share(won - n["won"], games - n["games"]))
        for name, n in report["by_class"].items()
    ]
    output.say_table([("Class", "Games", "Won with", "Won without"), *classes])
    adventures = [
        (key, f"{n['games']:,}", _share(n["won"], n["games"]), f"{n['time'] / n['games']:.1f}")
        for key, n in report["by_adventure"].items()
    ]
    if adventures:
        output.say("")
        output.say_table([("Adventure", "Played", "Won", "Time"), *adventures])
    fights = [
        (place, f"{n['fought']:,}", f"{n['rounds'] / n['fought']:.1f}", f"{n['knockouts'] / n['fought']:.2f}")
        for place, n in report["fights"].items()
        if n["fought"]
    ]
    if fights:
        output.say("")
        output.say_table([("Fight", "Fought", "Rounds", "Knockouts"), *fights])


def _describe_gaps(report: Mapping[str, Any], whole_campaign: bool) -> None:
    """Less than a campaign is not expected to reach every card."""
    if report["endings"]:
        output.say(
            "", f"Endings: {', '.join(f'{key} {games:,}' for key, games in report['endings'].items())}."
        )
    for kind, missed in report["unreached"].items():
        if missed and (whole_campaign or kind == "entries"):
            output.say(
                "", f"{kind.capitalize()} that no game reached ({len(missed):,}): {', '.join(missed)}."
            )


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"
