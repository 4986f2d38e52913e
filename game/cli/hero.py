"""`lanterns hero`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli import output
from game.cli.options import ANY_PATH, json_option, pack_option
from game.core import words

if TYPE_CHECKING:
    from game.d20.parts import Rules
    from game.d20.shelf import D20Shelf
    from game.d20.state import Hero


@click.command()
@click.argument("file", type=ANY_PATH, metavar="FILE")
@pack_option
@json_option
def hero(file: Path, packs: tuple[Path, ...], as_json: bool) -> None:
    """Work out a d20 hero's sheet from a build file."""
    from game.cli.terminal import character
    from game.d20.party import sheets
    from game.d20.shelf import D20Shelf
    from game.packs.builds import read_hero
    from game.packs.library import load

    library = load(*packs)
    rules, built = read_hero(file, library)
    shelf = library.box.shelves[rules.id]
    assert isinstance(shelf, D20Shelf)
    if as_json:
        output.say_json(_as_json(shelf, rules, built))
    else:
        output.say(*character.lines(sheets.written_out(shelf, rules, "", built)))


def _as_json(shelf: "D20Shelf", rules: "Rules", built: "Hero") -> dict[str, object]:
    from game.d20.party import sheets

    sheet, shown = sheets.numbers_of(shelf, rules, built), sheets.written_out(shelf, rules, "", built)
    strikes = {
        words.spoken(strike.item or strike.id) + " (thrown)" * strike.id.endswith("-thrown"): {
            **dict(zip(("attack", "second", "third"), sheets.attacks(rules, strike), strict=False)),
            "damage": sheets.damage(strike),
        }
        for strike in sheets.listed_strikes(sheet, built)
    }
    return {
        "abilities": dict(sheet.abilities),
        **({"scores": dict(sheet.scores)} if sheet.scores else {}),
        **{number.id.replace("-", "_"): number.amount for number in shown.stats},
        "strikes": strikes,
        "skills": {number.id: number.amount for number in shown.skills},
    }
