"""Finding the packs of a saved game again."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.core import language
from game.core.language import tr
from game.core.problems import RefusalError
from game.packs import art_names, installed
from game.saves.slots import Header

if TYPE_CHECKING:
    from game.packs.library import Library


def missing(game: Header) -> list[str]:
    """At a glance, for a list of games: the packs that it needs and that are plainly not there."""
    return [key for key in game.needs if not game.packs[key].is_dir() and key not in installed.folders()]


def needs(packs: Sequence[str]) -> str:
    names = language.listed(f"‘{key}’" for key in packs)
    return (
        tr("needs the packs {names}", names=names)
        if len(packs) > 1
        else tr("needs the pack {names}", names=names)
    )


def offer(game: Header) -> str:
    """Of a damaged game: what is wrong, and what there is to go on from."""
    return tr(
        "{path} is damaged: {damage}. Its newest good backup is from {saved}.",
        path=game.path,
        damage=game.damage,
        saved=f"{game.saved:%d %b %Y, %H:%M}",
    )


def bring_portraits(game: Header) -> None:
    """So that a list of games can show heroes whose pictures are a pack's, without reading the pack."""
    for key, folder in game.packs.items():
        if any(picture.startswith(f"{key}:") for picture in game.pictures):
            from game.packs.pictures import Album

            art_names.bring(Album(folder, f"{key}:").files)


def library_for(game: Header, given: Sequence[Path] = ()) -> "Library":
    """Raises RefusalError, naming any pack that has gone. One that the game can do without is let go."""
    from game.packs.finding import find_again
    from game.packs.library import load

    found = find_again(game.packs, given)
    if lost := [key for key in game.needs if key not in found]:
        were = "; ".join(tr("the pack '{key}', from {packs}", key=key, packs=game.packs[key]) for key in lost)
        raise RefusalError(
            tr(
                "“{game}” cannot be opened without {were}. The save is kept as it is. Install what "
                "is missing, or put it back, and the game goes on.",
                game=game.name,
                were=were,
            )
        )
    return load(*dict.fromkeys([*found.values(), *given]))
