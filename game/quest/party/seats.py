"""Heroes joining and leaving the party. A class's starting items come and go with it; finds stay."""

from game.quest.party.outfit import carrying, outfit
from game.quest.state import Hero
from game.quest.table import QuestTable


def level(table: QuestTable) -> int:
    """The party is chosen again before it gains the level for its second adventure."""
    route = table.state.route
    return table.box.adventures[route[-1]].outline.level if route else table.level


def leave(table: QuestTable, key: str) -> Hero:
    """Empties the hero's hands, and returns them. The seat is still theirs."""
    state, box, hero = table.state, table.box, table.state.heroes[key]
    premade = box.heroes.get(key)
    own = premade.items if premade and premade.hero_class == hero.hero_class else ()
    starting = (*box.classes[hero.hero_class].items, *own)
    if state.route:
        state.unclaimed += tuple(item for item in hero.items if item not in starting)
    for other, each in state.heroes.items():
        kept = [item for item in each.items if item not in starting and other != key]
        state.heroes[other] = carrying(box, each, kept) if len(kept) < len(each.items) else each
    return state.heroes[key]


def join(table: QuestTable, key: str, hero: Hero) -> None:
    state, box = table.state, table.box
    others = {item for seat, each in state.heroes.items() if seat != key for item in each.items}
    state.heroes[key] = carrying(
        box, hero, [item for item in (*hero.items, *state.unclaimed) if item not in others]
    )
    state.unclaimed = ()
    if not state.route:
        state.heroes[key] = outfit(box, state.heroes, hero.level)[key]
