"""`lanterns play`"""

from pathlib import Path

import click

from game.cli.options import BUILT_IN_CAMPAIGN, adventure_option, known, pack_option, seed_option


@click.command()
@pack_option
@adventure_option
@seed_option
def play(packs: tuple[Path, ...], adventure: str | None, seed: int) -> None:
    """Open the window straight into an adventure."""
    from game.packs.library import load
    from game.ui import app

    # An author hears of a fault in the terminal, before any window opens.
    box = load(*packs).box
    wanted = box.campaigns[BUILT_IN_CAMPAIGN].start if adventure is None else adventure
    app.run(packs=packs, adventure=known("adventure", wanted, box.adventures), seed=seed)
