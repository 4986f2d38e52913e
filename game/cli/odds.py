"""`lanterns odds`"""

import click

from game.cli import output
from game.cli.options import json_option
from game.core import words

_MOST_DICE = 200


# A negative number would otherwise be taken for an option, and be refused in confusing words.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("dice", type=click.IntRange(0, _MOST_DICE), metavar="N")
@json_option
def odds(dice: int, as_json: bool) -> None:
    """Give the exact odds for N Quest Dice."""
    from game.packs.library import load
    from game.quest.dice import at_least

    chances = at_least(load().box.die.faces, dice)
    if as_json:
        output.say_json({"at_least": chances})
        return
    output.say(f"Rolling {words.dice(dice)}, before stars are spent:")
    rows = [(f"{count} or more", _percent(chance)) for count, chance in enumerate(chances)]
    output.say_table([("Successes", "Chance"), *rows])


def _percent(chance: float) -> str:
    return "<0.01%" if chance < 0.0001 else ">99.99%" if 0.9999 < chance < 1 else f"{chance:.2%}"
