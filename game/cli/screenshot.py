"""`lanterns screenshot`"""

import re
from pathlib import Path

import click

from game.cli import pictures
from game.cli.options import ANY_PATH, adventure_option, known, language_option, pack_option
from game.cli.wanted import adventures_in

_SMALLEST = (1280, 720)
_LONGEST_SIDE = 8192


def _size(context: click.Context, option: click.Parameter, written: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,9})[xX×]([0-9]{1,9})", written.strip()):
        width, height = map(int, found.groups())
        if _SMALLEST[0] <= width <= _LONGEST_SIDE and _SMALLEST[1] <= height <= _LONGEST_SIDE:
            return width, height
    raise click.BadParameter(
        f"write a width and a height, from {_SMALLEST[0]}x{_SMALLEST[1]} to {_LONGEST_SIDE}x{_LONGEST_SIDE}."
    )


@click.command()
@click.argument("out", type=ANY_PATH, callback=pictures.png_only, metavar="OUT.png")
@click.option(
    "--screen", default="title", metavar="NAME", help="Such as title (the default), story or combat."
)
@click.option("--size", default="1920x1080", callback=_size, metavar="WxH", help="1920x1080 by default.")
@click.option("--text-size", type=click.Choice((100, 125, 150)), default=100, help="In percent.")
@language_option
@pack_option
@adventure_option
@click.option("--seed", type=int, default=1, metavar="N", help="Picks the game that is shown. 1 by default.")
def screenshot(
    out: Path,
    screen: str,
    size: tuple[int, int],
    text_size: int,
    packs: tuple[Path, ...],
    adventure: str | None,
    seed: int,
) -> None:
    """Draw a screen of a real game, with no display."""
    from game.packs.finding import with_named
    from game.packs.library import load
    from game.ui import shots

    screen = known("screen", screen, shots.SCREENS)
    library = load(*(folders := with_named(packs, adventure)))
    if adventure is None:
        adventure = next(iter(adventures_in(library, packs)), None)
    else:
        adventure = known("adventure", adventure, library.box.adventures)
    pictures.save(
        shots.take(screen, size, packs=folders, adventure=adventure, seed=seed, text_size=text_size), out
    )
