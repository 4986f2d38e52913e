"""The ways into a game. The engine is imported only here and only now, so that the title opens at once."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.saves import slots
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.ui.screens.adventure import AdventureScreen


def campaign(stage: Stage, seed: int | None = None) -> "AdventureScreen":
    """The built-in campaign, from the choice of a party."""
    return _start(stage, (), None, seed)


def adventure(stage: Stage, packs: Sequence[Path], name: str, seed: int | None) -> "AdventureScreen":
    """One adventure, with a party ready made."""
    return _start(stage, packs, name, seed)


def _start(stage: Stage, packs: Sequence[Path], name: str | None, seed: int | None) -> "AdventureScreen":
    from game.packs.library import load
    from game.quest import muster
    from game.quest.rules import set_table
    from game.saves.sitting import Sitting
    from game.ui.screens.adventure import AdventureScreen

    library = load(*packs)
    box, seed = library.box, secrets.randbits(63) if seed is None else seed
    if name is None:
        table = set_table(box, seed, campaign=next(iter(box.campaigns)))
    else:
        table = set_table(box, seed, adventure=name, party=muster.suggested(box))
    return AdventureScreen(
        stage, library, lambda watch: Sitting.start(table, slots.new_path(), library.packs, watch)
    )


def saved_game(stage: Stage, header: slots.Header) -> "AdventureScreen":
    from game.packs.library import load
    from game.saves.sitting import Sitting
    from game.ui.screens.adventure import AdventureScreen

    library = load(*header.packs)
    return AdventureScreen(stage, library, lambda watch: Sitting.resume(library.box, header.path, watch))
