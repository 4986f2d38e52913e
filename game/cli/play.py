"""`lanterns play`"""

from pathlib import Path

import click

from game.cli import options
from game.cli.wanted import Wanted


@click.command()
@options.pack_option
@options.adventure_option
@options.fight_option
@options.level_option
@options.map_option
@options.seed_option
def play(
    packs: tuple[Path, ...],
    adventure: str | None,
    fight: str | None,
    level: int | None,
    arena: str | None,
    seed: int,
) -> None:
    """Open the window straight into an adventure or a skirmish."""
    wanted = Wanted(adventure, None, fight, level, arena)

    from game.packs.library import load
    from game.ui import app, openings

    # An author hears of a fault in the terminal, before any window opens.
    library = load(*packs)
    table = wanted.settled(library.box).table(library.box, seed)
    app.run(lambda stage: openings.sit_down(stage, library, table))
