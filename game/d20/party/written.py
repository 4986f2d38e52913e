"""A hero as written down, under `heroes:` or in a file of its own."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from game.core import language, words
from game.core.language import tr
from game.core.problems import did_you_mean
from game.d20.items import Item
from game.d20.party import packing
from game.d20.party.building import Builder, Fault, spelled
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import Outfit, Premade

_NO_ARMOR = "none"


def _wanted(builder: Builder, premade: Premade) -> Build:
    level = min(premade.level, builder.maker.top_level)
    return Build(level, tuple(builder.maker.answers(premade).items()))


def faults(builder: Builder, premade: Premade) -> list[Fault]:
    """Each rule that it breaks."""
    if premade.level > (top := builder.maker.top_level):
        return [Fault("level", tr("These rules go up to level {top}.", top=top))]
    broken = builder.judged(_wanted(builder, premade))[1]
    placed = (fault._replace(key=builder.maker.written_as(fault.key)) for fault in broken)
    return [*placed, *_unknown_gear(builder.shelf, premade)]


def build_of(builder: Builder, premade: Premade) -> Build:
    return builder.completed(builder.lawful(_wanted(builder, premade)))


@lru_cache(maxsize=128)
def plan(builder: Builder, key: str) -> Build | None:
    """Every choice of the premade hero with this id, if there is one."""
    premade = builder.shelf.heroes.get(key)
    return build_of(builder, premade) if premade else None


def outfit(builder: Builder, premade: Premade, build: Build) -> Outfit:
    """The starting gear, with what is written in place of it."""
    shelf, kit = builder.shelf, builder.maker.outfit(builder.shelf, build)
    deck, items = shelf.deck(Item), Counter(dict(kit.items))
    armor, hands = kit.armor, list(kit.hands)
    if premade.armor is not None:
        del items[armor or ""]
        armor = _item_called(shelf, premade.armor, _is_armor)
        items.update(filter(None, [armor]))
    if premade.weapons is not None:
        weapons = [key for name in premade.weapons if (key := _item_called(shelf, name, _is_weapon))]
        items = Counter(weapons) + Counter({key: n for key, n in items.items() if not deck[key].weapon})
        hands = [*weapons[:1], *(key for key in hands if not deck[key].weapon)]
        for weapon in (deck[key].weapon for key in weapons):
            if weapon and weapon.ammunition and not items[weapon.ammunition]:
                items[weapon.ammunition] = deck[weapon.ammunition].bundle
    if premade.shield is not None:
        items = Counter({key: count for key, count in items.items() if not deck[key].shield})
        shields = [key for key, item in deck.items() if item.shield][: premade.shield]
        items.update(shields)
        hands = [*(key for key in hands if not deck[key].shield), *shields]
    items += packing.unpacked(shelf, Counter(premade.items))
    return replace(kit, items=tuple(items.items()), armor=armor, hands=packing.held(shelf, hands))


def _is_armor(item: Item) -> bool:
    return bool(item.armor)


def _is_weapon(item: Item) -> bool:
    return bool(item.weapon)


def _item_called(shelf: D20Shelf, name: str, fits: Callable[[Item], bool]) -> str | None:
    """`leather` will do for leather armor."""
    forms = spelled(name), spelled(f"{name} armor")
    for key, item in shelf.deck(Item).items():
        if fits(item) and any(
            spelled(each) in forms for each in (words.spoken(key), language.original(item.name))
        ):
            return key
    return None


def _unknown_gear(shelf: D20Shelf, premade: Premade) -> Iterator[Fault]:
    def hint(name: str, fits: Callable[[Item], bool]) -> str:
        known = [words.spoken(key) for key, item in shelf.deck(Item).items() if fits(item)]
        return did_you_mean(name.casefold(), known)

    armor = premade.armor or _NO_ARMOR
    if spelled(armor) != _NO_ARMOR and not _item_called(shelf, armor, _is_armor):
        yield Fault(
            "armor", tr("There is no armor called '{name}'.", name=armor[:40]) + hint(armor, _is_armor)
        )
    for place, name in enumerate(premade.weapons or ()):
        if not _item_called(shelf, name, _is_weapon):
            cause = tr("There is no weapon called '{name}'.", name=name[:40]) + hint(name, _is_weapon)
            yield Fault("weapons", cause, place)
