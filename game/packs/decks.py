"""A pack's shared decks: what every adventure can draw on."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.core.problems import Problem
from game.effects.terms import Reading
from game.packs.definitions import Written, check, check_all, index, whole
from game.packs.files import PackFiles
from game.packs.rule_sets import QUEST
from game.quest.box import Die, QuestBox
from game.quest.cards import Ancestry, Card, ClassCard, Item, StatusCard, Token
from game.quest.classes import HeroClass, Premade
from game.quest.enemies import EnemyCard
from game.quest.party import deck
from game.story.adventure import Record
from game.story.box import Campaign, Portrait, Rule
from game.story.state import DEFEATED

_CARD_SECTIONS: dict[str, type[Card]] = {"cards": ClassCard, "items": Item, "ancestries": Ancestry}
_OTHER_SECTIONS = (
    "campaigns",
    "records",
    "compendium",
    "classes",
    "portraits",
    "heroes",
    "enemies",
    "tokens",
    "statuses",
)


class Decks:
    def __init__(self, pack: PackFiles, prefix: str, problems: list[Problem]) -> None:
        self._pack, self._problems = pack, problems
        self._cards = index(
            (s for s in pack.sections if s.name in _CARD_SECTIONS and QUEST in s.rules), problems, prefix
        )
        self._others = {name: index(pack.named(name), problems, prefix) for name in _OTHER_SECTIONS}

    @property
    def campaigns(self) -> Mapping[str, Written]:
        return self._others["campaigns"]

    def _cards_in(self, section: str) -> dict[str, Written]:
        return {key: written for key, written in self._cards.items() if written.section.name == section}

    def names(self, box: QuestBox) -> dict[str, list[str]]:
        """All that can be referred to: these decks, and those already in the box."""

        def boxed(model: type[Card]) -> list[str]:
            return [key for key, card in box.cards.items() if isinstance(card, model)]

        return {
            "card": [*box.cards, *self._cards],
            "item": [*boxed(Item), *self._cards_in("items")],
            "ancestry": [*boxed(Ancestry), *self._cards_in("ancestries")],
            "class": [*box.classes, *self._others["classes"]],
            "enemy": [*box.enemies, *self._others["enemies"]],
            "token": [*box.tokens, *self._others["tokens"]],
            "status": [*box.statuses, *self._others["statuses"]],
            "record": [*box.records, *self._others["records"]],
        }

    def added_to(self, box: QuestBox, reading: Reading) -> QuestBox:
        others, problems = self._others, self._problems
        cards = dict(box.cards)
        for section, model in _CARD_SECTIONS.items():
            cards |= check_all(self._cards_in(section), model, reading, problems)
        enemies = {
            key: enemy.model_copy(update={"picture": key})
            if not enemy.picture and key in reading.known["picture"]
            else enemy
            for key, enemy in check_all(others["enemies"], EnemyCard, reading, problems).items()
        }
        box = replace(
            box,
            die=self._die(reading, box),
            cards=cards,
            enemies={**box.enemies, **enemies},
            campaigns={**box.campaigns, **check_all(others["campaigns"], Campaign, reading, problems)},
            records={**box.records, **check_all(others["records"], Record, reading, problems)},
            classes={**box.classes, **check_all(others["classes"], HeroClass, reading, problems)},
            heroes={**box.heroes, **check_all(others["heroes"], Premade, reading, problems)},
            statuses={**box.statuses, **check_all(others["statuses"], StatusCard, reading, problems)},
            portraits={**box.portraits, **check_all(others["portraits"], Portrait, reading, problems)},
            compendium={**box.compendium, **check_all(others["compendium"], Rule, reading, problems)},
            tokens={**box.tokens, **check_all(others["tokens"], Token, reading, problems)},
        )
        problems += _misfit_cards(box, others["heroes"])
        problems += _faceless(box, others["portraits"], reading)
        problems += _numbered_twice(box, self._cards)
        if all(key in box.cards for key in self._cards_in("cards")) and not (
            "card" in reading.unsure or reading.unread
        ):
            problems += _empty_offers(box, others["classes"])
        if written := others["records"].get(reading.pack + DEFEATED):
            problems.append(written.problem(f"The game itself keeps the record '{DEFEATED}'."))
        return box

    def _die(self, reading: Reading, box: QuestBox) -> Die:
        """Every pack shares one die. A copy of the built-in pack may repeat its faces."""
        die = box.die
        for written in map(whole, self._pack.named("die")):
            found = check(written, Die, reading, self._problems) or die
            if die.faces and found.faces != die.faces:
                self._problems.append(written.problem("The built-in pack has already set the die's faces."))
            else:
                die = found
        return die


def _misfit_cards(box: QuestBox, heroes: Mapping[str, Written]) -> Iterator[Problem]:
    """What is not in the box has a fault of its own, and cannot be judged."""
    for key, written in heroes.items():
        hero = box.heroes.get(key)
        if hero is None or hero.hero_class not in box.classes:
            continue
        for name in hero.cards:
            card = box.cards.get(name)
            if card and not (isinstance(card, ClassCard) and card.hero_class == hero.hero_class):
                cause = f"{card.name} is not a card of the {box.classes[hero.hero_class].name} class."
                yield written.problem(cause, "cards")


def _faceless(box: QuestBox, portraits: Mapping[str, Written], reading: Reading) -> Iterator[Problem]:
    for key, written in portraits.items():
        if key in box.portraits and not box.portraits[key].picture and key not in reading.known["picture"]:
            yield written.problem("This portrait needs a 'picture'.")


def _numbered_twice(box: QuestBox, cards: Mapping[str, Written]) -> Iterator[Problem]:
    """A level offers class cards by their numbers, so within a class each must be different."""
    first: dict[tuple[str, str], str] = {}
    for key, card in box.cards.items():
        if isinstance(card, ClassCard) and card.number:
            other = first.setdefault((card.hero_class, card.number), key)
            if other != key and key in cards:
                yield cards[key].problem(f"{box.cards[other].name} already has this number.", "number")


def _empty_offers(box: QuestBox, classes: Mapping[str, Written]) -> Iterator[Problem]:
    for key, written in classes.items():
        offered, numbered = set[str](), deck.numbered(box, key)
        for level, card in box.classes[key].levels.items() if key in box.classes else ():
            for number in (number for offer in card.cards for number in offer.of):
                if number not in numbered:
                    cause = f"This class has no card with the number {number}."
                    yield written.problem(cause, "levels", str(level), "cards")
                elif number in offered:
                    yield written.problem(f"Card {number} is offered twice.", "levels", str(level), "cards")
                offered.add(number)
