"""Setting up a skirmish: its level, its map and its enemies."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import cycle, islice
from statistics import median

from game.core import language, words
from game.core.decisions import GROUP, Blocked, Decision, Flow, Option
from game.core.language import tr
from game.core.problems import RefusalError, known
from game.story.box import Box
from game.story.state import Skirmish, Task
from game.story.table import RuleSet, Table
from game.story.view import Foe

MOST_ENEMIES = 12
_ARENA = "causeway"
"""Where a skirmish is fought unless the group says otherwise."""
_FAIR_COUNT = 4
# Hit Points, against the middling enemy of the level, from which one counts as a boss.
_BOSS = 1.8


def is_a_boss(hp: int, of_its_level: Sequence[int]) -> bool:
    return hp >= _BOSS * median(of_its_level)


def fair_fight(bestiary: Sequence[Foe], level: int) -> tuple[str, ...]:
    """Ordinary enemies of this level, or of the nearest that has any."""
    nearest = min((foe.level for foe in bestiary), key=lambda each: abs(each - level), default=level)
    foes = [foe for foe in bestiary if foe.level == nearest]
    ordinary = [foe.id for foe in foes if not is_a_boss(foe.hp, [each.hp for each in foes])]
    return tuple(islice(cycle(ordinary), _FAIR_COUNT))


def called_for(
    box: Box, foes: Collection[str], level: int, enemies: Sequence[str], map: str | None
) -> Skirmish:
    """Refuses one that cannot be laid out. With no enemies, the group has yet to set it up."""
    arena = known("map", map or (_ARENA if _ARENA in box.boards else next(iter(box.boards))), box.boards)
    fight = Skirmish(
        level, arena, tuple(known("enemy", each, foes) for each in enemies), single=bool(enemies)
    )
    if len(enemies) > MOST_ENEMIES:
        raise RefusalError(f"A skirmish starts with {MOST_ENEMIES} enemies at most.")
    return fight


def set_up(table: Table, rules: RuleSet) -> Flow[None]:
    state, skirmish = table.state, table.state.skirmish
    assert skirmish
    chosen = yield _decision(table, skirmish, table.bestiary())
    subject, enemies = chosen.subject or "", list(skirmish.enemies)
    match chosen.kind:
        case "continue":
            table.plan(Task("begin"))
        case "muster":
            state.phase = "muster"
        case "level":
            state.skirmish = _at_level(table, skirmish, int(subject))
            rules.equip_for_level(afresh=True)
        case "map":
            state.skirmish = replace(skirmish, map=subject)
        case "add":
            state.skirmish = replace(skirmish, enemies=(*enemies, subject))
        case "remove":
            enemies.remove(subject)
            state.skirmish = replace(skirmish, enemies=tuple(enemies))


def _at_level(table: Table, skirmish: Skirmish, level: int) -> Skirmish:
    """Enemies that the group picked for itself stay."""
    own = skirmish.enemies != fair_fight(table.bestiary(), skirmish.level)
    return replace(
        skirmish, level=level, enemies=skirmish.enemies if own else fair_fight(table.bestiary(), level)
    )


def _decision(table: Table, skirmish: Skirmish, bestiary: Sequence[Foe]) -> Decision:
    names = {foe.id: foe.name for foe in bestiary}
    options = [Option("begin", tr("Begin the skirmish"), "continue")] if skirmish.enemies else []
    blocked = [] if skirmish.enemies else [Blocked("continue", tr("Add an enemy first."))]
    options.append(Option("party", tr("Change the party"), "muster"))
    options += [
        Option(f"remove {key}", tr("Take away {names}", names=words.a(names[key])), "remove", subject=key)
        for key in dict.fromkeys(skirmish.enemies)
    ]
    options += [
        Option(f"level {level}", tr("Level {level}", level=level), "level", subject=str(level))
        for level in range(1, table.top_level + 1)
        if level != skirmish.level
    ]
    options += [
        Option(f"map {key}", words.spoken(key).title(), "map", subject=key)
        for key in table.box.boards
        if key != skirmish.map
    ]
    if len(skirmish.enemies) < MOST_ENEMIES:
        options += [
            Option(
                f"add {foe.id}",
                tr("Add {foe}, level {level}", foe=words.a(foe.name), level=foe.level),
                "add",
                subject=foe.id,
            )
            for foe in bestiary
        ]
    else:
        blocked.append(
            Blocked(
                "add", tr("A skirmish starts with {most_enemies} enemies at most.", most_enemies=MOST_ENEMIES)
            )
        )
    against = language.listed(names[key] for key in skirmish.enemies) or tr("nobody yet")
    prompt = tr(
        "A skirmish at level {level}, at the {encounter}, against {against}.",
        level=skirmish.level,
        encounter=table.encounter.title,
        against=against,
    )
    return Decision("skirmish", GROUP, prompt, options, blocked)


def afterwards(table: Table, rules: RuleSet, won: bool) -> Flow[bool]:
    """True if the group fights on."""
    state, skirmish = table.state, table.state.skirmish
    assert skirmish
    if skirmish.single:
        return False
    climb = [Option("climb", tr("On to level {number}", number=skirmish.level + 1), "onward")] * (
        won and skirmish.level < table.top_level
    )
    options = [
        *climb,
        Option("again", tr("Another skirmish"), "replay"),
        Option("give-up", tr("Enough"), "give-up"),
    ]
    chosen = yield Decision("victory" if won else "defeat", GROUP, tr("Fight on?"), options)
    if chosen.kind == "give-up":
        return False
    state.encounter, state.phase = None, "skirmish"
    table.refresh("adventure")
    if chosen.kind == "onward":
        level = skirmish.level + 1
        state.skirmish = replace(skirmish, level=level, enemies=fair_fight(table.bestiary(), level))
        state.phase = "level"
        rules.equip_for_level(afresh=False)
    return True
