"""The options that several commands share."""

import random
from collections.abc import Collection
from pathlib import Path

import click

from game.core.problems import did_you_mean

BUILT_IN_CAMPAIGN = "the-long-dusk"

# Whether a path can be used is left to whatever reads it: that is a fault in a file, not wrong usage.
ANY_PATH = click.Path(path_type=Path, readable=False)

pack_option = click.option(
    "--pack", "packs", type=ANY_PATH, multiple=True, metavar="DIR", help="Add a pack. May be repeated."
)
adventure_option = click.option("--adventure", metavar="ID", help="One adventure, with a ready party.")
campaign_option = click.option("--campaign", metavar="ID", help="A campaign, from its start.")
seed_option = click.option(
    "--seed",
    type=int,
    default=lambda: random.getrandbits(64),
    metavar="N",
    help="The same seed and answers give the same game. Random by default.",
)
fight_option = click.option("--fight", metavar="ENEMY[,ENEMY...]", help="One skirmish against these enemies.")
level_option = click.option(
    "--level",
    type=click.IntRange(1, 8),
    metavar="N",
    help="The party's level. By default the adventure's, or that of a skirmish's strongest enemy.",
)
difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(("gentle", "rulebook", "grim"), case_sensitive=False),
    default="rulebook",
    help="The rulebook's by default.",
)


def _speak(context: click.Context, option: click.Parameter, code: str | None) -> None:
    if code is not None:
        from game.packs import translations

        if code != translations.PSEUDO and not translations.code_of(code):
            raise click.BadParameter("write the code of a language, such as fr or pt_BR.")
        translations.choose(code)


language_option = click.option(
    "--language", callback=_speak, expose_value=False, metavar="CODE", help="Use the packs' translations."
)
rules_option = click.option(
    "--rules",
    metavar="ID",
    help="The rule set of a skirmish, such as quest or tactical. By default, the one that has its enemies.",
)
map_option = click.option("--map", "arena", metavar="ID", help="The map of a skirmish.")
json_option = click.option("--json", "as_json", is_flag=True, help="Write only JSON to standard output.")


def known(kind: str, name: str, choices: Collection[str]) -> str:
    """The id that an option names. Naming none is wrong usage."""
    if (key := name.strip().casefold()) in choices:
        return key
    raise unknown(kind, name, choices)


def unknown(kind: str, name: str, choices: Collection[str]) -> click.UsageError:
    from game.sharing.labels import remembered

    key, packs = name.strip().casefold(), remembered()
    near = [*choices, *(story.id for each in packs for story in each.stories if story.kind == kind)]
    in_packs = [each for each in near if each.endswith(f":{key}")]
    hint = f" Did you mean '{in_packs[0]}'?" if in_packs else did_you_mean(key, dict.fromkeys(near))
    pack, colon, _ = key.partition(":")
    if colon and pack not in {*(each.partition(":")[0] for each in near), *(each.id for each in packs)}:
        hint += f" Install the pack '{pack}', or give its folder with --pack."
    return click.UsageError(f"There is no {kind} called '{name}'.{hint}")
