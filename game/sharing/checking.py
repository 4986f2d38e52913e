"""What a pack must pass before it is zipped or installed: all that `lanterns check` calls an error."""

import os
from dataclasses import replace
from pathlib import Path

from game.art.maps.survey import map_problems
from game.core.problems import BrokenFileError, Problem
from game.packs import portable
from game.packs.library import Library, inspect
from game.sharing.unzipping import unzip

_LONGEST_ID = 60


def examined(folder: Path | None) -> Library:
    """With all that `lanterns check` finds among its problems. The built-in pack by default."""
    library = inspect(folder)
    in_maps = [problem for each in library.own(library.maps).values() for problem in map_problems(each)]
    return replace(library, problems=tuple(sorted([*library.problems, *in_maps])))


def checked(folder: Path) -> Library:
    """Its problems are warnings. Raises BrokenFileError."""
    library = examined(folder)
    if errors := [problem for problem in library.problems if problem.severity == "error"]:
        raise BrokenFileError(*errors)
    if cause := _unfit_id(library.pack):
        raise BrokenFileError(Problem(str(folder / "pack.yaml"), 1, 1, cause))
    return library


def unzipped(source: Path, folder: Path, shown_as: Path) -> Library:
    """Unzips into a new folder, and checks that. Problems name their files as if under `shown_as`."""
    folder.mkdir()
    unzip(source, folder)
    try:
        return checked(folder)
    except BrokenFileError as error:
        raise BrokenFileError(*(_moved(each, folder, shown_as) for each in error.problems)) from None


def _moved(problem: Problem, folder: Path, to: Path) -> Problem:
    file, message = problem.file, problem.message
    for form in (os.path.realpath(folder), str(folder)):
        file, message = file.replace(form, str(to)), message.replace(form, str(to))
    return replace(problem, file=file, message=message)


def _unfit_id(pack: str) -> str | None:
    """A pack's id names its zip and its folder."""
    if not pack:
        return "This is the built-in pack, which everybody has."
    if len(pack) > _LONGEST_ID:
        return f"A pack's id may be {_LONGEST_ID} characters long. Shorten it."
    return (fault := portable.name_fault(pack)) and f"{fault} Give the pack another id."
