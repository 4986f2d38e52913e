"""A picture for each figure that was given none: the one named after it, or else an emblem."""

import re
from dataclasses import replace
from typing import TypeVar

from game.core.words import spoken
from game.d20.monsters import Ally, Monster
from game.d20.shelf import D20Shelf
from game.packs.art_names import emblem_id
from game.packs.pictures import Album
from game.quest.box import QuestBox
from game.quest.enemies import EnemyCard
from game.story.adventure import Companion
from game.story.box import Shelf

Figure = TypeVar("Figure", EnemyCard, Companion, Monster)

_EMBLEMS = {
    "arcane-mask": "mask demon devil imp fiend cultist",
    "archer": "archer bowman hunter",
    "batwings": "bat vampire",
    "beetle": "beetle bug insect ant roach",
    "butterfly": "moth butterfly",
    "candle": "candle wax tallow",
    "cat": "cat",
    "crab-claw": "crab lobster",
    "crown": "king queen lord prince",
    "crystal-wand": "witch wizard mage sorcerer necromancer",
    "dead-tree": "tree treant",
    "dragon": "dragon drake wyrm wyvern",
    "dragonfly": "swarm fly wasp bee",
    "eye-monster": "eye horror aberration",
    "fairy": "fey fairy sprite pixie",
    "fire": "flame fire ember",
    "fish": "fish pike",
    "fluffy-swirl": "spirit ghost wraith wisp shade",
    "fox": "fox",
    "gears": "construct clockwork automaton machine",
    "gecko": "lizard newt frog toad",
    "gloop": "ooze slime jelly",
    "hood": "folk human humanoid bandit thief hollow",
    "knight-helmet": "knight guard soldier",
    "lion": "lion",
    "maggot": "worm grub maggot leech",
    "monster-skull": "giant troll ogre goblin orc",
    "octopus": "octopus squid kraken",
    "pawprint": "beast animal rat bear boar",
    "rabbit": "rabbit hare",
    "raven": "bird crow raven rook owl",
    "rune-stone": "stone golem",
    "shark": "shark",
    "sheep": "sheep goat ram",
    "skull": "undead skeleton zombie ghoul",
    "snail": "snail slug",
    "snake": "snake serpent eel adder",
    "spider-face": "spider",
    "super-mushroom": "mushroom fungus",
    "thorny-vine": "plant vine bramble",
    "wolf-head": "wolf wolves hound dog",
}
ICONS = {word: icon for icon, words in _EMBLEMS.items() for word in words.split()}
_ENEMY, _COMPANION = "crossed-swords", "lantern-flame"


def with_likenesses(box: QuestBox, album: Album, prefix: str) -> QuestBox:
    """Of the pack whose ids have this prefix."""
    enemies = {
        key: _pictured(enemy, key, album, f"{enemy.type} {enemy.name}", _ENEMY)
        for key, enemy in box.enemies.items()
        if key.startswith(prefix)
    }
    adventures = {
        key: replace(
            adventure,
            companions={name: _companion(each, name, album) for name, each in adventure.companions.items()},
        )
        for key, adventure in box.adventures.items()
        if key.startswith(prefix)
    }
    portraits = {
        key: portrait.model_copy(update={"picture": album.take(key)})
        for key, portrait in box.portraits.items()
        if key.startswith(prefix) and not portrait.picture
    }
    return replace(
        box,
        enemies={**box.enemies, **enemies},
        adventures={**box.adventures, **adventures},
        portraits={**box.portraits, **portraits},
        shelves={rules: _shelf(shelf, album, prefix) for rules, shelf in box.shelves.items()},
    )


def _companion(companion: Companion, key: str, album: Album) -> Companion:
    """An ally with no picture of its own looks like its monster."""
    if isinstance(companion, Ally):
        return companion.model_copy(update={"picture": companion.picture or album.take(key)})
    return _pictured(companion, key, album, companion.name, _COMPANION)


def _shelf(shelf: Shelf, album: Album, prefix: str) -> Shelf:
    assert isinstance(shelf, D20Shelf)
    monsters = {
        key: _pictured(monster, key, album, " ".join((*monster.traits, monster.name)), _ENEMY)
        for key, monster in shelf.monsters.items()
        if key.startswith(prefix)
    }
    heroes = {
        key: hero.model_copy(update={"picture": album.take(key) or emblem_id(_COMPANION, spoken(key))})
        for key, hero in shelf.heroes.items()
        if key.startswith(prefix) and not hero.picture
    }
    return replace(shelf, monsters={**shelf.monsters, **monsters}, heroes={**shelf.heroes, **heroes})


def _pictured(figure: Figure, key: str, album: Album, described: str, otherwise: str) -> Figure:
    if figure.picture and figure.picture != key:
        return figure
    # The last word says the most: a Wolf Spider is a spider.
    words = reversed(re.findall(r"\w+", described.casefold()))
    icon = next(
        (ICONS[form] for word in words for form in (word, word.removesuffix("s")) if form in ICONS), None
    )
    picture = album.take(key) or figure.picture or emblem_id(icon or otherwise, spoken(key))
    return figure.model_copy(update={"picture": picture})
