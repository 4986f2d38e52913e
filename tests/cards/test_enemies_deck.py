"""What holds for every enemy in the box."""

import pytest

from game.packs.library import load
from tests.cards.foes import settled, struck
from tests.quest.example import fight

BOX = load().box
PHASES = [
    (key, damage)
    for key, card in BOX.enemies.items()
    for damage in (0, *(each.at_damage for each in card.phases))
]


@pytest.mark.parametrize(("enemy", "damage"), PHASES)
def test_its_card_fits_the_side_panel(enemy, damage):
    shown = struck(f"[fighter {enemy}-A]", f"{enemy}-A", damage).table.view().enemies[0]
    text = [*shown.lines, *(words for _, words in shown.skulls), *shown.specials]
    assert len(shown.lines) <= 5
    assert sum(map(len, text)) <= 450


@pytest.mark.parametrize("enemy", [key for key in BOX.enemies if key != "hollow-keeper"])
def test_alone_it_comes_round_a_corner_and_through_water_to_attack(enemy):
    """The Hollow Keeper is left out: he keeps to his post until he is hurt."""
    game = fight(f"[{enemy}-A] [~water] []\n# # [~debris]\n[fighter] [] []")
    while game.state.combat.round < 8 and not game.targets_of(f"{enemy}-A"):
        settled(game.choose("end-turn"))
    assert game.targets_of(f"{enemy}-A")


def test_a_proviso_comes_before_the_effects_that_it_governs():
    stoker, stag = fight("[fighter stoker-A fog-stag-B]").table.view().enemies
    assert stoker.lines[0].startswith("Fling Coals: if this enemy is in a space with fire, make one attack")
    assert stag.lines[0].startswith(
        "Charge: jump up to 3 spaces toward the farthest hero in range 3 and make"
    )
