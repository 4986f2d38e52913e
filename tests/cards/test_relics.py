"""What each relic found after First Light does. The plain numbers are in carrying.py."""

import pytest

from tests.cards.carrying import SPENT, aims, carrying, wounds

USED = "Used up for this combat."


def test_the_return_ticket_brings_its_holder_back_once():
    more = {"damage": {"fighter": 9}, "first": "enemies", "goblin": "actions: {attack: any, range: 2}"}
    game = carrying("return-ticket", "[fighter goblin-A] [] [] | [rogue]", roll="3 / 3 / 3", **more)
    game.choose("use return-ticket", "move c1")
    assert [wound.amount for wound in game.happened("healed")] == [3]
    assert (game.space("fighter"), game.damage("fighter"), game.decision.who) == ("c1", 10, "rogue")


def test_the_clapper_draws_enemies_and_their_blows():
    game = carrying("bellmans-clapper", "[fighter rogue] [] [goblin-A] [dummy-B]").choose(
        "play bellmans-clapper"
    )
    assert (game.space("goblin-A"), game.space("dummy-B"), game.why_not("bellmans-clapper")) == (
        "a1",
        "d1",
        USED,
    )
    assert game.choose("end-turn", "end-turn").targets_of("goblin-A") == ["fighter"] * 3


@pytest.mark.parametrize(
    ("drawing", "damage"), [("[fighter] [dummy-A]", [0, 1]), ("[fighter] [] [dummy-A]", [1, 0])]
)
def test_the_imp_bites_an_enemy_or_else_its_keeper(drawing, damage):
    game = carrying("imp-in-a-jam-jar", drawing).choose("end-turn")
    assert (game.damage("fighter", "dummy-A"), wounds(game)) == (damage, [(1, "fire")])


def test_the_tallow_twin_takes_one_blow_and_burns():
    more = {"first": "enemies", "goblin": "attack: {dice: [4, 3, 2], damage: 6}"}
    game = carrying("tallow-twin", "[fighter goblin-A]", roll="3 / 3", **more).choose("use tallow-twin")
    assert (game.damage("fighter"), game.state.tokens) == (6 - 5 + 6, (("a1", "fire"),))


def test_the_spare_echo_readies_a_card_twice_an_adventure():
    game = carrying(
        "spare-echo", "[fighter dummy-A]", trick="{actions: 1, limit: combat, do: {damage: 1, to: enemies}}"
    )
    game.choose("play trick", "play spare-echo", "play trick", "end-turn", "play spare-echo", "play trick")
    assert (game.damage("dummy-A"), game.why_not("spare-echo")) == (3, SPENT)


def test_the_pocket_press_buys_damage_with_its_holders_own():
    game = carrying("pocket-press", "[fighter dummy-A]")
    game.choose("play sword dummy-A", "use pocket-press", "play sword dummy-A", roll="3 / 3")
    assert game.damage("fighter", "dummy-A") == [2, 2 + 4 + 2]


def test_the_false_wick_changes_places_with_an_enemy():
    game = carrying("false-lanterns-wick", "[fighter] [] [] [dummy-A] [dummy-B]")
    assert aims(game, "false-lanterns-wick") == ["dummy-A"]
    game.choose("play false-lanterns-wick dummy-A")
    assert (game.space("fighter"), game.space("dummy-A"), game.why_not("false-lanterns-wick")) == (
        "d1",
        "a1",
        USED,
    )


def test_the_shadow_has_an_attackers_two_best_dice_rolled_again_once():
    game = carrying("stray-shadow", "[fighter goblin-A]", first="enemies", roll="3 2 1 / 1 / 3")
    game.choose("use stray-shadow")
    assert (game.dice_rolled, game.damage("fighter")) == ([4, 2, 3, 2], 2)


def test_the_dunces_cap_sends_an_enemy_to_the_corner():
    game = carrying("dunces-cap", "[fighter goblin-A] []").choose("play dunces-cap goblin-A")
    assert (game.space("goblin-A"), game.why_not("dunces-cap")) == ("b1", USED)
    assert game.choose("end-turn", "end-turn").dice_rolled == [4 - 2, 3 - 2, 4, 3, 2]


def test_the_founders_coal_gives_an_action_from_the_fourth_round():
    game = carrying("founders-coal", "[fighter dummy-A]")
    assert [game.actions, *(game.next_turn_of("fighter").actions for _ in range(4))] == [3, 3, 3, 4, 4]


@pytest.mark.parametrize(
    ("drawing", "hurt", "damage"),
    [
        ("[fighter] [] [] [dummy-A]", 10, 12),
        ("[fighter dummy-A]", 9, 9),
        ("[fighter] [] [] [] [dummy-A]", 10, 10),
    ],
)
def test_the_owl_takes_the_badly_hurt_in_range(drawing, hurt, damage):
    game = carrying("stuffed-owl", drawing, trick=f"{{actions: 1, do: {{damage: {hurt}, to: enemies}}}}")
    assert game.choose("play trick", "end-turn").damage("dummy-A") == damage


def test_the_indemnity_has_an_ally_pay_once_a_round():
    more = {"first": "enemies", "goblin": "attack: {dice: [4, 3, 2], damage: 5}", "roll": "3 / 3"}
    game = carrying("crales-indemnity", "[fighter goblin-A] [rogue]", **more).choose("use crales-indemnity")
    assert game.damage("fighter", "rogue") == [5 - 4 + 5, 3]


def test_the_indemnity_is_void_with_nobody_to_pay():
    game = carrying(
        "crales-indemnity", "[fighter goblin-A] [rogue]", first="enemies", damage={"rogue": 10}, roll="3"
    )
    assert (game.decision.kind, game.damage("fighter")) == ("turn", 2)


def test_the_doorknob_lets_the_heroes_in_a_space_out():
    game = carrying("doorknob", "[fighter rogue dummy-A] [cleric] [~lava] [] []")
    game.choose("play doorknob", "move e1", "move d1")
    assert [game.space(hero) for hero in ("fighter", "rogue", "cleric")] == ["e1", "d1", "b1"]
    assert game.why_not("doorknob") == USED


def test_the_lost_note_heals_the_most_hurt_when_an_enemy_falls():
    game = carrying("choirs-lost-note", "[rogue rat-A] [fighter dummy-B]", damage={"fighter": 4, "rogue": 5})
    assert game.choose("play knife rat-A", roll="3").damage("fighter", "rogue") == [4, 5 - 3]


def test_the_feather_takes_a_badly_hurt_allys_place():
    more = {"first": "enemies", "damage": {"rogue": 5}, "roll": "3"}
    game = carrying("pale-owls-feather", "[fighter] [] [] [rogue goblin-A]", **more).choose(
        "use pale-owls-feather"
    )
    assert (game.space("fighter"), game.space("rogue"), game.damage("fighter", "rogue")) == (
        "d1",
        "a1",
        [2, 5],
    )


def test_the_feather_lies_still_for_an_ally_above_half():
    game = carrying("pale-owls-feather", "[fighter] [rogue goblin-A]", first="enemies", damage={"rogue": 4})
    assert game.targets_of("goblin-A") == ["rogue"] * 3


def test_the_missed_hour_takes_two_actions_from_every_enemy():
    game = carrying("hour-nobody-missed", "[fighter goblin-A goblin-B]").choose("play hour-nobody-missed")
    assert (game.actions, game.why_not("hour-nobody-missed")) == (1, SPENT)
    game.choose("end-turn")
    assert game.targets_of("goblin-A") == game.targets_of("goblin-B") == ["fighter"]
