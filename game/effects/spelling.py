"""The many ways in which people write one key or id."""

import re
from functools import lru_cache

_SPELLINGS = {"defence": "defense", "armour": "armor", "color": "colour", "flavor": "flavour"}
_EITHER_SPELLING = re.compile("|".join(_SPELLINGS))


def plain_id(text: str) -> str:
    return text.strip().casefold()


@lru_cache(maxsize=4096)
def plain_key(text: str) -> str:
    key = re.sub(r"[\s-]+", "_", plain_id(text))
    return _SPELLINGS.get(key, key)


def loose_id(text: str) -> str:
    """The same for `Leather-Armour` and `leather-armor`."""
    return _EITHER_SPELLING.sub(lambda found: _SPELLINGS[found[0]], plain_id(text))
