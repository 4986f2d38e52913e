"""Whole heroes, ready to play: premade, plain or drawn by lot."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from game.core import words
from game.core.language import tr
from game.core.luck import Luck
from game.core.problems import RefusalError, did_you_mean
from game.quest.box import QuestBox
from game.quest.cards import Ancestry
from game.quest.party import deck
from game.quest.party.outfit import carrying, outfit
from game.quest.state import PARTY_SIZE, Hero


def recruit(box: QuestBox, key: str, level: int) -> Hero:
    premade = box.heroes[key]
    cards = deck.hand(box, premade.hero_class, level, premade.cards)
    hero = Hero(
        premade.name, premade.hero_class, level, premade.ancestry, premade.picture, cards, (), None, None
    )
    return carrying(box, hero, premade.items)


def party(box: QuestBox, keys: Sequence[str], level: int) -> dict[str, Hero]:
    """Of premade heroes. Refuses one that could not have been chosen at the table."""
    heroes: dict[str, Hero] = {}
    for key in keys:
        if key not in box.heroes:
            raise RefusalError(
                tr("There is no hero called '{key}'.{heroes}", key=key, heroes=did_you_mean(key, box.heroes))
            )
        hero = recruit(box, key, level)
        if reason := clash(box, heroes.values(), hero):
            raise RefusalError(tr("{hero} cannot join. {reason}", hero=hero.name, reason=reason))
        heroes[key] = hero
    return outfit(box, heroes, level)


def suggested(box: QuestBox) -> list[str]:
    heroes: dict[str, Hero] = {}
    for key in sorted(box.heroes, key=lambda key: not box.heroes[key].suggested):
        if len(heroes) < PARTY_SIZE and not clash(box, heroes.values(), hero := recruit(box, key, 1)):
            heroes[key] = hero
    return list(heroes)


def clash(box: QuestBox, members: Iterable[Hero], new: Hero) -> str | None:
    """Why a hero cannot join these. There is one of each card, so no two heroes share one."""
    for member in members:
        if member.hero_class == new.hero_class:
            return tr(
                "{member} is already the party’s {lower}.",
                member=member.name,
                lower=box.classes[new.hero_class].name.lower(),
            )
        if member.ancestry == new.ancestry:
            return tr(
                "{member} already has the {name} card.", member=member.name, name=box.cards[new.ancestry].name
            )
        if shared := [item for item in new.items if item in member.items]:
            return tr(
                "{member} already carries {name}.",
                member=member.name,
                name=words.the(box.cards[shared[0]].name),
            )
    return None


def ancestries(box: QuestBox) -> dict[str, Ancestry]:
    """Those of one ancestry lie together."""
    cards = {key: card for key, card in box.cards.items() if isinstance(card, Ancestry)}
    order = [card.ancestry for card in cards.values()]
    return dict(sorted(cards.items(), key=lambda pair: order.index(pair[1].ancestry)))


def picture_of(box: QuestBox, portrait: str) -> str:
    return box.portraits[portrait].picture or portrait


def as_class(box: QuestBox, hero: Hero, hero_class: str, favourites: Sequence[str] = ()) -> Hero:
    """With that class's cards, and its starting items beside any that the hero has."""
    cards = deck.hand(box, hero_class, hero.level, favourites)
    changed = replace(hero, hero_class=hero_class, cards=cards)
    return carrying(box, changed, [*box.classes[hero_class].items, *hero.items])


def newcomer(
    box: QuestBox, members: Mapping[str, Hero], level: int, pick: Callable[[Sequence[str]], str] | None = None
) -> Hero:
    """Somebody who clashes with nobody: by `pick`, or else the first that there is of everything."""
    pick = pick or (lambda choices: choices[0])
    others, cards = members.values(), ancestries(box)
    hero_class = pick([key for key in box.classes if all(key != each.hero_class for each in others)])
    ancestry = pick([key for key in cards if all(key != each.ancestry for each in others)])
    faces = [key for key in box.portraits if all(picture_of(box, key) != each.picture for each in others)]
    face = pick([key for key in faces if box.portraits[key].ancestry == cards[ancestry].ancestry] or faces)
    hero = Hero(
        box.portraits[face].name, hero_class, level, ancestry, picture_of(box, face), (), (), None, None
    )
    favourites: list[str] = []
    for offer in deck.offers(box, hero_class, deck.up_to(level)):
        for _ in range(offer.take):
            favourites.append(pick([card for card in offer.cards if card not in favourites]))
    return as_class(box, hero, hero_class, favourites)


def free_id(members: Mapping[str, Hero]) -> str:
    return next(key for seat in range(1, len(members) + 2) if (key := f"hero-{seat}") not in members)


def by_lot(box: QuestBox, luck: Luck, level: int) -> dict[str, Hero]:
    """A party with every choice made at random."""
    heroes: dict[str, Hero] = {}
    for _ in range(PARTY_SIZE):
        heroes[free_id(heroes)] = newcomer(box, heroes, level, luck.pick)
    return outfit(box, heroes, level, luck)


def at_level(box: QuestBox, heroes: Mapping[str, Hero], level: int) -> dict[str, Hero]:
    """The same people as they would start at another level."""

    def changed(key: str, hero: Hero) -> Hero:
        premade = box.heroes.get(key)
        if premade and premade.hero_class == hero.hero_class:
            cards = deck.hand(box, hero.hero_class, level, [*hero.cards, *premade.cards])
            return carrying(
                box, replace(hero, level=level, cards=cards, weapon=None, armor=None), premade.items
            )
        bare = carrying(box, replace(hero, level=level), ())
        return as_class(box, bare, hero.hero_class, hero.cards)

    return outfit(box, {key: changed(key, hero) for key, hero in heroes.items()}, level)
