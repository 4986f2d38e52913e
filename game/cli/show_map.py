"""`lanterns map`"""

from pathlib import Path

import click

from game.cli import output
from game.cli.options import ANY_PATH, json_option


@click.command("map")
@click.argument("file", type=ANY_PATH)
@json_option
def show_map(file: Path, as_json: bool) -> None:
    """Show how a Tiled map was read."""
    from game.board.describe import describe
    from game.board.text import draw_text
    from game.packs.tiled.reader import read_map

    board = read_map(file).board
    if as_json:
        output.say_json(describe(board))
    else:
        output.say(*draw_text(board).split("\n"))
