"""Losing an adventure, and playing it again from its start."""

from tests.quest.example import Example, explore, fight

DOOM = """
challenges:
  chest: {free: true, read: loot}
  pit: {free: true, read: doom}
entries:
  loot:
    do: [{take: axe}, {lose: mail}, {record: robbed}, {flag: noisy}, {give: {damage: 1}, until: adventure}]
  doom: {do: {damage: 99, to: party}}
"""


def lose(game):
    return game.choose("attempt pit fighter", "continue")


def looted_and_lost():
    game = explore("[fighter rogue]", DOOM, campaign="saga", holding={"fighter": "potion mail"})
    game.choose("attempt chest fighter", "give axe fighter", "equip axe", "continue")
    return lose(game)


def test_the_adventure_is_lost_only_when_every_hero_is_unconscious():
    game = fight("[fighter rogue goblin-A]", first="enemies", damage={"fighter": 9, "rogue": 9})
    assert game.choose("attack fighter", roll="3").result is None
    assert game.choose("end-turn", roll="3").result == "lost"


def test_a_defeat_is_recorded_and_the_adventures_other_records_go_back():
    assert looted_and_lost().state.records == {"defeated": 1}


def test_each_defeat_adds_one_to_the_count():
    game = lose(looted_and_lost().choose("replay", "set-out", "continue"))
    assert game.table.view().records == ("Defeated 2",)


def test_the_party_has_the_items_that_it_began_with():
    sheet = looted_and_lost().state.heroes["fighter"]
    assert (sheet.items, sheet.weapon, sheet.armor) == (("potion", "mail", "sword"), "sword", "mail")


def test_an_adventure_starts_at_time_zero_with_no_damage_and_everything_ready():
    game = explore("[fighter]", DOOM, campaign="saga", holding={"fighter": "potion"}, damage={"fighter": 5})
    game.choose("spend-time", "play potion", "attempt chest fighter", "give axe fighter", "later", "continue")
    state = lose(game).choose("replay").state
    assert (state.time, game.damage("fighter"), game.table.uses_left("potion")) == (0, 0, 1)
    assert (state.flags, state.statuses) == ({}, ())


def test_an_adventure_may_start_otherwise():
    game = Example("[fighter]", "adventure: {setup: [{advance_time: 2}, {damage: 1}]}")
    assert (game.state.time, game.damage("fighter")) == (2, 1)


def test_a_lost_combat_is_fought_afresh():
    game = fight("[fighter goblin-A ~lava]", campaign="saga", damage={"fighter": 9})
    game.choose("play sword goblin-A", "end-turn", "replay", "set-out", "continue", roll="3")
    assert (list(game.state.enemies), game.damage("goblin-A"), game.state.combat.round) == (
        ["goblin-A"],
        0,
        1,
    )


def test_the_group_may_give_up_instead():
    assert looted_and_lost().choose("give-up").result == "lost"


def test_a_win_keeps_the_finds_and_the_records():
    game = explore("[fighter]", DOOM).choose("attempt chest fighter", "give axe fighter", "later", "continue")
    game.choose("leave onward", "continue", "leave home")
    assert (game.result, game.table.holder("axe"), game.state.records) == ("won", "fighter", {"robbed": 1})


def test_an_entry_that_fells_the_party_is_shown_but_cannot_revive_it():
    book = """
    challenges: {pit: {free: true, read: doom}}
    entries: {doom: {do: [{damage: 99, to: party}, {heal: 1}], choices: {label: Pray, do: {heal: 1}}}}
    """
    game = explore("[fighter]", book).choose("attempt pit fighter")
    assert (game.table.view().page.text, game.options) == ("The text of doom.", ["continue"])
    assert game.choose("continue").result == "lost"


def test_a_set_up_that_fells_the_party_loses_the_adventure():
    assert Example("[fighter]", "adventure: {setup: {damage: 99}}").result == "lost"
    assert explore("[fighter]", "encounter: {setup: {damage: 99}}").result == "lost"


def test_the_defeats_entry_is_read_and_cannot_lead_the_party_on():
    book = DOOM + "  darkness: {do: {go: next}}\nadventure: {defeat: darkness}"
    game = lose(explore("[fighter]", book)).choose("continue")
    assert (game.entries_read, game.result) == (["doom", "darkness"], "lost")
