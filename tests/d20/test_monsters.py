from game.d20 import openings
from game.story.combat_events import EnemyLeft, LineTaken
from game.story.state import TableOptions
from tests.d20.example import BRAWLS, fight, hero, monster

SLING = {"sling": {"name": "sling", "bonus": 5, "damage": "1d4", "type": "bludgeoning", "range": 20}}


def its_turn(drawing, card, heroes=None, **more):
    return fight(drawing, heroes, {"g": card, "h": monster()}, order=["g-A"], **more)


def lines(game):
    return [event.number for event in game.log if isinstance(event, LineTaken)]


def targets(game):
    return [roll.target.id for roll in game.rolls]


def test_each_action_is_the_topmost_line_that_is_possible():
    assert lines(its_turn("g......F", monster(actions=list(BRAWLS)))) == [2, 2, 1]


def test_it_can_pick_the_weakest_and_leaves_the_fallen_alone():
    game = its_turn(
        "FgR", monster(actions=[{"strike": "claws", "pick": "weakest"}]), damage={"R": 19}, roll=[15, 1]
    )
    assert targets(game) == ["R", "F", "F"]


def test_it_goes_round_to_flank():
    game = its_turn("g...\n.Fh.\n....", monster(actions=[{"move": "flank"}, *BRAWLS]))
    assert (game.table.square_of("g-A"), lines(game)) == ((0, 1), [1, 2, 2])
    assert openings.flanks(game.table, "g-A", "F")


def test_a_shooter_keeps_its_distance():
    shooter = monster(strikes=SLING, actions=[{"move": "away", "within": 10}, {"strike": "sling"}])
    game = its_turn(".....gF", shooter)
    assert (game.table.square_of("g-A"), lines(game)) == ((0, 0), [1, 2, 2])


def test_a_caster_spends_its_slots_and_aims_to_catch_foes_and_no_friend():
    caster = monster(spells=["burning-hands"], actions=[{"use": "burning-hands", "at_least": 2}])
    game = its_turn("FR.g.h", caster)
    assert [roll.roller.id for roll in game.rolls] == ["F", "R"]
    assert len(game.choose("end-turn", "end-turn").rolls) == 2
    assert not its_turn("F..g.h", caster).rolls


def test_a_healer_mends_its_own_side():
    healer = monster(spells=["heal"], actions=[{"use": "heal", "on": "friend", "actions": 2}])
    game = its_turn("gh.F", healer, damage={"h-B": 20, "F": 10})
    assert (game.damage("h-B"), game.damage("F")) == (11, 10)


def test_one_that_retreats_leaves_the_map_and_is_still_worth_its_xp():
    coward = monster(actions=[{"move": "retreat", "if": {"is": "at-half", "who": "you"}}, *BRAWLS])
    game = its_turn("..........gF", coward, damage={"g-A": 25})
    assert [event.defeated for event in game.log if isinstance(event, EnemyLeft)] == [False]
    assert game.table.state.heroes["F"].xp == 40


def test_it_stands_up_first_and_struggles_when_it_can_do_nothing_else():
    assert lines(its_turn("gF", monster(actions=list(BRAWLS)), conditions={"g-A": ["prone"]})) == [1, 1]
    game = its_turn("g..F", monster(actions=list(BRAWLS)), conditions={"g-A": ["grabbed"]}, roll=[15])
    assert (game.conditions("g-A"), lines(game)) == ({}, [2, 1])


def test_a_fight_in_which_nobody_can_touch_anybody_ends_with_no_xp():
    game = fight("F#g", {}, {"g": monster(actions=list(BRAWLS))}).choose(*["end-turn"] * 6)
    assert (game.table.in_combat, game.table.state.heroes["F"].xp) == (False, 0)


def test_a_grim_table_gives_monsters_one_more():
    game = its_turn("gF", monster(actions=list(BRAWLS)), options=TableOptions(difficulty="grim"))
    assert (game.rolls[0].result, game.table.view().enemies[0].defenses) == (16, (("AC", 16),))


def test_real_dice_are_typed_in():
    game = fight("Fg", {"F": hero(hands=["longsword"])}, options=TableOptions(real_dice="heroes"))
    game.choose("play strike longsword g-A")
    game.answer("=17")
    assert game.decision.typing.faces[-1] == "8"
    game.answer("=8")
    assert game.damage("g-A") == 12
