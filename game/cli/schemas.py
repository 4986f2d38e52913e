"""`lanterns schemas`"""

from pathlib import Path

import click

from game.cli import output
from game.cli.options import ANY_PATH


@click.command()
@click.argument("folder", type=ANY_PATH, metavar="DIR")
def schemas(folder: Path) -> None:
    """Write this version's JSON Schemas into a pack, for an editor to complete and check its files."""
    from game.packs.files import read_manifest
    from game.packs.new_pack import schema_files

    read_manifest(folder)
    for place, content in schema_files().items():
        (folder / place).parent.mkdir(exist_ok=True)
        (folder / place).write_bytes(content)
        output.say(f"Wrote {folder / place}")
