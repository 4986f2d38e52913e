"""`lanterns uninstall`"""

import click

from game.cli import output
from game.core.problems import did_you_mean
from game.packs import installed


@click.command()
@click.argument("name", metavar="ID")
@click.option("--yes", is_flag=True, help="Do not ask.")
def uninstall(name: str, yes: bool) -> None:
    """Remove an installed pack. Its saved games are kept."""
    packs = installed.folders()
    key = name if name in packs else name.strip().casefold()
    if key not in packs:
        raise click.UsageError(f"No pack called '{name}' is installed.{did_you_mean(key, packs)}")
    if not (yes or output.confirmed(f"Delete {packs[key]} for good?")):
        output.notice(f"{key} is kept.")
        return

    from game.sharing.installing import remove

    remove(key)
    output.notice(f"{key} is removed. Its saved games will open if it is installed again.")
