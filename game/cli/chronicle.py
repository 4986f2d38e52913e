"""`lanterns chronicle`"""

from pathlib import Path

import click

from game.cli import output
from game.cli.options import ANY_PATH
from game.cli.saved_games import saved_game


@click.command()
@click.argument("name")
@click.option("--out", type=ANY_PATH, metavar="FILE.html", help="By default, among your chronicles.")
def chronicle(name: str, out: Path | None) -> None:
    """Write the story of a saved game as a web page."""
    from game.printing.chronicle import export
    from game.saves.sitting import Sitting
    from game.sharing import resuming

    game = saved_game(name)
    library = resuming.library_for(game)
    output.say(
        f"Wrote {export(Sitting.resume(library.box, game.path, packs=library.packs, to_read=True), out)}"
    )
