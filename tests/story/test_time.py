"""Spending Time, Aid and Recover."""

from game.packs.library import load
from tests.quest.example import Example, explore, fight

WALL = "challenges: {wall: {roll: {skill: athletics, results: {0: fall, 3: top}}}}"


def test_spending_time_gives_each_hero_one_turn_in_any_order():
    game = explore("[fighter rogue cleric]", WALL).choose("spend-time")
    assert (game.state.time, game.state.waiting) == (1, ("fighter", "rogue", "cleric"))
    game.choose("attempt wall cleric", "continue", "pass fighter")
    assert game.why_not("wall", "cleric") == "Cleric has had a turn in this Time."
    assert "spend-time" in game.choose("pass rogue").options


def test_a_turn_is_a_challenge_aid_recover_a_time_card_or_a_pass():
    game = explore("[fighter rogue]", WALL, holding={"fighter": "potion"}, damage={"fighter": 1})
    options = game.choose("spend-time").decision.options
    assert [option.id for option in options if option.hero == "fighter"] == [
        "attempt wall fighter",
        "play potion",
        "aid fighter rogue",
        "recover fighter",
        "pass fighter",
    ]


def test_nothing_that_needs_time_can_be_done_before_it_is_spent():
    game = explore("[fighter]", WALL, holding={"fighter": "potion"}, damage={"fighter": 1})
    assert game.options == ["spend-time", "leave onward"]
    assert game.why_not("wall") == "Spend 1 Time first."


def test_a_free_challenge_takes_neither_time_nor_a_turn():
    game = explore("[fighter]", "challenges: {sign: {free: true, read: words}}")
    assert game.choose("attempt sign fighter", "continue").state.time == 0
    assert game.choose("spend-time", "attempt sign fighter", "continue").state.waiting == ("fighter",)


def test_a_combat_advances_time_by_one_however_long_it_lasts():
    game = fight("[fighter] [dummy-A]", time=4).next_turn_of("fighter").next_turn_of("fighter")
    assert [(event.time, event.spent) for event in game.happened("time-passed")] == [(5, False)]


def test_no_time_can_be_spent_in_combat():
    game = fight("[fighter] | [dummy-A]", trick="{time: true, do: {heal: 1}}", damage={"fighter": 1})
    assert game.options == ["end-turn"]
    assert game.why_not("trick") == "Needs Time, and none can be spent in combat."


def test_the_time_that_reaches_fifteen_gives_its_turns_and_is_the_last():
    game = explore("[fighter]", WALL, time=14).choose("spend-time", "attempt wall fighter", "continue")
    assert (game.state.time, game.options) == (15, ["leave onward"])


def test_the_tracker_stops_at_fifteen():
    assert explore("[fighter]", "encounter: {setup: {advance_time: 5}}", time=13).state.time == 15


def test_combat_still_starts_at_fifteen():
    game = fight("[fighter] [dummy-A]", time=15)
    assert (game.state.time, game.decision.kind) == (15, "turn")


def test_at_fifteen_one_conscious_hero_can_lead_the_others_to_the_end():
    game = explore("[fighter rogue cleric]", time=15, damage={"fighter": 10, "rogue": 10})
    assert game.choose("leave onward", "continue", "leave home").result == "won"


def test_a_deadline_is_read_once_as_its_time_comes_and_before_the_turns():
    game = explore("[fighter]", "adventure: {deadlines: {time: 2, read: dusk}}").choose(
        "spend-time", "pass-all"
    )
    assert game.choose("spend-time").entries_read == ["dusk"]
    assert game.choose("continue", "pass-all", "spend-time").entries_read == ["dusk"]


def test_no_deadline_is_skipped_when_time_jumps():
    book = """
    adventure: {deadlines: [{time: 3, read: night}, {time: 2, read: dusk}]}
    encounter: {setup: {advance_time: 4}}
    """
    assert explore("[fighter]", book).choose("continue").entries_read == ["dusk", "night"]


TIDE = """
adventure: {deadlines: {time: 1, warning: The tide turns., read: flood, if: {not: {flagged: dammed}}}}
challenges: {sluice: {free: true, read: shut}}
entries: {shut: {do: {flag: dammed}}}
"""


def test_a_deadline_is_shown_and_read_while_its_condition_holds():
    game = explore("[fighter]", TIDE)
    assert game.table.view().deadlines == ((1, "The tide turns."),)
    assert game.choose("spend-time").entries_read == ["flood"]


def test_an_averted_deadline_leaves_the_dial_and_is_never_read():
    game = explore("[fighter]", TIDE).choose("attempt sluice fighter", "continue")
    assert game.table.view().deadlines == ()
    assert game.choose("spend-time").entries_read == ["shut"]


def test_recover_removes_the_damage_printed_on_the_level_card():
    game = explore("[fighter]", damage={"fighter": 5}).choose("spend-time", "recover fighter")
    assert game.damage("fighter") == 5 - 3


def test_a_level_one_fighter_recovers_two():
    assert load().box.classes["fighter"].at(1).recover == 2


def test_a_bonus_can_add_to_one_recover():
    game = explore("[fighter]", "encounter: {setup: {give: {recover: 2}, once: true}}", damage={"fighter": 9})
    assert game.choose(*["spend-time", "recover fighter"] * 2).damage("fighter") == 9 - 5 - 3


def test_an_unconscious_hero_may_recover_and_nothing_else():
    game = explore("[fighter rogue]", WALL, holding={"fighter": "potion"}, damage={"fighter": 10})
    options = game.choose("spend-time").decision.options
    assert [option.id for option in options if option.hero == "fighter"] == [
        "recover fighter",
        "pass fighter",
    ]
    assert game.choose("recover fighter").table.is_up("fighter")


def test_aid_adds_its_dice_to_another_heros_next_skill_roll():
    game = explore("[fighter rogue]", WALL).choose("spend-time", "aid rogue fighter", "attempt wall fighter")
    assert game.dice_rolled == [4 + 2]


def test_aid_from_two_heroes_adds_up():
    game = explore("[fighter rogue cleric]", WALL).choose(
        "spend-time", "aid rogue fighter", "aid cleric fighter"
    )
    assert game.odds("attempt wall fighter").dice == 4 + 2 + 2


def test_aid_is_good_for_one_roll():
    game = explore("[fighter rogue]", WALL.replace("{roll", "{free: true, roll"))
    game.choose("spend-time", "aid rogue fighter", *["attempt wall fighter", "continue"] * 2)
    assert game.dice_rolled == [6, 4]


def test_aid_does_not_last_into_the_next_time():
    game = explore("[fighter rogue]", WALL).choose("spend-time", "aid rogue fighter", "pass fighter")
    assert game.choose("spend-time").odds("attempt wall fighter").dice == 4


def test_aid_is_only_for_a_hero_who_still_has_a_turn():
    game = explore("[fighter rogue]", WALL).choose("spend-time", "pass fighter")
    assert game.why_not("aid") == "Nobody else has a turn left in this Time."


def test_a_rule_is_taught_once_when_it_is_first_needed():
    game = Example("[fighter]", "notes: {turns: {title: Turns, text: One each.}}").choose(
        "set-out", "continue"
    )
    assert not game.happened("rule-taught")
    assert len(game.choose("spend-time", "pass-all", "spend-time").happened("rule-taught")) == 1
