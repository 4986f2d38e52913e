"""From the options of `lanterns text` to a game in progress."""

from collections.abc import Sequence
from pathlib import Path

from game.cli.options import BUILT_IN_CAMPAIGN, known
from game.packs.library import load
from game.quest.muster import suggested
from game.quest.rules import set_table
from game.saves import slots
from game.saves.sitting import Sitting


def start(
    path: Path | None, packs: Sequence[Path], adventure: str | None, campaign: str | None, seed: int
) -> Sitting:
    library = load(*packs)
    box = library.box
    if adventure is None:
        campaign = known("campaign", BUILT_IN_CAMPAIGN if campaign is None else campaign, box.campaigns)
        table = set_table(box, seed, campaign=campaign)
    else:
        adventure = known("adventure", adventure, box.adventures)
        table = set_table(box, seed, adventure=adventure, party=suggested(box))
    return Sitting.start(table, path, library.packs)


def resume(path: Path, packs: Sequence[Path], adventure: str | None, campaign: str | None) -> Sitting:
    """A save finds its own packs, unless they are given. One that has gone is named if it is missed."""
    library = load(*(packs or [folder for folder in slots.header(path).packs if folder.is_dir()]))
    sitting = Sitting.resume(library.box, path, packs=library.packs)
    state = sitting.game.table.state
    for wanted, saved in ((adventure, state.adventure), (campaign, state.campaign)):
        if wanted is not None and wanted.casefold() != saved:
            sitting.notices.append(f"{path} holds another game, which goes on in place of '{wanted}'.")
    return sitting
