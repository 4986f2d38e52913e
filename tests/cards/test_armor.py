"""What each armor found after First Light does. The plain numbers are in carrying.py."""

import pytest

from tests.cards.carrying import FIERY, carrying, defenses_met, skill_dice_gained


@pytest.mark.parametrize(
    ("armor", "defense"),
    [
        ("cork-jerkin", 1),
        ("otter-fur-cape", 0),
        ("prize-ring-belt", 1),
        ("renderers-apron", 1),
        ("cairn-slates", 2),
        ("hareskin-coat", 1),
        ("wax-livery", 0),
        ("blackthorn-cloak", 1),
        ("grey-pupils-smock", 1),
        ("salamanders-slough", 1),
        ("gilt-plate", 1),
        ("sunday-patchwork", 1),
    ],
)
def test_an_armors_defense(armor, defense):
    assert defenses_met(carrying(armor, "[fighter goblin-A]", first="enemies"))[0] == 3 + defense


@pytest.mark.parametrize(
    ("armor", "damage"),
    [("cork-jerkin", 3 + 1), ("renderers-apron", 3 - 2), ("salamanders-slough", 3 - 1)],
)
def test_an_armor_that_changes_fire_damage_and_no_other(armor, damage):
    burnt = carrying(armor, "[fighter goblin-A]", first="enemies", goblin=FIERY, roll="3 3")
    bitten = carrying(armor, "[fighter goblin-A]", first="enemies", roll="3 3")
    assert (burnt.damage("fighter"), bitten.damage("fighter")) == (damage, 2)


@pytest.mark.parametrize(("ground", "actions"), [("~water", 4), ("", 3)])
def test_the_cork_jerkin_gives_an_action_in_water(ground, actions):
    assert carrying("cork-jerkin", f"[fighter {ground}] [dummy-A]").actions == actions


def test_the_cape_slips_away_from_two_blows_a_combat():
    game = carrying("otter-fur-cape", "[fighter goblin-A] [] []", first="enemies", roll="3 / 3")
    game.choose("use otter-fur-cape", "move b1", "use otter-fur-cape", "move c1")
    assert (game.damage("fighter"), game.space("fighter")) == (1 + 1, "c1")
    assert game.choose("end-turn", roll="3").damage("fighter") == 1 + 1 + 2


@pytest.mark.parametrize(("hurt", "damage"), [(4, 2), (5, 2 + 1)])
def test_the_belt_hits_harder_from_half_hit_points(hurt, damage):
    game = carrying("prize-ring-belt", "[fighter dummy-A]", damage={"fighter": hurt})
    assert game.choose("play sword dummy-A", roll="3").damage("dummy-A") == damage


def test_the_slates_are_slow_to_start():
    game = carrying("cairn-slates", "[fighter rogue] [dummy-A]").choose("end-turn")
    assert (game.turns_taken, game.actions) == (["rogue", "dummy-A", "fighter"], 2)
    assert game.next_turn_of("fighter").actions == 3


def test_the_slates_clatter():
    assert skill_dice_gained("cairn-slates") == {"acrobatics": -2, "stealth": -2}


def test_the_hareskin_bolts_from_an_enemy_once_a_combat():
    game = carrying("hareskin-coat", "[] [fighter] [goblin-A]", first="enemies")
    game.choose("use hareskin-coat", "move a1")
    assert (game.space("fighter"), game.targets_of("goblin-A")) == ("a1", ["fighter"])


def test_the_livery_soaks_two_damage_each_round():
    game = carrying("wax-livery", "[fighter goblin-A]").choose("end-turn", roll="3 / 3")
    assert game.damage("fighter") == 2
    assert game.choose("end-turn").choose("end-turn", roll="3 / 3").damage("fighter") == 2 + 2


def test_the_livery_melts():
    game = carrying("wax-livery", "[fighter goblin-A]", goblin=FIERY).choose("end-turn", roll="3")
    assert game.damage("fighter") == 3 + 1 - 2


@pytest.mark.parametrize(("drawing", "damage"), [("[fighter goblin-A]", 1), ("[fighter] [goblin-A]", 0)])
def test_the_blackthorn_scratches_one_close_attacker_a_round(drawing, damage):
    game = carrying("blackthorn-cloak", drawing, first="enemies", goblin="actions: {attack: any, range: 1}")
    assert (len(game.targets_of("goblin-A")), game.damage("goblin-A")) == (3, damage)


def test_the_smock_hides_its_wearer_from_half_hit_points():
    def attacked(hurt):
        more = {"first": "enemies", "goblin": "actions: {attack: weakest}", "damage": {"fighter": hurt}}
        return carrying("grey-pupils-smock", "[fighter rogue goblin-A]", **more).targets_of("goblin-A")[0]

    assert (attacked(4), attacked(5)) == ("fighter", "rogue")


def test_the_slough_leaves_fire_behind_once_a_round():
    game = carrying("salamanders-slough", "[fighter dummy-A] [] []")
    game.choose("move b1", "use salamanders-slough", "move c1")
    assert (game.state.tokens, game.space("fighter")) == ((("a1", "fire"),), "c1")


def test_the_gilt_plate_draws_every_attack_and_soaks_five_damage():
    game = carrying("gilt-plate", "[fighter rogue goblin-A]", first="enemies", roll="3 3 / 3 3 / 3 3")
    assert (game.targets_of("goblin-A"), game.damage("fighter")) == (["fighter"] * 3, 3 * 2 - 5)


@pytest.mark.parametrize(("moves", "damage"), [([], 5 - 2), (["move b1"], 5)])
def test_the_patchwork_heals_a_wearer_who_stays_put(moves, damage):
    game = carrying("sunday-patchwork", "[fighter] [dummy-A]", damage={"fighter": 5})
    assert game.choose(*moves, "end-turn").damage("fighter") == damage
