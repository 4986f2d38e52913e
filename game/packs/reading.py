"""How a name in a pack is looked up."""

from collections.abc import Collection
from dataclasses import dataclass

from game.effects.terms import Reading
from game.packs.finding import pack_of
from game.packs.pictures import Album

_PICTURES = ("picture", "scene")


@dataclass(kw_only=True)
class PackReading(Reading):
    album: Album
    packs: Collection[str]
    """The ids of this pack and of those that were read before it."""

    def resolve(self, kind: str, name: str) -> str:
        try:
            return (kind in _PICTURES and self.album.take(name)) or super().resolve(kind, name)
        except ValueError as error:
            raise ValueError(self._better_cause(kind, name) or error) from None

    def _better_cause(self, kind: str, name: str) -> str | None:
        if (pack := pack_of(name)) and pack not in self.packs:
            return f"'{name}' needs the pack '{pack}'. Install that first."
        return self.album.hint(name) if kind in _PICTURES else None
