"""Parties, named games, skirmishes and the table options, in the terminal."""

import pytest

from game.saves import slots
from tests.story import saga

NAMING = ["edit brannoc", "step name"]


def test_a_script_names_a_hero_and_the_name_survives_a_save(lanterns, tmp_path):
    save = ("text", "--json", "--save", tmp_path / "game")
    *_, asked, refused, _ = lanterns(*save, typed=[*NAMING, "=", "=李 done"]).lines
    assert (asked["decision"]["input"], refused) == ("text", {"error": "A name needs at least one letter."})
    assert "Change 李 done" in [option["label"] for option in lanterns(*save).json["decision"]["options"]]


def test_a_person_takes_a_party_to_level_8_by_numbers(lanterns, tmp_path):
    pack = saga.write(tmp_path)
    run = lanterns("text", "--pack", pack, "--campaign", "saga:saga", "--seed", 1, typed=["1"] * 900)
    assert "Orrin reaches level 8." in run.prose


def test_games_are_kept_by_name_and_deleting_one_asks_first(lanterns):
    lanterns("text", "--name", "Tuesdays", typed=["/option fun on"])
    lanterns("text", "--name", "Solo", typed=["/rename tuesdays", "/rename Just me"])
    assert [game["name"] for game in lanterns("saves", "--json").json] == ["Just me", "Tuesdays"]
    assert "fun is on" in lanterns("text", "--name", "TUESDAYS", typed=["/option"]).prose
    assert "Tuesdays is kept" in lanterns("saves", "--delete", "Tuesdays", typed=["no"]).err
    assert "Tuesdays is kept" in lanterns("saves", "--delete", "Tuesdays").err
    lanterns("saves", "--delete", "Tuesdays", typed=["yes"])
    (left,) = slots.games()
    assert left.name == "Just me"
    assert all(path.name.startswith(left.path.name) for path in slots.saves_folder().iterdir())


def test_a_fight_starts_at_once_at_the_level_of_its_strongest_enemy(lanterns):
    run = lanterns(
        "text", "--fight", "Echo, mudlark", "--seed", 1, typed=["1", "/card echo", "/card pale owl"]
    )
    for said in ("One fight at level 4", "Echo, level 4 spirit", "You have met no card of that name."):
        assert said in run.prose


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--fight mudlrk", "Did you mean 'mudlark'?"),
        ("--fight ,", "1 to 12 enemies"),
        ("--map beacon", "--map goes with --fight"),
        ("--fight mudlark --level 9", "1<=x<=8"),
        ("--fight mudlark --map nowhere", "no map called 'nowhere'"),
        ("--fight mudlark --adventure first-light", "not both"),
    ],
)
@pytest.mark.parametrize("command", ["play", "text", "simulate"])
def test_a_fight_that_cannot_be_is_wrong_usage(lanterns, command, arguments, cause):
    run = lanterns(command, *arguments.split())
    assert run.status == 2
    assert cause in run.err


def test_a_rule_is_looked_up_by_a_word(lanterns):
    assert "Stars that you do not spend are lost." in lanterns("text", typed=["/rule star"]).prose


def test_a_script_flips_a_coin(lanterns):
    last = lanterns("text", "--json", typed=["/coin drop tamsa, drop orrin"]).lines[-1]
    assert last["events"][0]["text"].startswith("The coin says: Leave ")
    assert len({"tamsa", "orrin"} & {hero["id"] for hero in last["state"]["heroes"]}) == 1


def test_under_the_darkness_a_script_is_never_asked_whom_an_enemy_attacks(lanterns):
    def events(option):
        typed = [f"/option darkness {option}", "set-out", *["end-turn", "decline"] * 12]
        run = lanterns("text", "--json", "--fight", "bog-hound,bog-hound", "--seed", 1, typed=typed)
        lines = [line for line in run.lines[2:] if "decision" in line]
        return {line["decision"]["who"] for line in lines}, {
            e["type"] for line in lines for e in line["events"]
        }

    assert "group" in events("off")[0]
    who, happened = events("worst")
    assert ("group" in who, "fate-chose" in happened) == (False, True)
