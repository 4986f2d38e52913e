"""`lanterns map`"""

from pathlib import Path

import click

from game.cli import output, pictures
from game.cli.options import ANY_PATH, json_option, known


@click.command("map")
@click.argument("file", type=ANY_PATH)
@click.option(
    "--picture",
    type=ANY_PATH,
    callback=pictures.png_only,
    metavar="OUT.png",
    help="Draw it over the painted map.",
)
@click.option("--from", "origin", metavar="SPACE", help="In the picture, show this space's lines of sight.")
@json_option
def show_map(file: Path, picture: Path | None, origin: str | None, as_json: bool) -> None:
    """Show how a Tiled map was read."""
    from game.board.describe import describe
    from game.board.text import draw_text
    from game.packs.tiled.reader import read_map

    if origin is not None and picture is None:
        raise click.UsageError("--from goes with --picture.")
    map_file = read_map(file)
    board = map_file.board
    if picture:
        from game.ui.workshop import overlay

        spaces = {space.casefold(): space for space in board.spaces}
        seen_from = "" if origin is None else spaces[known("space", origin, spaces)]
        pictures.save(overlay.picture(map_file, seen_from), picture)
    if as_json:
        output.say_json(describe(board))
    else:
        output.say(*draw_text(board).split("\n"))
