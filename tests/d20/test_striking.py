import pytest

from game.d20.sums import total
from tests.d20.example import fight, hero, monster


def armed(*hands, **more):
    return {"F": hero(hands=hands, **more)}


def bonuses(game):
    return [total(roll.parts) for roll in game.rolls if roll.is_attack]


def test_each_attack_in_a_turn_is_five_worse_and_the_next_turn_starts_afresh():
    game = fight("Fg", armed("longsword"))
    game.choose(*["play strike longsword g-A"] * 4)
    assert bonuses(game) == [7, 2, -3, 7]


def test_an_agile_weapon_is_only_four_worse():
    game = fight("Fg", armed("shortsword"))
    game.choose(*["play strike shortsword g-A"] * 3)
    assert bonuses(game) == [7, 3, -1]


def test_sweep_adds_one_against_a_second_target():
    game = fight("gFg", armed("battle-axe"))
    game.choose("play strike battle-axe g-A", "play strike battle-axe g-A", "play strike battle-axe g-B")
    assert bonuses(game) == [7, 2, -2]


def test_a_forceful_weapon_hits_harder_each_time():
    game = fight("Fg", armed("scimitar"), {"g": monster(ac=7)})
    for face, so_far in ((5, 5), (10, 5 + 6), (15, 5 + 6 + 7)):
        game.choose("play strike scimitar g-A", roll=[face, 1])
        assert game.damage("g-A") == so_far


def test_a_versatile_weapon_deals_the_type_that_hurts_more():
    game = fight("Fg", armed("longsword"), {"g": monster(resistances={"slashing": 3})})
    game.choose("play strike longsword g-A", roll=[10, 2])
    assert game.damage("g-A") == 6


@pytest.mark.parametrize(("gap", "bonus"), [(5, 5), (6, 7)])
def test_a_longbow_takes_two_within_30_feet(gap, bonus):
    game = fight(f"F{'.' * gap}g", armed("longbow", items=["arrows"]))
    game.choose("play strike longbow g-A")
    assert bonuses(game) == [bonus]


@pytest.mark.parametrize(("feet", "bonus"), [(10, 7), (15, 5), (25, 3), (60, -3)])
def test_each_range_increment_after_the_first_takes_two(feet, bonus):
    game = fight(f"F{'.' * (feet // 5 - 1)}g", armed("dagger"))
    game.choose("play strike dagger-thrown g-A")
    assert bonuses(game) == [bonus]


def test_nothing_is_thrown_past_six_increments():
    assert "play strike dagger-thrown g-A" not in fight(f"F{'.' * 12}g", armed("dagger")).options


def test_a_thrown_weapon_adds_strength_and_lies_where_it_fell_until_picked_up():
    game = fight("F.g", armed("dagger"))
    game.choose("play strike dagger-thrown g-A", roll=[10, 3])
    assert game.damage("g-A") == 7
    assert "pick-up dagger" not in game.options
    game.choose("play step", "to 1,0", "pick-up dagger")
    assert game.table.state.heroes["F"].hands == ("dagger",)


def test_a_crossbow_uses_a_bolt_and_an_action_to_reload():
    game = fight("F..g", armed("crossbow", items=["bolts"] * 2))
    game.choose("play strike crossbow g-A")
    assert "play strike crossbow g-A" not in game.options
    game.choose("reload crossbow", "play strike crossbow g-A", "reload crossbow")
    assert "play strike crossbow g-A" not in game.options
    assert game.table.state.heroes["F"].count("bolts") == 0


def test_a_bow_needs_the_other_hand_free_and_dropping_costs_nothing():
    game = fight("F..g", armed("shortbow", "dagger", items=["arrows"]))
    assert "play strike shortbow g-A" not in game.options
    game.choose("drop dagger")
    assert "play strike shortbow g-A" in game.options
    assert game.table.turn.actions == 3


def test_a_two_handed_weapon_cannot_be_drawn_beside_another():
    game = fight("Fg", armed("dagger", items=["greatsword"]))
    assert "draw greatsword" not in game.options
    game.choose("stow dagger", "draw greatsword")
    assert game.table.turn.actions == 1


def test_penalties_never_take_damage_below_one():
    game = fight("Fg", armed("dagger", damage=-3))
    game.choose("play strike dagger g-A", roll=[10, 1])
    assert game.damage("g-A") == 1


@pytest.mark.parametrize(
    ("card", "taken"),
    [
        ({"weaknesses": {"bludgeoning": 5}}, 15),
        ({"resistances": {"physical": 5}}, 5),
        ({"immune": "bludgeoning"}, 0),
    ],
)
def test_ten_damage_against_weakness_resistance_and_immunity(card, taken):
    game = fight("Fg", armed("warhammer"), {"g": monster(**card)})
    game.choose("play strike warhammer g-A", roll=[10, 6])
    assert game.damage("g-A") == taken


@pytest.mark.parametrize(("drawing", "ac"), [("F..g", 15), ("F.Rg", 16), ("F.%g", 17)])
def test_a_creature_gives_lesser_cover_and_an_obstacle_standard(drawing, ac):
    game = fight(drawing, armed("shortbow", items=["arrows"]))
    game.choose("play strike shortbow g-A")
    assert total(game.rolls[-1].against) == ac


def test_there_is_no_shot_through_a_wall():
    assert "play strike shortbow g-A" not in fight("F.#.g", armed("shortbow", items=["arrows"])).options


@pytest.mark.parametrize(("drawing", "ac"), [("F..\n.g.\n..R", 13), ("F..\n.gR\n...", 15), ("Fg.R", 15)])
def test_flanking_needs_opposite_sides_and_reach(drawing, ac):
    game = fight(drawing, armed("longsword"))
    game.choose("play strike longsword g-A")
    assert total(game.rolls[-1].against) == ac


def test_an_ally_who_cannot_act_does_not_flank():
    game = fight("FgR", armed("longsword"), conditions={"R": ["unconscious"]})
    game.choose("play strike longsword g-A")
    assert total(game.rolls[-1].against) == 15


def test_a_large_monster_fills_four_squares_and_reaches_two_diagonals():
    big = monster(size="large", actions=[{"strike": "claws", "once": "turn"}])
    game = fight("g...\n....\n....\n...F", {}, {"g": big}, order=["g-A"])
    assert set(game.table.body("g-A")) == {(0, 0), (1, 0), (0, 1), (1, 1)}
    assert bonuses(game) == [5]


def test_bonuses_of_one_type_do_not_add_up_but_those_of_two_do():
    def boon(amount, type):
        return {"name": f"{type} {amount}", "always": {"to": "attack", "add": amount, "type": type}}

    boons = {
        "a": boon(1, "status"),
        "b": boon(2, "status"),
        "c": boon(1, "circumstance"),
        "d": boon(-1, "status"),
    }
    game = fight("Fg", armed("longsword"), cards={"conditions": boons}, conditions={"F": list(boons)})
    game.choose("play strike longsword g-A")
    assert bonuses(game) == [7 + 2 + 1 - 1]


def test_the_log_shows_a_rolls_arithmetic():
    game = fight("FgR", armed("rapier"), conditions={"F": {"frightened": 1}})
    game.choose("play strike rapier g-A", roll=[18, 3, 5])
    assert (
        "d20 18 +6 (attack +7, Frightened −1) = 24 against AC 13 (Thing +15, flanked −2). Critical hit."
        in game.said
    )
    assert "(1d6 [3] +4 Strength) × 2 + deadly 1d8 [5] = 19" in game.said
