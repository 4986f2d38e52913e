"""Choosing the party: premade heroes, the group's own, or some of each."""

from game.core import language
from game.core.decisions import GROUP, Blocked, Decision, Flow, Option
from game.core.language import later, tr
from game.quest.party import making, recruits, seats
from game.quest.state import PARTY_SIZE, Making
from game.quest.table import QuestTable

_FULL = later("The party is full. Leave someone behind first.")


def step(table: QuestTable) -> Flow[bool]:
    box, state = table.box, table.state
    if state.making:
        yield from making.step(table, state.making)
        return False
    chosen = yield _decision(table)
    key = chosen.hero or recruits.free_id(state.heroes)
    match chosen.kind:
        case "drop":
            seats.leave(table, key)
            del state.heroes[key]
        case "pick":
            seats.join(table, key, recruits.recruit(box, key, seats.level(table)))
        case "create":
            seats.join(table, key, recruits.newcomer(box, state.heroes, seats.level(table)))
            state.making = Making(key, "class")
        case "edit":
            state.making = Making(key, "class")
    return chosen.kind == "continue"


def _decision(table: QuestTable) -> Decision:
    box, heroes = table.box, table.state.heroes
    missing = PARTY_SIZE - len(heroes)
    options, blocked = [], []
    if missing:
        blocked.append(
            Blocked(
                "continue",
                tr(
                    "Choose {more_heroes}.", more_heroes=language.counted(missing, "more hero", "more heroes")
                ),
            )
        )
    else:
        onward = tr("Done") if table.state.skirmish else tr("Keep these four") if table.state.route else ""
        options.append(Option("set-out", onward or tr("Take up the lanterns"), "continue"))
    for key, hero in heroes.items():
        title = f"{hero.name}, {box.classes[hero.hero_class].name.lower()}"
        options.append(Option(f"drop {key}", tr("Leave {title}", title=title), "drop", hero=key))
    options += [
        Option(f"edit {key}", tr("Change {hero}", hero=hero.name), "edit", hero=key)
        for key, hero in heroes.items()
    ]
    for key, premade in box.heroes.items():
        if key in heroes:
            continue
        if (
            reason := recruits.clash(box, heroes.values(), recruits.recruit(box, key, 1))
            if missing
            else tr(_FULL)
        ):
            blocked.append(Blocked("pick", reason, hero=key))
        else:
            title = f"{premade.name}, {box.classes[premade.hero_class].name.lower()}"
            options.append(
                Option(f"pick {key}", tr("Take {title}", title=title), "pick", hero=key, detail=premade.text)
            )
    if missing:
        options.append(Option("create", tr("Make a hero of your own"), "create"))
    else:
        blocked.append(Blocked("create", tr(_FULL)))
    again = tr("Now that you have seen them in play, anything about the party can be changed, this once.")
    return Decision(
        "muster", GROUP, again if table.state.route else tr("Choose four heroes."), options, blocked
    )
