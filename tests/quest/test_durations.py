"""How long a bonus lasts, and when a limited card is ready again."""

import pytest

from tests.quest.example import explore, fight

AMBUSH = "encounters: {next: {combat: {enemies: {enemy: rat, at: a1}}}}"
SHRINE = "challenges: {shrine: {read: blessing}}"


def bonuses(game):
    return [status.figure for status in game.state.statuses]


def giving(until, more=""):
    return f"{{actions: 1, do: {{give: {{defense: 1}}, to: {{each: ally}}, until: {until}, {more}}}}}"


@pytest.mark.parametrize(
    ("until", "turns"), [("end-of-turn", 1), ("end-of-its-turn", 2), ("your-next-turn", 3), ("combat", 6)]
)
def test_a_bonus_lasts_for_the_turns_that_it_says(until, turns):
    game = fight("[fighter rogue] | [cleric dummy-A]", trick=giving(until)).choose("play trick")
    held = []
    for _ in range(6):
        held.append("rogue" in bonuses(game))
        game.choose("end-turn")
    assert held == [True] * turns + [False] * (6 - turns)


@pytest.mark.parametrize(
    ("until", "after_the_combat", "in_the_next_encounter"),
    [("combat", [], []), ("time", [], []), ("encounter", ["rogue"], []), ("adventure", ["rogue"], ["rogue"])],
)
def test_a_bonus_outlasts_the_combat_only_if_it_says_so(until, after_the_combat, in_the_next_encounter):
    game = fight("[fighter rogue rat-A]", trick=giving(until))
    assert bonuses(game.choose("play trick", "play sword rat-A", roll="3")) == after_the_combat
    assert bonuses(game.choose("leave onward")) == in_the_next_encounter


def test_a_once_bonus_is_used_up_by_the_first_roll_that_it_changes():
    aim = "{actions: 1, do: {give: {attack_dice: 2, attack: spell}, once: true}}"
    game = fight("[fighter dummy-A]", trick=aim, holding={"fighter": "zap"})
    game.choose("play trick", "play sword dummy-A", "play zap dummy-A", "play zap dummy-A")
    assert game.dice_rolled == [4, 5 + 2, 5]


def test_a_once_damage_bonus_is_not_used_up_by_a_miss():
    game = fight("[fighter dummy-A]", "combat: {setup: {give: {damage: 5}, once: true}}")
    assert game.choose(*["play sword dummy-A"] * 3, roll="1 / 3 / 3").damage("dummy-A") == 7 + 2


def test_gained_actions_wait_for_a_turn_that_is_not_skipped():
    book = "combat: {setup: {give: {actions: 2}, once: true}}"
    salve = "{actions: 1, target: {one: ally}, do: {heal: 1}}"
    game = fight("[fighter rogue] [dummy-A]", book, trick=salve, first="rogue", damage={"rogue": 10})
    assert game.choose("play trick rogue").next_turn_of("rogue").actions == 5


def test_a_bonus_until_your_next_turn_ends_even_if_you_are_unconscious_by_then():
    game = fight("[fighter ~lava] | [rogue dummy-A]", trick=giving("your-next-turn"), damage={"fighter": 9})
    assert bonuses(game.choose("play trick", "end-turn")) == ["rogue"]
    assert bonuses(game.choose("end-turn")) == []


def test_with_no_giver_a_bonus_until_your_next_turn_ends_at_each_holders():
    game = fight("[fighter rogue] [dummy-A]", "combat: {setup: {give: {defense: 1}, until: your-next-turn}}")
    assert bonuses(game) == ["rogue"]


def test_what_an_enemy_gave_until_its_next_turn_ends_when_it_falls():
    hex_ = "{hp: 1, actions: {use: Hex, do: {give: {defense: -1}, to: party, until: your-next-turn}}}"
    game = fight("[fighter goblin-A] [dummy-B]", goblin=hex_, first="enemies")
    assert bonuses(game) == ["fighter"]
    assert bonuses(game.choose("play sword goblin-A", roll="3")) == []


def test_a_combat_bonus_given_outside_combat_lasts_through_the_next_one():
    book = f"{{{SHRINE}, {AMBUSH}, entries: {{blessing: {{do: {{give: {{attack_dice: 1}}}}}}}}}}"
    game = explore("[fighter]", book).choose("spend-time", "attempt shrine fighter")
    assert game.happened("bonus-given")[0].bonus == "+1 die on attacks until the next combat ends"
    game.choose("continue", "leave onward", "continue", "play sword rat-A", roll="3")
    assert (game.dice_rolled, bonuses(game)) == ([5], [])


def test_a_bonus_for_this_time_ends_with_it_even_from_the_last_heros_entry():
    book = f"{{{SHRINE}, entries: {{blessing: {{do: {{give: {{skill_dice: 1}}, until: time}}}}}}}}"
    game = explore("[fighter]", book).choose("spend-time", "attempt shrine fighter")
    assert bonuses(game) == ["fighter"]
    assert bonuses(game.choose("continue")) == []


def test_a_card_does_not_stack_with_itself():
    game = fight("[fighter rogue] [dummy-A]", trick=giving("combat")).choose("play trick")
    assert game.why_not("trick") == "It is already in effect."


def test_one_card_may_give_bonuses_to_different_kinds_of_attack():
    both = "{actions: 1, do: [{give: {damage: 1, attack: weapon}}, {give: {damage: 2, attack: spell}}]}"
    game = fight("[fighter dummy-A]", trick=both, holding={"fighter": "zap"}).choose("play trick")
    assert [game.odds(f"play {card} dummy-A").damage for card in ("sword", "zap")] == [3, 3]


@pytest.mark.parametrize(
    ("limit", "ready"),
    [
        ("turn", [True, True, True]),
        ("round", [True, True, True]),
        ("combat", [False, True, True]),
        ("encounter", [False, False, True]),
        ("adventure", [False, False, False]),
    ],
)
def test_a_limited_card_is_ready_again_when_its_period_is_over(limit, ready):
    game = fight("[fighter rat-A]", trick=f"{{actions: 1, limit: {limit}, do: {{flag: used}}}}")
    assert game.choose("play trick").why_not("trick") == f"Used up for this {limit}."
    seen = [game.next_turn_of("fighter").table.uses_left("trick") == 1]
    seen.append(game.choose("play sword rat-A", roll="3").table.uses_left("trick") == 1)
    seen.append(game.choose("leave onward").table.uses_left("trick") == 1)
    assert seen == ready


def test_once_a_round_is_ready_at_its_owners_next_turn_and_not_at_the_new_round():
    ward = "{limit: round, triggers: {when: turn-starts, who: {one: hero}, do: {flag: seen}}}"
    game = fight("[fighter rogue] [dummy-A]", trick=ward, first="rogue")
    game.choose("decline", "end-turn", "use trick", "end-turn")
    assert (game.state.combat.round, game.decision.kind, game.decision.who) == (2, "turn", "rogue")
    assert game.choose("end-turn").options == ["use trick", "decline"]


@pytest.mark.parametrize(("level", "uses"), [(1, 2), (2, 2), (3, 3)])
def test_a_card_may_have_several_uses_and_more_at_a_higher_level(level, uses):
    card = "{time: true, limit: {per: adventure, uses: {by_level: {1: 2, 3: 3}}}, do: {flag: used}}"
    game = explore("[fighter]", trick=card, level=level).choose(*["spend-time", "play trick"] * uses)
    assert game.choose("spend-time").why_not("trick") == "Used up for this adventure."
