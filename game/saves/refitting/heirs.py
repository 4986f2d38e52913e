"""What has become of an id, now that the content has changed."""

from collections.abc import Collection, Mapping

from game.effects.spelling import loose_id, plain_id


class Heirs:
    def __init__(self, renamed: Mapping[str, str]) -> None:
        self._renamed = renamed

    def of(
        self, key: str, now: Collection[str], was: Mapping[str, object] | None = None, owner: str = ""
    ) -> str | None:
        """The id that a thing has now, if it is still there. `owner` is what it is an own id of.

        Given the things as they `were`, a rename that the pack does not declare is guessed.
        """
        if key in now:
            return key
        heir = self._declared(key, now, owner)
        if heir is None and was is not None and isinstance(now, Mapping):
            return _guessed(key, was, now)
        return heir

    def _declared(self, key: str, now: Collection[str], owner: str) -> str | None:
        pack, colon, bare = key.rpartition(":")
        scope, name = (f"{owner}/", plain_id(key)) if owner else (pack + colon, bare)
        if scope + name not in self._renamed:
            return None
        spellings, seen = {loose_id(each): each for each in now}, set()
        while name not in seen and scope + name in self._renamed:
            seen.add(name)
            name = self._renamed[scope + name]
            # As everywhere in a pack, its own ids come before the built-in ones.
            if heir := spellings.get(loose_id(scope + name)) or spellings.get(loose_id(name)):
                return heir
        return None


def _guessed(key: str, was: Mapping[str, object], now: Mapping[str, object]) -> str | None:
    """A new id under which it is otherwise the same, or alone."""
    new = [each for each in now if each not in was]
    twins = [each for each in new if now[each] == was.get(key)]
    alone = len(new) == 1 and [each for each in was if each not in now] == [key]
    return next(iter(twins), new[0] if alone else None)
