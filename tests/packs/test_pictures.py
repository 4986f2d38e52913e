"""A pack's own pictures: how they are named, and what `check` says of them."""

import unicodedata

import pytest
from PIL import Image

from game.art import gallery
from game.packs import art_names, likenesses
from game.packs.library import inspect, load
from tests.saves.mill import Mill

RED, BLUE = (200, 30, 30), (30, 30, 200)


@pytest.fixture
def mill(tmp_path):
    return Mill(tmp_path)


def paint(mill, name, colour=RED, size=(50, 60)):
    path = mill.folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path)
    return path


def picture_the_rat(mill, written):
    mill.edit("decks.yaml", "name: Rat", f"name: Rat\n    picture: {written}")


def shown(library, enemy="mill:rat"):
    return gallery.figure(library.box.enemies[enemy].picture).get_at((300, 300))[:3]


def problems(mill):
    return [
        (each.file.rpartition("mill")[2][1:], each.severity, each.message)
        for each in inspect(mill.folder).problems
    ]


@pytest.mark.parametrize(
    ("file", "written"),
    [
        ("pictures/vole.png", "vole"),
        ("art/deep/Field Vole.PNG", "field-vole"),
        ("field_vole.png", "Field Vole"),
        (unicodedata.normalize("NFD", "rongé.png"), "rongé"),
        ("bog-hound.png", "bog-hound"),
    ],
)
def test_a_picture_is_known_by_its_files_name_wherever_it_lies(mill, file, written):
    paint(mill, file)
    picture_the_rat(mill, written)
    assert problems(mill) == []
    assert shown(load(mill.folder)) == RED


def test_an_enemy_wears_the_picture_that_has_its_id(mill):
    paint(mill, "rat.png")
    assert shown(load(mill.folder)) == RED


def test_any_picture_can_be_a_scene_and_keeps_its_shape(mill):
    paint(mill, "loft.png", BLUE, (300, 400))
    mill.edit("story.yaml", "start: inside", "start: inside\n  scene: loft")
    scene = gallery.scene(load(mill.folder).box.adventures["mill:rats"].outline.scene)
    assert (scene.size, scene.get_at((9, 9))[:3]) == ((300, 400), BLUE)


def test_two_packs_with_the_same_ids_keep_their_own_enemies_maps_and_pictures(mill, tmp_path):
    barn = Mill(tmp_path / "other")
    barn.edit("pack.yaml", "id: mill", "id: barn")
    barn.edit("decks.yaml", "hp: 5", "hp: 9")
    for pack, colour in ((mill, RED), (barn, BLUE)):
        paint(pack, "bog-hound.png", colour)
        picture_the_rat(pack, "bog-hound")
    library = load(mill.folder, barn.folder)
    for pack, hp, colour in (("mill", 5, RED), ("barn", 9, BLUE)):
        encounter = library.box.adventures[f"{pack}:rats"].encounters["inside"]
        enemy = encounter.combat.enemies[0].enemy
        assert (encounter.map, library.box.enemies[enemy].hp) == (f"{pack}:floor", hp)
        assert shown(library, enemy) == colour
    assert library.box.enemies["bog-hound"].picture == "bog-hound"
    assert shown(library, "bog-hound") not in (RED, BLUE)


def test_a_picture_that_is_saved_again_is_shown_once_the_pack_is_read_again(mill):
    paint(mill, "rat.png")
    assert shown(load(mill.folder)) == RED
    paint(mill, "rat.png", BLUE, (500, 600))
    assert shown(load(mill.folder)) == BLUE


def test_a_picture_that_goes_in_the_middle_of_a_game_gives_way_to_one_of_ours(mill):
    path = paint(mill, "rat.png")
    load(mill.folder)
    path.unlink()
    assert gallery.figure("mill:rat") is gallery.figure("unknown")
    assert gallery.scene("mill:rat") is gallery.scene("title")


@pytest.mark.parametrize("written", ["rat.png", "pictures/rat.png", r"pictures\Rat.PNG", r"C:\art\rat.png"])
def test_a_path_is_refused_with_the_name_to_write(mill, written):
    paint(mill, "pictures/rat.png")
    picture_the_rat(mill, written)
    [(file, severity, message)] = problems(mill)
    assert (file, severity) == ("decks.yaml", "error")
    assert "Write just 'rat'" in message


@pytest.mark.parametrize(
    ("file", "written", "said"),
    [
        ("vole.png", "volle", "Did you mean 'vole'?"),
        ("vole.tiff", "vole", "vole.tiff is not a PNG, JPEG or WebP"),
        ("vole.png", "../shrew.png", "There is no file called 'shrew.png' in this pack"),
    ],
)
def test_a_picture_that_is_not_there_gets_a_hint(mill, file, written, said):
    paint(mill, file)
    picture_the_rat(mill, written)
    [(_, _, message)] = problems(mill)
    assert said in message


@pytest.mark.parametrize("ending", ["png", "jpg", "webp"])
@pytest.mark.parametrize(("name", "severity"), [("rat", "error"), ("spare", "warning")])
@pytest.mark.parametrize("kept", [0, 0.7])
def test_a_damaged_picture_is_an_error_only_if_it_is_shown(mill, ending, name, severity, kept):
    path = mill.folder / f"{name}.{ending}"
    Image.effect_noise((200, 200), 60).save(path)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    [(file, found, message)] = problems(mill)
    assert (file, found) == (path.name, severity)
    assert "damaged" in message


def test_a_picture_may_be_8192_pixels_a_side_and_no_more(mill):
    paint(mill, "rat.png", size=(8192, 2))
    assert problems(mill) == []
    paint(mill, "rat.png", size=(2, 8193))
    assert problems(mill) == [
        ("rat.png", "error", "This picture is over the limit of 8,192 pixels a side. Shrink it.")
    ]


def test_two_pictures_may_share_a_name_until_it_is_used(mill):
    paint(mill, "a/vole.png")
    paint(mill, "b/Vole.jpg")
    assert problems(mill) == []
    picture_the_rat(mill, "vole")
    [(_, _, message)] = problems(mill)
    assert "a/vole.png has the same name" in message


def test_a_link_to_a_picture_outside_the_pack_is_refused(mill):
    (mill.folder / "rat.png").symlink_to(paint(mill, "../private.png"))
    assert problems(mill) == [("rat.png", "error", "This links to a file outside the pack.")]


@pytest.mark.parametrize(
    ("name", "kind", "icon"),
    [
        ("Wolf Spider", "beast", "spider-face"),
        ("Three Crows", "swarm", "raven"),
        ("Old Tom", "undead", "skull"),
        ("Old Tom", "nuisance", "crossed-swords"),
    ],
)
def test_an_enemy_with_no_picture_gets_an_emblem_from_its_name_or_type(mill, name, kind, icon):
    mill.edit("decks.yaml", "name: Rat", f"name: {name}")
    mill.edit("decks.yaml", "type: beast", f"type: {kind}")
    assert art_names.emblem_of(load(mill.folder).box.enemies["mill:rat"].picture) == (icon, "rat")


def test_a_companion_needs_no_picture(mill):
    mill.write("friends.yaml", "companions: {tib: {name: Tib the Cat, hp: 2, defense: 2}}")
    picture = load(mill.folder).box.adventures["mill:rats"].companions["tib"].picture
    assert art_names.emblem_of(picture) == ("cat", "tib")
    assert gallery.figure(picture).size == (600, 720)


def test_every_emblem_is_an_icon_that_we_have():
    assert set(likenesses.ICONS.values()) <= set(art_names.icon_letters())
