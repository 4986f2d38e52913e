import random
import re

import pytest

from game.cli.terminal import asking
from game.cli.terminal.menu import Menu
from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table
from game.saves import slots
from tests.saves.mill import play_out, play_to

LOOKING = ["/look", "/hero", "/enemy", "/map", "/why", "/trade", "/log 3", "/help"]


@pytest.fixture
def at(lanterns, mill, tmp_path):
    """Types into Wren's game at its first decision of a kind, and gives what was said."""

    def run(kind, *typed):
        play_to(mill.start(tmp_path / "game"), kind)
        return lanterns("text", "--save", tmp_path / "game", typed=typed).prose

    return run


def test_a_whole_game_can_be_played_by_numbers_with_a_look_round_at_every_turn(lanterns, monkeypatch, size):
    for seed in range(size(1, 30)):
        whim = random.Random(seed)
        lines = [*LOOKING, "", *map(str, range(1, 25))]
        monkeypatch.setattr(asking, "read_line", lambda whim=whim, lines=lines: whim.choice(lines))
        run = lanterns("text", "--adventure", "first-light", "--seed", seed)
        assert (run.status, run.err) == (0, "")
        assert run.out.splitlines()[-1] in ("Victory.", "Defeat.")
        assert max(map(len, run.out.splitlines())) <= 100


def test_every_option_is_shown_once_under_the_number_that_picks_it():
    game, whim = Game(set_table(load().box, 2, campaign="the-long-dusk")), random.Random(2)
    while game.decision:
        menu = Menu(game.decision, game.table)
        shown = re.findall(r"^  (\d+)\. ", "\n".join([*menu.lines(), *menu.more("/trade")]), re.MULTILINE)
        assert shown == sorted(shown, key=int)
        picked = [menu.pick(typed) for typed in shown or [""]]
        assert sorted(each.id for each in picked) == sorted(each.id for each in game.decision.options)
        game.answer(whim.choice(picked).id)


def test_an_option_shows_its_cost_and_its_odds(at):
    assert re.search(r"1\. Shovel on Rat A \(1 action\)\. \S+% to hit: 8 dice", at("turn"))


def test_a_star_costs_no_action(at):
    assert "1. Wallop (1 star). Deal 1 more damage." in at("stars")


def test_what_is_blocked_says_why(at):
    assert re.search(r"> 2 .*Not now: Brace\. \w", at("turn", "2"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("/look", "A tail vanishes up the ladder. Goal: Defeat every enemy. Time is 1. Round 1."),
        ("/hero", "Wren, miller 1: health"),
        ("/HERO wr", "Brace (special, 1 action, once a combat, 1 left): You get +1 defense"),
        ("/hero nobody", "Choose from: Wren."),
        ("/enemy a", "Line 1: Attack a hero in its space."),
        ("/map", "Loft: next to door."),
        ("/log 1", "> /log 1 Wren’s turn: 3 actions. >"),
        ("/hint", "The tactician would choose "),
        ("/undo", "Nothing to undo"),
        ("/lok", "Did you mean '/look'?"),
        ("99", "Answer with a number from 1 to 4"),
    ],
)
def test_a_command_is_answered(at, typed, said):
    assert said in at("turn", typed).partition("4. End turn.")[2]


def test_undo_takes_an_answer_back(at):
    assert "Wren has 3 actions left." in at("turn", "move loft", "/undo").partition("Taken back.")[2]


def test_enter_turns_a_page_but_never_makes_a_choice(lanterns):
    run = lanterns("text", "--adventure", "first-light", typed=["", "1", "", ""])
    assert (run.out.count("1. Set out."), run.out.count("1. Spend 1 Time.")) == (2, 2)


def test_a_persons_game_is_kept_where_the_window_will_find_it(lanterns):
    run = lanterns("text", typed=["drop orrin", "pick vesh", "/quit", "drop vesh"])
    assert "Vesh" in slots.unfinished()[0].party
    assert str(slots.unfinished()[0].path) in run.out.splitlines()[-1]


def test_a_resumed_game_recalls_where_it_was(at):
    assert re.search(r"Back to Rats\..*Now: Inside, at Time 1\..*Wren rolls .* to spend", at("stars"))


def test_a_finished_game_only_gives_its_result(lanterns, mill, tmp_path):
    play_out(mill.start(tmp_path / "game"))
    assert lanterns("text", "--save", tmp_path / "game").prose.endswith("Rats is won. Victory.")


def in_a_fight(lanterns, mill, *typed, more=()):
    adventure = ("--pack", mill.folder, "--adventure", "mill:rats", "--seed", 1)
    return lanterns("text", *adventure, *more, typed=["/option darkness random", *typed])


def test_real_dice_are_typed_and_a_number_is_then_a_face(lanterns, mill):
    mill.edit("decks.yaml", "dice: [2, 1, 1]", "dice: [1, 1, 1]")
    run = in_a_fight(
        lanterns, mill, "/option dice all", "1", "", "/intent", "end-turn", "end-turn", "decline", "1"
    )
    assert "Roll 1 die for Rat A." in run.prose
    assert "Rat A rolls 1: 1 success." in run.prose
    assert "Rat A: Move to the door, then attack" in run.prose


def test_a_script_is_told_how_many_dice_and_the_difficulty_counts(lanterns, mill):
    typed = ("/option dice all", "set-out", "continue", "end-turn", "end-turn", "decline")
    run = in_a_fight(lanterns, mill, *typed, more=("--json", "--difficulty", "grim"))
    asked = next(line["decision"] for line in run.lines if "input" in line.get("decision", {}))
    assert (asked["input"], asked["dice"], asked["options"][0]["id"]) == ("dice", 3, "roll")


def test_a_saved_games_chronicle_is_written_and_replaces_nothing(lanterns, mill, tmp_path):
    in_a_fight(lanterns, mill, "1", more=("--name", "Friday"))
    out = tmp_path / "friday.html"
    assert lanterns("chronicle", "friday", "--out", out).status == 0
    assert "A tail vanishes up the ladder." in out.read_text(encoding="utf-8")
    out.write_text("mine", encoding="utf-8")
    assert (lanterns("chronicle", "friday", "--out", out).status, out.read_text(encoding="utf-8")) == (
        1,
        "mine",
    )
