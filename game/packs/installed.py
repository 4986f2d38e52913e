"""Where the player's packs are: each in a folder named by its id. The title screen asks here."""

from contextlib import suppress
from pathlib import Path

from game.core.folders import user_folder


def packs_folder() -> Path:
    return user_folder().absolute() / "packs"


def stepping_aside() -> Path:
    """Holds a pack for the moment in which its update takes its place."""
    return packs_folder() / ".aside"


def folders() -> dict[str, Path]:
    """By id, in alphabetical order."""
    put_back()
    with suppress(OSError):
        paths = sorted(packs_folder().iterdir())
        return {
            path.name: path for path in paths if not path.name.startswith((".", "__MACOSX")) and path.is_dir()
        }
    return {}


def put_back() -> None:
    """An update that was cut short between its two renames leaves the old pack standing aside."""
    with suppress(OSError):
        for path in stepping_aside().iterdir():
            if not (packs_folder() / path.name).exists():
                path.rename(packs_folder() / path.name)
