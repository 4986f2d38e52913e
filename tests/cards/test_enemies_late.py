"""The enemies of levels 5 to 8."""

import pytest

from tests.cards.foes import (
    BLESSING,
    after_its_turn,
    bolt,
    defenses,
    foes,
    held,
    lines,
    next_round,
    struck,
    tokens,
)
from tests.quest.example import fight


@pytest.mark.parametrize(
    ("enemy", "kind", "damage"),
    [
        ("wax-watchman", "fire", 8),
        ("salamander", "fire", 1),
        ("salamander", "cold", 8),
        ("stoker", "fire", 5),
        ("mother-of-moths", "fire", 8),
        ("pale-owl", "light", 8),
        ("pale-owl", "fire", 6),
    ],
)
def test_what_six_damage_of_a_type_comes_to(enemy, kind, damage):
    assert struck(f"[fighter {enemy}-A]", f"{enemy}-A", 6, kind).damage(f"{enemy}-A") == damage


class TestWaxWatchman:
    def test_unhurt_it_walks_up_and_challenges(self):
        game = after_its_turn("[wax-watchman-A] [fighter]", "skull / 2")
        assert (lines(game, "wax-watchman-A"), game.damage("fighter")) == ([3, 2, 2], 3)

    def test_left_wounded_it_rouses_every_enemy(self):
        game = after_its_turn("[wax-watchman-A goblin-B fighter]", damage={"wax-watchman-A": 1})
        assert game.dice_rolled == [10, 8, 5, 4, 3]


class TestPresser:
    def test_thrown_oil_makes_the_first_fire_worse(self):
        game = after_its_turn("[presser-A] [fighter]")
        assert (lines(game, "presser-A"), tokens(game)) == ([1, 3, 2], ["fire b1"])
        assert game.choose("end-turn").damage("fighter") == 1 + 2

    def test_a_memory_that_he_takes_comes_back_when_he_falls(self):
        game = after_its_turn("[fighter presser-A ~water dummy-B]", "3 skull", trick=bolt(22))
        assert game.odds("play sword dummy-B").dice == 3
        assert game.choose("play trick presser-A").odds("play sword dummy-B").dice == 4


class TestFalseLantern:
    def test_it_slips_out_of_a_crowd_and_lures_the_weakest_after_it(self):
        game = after_its_turn("[false-lantern-A fighter rogue] []", "3", damage={"rogue": 1})
        assert lines(game, "false-lantern-A") == [1, 3, 2]
        assert (game.space("rogue"), game.damage("rogue")) == ("b1", 1 + 2 + 2)

    def test_a_hero_in_company_is_not_led_astray(self):
        assert after_its_turn("[false-lantern-A fighter rogue]", "3").damage("fighter") == 2

    def test_it_drifts_into_range_and_softens_the_ground(self):
        game = after_its_turn("[false-lantern-A] [] [] [] [fighter]", "skull skull")
        assert (lines(game, "false-lantern-A"), tokens(game)) == ([4, 3, 2], ["water b1"])


class TestFogStag:
    def test_it_charges_the_farthest_hero_and_wheels_away(self):
        game = after_its_turn("[fog-stag-A] [fighter] [] [rogue] []", "3")
        assert (lines(game, "fog-stag-A"), game.damage("fighter", "rogue")) == ([1, 2], [0, 6])

    def test_it_trots_into_range(self):
        assert lines(after_its_turn("[fog-stag-A] [] [] [] [fighter]"), "fog-stag-A") == [4, 1]

    def test_with_no_room_for_a_run_it_only_gores_and_tramples(self):
        game = after_its_turn("[fog-stag-A fighter rogue]", "3 skull skull")
        assert (lines(game, "fog-stag-A"), game.damage("fighter", "rogue")) == ([3, 3, 3], [3, 2])

    def test_toss(self):
        assert after_its_turn("[fog-stag-A] [fighter]", "3 skull").space("fighter") == "a1"


class TestReedWitch:
    def test_she_whistles_up_two_hounds_and_makes_them_worse(self):
        game = after_its_turn("[reed-witch-A fighter]", "0 / 3")
        assert foes(game) == ["bog-hound", "bog-hound", "reed-witch"]
        assert (game.dice_rolled[:2], game.damage("fighter")) == ([9, 6], 2)
        assert lines(next_round(game), "reed-witch-A") == [1, 2, 2, 2, 2]

    def test_she_comes_into_range_and_plaits_the_weakest(self):
        assert lines(after_its_turn("[reed-witch-A] [] [] [fighter]"), "reed-witch-A") == [1, 3]
        game = after_its_turn("[reed-witch-A] [fighter] [rogue]", "3 skull", damage={"rogue": 1})
        assert (game.damage("rogue"), held(game, "rogue")) == (4, {"rooted": 1})


class TestTheSnuffer:
    def test_she_calls_a_pupil_confiscates_and_keeps_order(self):
        game = after_its_turn("[fighter] [the-snuffer-A]", "3 skull", trick=BLESSING)
        assert (lines(game, "the-snuffer-A"), foes(game)) == ([1, 2, 3], ["grey-pupil", "the-snuffer"])
        assert (held(game, "fighter"), game.damage("fighter"), game.actions) == ({}, 5, 2)

    def test_she_walks_down_the_aisle(self):
        assert lines(after_its_turn("[fighter] [] [the-snuffer-A]"), "the-snuffer-A") == [1, 4, 3]

    def test_unhooded_she_shakes_off_penalties_and_heroes(self):
        hex_ = "{actions: 1, target: {one: enemy}, do: [{give: {defense: -1}}, {damage: 40}]}"
        game = fight("[fighter the-snuffer-A] []", trick=hex_).choose("play trick the-snuffer-A")
        assert (game.space("fighter"), defenses(game, "the-snuffer-A")) == ("b1", [5, 4])

    def test_unhooded_she_puts_out_every_light_near_her(self):
        game = struck("[fighter rogue] [the-snuffer-A] [] [cleric]", "the-snuffer-A", 40)
        next_round(game, "3 / skull skull")
        assert (lines(game, "the-snuffer-A"), game.damage("fighter", "rogue", "cleric")) == (
            [1, 3],
            [5, 5, 0],
        )
        assert held(game, "fighter") == {"attack_dice": -2}

    def test_unhooded_she_answers_her_last_attacker(self):
        game = struck("[ranger] [] [the-snuffer-A]", "the-snuffer-A", 40).choose("play bow the-snuffer-A")
        assert lines(next_round(game), "the-snuffer-A") == [2, 2, 2]
        game = struck("[ranger] [] [the-snuffer-A]", "the-snuffer-A", 40)
        assert lines(next_round(game), "the-snuffer-A") == [4, 1]


class TestGreyPupil:
    def test_it_shields_the_worst_hurt_ally_and_chants(self):
        game = after_its_turn(
            "[grey-pupil-A] [fighter dummy-B]", "skull", damage={"dummy-B": 1}, holding={"fighter": "zap"}
        )
        assert lines(game, "grey-pupil-A") == [1, 3, 2]
        assert [game.odds(f"play {card} dummy-B").dice for card in ("sword", "zap")] == [4, 3]
        assert held(game, "dummy-B") == {"shield": 4}

    def test_empty_desk(self):
        game = struck("[fighter grey-pupil-A goblin-B]", "grey-pupil-A", 20)
        assert next_round(game, "3 / 3").damage("fighter") == 4 + 2


class TestSalamander:
    def test_it_bites_and_slithers_off_leaving_lava(self):
        game = after_its_turn("[salamander-A fighter] []")
        assert (lines(game, "salamander-A"), tokens(game)) == ([1, 2, 3], ["lava a1"])

    def test_it_crawls_into_range_and_spatters(self):
        game = after_its_turn("[salamander-A] [] [fighter]", "3 skull skull")
        assert (lines(game, "salamander-A"), game.damage("fighter")) == ([4, 3, 3], 4 + 1)


class TestStoker:
    def test_he_heaps_coals_one_turn_unburnt_and_flings_them_the_next(self):
        game = after_its_turn("[stoker-A] [fighter] [rogue]")
        assert (lines(game, "stoker-A"), tokens(game), game.damage("stoker-A")) == ([4, 2, 3], ["fire b1"], 0)
        next_round(game, "3")
        assert (game.damage("fighter", "rogue"), tokens(game)) == ([1 + 5, 5], [])

    def test_flat_of_the_shovel(self):
        assert after_its_turn("[stoker-A fighter]", "3 skull skull").actions == 2


class TestGiltKnight:
    def test_he_draws_every_attack_and_answers_the_last(self):
        game = fight("[rogue fighter gilt-knight-A dummy-B]")
        assert "play knife dummy-B" not in game.options
        assert (
            next_round(game.choose("play knife gilt-knight-A")).targets_of("gilt-knight-A") == ["rogue"] * 3
        )

    def test_flourish(self):
        game = after_its_turn("[gilt-knight-A] [fighter]", "skull")
        assert (lines(game, "gilt-knight-A"), held(game, "gilt-knight-A")) == ([3, 2, 1], {"shield": 3})

    def test_with_the_gilt_off_he_is_ignorable_and_furious(self):
        game = struck("[fighter gilt-knight-A dummy-B]", "gilt-knight-A", 19)
        assert "play sword dummy-B" in game.options
        assert (defenses(game, "gilt-knight-A"), next_round(game, "3").damage("fighter")) == ([5, 5], 6)


class TestLordChandler:
    def test_he_rings_steps_back_and_dismisses_the_weakest(self):
        game = after_its_turn("[] [lord-chandler-A] [fighter rogue] []", "3 skull", damage={"rogue": 1})
        assert (lines(game, "lord-chandler-A"), foes(game)) == ([1, 2, 3], ["lord-chandler", "wax-watchman"])
        assert (game.damage("rogue"), game.space("rogue")) == (6, "d1")

    def test_he_comes_no_nearer_than_he_must(self):
        assert lines(after_its_turn("[lord-chandler-A] [] [] [] [fighter]"), "lord-chandler-A") == [1, 2, 4]

    def test_others_pay_once_a_turn(self):
        game = struck("[fighter lord-chandler-A dummy-B]", "lord-chandler-A", 5)
        assert game.damage("lord-chandler-A", "dummy-B") == [2, 3]
        assert game.choose("play trick lord-chandler-A").damage("lord-chandler-A", "dummy-B") == [7, 3]

    def test_alight_he_pours_seals_and_burns_at_both_ends(self):
        game = struck("[fighter] [] [lord-chandler-A]", "lord-chandler-A", 45)
        assert (tokens(game), defenses(game, "lord-chandler-A")) == (["fire c1"], [5, 6])
        next_round(game, "3 skull")
        assert (lines(game, "lord-chandler-A"), tokens(game)) == ([1, 3, 2], ["fire c1", "lava a1"])
        assert (game.dice_rolled, game.damage("fighter", "lord-chandler-A")) == ([11], [6 + 2 + 1, 45 + 2])


class TestNamesake:
    def test_it_takes_the_weakest_heros_place_among_friends(self):
        game = after_its_turn("[namesake-A] [] [fighter rogue]", damage={"rogue": 1})
        assert (game.space("rogue"), game.targets_of("namesake-A")) == ("a1", ["fighter", "fighter"])

    def test_it_walks_up_to_a_lone_hero_and_takes_what_is_theirs(self):
        game = after_its_turn(
            "[fighter] [namesake-A]", "3 skull skull", trick=BLESSING, damage={"namesake-A": 4}
        )
        assert (lines(game, "namesake-A"), held(game, "fighter"), game.damage("namesake-A")) == (
            [3, 1, 1],
            {},
            1,
        )

    def test_the_first_miss_of_a_turn_lands_on_a_hero_beside_it(self):
        game = fight("[ranger] [namesake-A fighter]").choose("play bow namesake-A", "play bow namesake-A")
        assert game.damage("ranger", "fighter") == [0, 2]


class TestMotherOfMoths:
    def test_she_hatches_a_swarm_on_a_hero_each_turn_up_to_three(self):
        game = after_its_turn("[mother-of-moths-A] [] [fighter]")
        assert (lines(game, "mother-of-moths-A"), game.space("moth-swarm-B")) == ([1, 3, 2], "c1")

    def test_three_swarms_are_enough(self):
        game = after_its_turn("[mother-of-moths-A moth-swarm-B moth-swarm-C moth-swarm-D] [fighter]")
        assert lines(game, "mother-of-moths-A") == [2, 2, 2]

    def test_wing_dust(self):
        game = after_its_turn("[mother-of-moths-A] [fighter]", "skull skull")
        assert held(game, "fighter")["attack_dice"] == -1

    def test_her_swarms_scatter_when_she_falls(self):
        game = struck("[fighter mother-of-moths-A moth-swarm-B dummy-C]", "mother-of-moths-A", 40)
        assert foes(game) == ["dummy"]


class TestHushHerald:
    @pytest.mark.parametrize(
        ("drawing", "damage"), [("[] [hush-herald-A] [fighter]", 7), ("[hush-herald-A] [fighter]", 5)]
    )
    def test_it_backs_off_and_hits_harder_from_afar(self, drawing, damage):
        assert after_its_turn(drawing, "3").damage("fighter") == damage

    def test_it_comes_into_range(self):
        assert lines(after_its_turn("[hush-herald-A] [] [] [] [] [fighter]"), "hush-herald-A") == [1, 3, 2]

    def test_it_strikes_out_the_farthest_name(self):
        game = after_its_turn("[hush-herald-A fighter] [rogue]", "3 skull skull")
        assert held(game, "rogue") == {"damage_taken": 1}


class TestForgottenChoir:
    @pytest.mark.parametrize(("own_damage", "left"), [(0, 3), (21, 6)])
    def test_descant_weakens_as_its_voices_fail(self, own_damage, left):
        damage = {"dummy-B": 8, "forgotten-choir-A": own_damage}
        game = after_its_turn("[forgotten-choir-A dummy-B] [] [] [fighter]", damage=damage)
        assert (lines(game, "forgotten-choir-A"), game.damage("dummy-B")) == ([1, 4, 3], left)

    def test_a_hero_in_its_midst_stops_the_healing_and_gets_the_lullaby(self):
        game = after_its_turn(
            "[fighter forgotten-choir-A dummy-B] [rogue]", "3 skull skull", damage={"dummy-B": 8}
        )
        assert (game.damage("dummy-B", "fighter", "rogue"), game.dice_rolled, game.actions) == (
            [8, 5, 5],
            [9, 8],
            2,
        )


class TestPaleOwl:
    def test_it_stoops_on_the_weakest_strikes_again_and_climbs(self):
        game = after_its_turn("[pale-owl-A] [fighter] [] [] [rogue]", "3 skull", damage={"rogue": 1})
        assert (lines(game, "pale-owl-A"), game.dice_rolled, game.space("pale-owl-A")) == (
            [1, 2, 3],
            [12, 9],
            "d1",
        )
        assert (game.damage("rogue"), held(game, "rogue")) == (7, {"bleeding": -1})

    def test_it_glides_into_range(self):
        assert lines(after_its_turn("[pale-owl-A] [] [] [] [] [fighter]"), "pale-owl-A") == [4, 1, 2]


class TestTheUnremembered:
    IT = "the-unremembered-A"

    def test_first_it_draws_everyone_in_and_clings(self):
        game = after_its_turn(f"[{self.IT}] [] [] [fighter rogue]", "3 skull")
        assert (lines(game, self.IT), game.space("rogue")) == ([1, 3, 2], "c1")
        assert (game.damage("fighter"), held(game, "fighter")) == (6, {"rooted": 1})

    def test_then_it_sheds_its_penalties_and_a_namesake(self):
        hex_ = "{actions: 1, target: {one: enemy}, do: [{give: {defense: -1}}, {damage: 40}]}"
        game = fight(f"[fighter {self.IT}]", trick=hex_).choose(f"play trick {self.IT}")
        assert (foes(game), defenses(game, self.IT)) == (["namesake", "the-unremembered"], [7, 5])

    def test_wearing_every_face_it_makes_heroes_forget(self):
        blessed_bolt = "{actions: 1, target: {one: enemy}, do: [{damage: 40}, {give: {healing: 1}, to: you}]}"
        game = fight(f"[fighter] [] [{self.IT}]", trick=blessed_bolt).choose(f"play trick {self.IT}")
        next_round(game, "skull skull")
        assert (lines(game, self.IT), held(game, "fighter"), game.actions) == ([4, 1, 3], {}, 2)

    def test_wearing_every_face_it_answers_its_last_attacker(self):
        game = struck(f"[ranger] [] [{self.IT}]", self.IT, 40).choose(f"play bow {self.IT}")
        assert lines(next_round(game), self.IT) == [2, 2, 2]

    def test_as_nobody_it_casts_everyone_off_and_brings_the_dusk(self):
        game = struck(f"[{self.IT}] [] [fighter] [] [rogue] []", self.IT, 80, damage={"fighter": 1})
        assert ([game.space(hero) for hero in ("fighter", "rogue")], defenses(game, self.IT)) == (
            ["d1", "f1"],
            [5, 5],
        )
        next_round(game, "3 skull skull")
        assert (lines(game, self.IT), game.damage("fighter", "rogue")) == ([2, 1, 1], [1 + 6 + 2, 2])
        assert held(game, "fighter") == {"defense": -1}
