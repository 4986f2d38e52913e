"""`lanterns paint`"""

import click

from game.cli import output
from game.core import words


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--force", is_flag=True, help="Paint even what is up to date.")
def paint(names: tuple[str, ...], force: bool) -> None:
    """Bake the built-in art from its recipes.

    A NAME is a picture (maps/beacon, or beacon) or a folder of them (figures, scenes, maps).
    """
    from game.art.bake import bake

    written = bake(force, names, lambda name: output.notice(f"Painting {name}"))
    output.say(f"Painted {words.counted(len(written), 'picture')}." if written else "The art is up to date.")
