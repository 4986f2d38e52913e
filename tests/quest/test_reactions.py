"""Triggers: what answers a moment, and what is worth offering."""

import pytest

from tests.quest.example import explore, fight

WARD = "{limit: combat, triggers: {when: hurt, who: {one: hero}, do: {prevent: 1}}}"
NUDGE = "{limit: combat, triggers: {when: falls-short, do: {add_successes: 1}}}"
REROLL = "{limit: combat, triggers: {when: falls-short, do: {reroll: blanks}}}"


@pytest.mark.parametrize(
    ("when", "times"),
    [
        ("combat-starts", 1),
        ("turn-starts", 2),
        ("turn-ends", 1),
        ("hits", 1),
        ("falls-short", 2),
        ("attacked", 3),
        ("missed", 2),
        ("hurt", 1),
        ("falls", 0),
    ],
)
def test_a_trigger_answers_its_own_moment_in_a_round_of_blows(when, times):
    game = fight("[fighter goblin-A]", trick=f"triggers: {{when: {when}, do: {{flag: answered}}}}")
    game.choose(*["play sword goblin-A"] * 3, roll="3 / 1 / 1 / 1 / 3 / 1")
    assert game.state.flags.get("answered", 0) == times


def test_a_limited_card_asks_first_and_is_kept_if_declined():
    game = fight("[fighter goblin-A]", trick=WARD, first="enemies", roll="3 / 3 / 3")
    game.choose("decline", "use trick")
    assert (game.damage("fighter"), game.decision.kind) == (2 + 1 + 2, "turn")


def test_an_unconscious_hero_answers_nothing():
    game = fight("[cleric] [fighter goblin-A]", trick=WARD, first="enemies", damage={"cleric": 10}, roll="3")
    assert (game.damage("fighter"), game.decision.kind) == (2, "turn")


def test_a_hero_may_answer_their_own_fall():
    last_stand = "{limit: adventure, triggers: {when: falls, do: {heal: 4}}}"
    drawing = "[fighter goblin-A] | [rogue]"
    game = fight(drawing, trick=last_stand, first="enemies", damage={"fighter": 9}, roll="3")
    assert game.choose("use trick").damage("fighter") == 6


@pytest.mark.parametrize(("who", "times"), [("hero", 1), ("ally", 2)])
def test_an_enemy_may_answer_the_fall_of_a_hero_or_of_an_ally(who, times):
    game = fight(
        "[fighter rogue rat-A rat-B] | [goblin-C]",
        trick="{actions: 1, do: [{damage: 1, to: enemies}, {damage: 10, to: {each: ally}}]}",
        goblin=f"specials: {{name: Cry, triggers: {{when: falls, who: {{one: {who}}}, do: {{flag: cry}}}}}}",
    )
    assert game.choose("play trick").state.flags == {"cry": times}


def test_an_ability_does_not_answer_once_its_owner_has_fallen():
    regrow = "triggers: {when: turn-ends, do: {heal: 1}}"
    game = fight("[fighter ~fire] | [rogue dummy-A]", trick=regrow, damage={"fighter": 9})
    assert game.choose("end-turn", "first fire fighter").damage("fighter") == 10


def test_an_ability_does_not_set_itself_off():
    spite = "triggers: {when: hurt, do: {damage: 1, to: you}}"
    assert fight("[fighter goblin-A]", trick=spite, first="enemies", roll="3").damage("fighter") == 3


def test_two_triggers_of_a_card_for_one_moment_are_one_use():
    both = "{limit: combat, triggers: [{when: hurt, do: {prevent: 1}}, {when: hurt, do: {flag: ouch}}]}"
    game = fight("[fighter goblin-A]", trick=both, first="enemies", roll="3")
    assert game.options == ["use trick", "decline"]
    assert (game.choose("use trick").damage("fighter"), game.state.flags) == (1, {"ouch": 1})


def test_a_second_ward_is_not_offered_when_no_damage_is_left():
    game = fight("[fighter goblin-A] | [cleric]", trick=WARD, holding={"fighter": "warding-word"})
    assert game.choose("end-turn", "end-turn", "use warding-word", roll="3").decision.kind == "turn"


@pytest.mark.parametrize(("roll", "offered"), [("1", False), ("2", True), ("3", False)])
def test_one_more_success_is_offered_only_when_it_would_turn_a_miss_into_a_hit(roll, offered):
    game = fight("[fighter dummy-A]", trick=NUDGE).choose("play sword dummy-A", roll=roll)
    assert ("use trick" in game.options) == offered


@pytest.mark.parametrize(("roll", "offered"), [("1 1 1 skull", False), ("1 1 2 skull", True)])
def test_a_reroll_is_offered_only_when_the_best_of_luck_would_be_enough(roll, offered):
    game = fight("[fighter goblin-A]", trick=REROLL, goblin="defense: {weapon: 7, spell: 7}")
    assert ("use trick" in game.choose("play sword goblin-A", roll=roll).options) == offered


@pytest.mark.parametrize(("other", "then"), [("rosemary-sprig", "use"), ("lucky-break", "star")])
def test_cards_that_are_enough_only_together_are_offered(other, then):
    game = fight("[fighter dummy-A]", trick=NUDGE, holding={"fighter": other})
    game.choose("play sword dummy-A", "use trick", f"{then} {other}", roll="1 star")
    assert game.damage("dummy-A") == 2


def test_a_skill_roll_can_be_lifted_from_a_good_result_to_the_best():
    book = "challenges: {wall: {roll: {skill: athletics, results: {0: fall, 2: cling, 4: top}}}}"
    game = explore("[fighter]", book, trick=NUDGE)
    assert game.choose("spend-time", "attempt wall fighter", "use trick", roll="3").entries_read == ["top"]
