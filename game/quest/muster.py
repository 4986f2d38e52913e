"""Choosing the party from the premade heroes."""

from collections.abc import Iterable, Sequence

from game.core import words
from game.core.decisions import GROUP, Blocked, Decision, Flow, Option
from game.core.problems import RefusalError, did_you_mean
from game.quest.box import QuestBox
from game.quest.state import PARTY_SIZE, Hero
from game.quest.table import QuestTable


def recruit(box: QuestBox, key: str, level: int) -> Hero:
    premade = box.heroes[key]

    def first(kind: str) -> str | None:
        return next((item for item in premade.items if box.cards[item].kind == kind), None)

    return Hero(
        premade.name,
        premade.hero_class,
        level,
        premade.ancestry,
        premade.picture,
        premade.cards,
        premade.items,
        first("weapon"),
        first("armor"),
    )


def party(box: QuestBox, keys: Iterable[str], level: int) -> dict[str, Hero]:
    return {key: recruit(box, key, level) for key in keys}


def check(box: QuestBox, keys: Sequence[str]) -> None:
    """Refuse a party that could not have been chosen at the table."""
    for place, key in enumerate(keys):
        if key not in box.heroes:
            raise RefusalError(f"There is no hero called '{key}'.{did_you_mean(key, box.heroes)}")
        if reason := clash(box, keys[:place], key):
            raise RefusalError(f"{box.heroes[key].name} cannot join. {reason}")
    if len(keys) != PARTY_SIZE:
        raise RefusalError(f"A party has {PARTY_SIZE} heroes, not {len(keys)}.")


def suggested(box: QuestBox) -> list[str]:
    keys: list[str] = []
    for key in sorted(box.heroes, key=lambda key: not box.heroes[key].suggested):
        if len(keys) < PARTY_SIZE and not clash(box, keys, key):
            keys.append(key)
    return keys


def clash(box: QuestBox, keys: Iterable[str], newcomer: str) -> str | None:
    """Why a hero cannot join these. There is one of each card, so no two heroes share one."""
    new = box.heroes[newcomer]
    for member in (box.heroes[key] for key in keys):
        if member.hero_class == new.hero_class:
            return f"{member.name} is already the party’s {box.classes[new.hero_class].name.lower()}."
        if member.ancestry == new.ancestry:
            return f"{member.name} already has the {box.cards[new.ancestry].name} card."
        if shared := [item for item in new.items if item in member.items]:
            return f"{member.name} already carries the {box.cards[shared[0]].name}."
    return None


def step(table: QuestTable) -> Flow[bool]:
    box, heroes = table.box, table.state.heroes
    missing = PARTY_SIZE - len(heroes)
    options = [] if missing else [Option("set-out", "Take up the lanterns", "continue")]
    wanted = words.counted(missing, "more hero", "more heroes")
    blocked = [Blocked("continue", f"Choose {wanted}.")] if missing else []
    for key, premade in box.heroes.items():
        title = f"{premade.name}, {box.classes[premade.hero_class].name.lower()}"
        if key in heroes:
            options.append(Option(f"drop {key}", f"Leave {title}", "drop", hero=key))
        elif (
            reason := clash(box, heroes, key) if missing else "The party is full. Leave someone behind first."
        ):
            blocked.append(Blocked("pick", reason, hero=key))
        else:
            options.append(Option(f"pick {key}", f"Take {title}", "pick", hero=key, detail=premade.text))
    chosen = yield Decision("muster", GROUP, "Choose four heroes.", options, blocked)
    if chosen.kind == "drop":
        del heroes[chosen.hero or ""]
    elif chosen.hero:
        heroes[chosen.hero] = recruit(box, chosen.hero, table.level)
    return chosen.kind == "continue"
