"""Painting the built-in art ahead of time, because painting takes seconds and loading does not.

assets/baked.json records what each picture was painted from, so that only what changed is painted again.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from pathlib import Path

import pygame as pg

from game.art.figures.painter import FigurePainter
from game.art.gallery import BUILT_IN_MAPS, map_fingerprint, save_picture
from game.art.maps.painter import paint_map
from game.art.scenes.painter import paint_scene, scene_fingerprint, scene_recipe_ids
from game.core.folders import ASSETS
from game.core.problems import RefusalError
from game.packs.tiled.reader import read_map

_RECORD = "baked.json"


@dataclass(frozen=True)
class _Picture:
    folder: str
    id: str
    fingerprint: Callable[[], str]
    paint: Callable[[], pg.Surface]

    @property
    def name(self) -> str:
        return f"{self.folder}/{self.id}"

    @property
    def path(self) -> Path:
        return ASSETS / f"{self.name}.webp"

    @property
    def answers_to(self) -> set[str]:
        return {self.name, self.folder, self.id}

    def is_stale(self, record: dict[str, str]) -> bool:
        return not self.path.is_file() or record.get(self.name) != self.fingerprint()


def bake(
    force: bool = False, only: Sequence[str] = (), report: Callable[[str], None] | None = None
) -> list[Path]:
    """Paint what is stale, or everything with `force`, and return the files written.

    `only` takes names (`maps/beacon`), bare ids (`beacon`) and folders (`maps`). `report` is told each
    picture's name before it is painted.
    """
    pictures = list(_pictures())
    names = {picture.name for picture in pictures}
    record = {name: fingerprint for name, fingerprint in _read_record().items() if name in names}
    written = []
    for picture in _chosen(pictures, only):
        if force or picture.is_stale(record):
            if report:
                report(picture.name)
            record[picture.name] = picture.fingerprint()
            save_picture(picture.paint(), picture.path)
            # After every picture, so that an interrupted bake keeps what it has done.
            _write_record(record)
            written.append(picture.path)
    return written


def stale() -> list[str]:
    """The names of the pictures that are missing, or whose sources have changed since they were baked."""
    record = _read_record()
    return [picture.name for picture in _pictures() if picture.is_stale(record)]


def _pictures() -> Iterator[_Picture]:
    figures = FigurePainter(ASSETS / "recipes" / "figures")
    for name in figures.ids():
        yield _Picture("figures", name, partial(figures.fingerprint, name), partial(figures.paint, name))
    for name in scene_recipe_ids():
        yield _Picture("scenes", name, partial(scene_fingerprint, name), partial(paint_scene, name))
    for path in sorted(BUILT_IN_MAPS.glob("*.tmx")):
        yield _map(path)


def _map(path: Path) -> _Picture:
    """The map is read only when asked about, so that a broken one does not stop a figure being baked."""
    return _Picture(
        "maps", path.stem, lambda: map_fingerprint(read_map(path)), lambda: paint_map(read_map(path))
    )


def _chosen(pictures: list[_Picture], only: Sequence[str]) -> list[_Picture]:
    known = {name for picture in pictures for name in picture.answers_to}
    for name in only:
        if name not in known:
            hint = "".join(f" Did you mean {near!r}?" for near in get_close_matches(name, known, n=1))
            raise RefusalError(f"There is no picture called {name!r}.{hint}")
    return [picture for picture in pictures if not only or picture.answers_to.intersection(only)]


def _read_record() -> dict[str, str]:
    """A missing or damaged record vouches for nothing."""
    try:
        record = json.loads((ASSETS / _RECORD).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def _write_record(record: dict[str, str]) -> None:
    (ASSETS / _RECORD).write_bytes(json.dumps(record, indent=2, sort_keys=True).encode() + b"\n")
