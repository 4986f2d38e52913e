"""A table that rolls its own dice, and tells the game what they show."""

from typing import TYPE_CHECKING

from game.core import words
from game.core.decisions import GROUP, Decision, Flow, Option, Typing
from game.quest.dice import Roll

if TYPE_CHECKING:
    from game.quest.table import QuestTable

_FOR_ME = Option("roll", "Roll for me", "roll")


def ask(table: "QuestTable", roll: Roll, count: int) -> Flow[list[str]]:
    """The faces, or none if the game is to roll."""
    whose, own = table.state.options.real_dice, roll.roller in table.state.heroes
    wanted = whose == "all" or (whose == "heroes" and own)
    if not (wanted and count) or table.on_trial:
        return []
    verb = "Reroll" if roll.faces else "Roll"
    prompt = f"{verb} {words.dice(count)} for {table.name_of(roll.roller)}. {roll.purpose}."
    typing = Typing("dice", count, faces=tuple(dict.fromkeys(table.box.die.faces)))
    chosen = yield Decision("dice", roll.roller if own else GROUP, prompt, [_FOR_ME], typing=typing)
    return (chosen.subject or "").split()
