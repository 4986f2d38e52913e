"""`lanterns list`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli import output
from game.cli.options import json_option, pack_option
from game.core.problems import RefusalError

if TYPE_CHECKING:
    from game.story.adventure import Adventure


@click.command("list")
@pack_option
@json_option
def list_adventures(packs: tuple[Path, ...], as_json: bool) -> None:
    """List the adventures."""
    from game.packs import installed
    from game.packs.library import load
    from game.sharing.labels import open_pack

    library = load(*packs)
    adventures = dict(library.box.adventures)
    for pack in installed.folders():
        if pack not in library.packs:
            try:
                other = open_pack(pack)
                adventures |= other.own(other.box.adventures)
            except RefusalError as refusal:
                output.notice(str(refusal))
    rows = [
        {"id": key, "title": each.outline.title, "rules": each.outline.rules, "level": each.outline.level}
        for key, each in sorted(adventures.items(), key=_by_pack_and_level)
    ]
    if as_json:
        output.say_json(rows)
    else:
        output.say_table([("Id", "Title", "Rules", "Level"), *([*map(str, row.values())] for row in rows)])


def _by_pack_and_level(listed: "tuple[str, Adventure]") -> tuple[str, int]:
    key, adventure = listed
    return key.rpartition(":")[0], adventure.outline.level
