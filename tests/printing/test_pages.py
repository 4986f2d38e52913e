"""What comes out of the printer: sizes, scale, what is included, and text that stays text."""

import json

import pytest
from pypdf.generic import ContentStream

from game.cli import main
from game.packs.counts import only_d20_maps
from game.packs.library import load
from game.printing import edition, typesetting
from game.printing.marks import Words
from game.printing.typesetting import Span
from game.quest.dice import faces_by_pips

POINTS = {"a4": (595.28, 841.89), "letter": (612, 792)}
MM = 72 / 25.4


def operands(page, operator):
    found = ContentStream(page.get_contents(), page.pdf).operations
    return [[float(each) for each in numbers] for numbers, name in found if name == operator]


def pictures(page):
    """The width, height, left and bottom of each."""
    return [(a, d, e, f) for a, b, _, d, e, f in operands(page, b"cm") if a > 1 and not b]


@pytest.mark.parametrize("paper", POINTS)
def test_every_part_fits_the_paper(printed, mill, paper):
    made = printed("--pack", mill.folder, "--adventure", "mill:rats", "--paper", paper, "--plain-maps")
    parts = ["cover", "rules", "story", "entries", "sheets", "cards", "pawns", "tokens", "maps"]
    assert list(made.report["parts"]) == parts
    assert made.report["pages"] == len(made.pdf.pages) == made.report["parts"]["maps"][1]
    assert made.pdf.viewer_preferences.print_scaling == "/None"
    width, height = POINTS[paper]
    for page in made.pdf.pages:
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx((width, height), abs=0.01)
        for wide, tall, left, bottom in pictures(page):
            assert min(left, bottom, width - left - wide, height - bottom - tall) >= 7 * MM
    cards = [each for each in pictures(made.pages("cards")[0]) if each[1] > 80 * MM]
    assert [each[:2] for each in cards] == [pytest.approx((63 * MM, 88 * MM), abs=0.01)] * 9


@pytest.mark.parametrize("paper", POINTS)
def test_a_map_is_an_inch_a_square_and_its_sheets_join_exactly(printed, paper):
    sheets = printed("--adventure", "first-light", "--parts", "maps", "--paper", paper).pages("maps")
    board, covered = load().box.boards["lamp-yard"], 0
    assert len(sheets) == 8
    for sheet in sheets[:2]:
        [(width, height, left, _)] = pictures(sheet)
        x, _, wide, tall = operands(sheet, b"re")[0]
        assert (width, height, abs(tall)) == (board.width * 72, board.height * 72, board.height * 72)
        assert x - left == pytest.approx(covered, abs=0.02)
        covered += wide
    assert covered == board.width * 72


def test_tiles_side_by_side_are_one_map_with_every_name(printed, mill):
    mill.edit("story.yaml", "map: floor", "map: floor\n    beside: {map: floor, x: 4, y: 11}")
    made = printed("--pack", mill.folder, "--parts", "maps", "--plain-maps")
    assert len(made.pages("maps")) == 4
    assert "Floor loft" in made.pages("maps")[3].extract_text()
    assert "Floor loft" not in made.pages("maps")[0].extract_text()


def test_one_adventure_takes_only_what_it_needs():
    library = load()
    chosen = edition.of_adventure(library, "first-light")
    assert set(chosen.enemy_pawns) == {"bog-hound", "mudlark", "moth-swarm", "hollow-walker", "hollow-keeper"}
    assert chosen.levels == {(name, 1) for name in ("fighter", "ranger", "cleric", "wizard")}
    assert {"longsword", "sloe-cordial", "kindle"} <= chosen.chosen["card"]
    assert not {"paired-daggers", "year-of-the-comet"} & chosen.chosen["card"]


def test_the_whole_box_leaves_nothing_out():
    library = load()
    box, whole = library.box, edition.of_pack(library)
    assert whole.chosen["card"] == set(box.cards)
    assert set(whole.enemy_pawns) == set(box.enemies)
    assert len(whole.levels) == library.counts()["class_levels"]
    assert {tile.map for layout in whole.layouts for tile in layout} == set(box.boards) - set(
        only_d20_maps(box)
    )


def test_a_pack_gets_what_its_enemies_summon_and_enough_pawns(mill):
    mill.edit(
        "decks.yaml", "- attack: any", "- {use: Howl, do: {summon: bog-hound, up_to: 2}}\n      - attack: any"
    )
    mill.edit("story.yaml", "{enemy: rat, at: loft}", "{enemy: rat, at: loft, count: 5}")
    assert edition.of_pack(load(mill.folder)).enemy_pawns == {"bog-hound": 2, "mill:rat": 5}


def test_a_pack_of_cards_alone_has_no_books_and_no_card_loses_text(printed, mill):
    for name in "story.yaml", "book.yaml":
        (mill.folder / name).unlink()
    flavour = " ".join(f"word{number}" for number in range(200))
    mill.edit("decks.yaml", "    hp: 5\n", f"    hp: 5\n    flavour: {flavour} {flavour}\n")
    mill.edit("decks.yaml", "do: {give: {defense: 1}}", "do: {heal: {by_level: {1: 2, 5: 4}}}")
    made = printed("--pack", mill.folder, "--plain-maps")
    cards = made.text("cards")
    assert not {"story", "entries", "sheets"} & set(made.report["parts"])
    assert "You heal 2 damage (4 from level 5)." in cards
    assert "Rat (2 of" in cards
    assert [cards.split().count(word) for word in flavour.split()] == [2] * 200


@pytest.mark.parametrize(
    "odd", ["{nb} {0} %s **bold** __it__ <b>x</b> [a](b) ) Tj \\( &amp;", "Žofia Ελένη Мария 灯籠の夜 등불"]
)
def test_odd_text_stays_text(printed, mill, odd):
    quoted = json.dumps(odd, ensure_ascii=False)
    mill.edit("book.yaml", "Nothing is behind them.", quoted)
    mill.edit("story.yaml", "title: Rats", f"title: {quoted}")
    made = printed("--pack", mill.folder, "--adventure", "mill:rats", "--parts", "entries")
    assert "".join(made.text("entries").split()).count("".join(odd.split())) == 3
    assert made.pdf.metadata.title == made.pdf.outline[1][0].title == odd


def test_text_that_no_font_has_or_no_line_holds_still_prints(printed, mill):
    mill.edit("book.yaml", "Nothing is behind them.", f'"\\U0010fffd שלום مرحبا 🏮 {"Z" * 9000}"')
    mill.edit("book.yaml", "title: Shifted", f"title: {'W' * 400}")
    text = printed("--pack", mill.folder, "--parts", "entries").text("entries")
    assert (text.count("Z"), text.count("W")) == (9000, 400)


@pytest.mark.parametrize("text", ["many short words " * 9, "x" * 200, "." * 200, "灯籠の夜。" * 20])
def test_no_line_is_wider_than_its_column(text):
    rows = typesetting.paragraph([Span(text)], 10, 90)
    marks = [mark for row in rows for mark in row.marks if isinstance(mark, Words)]
    assert "".join(mark.run.text for mark in marks) == text
    space = 3
    assert max(mark.x + mark.run.advance * 10 for mark in marks) <= 90 + space


def test_an_ordinary_die_stands_for_each_face_once():
    assert faces_by_pips(("1", "1", "2", "3", "star", "skull")) == ["1", "2", "3", "1", "star", "skull"]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--paper", "a5"], 2, "no paper size called 'a5'"),
        (["--parts", "crads"], 2, "Did you mean 'cards'?"),
        (["--adventure", "first-lite"], 2, "Did you mean 'first-light'?"),
        (["."], 2, "write --pack ."),
        (["mine.pdf", "--adventure", "first-light"], 1, "mine.pdf is already there"),
        (["mine.pdf/new.pdf", "--adventure", "first-light"], 1, "cannot be written"),
    ],
)
def test_a_refusal_names_its_cause_and_touches_nothing(
    tmp_path, monkeypatch, capsys, arguments, status, cause
):
    (folder := tmp_path / "here").mkdir()
    monkeypatch.chdir(folder)
    (folder / "mine.pdf").write_text("mine")
    assert main(["print", *arguments]) == status
    assert cause in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in folder.iterdir()] == [("mine.pdf", "mine")]
