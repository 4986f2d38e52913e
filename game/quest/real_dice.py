"""A table that rolls its own dice, and tells the game what they show."""

from typing import TYPE_CHECKING

from game.core import language
from game.core.decisions import GROUP, Decision, Flow, Option, Typing
from game.core.language import tr
from game.quest.dice import Roll

if TYPE_CHECKING:
    from game.quest.table import QuestTable


def ask(table: "QuestTable", roll: Roll, count: int) -> Flow[list[str]]:
    """The faces, or none if the game is to roll."""
    whose, own = table.state.options.real_dice, roll.roller in table.state.heroes
    wanted = whose == "all" or (whose == "heroes" and own)
    if not (wanted and count) or table.on_trial:
        return []
    dice, name = language.dice(count), table.name_of(roll.roller)
    prompt = (
        tr("Reroll {dice} for {name}.", dice=dice, name=name)
        if roll.faces
        else tr("Roll {dice} for {name}. {purpose}.", dice=dice, name=name, purpose=roll.purpose)
    )
    typing = Typing("dice", count, faces=tuple(dict.fromkeys(table.box.die.faces)))
    chosen = yield Decision(
        "dice",
        roll.roller if own else GROUP,
        prompt,
        [Option("roll", tr("Roll for me"), "roll")],
        typing=typing,
    )
    return (chosen.subject or "").split()
