"""What holds for the adventures of all three house games."""

import pytest

from game.d20 import ranks
from game.effects.context import Context
from tests.adventures.test_first_ventures import results
from tests.adventures.upriver import visit

FIVE_POINT = ("grusha", "vesh", "faelen", "barnaby")
PARTIES = {
    "the-villains-walk": FIVE_POINT,
    "the-last-act": FIVE_POINT,
    "the-only-well": ("ulf", "gerda", "tamsa", "wren"),
    "the-final-examination": ("brannoc", "kasimir", "ketta", "ilume"),
}


def arrive(adventure, encounter, flags=()):
    return visit(adventure, encounter, flags, party=PARTIES[adventure])


@pytest.mark.parametrize(
    ("adventure", "encounter", "flags", "challenge", "villain"),
    [
        ("the-villains-walk", "pond", ["knows-the-cue"], "cue", "stage-bandit"),
        ("the-villains-walk", "pond", ["has-the-turpentine"], "turpentine", "wicked-baron"),
        ("the-last-act", "wood", [], "back-half", "canvas-dragon"),
        ("the-last-act", "playhouse", [], "ropes", "demon-king"),
        ("the-only-well", "the-well", ["hands-won"] * 3, "deed", "superintendent"),
        ("the-final-examination", "salle", ["read-the-letter"], "call", "maestro"),
    ],
)
def test_a_trick_cannot_be_played_on_an_enemy_who_has_fallen(adventure, encounter, flags, challenge, villain):
    table = arrive(adventure, encounter, flags).table
    trick, context = table.encounter.challenges[challenge], Context(table, table.hero_ids()[0])
    assert trick.applies(context)
    for key, creature in list(table.state.creatures.items()):
        if creature.card == villain:
            ranks.dismiss(table, key, defeated=True)
    assert not trick.applies(context)


def test_a_challenge_in_a_fight_says_which_action_it_takes_and_from_how_near():
    game = arrive("the-only-well", "the-well", ["duchess-leads"])
    costs = {each.id: each.cost for each in game.table.view().challenges}
    assert costs["valve"] == "Full-round action, within 5 feet"
    assert costs["whistle"] == "Standard action, within 5 feet"
    (barred,) = (each for each in game.decision.blocked if each.challenge == "valve")
    assert barred.reason == f"{game.table.name_of(barred.hero)} must be within 5 feet of it."


@pytest.mark.parametrize("adventure", PARTIES)
def test_random_games_neither_crash_nor_stick(adventure, size):
    assert len(results(adventure, "random", size(2, 300), random_party=True)) == size(2, 300)


@pytest.mark.parametrize("adventure", PARTIES)
def test_the_tactician_wins_most_games_but_not_all(adventure, size):
    if not size(False, True):
        pytest.skip("takes minutes, and runs with --full")
    assert 60 <= results(adventure, "tactician", 100, random_party=True).count("won") <= 90
