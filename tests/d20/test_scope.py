"""Every tactical card does something: by its own effects, or where an adventure names it."""

from functools import cache

import pytest

from game.d20.cards import Action, Activity, Skill, Spell
from game.d20.items import Item
from game.d20.tactical.origins import Ancestry, Background, ClassOption, Heritage, HeroClass
from game.packs.proof.references import take_apart
from tests.d20.example import box

# Naming a thing in order to hand it over is no use of it.
_NO_USE = ("take", "wares", "learn")


def shelf():
    return box().shelves["tactical"]


def adventures():
    return [each for each in box().adventures.values() if each.outline.rules == "tactical"]


@cache
def named():
    terms = [term for each in adventures() for term in (*each.encounters.values(), *each.entries.values())]
    terms += shelf().cards.values()
    references = (each for term in terms for each, _ in take_apart(term, ()).all_references())
    return {
        each.id for each in references if each.key not in (*_NO_USE, "contains", "items", "skill", "spells")
    }


def acts(card):
    own = card.every_way or card.always or card.triggers or card.knacks or card.light
    return own or (isinstance(card, Item) and (card.weapon or card.armor or card.shield or card.contains))


@pytest.mark.parametrize("kind", [Action, Activity, Spell, Item])
def test_every_card_acts_or_is_called_for(kind):
    idle = [
        key
        for key, card in shelf().deck(kind).items()
        if not (acts(card) or key in named() or getattr(card, "counts_as", None) in named())
    ]
    assert idle == []


def test_every_skill_is_rolled_somewhere():
    assert set(shelf().deck(Skill)) - named() <= {"lore"}
    assert set(shelf().deck(Background)) <= named()


def test_the_decks_are_the_rulebooks():
    counts = [
        len(shelf().deck(kind))
        for kind in (Ancestry, Heritage, Background, HeroClass, ClassOption, Spell, Activity)
    ]
    assert counts == [3, 9, 7, 4, 12, 43, 9]


def test_twenty_monsters_or_more_are_met():
    assert len(set(shelf().monsters) & named()) == len(shelf().monsters) >= 20
