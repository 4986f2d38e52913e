from tests.quest.example import fight

WAVE = "combat: {waves: {round: 2, enemies: {enemy: dummy, at: a1}}}"


def test_the_row_has_a_card_for_each_hero_and_two_for_the_enemies():
    game = fight("[fighter rogue cleric ranger] [dummy-A dummy-B dummy-C]")
    assert sorted(game.state.combat.row) == sorted(
        ["fighter", "rogue", "cleric", "ranger", "enemies-ace", "enemies-bdf"]
    )


def test_a_single_enemy_leaves_the_second_card_out():
    assert fight("[fighter] [dummy-A]").state.combat.row == ("fighter", "enemies-ace")


def test_the_row_is_shuffled():
    rows = {fight("[fighter rogue] [dummy-A]", seed=seed).state.combat.row for seed in range(40)}
    assert len(rows) == 3 * 2 * 1


def test_the_order_is_kept_from_round_to_round():
    game = fight("[fighter rogue] [dummy-A]", first="rogue").next_turn_of("rogue").next_turn_of("rogue")
    assert game.turns_taken == ["rogue", "fighter", "dummy-A"] * 2 + ["rogue"]
    assert game.state.combat.round == 3


def test_a_set_up_can_change_the_order():
    game = fight("[fighter rogue] [dummy-A]", "combat: {setup: {initiative: first, to: enemies}}")
    assert game.next_turn_of("fighter").turns_taken == ["dummy-A", "fighter", "rogue", "dummy-A", "fighter"]


def test_moving_in_the_row_gives_nobody_a_second_turn_in_the_round():
    game = fight("[fighter rogue] [dummy-A]", trick="{actions: 1, do: {initiative: last}}")
    game.choose("play trick").next_turn_of("fighter")
    assert game.turns_taken == ["fighter", "rogue", "dummy-A", "rogue", "dummy-A", "fighter"]


def test_letters_are_given_from_a_and_wrap_after_f():
    game = fight("[fighter] []", "combat: {enemies: {enemy: dummy, at: b1, count: 8}}")
    assert "".join(enemy.letter for enemy in game.state.enemies.values()) == "ABCDEFAB"


def test_a_missing_card_joins_the_end_of_the_row_with_its_first_enemy():
    game = fight("[fighter] [dummy-A]", WAVE, first="enemies").next_turn_of("fighter")
    assert game.state.combat.row == ("enemies-ace", "fighter", "enemies-bdf")


def test_enemies_act_in_letter_order_on_their_own_card():
    game = fight("[fighter] [dummy-E dummy-D dummy-C dummy-B dummy-A dummy-F]", first="enemies")
    assert game.turns_taken == [*(f"dummy-{letter}" for letter in "ACEBDF"), "fighter"]


def test_the_group_orders_enemies_that_share_a_letter():
    game = fight("[fighter] []", "combat: {enemies: {enemy: dummy, at: b1, count: 7}}", first="enemies")
    assert (game.decision.who, game.options) == ("group", ["first dummy-A", "first dummy-A2"])
    assert game.choose("first dummy-A2").turns_taken[:3] == ["dummy-A2", "dummy-A", "dummy-C"]
