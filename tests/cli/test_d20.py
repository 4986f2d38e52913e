"""The commands, under the d20 rules."""

import random
import re

import pytest

from game import rulesets
from game.cli.terminal import asking, bearings
from game.cli.terminal.conversation import menu_for
from game.core.answers import NotAnOptionError
from game.core.driver import Game
from game.d20.roster import RULES
from game.packs.library import load
from game.sharing import labels
from tests.d20.example import fight, hero, monster
from tests.saves.bakehouse import ADVENTURE, Bakehouse, a_turn, play_until

LOOKING = ["/look", "/look 3,4", "/hero", "/enemy", "/map", "/grid", "/near", "/why", "/odds 2", "/help"]
LOOKING += ["/skills", "/items", "/squares", "/intent", "/sheet", "/rule flank", "/card strike", "/undo"]
FIELD = """
    .........
    .........
    ...F.gR..
    .........
    .........
"""


@pytest.fixture
def bake(tmp_path):
    return Bakehouse(tmp_path)


def striding(drawing=FIELD, **card):
    heroes = {"F": hero(hands=["longsword"]), "R": hero(hands=["longsword"])}
    game = fight(drawing, heroes=heroes, monsters={"g": monster(name="Goblin", **card)})
    game.choose("play stride")
    return menu_for(game.decision, game.table)


def test_a_square_is_told_by_its_way_its_distance_and_what_it_flanks():
    assert list(striding().lines())[1:3] == ["To flank:", "  1. 5 feet east, to 4,2. Flanks Goblin A."]


def test_a_move_that_provokes_says_so():
    menu = striding(FIELD.replace("F.g", ".Fg"), knows=["attack-of-opportunity"])
    assert next(menu.in_full(menu.pick("0,2"))).endswith(
        "to 0,2. 25 feet from Goblin A. Provokes a reaction."
    )


def test_forty_squares_are_told_in_a_dozen_options():
    menu = striding()
    assert len(menu.options) == 40
    assert len([line for line in menu.lines() if re.match(r"  \d+\. ", line)]) <= 12


@pytest.mark.parametrize(
    "typed", ["1,0", "1 0", "(1, 0)", "to 1,0", "north-west 15", "NW 15 feet", "15 northwest"]
)
def test_a_square_can_be_typed_in_several_ways(typed):
    assert striding().pick(typed).id == "to 1,0"


@pytest.mark.parametrize(
    ("typed", "told"), [("5,2", "5,2 is in .*10 feet east: Goblin A"), ("north 25", "3,-3 is off the map")]
)
def test_a_square_that_cannot_be_chosen_is_described(typed, told):
    with pytest.raises(NotAnOptionError, match=told):
        striding().pick(typed)


@pytest.mark.parametrize("typed", ["", "1,", "1,2,3", "north 5 5", "up 10", "n " + "9" * 5000, "١,٢"])
def test_what_is_not_a_square_is_not_taken_for_one(typed):
    assert bearings.typed_square(typed, (3, 3)) is None


def test_every_option_is_told_once_under_the_number_that_picks_it(size):
    box, kinds = load().box, set()
    for seed in range(size(1, 10)):
        game, whim = Game(rulesets.set_table(box, seed, adventure="nethering")), random.Random(seed)
        for _ in range(300):
            if not game.decision:
                break
            menu = menu_for(game.decision, game.table)
            text = "\n".join(
                [*menu.lines(), *menu.more("/skills"), *menu.more("/items"), *menu.more("/squares")]
            )
            shown = re.findall(r"(?:^  |Type |\), |[\w’], )(\d+)(?:\. | for )", text, re.MULTILINE)
            assert len(menu.options) == 1 or shown == [str(n + 1) for n in range(len(game.decision.options))]
            kinds.add(game.decision.kind)
            busy = [each for each in menu.options if game.decision.kind in ("turn", "square", "explore")]
            game.answer(whim.choice(busy or menu.options[:1]).id)
    assert kinds >= {"turn", "square", "explore"}


def test_a_whole_game_can_be_played_with_a_look_round_at_every_turn(lanterns, monkeypatch, size, bake):
    for seed in range(size(1, 10)):
        whim = random.Random(seed)
        lines = [*LOOKING, "", "end", "e 10", "7,5", "nonsense", *map(str, [*range(1, 12)] * 2)]
        monkeypatch.setattr(asking, "read_line", lambda whim=whim, lines=lines: whim.choice(lines))
        run = lanterns("text", "--pack", bake.folder, "--adventure", ADVENTURE, "--seed", seed)
        assert (run.status, run.err) == (0, "")
        assert run.out.splitlines()[-1] in ("Victory.", "Defeat.")
        assert max(map(len, run.out.splitlines())) <= 100


def test_wrong_input_keeps_the_decision(lanterns, bake, tmp_path):
    save = tmp_path / "game"
    sitting = play_until(bake.start(save), a_turn)
    said = lanterns(
        "text", "--save", save, typed=["3,3", "play stride", "99,99", "sideways", "/rule flank"]
    ).prose
    assert "Choose a way to move first" in said
    assert "That square cannot be chosen. 99,99 is off the map." in said
    assert "It is then flat-footed to your melee attacks" in said
    resumed = bake.resume(save).game
    assert (resumed.decision.kind, resumed.table.state.squares) == (
        "square",
        sitting.game.table.state.squares,
    )


def test_a_script_is_told_squares_and_maximum_hit_points(lanterns, bake, tmp_path):
    save = tmp_path / "game"
    play_until(
        bake.start(save), lambda game: a_turn(game) and any(map(game.table.damage, game.table.enemy_ids()))
    )
    first, wrong, striding, _ = lanterns(
        "text", "--json", "--save", save, typed=["x", "play stride", "/hint"]
    ).lines
    state = first["state"]
    assert (state["time"], list(wrong)) == (1, ["error"])
    assert {each["hp"] for each in state["enemies"]} == {18}
    assert any(each["damage"] for each in state["enemies"])
    assert all(len(each["square"]) == 2 for each in (*state["heroes"], *state["enemies"]))
    assert re.fullmatch(r"to \d+,\d+", striding["decision"]["options"][0]["id"])


def test_a_simulation_counts_d20_classes_and_what_no_game_reached(lanterns, bake):
    told = lanterns(
        "simulate",
        "--pack",
        bake.folder,
        "--games",
        2,
        "--bot",
        "brawler",
        "--party",
        "random",
        "--seed",
        1,
        "--json",
    ).json
    assert (told["games"], told["stuck"], told["crashed"]) == (2, 0, 0)
    assert {name: each["games"] for name, each in told["by_class"].items()} == dict.fromkeys(
        ("cleric", "fighter", "rogue", "wizard"), 2
    )
    assert f"{ADVENTURE}/jarred" in told["unreached"]["entries"]
    assert "culvert-newt" in told["unreached"]["enemies"]
    assert {"bake:runaway-loaf", "bog-hound"}.isdisjoint(told["unreached"]["enemies"])


def test_a_fight_is_played_by_the_rules_that_have_its_enemies(lanterns, opened):
    lanterns("play", "--fight", "culvert-newt,dam-cormorant")
    lanterns("play", "--fight", "bog-hound")
    assert [(state.rules, state.skirmish.level) for state in opened] == [("tactical", 3), ("quest", 1)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("text --fight bog-hound --rules tactical", "There is no enemy called 'bog-hound'"),
        ("text --fight culvert-newt --rules tactcal", "Did you mean 'tactical'"),
        ("text --fight culvert-newt --level 4", "go up to level 3"),
        ("text --adventure nethering --rules tactical", "--rules goes with --fight"),
        ("simulate --fight culvert-newt --compare 3", "only Quest enemies"),
        ("vocabulary monster", "Try --rules tactical"),
    ],
)
def test_wrong_usage_says_why(lanterns, arguments, cause):
    run = lanterns(*arguments.split())
    assert run.status == 2
    assert cause in " ".join(run.err.split())


def test_only_quest_adventures_are_printed(lanterns, bake, tmp_path):
    for arguments in (("--adventure", "nethering"), ("--pack", bake.folder)):
        run = lanterns("print", *arguments, tmp_path / "out.pdf")
        assert run.status == 1
        assert "only Quest" in run.err
    assert not (tmp_path / "out.pdf").exists()


def test_a_d20_pack_is_zipped_installed_listed_and_played(lanterns, bake, tmp_path):
    assert lanterns("pack", bake.folder, "--out", tmp_path / "bake.zip").status == 0
    assert lanterns("install", tmp_path / "bake.zip").status == 0
    assert [label.holds for label in labels.survey()] == ["1 adventure, 1 monster, 1 spell and 1 map"]
    assert {"id": ADVENTURE, "title": "Left to Rise", "rules": "tactical", "level": 1} in lanterns(
        "list", "--json"
    ).json
    assert lanterns("text", "--adventure", ADVENTURE, "--json").lines[0]["state"]["adventure"] == ADVENTURE


@pytest.mark.parametrize(
    ("played", "told"), [("--party random", "The Bakehouse"), ("--fight bake:runaway-loaf", "Runaway Loaf")]
)
def test_a_report_tells_of_a_d20_adventure_or_fight(lanterns, bake, tmp_path, played, told):
    page = tmp_path / "report.html"
    run = lanterns(
        "simulate", "--pack", bake.folder, "--games", 2, "--bot", "brawler", *played.split(), "--report", page
    )
    assert run.status == 0
    assert told in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("rules", RULES)
def test_a_new_pack_of_any_d20_rule_set_is_played_saved_and_resumed(lanterns, tmp_path, rules):
    assert lanterns("new", tmp_path / "new", "--rules", rules).status == 0
    whim = random.Random(1)
    typed = [whim.choice([*LOOKING, *"1112345" * 4]) for _ in range(150)]
    text = ("text", "--pack", tmp_path / "new", "--save", tmp_path / "game")
    played = lanterns(*text, "--adventure", "new:leaven", "--seed", 1, typed=typed)
    assert (played.status, played.err) == (0, "")
    assert "Round 1." in played.out
    resumed = lanterns(*text, "--json")
    assert (resumed.err, resumed.lines[0]["events"], resumed.lines[0]["state"]["time"] > 0) == ("", [], True)
