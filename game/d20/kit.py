"""An index of everything that is in force for one figure."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.d20.cards import Action, Card, StatusCard
from game.d20.features import Betterment, Bonus, Feature, Light, Trigger
from game.d20.items import Item
from game.d20.shelf import D20Shelf, ability_id
from game.d20.state import Hero, Status
from game.effects.conditions import Condition


class Source(NamedTuple):
    key: str
    feature: Feature
    status: Status | None = None


class Kit:
    """A kit is made for each set of conditions, and most are soon done with. So the rarer lists wait."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self.sources = tuple(sources)
        self.bonuses: dict[str, list[tuple[Bonus, Source]]] = defaultdict(list)
        self.auras: list[tuple[Bonus, Source]] = []
        self.triggers: dict[str, list[tuple[Trigger, Source]]] = defaultdict(list)
        self.knacks: set[str] = set()
        self.immune: set[str] = set()
        self.conditions: set[str] = set()
        """Those that count against everybody."""
        self.borne: list[Source] = []
        """Its conditions, with those that they imply."""
        self.forbidding: list[Feature] = []
        self.spared: set[str] = set()
        """Those whom it cannot attack."""
        self.lights: list[Light] = []
        self._on_offer: dict[str | None, list[Source]] = {}
        for source in self.sources:
            self._add(source)

    def _add(self, source: Source) -> None:
        _, feature, status = source
        for bonus in feature.always:
            if bonus.aura:
                self.auras.append((bonus, source))
            for stat in bonus.to:
                self.bonuses[stat].append((bonus, source))
        for trigger in feature.triggers:
            self.triggers[trigger.when].append((trigger, source))
        self.immune.update(feature.immune)
        if feature.light:
            self.lights.append(feature.light)
        if status:
            self.borne.append(source)
        if feature.forbids and not (status and status.against):
            self.forbidding.append(feature)
        elif status and status.against and "attack" in feature.forbids:
            self.spared.add(status.against)
        if not (status and (status.against or status.involving)):
            self.knacks.update(feature.knacks)
            if status:
                self.conditions.add(source.key)

    @cached_property
    def playable(self) -> list[Source]:
        return [each for each in self.sources if isinstance(each.feature, Card) and each.feature.every_way]

    @cached_property
    def instincts(self) -> list[tuple[Source, Action]]:
        return [
            (each, card)
            for each in self.sources
            if isinstance(card := each.feature, Action) and card.instinct and card.every_way
        ]

    @cached_property
    def betters(self) -> list[Betterment]:
        return [each for source in self.sources for each in source.feature.betters]

    @cached_property
    def hastened(self) -> set[str]:
        return {action for source in self.sources for action in source.feature.hastens}

    @cached_property
    def spells_need(self) -> list[Condition]:
        return [each.feature.spells_need for each in self.sources if each.feature.spells_need]

    @cached_property
    def susceptible(self) -> list[Source]:
        """Those with a weakness or a resistance."""
        return [each for each in self.sources if each.feature.weaknesses or each.feature.resistances]

    def on_offer(self, exploring: str | None) -> list[Source]:
        """Each card once: those for a combat, or else those that are used at this pace while exploring."""
        if exploring not in self._on_offer:
            cards = {source.key: source for source in self.playable}.values()
            self._on_offer[exploring] = [each for each in cards if self._is_for(each, exploring)]
        return self._on_offer[exploring]

    def _is_for(self, source: Source, exploring: str | None) -> bool:
        card = source.feature
        assert isinstance(card, Card)
        if not exploring:
            return any(way.actions is not None for way in card.every_way)
        return exploring == ("free" if card.exploring and source.key in self.hastened else card.exploring)


def gear_in_use(shelf: D20Shelf, hero: Hero) -> tuple[str, ...]:
    """What is held or worn, and whatever needs only to be carried."""
    items = shelf.deck(Item)
    carried = [key for key, _ in hero.items if not (items[key].is_wielded or items[key].armor)]
    return (*hero.hands, *carried, *filter(None, (hero.armor,)))


@lru_cache(maxsize=2048)
def gather(shelf: D20Shelf, monster: str | None, cards: tuple[str, ...], statuses: tuple[Status, ...]) -> Kit:
    sources = list(_own(shelf, monster, cards))
    for status in statuses:
        sources += _with_implied(shelf, status.card, status, [])
    if suspended := {trait for source in sources for trait in source.feature.suspends}:
        sources = [source for source in sources if suspended.isdisjoint(source.feature.traits)]
    if any("no-items" in source.feature.knacks for source in sources):
        sources = [source for source in sources if not isinstance(source.feature, Item)]
    return Kit(sources)


@lru_cache(maxsize=512)
def _own(shelf: D20Shelf, monster: str | None, cards: tuple[str, ...]) -> tuple[Source, ...]:
    actions = shelf.deck(Action)
    sources = [Source(key, card) for key, card in actions.items()]
    if monster:
        card = shelf.monsters[monster]
        sources += [Source(monster, card)]
        sources += [Source(ability_id(monster, key), ability) for key, ability in card.abilities.items()]
    return (*sources, *[Source(key, shelf.cards[key]) for key in dict.fromkeys(cards) if key not in actions])


def _with_implied(shelf: D20Shelf, key: str, status: Status, seen: list[str]) -> Iterator[Source]:
    if key not in seen:
        seen.append(key)
        card = shelf.deck(StatusCard)[key]
        yield Source(key, card, status)
        for implied in card.implies:
            yield from _with_implied(shelf, implied, status, seen)
