from importlib import import_module
from pathlib import Path

from game.d20.cards import Spell
from game.d20.tactical.origins import Feat
from tests.d20.example import box

# These only change the sheet, and are tested with it.
ON_THE_SHEET = {"assurance", "cantrip-expansion", "fleet", "toughness"}


def test_every_spell_and_feat_has_a_test_of_what_it_does():
    files = [*Path(__file__).parent.glob("test_spells_*.py"), *Path(__file__).parent.glob("test_feats_*.py")]
    tests = (each for file in files for each in vars(import_module(f"tests.d20.{file.stem}")).values())
    covered = {card for test in tests for card in getattr(test, "cards", ())}
    shelf = box().shelves["tactical"]
    assert covered == {*shelf.deck(Spell), *shelf.deck(Feat)} - ON_THE_SHEET


def test_there_are_43_spells_of_which_a_cleric_can_have_24_and_a_wizard_32():
    shelf = box().shelves["tactical"]
    spells = shelf.deck(Spell)

    def open_to(calling):
        options = [card for card in shelf.cards.values() if getattr(card, "hero_class", None) == calling]
        granted = {spell for option in options for spell in (*option.spells, *option.focus)}
        return granted | {key for key, spell in spells.items() if calling in spell.lists}

    assert (len(spells), len(open_to("cleric")), len(open_to("wizard"))) == (43, 24, 32)
