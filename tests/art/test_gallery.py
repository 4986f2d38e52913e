import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pygame as pg
import pytest

from game.art import gallery
from game.art.maps import painter
from game.core.folders import ASSETS, cache_folder
from game.packs.tiled.reader import read_map

PAINTED = (32, 16)


@pytest.fixture
def own_map(tmp_path):
    """An author's copy of a built-in map, under the same name."""
    return shutil.copytree(gallery.BUILT_IN_MAPS, tmp_path / "maps") / "beacon.tmx"


@pytest.fixture
def paintings(monkeypatch):
    """The maps that were painted, by a painter that takes no time."""
    painted = []

    def paint_map(map_file, progress):
        painted.append(map_file)
        return pg.Surface(PAINTED)

    monkeypatch.setattr(painter, "paint_map", paint_map)
    return painted


def cached():
    return list((cache_folder() / "maps").iterdir())


def add_a_lamp(path):
    lamp = '<objectgroup name="lights"><object id="999" name="lantern" x="9" y="9"/></objectgroup></map>'
    path.write_text(path.read_text().replace("</map>", lamp))


def test_a_figure_with_no_picture_is_the_stranger():
    assert gallery.figure("nobody") is gallery.figure("unknown")
    assert gallery.figure("maud") is not gallery.figure("unknown")


def test_a_scene_with_no_picture_is_an_error():
    with pytest.raises(KeyError, match="nowhere"):
        gallery.scene("nowhere")


def test_importing_the_gallery_loads_no_painter():
    code = "import sys, game.art.gallery; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name for name in loaded if name.startswith("game.art.")} == {
        "game.art.gallery",
        "game.art.table",
        "game.art.table.cache",
    }


def test_a_built_in_map_is_loaded_and_not_painted(paintings):
    progress = []
    picture = gallery.map_picture(read_map(gallery.BUILT_IN_MAPS / "beacon.tmx"), progress.append)
    assert picture.size == pg.image.load(ASSETS / "maps" / "beacon.webp").size
    assert (paintings, progress) == ([], [1.0])


def test_an_authors_map_is_painted_once(own_map, paintings):
    assert [gallery.map_picture(read_map(own_map)).size for _ in range(2)] == [PAINTED] * 2
    assert len(paintings) == 1


def test_the_real_painter_reports_its_progress(tmp_path):
    (tmp_path / "cell.tmx").write_text(
        '<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">'
        '<objectgroup name="spaces"><object id="1" name="cell" x="0" y="0" width="64" height="32"/>'
        "</objectgroup></map>"
    )
    progress = []
    picture = gallery.map_picture(read_map(tmp_path / "cell.tmx"), progress.append)
    assert picture.width == 2 * picture.height
    assert progress[0] < progress[-1] == 1


def test_a_map_edited_while_the_game_holds_it_is_painted_again(own_map, paintings):
    before = read_map(own_map)
    add_a_lamp(own_map)
    gallery.map_picture(before)
    gallery.map_picture(read_map(own_map))
    assert len(paintings) == 2


def test_a_map_whose_file_has_gone_still_has_a_picture(own_map, paintings):
    map_file = read_map(own_map)
    own_map.unlink()
    assert gallery.map_picture(map_file).size == PAINTED


@pytest.mark.parametrize("kept", [0, 30])
def test_a_damaged_cache_is_mended(own_map, paintings, kept):
    map_file = read_map(own_map)
    gallery.map_picture(map_file)
    [path] = cached()
    path.write_bytes(path.read_bytes()[:kept])
    assert [gallery.map_picture(map_file).size for _ in range(2)] == [PAINTED] * 2
    assert len(paintings) == 2


def test_a_cache_that_cannot_be_written_is_done_without(own_map, paintings, home):
    home.write_text("a file where the folder should be")
    assert gallery.map_picture(read_map(own_map)).size == PAINTED


def test_the_cache_drops_its_oldest_pictures(own_map, paintings, monkeypatch):
    monkeypatch.setattr(gallery, "MOST_CACHED_MAPS", 1)
    gallery.map_picture(read_map(own_map))
    [old] = cached()
    os.utime(old, (0, 0))
    add_a_lamp(own_map)
    gallery.map_picture(read_map(own_map))
    [kept] = cached()
    assert kept != old


def test_threads_that_paint_one_map_at_once_leave_one_whole_picture(own_map, monkeypatch):
    together = Barrier(3, timeout=20)

    def paint_map(map_file, progress):
        together.wait()
        return pg.Surface(PAINTED)

    monkeypatch.setattr(painter, "paint_map", paint_map)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(gallery.map_picture, [read_map(own_map)] * 3))
    assert [pg.image.load(path).size for path in cached()] == [PAINTED]
