"""Heroes who are ready to play: the premade ones, and those drawn by lot."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import count

from game.core.language import tr
from game.core.luck import Luck
from game.d20.parts import Rules
from game.d20.party import packing, slots, written
from game.d20.party.building import Builder, open_choices
from game.d20.shelf import D20Shelf
from game.d20.state import Build, Hero
from game.d20.steps import CLASS, Outfit, Premade
from game.story.box import Portrait


def hero_class(hero: Hero) -> str:
    return hero.build.one(CLASS) or ""


def suggested(shelf: D20Shelf, rules: Rules, size: int) -> list[str]:
    return sorted(shelf.heroes, key=lambda key: not shelf.heroes[key].suggested)[:size]


def party(shelf: D20Shelf, rules: Rules, ids: Iterable[str], level: int) -> dict[str, Hero]:
    return {key: recruit(Builder(rules.maker, shelf), key, level) for key in ids}


@lru_cache(maxsize=128)
@lru_cache(maxsize=128)
def recruit(builder: Builder, key: str, level: int) -> Hero:
    premade, plan = builder.shelf.heroes[key], written.plan(builder, key)
    assert plan
    build = builder.at_level(plan, level)
    return ready(
        builder, Hero(premade.name, premade.picture or key, build), written.outfit(builder, premade, build)
    )


def as_written(builder: Builder, premade: Premade) -> Hero:
    """With the plain starting gear, whatever the level."""
    build = written.build_of(builder, premade)
    outfit = written.outfit(builder, premade, replace(build, level=1))
    return ready(builder, Hero(premade.name, premade.picture or "", build), outfit)


def by_lot(
    shelf: D20Shelf,
    rules: Rules,
    luck: Luck,
    level: int,
    size: int,
    portraits: Mapping[str, Portrait],
) -> dict[str, Hero]:
    """Of different classes, while there are any."""
    builder, heroes = Builder(rules.maker, shelf), dict[str, Hero]()
    for _ in range(size):
        build = drawn(builder, luck, level, heroes.values())
        hero = Hero(*face_for(portraits, rules.maker.ancestry(build), heroes.values()), build)
        heroes[free_id(heroes)] = ready(builder, hero, rules.maker.outfit(shelf, build))
    return heroes


def drawn(builder: Builder, luck: Luck, level: int, others: Collection[Hero]) -> Build:
    """A build by lot, of a class that the others lack."""
    build = Build(min(level, builder.maker.top_level))
    if step := builder.step(build, CLASS):
        classes = [choice.id for choice in open_choices(step, build)]
        fresh = [key for key in classes if key not in map(hero_class, others)]
        build = build.choosing(CLASS, luck.pick(fresh or classes))
    return builder.completed(build, lot=luck)


def at_level(shelf: D20Shelf, rules: Rules, key: str, hero: Hero, level: int) -> Hero:
    """The same hero begun afresh at another level, with the gear that is fit for it."""
    builder = Builder(rules.maker, shelf)
    build = builder.at_level(hero.build, level, written.plan(builder, key))
    return ready(builder, Hero(hero.name, hero.picture, build), outfit_of(builder, key, build))


def outfit_of(builder: Builder, key: str, build: Build) -> Outfit:
    """A premade hero's own gear is for their own class."""
    plan = written.plan(builder, key)
    if plan and plan.one(CLASS) == build.one(CLASS):
        return written.outfit(builder, builder.shelf.heroes[key], build)
    return builder.maker.outfit(builder.shelf, build)


def purse(shelf: D20Shelf, rules: Rules, heroes: Mapping[str, Hero]) -> int:
    return sum(rules.maker.outfit(shelf, hero.build).coins for hero in heroes.values())


def free_id(heroes: Collection[str]) -> str:
    return next(key for number in count(1) if (key := f"hero-{number}") not in heroes)


def face_for(
    portraits: Mapping[str, Portrait], ancestry: str | None, others: Collection[Hero]
) -> tuple[str, str]:
    """A name and a picture that nobody else has, of the hero's own people if there is one."""
    free = [
        (face.ancestry != ancestry, face.name, face.picture or key)
        for key, face in portraits.items()
        if all(face.name != hero.name and (face.picture or key) != hero.picture for hero in others)
    ]
    if not free:
        return tr("Hero {number}", number=len(others) + 1), ""
    return min(free, key=lambda each: each[0])[1:]


def ready(builder: Builder, hero: Hero, outfit: Outfit) -> Hero:
    learned = replace(hero, book=builder.maker.book(builder.shelf, hero.build))
    return slots.rested(builder, packing.wearing(learned, outfit))
