import re

import pytest

from game.d20 import card_text, hand_view, showing
from game.d20.phrases import Speech
from game.d20.roster import RULES
from tests.d20.example import box, monster, table_for

READINGS = {
    "burning-hands": "Each creature in a 15-foot cone rolls a basic Reflex save against 2d6 fire damage.",
    "acid-arrow": "Roll a spell attack against a foe within 120 feet, for 3d8 acid damage. "
    "Hit: it takes 1d6 persistent acid damage.",
    "fleet-step": "For 1 minute, you gain a +30-foot status bonus to Speed.",
    "fear": "A foe within 30 feet rolls a Will save. Critical success: no effect. "
    "Success: it is frightened 1. Failure: it is frightened 2. Critical failure: it is frightened 3 and "
    "fleeing. Fleeing: On its next turn it spends every action running away, and then this ends.",
    "magic-missile": "1 action: a foe within 120 feet that is visible takes 1d4+1 force damage. "
    "2 actions: as with 1, but twice, choosing each target. "
    "3 actions: as with 1, but three times, choosing each target.",
    "feather-fall": "As a reaction when a willing creature within 60 feet falls, the fall does no harm.",
    "invisibility": "A willing creature in reach is veiled for 10 minutes. "
    "Veiled: It is invisible. This ends when it takes a hostile action.",
    "trip": "Only if you have a hand free. Roll Athletics against the Reflex DC of a foe in reach. "
    "Success: it falls prone. Critical success: the same, and it takes 1d6 bludgeoning damage. "
    "Critical failure: you fall prone.",
    "power-attack": "Strike a foe in melee, for 1 more damage die, counting as 2 attacks.",
    "sneak-attack": "+1d6 damage against a flat-footed target if the weapon is agile, finesse or ranged.",
    "bravery": "A successful save against fear effects is a critical success. "
    "When you become frightened, the value is 1 lower.",
    "streetwise": "You can roll Society to Gather Information.",
    "restrained": "You are flat-footed. You cannot move, attack or handle anything, except to Escape.",
    "dagger": "Simple weapon: 1d4 piercing or slashing, thrown 10 feet, agile, finesse.",
    "superb-repair-kit": "+1 item bonus to Crafting to Repair.",
}
# A doubled word or space, a stray mark, or a subject that its verb disagrees with.
SLIPS = re.compile(
    r"\b([a-z]+) \1\b(?<!it it)|  | [,.;]|\.\.|,,|[{}@]|None|(^|[.:,] )(you (is|has)|it (are|have)) ", re.I
)


@pytest.mark.parametrize("card", READINGS)
def test_a_card_reads_as_a_player_would_say_it(card):
    assert hand_view.card_view(table_for("F"), card).text == READINGS[card]


def test_a_monsters_card_gives_its_dc_and_keeps_it_apart_from_its_target():
    slip = {"save": "reflex", "failure": {"give": "blinded", "until": "your-next-turn"}}
    spit = {"name": "Gob of Mud", "actions": 1, "target": {"creature": "foe", "range": 15}, "do": slip}
    jaws = {"name": "big jaws", "bonus": 5, "damage": "1d6", "type": "piercing", "hit": {"give": "grabbed"}}
    lines = [{"use": "spit", "pick": "weakest"}, {"strike": "jaws", "if": {"not": {"attacked": 1}}}]
    toad = monster(dc=16, abilities={"spit": spit}, strikes={"jaws": jaws}, actions=lines)
    shown = showing.monster_view(table_for("Fg", monsters={"g": toad}), "g")
    assert shown.lines == (
        "Use Gob of Mud on the weakest hero.",
        "Strike with big jaws unless it has attacked this turn.",
    )
    assert shown.specials == (
        "On a hit with big jaws, the target is grabbed.",
        "Gob of Mud: A foe within 15 feet rolls a DC 16 Reflex save. "
        "Failure: the target is blinded until this creature’s next turn.",
    )


@pytest.mark.parametrize("rules", RULES)
def test_no_cards_text_has_a_slip_of_the_generator(rules):
    cards = box().shelves[rules].cards
    voice = Speech(lambda kind, key: cards[key].name if key in cards else key, in_feet=True, cards=cards)
    texts = {key: card_text.rules(card, voice) for key, card in cards.items()}
    assert {key: text for key, text in texts.items() if SLIPS.search(text)} == {}
