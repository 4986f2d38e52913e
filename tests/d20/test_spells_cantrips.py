import pytest

from game.d20 import bonuses, senses
from game.d20.sums import total
from tests.d20.casting import (
    CLAWS_ONCE,
    CRITICAL_FAILURE,
    UNDEAD,
    by_degree,
    caster,
    covers,
    next_round,
    offered,
)
from tests.d20.example import BRAWLS, explore, hero, monster


@covers("acid-splash")
def test_acid_splash_deals_1d6_plus_1_and_1_to_each_neighbour():
    game = caster("acid-splash", drawing="W.gg.g\n..F...").choose("play acid-splash g-A", roll=[10, 4])
    assert [game.damage(each) for each in ("g-A", "g-B", "F", "g-C", "W")] == [5, 1, 1, 0, 0]


def test_a_critical_acid_splash_is_not_doubled_but_goes_on_burning():
    game = caster("acid-splash").choose("play acid-splash g-A", roll=[18, 4])
    assert game.damage("g-A") == 5
    assert next_round(game).damage("g-A") == 6


def test_acid_splashes_around_a_foe_that_it_kills():
    game = caster("acid-splash", drawing="W.gg", damage={"g-A": 49})
    assert game.choose("play acid-splash g-A").damage("g-B") == 1


def test_a_cantrip_is_never_used_up():
    game = caster("acid-splash").choose("play acid-splash g-A", roll=[2])
    assert offered(next_round(game), "acid-splash")


@covers("daze")
@by_degree(8, 4, 2, 0)
def test_daze_deals_the_casting_modifier_on_a_basic_will_save(face, expected):
    assert caster("daze").choose("play daze g-A", roll=[face]).damage("g-A") == expected


def test_a_critical_failure_against_daze_costs_one_action_once():
    game = caster("daze", drawing="Wg", monsters={"g": monster(actions=list(BRAWLS))})
    game.choose("play daze g-A", roll=[CRITICAL_FAILURE])
    assert "no-reactions" in game.table.kit("g-A").knacks
    assert sum(roll.is_attack for roll in next_round(game).rolls) == 2
    assert sum(roll.is_attack for roll in next_round(game).rolls) == 2 + 3


@covers("detect-magic")
@pytest.mark.parametrize(("drawing", "found"), [("W.....1.g", True), ("W......1g", False)])
def test_detect_magic_finds_magic_within_30_feet_with_no_roll(drawing, found):
    rune = {"name": "Rune", "at": "spot-1", "dc": 40, "by": "detect-magic", "found": {"earn": "1 cp"}}
    game = caster("detect-magic", drawing=drawing, secrets={"rune": rune}).choose("play detect-magic")
    assert bool(game.table.state.found) == found


@covers("disrupt-undead")
@by_degree(14, 7, 3, 0)
def test_disrupt_undead_deals_1d6_and_the_modifier_to_the_undead_only(face, expected):
    game = caster("disrupt-undead", drawing="z.Wg", monsters=UNDEAD)
    assert offered(game, "disrupt-undead") == ["play disrupt-undead z-A"]
    assert (
        game.choose("play disrupt-undead z-A", roll=[face, *[3] * bool(expected)]).damage("z-A") == expected
    )


def test_a_critical_failure_against_disrupt_undead_weakens_its_blows_for_a_round():
    zombie = monster(traits=["undead"], actions=[{"strike": "claws", "once": "combat"}])
    game = caster("disrupt-undead", drawing="Wz", monsters={"z": zombie})
    next_round(game.choose("play disrupt-undead z-A", roll=[CRITICAL_FAILURE, 1]), roll=[15, 4])
    assert (total(game.rolls[-1].parts), game.damage("W"), game.conditions("z-A")) == (5 - 1, 4 + 2 - 1, {})


@covers("ghost-sound")
def test_a_ghost_sound_is_a_diversion_that_can_be_kept_up():
    game = caster("ghost-sound", own={"arcana": 7}).choose("play ghost-sound", "aim 1,0", roll=[3])
    assert senses.sight(game.table, "g-A", "W") == senses.Sight.UNSEEN
    assert not offered(game, "phantom-noise")
    assert senses.sight(next_round(game).table, "g-A", "W") == senses.Sight.CLEAR
    game.choose("play phantom-noise", roll=[3])
    assert senses.sight(game.table, "g-A", "W") == senses.Sight.UNSEEN
    assert "phantom-noise" in next_round(game).conditions("W")
    assert "phantom-noise" not in next_round(game).conditions("W")


@covers("guidance")
def test_guidance_adds_1_to_the_roll_of_the_targets_choice_and_then_not_for_an_hour():
    game = caster("guidance", drawing="WFg").choose("play guidance F", "end-turn")
    game.choose("play strike fist g-A", "decline").choose("play strike fist g-A", "react guided")
    game.choose("play strike fist g-A")
    assert [total(roll.parts) for roll in game.rolls] == [7, 7 - 4 + 1, 7 - 8]
    assert offered(game, "guidance") == ["play guidance W"]


@covers("light")
def test_light_shines_like_a_torch_and_only_in_one_place():
    game = caster("light", drawing="WF........g", light="dark").choose("play light W")
    assert [senses.light_on(game.table, ((x, 0),)) for x in (4, 5, 8, 9)] == [2, 1, 1, 0]
    next_round(game).choose("play light F")
    assert (game.conditions("W"), game.conditions("F")) == ({}, {"glowing": 0})


@covers("mage-hand")
def test_mage_hand_floats_a_dropped_dagger_20_feet_an_action():
    game = caster("mage-hand", drawing="W.....g", own={"hands": ["dagger"]})
    assert not offered(game, "mage-hand")
    game.choose("play strike dagger-thrown g-A", "play mage-hand")
    assert game.table.state.dropped[0].square == (2, 0)
    assert "pick-up dagger" in game.choose("play ghostly-hand").options


@covers("message", "sigil", "mindlink")
@pytest.mark.parametrize(("spell", "again"), [("message", True), ("sigil", True), ("mindlink", False)])
def test_a_spell_with_no_use_in_a_fight_meets_a_challenge_that_names_it(spell, again):
    guard = {
        "name": "Guard",
        "at": "room",
        "text": "Hm.",
        "read": "no",
        "free": True,
        "cards": {spell: "yes"},
    }
    entries = {"no": (), "yes": [{"earn": "1 cp"}]}
    game = explore("W", {"W": hero(spells=[spell])}, challenges={"guard": guard}, entries=entries)
    game.choose(f"play {spell} on guard by W")
    while game.decision.kind != "explore":
        game.choose(game.options[0])
    assert (game.table.state.coins, bool(offered(game, spell))) == (1, again)


@covers("ray-of-frost")
@pytest.mark.parametrize(("roll", "damage", "speed"), [([7], 0, 25), ([8, 3], 7, 25), ([18, 3], 14, 15)])
def test_ray_of_frost_deals_1d4_and_the_modifier_and_slows_on_a_critical_hit(roll, damage, speed):
    game = caster("ray-of-frost").choose("play ray-of-frost g-A", roll=roll)
    assert (game.damage("g-A"), bonuses.speed(game.table, "g-A")) == (damage, speed)


@covers("shield-spell")
def test_shield_gives_1_ac_blocks_5_and_then_cannot_be_cast():
    game = caster("shield-spell", drawing="Wg", monsters=CLAWS_ONCE)
    game.choose("play shield-spell", "end-turn", roll=[15, 6]).choose("react force-shield")
    assert (total(game.rolls[-1].against), game.damage("W")) == (19, 8 - 5)
    assert not offered(game, "shield-spell")


def test_a_shield_that_has_not_blocked_can_be_cast_again():
    game = caster("shield-spell", drawing="Wg", monsters=CLAWS_ONCE)
    game.choose("play shield-spell", "end-turn", roll=[15, 6]).choose("decline")
    assert (game.damage("W"), offered(game, "shield-spell")) == (8, ["play shield-spell"])


@covers("stabilize-spell")
def test_stabilize_ends_dying_at_30_feet_and_leaves_the_hero_wounded_at_0():
    down = {"F": {"dying": 2, "unconscious": 0}}
    game = caster("stabilize-spell", drawing="W.....F.g", damage={"F": 20}, conditions=down)
    game.choose("play stabilize-spell F")
    assert (game.table.health("F"), game.conditions("F")) == (0, {"unconscious": 0, "wounded": 1})
