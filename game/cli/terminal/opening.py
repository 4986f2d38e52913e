"""From the options of `lanterns text` to a game in progress."""

from collections.abc import Sequence
from pathlib import Path

import click

from game.cli import output
from game.cli.wanted import Wanted, adventures_in
from game.core.answers import NotAnOptionError, checked
from game.core.decisions import Typing
from game.core.problems import RefusalError
from game.packs.library import load
from game.saves import slots
from game.saves.sitting import Sitting
from game.sharing.resuming import library_for, offer
from game.story.showing import sheet


def tidied(name: str) -> str:
    try:
        return checked(name, Typing("text", slots.LONGEST_NAME))
    except NotAnOptionError as error:
        raise click.UsageError(str(error)) from None


def start(
    path: Path | None, packs: Sequence[Path], wanted: Wanted, seed: int, name: str | None, listed: bool
) -> Sitting:
    """A game that will be `listed` among the player's others gets a name that none of them has."""
    library = load(*wanted.packs(packs))
    wanted = wanted.settled(library.box, whole_campaign=True, own=adventures_in(library, packs))
    table = wanted.table(library.box, seed, name=name or "")
    if listed:
        table.state.name = slots.free_name(sheet(table).name)
    return Sitting.start(table, path, library.packs)


def offer_the_backup(game: slots.Header, ask: bool) -> None:
    """Raises RefusalError unless the player takes it."""
    if ask and output.confirmed(f"{offer(game)} Go on from there? The damaged file will be kept."):
        return
    raise RefusalError(f"{offer(game)} Nothing was changed. To go on from there, add --restore.")


def resume(game: slots.Header, packs: Sequence[Path], wanted: Wanted) -> Sitting:
    """A save finds its own packs, unless they are given."""
    library, path = library_for(game, packs), game.path
    sitting = Sitting.resume(library.box, path, packs=library.packs)
    state = sitting.game.table.state
    fight = ",".join(state.skirmish.enemies) if state.skirmish else None
    for asked, saved in (
        (wanted.adventure, state.adventure),
        (wanted.campaign, state.campaign),
        (wanted.fight, fight),
    ):
        if asked is not None and asked.casefold() != saved:
            sitting.notices.append(f"{path} holds another game, which goes on in place of '{asked}'.")
    if wanted.is_a_trial:
        sitting.notices.append(f"{path} holds a game that has begun, which goes on from where it was left.")
    return sitting
