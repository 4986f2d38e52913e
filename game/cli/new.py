"""`lanterns new`"""

import os
import shlex
from pathlib import Path

import click

from game.cli import output
from game.cli.options import ANY_PATH, known


@click.command()
@click.argument("folder", type=ANY_PATH, metavar="DIR")
@click.option(
    "--rules", default="quest", metavar="ID", help="Its rule set, such as tactical. Quest by default."
)
def new(folder: Path, rules: str) -> None:
    """Write a small, playable pack to start from, in a new or empty folder."""
    from game.packs.new_pack import create
    from game.rulesets import RULEBOOKS

    name = create(folder, known("rule set", rules, RULEBOOKS))
    place = _as_typed(folder)
    output.say(
        f"Made “{name.title}” in {folder}. Its id is {name.id}.",
        "",
        "Play it, and see each change as you save it:",
        f"  lanterns play --pack {place} --watch",
        "Change its .yaml files in any text editor, and its map in Tiled. Then look for mistakes:",
        f"  lanterns check {place}",
        "Let a bot find out how hard it is:",
        f"  lanterns simulate --pack {place} --games 20",
    )


def _as_typed(folder: Path) -> str:
    """So that the line can be pasted into a shell."""
    path = f".{os.sep}{folder}" if str(folder).startswith("-") else str(folder)
    if all(letter.isalnum() or letter in f"-_.:{os.sep}" for letter in path):
        return path
    return f'"{path}"' if os.name == "nt" else shlex.quote(path)
