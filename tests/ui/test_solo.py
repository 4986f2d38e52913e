"""One player with four heroes: handing them over, hints, and fewer clicks."""

import pygame as pg

from game.story.state import TableOptions
from tests.quest.example import explore, fight


def until_asked(player):
    for _ in range(60):
        player.look()
        if player.play.decision:
            return player.play.decision
    raise AssertionError("Nobody is asked anything.")


def test_a_hero_is_handed_to_the_tactician_and_taken_back(joined):
    player = joined(fight("[fighter rogue dummy-A]"))
    player.click("hand-over:fighter")
    assert until_asked(player).who == "rogue"
    assert player.game.targets_of("fighter") == ["dummy-A"] * 3

    player.click("hand-over:fighter")
    player.click("option:end-turn")
    assert until_asked(player).who == "fighter"


def test_its_heroes_take_their_turns_in_a_time_after_the_players(joined):
    player = joined(explore("[fighter rogue]", damage={"fighter": 8}))
    for name in ("hand-over:fighter", "option:spend-time"):
        player.click(name)
    assert (until_asked(player).kind, player.game.state.waiting) == ("explore", ("fighter", "rogue"))
    player.choose(player.play.option(kind="pass", hero="rogue"))
    until_asked(player)
    assert (player.game.state.waiting, player.game.damage("fighter")) == ((), 5)


def test_undo_goes_back_past_what_the_tactician_did(joined):
    player = joined(fight("[fighter rogue cleric] | [dummy-A]"))
    for name in ("hand-over:rogue", "option:end-turn"):
        player.click(name)
    assert until_asked(player).who == "cleric"
    player.click("undo")
    assert until_asked(player).who == "fighter"


def test_stars_can_be_left_to_it(joined):
    game = fight("[fighter goblin-A]", trick="stars: {on_hit: true, do: {add_damage: 1}}")
    game.amend(lambda state: setattr(state, "options", TableOptions(real_dice="heroes")))
    player = joined(game, auto_stars=True)
    player.click("figure:goblin-A")
    player.play.answer("3 star 1 1")
    assert (until_asked(player).kind, game.damage("goblin-A")) == ("turn", 3)


def test_ties_can_be_left_to_it(joined):
    player = joined(fight("[fighter rogue goblin-A]"), auto_ties=True)
    player.click("option:end-turn")
    player.click("option:end-turn")
    assert (until_asked(player).who, len(player.game.targets_of("goblin-A"))) == ("fighter", 3)


def test_a_hint_shows_the_choice_and_the_reason_and_can_be_taken(joined):
    player = joined(fight("[fighter] [rat-A]"))
    player.press(pg.K_h)
    assert {"Move to the b1", "It brings Rat A within reach."} <= set(player.reads())
    player.click("take-hint")
    assert (player.game.space("fighter"), "take-hint" in player.spots) == ("b1", False)


def test_one_click_on_a_far_enemy_walks_no_farther_than_it_must_and_attacks(joined):
    player = joined(fight("[ranger] [] [] [] [dummy-A] [dummy-B]"))
    assert player.spots["figure:dummy-A"].caption.startswith(
        "Move to the c1, then Bow on Dummy A (3 actions)"
    )
    assert player.spots["figure:dummy-B"].action is None
    player.click("figure:dummy-A")
    assert (player.game.space("ranger"), player.game.targets_of("ranger")) == ("c1", ["dummy-A"])


def test_the_attack_is_not_made_if_something_happens_on_the_way(joined):
    player = joined(fight("[fighter] [dummy-A ~lava]"))
    player.click("figure:dummy-A")
    assert (player.game.space("fighter"), player.game.targets_of("fighter")) == ("b1", [])


def test_everyone_else_recovers_with_one_click(joined):
    player = joined(explore("[fighter rogue cleric]", damage={"fighter": 5, "cleric": 4}))
    for name in ("option:spend-time", "rest"):
        player.click(name)
    assert (player.game.damage("fighter", "rogue", "cleric"), player.game.state.waiting) == ([2, 0, 1], ())


def test_an_enemys_whole_turn_can_be_skipped(joined):
    player = joined(fight("[fighter] [goblin-A]"), pace="steady")
    player.click("option:end-turn")
    assert player.play.decision is None
    player.click("skip")
    assert player.play.asking == "turn"


def test_an_enemys_intent_is_on_its_card_unless_that_is_turned_off(joined):
    for shown in (True, False):
        player = joined(fight("[fighter goblin-A]"), intent=shown)
        player.point("figure:goblin-A")
        assert ("If it acted now: Attack Fighter ×3." in " ".join(player.reads())) == shown


def test_skipping_goes_on_through_the_tacticians_turns_and_no_further(joined):
    player = joined(fight("[fighter rogue dummy-A]"), pace="steady")
    for name in ("hand-over:fighter", "skip"):
        player.click(name)
    for _ in range(12):
        player.look(0)
    assert player.play.decision.who == "rogue"
    player.click("figure:dummy-A")
    assert player.play.decision is None


def test_a_tie_offers_a_hint_and_a_way_never_to_be_asked_again(joined):
    player = joined(fight("[fighter rogue goblin-A]", first="enemies"))
    player.press(pg.K_h)
    assert "take-hint" in player.spots
    player.click("always-auto")
    assert (until_asked(player).kind, player.stage.settings.auto_ties) == ("turn", True)
