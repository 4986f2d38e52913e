"""Gaining a level: the next level card, and the class cards that come with it."""

from collections.abc import Iterator

from game.core.decisions import Decision, Flow, Option
from game.core.language import tr
from game.quest.abilities import SKILLS
from game.quest.classes import Level
from game.quest.party import deck, making
from game.quest.skills import skill_name
from game.quest.state import Making
from game.quest.table import QuestTable
from game.story.events import LevelGained

_READING = "level"
"""The step of a level that brings no choice."""


def step(table: QuestTable) -> Flow[bool]:
    state = table.state
    if state.making:
        yield from _choose(table, state.making)
        return False
    behind = min(state.heroes, key=lambda key: state.heroes[key].level)
    if state.heroes[behind].level >= table.level:
        return True
    table.change_hero(behind, level=state.heroes[behind].level + 1)
    hero = state.heroes[behind]
    table.change_hero(behind, cards=tuple(dict.fromkeys((*hero.cards, *given(table, behind)))))
    table.meet(given(table, behind))
    new_cards = [tr("New card: {name}", name=table.box.cards[card].name) for card in given(table, behind)]
    table.emit(LevelGained(table.named(behind), hero.level, (*gains(table, behind), *new_cards)))
    state.making = Making(behind, next(iter(choices(table, behind)), _READING))
    return False


def _offers(table: QuestTable, key: str) -> Iterator[deck.Offer]:
    hero = table.state.heroes[key]
    return deck.offers(table.box, hero.hero_class, range(hero.level, hero.level + 1))


def given(table: QuestTable, key: str) -> list[str]:
    return [card for offer in _offers(table, key) if not offer.is_a_choice for card in offer.cards]


def choices(table: QuestTable, key: str) -> dict[str, deck.Offer]:
    return {offer.id: offer for offer in _offers(table, key) if offer.is_a_choice}


def _choose(table: QuestTable, open_step: Making) -> Flow[None]:
    state, key = table.state, open_step.hero
    hero, offers = state.heroes[key], choices(table, key)
    news = tr("{hero} reaches level {level}.", hero=hero.name, level=hero.level)
    if open_step.step not in offers:
        yield Decision("level", key, news, [Option("continue", tr("Continue"), "continue")])
        state.making = None
        return
    offer = offers[open_step.step]
    prompt = f"{news} {making.card_prompt(offer, open_step.picked)}"
    chosen = yield Decision("level", key, prompt, making.card_options(table, offer, open_step.picked))
    picked = (*open_step.picked, chosen.card or "")
    if len(picked) < offer.take:
        state.making = Making(key, offer.id, picked)
        return
    table.change_hero(key, cards=(*hero.cards, *(card for card in offer.cards if card in picked)))
    later = list(offers)[list(offers).index(offer.id) + 1 :]
    state.making = Making(key, later[0]) if later else None


def gains(table: QuestTable, key: str) -> list[str]:
    """How the hero's level card differs from the one before it."""
    hero = table.state.heroes[key]
    hero_class = table.box.classes[hero.hero_class]
    old, new = (_numbers(table, hero_class.at(level)) for level in (hero.level - 1, hero.level))
    was = {name: number or tr("none") for name, number in old.items()}
    return [
        tr("{name} {new}, from {was}", name=name, new=new[name], was=was[name])
        for name in new
        if new[name] != old[name]
    ]


def _numbers(table: QuestTable, card: Level) -> dict[str, object]:
    listed = dict.fromkeys(map(skill_name, SKILLS)) | {
        skill_name(name): dice for name, dice in card.skills.items()
    }
    return {
        tr("Hit Points"): card.hp,
        tr("Defense"): card.defense,
        tr("Weapon dice"): " / ".join(map(str, card.weapon_dice)),
        tr("Spell dice"): " / ".join(map(str, card.spell_dice or ())),
        tr("Special"): table.box.cards[card.special].name,
        tr("Star ability"): table.box.cards[card.star].name,
        tr("Aid"): card.aid,
        tr("Recover"): card.recover,
        **listed,
        tr("Other skills"): card.other_skills,
    }
