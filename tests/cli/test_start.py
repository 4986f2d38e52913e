"""Starting anywhere."""

import pytest

from game.cli.start import Start
from game.cli.wanted import Wanted
from game.core.driver import Game
from game.packs.library import load
from game.saves import slots
from game.story.state import HeadStart

ROOF = """
encounters:
  roof:
    title: The Roof
    map: floor
    start: loft
    text: The sails are still.
    goal: Get down.
    exits:
      - {label: Jump, do: {finish: lost}}
      - {label: Sneeze, if: {flagged: dusty}, do: {finish: won}}
      - {label: Boast, if: {recorded: sacks, at_least: 3}, do: {finish: won}}
flags:
  creaks: {text: the beams creak, of: 2}
records:
  sacks: {text: sacks saved, counted: true}
"""
SEQUEL = """
adventure: {id: mice, title: Mice, text: Again., start: roof, level: 2}
encounters:
  roof:
    {title: Again, map: floor, start: loft, text: Hm., goal: Go., exits: {label: Go, do: {finish: won}}}
"""
CAMPAIGN = """
campaigns:
  pests:
    title: Pests
    start: rats
    next: {rats: mice}
    endings:
      rich: {title: Rich, text: Bread for all., if: {recorded: sacks, at_least: 3}}
      poor: {title: Poor, text: No bread.}
"""


@pytest.fixture
def text(lanterns, mill):
    mill.write("roof.yaml", ROOF)
    return lambda options, *typed: lanterns(
        "text", "--json", "--pack", mill.folder, *options.split(), typed=typed
    )


def exits(run):
    return [each["label"] for each in run.lines[-1]["decision"]["options"] if each["id"].startswith("leave")]


def test_a_game_starts_at_the_encounter_and_time_asked_for(text):
    first = text("--encounter ROOF --time 9").lines[0]
    assert (first["state"]["adventure"], first["state"]["time"]) == ("mill:rats", 9)
    assert {hero["space"] for hero in first["state"]["heroes"]} == {"loft"}
    assert first["decision"]["prompt"] == "The Roof"


@pytest.mark.parametrize(
    ("options", "ways"),
    [
        ("", ["Jump"]),
        ("--flag dusty", ["Jump", "Sneeze"]),
        ("--flag dusty=0 --record sacks=2", ["Jump"]),
        ("--record sacks=3", ["Jump", "Boast"]),
        ("--record mill:sacks=3 --record warned --flag creaks=2 --flag dusty", ["Jump", "Sneeze", "Boast"]),
    ],
)
def test_flags_and_records_open_the_ways_that_ask_for_them(text, options, ways):
    assert exits(text(f"--encounter roof {options}", "continue")) == ways


def test_a_deadline_that_has_passed_is_not_read_and_one_to_come_is(text, mill):
    late = "deadlines: [{time: 4, read: early}, {time: 5, read: late}]"
    mill.edit("story.yaml", "start: inside", f"start: inside\n  {late}")
    mill.write("late.yaml", "entries: {early: {title: Early, text: One.}, late: {title: Late, text: Two.}}")
    run = text("--encounter roof --time 4", "continue", "spend-time")
    assert run.lines[-1]["decision"]["prompt"] == "Late"
    assert "Early" not in run.out


def test_the_adventures_setup_runs_and_what_was_asked_for_overrules_it(mill):
    mill.write("roof.yaml", ROOF)
    mill.edit("story.yaml", "setup: {record: warned}", "setup: [{flag: creaks}, {flag: dusty}]")
    box = load(mill.folder).box
    wanted = Wanted("mill:rats", start=Start("roof", flags=(("creaks", 2),))).settled(box)
    assert Game(wanted.table(box, 1)).table.state.flags == {"creaks": 2, "dusty": 1}


def test_the_level_is_that_of_the_party_and_of_its_cards():
    box = load().box
    table = Wanted(level=5).settled(box).table(box, 1)
    assert (table.state.adventure, table.level) == ("first-light", 5)
    assert {hero.level for hero in table.state.heroes.values()} == {5}


@pytest.mark.parametrize("wanted", [{"adventure": "mill:rats"}, {"fight": "mill:rat"}])
def test_an_item_is_put_to_use_by_one_hero_whom_it_suits(mill, wanted):
    mill.edit("decks.yaml", "icon: shovel,", "icon: shovel, suits: wizard,")
    box = load(mill.folder).box
    table = Wanted(**wanted, start=Start(items=("shovel", "shovel"))).settled(box).table(box, 1)
    holders = [hero for hero in table.state.heroes.values() if "mill:shovel" in hero.items]
    assert [(hero.hero_class, hero.weapon) for hero in holders] == [("wizard", "mill:shovel")]


@pytest.mark.parametrize(("sacks", "ending"), [(3, "Rich"), (2, "Poor")])
def test_a_campaigns_ending_is_one_exit_away(text, mill, sacks, ending):
    mill.write("sequel/story.yaml", SEQUEL + CAMPAIGN)
    run = text(f"--campaign mill:pests --encounter mice/roof --record sacks={sacks}", "continue", "leave go")
    assert run.lines[-1]["decision"]["prompt"] == ending


def test_a_head_start_ends_with_its_adventure(mill):
    mill.write("roof.yaml", ROOF)
    mill.write("sequel/story.yaml", SEQUEL + CAMPAIGN)
    box, start = load(mill.folder).box, Start("rats/roof", 9, flags=(("dusty", 1),))
    game = Game(Wanted(campaign="mill:pests", start=start).settled(box).table(box, 1))
    for answer in ("continue", "leave sneeze", "onward mill:mice"):
        game.answer(answer)
    assert (game.table.state.head_start, game.table.level) == (HeadStart(), 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--encounter rooof", "There is no encounter called 'rooof'. Did you mean 'roof'?"),
        ("--encounter rts/roof", "There is no adventure called 'rts'. Did you mean 'rats'?"),
        ("--adventure first-light --encounter roof", "There is no encounter called 'roof'."),
        ("--record warnd", "Did you mean 'warned'?"),
        ("--flag dusy", "There is no flag in mill:rats called 'dusy'. Did you mean 'dusty'?"),
        ("--item shovl", "Did you mean 'shovel'?"),
        ("--item brace", "There is no item called 'brace'."),
        ("--flag creaks=3", "a track of 2, so it cannot be 3"),
        ("--record sacks=-1", "NAME=N with a count from 0 to 9999, not 'sacks=-1'"),
        ("--record =2", "NAME=N"),
        ("--time 16", "0<=x<=15"),
        ("--fight mill:rat --time 0", "--time goes with an adventure, not with --fight"),
        ("--skirmish --item shovel", "--item goes with an adventure, not with --skirmish"),
    ],
)
def test_a_start_that_cannot_be_made_is_wrong_usage(text, options, cause):
    run = text(options)
    assert run.status == 2
    assert cause in run.json["error"]


def test_an_encounter_that_two_adventures_have_must_be_told_apart(text, mill):
    mill.write("sequel/story.yaml", SEQUEL)
    assert "Give mill:rats/roof or mill:mice/roof." in text("--encounter roof").err
    assert text("--encounter mice/roof").lines[0]["state"]["adventure"] == "mill:mice"


def test_play_opens_a_packs_adventure_when_there_is_no_doubt_which(lanterns, mill, opened):
    mill.write("roof.yaml", ROOF)
    lanterns("play", "--pack", mill.folder)
    mill.write("sequel/story.yaml", SEQUEL)
    assert "Give --adventure mill:rats or mill:mice." in lanterns("play", "--pack", mill.folder).err
    mill.write("campaign.yaml", CAMPAIGN)
    lanterns("play", "--pack", mill.folder)
    assert [state.adventure for state in opened] == ["mill:rats", "mill:rats"]


def test_bots_start_there_too(lanterns, mill):
    mill.write("roof.yaml", ROOF.replace("finish: lost", "finish: won"))
    options = ["--encounter", "roof", "--time", 15, "--level", 4, "--party", "random", "--bot", "brawler"]
    report = lanterns("simulate", "--json", "--games", 2, "--pack", mill.folder, *options).json
    assert (report["won"], report["fights"], report["by_adventure"]["mill:rats"]["time"]) == (2, {}, 30)


def test_a_trial_in_the_terminal_is_saved_only_when_asked(lanterns, mill, text, tmp_path):
    assert lanterns("text", "--pack", mill.folder, "--encounter", "roof", typed=["1"]).status == 0
    assert slots.games() == []
    text(f"--encounter roof --flag dusty --level 3 --save {tmp_path / 'trial.json'}")
    assert exits(text(f"--save {tmp_path / 'trial.json'}", "continue")) == ["Jump", "Sneeze"]
