"""`lanterns play`"""

from pathlib import Path

import click

from game.cli import options
from game.cli.start import Start, start_options
from game.cli.wanted import Wanted, adventures_in


@click.command()
@options.pack_option
@options.adventure_option
@options.campaign_option
@start_options
@options.fight_option
@options.level_option
@options.map_option
@options.seed_option
def play(
    packs: tuple[Path, ...],
    adventure: str | None,
    campaign: str | None,
    start: Start,
    fight: str | None,
    level: int | None,
    arena: str | None,
    seed: int,
) -> None:
    """Open the window straight into an adventure or a skirmish."""
    wanted = Wanted(adventure, campaign, fight, level, arena, start=start)

    from game.packs.library import load
    from game.ui import app, openings

    # An author hears of a fault in the terminal, before any window opens.
    library = load(*wanted.packs(packs))
    box, own = library.box, adventures_in(library, packs)
    table = wanted.in_pack(box, own).settled(box, own=own).table(box, seed)
    app.run(
        lambda stage: (openings.try_out if wanted.is_a_trial else openings.sit_down)(stage, library, table)
    )
