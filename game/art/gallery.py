"""Finished pictures. Figures and scenes are shared: copy one before drawing on it."""

import hashlib
import json
import uuid
from collections.abc import Callable, Set
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import pygame as pg

from game.art.table import cache as sprites
from game.core import keeping
from game.core.folders import ASSETS, BUILT_IN, cache_folder
from game.packs import art_names

if TYPE_CHECKING:
    from game.packs.tiled.model import MapFile

# The part of every figure that holds its head, as fractions: left, top, width, height. It is square.
FACE = (0.17, 0.14, 0.66, 0.55)
BUILT_IN_MAPS = BUILT_IN / "maps"
# An author leaves a picture behind with every edit.
MOST_CACHED_MAPS = 40

_edited: set[Path] = set()


def outdate(files: Set[Path]) -> None:
    """These have been saved since the game began, so what was baked or loaded from them will not do."""
    _edited.update(files)
    if any(path.is_relative_to(ASSETS) for path in files):
        for remembering in (figure_ids, scene_ids, _scene):
            remembering.cache_clear()
        sprites.forget()


@cache
def figure_ids() -> tuple[str, ...]:
    return _ids("figures")


@cache
def scene_ids() -> tuple[str, ...]:
    return _ids("scenes")


def figure(figure_id: str) -> pg.Surface:
    """A 600 x 720 bust, or a hooded stranger if there is no picture by that name."""
    if (file := art_names.brought(figure_id)) and (own := _own_figure(file)):
        return own
    if emblem := art_names.emblem_of(figure_id):
        return _emblem(*emblem)
    return _figure(figure_id if figure_id in figure_ids() else "unknown")


def scene(scene_id: str) -> pg.Surface:
    """Any thread may call it. Scenes are large and few are kept, so keep what is made of one by its id."""
    if file := art_names.brought(scene_id):
        return _own_scene(file) or _scene("title")
    if scene_id not in scene_ids():
        raise KeyError(f"There is no scene called {scene_id!r}.")
    return _scene(scene_id)


def plate(scene_id: str, size: tuple[int, int]) -> pg.Surface:
    """A scene as the story book shows it."""
    return _plate(scene_id, art_names.brought(scene_id), size)


def has_plate(scene_id: str, size: tuple[int, int]) -> bool:
    return sprites.holds(_plate, scene_id, art_names.brought(scene_id), size)


def map_picture(map_file: "MapFile", progress: Callable[[float], None] | None = None) -> pg.Surface:
    """A built-in map's baked picture. Any other map is painted once, which takes seconds, and cached.

    Any thread may call it, and the surface is the caller's own. `progress` rises to 1.
    """
    picture = None
    unedited = _edited.isdisjoint(path.resolve() for path in map_file.sources)
    if unedited and map_file.path.resolve().parent == BUILT_IN_MAPS.resolve():
        picture = _readable(ASSETS / "maps" / f"{map_file.path.stem}.webp")
    picture = picture or _painted_once(map_file, progress)
    if progress:
        progress(1.0)
    return picture


def map_fingerprint(map_file: "MapFile") -> str:
    """Changes with the map's files and the terrain recipes, but not with their place or line endings."""
    from game.art.maps.recipes import RECIPES

    terrain = _parsed(*(path.read_bytes() for path in RECIPES))
    files = [_digest(path.read_bytes().replace(b"\r\n", b"\n")) for path in map_file.sources]
    return _digest(json.dumps([files, terrain]).encode())


def save_picture(picture: pg.Surface, path: Path) -> None:
    """Write a WebP under another name first, so that no reader ever finds half of it."""
    from PIL import Image

    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{uuid.uuid4().hex}.part")
    try:
        # A map is shown at half its size on most screens, which hides the loss and halves the download.
        quality = 76 if picture.width * picture.height > 2_500_000 else 90
        Image.frombytes("RGB", picture.size, pg.image.tobytes(picture, "RGB")).save(
            draft, "WEBP", quality=quality
        )
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@lru_cache(maxsize=1)
def _parsed(*recipes: bytes) -> list[object]:
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [yaml.load(each, loader) for each in recipes]


def _painted_once(map_file: "MapFile", progress: Callable[[float], None] | None) -> pg.Surface:
    from game.art.maps.painter import paint_map

    try:
        cached = cache_folder() / "maps" / f"{_cache_key(map_file)}.webp"
    except OSError:  # One of its files has gone since the map was read.
        return paint_map(map_file, progress=progress)
    if picture := _readable(cached):
        return picture
    picture = paint_map(map_file, progress=progress)
    with keeping.if_possible("cache"):
        save_picture(picture, cached)
        _drop_oldest(cached.parent)
    return picture


def _cache_key(map_file: "MapFile") -> str:
    """What was read counts too: the files may have been edited since, and would then name the wrong map."""
    board = map_file.board
    drawn = (map_file.layers, map_file.props, map_file.lights, map_file.properties)
    return _digest(repr((map_fingerprint(map_file), board.width, board.height, board.walls, drawn)).encode())


def _drop_oldest(folder: Path) -> None:
    for path in sorted(folder.glob("*.webp"), key=lambda path: path.stat().st_mtime)[:-MOST_CACHED_MAPS]:
        path.unlink(missing_ok=True)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _readable(path: Path) -> pg.Surface | None:
    try:
        return pg.image.load(path)
    except (OSError, pg.error):
        return None


@sprites.cached
def _own_figure(file: art_names.PictureFile) -> pg.Surface | None:
    from game.art import mounting

    return _unless_spoilt(mounting.bust, file.path)


@lru_cache(maxsize=2)
def _own_scene(file: art_names.PictureFile) -> pg.Surface | None:
    from game.art import mounting

    return _unless_spoilt(mounting.scene, file.path)


@sprites.cached
def _emblem(icon: str, name: str) -> pg.Surface:
    from game.art import mounting

    return mounting.emblem(icon, name)


def _unless_spoilt(mount: Callable[[Path], pg.Surface], path: Path) -> pg.Surface | None:
    """A file may be damaged or deleted in the middle of a game, which must go on."""
    from game.packs.images import UnusableImageError

    try:
        return mount(path)
    except UnusableImageError:
        return None


def _ids(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ASSETS / folder).glob("*.webp")))


@sprites.cached
def _figure(name: str) -> pg.Surface:
    return pg.image.load(ASSETS / "figures" / f"{name}.webp")


@lru_cache(maxsize=2)
def _scene(name: str) -> pg.Surface:
    return pg.image.load(ASSETS / "scenes" / f"{name}.webp")


@sprites.cached
def _plate(scene_id: str, version: art_names.PictureFile | None, size: tuple[int, int]) -> pg.Surface:
    from game.art.table.book import torn

    return torn(scene(scene_id), size)
