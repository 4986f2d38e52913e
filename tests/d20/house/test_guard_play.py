"""The guard game in play: facing, the three defenses, Wounds, and each feat and action."""

from dataclasses import replace

import pytest

from game.bots.roster import BOTS
from game.d20 import card_text, checks, harm
from game.d20.guard.defenses import open_to
from game.d20.sums import total
from tests.d20 import example
from tests.d20.example import Example, hero, monster

EAST, WEST = (1, 0), (-1, 0)
ONE_BLOW = monster(actions=[{"strike": "claws", "once": "combat"}])


def fencer(hands=("sword", "heavy-shield"), **more):
    """Armor 12, Dodge 15, and with these in hand Block 19 and Parry 17."""
    return hero(hands=hands, **{"ac": 12, "block": 16, "dodge": 15, "parry": 16} | more)


def fight(drawing, one=None, foe=None, friends=None, **more):
    heroes = {"F": one or fencer(), **(friends or {})}
    return example.fight(drawing, heroes, {"g": foe or monster()}, rules="guard", **more)


def attacked(one=None, drawing="Fg", **more):
    """The monster's claws are +5, for 1d6+2."""
    return fight(drawing, one, ONE_BLOW, order=["g-A"], **more)


def play(game, card, *more, roll=()):
    return game.choose(
        next(each for each in game.options if each.startswith(f"play {card}")), *more, roll=roll
    )


def defenses(game, *tags, facing=EAST):
    game.table.state.facings["F"] = facing
    attack = checks.build(game.table, "g-A", "attack", "", "ac", tags=frozenset(tags), other="F")
    return {each.kind: total(each.score) for each in open_to(game.table, attack)}


# Which defenses apply.


@pytest.mark.parametrize(
    ("attack", "facing", "expected"),
    [
        ("melee", EAST, {"block": 19, "dodge": 15, "parry": 17}),
        ("melee", (0, 1), {"block": 19, "dodge": 15, "parry": 17}),
        ("melee", (-1, 1), {"dodge": 15}),
        ("ranged", EAST, {"block": 19, "dodge": 15}),
        ("ranged", WEST, {"dodge": 15}),
        ("area", EAST, {"block": 19}),
        ("area", WEST, {}),
    ],
)
def test_each_defense_has_its_arc_and_its_kinds_of_attack(attack, facing, expected):
    assert defenses(fight("Fg"), attack, facing=facing) == expected


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (["mace"], {"dodge": 15}),
        (["quarterstaff"], {"dodge": 15, "parry": 18}),
        (["buckler"], {"block": 18, "dodge": 15}),
    ],
)
def test_block_needs_a_shield_and_parry_a_fit_weapon(hands, expected):
    assert defenses(fight("Fg", fencer(hands)), "melee") == expected


@pytest.mark.parametrize("conditions", [{"F": ["off-guard"]}, {"F": ["blinded"]}, {"g-A": ["invisible"]}])
def test_all_three_need_alertness_and_awareness_of_the_attacker(conditions):
    assert defenses(fight("Fg", conditions=conditions), "melee") == {}


@pytest.mark.parametrize(("cards", "dodges"), [([], False), (["sixth-sense"], True)])
def test_a_flanker_has_advantage_which_only_sixth_sense_can_dodge(cards, dodges):
    assert ("dodge" in defenses(fight("gFg", fencer(cards=cards)), "melee", facing=WEST)) == dodges


@pytest.mark.parametrize(
    ("item", "says"),
    [("sword", "can Parry, at +1"), ("heavy-shield", "can Block, at +3, and stops 6 damage")],
)
def test_an_item_says_how_it_defends(item, says):
    table = fight("Fg").table
    assert says in card_text.rules(table.item(item), table.voice())


def test_each_wound_takes_one_from_the_three_and_on_guard_adds_three():
    wounded = fight("Fg", conditions={"F": {"wound": 2}})
    assert defenses(wounded, "melee") == {"block": 17, "dodge": 13, "parry": 15}
    assert defenses(play(fight("Fg"), "on-guard"), "melee") == {"block": 22, "dodge": 18, "parry": 20}


# One roll, against the defense and then Armor.


@pytest.mark.parametrize(
    ("defense", "dice", "damage"),
    [
        ("parry", [11], 0),
        ("parry", [12, 6], 8),
        ("dodge", [9], 0),
        ("dodge", [10, 6], 8),
        ("block", [6], 0),
        ("block", [13, 6], 2),
        ("block", [14, 6], 8),
    ],
)
def test_the_defender_chooses_and_a_block_only_lessens_the_blow(defense, dice, damage):
    assert attacked().choose(f"defend {defense}", roll=dice).damage("F") == damage


def test_a_light_shield_stops_three():
    assert attacked(fencer(["buckler"])).choose("defend block", roll=[12, 6]).damage("F") == 5


def test_armor_deflects_what_gets_past_a_defense():
    assert attacked(fencer(ac=18)).choose("defend dodge", roll=[12]).damage("F") == 0


@pytest.mark.parametrize(("facing", "damage"), [(WEST, 1), (EAST, 7)])
def test_a_monsters_shield_covers_only_its_front(facing, damage):
    game = fight("Fg", foe=monster(traits="heavy-shield", skills={"block": 25}))
    game.table.state.facings["g-A"] = facing
    assert play(game, "strike sword", roll=[10, 3]).damage("g-A") == damage


# Facing and Wounds.


def test_a_hero_faces_the_way_they_moved_and_may_turn_as_the_turn_ends():
    game = fight(".F.g").choose("play stride", "to 0,0")
    assert game.table.state.facings["F"] == WEST
    assert game.choose("end-turn", "face east").table.state.facings["F"] == EAST


def test_the_tactician_walks_round_a_shield():
    game = fight("....\nFg..\n....", foe=monster(ac=11, traits="heavy-shield", skills={"block": 26}))
    game.table.state.facings["g-A"], bot = WEST, BOTS["tactician"](1)
    while not game.rolls:
        game.answer(bot.choose(game).id)
    assert game.table.square_of("F")[0] == 2


@pytest.mark.parametrize(("before", "dead"), [(1, False), (2, True)])
def test_running_out_of_hit_points_is_a_wound_and_the_third_kills(before, dead):
    game = attacked(drawing="AFg", damage={"F": 19}, conditions={"F": {"wound": before}})
    game.choose("defend dodge", roll=[20, 1])
    assert ("dead" in game.conditions("F")) == dead
    if not dead:
        harm.heal(game.table, "F", 1)
        assert (game.conditions("F")["wound"], game.table.can_act("F")) == (2, True)


# Feats and actions.


def test_a_duellist_answers_a_parry_with_a_strike():
    game = attacked(fencer(cards=["duellist"])).choose("defend parry", "react duellist", roll=[5, 10, 3])
    assert game.damage("g-A") == 7


def test_shield_bash_hurts_and_pushes_whoever_was_blocked():
    game = attacked(fencer(cards=["shield-bash"]), "Fg.")
    game.choose("defend block", "react shield-bash", roll=[13, 4, 6])
    assert (game.damage("g-A"), game.table.square_of("g-A"), game.damage("F")) == (4, (2, 0), 2)


def test_a_shield_still_counts_when_its_bash_fells_the_attacker():
    game = attacked(fencer(cards=["shield-bash"]), "Fg..g", damage={"g-A": 49})
    assert game.choose("defend block", "react shield-bash", roll=[13, 4, 6]).damage("F") == 2


def test_sidestep_follows_a_dodge():
    game = attacked(fencer(cards=["sidestep"]), ".Fg").choose("defend dodge", "react sidestep", roll=[5])
    if "to 0,0" in game.options:
        game.choose("to 0,0")
    assert game.table.square_of("F") == (0, 0)


def test_a_shield_bearer_adds_to_a_neighbours_armor():
    table = fight("FA.g", fencer(cards=["shield-bearer"]), friends={"A": hero(ac=10)}).table
    assert total(checks.difficulty(table, "A", "ac")) == 11


def test_a_skirmisher_with_advantage_keeps_the_better_die_and_adds_a_d6():
    game = fight("FgA", fencer(cards=["skirmisher"]))
    assert play(game, "strike sword", roll=[2, 10, 3, 5]).damage("g-A") == 3 + 4 + 5


def test_turn_about_shows_a_foes_back():
    game = play(
        fight("Fg.A", fencer(cards=["turn-about"]), order=["F", "A"]), "turn-about sword", roll=[10, 3]
    )
    assert (game.damage("g-A"), game.table.state.facings["g-A"]) == (7, EAST)


def test_cleave_goes_on_to_the_next_foe():
    game = play(fight("gFg", fencer(cards=["cleave"]), damage={"g-A": 49}), "strike sword g-A", roll=[10, 3])
    assert game.choose("react cleave", roll=[10, 3]).damage("g-B") == 7


def test_punish_strikes_a_foe_that_leaves():
    coward = monster(actions=[{"move": "away", "once": "combat"}])
    game = fight("Fg...", fencer(cards=["punish"]), coward, order=["g-A"])
    assert game.choose("react punish", roll=[10, 3]).damage("g-A") == 7


def test_a_spark_is_spellcraft_against_armor_and_cannot_be_parried():
    game = fight("Fg", fencer(cards=["spark-caller"], spellcraft=5), monster(skills={"parry": 30}))
    assert play(game, "spark-caller", roll=[10, 3]).damage("g-A") == 3 + 4


def test_a_fan_of_fire_cannot_be_dodged():
    game = fight("Fg.", fencer(cards=["fire-fan"], spellcraft=5), monster(skills={"dodge": 30}))
    game.table.dice.extend([10, 3, 3])
    play(game, "fire-fan")
    if game.table.dice:
        game.choose(next(each.id for each in game.decision.options if (1, 0) in each.squares))
    assert game.damage("g-A") == 6 + 4


@pytest.mark.parametrize(("feat", "dice", "healed"), [("second-wind", [5], 6), ("mending-word", [2, 3], 9)])
def test_the_healing_feats_work_once(feat, dice, healed):
    game = play(fight("F.g", fencer(cards=[feat]), damage={"F": 15}), feat, roll=dice)
    assert game.damage("F") == 15 - healed
    assert not any(feat in each for each in game.options)


def test_trip_is_attack_against_reflex():
    assert "prone" in play(fight("Fg", foe=monster(reflex=2)), "trip", roll=[12]).conditions("g-A")


def test_an_area_attack_turns_its_user_the_way_that_it_goes():
    game = fight(".F.g", fencer(cards=["fire-fan"]), order=["F", "A"])
    game.table.state.facings["F"] = EAST
    assert play(game, "fire-fan", "aim west").table.state.facings["F"] == WEST


@pytest.mark.parametrize(("face", "held"), [(9, True), (10, False)])
def test_escape_takes_the_better_of_attack_and_reflex_against_the_holder(face, held):
    game = fight("Fg", fencer(attack=0, reflex=5), conditions={"F": ["grabbed"]})
    game.table.state.statuses = tuple(replace(each, giver="g-A") for each in game.table.state.statuses)
    game = Example(game.table)
    assert ("grabbed" in play(game, "escape", roll=[face]).conditions("F")) == held


@pytest.mark.parametrize(
    ("action", "ground", "skill"),
    [
        ("swim", "=", "fortitude"),
        ("climb", "^", "fortitude"),
        ("climb", "^", "reflex"),
        ("balance", "_", "reflex"),
    ],
)
@pytest.mark.parametrize(("face", "crosses"), [(10, False), (11, True)])
def test_hard_ground_takes_a_core_skill_against_its_dc(action, ground, skill, face, crosses):
    game = play(fight(f"F{ground}{ground}..g", fencer(**{skill: 4})), action, roll=[face])
    assert ("to 2,0" in game.options) == crosses


def test_catching_breath_heals_a_d6_and_the_level():
    game = example.explore("F", {"F": fencer(level=2)}, damage={"F": 15}, rules="guard")
    assert play(game.choose("spend-time"), "catch-breath", roll=[6]).damage("F") == 15 - 6 - 2


def test_a_salve_heals_2d4_and_two_and_is_used_up():
    game = play(fight("F.g", fencer(["sword"], items=["salve"]), damage={"F": 15}), "salve", roll=[4, 3])
    assert (game.damage("F"), game.table.state.heroes["F"].count("salve")) == (15 - 9, 0)


def test_the_prompt_says_which_action_is_left():
    assert fight("Fg").decision.prompt == "F has a standard and a move left."
    assert play(fight("Fg"), "on-guard").decision.prompt == "F has a move action left."
    assert fight(".Fg").choose("play step", "to 0,0").decision.prompt == "F has a standard action left."


def test_a_monsters_card_gives_its_defenses():
    table = fight("Fg", foe="pell").table
    assert table.view().enemies[0].specials == ("Block 26 from the front, which stops 6 damage.",)
