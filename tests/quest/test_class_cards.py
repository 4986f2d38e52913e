"""What each built-in class card, special and star does, in the hands of a plain hero.

A plain hero has 10 Hit Points, defense 3, weapon dice 4/3/2 and spell dice 5/4/3. A dummy has weapon
defense 3 and spell defense 2.
"""

import pytest

from tests.quest.example import explore, fight


def holding(card, drawing, **more):
    """The first hero drawn holds the card."""
    return fight(drawing, holding={drawing.lstrip("[").split()[0].rstrip("]"): card}, **more)


def defenses_met(game):
    return [attack.defense for attack in game.happened("attack-resolved")]


@pytest.mark.parametrize(
    ("card", "actions", "reach", "dice", "damage", "kind"),
    [
        ("dawn-ray", 2, 2, 5, 3, "light"),
        ("grave-chill", 2, 2, 5, 2, "cold"),
        ("cinder-bolt", 2, 3, 5, 3, "fire"),
        ("gust", 1, 1, 5, 1, None),
        ("long-draw", 2, 3, 4 + 1, 2 + 1, None),
        ("pinning-shot", 1, 2, 4, 2, None),
    ],
)
def test_an_attack_card(card, actions, reach, dice, damage, kind):
    game = holding(card, "[ranger dummy-A] [dummy-B] [dummy-C] [dummy-D] [dummy-E]")
    assert len([option for option in game.decision.options if option.card == card]) == reach + 1
    (wound,) = game.choose(f"play {card} dummy-B", roll="3").happened("damaged")
    assert (3 - game.actions, game.dice_rolled, wound.amount, wound.damage_type) == (
        actions,
        [dice],
        damage,
        kind,
    )


@pytest.mark.parametrize("card", ["grave-chill", "pinning-shot"])
@pytest.mark.parametrize(("roll", "attacks"), [("3", 2), ("1", 3)])
def test_a_slowing_attack_costs_its_target_an_action_if_it_hits(card, roll, attacks):
    game = holding(card, "[ranger goblin-A]").choose(f"play {card} goblin-A", "end-turn", roll=roll)
    assert len(game.targets_of("goblin-A")) == attacks


class TestCleric:
    def test_bless_adds_two_dice_to_an_allys_next_attack(self):
        game = holding("bless", "[cleric] [fighter dummy-A]").choose("play bless fighter", "end-turn")
        assert game.choose(*["play sword dummy-A"] * 2).dice_rolled == [4 + 2, 3]

    def test_kindly_light_heals_a_hero_nearby(self):
        game = holding(
            "kindly-light", "[cleric dummy-A] [fighter] [rogue]", damage={"fighter": 3, "rogue": 3}
        )
        game.choose("play club dummy-A", "star kindly-light", roll="star")
        assert game.damage("fighter", "rogue") == [2, 3]

    def test_warding_word_prevents_two_damage_twice_a_combat(self):
        game = holding("warding-word", "[cleric] [] [fighter goblin-A]", first="enemies", roll="3 / 3 / 3")
        assert game.choose("use warding-word", "use warding-word").damage("fighter") == 2

    @pytest.mark.parametrize(("level", "healed"), [(1, 4), (3, 5), (5, 7), (7, 9)])
    def test_mend_heals_more_at_higher_levels(self, level, healed):
        game = holding("mend", "[cleric] [] [fighter dummy-A]", damage={"fighter": 10}, level=level)
        assert game.choose("play mend fighter").damage("fighter") == 10 - healed

    def test_hallowed_ground_softens_every_blow_on_those_who_stood_on_it(self):
        game = holding("hallowed-ground", "[cleric fighter goblin-A]").choose("play hallowed-ground")
        game.choose("end-turn", "end-turn", "attack fighter", roll="3 / 3")
        assert (game.damage("fighter"), game.state.statuses) == (1 + 1, ())


class TestFighter:
    def test_raise_shield_adds_two_defense_until_the_next_turn(self):
        game = holding("raise-shield", "[fighter goblin-A]").choose(
            "play raise-shield", "end-turn", "end-turn"
        )
        assert defenses_met(game) == [5, 5, 5, 3, 3, 3]

    def test_heavy_blow_adds_a_damage_to_a_hit(self):
        game = holding("heavy-blow", "[fighter dummy-A]").choose("play sword dummy-A", roll="star")
        assert game.choose("play sword dummy-A", "star heavy-blow", roll="3 star").damage("dummy-A") == 3

    def test_wide_sweep_rolls_once_against_each_enemy_in_the_space(self):
        drawing = "[fighter dummy-A dummy-B goblin-C] [dummy-D]"
        game = holding("wide-sweep", drawing, goblin="defense: {weapon: 4, spell: 4}")
        game.choose("play wide-sweep", roll="3")
        assert (game.dice_rolled, game.damage("dummy-A", "dummy-B", "goblin-C", "dummy-D")) == (
            [4],
            [2, 2, 0, 0],
        )

    def test_step_in_takes_an_attack_meant_for_an_ally_and_the_enemy_keeps_to_the_fighter(self):
        game = holding("step-in", "[fighter rogue goblin-A]", first="enemies")
        assert game.choose("attack rogue", "use step-in").targets_of("goblin-A") == ["fighter"] * 3

    def test_headlong_moves_two_spaces_and_attacks_for_two_actions(self):
        game = holding("headlong", "[fighter] [] [dummy-A]").choose(
            "play headlong", "move b1", "move c1", roll="3"
        )
        assert (game.damage("dummy-A"), game.actions) == (2, 1)


class TestOracle:
    def test_ill_omen_takes_a_die_from_each_attack_for_a_round(self):
        game = holding("ill-omen", "[cleric goblin-A]").choose(
            "play ill-omen goblin-A", "end-turn", "end-turn"
        )
        assert game.dice_rolled == [3, 2, 1, 4, 3, 2]

    def test_glimpse_adds_a_die_to_an_allys_next_attack(self):
        game = holding("glimpse", "[cleric fighter dummy-A]")
        game.choose("play club dummy-A", "star glimpse", "end-turn", *["play sword dummy-A"] * 2, roll="star")
        assert game.dice_rolled == [4, 4 + 1, 3]

    def test_foreseen_puts_a_hero_first_as_combat_starts(self):
        game = holding("foreseen", "[cleric fighter] [dummy-A]", first="enemies")
        assert game.choose("use foreseen", "choose fighter").turns_taken == ["fighter"]

    def test_second_sight_rerolls_the_blanks_of_any_hero(self):
        game = holding("second-sight", "[cleric] [fighter dummy-A]", first="fighter")
        game.choose("play sword dummy-A", "use second-sight", roll="1 1 skull star / 1")
        assert (game.dice_rolled, game.damage("dummy-A")) == ([4, 2], 2)

    def test_borrowed_moment_gives_an_ally_two_more_actions_for_one_turn(self):
        game = holding("borrowed-moment", "[cleric fighter] [dummy-A]")
        assert game.choose("play borrowed-moment fighter", "end-turn").actions == 5
        assert game.next_turn_of("fighter").actions == 3


class TestRanger:
    def test_mark_quarry_adds_a_damage_to_every_hero_s_hits(self):
        game = holding("mark-quarry", "[ranger fighter dummy-A]").choose("play mark-quarry dummy-A")
        game.choose("play bow dummy-A", "end-turn", "play sword dummy-A", roll="3 / 3")
        assert [wound.amount for wound in game.happened("damaged")] == [3, 3]

    def test_slip_away_moves_a_space_and_the_attack_still_lands(self):
        game = holding("slip-away", "[ranger dummy-A] []")
        game.choose("play bow dummy-A", "star slip-away", "move b1", roll="3 star")
        assert (game.space("ranger"), game.damage("dummy-A"), game.actions) == ("b1", 2, 2)

    def test_trail_salve_heals_everyone_a_little(self):
        game = explore(
            "[ranger fighter]", holding={"ranger": "trail-salve"}, damage={"ranger": 2, "fighter": 10}
        )
        assert game.choose("spend-time", "play trail-salve").damage("ranger", "fighter") == [0, 8]


class TestRogue:
    def test_feint_lowers_weapon_defense_by_two(self):
        game = holding("feint zap", "[rogue dummy-A]")
        assert defenses_met(game.choose("play feint dummy-A", "play knife dummy-A", "play zap dummy-A")) == [
            1,
            2,
        ]

    def test_lucky_break_turns_a_star_into_a_success(self):
        game = holding("lucky-break", "[rogue dummy-A]")
        assert game.choose("play knife dummy-A", "star lucky-break", roll="2 star").damage("dummy-A") == 1

    def test_blind_side_adds_2_damage_when_a_conscious_ally_is_beside_the_target(self):
        drawing = "[ranger dummy-A] [fighter dummy-B] [cleric dummy-C]"
        game = holding("blind-side", drawing, damage={"cleric": 10})
        game.choose(*(f"play bow dummy-{letter}" for letter in "ABC"), roll="3 / 3 / 3")
        assert game.damage("dummy-A", "dummy-B", "dummy-C") == [2, 4, 2]

    def test_tumble_moves_two_spaces_and_adds_a_defense(self):
        game = holding("tumble", "[rogue] [] [goblin-A]").choose(
            "play tumble", "move b1", "move c1", "end-turn"
        )
        assert defenses_met(game) == [4, 4, 4]

    def test_pocket_soot_takes_two_dice_from_the_enemies_in_the_space(self):
        game = holding("pocket-soot", "[rogue goblin-A] [goblin-B]").choose("play pocket-soot", "end-turn")
        assert game.dice_rolled == [2, 1, 0, 4, 3]

    def test_riposte_answers_one_miss_a_round_with_two_damage(self):
        game = holding("riposte", "[rogue goblin-A]", first="enemies", roll="1 / 1 / 1").choose("use riposte")
        assert (game.damage("goblin-A"), game.decision.kind) == (2, "turn")


class TestWizard:
    def test_force_dart_deals_a_damage_with_no_roll_once_a_turn(self):
        game = holding("force-dart", "[cleric] [] [dummy-A]").choose("play force-dart dummy-A")
        assert (game.damage("dummy-A"), game.dice_rolled) == (1, [])
        assert game.why_not("force-dart") == "Used up for this turn."

    def test_spill_over_hurts_another_enemy_near_a_spells_target(self):
        game = holding("spill-over zap", "[cleric] [dummy-A] [dummy-B] [dummy-C]")
        game.choose("play zap dummy-A", "star spill-over", roll="star")
        assert game.damage("dummy-A", "dummy-B", "dummy-C") == [0, 1, 0]

    def test_gust_pushes_what_it_hits_two_spaces(self):
        game = holding("gust", "[cleric] [dummy-A] [] [] []").choose("play gust dummy-A", roll="2")
        assert game.space("dummy-A") == "d1"

    def test_kindle_sets_a_space_alight_and_burns_only_the_enemies_in_it(self):
        game = holding("kindle", "[cleric dummy-A] [fighter dummy-B]").choose("play kindle", "choose b1")
        assert (game.state.tokens, game.damage("dummy-A", "dummy-B", "fighter")) == (
            (("b1", "fire"),),
            [0, 2, 0],
        )

    def test_kindle_can_be_cast_on_enemies_who_stand_in_fire_already(self):
        game = holding("kindle", "[cleric] [dummy-A ~fire]").choose("play kindle", "choose b1")
        assert game.damage("dummy-A") == 2

    def test_cloudburst_floods_a_space_and_puts_out_its_fire(self):
        game = holding("cloudburst", "[cleric] [dummy-A ~fire]").choose("play cloudburst", "choose b1")
        assert game.state.tokens == (("b1", "water"),)
