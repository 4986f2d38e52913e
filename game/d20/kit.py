"""An index of everything that is in force for one figure."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.d20.cards import Action, Bonus, Card, Feature, StatusCard, Trigger
from game.d20.items import Item
from game.d20.shelf import D20Shelf, ability_id
from game.d20.state import Status


class Source(NamedTuple):
    key: str
    feature: Feature
    status: Status | None = None


class Kit:
    def __init__(self, sources: Iterable[Source]) -> None:
        self.sources = tuple(sources)
        self.bonuses: dict[str, list[tuple[Bonus, Source]]] = defaultdict(list)
        self.auras: list[tuple[Bonus, Source]] = []
        self.triggers: dict[str, list[tuple[Trigger, Source]]] = defaultdict(list)
        self.knacks: set[str] = set()
        self.immune: set[str] = set()
        self.conditions: set[str] = set()
        """Those that count against everybody."""
        for source in self.sources:
            self._add(source)
        self.borne = [each for each in self.sources if each.status]
        """Its conditions, with those that they imply."""
        self.playable = [
            each for each in self.sources if isinstance(each.feature, Card) and each.feature.every_way
        ]
        bans = [
            (feature, status and status.against) for _, feature, status in self.sources if feature.forbids
        ]
        self.forbidding = [feature for feature, against in bans if not against]
        self.spared = {against for feature, against in bans if against and "attack" in feature.forbids}
        """Those whom it cannot attack."""
        self.betters = [each for source in self.sources for each in source.feature.betters]
        self.hastened = {action for source in self.sources for action in source.feature.hastens}
        self.spells_need = [each.feature.spells_need for each in self.sources if each.feature.spells_need]
        self.lights = [each.feature.light for each in self.sources if each.feature.light]

    def _add(self, source: Source) -> None:
        feature, status = source.feature, source.status
        for bonus in feature.always:
            if bonus.aura:
                self.auras.append((bonus, source))
            for stat in bonus.to:
                self.bonuses[stat].append((bonus, source))
        for trigger in feature.triggers:
            self.triggers[trigger.when].append((trigger, source))
        self.immune.update(feature.immune)
        if not (status and (status.against or status.involving)):
            self.knacks.update(feature.knacks)
            if status:
                self.conditions.add(source.key)


@lru_cache(maxsize=2048)
def gather(shelf: D20Shelf, monster: str | None, cards: tuple[str, ...], statuses: tuple[Status, ...]) -> Kit:
    sources = [Source(key, card) for key, card in shelf.deck(Action).items()]
    if monster:
        card = shelf.monsters[monster]
        sources += [Source(monster, card)]
        sources += [Source(ability_id(monster, key), ability) for key, ability in card.abilities.items()]
    sources += [
        Source(key, shelf.cards[key]) for key in dict.fromkeys(cards) if key not in shelf.deck(Action)
    ]
    for status in statuses:
        sources += _with_implied(shelf, status.card, status, [])
    if suspended := {trait for source in sources for trait in source.feature.suspends}:
        sources = [source for source in sources if suspended.isdisjoint(source.feature.traits)]
    if any("no-items" in source.feature.knacks for source in sources):
        sources = [source for source in sources if not isinstance(source.feature, Item)]
    return Kit(sources)


def _with_implied(shelf: D20Shelf, key: str, status: Status, seen: list[str]) -> Iterator[Source]:
    if key not in seen:
        seen.append(key)
        card = shelf.deck(StatusCard)[key]
        yield Source(key, card, status)
        for implied in card.implies:
            yield from _with_implied(shelf, implied, status, seen)
