"""A map that is one picture from a battle-map tool, with spaces drawn over it."""

import pytest
from PIL import Image

MAP = """<map orientation="orthogonal" width="4" height="2" tilewidth="140" tileheight="140">
 <imagelayer name="art"><image source="{source}"/></imagelayer>
 <objectgroup name="spaces">
  <object name="door" x="3" y="-4" width="270" height="290"/>
  <object name="loft" x="285" y="2" width="271" height="275"/>
 </objectgroup>
</map>"""


@pytest.fixture
def floor(mill):
    picture = Image.new("RGB", (560, 280), "#00c000")
    picture.paste("#0000c0", (280, 0, 560, 280))
    picture.save(mill.folder / "Export.jpg")
    mill.write("floor.tmx", MAP.format(source="Export.jpg"))
    return mill.folder / "floor.tmx"


def test_it_is_sound_and_is_drawn_as_it_is(lanterns, floor, tmp_path):
    assert lanterns("check", floor.parent, "--json").json["problems"] == []
    run = lanterns("map", floor, "--picture", tmp_path / "out.png", "--json")
    assert run.json["range"]["door"]["loft"] == 1
    with Image.open(tmp_path / "out.png") as out:
        left, right = (out.getpixel((out.width * eighths // 8, out.height * 3 // 4)) for eighths in (1, 7))
    assert left[1] > 120 > 30 > max(left[0], left[2])
    assert right[2] > 120 > 30 > max(right[0], right[1])


def test_check_catches_its_name_in_another_letter_case(lanterns, floor):
    floor.write_text(MAP.format(source="export.JPG"), encoding="utf-8")
    (problem,) = lanterns("check", floor.parent, "--json").json["problems"]
    assert (problem["severity"], problem["line"]) == ("warning", 2)
    assert "Write 'Export.jpg'." in problem["message"]


def test_sight_is_shown_only_from_a_space_that_is_there(lanterns, floor, tmp_path):
    run = lanterns("map", floor, "--picture", tmp_path / "out.png", "--from", "lofd")
    assert (run.status, "Did you mean 'loft'?" in run.err) == (2, True)
