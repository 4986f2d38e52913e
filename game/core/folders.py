"""Where the game's own files and the player's files are."""

import os
from pathlib import Path

import platformdirs

_APP = "four-lanterns"
_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries content/, maps/ and assets/ inside the package; a checkout keeps them beside it.
BUILT_IN = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = BUILT_IN / "assets"


def user_folder() -> Path:
    home = os.environ.get("LANTERNS_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path(_APP, appauthor=False)


def cache_folder() -> Path:
    if os.environ.get("LANTERNS_HOME"):
        return user_folder() / "cache"
    return platformdirs.user_cache_path(_APP, appauthor=False)
