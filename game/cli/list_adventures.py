"""`lanterns list`"""

from pathlib import Path

import click

from game.cli import output
from game.cli.options import json_option, pack_option


@click.command("list")
@pack_option
@json_option
def list_adventures(packs: tuple[Path, ...], as_json: bool) -> None:
    """List the adventures."""
    from game.packs.library import load

    rows = [
        {"id": key, "title": each.outline.title, "rules": each.outline.rules, "level": each.outline.level}
        for key, each in load(*packs).box.adventures.items()
    ]
    if as_json:
        output.say_json(rows)
    else:
        output.say_table([("Id", "Title", "Rules", "Level"), *([*map(str, row.values())] for row in rows)])
