"""`lanterns packs`"""

import click

from game.cli import output
from game.cli.options import json_option
from game.core import words
from game.packs.installed import packs_folder
from game.sharing.labels import Label, survey


@click.command("packs")
@json_option
def installed_packs(as_json: bool) -> None:
    """List the installed packs."""
    labels = survey()
    if as_json:
        output.say_json([json_of(label) for label in labels])
        return
    for label in labels:
        state = f"It cannot be played. {label.fault}" if label.fault else words.sentence(label.holds)
        output.say(f"{label.id}: {words.sentence(label.title)} {state}".rstrip())
        for story in label.stories:
            output.say(f"  --{story.kind} {story.id}: {words.sentence(story.title)} {story.detail}.")
    output.say(f"They are in {packs_folder()}." if labels else "No packs. To add one: lanterns install ZIP")


def json_of(label: Label) -> dict[str, object]:
    return {
        "id": label.id,
        "title": label.title,
        "folder": str(packs_folder() / label.id),
        "campaigns": [story.id for story in label.stories if story.kind == "campaign"],
        "adventures": [story.id for story in label.stories if story.kind == "adventure"],
        "problem": label.fault or None,
    }
