from dataclasses import replace

import pytest

from game.d20 import exploring, initiative, senses
from game.d20.sums import total
from tests.d20.casting import covers, offered
from tests.d20.example import Example, explore, hero, monster, table_for

DEGREES = ("critical_failure", "failure", "success", "critical_success")


def facing(skill, action, *feats, traits=(), free=True, **stats):
    """A DC 15 challenge, whose entries earn from 1 copper for a critical failure to 4."""
    entries = {degree.replace("_", "-"): [{"earn": f"{n} cp"}] for n, degree in enumerate(DEGREES, 1)}
    roll = {"check": skill, "action": action, "dc": 15, "traits": list(traits)}
    roll |= dict(zip(DEGREES, entries, strict=True))
    task = {"name": "Task", "at": "room", "text": "Try.", "free": free, "roll": roll}
    heroes = {"R": hero(cards=feats, ranks={skill: 1}, **stats), "F": hero(ranks={skill: 1})}
    return explore("RF", heroes, challenges={"task": task}, entries=entries)


def outcome(game, face):
    game.choose("attempt task R", roll=[face])
    while game.decision.kind != "explore":
        game.choose(game.options[0])
    return DEGREES[game.table.state.coins - 1]


@covers("streetwise")
@pytest.mark.parametrize(("action", "result"), [("gather-information", "success"), ("request", "failure")])
def test_the_streetwise_gather_information_with_society(action, result):
    assert outcome(facing("diplomacy", action, "streetwise", society=5), 10) == result


@covers("lie-to-me")
@pytest.mark.parametrize(("deception", "perception"), [(5, 0), (0, 5)])
def test_lie_to_me_senses_a_lie_with_the_better_of_deception_and_perception(deception, perception):
    game = facing("perception", "sense-a-lie", "lie-to-me", deception=deception, perception=perception)
    assert outcome(game, 10) == "success"


@covers("student-of-the-canon")
@pytest.mark.parametrize(
    ("skill", "action", "traits", "face", "result"),
    [
        ("religion", "recall-knowledge", (), 2, "failure"),
        ("religion", "decipher-writing", (), 2, "failure"),
        ("arcana", "recall-knowledge", (), 2, "critical_failure"),
        ("religion", "recall-knowledge", (), 10, "failure"),
        ("religion", "recall-knowledge", ["deity"], 10, "success"),
        ("religion", "decipher-writing", ["deity"], 10, "failure"),
    ],
)
def test_a_student_of_the_canon_is_never_wrong_about_religion(skill, action, traits, face, result):
    assert outcome(facing(skill, action, "student-of-the-canon", traits=traits), face) == result


@covers("subtle-theft")
@pytest.mark.parametrize(("action", "result"), [("steal", "success"), ("disable-a-device", "failure")])
def test_subtle_theft_makes_stealing_2_easier(action, result):
    assert outcome(facing("thievery", action, "subtle-theft"), 13) == result


@covers("thief")
@pytest.mark.parametrize(("feats", "result"), [(["thief"], "success"), ([], "failure")])
def test_a_thief_picks_a_pocket_without_the_penalty(feats, result):
    assert outcome(facing("thievery", "steal", *feats, traits=["pocketed"]), 15) == result


@covers("quick-identification")
def test_quick_identification_needs_no_time_and_no_turn():
    game = facing("arcana", "identify-magic", "quick-identification", free=False)
    assert [each for each in game.options if each.startswith("attempt")] == ["attempt task R"]
    assert (outcome(game, 15), game.table.state.time) == ("success", 0)
    outcome(game.choose("spend-time"), 2)
    assert game.table.state.waiting == ("R", "F")


@covers("quick-repair")
@pytest.mark.parametrize("feats", [["quick-repair"], []])
def test_quick_repair_needs_no_time(feats):
    smith = replace(hero(cards=feats, hands=["shield"], items=["repair-kit"]), shield_damage=8)
    game = explore("F", {"F": smith})
    assert bool(offered(game, "repair")) == bool(feats)
    game.choose(*["spend-time"] * (not feats), "play repair F by F", roll=[14])
    assert game.table.state.heroes["F"].shield_damage == 3


@covers("trap-spotter")
@pytest.mark.parametrize(("face", "found"), [(14, ["here dart"]), (13, [])])
def test_a_trap_spotter_notices_traps_at_plus_1_without_searching(face, found):
    dart = {"name": "Dart", "at": "spot-1", "dc": 15, "sprung": {"hazard": 9, "damage": "1d4"}}
    brick = {"name": "Brick", "at": "spot-1", "dc": 2, "found": {"earn": "1 cp"}}
    table = table_for("R.1", {"R": hero(cards=["trap-spotter"])}, secrets={"dart": dart, "brick": brick})
    table.dice.append(face)
    assert list(exploring.arrive(table)) == []
    assert list(table.state.found) == found


@pytest.mark.parametrize(
    ("sprung", "side", "number"),
    [
        ({"hazard": 9, "damage": "1d4"}, "against", 19),
        ({"save": "reflex", "dc": 15, "damage": "1d4"}, "parts", 1),
    ],
)
def test_a_trap_spotter_has_1_more_ac_and_saves_against_a_trap(sprung, side, number):
    dart = {"name": "Dart", "at": "spot-1", "dc": 30, "sprung": sprung}
    lever = {"name": "Lever", "at": "room", "text": "Pull.", "free": True, "read": "pulled"}
    game = explore(
        "R.1",
        {"R": hero(cards=["trap-spotter"])},
        secrets={"dart": dart},
        challenges={"lever": lever},
        entries={"pulled": [{"spring": "dart"}]},
    ).choose("attempt lever R")
    while game.decision.kind != "explore":
        game.choose(game.options[0])
    assert total(getattr(game.rolls[-1], side)) == number


@covers("quiet-allies")
@pytest.mark.parametrize("feats", [["quiet-allies"], []])
def test_with_quiet_allies_the_least_stealthy_rolls_for_everybody(feats):
    party = {"R": hero(cards=feats, stealth=6), "F": hero()}
    sneaks = {key: replace(each, activity="avoiding-notice") for key, each in party.items()}
    table = table_for("RF...g", sneaks, {"g": monster(perception=2)}, light="dim")
    table.state.phase = "combat"
    table.dice.extend([2, 15, 1])
    assert list(initiative.deal(table)) == []
    assert (senses.sight(Example(table).table, "g-A", "R") == senses.Sight.UNDETECTED) == bool(feats)
