"""`lanterns simulate`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli import options, output
from game.cli.start import Start, start_options
from game.cli.wanted import Wanted, adventures_in

# Named here too, so that --help need not load the engine.
BOT_NAMES = ("random", "brawler", "tactician")
_MOST_GAMES = 10_000_000
_USUAL_SKIRMISHES = 30

if TYPE_CHECKING:
    from game.story.state import Difficulty


@click.command(context_settings={"show_default": True})
@click.option("--games", type=click.IntRange(1, _MOST_GAMES), default=100, metavar="N", help="Games to play.")
@click.option("--bot", type=click.Choice(BOT_NAMES), default="tactician", help="Who plays them.")
@click.option(
    "--party",
    type=click.Choice(("premade", "random")),
    default="premade",
    help="The suggested four, or in each game four heroes with every choice made by lot.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes to use. By default every core, or fewer for a short run.",
)
@click.option(
    "--report", type=options.ANY_PATH, metavar="FILE.html", help="Also write a page of plots and advice."
)
@click.option(
    "--compare",
    type=click.IntRange(0, _MOST_GAMES),
    metavar="N",
    help="Skirmishes for each new enemy, and for each built-in one of its level. "
    f"By default up to {_USUAL_SKIRMISHES} with --report or a --fight against a new enemy, otherwise 0.",
)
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
@options.rules_option
@options.difficulty_option
@options.seed_option
@options.json_option
def simulate(
    games: int,
    bot: str,
    party: str,
    jobs: int | None,
    report: Path | None,
    compare: int | None,
    packs: tuple[Path, ...],
    adventure: str | None,
    campaign: str | None,
    route: str,
    start: Start,
    fight: str | None,
    level: int | None,
    arena: str | None,
    rules: str | None,
    difficulty: "Difficulty",
    seed: int,
    as_json: bool,
) -> None:
    """Let a bot play many games, and count how they end.

    Plays the pack's adventure, or else the first built-in one. The first game has the seed, and each one
    after it the next number, so any of them can be played again alone.
    """
    wanted = Wanted(adventure, campaign, fight, level, arena, start=start, difficulty=difficulty, rules=rules)

    from game.cli.measures import comparison, summary
    from game.cli.measures.run import measure
    from game.cli.report import destination
    from game.cli.simulation import Trial
    from game.packs.library import load

    if report:
        destination.check(report)
    packs = wanted.packs(packs)
    library = load(*packs)
    box, own = library.box, adventures_in(library, packs)
    wanted = wanted.in_pack(box, own).settled(box, own=own)
    trial = Trial(bot, wanted, party == "random", packs, wanted.route(box, route))
    if compare and not comparison.covers(box, wanted):
        raise click.UsageError(
            "--compare weighs only Quest enemies. Try monsters one at a time, with --fight."
        )
    if compare is None:
        asked = report or any(map(comparison.is_new, wanted.enemies))
        compare = min(games, _USUAL_SKIRMISHES) if asked else 0
    enemies = comparison.subjects(box, wanted) if compare else []
    comparisons = [comparison.plan(box, enemy, trial) for enemy in enemies]
    run = measure(box, trial, range(seed, seed + games), comparisons, compare, jobs)

    for failure in run.tally.failures:
        output.notice(f"Seed {failure.seed} {failure.result}: {failure.cause}")
    if run.tally.failures:
        output.notice("To play one of these alone, repeat the command with --games 1 and its --seed.")
    if not as_json:
        summary.describe(run)
    if report:
        from game.cli.report.page import page

        destination.write(report, page(run))
        output.notice(f"The report is in {report}. Open it in a browser.")
    # Last, so that a report that cannot be written leaves its error as the only JSON.
    if as_json:
        output.say_json(run.as_json())
