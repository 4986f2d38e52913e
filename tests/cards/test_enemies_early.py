"""The enemies of levels 2 to 4."""

import pytest

from tests.cards.foes import (
    BLESSING,
    after_its_turn,
    defenses,
    foes,
    held,
    lines,
    next_round,
    settled,
    struck,
    tokens,
)
from tests.quest.example import fight


class TestWeirRat:
    def test_it_passes_a_healthy_hero_to_reach_the_weakest(self):
        game = after_its_turn("[fighter] [weir-rat-A] [cleric rogue]", damage={"rogue": 1})
        assert game.targets_of("weir-rat-A") == ["rogue", "rogue"]

    @pytest.mark.parametrize(("company", "damage"), [("", 1), ("dummy-B", 2)])
    def test_two_to_one(self, company, damage):
        assert after_its_turn(f"[weir-rat-A {company} fighter]", "3").damage("fighter") == damage

    def test_hamstring_makes_each_step_of_the_next_turn_hurt(self):
        game = after_its_turn("[weir-rat-A fighter] [] []", "3 skull").choose("move b1", "move c1")
        assert game.damage("fighter") == 1 + 2
        assert held(next_round(game), "fighter") == {}


class TestWeirArcher:
    def test_it_walks_into_range_and_shoots_the_farthest(self):
        assert lines(after_its_turn("[weir-archer-A] [] [] [] [rogue]"), "weir-archer-A") == [2, 1, 1]
        game = after_its_turn("[weir-archer-A] [fighter] [] [rogue]", "3")
        assert (game.damage("fighter", "rogue"), game.dice_rolled) == ([0, 2], [6, 4, 3])

    def test_no_elbow_room(self):
        assert after_its_turn("[weir-archer-A fighter]").dice_rolled == [4, 2, 1]

    def test_pin(self):
        assert "move a1" not in after_its_turn("[weir-archer-A] [fighter]", "3 skull skull").options


class TestOldPike:
    def test_it_swims_up_churns_and_drags_a_hero_under(self):
        game = after_its_turn("[old-pike-A] [] [fighter]")
        assert lines(game, "old-pike-A") == [4, 1, 3]
        assert (tokens(game), game.space("fighter")) == (["water b1"], "b1")

    @pytest.mark.parametrize(("ground", "numbers"), [("", [2, 3]), ("~water", [4, 5])])
    def test_lurk(self, ground, numbers):
        assert defenses(fight(f"[old-pike-A {ground}] [fighter]"), "old-pike-A") == numbers

    def test_thrash_chills_everyone_in_its_water(self):
        game = after_its_turn("[old-pike-A fighter rogue] [cleric]", "3 skull skull")
        assert game.damage("fighter", "rogue", "cleric") == [2 + 2, 2, 0]


class TestSalGudgeon:
    def test_she_backs_off_and_sends_somebody_else(self):
        game = after_its_turn("[sal-gudgeon-A dummy-B fighter] []", "3")
        assert lines(game, "sal-gudgeon-A") == [2, 3, 4]
        assert (game.targets_of("dummy-B"), game.damage("fighter")) == (["fighter"], 2)

    def test_alone_and_unhurt_she_fights(self):
        assert lines(after_its_turn("[sal-gudgeon-A] [] [fighter]"), "sal-gudgeon-A") == [5, 4, 4]

    @pytest.mark.parametrize(
        ("company", "damage", "won"), [("", 7, True), ("", 6, False), ("dummy-B", 7, False)]
    )
    def test_she_changes_sides_when_alone_and_half_beaten(self, company, damage, won):
        game = struck(f"[fighter] [sal-gudgeon-A {company}]", "sal-gudgeon-A", damage).choose("end-turn")
        assert bool(game.happened("combat-won")) == won

    def test_look_behind_you(self):
        assert after_its_turn("[sal-gudgeon-A] [fighter]", "skull / 2 / 2").damage("fighter") == 2


class TestBailiff:
    def test_he_walks_up_and_hits_anyone(self):
        assert lines(after_its_turn("[bailiff-A] [fighter]"), "bailiff-A") == [3, 2, 1]

    def test_he_takes_one_attack_a_round_for_an_ally_and_remembers_who_made_it(self):
        game = fight("[rogue fighter bailiff-A dummy-B]").choose("play knife dummy-B", "play knife dummy-B")
        assert game.targets_of("rogue") == ["bailiff-A", "dummy-B"]
        assert lines(next_round(game), "bailiff-A") == [1, 1, 1]
        assert game.targets_of("bailiff-A") == ["rogue"] * 3

    @pytest.mark.parametrize(
        ("roll", "left"), [("skull skull", {}), ("3 skull", {"healing": 1, "rooted": 1})]
    )
    def test_distrain_and_collar(self, roll, left):
        assert held(after_its_turn("[fighter bailiff-A]", roll, trick=BLESSING), "fighter") == left


class TestTallyman:
    def test_he_takes_from_a_hero_to_mend_the_worst_hurt(self):
        game = after_its_turn("[tallyman-A dummy-B] [] [fighter]", damage={"tallyman-A": 1, "dummy-B": 5})
        assert lines(game, "tallyman-A") == [1, 3, 2]
        assert game.damage("fighter", "tallyman-A", "dummy-B") == [2, 1, 2]

    def test_with_nothing_to_mend_he_duns_the_most_damaged_with_interest(self):
        game = after_its_turn("[tallyman-A fighter] [rogue]", "3 skull / 3 / 3", damage={"rogue": 1})
        assert game.damage("fighter", "rogue") == [0, 1 + 2 + 3 + 2]


class TestDrownedBellman:
    def test_left_alone_he_calls_up_to_two_walkers(self):
        game = after_its_turn("[drowned-bellman-A] [] [] [] [] [] [] [] [fighter]")
        assert lines(game, "drowned-bellman-A") == [2, 3]
        assert foes(next_round(next_round(game))) == ["drowned-bellman", "hollow-walker", "hollow-walker"]

    def test_a_hero_in_his_space_keeps_him_from_the_bell_and_gets_wet(self):
        game = after_its_turn("[drowned-bellman-A fighter]", "skull / 3")
        assert (foes(game), tokens(game), game.damage("fighter")) == (["drowned-bellman"], ["water a1"], 3)

    def test_last_stroke(self):
        game = struck("[fighter drowned-bellman-A] [rogue dummy-B]", "drowned-bellman-A", 17)
        assert (held(game, "fighter"), held(game, "rogue")) == ({"actions": -1}, {})


class TestCinderImp:
    def test_it_lights_a_fire_under_a_hero(self):
        game = after_its_turn("[cinder-imp-A] [] [fighter]")
        assert (lines(game, "cinder-imp-A"), tokens(game)) == ([3, 1, 2], ["fire c1"])

    def test_down_the_collar_burns_once(self):
        game = after_its_turn("[cinder-imp-A] [fighter ~water]", "3 skull")
        assert next_round(game).damage("fighter") == 1 + 1

    @pytest.mark.parametrize(("kind", "damage"), [("fire", 1), ("cold", 6), (None, 4)])
    def test_live_coal(self, kind, damage):
        assert struck("[fighter cinder-imp-A]", "cinder-imp-A", 4, kind).damage("cinder-imp-A") == damage


class TestTallowMan:
    def test_he_melts_by_two_each_turn(self):
        game = after_its_turn("[tallow-man-A] [fighter]", "3")
        assert game.damage("fighter", "tallow-man-A") == [3, 2]

    def test_hot_drip(self):
        assert after_its_turn("[tallow-man-A fighter rogue]", "skull skull").damage("fighter", "rogue") == [
            1,
            1,
        ]

    def test_as_a_puddle_he_clogs_his_space_and_hits_softly(self):
        game = next_round(struck("[fighter tallow-man-A]", "tallow-man-A", 11, "fire"), "3 1")
        assert (tokens(game), game.dice_rolled, game.damage("fighter")) == (["debris a1"], [8, 7, 6], 1)


class TestQuarryTroll:
    def test_it_sweeps_a_crowd(self):
        game = after_its_turn("[quarry-troll-A fighter rogue]", "3")
        assert (game.dice_rolled, game.damage("fighter", "rogue")) == ([8], [5, 5])

    def test_it_swings_once_at_one_hero_and_swats(self):
        game = after_its_turn("[quarry-troll-A] [fighter] []", "3 skull")
        assert (lines(game, "quarry-troll-A"), game.dice_rolled, game.damage("fighter")) == ([4, 2], [10], 5)
        assert game.space("fighter") != "b1"

    def test_it_hurls_a_block_at_those_who_keep_away(self):
        game = after_its_turn("[quarry-troll-A] [] [fighter] [rogue]", "3")
        assert (game.dice_rolled, game.damage("fighter"), tokens(game)) == ([8], 5, ["debris c1"])


class TestBlindCrawler:
    def test_it_only_creeps_toward_heroes_who_keep_still(self):
        assert after_its_turn("[blind-crawler-A] [] [fighter]").space("blind-crawler-A") == "b1"

    def test_it_springs_at_the_first_footfall_of_a_round(self):
        game = fight("[blind-crawler-A] [] [] [fighter]").choose("move c1", roll="3").choose("move d1")
        assert (game.space("blind-crawler-A"), game.damage("fighter"), game.dice_rolled) == ("c1", 3, [8])

    def test_shriek(self):
        game = after_its_turn("[blind-crawler-A fighter] [rogue] [cleric]", "skull skull")
        assert [held(game, hero) for hero in ("rogue", "cleric")] == [{"attack_dice": -1}, {}]


class TestEcho:
    def test_it_answers_the_first_attack_of_a_turn_then_hunts_the_attacker(self):
        game = (
            fight("[ranger] [] [echo-A fighter]")
            .choose("play bow echo-A", roll="3")
            .choose("play bow echo-A")
        )
        assert (game.targets_of("echo-A"), game.damage("ranger")) == (["ranger"], 2)
        assert next_round(game).targets_of("echo-A") == ["ranger"] * 4

    def test_unprovoked_it_takes_the_nearest_and_again(self):
        game = after_its_turn("[echo-A] [] [fighter]", "3 skull skull")
        assert (lines(game, "echo-A"), game.damage("fighter")) == ([3, 2, 1], 2 + 2)

    def test_me_too(self):
        game = fight("[fighter] [echo-A]", holding={"fighter": "potion"}, damage={"fighter": 3, "echo-A": 5})
        assert game.choose("play potion").damage("fighter", "echo-A") == [0, 3]


class TestCairnGuard:
    def test_it_takes_one_step_and_walls_up(self):
        game = after_its_turn("[cairn-guard-A] [] [fighter]")
        assert (game.space("cairn-guard-A"), tokens(game)) == ("b1", ["debris b1"])

    def test_dead_weight(self):
        game = after_its_turn("[cairn-guard-A fighter]", "3 skull skull")
        assert (game.damage("fighter"), game.actions) == (3, 2)

    @pytest.mark.parametrize(("roll", "space", "damage"), [("3", "a1", 3), ("2", "b1", 0)])
    def test_bar_the_way(self, roll, space, damage):
        game = settled(fight("[fighter cairn-guard-A] []").choose("move b1", roll=roll))
        assert (game.space("fighter"), game.damage("fighter")) == (space, damage)
