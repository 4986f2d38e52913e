from itertools import islice

import pytest

from game.bots.random_player import RandomPlayer
from game.bots.tactician import outfitting
from game.bots.tactician.player import Tactician
from game.bots.tactician.worth import Worth
from tests.bots.playing import first_light, idle_until, moves, rest_of_turn, turn_of

ENTRIES = {"nothing": {"title": "Nothing", "text": "Mud."}}


def challenge(skill, needs=4, **more):
    roll = {"skill": skill, "results": {0: "nothing", needs: "nothing"}}
    return {"name": skill, "at": "bank", "text": "Try it.", "roll": roll, **more}


def item(**more):
    return {"name": "Find", "number": 99, "icon": "candle", **more}


def finding(scene, found, foes=(), **more):
    """The party has just found this item, which no bot has ever heard of."""
    return scene(foes, items={"find": found}, encounter={"setup": {"take": "find"}}, **more)


def holding(scene, hero, found, foes):
    game = finding(scene, found, foes)
    game.answer(f"give test:find {hero}")
    return turn_of(game, hero)


def choice(game):
    return Tactician(0).choose(game)


def test_it_attacks_the_enemy_that_is_nearly_beaten(scene):
    game = scene([("bank", {"hp": 8})] * 3, damage={"test:foe1-B": 6})
    taken = rest_of_turn(turn_of(game, "ysolde"), Tactician(0))
    assert next(each for each in taken if "mark-quarry" not in each).endswith("test:foe1-B")


def test_it_attacks_the_more_dangerous_of_two_equal_targets(scene):
    meek, fierce = ({"hp": 6, "attack": {"dice": [5, 4, 3], "damage": damage}} for damage in (1, 3))
    assert choice(turn_of(scene([("bank", meek), ("bank", fierce)]), "orrin")).figure == "test:foe1-B"


def test_it_sets_up_an_attack_before_making_it(scene):
    taken = rest_of_turn(turn_of(scene([("near-causeway", {})]), "ysolde"), Tactician(0))
    assert taken[0] == "play mark-quarry test:foe0-A"


def test_it_walks_several_spaces_for_a_shot(scene):
    game = turn_of(scene([("eel-hut", {"hp": 1})]), "orrin")
    taken = rest_of_turn(game, Tactician(0))
    assert taken[:3] == ["move near-causeway", "move bridge", "play force-dart test:foe0-A"]


@pytest.mark.parametrize(("victims", "played"), [("enemy", True), ("hero", False)])
def test_it_judges_a_new_card_by_its_effects(scene, victims, played):
    bomb = item(actions=1, limit="adventure", do={"damage": 5, "to": {"each": victims, "range": 0}})
    game = holding(scene, "brannoc", bomb, [("bank", {})] * 2)
    assert ("play test:find" in rest_of_turn(game, Tactician(0))) == played


def test_it_aims_a_card_at_the_space_with_the_most_enemies(scene):
    blast = {"damage": 5, "to": {"each": "enemy", "range": 0, "around": "target"}}
    bomb = item(actions=1, target={"one": "space", "range": 1}, do=blast)
    game = holding(scene, "brannoc", bomb, [("near-causeway", {}), ("shallows", {}), ("shallows", {})])
    game.answer("play test:find")
    assert choice(game).space == "shallows"


def test_it_wakes_an_unconscious_friend(scene):
    game = turn_of(scene([("eel-hut", {})], damage={"brannoc": 12}), "tamsa")
    assert "play mend brannoc" in rest_of_turn(game, Tactician(0))


def test_it_steers_an_enemy_away_from_a_hero_who_would_fall(scene):
    game = scene([("bank", {})], damage={"brannoc": 11, "tamsa": 9, "orrin": 6})
    assert choice(idle_until(game, lambda decision: decision.kind == "enemy")).id == "attack ysolde"


def test_it_uses_a_reaction_to_keep_a_hero_standing(scene):
    sure = {"attack": {"dice": [30, 30, 30], "damage": 2}, "actions": [{"attack": "weakest"}]}
    game = scene([("bank", sure)], damage={"orrin": 5})
    idle_until(game, lambda decision: decision.option("use warding-word"))
    assert choice(game).id == "use warding-word"


def test_it_gives_a_heavy_weapon_to_the_hero_who_swings_best_and_equips_it(scene):
    game = finding(scene, item(weapon={"damage": 5}), party=("tamsa", "orrin", "brannoc", "ilume"))
    assert [option.id for option in moves(game, Tactician(0))][:2] == [
        "give test:find brannoc",
        "equip test:find",
    ]


def test_it_does_not_equip_a_worse_weapon(scene):
    game = finding(scene, item(weapon={"damage": 1}))
    game.answer("give test:find brannoc")
    assert choice(game).id == "later"


def test_it_aids_the_best_hero_before_that_hero_rolls(scene):
    game = scene(encounter={"challenges": {"rune": challenge("arcana", needs=7)}}, entries=ENTRIES)
    game.answer("spend-time")
    bot, taken = Tactician(0), []
    while not taken or taken[-1].kind == "aid":
        taken.append(bot.choose(game))
        game.answer(taken[-1].id)
    assert [option.figure for option in taken[:-1]] == ["orrin"] * 3
    assert taken[-1].id == "attempt rune orrin"


@pytest.mark.parametrize("lull", [False, True])
def test_it_goes_out_of_its_way_for_a_combat_challenge(scene, lull):
    winch = challenge("athletics", needs=2, at="mudflat", actions=1, track="wound")
    foe = {"enemy": "foe0", "at": "eel-hut"}
    combat = {"enemies": [] if lull else foe, "waves": {"round": 2, "enemies": foe}}
    game = scene(
        [("eel-hut", {})],
        encounter={"challenges": {"winch": winch}, "combat": combat},
        entries=ENTRIES,
        flags={"wound": {"text": "wound in", "of": 3}},
    )
    assert "attempt winch brannoc" in rest_of_turn(turn_of(game, "brannoc"), Tactician(0))


@pytest.mark.parametrize(("warning", "spends"), [({"warning": "The tide turns."}, False), ({}, True)])
def test_it_keeps_a_deadline_only_if_it_is_shown(scene, warning, spends):
    game = scene(
        encounter={"challenges": {"rune": challenge("arcana")}},
        outline={"deadlines": {"time": 1, "read": "nothing", **warning}},
        entries=ENTRIES,
    )
    assert (choice(game).id == "spend-time") == spends


@pytest.mark.parametrize("cost", [{"free": True}, {}])
def test_it_tires_of_a_challenge_that_leads_nowhere(scene, cost):
    game = scene(encounter={"challenges": {"rune": challenge("arcana", **cost)}}, entries=ENTRIES)
    assert "attempt" in [option.kind for option in moves(game, Tactician(0))]
    assert game.result == "won"
    assert game.table.state.time < 15


def test_it_closes_with_a_dangerous_enemy_that_will_not_come(scene):
    lurker = {"hp": 8, "attack": {"dice": [9, 9, 9], "damage": 3}, "actions": [{"attack": "any", "range": 3}]}
    game = scene([("eel-hut", lurker)])
    list(moves(game, Tactician(0)))
    assert game.result


def test_it_values_every_option_wherever_it_finds_itself_and_changes_nothing(size):
    kinds = set()
    for seed in range(size(2, 30)):
        game, tactician = first_light(seed), Tactician(seed)
        for _ in moves(game, RandomPlayer(seed)):
            state, decision, events = game.table.state.copy(), game.decision, list(game.events)
            assert list(tactician.values(game)) == [option.id for option in decision.options]
            assert (game.table.state, game.decision, game.events) == (state, decision, events)
            kinds.add(decision.kind)
    assert kinds >= {"explore", "gear", "turn", "target", "stars", "react", "enemy"}


def test_asking_for_values_does_not_change_its_play():
    asked, unasked = first_light(1), first_light(1)
    bot = Tactician(1)
    for chosen, expected in islice(zip(moves(asked, bot), moves(unasked, Tactician(1)), strict=True), 60):
        assert chosen == expected
        bot.values(asked)


@pytest.mark.parametrize(("round_", "card"), [(1, "test:find"), (21, "force-dart")])
def test_it_weakens_an_enemy_for_its_friends_but_strikes_once_the_fight_drags(scene, round_, card):
    weaken = {"give": {"defense": -2}, "until": "your-next-turn"}
    hex_ = item(actions=1, target={"one": "enemy", "range": 3}, do=weaken)
    game = holding(scene, "orrin", hex_, [("bank", {"hp": 1, "defense": {"weapon": 5, "spell": 8}})])
    game.table.combat.round = round_
    assert choice(game).card == card


def test_its_sums_last_for_one_adventure(scene):
    scale, table = Worth(), finding(scene, item()).table
    scale.keep_up(table)
    outfitting.kit(table, scale)
    scale.keep_up(table)
    assert len(scale.strengths) == len(table.state.heroes)
    scale.keep_up(first_light(1).table)
    assert not scale.strengths
