"""The optional rules, the coin, and the compendium's discretion."""

from collections import Counter

import pytest

from game.bots import darkness
from game.core.answers import NotAnOptionError, left_to
from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table
from game.story.compendium import compile_for
from game.story.state import TableOptions
from tests.quest.example import explore, fight
from tests.story.saga import PARTY, answer

DOOR = """
challenges:
  door:
    at: a1
    roll:
      skill: thievery
      results: {0: stuck, 3: open}
      bonus: [{dice: 2, if: {has: knife}}, {dice: 1, if: {time_reached: 9}}]
"""


def agree(game, **options):
    game.amend(lambda state: setattr(state, "options", TableOptions(**options)))
    return game


def claims(game, hero):
    return [option.id for option in game.decision.options if (option.kind, option.hero) == ("claim", hero)]


def test_under_the_rule_of_fun_a_bonus_is_claimed_once_and_only_by_one_who_lacks_it():
    game = explore("[fighter rogue]", DOOR).choose("spend-time")
    assert claims(game, "fighter") == []
    before = game.odds("attempt door fighter").dice
    (claim,) = claims(agree(game, rule_of_fun=True), "fighter")
    assert game.choose(claim).odds("attempt door fighter").dice == before + 2
    assert claims(game, "fighter") == claims(game, "rogue") == []


def test_undo_goes_past_a_roll_only_by_agreement_and_meets_the_same_dice():
    game = explore("[fighter rogue]", DOOR, seed=1).choose("spend-time", "attempt door fighter")
    assert not game.can_undo
    game = agree(explore("[fighter rogue]", DOOR, seed=1), undo_past_rolls=True)
    game.choose("spend-time", "attempt door fighter").undo()
    first, second = game.choose("attempt door fighter").happened("dice-rolled")
    assert first == second


def tie(**more):
    return fight("[goblin-A fighter rogue]", first="enemies", **more)


def test_the_worst_darkness_sends_an_enemy_after_the_hero_whom_it_can_fell():
    game = tie(damage={"rogue": 9})
    assert darkness.verdict(game) is None
    game.answer(darkness.verdict(agree(game, darkness="worst")))
    assert game.targets_of("goblin-A")[0] == "rogue"


def test_the_random_darkness_may_give_any_answer():
    game = agree(tie(), darkness="random")
    assert darkness.verdict(game) == left_to("darkness", ["attack fighter", "attack rogue"])


def test_the_darkness_leaves_the_heroes_their_own_turns():
    assert darkness.verdict(agree(fight("[fighter goblin-A]"), darkness="worst")) is None
    assert darkness.verdict(agree(explore("[fighter]", DOOR), darkness="random")) is None


def test_a_coin_is_fair_and_lands_only_on_what_it_was_given():
    dropped = Counter()
    for seed in range(200):
        game = Game(set_table(load().box, seed, campaign="the-long-dusk"))
        game.answer(left_to("coin", ["drop tamsa", "drop orrin"]))
        dropped.update(set(PARTY) - set(game.table.state.heroes))
    assert set(dropped) == {"tamsa", "orrin"}
    assert 70 < dropped["tamsa"] < 130


def test_a_coin_cannot_land_on_what_is_no_option():
    game = tie()
    with pytest.raises(NotAnOptionError):
        game.answer(left_to("coin", ["attack fighter", "attack nobody"]))
    assert game.options == ["attack fighter", "attack rogue"]


def test_the_compendium_of_a_new_game_holds_only_what_the_party_holds():
    game = answer(Game(set_table(load().box, 1, adventure="first-light", party=PARTY)), "set-out")
    book, held = (
        compile_for(game.table),
        {card.id for hero in game.table.view().heroes for card in hero.cards},
    )
    assert ({card.id for card in book.cards}, book.enemies) == (held, ())
    assert "Stars" in dict(book.rules)


def test_a_find_joins_the_compendium():
    game = explore("[fighter]", "encounter: {exits: {label: Look, do: {take: ash-spear}}}")
    assert "ash-spear" not in game.state.met
    assert "ash-spear" in [card.id for card in compile_for(game.choose("leave look").table).cards]
