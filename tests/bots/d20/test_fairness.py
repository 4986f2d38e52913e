"""The tactician knows only what the players do, and still does better than the brawler."""

import pytest

from game.bots.d20.tactician import Tactician
from game.bots.roster import BOTS
from game.core.driver import Game
from game.core.luck import Luck
from game.d20.roster import RULES
from game.d20.rules import D20, set_table
from game.d20.state import Status
from tests.bots.d20.positions import BRUTE, SWORD, until
from tests.d20.example import box, explore, fight, hero, monster

FIRST = min(
    (each.outline.level, key)
    for key, each in box().adventures.items()
    if each.outline.rules in RULES and each.outline.party > 1
)[1]


def values(game):
    return Tactician(0).values(game)


def test_it_does_not_see_the_dice_to_come_or_change_the_game():
    game, bot, compared = Game(set_table(box(), 1, adventure=FIRST)), Tactician(1), 0
    while compared < 25:
        if game.decision.kind in ("turn", "explore"):
            before, other = game.table.state.copy(), game.bookmark.state.copy()
            other.luck = Luck(compared)
            assert values(game) == values(Game(D20(box(), other)))
            assert game.table.state == before
            compared += game.table.in_combat
        game.answer(bot.choose(game).id)


def test_it_does_not_see_a_trap_that_has_not_been_found():
    pit = {"name": "Pit", "at": "spot-1", "dc": 30, "sprung": {"damage": "9d6"}}
    safe, trapped = (fight(".....\nF.1.g", {"F": SWORD}, secrets=each) for each in ({}, {"pit": pit}))
    assert values(safe) == values(trapped)
    assert values(safe.choose("play stride")) == values(trapped.choose("play stride"))


def test_it_does_not_see_where_a_lost_foe_is_or_what():
    def lurking(drawing, card):
        game = fight(drawing, {"F": SWORD}, {"s": card}, order=["F"])
        lost = next(each for each in game.table.enemy_ids() if each.startswith("s"))
        game.amend(
            lambda state: setattr(
                state, "statuses", (Status(lost, "hidden", 2, against="F", timer=lost, turns=9),)
            )
        )
        return values(game)

    assert lurking("g..F........s.", monster(hp=5)) == lurking("g..F.........s", monster(hp=90, level=5))


def test_it_does_not_know_a_weakness_until_it_is_recalled():
    mage = {"W": hero(spells=["ray-of-frost", "acid-splash"])}
    plain, weak = (
        fight("W...g", mage, {"g": monster(weaknesses=each, will=20)}) for each in ({}, {"acid": 9})
    )
    assert values(plain) == values(weak)
    weak.amend(lambda state: setattr(state, "recalled", ("g",)))
    assert values(weak)["play acid-splash g-A"] > values(weak)["play ray-of-frost g-A"] + 3


def test_it_does_not_read_an_entry_before_its_time():
    chest = {"chest": {"name": "Chest", "at": "room", "text": "Shut.", "read": "lid", "free": True}}
    rich, deadly = (
        explore("F", challenges=chest, entries={"lid": [each]})
        for each in ({"earn": "99 gp"}, {"damage": 99})
    )
    assert values(rich) == values(deadly)


def test_it_ends_a_fight_in_better_health_than_the_brawler(size):
    party = {
        "F": hero(hands=["longsword", "shield"], cards=["attack-of-opportunity", "shield-block"]),
        "R": hero(hands=["shortsword"], cards=["sneak-attack"]),
        "C": hero(hands=["club"], spells=["heal", "heal"], attack=4, damage=1),
        "W": hero(
            hands=["dagger"], spells=["ray-of-frost", "magic-missile"], ac=14, hp=14, attack=2, damage=0
        ),
    }

    def damage(bot, seed):
        game = fight("W.F.....g\n.C.....g.\n..R....gg", party, {"g": BRUTE | {"hp": 16}}, seed=seed)
        game.table.fair = True
        until(game, lambda: not game.table.in_combat, bot, most=500)
        return sum(map(game.damage, party))

    seeds = range(size(4, 40))
    assert sum(damage("tactician", seed) for seed in seeds) < 0.8 * sum(
        damage("brawler", seed) for seed in seeds
    )


@pytest.mark.parametrize("bot", ["brawler", "tactician"])
def test_it_musters_a_party_and_plays_an_adventure_to_its_end(bot):
    game, player = Game(set_table(box(), 2, adventure=FIRST)), BOTS[bot](2)
    assert game.decision.kind == "muster"
    for _ in range(1500):
        if game.decision:
            game.answer(player.choose(game).id)
    assert game.result in ("won", "lost")
