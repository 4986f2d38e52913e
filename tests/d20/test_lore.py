"""A challenge that a background's Lore bears on."""

import pytest

from tests.d20.example import explore, hero

RIGGING = {
    "name": "Rig the Sail",
    "at": "spot-1",
    "text": "It is all string.",
    "free": True,
    "roll": {"check": "crafting", "lore": "deckhand", "dc": 17, "success": "rigged", "failure": "tangled"},
}


@pytest.mark.parametrize(
    ("background", "crafting", "rigged"),
    [("deckhand", 0, True), ("farmhand", 0, False), ("farmhand", 7, True)],
)
def test_only_the_named_background_rolls_its_lore_and_adds_two(background, crafting, rigged):
    game = explore(
        "F1",
        {"F": hero(cards=[background], lore=5, crafting=crafting)},
        challenges={"rig": RIGGING},
        entries=["rigged", "tangled"],
    )
    game.choose("attempt rig F", roll=[10])
    assert game.rolls[-1].degree.succeeded == rigged
