"""The view of heroes who are not on a map: those who could join, and the one being made."""

from collections.abc import Callable, Mapping

from game.quest.party import levelling, making, recruits, seats
from game.quest.party.outfit import carrying
from game.quest.state import Hero, Making
from game.quest.table import QuestTable
from game.story.view import FaceView, HeroView, MakingView

Describe = Callable[[QuestTable, str], HeroView]


def _lined_up(table: QuestTable, heroes: Mapping[str, Hero], describe: Describe) -> dict[str, HeroView]:
    state = table.state.copy()
    state.heroes = dict(heroes)
    spare = type(table)(table.box, state)
    return {key: describe(spare, key) for key in heroes}


def reserves(table: QuestTable, describe: Describe) -> tuple[HeroView, ...]:
    everyone = {key: recruits.recruit(table.box, key, seats.level(table)) for key in table.box.heroes}
    return tuple(_lined_up(table, everyone, describe).values())


def making_view(table: QuestTable, open_step: Making, describe: Describe) -> MakingView:
    box, key, step = table.box, open_step.hero, open_step.step
    hero = table.state.heroes[key]
    offer = making.card_choices(table, hero).get(step)
    offered, picked = offer.cards if offer else (), open_step.picked
    if table.state.phase == "level":
        gains, given = tuple(levelling.gains(table, key)), tuple(levelling.given(table, key))
        return MakingView(key, step, gains=gains, given=given, offered=offered, picked=picked)
    bare = carrying(box, hero, ())
    classes = {each: recruits.as_class(box, bare, each) for each in box.classes if step == "class"}
    faces = (
        FaceView(face, each.name, recruits.picture_of(box, face), each.text)
        for face, each in box.portraits.items()
    )
    return MakingView(
        key,
        step,
        tuple(making.steps(table, key)),
        _lined_up(table, classes, describe),
        tuple(faces),
        offered={"ancestry": tuple(recruits.ancestries(box)), "items": making.stock(table)}.get(
            step, offered
        ),
        picked=picked,
    )
