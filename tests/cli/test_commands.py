import json
from pathlib import Path

import pygame

from game.art import bake
from game.core.luck import Luck
from game.packs.library import load
from game.story.state import Skirmish

CASES = Path(__file__).parents[1] / "packs" / "tiled" / "cases"


def test_check_passes_the_built_in_pack_and_counts_it(lanterns):
    run = lanterns("check", "--json")
    assert (run.status, run.json["problems"]) == (0, [])
    assert run.json["counts"]["classes"] >= 6
    assert " ".join(key for key in run.json["counts"] if not key.startswith("d20_")) == (
        "classes class_levels class_cards ancestries portraits items enemies maps adventures entries"
    )
    assert run.json["counts"]["adventures"] == len(load().box.campaigns["the-long-dusk"].adventures)
    assert run.json["counts"]["d20_adventures"] >= 4


def test_check_gives_each_problem_its_place(lanterns, mill):
    mill.edit("decks.yaml", "hp: 5", "hp: 0")
    file, message = str(mill.folder / "decks.yaml"), "'hp' must be at least 1, not 0."
    run = lanterns("check", mill.folder, "--json")
    problem = {"file": file, "line": 55, "column": 9, "severity": "error", "message": message}
    problem |= {"quote": "    hp: 0", "caret": 8}
    assert (run.status, run.json["problems"]) == (1, [problem])
    assert lanterns("check", mill.folder).out.splitlines() == [
        f"{file}:55:9: error: {message}",
        "   55 |     hp: 0",
        "      |         ^",
        "1 error.",
    ]


def test_check_passes_a_pack_with_only_warnings(lanterns, mill):
    mill.write("more.yaml", "flags: {spare: never set}")
    run = lanterns("check", mill.folder)
    assert run.status == 0
    assert "1 warning. In the pack: classes 1," in run.out


def test_check_finds_what_the_map_painter_would_leave_out(lanterns, mill):
    props = '<objectgroup id="2" name="props"><object id="3" name="barel" x="9" y="9"/></objectgroup></map>'
    mill.edit("floor.tmx", "</map>", props)
    run = lanterns("check", mill.folder)
    assert run.status == 1
    assert "There is no prop 'barel'" in run.out
    assert '<object id="3" name="barel"' in run.out


def test_check_reports_a_missing_folder_as_a_problem(lanterns, tmp_path):
    run = lanterns("check", tmp_path / "nowhere", "--json")
    assert (run.status, list(run.json)) == (1, ["problems", "counts"])
    assert run.json["problems"][0]["message"] == "No such folder."


def test_list_gives_the_ids_that_other_commands_take(lanterns, mill):
    listed = lanterns("list", "--pack", mill.folder, "--json").json
    assert listed[0] == {"id": "first-light", "title": "First Light", "rules": "quest", "level": 1}
    assert listed[-1]["id"] == "mill:rats"


def test_an_authors_text_is_shown_as_it_is_written(lanterns, mill):
    mill.edit("story.yaml", "title: Rats", 'title: "[red]{0} %s"')
    assert "[red]{0} %s" in lanterns("list", "--pack", mill.folder).out


def test_map_shows_how_a_map_was_read(lanterns):
    expected = json.loads((CASES / "expected.json").read_bytes())
    assert lanterns("map", CASES / "clean.tmx", "--json").json == expected
    assert "gate: adjacent to" in lanterns("map", CASES / "clean.tmx").out


def test_odds_are_exact(lanterns):
    assert lanterns("odds", 1, "--json").json == {"at_least": [1, 4 / 6, 2 / 6, 1 / 6]}
    assert lanterns("odds", 0, "--json").json == {"at_least": [1]}
    assert "1 or more 88.89%" in lanterns("odds", 2).prose


def test_only_a_certainty_is_shown_as_one(lanterns):
    table = lanterns("odds", 12).prose
    assert "0 or more 100.00% 1 or more >99.99%" in table
    assert table.endswith("36 or more <0.01%")


def test_paint_passes_on_its_names_and_reports_progress_aside(lanterns, monkeypatch):
    def pretend(force, only, report):
        report(f"{only[0]} {force}")
        return [Path("beacon.webp")]

    monkeypatch.setattr(bake, "bake", pretend)
    run = lanterns("paint", "beacon", "--force")
    assert (run.out, run.err) == ("Painted 1 picture.\n", "Painting beacon True\n")


def test_no_command_opens_the_title_and_play_goes_straight_in(lanterns, opened, mill):
    lanterns()
    lanterns("play", "--seed", 7)
    lanterns("play", "--pack", mill.folder, "--adventure", "mill:rats", "--seed", 0)
    lanterns("play", "--fight", "bog-hound,mudlark", "--level", 3, "--map", "beacon")
    title, built_in, from_a_pack, fight = opened
    assert title is None
    assert (built_in.adventure, built_in.luck) == ("first-light", Luck(7))
    assert (from_a_pack.adventure, from_a_pack.luck) == ("mill:rats", Luck(0))
    assert fight.skirmish == Skirmish(3, "beacon", ("bog-hound", "mudlark"), single=True)


def test_play_opens_no_window_for_a_broken_pack(lanterns, opened, mill):
    mill.edit("decks.yaml", "hp: 5", "hp: 0")
    run = lanterns("play", "--pack", mill.folder)
    assert (run.status, opened) == (1, [])
    assert "decks.yaml:55:9" in run.err


def test_a_screenshot_is_a_png_of_the_size_asked_for(lanterns, tmp_path):
    out = tmp_path / "new" / "title.png"
    assert lanterns("screenshot", out, "--screen", "title", "--size", "1300x720").status == 0
    assert pygame.image.load(out).size == (1300, 720)


def test_a_screenshot_that_cannot_be_written_is_refused(lanterns, tmp_path):
    (out := tmp_path / "folder.png").mkdir()
    run = lanterns("screenshot", out, "--size", "1280x720")
    assert run.status == 1
    assert run.err.startswith(f"{out}: ")
