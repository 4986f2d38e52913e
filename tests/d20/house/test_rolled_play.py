"""The rolled game in play: checks, attacks, Wounds, the round, and each feat and action."""

import pytest

from game.d20 import bonuses, checks, harm
from game.d20.sums import total
from tests.d20 import example
from tests.d20.example import BRAWLS, hero, monster


def fight(drawing, one=None, foe=None, **more):
    heroes = {"F": one or hero(hands=["sabre"]), **more.pop("friends", {})}
    return example.fight(drawing, heroes, {"g": foe or monster()}, rules="rolled", **more)


def play(game, card, *more, roll=()):
    return game.choose(
        next(each for each in game.options if each.startswith(f"play {card}")), *more, roll=roll
    )


def can(game, card):
    return any(each.startswith(f"play {card}") for each in game.options)


def stride(game, square):
    return game.choose("play stride", f"to {square}")


def challenge(roll, **stats):
    roll = roll | {"success": "won", "failure": "lost"}
    tried = {"it": {"name": "It", "at": "room", "text": "It.", "free": True, "roll": roll}}
    return example.explore(
        "F", {"F": hero(**stats)}, rules="rolled", entries=["won", "lost"], challenges=tried
    )


def attempt(game, *dice):
    game.choose(next(each.id for each in game.decision.options if each.challenge), roll=dice)
    return game.rolls[-1].degree.succeeded


# Checks.


@pytest.mark.parametrize(
    ("dc", "face", "passed"), [(15, 11, True), (15, 10, False), (25, 20, False), (5, 1, True)]
)
def test_an_unopposed_check_must_reach_its_dc_whatever_the_die_shows(dc, face, passed):
    assert attempt(challenge({"check": "notice", "dc": dc}, notice=4), face) == passed


def test_an_ability_check_serves_where_no_skill_does():
    assert attempt(challenge({"check": "con", "dc": 12}, con=2), 10)


@pytest.mark.parametrize(("mine", "theirs", "passed"), [(3, 4, True), (3, 5, False), (18, 20, False)])
def test_an_opposed_check_must_match_the_opponents_roll(mine, theirs, passed):
    game = challenge({"check": "bluff", "opponent": "The clerk", "rolls": 3}, bluff=4)
    assert attempt(game, mine, theirs) == passed
    assert f"against their {theirs + 3}" in game.said


def test_the_odds_of_an_even_contest_are_210_in_400():
    game = challenge({"check": "bluff", "opponent": "The clerk", "rolls": 4}, bluff=4)
    odds = next(each.odds for each in game.decision.options if each.challenge)
    assert [band.chance for band in odds.bands] == pytest.approx([0, 190 / 400, 210 / 400, 0])


@pytest.mark.parametrize(
    ("action", "mine", "theirs", "condition"),
    [
        ("throw-down", "wrestle", "wrestle", "prone"),
        ("grapple", "wrestle", "wrestle", "grabbed"),
        ("feint", "bluff", "insight", "flat-footed"),
        ("stare-down", "intimidate", "insight", "frightened"),
    ],
)
@pytest.mark.parametrize(("their_face", "works"), [(12, True), (13, False)])
def test_a_trick_is_opposed_by_the_same_skill_or_another(action, mine, theirs, condition, their_face, works):
    game = play(fight("Fg", hero(**{mine: 5}), monster(skills={theirs: 3})), action, roll=[10, their_face])
    assert (condition in game.conditions("g-A")) == works


def test_a_hero_rolls_against_a_monsters_grip_and_again_to_escape():
    grip = monster(skills={"wrestle": 5}, actions=[{"use": "grapple"}])
    game = fight("Fg", hero(wrestle=2), grip, order=["g-A"], roll=[10, 13])
    assert "grabbed" in game.conditions("F")
    assert "grabbed" not in play(game, "escape", roll=[6, 3]).conditions("F")


# Attacks and Wounds.


@pytest.mark.parametrize(
    ("armor", "dice", "wounds"),
    [(15, [7], 0), (15, [8, 3], 7), (5, [19, 3], 7), (30, [20, 3], 14), (8, [1, 3], 7)],
)
def test_an_attack_hits_at_armor_points_and_only_a_natural_20_is_critical(armor, dice, wounds):
    assert play(fight("Fg", foe=monster(ac=armor)), "strike sabre", roll=dice).damage("g-A") == wounds


def test_damage_is_told_and_shown_as_wounds():
    game = play(fight("Fg"), "strike sabre", roll=[10, 3])
    harm.heal(game.table, "g-A", 2)
    assert "against Armor Points 15" in game.said
    assert "takes 7 Wounds." in game.said
    assert "heals 2 Wounds." in game.said
    assert [(each.gauge, each.hp) for each in game.table.view().enemies] == [(5, 50)]


def felled(wounds, *dice):
    """The monster's blow is 3 Wounds, and it then stands idle."""
    once = monster(actions=[{"strike": "claws", "once": "combat"}])
    return fight("gF.A", foe=once, order=["g-A", "A", "F"], damage={"F": wounds}, roll=[15, 1, *dice])


def test_wounds_that_match_hit_points_leave_a_hero_unconscious_and_dying():
    assert not felled(16).conditions("F")
    assert {"unconscious", "dying"} <= set(felled(17).conditions("F"))


def test_the_order_of_play_holds_for_the_entire_battle_even_for_one_who_falls():
    brawler = monster(actions=list(BRAWLS))
    game = fight("gFA", foe=brawler, order=["g-A", "A", "F"], damage={"F": 19}, roll=[15, 1])
    assert game.table.combat.order == ("g-A", "A", "F")


def test_a_constitution_check_ends_dying_and_the_third_failure_is_death():
    assert set(felled(17).choose("end-turn", roll=[10]).conditions("F")) == {"unconscious", "prone"}
    game = felled(17).choose("end-turn", "end-turn", roll=[9, 9])
    assert "dead" not in game.conditions("F")
    assert "dead" in game.choose("end-turn", roll=[9]).conditions("F")


def test_a_friend_can_stop_the_bleeding():
    game = play(stride(felled(17), "2,0"), "stabilize", roll=[10])
    assert "dying" not in game.conditions("F")
    assert "clinging on" not in game.said


# The round.


def test_a_standard_action_leaves_only_a_move():
    game = play(fight("..Fg", hero(hands=["sabre"], cards=["heavy-blow"])), "strike")
    assert [can(game, card) for card in ("stride", "strike", "throw-down", "heavy-blow")] == [
        True,
        False,
        False,
        False,
    ]


def test_a_move_leaves_a_standard_action_or_a_second_move_but_no_full_round():
    game = stride(fight("F..g", hero(hands=["sabre"], cards=["heavy-blow"])), "2,0")
    assert [can(game, card) for card in ("stride", "strike", "heavy-blow")] == [True, True, False]


def test_a_full_round_action_is_the_whole_turn():
    game = play(fight("FgA", hero(hands=["sabre"], cards=["heavy-blow"])), "heavy-blow", roll=[10, 2, 3])
    assert (game.damage("g-A"), "prone" in game.conditions("g-A")) == (2 + 3 + 4, True)
    assert game.table.state.turn.figure == "A"


def test_a_monster_attacks_once_a_turn():
    assert fight("Fg", foe=monster(actions=list(BRAWLS)), order=["g-A"], roll=[15, 1]).damage("F") == 3


def test_a_card_says_which_kind_of_action_it_is():
    table = fight("Fg").table
    kinds = [table.card_view(card).text.partition(".")[0] for card in ("strike", "feint", "charge")]
    assert kinds == ["Standard action", "Move action", "Full-round action"]


# Feats, species and gear.


def attacks(game):
    return [total(roll.parts) for roll in game.rolls if roll.is_attack]


def test_careful_aim_adds_four_and_a_die():
    shot = hero(hands=["carbine"], items=["cartridges"], cards=["careful-aim"])
    game = play(fight("F..g", shot), "careful-aim", roll=[4, 6, 7])
    assert (attacks(game), game.damage("g-A")) == ([11], 13)


def test_a_flurry_is_two_attacks_at_two_less():
    assert attacks(play(fight("Fg", hero(hands=["sabre"], cards=["flurry"])), "flurry sabre")) == [5, 5]


def test_a_charge_is_a_move_and_a_harder_blow_that_leaves_you_open():
    game = play(fight("F...g.A", hero(hands=["sabre"], cards=["charge"])), "charge", "to 3,0", roll=[6, 2, 3])
    assert (attacks(game), game.damage("g-A")) == ([9], 9)
    assert total(checks.difficulty(game.table, "F", "ac")) == 16


def test_a_feint_sets_up_a_low_blow_in_the_same_turn():
    game = play(fight("Fg", hero(hands=["sabre"], cards=["low-blow"])), "feint", roll=[15, 2])
    assert play(game, "strike sabre", roll=[6, 1, 5]).damage("g-A") == 1 + 4 + 5


@pytest.mark.parametrize(("before", "added"), [(0, 5), (1, 7)])
def test_a_surgeon_knows_where_to_hit_the_wounded(before, added):
    game = fight("Fg", hero(hands=["sabre"], cards=["knows-where"]), damage={"g-A": before})
    assert play(game, "strike sabre", roll=[10, 1]).damage("g-A") == before + added


def test_a_parting_blow_meets_one_who_leaves():
    game = fight(
        "Fg...",
        hero(hands=["sabre"], cards=["parting-blow"]),
        monster(actions=[{"move": "away"}]),
        order=["g-A"],
    )
    assert (
        game.choose(next(each for each in game.options if each != "decline"), roll=[10, 1]).damage("g-A") == 5
    )


def test_a_field_dressing_heals_each_patient_once():
    game = play(
        fight("F.g", hero(cards=["field-dressing"]), damage={"F": 15}), "field-dressing", roll=[12, 3, 4]
    )
    assert (game.damage("F"), can(game, "field-dressing")) == (15 - 3 - 4 - 1, False)


def test_a_tonic_heals_a_d8_and_one():
    assert play(fight("F.g", hero(items=["tonic"]), damage={"F": 10}), "tonic", roll=[5]).damage("F") == 4


@pytest.mark.parametrize(("dice", "left"), [([10, 2, 3], 4), ([9], 9)])
def test_binding_wounds_between_fights(dice, left):
    game = example.explore("F", {"F": hero(items=["bandages"])}, rules="rolled", damage={"F": 10})
    assert play(game.choose("spend-time"), "bind-wounds", roll=dice).damage("F") == left


def test_hunkering_down_adds_four_armor_points():
    assert total(checks.difficulty(play(fight("F.g"), "hunker-down").table, "F", "ac")) == 22


def test_a_run_is_three_moves():
    game = play(fight("gF" + "." * 15), "run", "to 6,0", "to 11,0", "to 16,0")
    assert game.table.square_of("F") == (16, 0)


@pytest.mark.parametrize(
    ("card", "stat", "bonus"),
    [
        ("human", "tinker", 1),
        ("orc", "intimidate", 2),
        ("quick-off-the-mark", "initiative", 4),
        ("hardy", "con", 2),
        ("sharp-eyed", "notice", 2),
        ("level-headed", "insight", 2),
        ("level-headed", "wis", 2),
        ("smooth-talker", "bluff", 2),
        ("smooth-talker", "persuade", 2),
        ("lariat", "animals", 2),
        ("marked-deck", "sleight", 2),
    ],
)
def test_a_card_adds_to_a_check(card, stat, bonus):
    assert total(checks.build(fight("F.g", hero(cards=[card])).table, "F", stat, "").parts) == bonus


def test_long_legs_add_ten_feet():
    assert bonuses.speed(fight("F.g", hero(cards=["long-legs"])).table, "F") == 35


@pytest.mark.parametrize(("kind", "armor"), [("melee", 18), ("ranged", 19)])
def test_a_halfling_is_harder_to_shoot(kind, armor):
    table = fight("F.g", hero(cards=["halfling"])).table
    assert total(checks.difficulty(table, "F", "ac", frozenset([kind]))) == armor
