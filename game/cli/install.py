"""`lanterns install`"""

from pathlib import Path

import click

from game.cli import output
from game.cli.options import ANY_PATH, json_option


@click.command()
@click.argument("source", type=ANY_PATH, metavar="ZIP")
@json_option
def install(source: Path, as_json: bool) -> None:
    """Add or update a pack, from its zip or its folder."""
    from game.cli import installed_packs
    from game.sharing import installing

    arrival = installing.install(source)
    label, replaced = arrival.label, arrival.replaced
    if as_json:
        output.say_json({**installed_packs.json_of(label), "replaced": replaced and str(replaced)})
        return
    output.say(f"{label.title} is {'updated' if replaced else 'installed'}, in {arrival.folder}.")
    if replaced:
        output.say(f"What it replaced is kept in {replaced}, until the next update.")
    if label.stories:
        first = label.stories[0]
        command = "text --campaign" if first.kind == "campaign" else "play --adventure"
        output.say(f"Play it from the title screen, or with: lanterns {command} {first.id}")
