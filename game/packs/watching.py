"""Reading content again whenever its files are saved.

The files are polled. A pack has few, and unlike the system's notices, polling is the same for every way of
saving, for a folder that is replaced whole, and on network drives.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.core.folders import ASSETS
from game.core.problems import BrokenFileError, Problem, RefusalError
from game.packs.files import MAPS, YAML, walk
from game.packs.library import BUILT_IN_MAPS, CONTENT, Library, is_built_in, load, load_afresh
from game.packs.pictures import PICTURES

_TILED = (*MAPS, ".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")
_READ = (*YAML, *_TILED, *PICTURES, ".gif", ".bmp", ".po")
_SECONDS_BETWEEN_LOOKS = 0.15

Stamps = Mapping[Path, tuple[int, ...]]


@dataclass(frozen=True)
class Edition:
    """The content as its files stood at one moment, or why it could not be read."""

    content: Library | RefusalError
    stamps: Stamps = field(default_factory=dict)

    def changed_since(self, earlier: "Edition") -> set[Path]:
        """The files that were saved, added or removed."""
        return {path for path, _ in self.stamps.items() ^ earlier.stamps.items()}


class Watcher:
    def __init__(
        self,
        packs: Sequence[Path],
        examine: Callable[[Library], list[Problem]] = lambda library: [],
        report: Callable[[RefusalError], None] = lambda refusal: None,
    ) -> None:
        """Of these packs, or with none of the built-in one. It reads them at once.

        `examine` finds faults that reading does not, and `report` is told of each edition that is refused.
        """
        self.reading = False
        self._packs, self._examine, self._report = packs, examine, report
        self._built_in = not packs or any(map(is_built_in, packs))
        self._seen = self._done = self._stamps()
        self.first = self._edition(self._seen)
        self._latest: deque[Edition] = deque(maxlen=1)
        if isinstance(self.first.content, RefusalError):
            report(self.first.content)

    def news(self) -> Edition | None:
        """The latest edition, once."""
        return self._latest.pop() if self._latest else None

    def look(self) -> None:
        """Changed files are read once they have stood still, because a save may be several writes."""
        before, self._seen = self._seen, self._stamps()
        if self._seen != before or self._seen == self._done:
            return
        self.reading = True
        edition = self._edition(self._seen)
        if self._stamps() == edition.stamps:
            self._done = edition.stamps
            self._latest.append(edition)
            if isinstance(edition.content, RefusalError):
                self._report(edition.content)
        self.reading = False

    @contextmanager
    def looking(self) -> Iterator[None]:
        """In a thread, so that the window goes on drawing."""
        over = threading.Event()

        def keep_looking() -> None:
            while not over.wait(_SECONDS_BETWEEN_LOOKS):
                self.look()

        threading.Thread(target=keep_looking, daemon=True).start()
        try:
            yield
        finally:
            over.set()

    def _edition(self, stamps: Stamps) -> Edition:
        try:
            if self._built_in:
                load_afresh()
            library = load(*self._packs)
            errors = [problem for problem in self._examine(library) if problem.severity == "error"]
            return Edition(BrokenFileError(*errors) if errors else library, stamps)
        except RefusalError as refusal:
            return Edition(refusal, stamps)
        except Exception as error:
            # A file can go at any moment of the reading. Whatever that breaks, the watching must go on.
            return Edition(RefusalError(f"The files cannot be read: {type(error).__name__}: {error}"), stamps)

    def _stamps(self) -> Stamps:
        stamps = {}
        for path in (path for folder in self._folders() for path in walk(folder.resolve(), _READ)):
            with suppress(OSError):
                status = path.stat()
                # A file that is renamed into place can have the time and size of the one before it.
                stamps[path] = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
        return stamps

    def _folders(self) -> Iterator[Path]:
        if self._built_in:
            yield from (CONTENT, BUILT_IN_MAPS, ASSETS / "figures", ASSETS / "scenes")
        for folder in self._packs:
            with suppress(OSError):
                # A folder that was named by mistake may be huge.
                if any(path.stem.lower() == "pack" for path in folder.iterdir()):
                    yield folder
