"""Every way through a campaign, and what can be on the sheet as each adventure begins."""

from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from game.packs.proof.references import take_apart
from game.packs.proof.walk import Story, Walk
from game.quest.box import QuestBox
from game.rulesets import RULEBOOKS
from game.story.box import Campaign
from game.story.state import DEFEATED


def _order(campaign: Campaign) -> TopologicalSorter[str]:
    order: TopologicalSorter[str] = TopologicalSorter({campaign.start: ()})
    for key, ways in campaign.next.items():
        for way in ways:
            order.add(way.adventure, key)
    return order


def cycle(campaign: Campaign) -> list[str]:
    """Adventures that lead round to the first of them, which is also the last; or none."""
    try:
        _order(campaign).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def adventures_of(campaign: Campaign) -> Iterator[str]:
    """Each after all that can lead to it. The campaign has no cycle."""
    return iter(_order(campaign).static_order())


def records_of_cards(box: QuestBox) -> set[str]:
    """Those that may be written in any adventure: by the game itself, or by a card that a hero holds."""
    decks = (rulebook.decks(box)["item"] for rulebook in RULEBOOKS.values())
    found = (
        each for deck in decks for card in deck.values() for each, _ in take_apart(card, ()).all_references()
    )
    return {DEFEATED, *(each.id for each in found if each.key == "record")}


def walks(box: QuestBox, campaign: Campaign, of_cards: set[str]) -> dict[str, Walk]:
    """Of each adventure that can be reached. `of_cards` are the box's `records_of_cards`."""
    sheets, found = {campaign.start: of_cards}, {}
    for key in adventures_of(campaign):
        if key in sheets:
            walk = found[key] = Walk(Story(box.adventures[key], box), sheets[key])
            for way in campaign.next.get(key, ()):
                if walk.may_be(True, way.condition):
                    sheets.setdefault(way.adventure, set()).update(walk.records)
    return found


@dataclass(frozen=True, slots=True)
class Contents:
    items: frozenset[str]
    """Those that an effect can `take`."""
    enemies: frozenset[str]
    """Those that can come into a fight, the summoned included."""


def contents(box: QuestBox, campaign: str) -> Contents:
    """What some run of a campaign can meet."""
    found = walks(box, box.campaigns[campaign], records_of_cards(box)).values()
    items, enemies = (
        frozenset(key for walk in found for key in walk.reached(kind)) for kind in ("item", "enemy")
    )
    return Contents(items, enemies)
