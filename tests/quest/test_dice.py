from itertools import product

import pytest

from game.core.driver import Game
from game.core.luck import Luck
from game.packs.library import load
from game.quest import dice
from game.quest.dice import Roll
from game.quest.rules import set_table
from tests.quest.example import explore, fight

FACES = ("1", "1", "2", "3", "star", "skull")
PIPS = (1, 1, 2, 3, 0, 0)


def share_of_rolls(count, fits, pips=PIPS):
    """By trying every way that the dice can fall."""
    totals = [sum(roll) for roll in product(pips, repeat=count)]
    return pytest.approx(sum(map(fits, totals)) / len(totals))


def test_a_die_has_four_success_faces_a_star_and_a_skull():
    assert load().box.die.faces == FACES


def test_stars_and_skulls_are_not_successes():
    game = fight("[fighter dummy-A]").choose("play sword dummy-A", roll="2 star skull star")
    (attack,) = game.happened("attack-resolved")
    assert (attack.successes, attack.hit) == (2, False)


def test_a_roll_may_have_more_dice_than_the_box_holds():
    game = fight("[fighter dummy-A]", trick="always: {attack_dice: 20}").choose("play sword dummy-A")
    assert game.dice_rolled == [24]


def test_a_penalty_can_leave_no_dice_but_not_fewer():
    game = fight("[fighter dummy-A]", trick="always: {attack_dice: -9}")
    assert game.odds("play sword dummy-A").dice == 0
    assert game.choose("play sword dummy-A").dice_rolled == [0]


def test_thrown_dice_show_each_face_as_often_as_the_die_has_it():
    table = Game(set_table(load().box, 1, adventure="first-light")).table
    table.state.luck = Luck(7)
    roll = Roll(table.hero_ids()[0], "skill", "Luck", ())
    list(table.throw(roll, range(6000)))
    for face in FACES:
        assert roll.faces.count(face) == pytest.approx(1000 * FACES.count(face), rel=0.1)


@pytest.mark.parametrize("count", range(6))
@pytest.mark.parametrize("star", [0, 2])
def test_the_chance_of_a_roll_is_exact(count, star):
    for needed in range(-1, 3 * count + 3):
        expected = share_of_rolls(count, needed.__le__, (1, 1, 2, 3, star, 0))
        assert dice.chance(FACES, count, needed, star) == expected


def test_an_attack_shows_its_odds_with_every_bonus_counted():
    game = fight(
        "[fighter goblin-A]",
        trick="always: {attack_dice: 1, damage: 2}",
        goblin="specials: {name: Scales, always: {defense: 2, damage_taken: -1}}",
    )
    odds = game.odds("play sword goblin-A")
    miss, hit = odds.bands
    assert (odds.dice, odds.bonus_dice, odds.damage) == (5, 1, 3)
    assert hit.chance == share_of_rolls(5, lambda total: total >= 5)
    assert miss.chance == share_of_rolls(5, lambda total: total < 5)

    game.choose("play sword goblin-A", roll="3 2")
    assert (game.dice_rolled, game.damage("goblin-A")) == ([5], 3)


def test_an_enemy_attack_shows_its_odds_against_each_hero():
    game = fight("[goblin-A fighter rogue]", first="enemies", holding={"rogue": "plate"})
    assert game.odds("attack fighter").bands[1].chance == share_of_rolls(4, lambda total: total >= 3)
    assert game.odds("attack rogue").bands[1].chance == share_of_rolls(4, lambda total: total >= 5)


def test_a_challenge_shows_the_odds_of_each_result():
    book = """
    challenges:
      wall: {roll: {skill: athletics, results: {0: fall, 3: cling, 6: top}, star_successes: 2}}
    """
    game = explore("[fighter]", book, trick="always: {skill_successes: 1}").choose("spend-time")
    pips = (1, 1, 2, 3, 2, 0)
    assert [(band.span, band.chance) for band in game.odds("attempt wall fighter").bands] == [
        ("0–2", share_of_rolls(4, lambda total: total + 1 <= 2, pips)),
        ("3–5", share_of_rolls(4, lambda total: 3 <= total + 1 <= 5, pips)),
        ("6+", share_of_rolls(4, lambda total: total + 1 >= 6, pips)),
    ]
