"""How a tactical hero is built: ancestry, background and class, from level 1 to level 3."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.d20.cards import Card
from game.d20.items import Item
from game.d20.parts import Maker
from game.d20.party import packing
from game.d20.sheet import Sheet
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import Outfit, Slots, Step
from game.d20.tactical import casting, choosing, granting, numbers
from game.d20.tactical.career import Career
from game.d20.tactical.origins import (
    Ancestry,
    Background,
    ClassOption,
    Feat,
    Gear,
    Grants,
    Heritage,
    HeroClass,
    TacticalHero,
)

_SECTIONS: Mapping[str, type[Card]] = {
    "ancestries": Ancestry,
    "heritages": Heritage,
    "backgrounds": Background,
    "classes": HeroClass,
    "class_options": ClassOption,
    "feats": Feat,
}


class TacticalMaker(Maker):
    sections = _SECTIONS
    premade = TacticalHero

    def steps(self, shelf: D20Shelf, build: Build) -> Iterator[Step]:
        return choosing.steps(Career(shelf, build))

    def proficiencies(self, items: Iterable[str], traits: Iterable[str]) -> Iterable[str]:
        return *numbers.PROFICIENCIES, *items

    def sheet(self, shelf: D20Shelf, build: Build, armor: str | None, items: tuple[str, ...]) -> Sheet:
        return numbers.sheet(Career(shelf, build), armor, items)

    def outfit(self, shelf: D20Shelf, build: Build) -> Outfit:
        career = Career(shelf, build)
        kits = career.option.gear if career.option else {}
        chosen = kits.get(build.one("kit") or "") or next(iter(kits.values()), None)
        gear = [each for each in (chosen, *(level.gear for level in career.levels.values())) if each]
        wanted, armor = [key for each in gear for key in each.hands], _armor(career, gear)
        for each in gear:
            wanted[:1] = [each.upgrades.get(key, key) for key in wanted[:1]]
            armor = armor and each.upgrades.get(armor, armor)
        items = sum((Counter(each.items) for each in gear), Counter((*wanted, *filter(None, [armor]))))
        return Outfit(
            tuple(packing.unpacked(shelf, items).items()),
            armor,
            packing.held(shelf, wanted),
            sum(each.coins for each in gear),
        )

    def book(self, shelf: D20Shelf, build: Build) -> tuple[str, ...]:
        return casting.book(Career(shelf, build))

    def slots(self, shelf: D20Shelf, build: Build, book: tuple[str, ...]) -> Sequence[Slots]:
        return tuple(casting.slots(Career(shelf, build), book))

    def grants(self, shelf: D20Shelf, card: str) -> str:
        match shelf.cards[card]:
            case HeroClass() as hero_class:
                return granting.calling(shelf, hero_class)
            case Background() as background:
                return granting.past(shelf, background, Grants.model_construct()).strip()
            case Grants() as grants:
                return granting.words(shelf, grants)
        return ""

    def lineage(self, shelf: D20Shelf, build: Build) -> str:
        career = Career(shelf, build)
        cards = (career.heritage or career.ancestry, career.background, career.option)
        return " · ".join(card.name for card in cards if card)


def _armor(career: Career, gear: Sequence[Gear]) -> str | None:
    suits, deck = [key for each in gear for key in each.armor], career.shelf.deck(Item)
    borne = (key for key in suits if (armor := deck[key].armor) and career.modifier("str") >= armor.strength)
    return next(borne, suits[-1] if suits else None)
