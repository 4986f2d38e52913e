import pytest

from game.bots import darkness
from game.bots.advice import advise
from game.bots.deputy import Deputy
from game.story.state import TableOptions
from tests.bots.d20.positions import SWORD
from tests.d20.example import explore, fight, hero

DYING = {"damage": {"F": 20}, "conditions": {"F": {"dying": 2, "unconscious": 0}}}
ROGUE = {"R": hero(hands=["shortsword"], cards=["sneak-attack"]), "F": SWORD}


@pytest.mark.parametrize(
    ("game", "option", "reason"),
    [
        (
            lambda: fight("Fg", {"F": SWORD}, damage={"g-A": 48}),
            "play strike longsword g-A",
            "A hit would fell it.",
        ),
        (lambda: fight("F...g", {"F": SWORD}), "play stride", "It brings Thing A within reach."),
        (
            lambda: fight("R..\nFg.\n...", ROGUE).choose("play stride"),
            "to 2,1",
            "From there R flanks Thing A.",
        ),
        (lambda: fight("C.F.....g", {"C": hero(spells=["heal"])}, **DYING), "play heal 2 F", "F is dying."),
        (lambda: explore("F"), "gear", "F has no activity yet, and Search"),
    ],
)
def test_a_hint_gives_the_choice_and_a_fact_in_its_favour(game, option, reason):
    advice = advise(game())
    assert (advice.option.id, reason in advice.reason) == (option, True), advice.reason


def test_the_deputy_plays_a_whole_move_for_its_own_hero_and_nothing_for_another():
    game, deputy = fight("FR..g", ROGUE, options=TableOptions(handed_over=("F",))), Deputy()
    while option := deputy.choose(game):
        game.answer(option.id)
    assert (game.table.feet("F", "g-A"), game.decision.who) == (5, "R")


def test_the_darkness_gives_a_find_to_the_hero_who_can_do_least_with_it():
    chest = {"chest": {"name": "Chest", "at": "room", "text": "Shut.", "read": "lid", "free": True}}
    party, worst = {"F": hero(attack=9), "W": hero(attack=0, damage=0)}, TableOptions(darkness="worst")
    game = explore("FW", party, challenges=chest, entries={"lid": [{"take": "greatsword"}]}, options=worst)
    game.choose("attempt chest F").answer(darkness.verdict(game))
    assert game.table.holds("W", "greatsword")
