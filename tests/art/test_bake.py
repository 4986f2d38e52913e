import shutil

import pygame as pg
import pytest

from game.art import bake as baking
from game.art.bake import bake, stale
from game.art.figures.painter import FigurePainter
from game.art.maps import recipes
from game.core.problems import RefusalError

EVERYTHING = ["figures/bald", "figures/hatted", "scenes/beacon", "maps/beacon"]
FILES = {
    "recipes/figures/all.yaml": "bald: {backdrop: red}\nhatted: {backdrop: blue, head: [use: hat]}\n",
    "recipes/figures/parts/all.yaml": "hat: [use: feather]\nfeather: [form: '0,0 ~ 1,9']\n",
    "recipes/terrain.yaml": "grass: green\n",
    "recipes/scene.txt": "dusk",
}


def blank(*_):
    return pg.Surface((4, 4))


@pytest.fixture
def assets(tmp_path, monkeypatch):
    """A small set of sources, with painters that take no time."""
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "tiled").mkdir()
    for name in ("beacon.tmx", "lanterns.tsx", "lanterns.png"):
        shutil.copy(baking.BUILT_IN_MAPS / name, tmp_path / "tiled")
    monkeypatch.setattr(baking, "ASSETS", tmp_path)
    monkeypatch.setattr(baking, "BUILT_IN_MAPS", tmp_path / "tiled")
    monkeypatch.setattr(recipes, "RECIPES", [tmp_path / "recipes/terrain.yaml"])
    monkeypatch.setattr(baking, "scene_recipe_ids", lambda: ["beacon"])
    monkeypatch.setattr(baking, "scene_fingerprint", lambda _: (tmp_path / "recipes/scene.txt").read_text())
    monkeypatch.setattr(baking, "paint_scene", blank)
    monkeypatch.setattr(baking, "paint_map", blank)
    monkeypatch.setattr(FigurePainter, "paint", blank)
    return tmp_path


def baked(**options):
    names = []
    bake(report=names.append, **options)
    return names


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_shipped_pictures_match_their_sources():
    assert stale() == [], "Run `lanterns paint` and commit what it writes."


def test_everything_is_painted_once_unless_forced(assets):
    assert stale() == EVERYTHING
    assert bake() == [assets / f"{name}.webp" for name in EVERYTHING]
    assert bake() == []
    assert baked(force=True) == EVERYTHING


@pytest.mark.parametrize(
    ("source", "old", "new", "picture"),
    [
        ("recipes/figures/all.yaml", "red", "green", "figures/bald"),
        ("recipes/figures/parts/all.yaml", "1,9", "2,9", "figures/hatted"),
        ("recipes/scene.txt", "dusk", "dawn", "scenes/beacon"),
        ("recipes/terrain.yaml", "green", "brown", "maps/beacon"),
        ("tiled/beacon.tmx", 'name="boulder"', 'name="barrel"', "maps/beacon"),
        ("tiled/lanterns.tsx", 'value="grass"', 'value="mud"', "maps/beacon"),
    ],
)
def test_an_edit_repaints_only_what_it_touches(assets, source, old, new, picture):
    bake()
    edit(assets / source, old, new)
    assert baked() == [picture]


def test_line_endings_comments_and_the_folder_do_not_count(assets, monkeypatch):
    bake()
    for path in assets.rglob("*.yaml"):
        path.write_text("# A remark.\n" + path.read_text(), newline="\r\n")
    for path in assets.rglob("*.t[ms]x"):
        path.write_text(path.read_text(), newline="\r\n")
    monkeypatch.setattr(baking, "BUILT_IN_MAPS", (assets / "tiled").rename(assets / "elsewhere"))
    assert stale() == []


def test_a_missing_picture_is_stale(assets):
    bake()[0].unlink()
    assert stale() == EVERYTHING[:1]


@pytest.mark.parametrize("damage", ["<<<<<<< HEAD", "[]"])
def test_a_damaged_record_makes_everything_stale(assets, damage):
    bake()
    (assets / "baked.json").write_text(damage)
    assert baked() == EVERYTHING


@pytest.mark.parametrize(
    ("only", "chosen"),
    [("figures", EVERYTHING[:2]), ("beacon", EVERYTHING[2:]), ("maps/beacon", EVERYTHING[3:])],
)
def test_only_takes_a_folder_an_id_or_a_name(assets, only, chosen):
    assert baked(only=[only]) == chosen
    assert stale() == [name for name in EVERYTHING if name not in chosen]


def test_a_misspelt_name_is_refused(assets):
    with pytest.raises(RefusalError, match="Did you mean 'hatted'"):
        bake(only=["hated"])


def test_an_interrupted_bake_keeps_what_it_has_done(assets, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(baking, "paint_scene", interrupt)
    with pytest.raises(KeyboardInterrupt):
        bake()
    assert stale() == EVERYTHING[2:]
