import pytest

from game.d20.sums import total
from tests.d20.example import explore, fight, hero, monster

ONCE = {"g": monster(actions=[{"strike": "claws", "once": "combat"}])}


def felled(roll, heroes=None, monsters=ONCE, **more):
    """R has the turn after the blow."""
    return fight("gF.R", heroes, monsters, order=["g-A", "R"], damage={"F": 19}, roll=roll, **more)


def dying(value, face, **others):
    conditions = {"F": {"dying": value, "unconscious": 0, **others}}
    return fight("F.R.g", damage={"F": 20}, conditions=conditions, roll=[face])


def test_a_hero_at_zero_falls_drops_everything_and_goes_just_before_the_attacker():
    game = felled([15, 1], {"F": hero(hands=["longsword", "shield"])})
    assert game.conditions("F") == {"unconscious": 0, "prone": 0, "dying": 1}
    assert [each.item for each in game.table.state.dropped] == ["longsword", "shield"]
    assert game.table.combat.order == ("F", "g-A", "R")


def test_a_critical_hit_gives_dying_2():
    assert felled([20, 1]).conditions("F")["dying"] == 2


def test_a_nonlethal_blow_only_knocks_out():
    club = {
        "claws": {"name": "cosh", "bonus": 5, "damage": "1d6", "type": "bludgeoning", "traits": "nonlethal"}
    }
    game = felled([15, 1], monsters={"g": monster(strikes=club, actions=ONCE["g"]["actions"])})
    assert set(game.conditions("F")) == {"unconscious", "prone"}


@pytest.mark.parametrize(
    ("value", "face", "after"),
    [
        (1, 11, {"wounded": 1}),
        (2, 20, {"wounded": 1}),
        (3, 20, {"dying": 1}),
        (1, 10, {"dying": 2}),
        (1, 1, {"dying": 3}),
    ],
)
def test_recovery_checks(value, face, after):
    assert dying(value, face).conditions("F") == {"unconscious": 0, **after}


def test_dying_4_is_death_and_so_is_a_critical_failure_while_wounded():
    assert dying(3, 12).conditions("F") == {"dead": 0}
    assert dying(1, 1, wounded=1).conditions("F") == {"dead": 0}


def test_losing_dying_again_makes_wounded_worse():
    assert dying(1, 15, wounded=1).conditions("F")["wounded"] == 2


def test_healing_wakes_the_dying_and_leaves_them_wounded_and_prone():
    nurse = {"R": hero(items=["minor-healing-potion"])}
    game = fight("gFR", nurse, ONCE, order=["g-A", "R"], damage={"F": 19}, roll=[15, 1])
    game.choose("play minor-healing-potion F", roll=[5])
    assert (game.table.health("F"), game.conditions("F")) == (5, {"prone": 0, "wounded": 1})


def test_the_unconscious_are_six_easier_to_hit_and_wake_when_hurt():
    game = fight("Fg", conditions={"g-A": ["unconscious"]}).choose("play strike fist g-A")
    assert (total(game.rolls[-1].against), game.conditions("g-A")) == (9, {})


def test_a_sleeper_can_be_shaken_awake():
    assert not fight("FR.g", conditions={"R": ["unconscious"]}).choose("play shake-awake R").conditions("R")


def test_the_rounds_go_on_while_anybody_is_dying():
    game = fight(
        "Rg.F", {}, {"g": monster(hp=1)}, damage={"F": 20}, conditions={"F": {"dying": 1, "unconscious": 0}}
    )
    assert game.choose("play strike fist g-A").table.in_combat
    assert not game.choose("end-turn", roll=[15]).table.in_combat


def test_a_stable_hero_comes_round_after_ten_minutes():
    game = explore("RF", damage={"F": 20}, conditions={"F": {"unconscious": 0, "wounded": 1}})
    game.choose("spend-time", "pass-all")
    assert (game.table.health("F"), game.conditions("F")) == (1, {"wounded": 1})


def test_ten_minutes_at_full_health_end_wounded():
    assert not explore("F", conditions={"F": {"wounded": 2}}).choose("spend-time", "pass-all").conditions("F")


def test_the_adventure_is_lost_when_nobody_stands():
    assert fight("gF", {}, ONCE, order=["g-A"], damage={"F": 19}, roll=[15, 1]).result == "lost"


def test_frightened_lowers_checks_and_dcs_and_fades():
    game = fight("Fg", conditions={"F": {"frightened": 2}})
    assert game.table.view().heroes[0].defenses == (
        ("AC", 16),
        ("Fortitude", -2),
        ("Reflex", -2),
        ("Will", -2),
    )
    assert game.choose("end-turn").conditions("F") == {"frightened": 1}
    assert game.choose("end-turn").conditions("F") == {}


def test_slowed_takes_actions_as_the_turn_starts():
    assert fight("Fg", conditions={"F": {"slowed": 1}}).table.turn.actions == 2


def test_of_two_persistent_damages_of_a_type_the_higher_average_stays():
    burns = [{"damage": dice, "type": "fire", "persistent": True} for dice in ("1d4", "1d8", "2")]
    burner = monster(
        abilities={"burn": {"name": "Burn", "actions": 3, "target": {"creature": "foe"}, "do": burns}},
        actions=[{"use": "burn"}],
    )
    game = fight("Fg", {}, {"g": burner}, order=["g-A"])
    assert [status.dice for status in game.table.statuses("F")] == ["1d8"]


def test_a_raised_shield_adds_two_until_the_next_turn():
    game = fight("FgR", {"F": hero(hands=["shield"])}).choose("play raise-a-shield", "end-turn")
    assert game.table.view().heroes[0].defenses[0] == ("AC", 20)
    assert game.choose("end-turn").table.view().heroes[0].defenses[0] == ("AC", 18)
