"""The small thing that each story item does in play. The plain numbers are in carrying.py."""

import pytest

from tests.cards.carrying import SPENT, WALL, carrying, exploring, rolling, skills_passed_with_two_successes


def test_mauds_answer_adds_a_die_to_each_heros_next_skill_roll():
    game = exploring("mauds-answer", book=WALL % "arcana").choose("play mauds-answer", "attempt wall rogue")
    game.choose("continue", "spend-time")
    assert game.why_not("mauds-answer") == SPENT
    game.choose("attempt wall rogue", "continue", "attempt wall fighter")
    assert game.dice_rolled == [2 + 1, 2, 2 + 1]


def test_the_receipts_overturn_one_narrow_hit():
    game = carrying("tallymans-receipts", "[fighter] [] [rogue goblin-A]", first="enemies", roll="3 / 3")
    assert game.choose("use tallymans-receipts").damage("rogue") == 2


def test_the_china_dog_moves_its_holder_up_one_place():
    game = carrying("china-dog", "[rogue cleric fighter dummy-A]").choose("end-turn", "end-turn")
    assert game.turns_taken == ["rogue", "fighter", "cleric"]


@pytest.mark.parametrize(("hurt", "kind", "taken"), [(5, "cold", 1), (4, "cold", 2), (5, "fire", 2)])
def test_the_unlabelled_jar_keeps_the_cold_from_the_badly_hurt(hurt, kind, taken):
    more = {"goblin": f"attack: {{dice: [4, 3, 2], damage: 2, type: {kind}}}", "damage": {"fighter": hurt}}
    game = carrying("unlabelled-jar", "[fighter goblin-A]", first="enemies", roll="3", **more)
    assert game.damage("fighter") == hurt + taken


def test_the_sooty_glass_makes_the_hollow_falter_once():
    game = carrying("sooty-lamp-glass", "[fighter goblin-A]", goblin="type: hollow")
    game.choose("play sword goblin-A", "star sooty-lamp-glass", "end-turn", roll="star")
    assert game.dice_rolled[1:] == [4 - 1, 3, 2]


def test_the_sooty_glass_is_nothing_to_a_beast():
    game = carrying("sooty-lamp-glass", "[fighter goblin-A]").choose("play sword goblin-A", roll="star")
    assert game.decision.kind == "turn"


def test_neds_day_heals_and_cheers_the_party_once():
    gloom = "encounter: {setup: {give: {skill_dice: -1}, to: party, until: adventure}}"
    game = exploring("neds-day-at-the-fair", book=gloom, damage={"fighter": 3, "rogue": 5})
    assert len(game.state.statuses) == 2
    game.choose("play neds-day-at-the-fair", "pass rogue", "spend-time")
    assert (game.damage("fighter", "rogue"), game.state.statuses) == ([1, 3], ())
    assert game.why_not("neds-day-at-the-fair") == SPENT


def test_the_name_tags_give_a_step_when_an_ally_falls():
    more = {"first": "enemies", "damage": {"rogue": 9}, "roll": "3"}
    game = carrying("blank-name-tags", "[fighter] [] [rogue goblin-A]", **more)
    assert game.choose("move b1").space("fighter") == "b1"


def test_the_register_wakes_all_the_fallen_once():
    hurt = {"fighter": 5, "rogue": 10, "cleric": 10}
    game = carrying("class-register", "[fighter rogue] [] [cleric dummy-A]", damage=hurt)
    game.choose("play class-register")
    assert (game.damage(*hurt), game.actions, game.why_not("class-register")) == ([5, 9, 9], 1, SPENT)


@pytest.mark.parametrize(("hero", "offered"), [("rogue", True), ("fighter", False)])
def test_the_red_pencil_corrects_only_others(hero, offered):
    assert ("use red-pencil" in rolling("red-pencil", "arcana", "2 skull", hero).options) == offered


def test_the_red_pencil_turns_each_skull_into_a_success():
    game = rolling("red-pencil", "athletics", "1 skull skull", "rogue")
    assert game.choose("use red-pencil").entries_read == ["top"]


def test_the_first_lamplighters_book_gives_a_success_at_two_skills():
    assert skills_passed_with_two_successes("first-lamplighters-book") == {"diplomacy", "religion"}


def test_the_seal_calls_an_ally_to_go_next():
    game = carrying("guild-seal", "[fighter rogue cleric dummy-A]").choose("play guild-seal cleric")
    assert (game.actions, game.why_not("guild-seal")) == (2, SPENT)
    assert game.choose("end-turn").turns_taken == ["fighter", "cleric"]


def test_the_fingerpost_gives_each_hero_a_step_as_combat_starts():
    game = carrying("village-fingerpost", "[fighter] [rogue] [] [dummy-A]")
    game.choose("use village-fingerpost", "move b1", "move c1")
    assert (game.space("fighter"), game.space("rogue"), game.actions) == ("b1", "c1", 3)


def test_the_told_flame_heartens_whoever_its_holder_heals():
    game = carrying("told-flame sloe-cordial", "[fighter rogue dummy-A]", damage={"rogue": 5})
    game.choose("play sloe-cordial rogue", "end-turn", *["play knife dummy-A"] * 2)
    assert game.dice_rolled == [4 + 1, 3]


@pytest.mark.parametrize(
    ("item", "hero", "roll"), [("red-pencil", "rogue", "2 skull"), ("pims-notebook", "fighter", "1 star")]
)
def test_a_story_item_mends_only_one_roll(item, hero, roll):
    game = rolling(item, "arcana", roll, hero).choose(f"use {item}", "continue", "pass-all", "spend-time")
    assert game.choose(f"attempt wall {hero}", roll=roll).entries_read == ["top", "fall"]


def test_pims_notebook_turns_a_star_into_two_successes():
    assert rolling("pims-notebook", "arcana", "1 star").choose("use pims-notebook").entries_read == ["top"]
