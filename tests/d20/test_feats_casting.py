import pytest

from game.d20 import bonuses, harm
from game.d20.sums import total
from tests.d20.casting import CRITICAL_FAILURE, FAILURE, UNDEAD, caster, covers, next_round, offered
from tests.d20.example import explore, hero, monster

MEDIC = {"cards": ["battle-medicine"], "items": ["healers-tools"], "medicine": 5}


@covers("battle-medicine")
def test_battle_medicine_heals_2d8_for_one_action_and_each_person_once_a_day():
    game = caster(drawing="WF.g", own=MEDIC, damage={"F": 15, "W": 1})
    game.choose("play battle-medicine F", roll=[10, 3, 4])
    assert (game.damage("F"), game.table.turn.actions) == (8, 2)
    assert offered(game, "battle-medicine") == ["play battle-medicine W"]


def test_an_expert_may_try_battle_medicine_at_dc_20_for_10_more():
    game = caster(drawing="WF.g", own=MEDIC | {"ranks": {"medicine": 2}}, damage={"F": 19})
    game.choose("play battle-medicine F", "mode 2", roll=[15, 3, 4])
    assert (total(game.rolls[0].against), game.damage("F")) == (20, 2)


@pytest.mark.parametrize("lack", [{"items": []}, {"hands": ["longsword", "shield"]}])
def test_battle_medicine_needs_tools_and_a_hand(lack):
    assert not offered(caster(own=MEDIC | lack, damage={"W": 5}), "battle-medicine")


@covers("healing-hands")
def test_healing_hands_rolls_d10s_for_heal_and_for_nothing_else():
    own = {"cards": ["healing-hands"]}
    game = caster("heal", "heal", drawing="Wz", monsters=UNDEAD, own=own, damage={"W": 19})
    game.choose("play heal 1 W", roll=[10]).choose("play heal 1 z-A", roll=[FAILURE, 10])
    assert (game.damage("W"), game.damage("z-A")) == (9, 10)
    assert bonuses.number(game.table, "W", "healing-die", frozenset(("battle-medicine", "healing"))) == 0


@covers("turn-undead")
@pytest.mark.parametrize(
    ("level", "face", "runs"),
    [(2, CRITICAL_FAILURE, True), (3, CRITICAL_FAILURE, False), (2, FAILURE, False)],
)
def test_undead_of_the_clerics_level_run_from_a_heal_that_they_critically_fail_against(level, face, runs):
    zombie, own = {"z": monster(traits=["undead"], level=level)}, {"cards": ["turn-undead"], "level": 2}
    game = caster("heal", drawing="Wz....", monsters=zombie, own=own).choose("play heal 1 z-A", roll=[face])
    assert next_round(game).table.square_of("z-A") == (5 if runs else 1, 0)


@covers("arcane-bond")
def test_arcane_bond_brings_back_one_spell_a_day_for_no_action():
    game = caster("magic-missile", own={"cards": ["arcane-bond"]})
    assert not offered(game, "arcane-bond")
    game.choose("play magic-missile 1 g-A", "play arcane-bond", "play magic-missile 1 g-A")
    assert (game.table.turn.actions, offered(game, "arcane-bond"), offered(game, "magic-missile")) == (
        1,
        [],
        [],
    )


@covers("spell-substitution")
def test_ten_minutes_swap_a_prepared_spell_for_another_of_its_level():
    game = explore("W", {"W": hero(cards=["spell-substitution"], spells=["sleep"])})
    game.table.change("W", book=("sleep", "fleet-step", "enlarge"))
    game.choose("spend-time", "play spell-substitution by W")
    assert game.table.state.heroes["W"].prepared == ("fleet-step",)


@covers("reach-spell")
def test_reach_spell_adds_30_feet_to_a_range_and_makes_a_touch_30_feet():
    drawing = "W.....gg....gg"
    game = caster("shocking-grasp", "acid-splash", drawing=drawing, own={"cards": ["reach-spell"]})
    game.choose("play reach-spell")
    assert offered(game, "shocking-grasp") == ["play shocking-grasp g-A"]
    assert [each[-1] for each in offered(game, "acid-splash")] == ["A", "B", "C"]
    assert game.choose("play shocking-grasp g-A", roll=[12, 1, 1]).damage("g-A") == 2


def test_reach_spell_is_lost_if_the_next_action_is_anything_else():
    game = caster(drawing="W.....g", own={"cards": ["reach-spell"], "items": ["dagger"]}).choose(
        "play reach-spell"
    )
    assert game.conditions("W") == {"far-reaching": 0}
    assert game.choose("draw dagger").conditions("W") == {}


def aura(school, *spells, **more):
    return caster(*spells, own={"cards": ["school-aura", school]}, **more)


@covers("school-aura")
def test_an_evokers_aura_adds_1_damage_to_a_spell_and_to_only_one_missile():
    assert aura("evocation", "ray-of-frost").choose("play ray-of-frost g-A", roll=[10, 1]).damage("g-A") == 6
    assert aura("evocation", "magic-missile").choose("play magic-missile 3 g-A").damage("g-A") == 3 * 2 + 1
    assert aura("abjuration", "magic-missile").choose("play magic-missile 1 g-A").damage("g-A") == 2


@pytest.mark.parametrize(("school", "less"), [("abjuration", 1), ("evocation", 0)])
def test_an_abjurers_aura_takes_1_from_energy_damage_after_mage_armor(school, less):
    table = aura(school, "mage-armor").choose("play mage-armor").table
    assert [harm.adjustment(table, "W", kind) for kind in ("acid", "fire", "sonic")] == [-less, -less, 0]


@pytest.mark.parametrize(("spell", "speed"), [("fleet-step", 25 + 35), ("pest-form", 15), ("mage-armor", 25)])
def test_a_transmuters_aura_adds_5_feet_to_a_change_of_their_own(spell, speed):
    assert bonuses.speed(aura("transmutation", spell).choose(f"play {spell}").table, "W") == speed
