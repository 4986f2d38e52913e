"""F attacks at +7 and adds 4 damage. A plain monster has AC 15, and claws at +5 for 1d6+2."""

import pytest

from game.d20 import statuses
from game.d20.state import Status
from game.d20.sums import total
from tests.d20.casting import CLAWS_ONCE, FAILURE, SUCCESS, covers, next_round, offered
from tests.d20.example import fight, hero, monster

RUNS = {"g": monster(actions=[{"move": "away", "once": "combat"}])}


def with_feat(feats, *hands, drawing="Fg", monsters=None, own=None, **more):
    return fight(drawing, {"F": hero(cards=feats.split(), hands=hands, **own or {})}, monsters, **more)


def bonuses(game):
    return [total(roll.parts) for roll in game.rolls]


def acs(game):
    return [total(roll.against) for roll in game.rolls]


def casts(spell):
    return {"g": monster(spells=[spell], actions=[{"use": spell, "once": "combat"}])}


@covers("attack-of-opportunity")
def test_a_foe_that_leaves_a_fighters_reach_is_struck_with_no_penalty():
    game = with_feat("attack-of-opportunity", "longsword", drawing="Fg...", monsters=RUNS)
    game.choose("play strike longsword g-A", roll=[2]).choose(
        "end-turn", "react attack-of-opportunity", roll=[10, 3]
    )
    assert (bonuses(game), game.damage("g-A"), game.table.square_of("g-A")) == ([7, 7], 7, (4, 0))


@pytest.mark.parametrize(("face", "cast"), [(17, True), (18, False)])
def test_only_a_critical_attack_of_opportunity_spoils_a_spell(face, cast):
    game = with_feat("attack-of-opportunity", monsters=casts("fleet-step"), order=["g-A"])
    assert game.choose("react attack-of-opportunity", roll=[face]).table.has("g-A", "fleet-footed") == cast


@covers("shield-block")
def test_a_raised_shield_blocks_5_and_shares_the_rest():
    game = with_feat("shield-block", "shield", monsters=CLAWS_ONCE)
    game.choose("play raise-a-shield", "end-turn", "react shield-block", roll=[15, 6])
    assert (game.damage("F"), game.table.state.heroes["F"].shield_damage) == (3, 3)


def test_a_shield_blocks_nothing_unless_it_is_raised():
    game = with_feat("shield-block", "shield", monsters=CLAWS_ONCE).choose("end-turn", roll=[15, 6])
    assert game.damage("F") == 8


@covers("power-attack")
def test_power_attack_rolls_another_die_and_counts_as_two_attacks():
    game = with_feat("power-attack", "greatsword").choose(
        "play power-attack greatsword g-A", roll=[10, 12, 3]
    )
    assert game.damage("g-A") == 12 + 3 + 4
    assert bonuses(game.choose("play strike greatsword g-A")) == [7, -3]


@covers("sudden-charge")
def test_sudden_charge_is_two_strides_and_a_strike_for_two_actions():
    game = with_feat("sudden-charge", "longsword", drawing="F..........g")
    game.choose("play sudden-charge", "to 5,0", "to 10,0", roll=[10, 3])
    assert (game.damage("g-A"), game.table.turn.actions) == (7, 1)


@covers("double-slice")
def test_double_slice_makes_both_strikes_before_the_penalty_rises():
    game = with_feat("double-slice", "longsword", "shortsword")
    assert offered(game, "double-slice") == [
        f"play double-slice {each} g-A" for each in ("longsword", "shortsword")
    ]
    game.choose("play double-slice longsword g-A", roll=[10, 8, 10, 6]).choose("play strike shortsword g-A")
    assert (bonuses(game), game.damage("g-A")) == ([7, 7, -1], 12 + 10)


def test_double_slice_needs_an_agile_weapon():
    assert not offered(with_feat("double-slice", "longsword", "battle-axe"), "double-slice")


def test_a_double_slice_that_kills_at_once_still_counts_as_two_attacks():
    game = with_feat("double-slice", "longsword", "shortsword", drawing="gFg", damage={"g-A": 49})
    assert bonuses(game.choose("play double-slice longsword g-A", "play strike longsword g-B")) == [7, -3]


@covers("aggressive-block")
def test_aggressive_block_pushes_the_attacker_where_the_fighter_likes():
    game = with_feat("shield-block aggressive-block", "shield", drawing="Fg.\n...", monsters=CLAWS_ONCE)
    game.choose(
        "play raise-a-shield", "end-turn", "react shield-block", "react aggressive-block", roll=[15, 6]
    )
    assert game.options == ["push 2,0", "push 2,1"]
    assert game.choose("push 2,1").table.square_of("g-A") == (2, 1)


def test_an_attacker_with_no_room_to_give_is_flat_footed_until_the_fighters_turn():
    feats = ["shield-block", "aggressive-block"]
    game = fight("RFg", {"F": hero(cards=feats, hands=["shield"])}, CLAWS_ONCE, order=["F", "g-A"])
    game.choose(
        "play raise-a-shield", "end-turn", "react shield-block", "react aggressive-block", roll=[15, 6]
    )
    assert game.conditions("g-A") == {"flat-footed": 0}
    assert game.choose("end-turn").conditions("g-A") == {}


@covers("brutish-shove")
@pytest.mark.parametrize(("face", "column"), [(13, 2), (20, 3)])
def test_brutish_shove_follows_an_attack_and_pushes_5_feet_or_10(face, column):
    game = with_feat("brutish-shove", "greataxe", drawing="Fg...")
    assert not offered(game, "brutish-shove")
    game.choose("play strike greataxe g-A", roll=[2]).choose("play brutish-shove greataxe g-A", roll=[face])
    game.choose(f"push {column},0", f"to {column - 1},0")
    assert (game.table.feet("F", "g-A"), game.conditions("g-A")) == (5, {"flat-footed": 0})


@pytest.mark.parametrize(("face", "flat_footed"), [(4, True), (3, False)])
def test_a_brutish_shove_that_misses_unbalances_unless_it_misses_critically(face, flat_footed):
    game = with_feat("brutish-shove", "greataxe").choose("play strike greataxe g-A", roll=[2])
    game.choose("play brutish-shove greataxe g-A", roll=[face])
    assert game.table.has("g-A", "flat-footed") == flat_footed


@covers("intimidating-strike")
@pytest.mark.parametrize(("face", "frightened"), [(7, 0), (8, 1), (18, 2)])
def test_intimidating_strike_frightens_on_a_hit(face, frightened):
    game = with_feat("intimidating-strike", "longsword")
    game.choose("play intimidating-strike longsword g-A", roll=[face])
    assert game.table.value("g-A", "frightened") == frightened


@covers("lunge")
def test_a_lunge_reaches_5_feet_farther_with_a_weapon():
    game = with_feat("lunge", "longsword", drawing="g.F..g")
    assert offered(game, "lunge") + offered(game, "strike") == ["play lunge longsword g-A"]
    assert game.choose("play lunge longsword g-A", roll=[10, 3]).damage("g-A") == 7


@covers("bravery")
@pytest.mark.parametrize(("face", "frightened"), [(SUCCESS, 0), (FAILURE, 1)])
def test_bravery_shrugs_fear_off_on_a_success_and_lessens_it_otherwise(face, frightened):
    game = with_feat("bravery", monsters=casts("fear"), order=["g-A"], roll=[face])
    assert game.table.value("F", "frightened") == frightened
    assert game.rolls[0].degree.key == ("failure" if frightened else "critical_success")


@covers("sneak-attack")
@pytest.mark.parametrize(
    ("weapon", "conditions", "sneaks"),
    [
        ("rapier", ["prone"], True),
        ("fist", ["prone"], True),
        ("shortbow", ["prone"], True),
        ("longsword", ["prone"], False),
        ("rapier", [], False),
    ],
)
def test_sneak_attack_adds_1d6_with_a_light_or_ranged_weapon_on_the_flat_footed(weapon, conditions, sneaks):
    hands, own = [weapon] * (weapon != "fist"), {"items": ["arrows"]}
    game = with_feat("sneak-attack", *hands, own=own, conditions={"g-A": conditions})
    game.choose(f"play strike {weapon} g-A", roll=[10, 2, *[6] * sneaks])
    assert game.damage("g-A") == 2 + 4 * (weapon != "shortbow") + 6 * sneaks


@covers("surprise-attack")
def test_after_sneaking_in_foes_are_flat_footed_until_they_act():
    game = with_feat("surprise-attack")
    game.table.combat.sneaked = ("F",)
    next_round(game.choose("play strike fist g-A"), "F").choose("play strike fist g-A")
    assert acs(game) == [13, 15]


@covers("youre-next")
def test_felling_a_foe_lets_a_harrier_demoralize_another_at_plus_2():
    game = with_feat("youre-next", drawing="Fg.g.g", damage={"g-A": 49})
    game.choose("play strike fist g-A", "react youre-next", "choose g-C", roll=[10, 1, 8])
    assert (bonuses(game)[-1], game.table.value("g-C", "frightened")) == (2, 1)
    assert offered(game, "demoralize") == ["play demoralize g-B"]
    assert bonuses(game.choose("play demoralize g-B"))[-1] == 0


@covers("twin-feint")
def test_twin_feint_catches_the_target_flat_footed_with_the_second_blade():
    game = with_feat("twin-feint sneak-attack", "rapier", "shortsword")
    game.choose("play twin-feint rapier g-A", roll=[10, 1, 10, 2, 6])
    assert (bonuses(game), acs(game), game.damage("g-A")) == ([7, 3], [15, 13], 5 + 12)


@covers("mobility")
@pytest.mark.parametrize(("square", "provokes"), [("3,0", False), ("4,0", True)])
def test_with_mobility_half_a_stride_provokes_nothing(square, provokes):
    guard = {"g": monster(knows=["attack-of-opportunity"])}
    game = with_feat("mobility", drawing="gF....", monsters=guard).choose("play stride", f"to {square}")
    assert bool(game.rolls) == provokes


@covers("quick-draw")
def test_quick_draw_draws_and_strikes_for_one_action():
    game = with_feat("quick-draw", own={"items": ["rapier"]}).choose(
        "play quick-draw rapier g-A", roll=[10, 3]
    )
    assert (game.table.state.heroes["F"].hands, game.damage("g-A"), game.table.turn.actions) == (
        ("rapier",),
        7,
        2,
    )


@covers("unbalancing-blow")
def test_a_critical_hit_leaves_the_target_flat_footed_to_the_rogue_through_the_next_turn():
    game = with_feat("unbalancing-blow").choose("play strike fist g-A", roll=[18])
    for _ in range(2):
        next_round(game, "F").choose("play strike fist g-A")
    assert acs(game) == [15, 13, 15]


@covers("deny-advantage")
@pytest.mark.parametrize(("level", "ac"), [(3, 18), (4, 16)])
def test_only_a_foe_of_a_higher_level_can_flank_a_rogue_who_denies_advantage(level, ac):
    pair = {"g": {**CLAWS_ONCE["g"], "level": level}}
    game = with_feat("deny-advantage", drawing="gFg", monsters=pair, own={"level": 3}).choose("end-turn")
    assert acs(game) == [ac, ac]


@covers("diehard")
@pytest.mark.parametrize(("dying", "dead"), [(4, False), (5, True)])
def test_a_diehard_dies_at_dying_5(dying, dead):
    game = with_feat("diehard", drawing="RFg")
    statuses.give(game.table, Status("F", "dying", dying))
    assert game.table.has("F", "dead") == dead


@covers("cat-fall")
@pytest.mark.parametrize(("rank", "damage"), [(1, 15), (2, 7)])
def test_cat_fall_takes_10_feet_off_a_fall_or_25_for_an_expert(rank, damage):
    toss = {"name": "Toss", "actions": 3, "target": {"creature": "foe"}, "do": {"fall": 40}}
    giant = {"g": monster(abilities={"toss": toss}, actions=[{"use": "toss"}])}
    game = with_feat("cat-fall", monsters=giant, own={"ranks": {"acrobatics": rank}}, order=["g-A"])
    assert game.choose("decline").damage("F") == damage


@covers("intimidating-glare")
@pytest.mark.parametrize(("feats", "bonus"), [("", -4), ("intimidating-glare", 0)])
def test_a_glare_needs_no_language(feats, bonus):
    game = with_feat(feats, monsters={"g": monster(traits=["animal"])}).choose("play demoralize g-A")
    assert bonuses(game) == [bonus]
