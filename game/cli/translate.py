"""`lanterns translate`"""

from pathlib import Path

import click

from game.cli import output
from game.cli.options import ANY_PATH


@click.command()
@click.argument("folder", type=ANY_PATH, metavar="DIR")
@click.argument("written", metavar="LANGUAGE")
@click.option("--built-in", is_flag=True, help="Also the interface and the built-in campaign.")
def translate(folder: Path, written: str, built_in: bool) -> None:
    """Write or update a pack's translation file for a language, such as fr or pt_BR."""
    from game.packs import templates, translations

    if (code := translations.code_of(written)) is None:
        raise click.UsageError(f"'{written}' is not the code of a language. Write one such as fr or pt_BR.")
    path, lines, done = templates.write(folder, code, built_in)
    output.say(
        f"Wrote {path}: {done:,} of {lines:,} lines are translated. Fill in the rest with any PO editor."
    )
