"""How much of each kind a pack holds. The plain keys count only Quest content."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from game.board.board import Board
from game.d20.roster import RULES
from game.d20.shelf import SECTIONS, D20Shelf
from game.packs.rule_sets import QUEST
from game.quest.box import QuestBox
from game.quest.cards import Ancestry, ClassCard, Item
from game.story.adventure import Adventure

Own = Callable[[Mapping[str, Any]], dict[str, Any]]
"""Keeps what came from the pack."""


def counted(box: QuestBox, own: Own) -> dict[str, int]:
    cards, adventures = own(box.cards).values(), own(box.adventures).values()
    quest = [each for each in adventures if each.outline.rules == QUEST]
    d20 = [each for each in adventures if each.outline.rules != QUEST]
    d20_maps = own(only_d20_maps(box))
    return {
        "classes": len(own(box.classes)),
        "class_levels": sum(len(each.levels) for each in own(box.classes).values()),
        "class_cards": sum(isinstance(card, ClassCard) and card.number is not None for card in cards),
        "ancestries": sum(isinstance(card, Ancestry) for card in cards),
        "portraits": len(own(box.portraits)),
        "items": sum(isinstance(card, Item) for card in cards),
        "enemies": len(own(box.enemies)),
        "maps": len(own(box.boards)) - len(d20_maps),
        "adventures": len(quest),
        "entries": sum(len(each.entries) for each in quest),
        **{f"d20_{section}": len(keys) for section, keys in _d20_decks(box, own).items()},
        "d20_maps": len(d20_maps),
        "d20_adventures": len(d20),
        "d20_entries": sum(len(each.entries) for each in d20),
    }


def only_d20_maps(box: QuestBox) -> dict[str, Board]:
    """Those that a d20 adventure is played on, and no Quest one."""
    quest = _maps(each for each in box.adventures.values() if each.outline.rules == QUEST)
    return {key: box.boards[key] for key in sorted(_maps(box.adventures.values()) - quest)}


def _maps(adventures: Iterable[Adventure]) -> set[str]:
    return {tile.map for each in adventures for scene in each.encounters.values() for tile in scene.tiles}


def _d20_decks(box: QuestBox, own: Own) -> dict[str, set[str]]:
    """A card that several rule sets share counts once."""
    found: dict[str, set[str]] = {}
    for rules in RULES.values():
        shelf = each if isinstance(each := box.shelves.get(rules.id), D20Shelf) else D20Shelf()
        decks: dict[str, Mapping[str, object]] = {
            name: shelf.deck(model) for name, model in {**rules.maker.sections, **SECTIONS}.items()
        }
        for name, deck in (decks | {"heroes": shelf.heroes, "monsters": shelf.monsters}).items():
            found.setdefault(name, set()).update(own(deck))
    return found
