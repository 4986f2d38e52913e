"""Finding the bonuses and penalties that bear on a number."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from game.d20.cards import Skill
from game.d20.deeds import Deed, Tags
from game.d20.degrees import Degree
from game.d20.features import Bonus
from game.d20.kit import Source
from game.d20.sheet import SAVES
from game.d20.sums import Part, Sum, stacked, total
from game.d20.table import D20Table
from game.effects.context import Context
from game.story.stillness import kept_while_still

Found: TypeAlias = list[tuple[Bonus, Source]]

NO_TAGS: Tags = frozenset()


def kin(table: D20Table, stat: str) -> tuple[str, ...]:
    """A stat, the group that it belongs to, and whatever else these rules call it."""
    own = table.rules.aliases.get(stat)
    return tuple(dict.fromkeys(_kin(table, stat) + _kin(table, own))) if own else _kin(table, stat)


def _kin(table: D20Table, stat: str) -> tuple[str, ...]:
    if stat in SAVES:
        return stat, "save"
    if stat == "spell-attack":
        return stat, "attack"
    return (stat, "skill") if stat in table.shelf.deck(Skill) else (stat,)


def found(
    table: D20Table, figure: str, stats: Sequence[str], tags: Tags = NO_TAGS, other: str | None = None
) -> Found:
    indexed = table.kit(figure).bonuses
    held: Found = []
    for stat in stats:
        held += indexed.get(stat, ())
    for owner in table.radiant():
        if (
            owner != figure
            and figure in table.state.squares
            and table.is_enemy(owner) == table.is_enemy(figure)
        ):
            held += _auras(table, owner, figure, stats)
    if len(held) > 1 and len(stats) > 1:
        held = list({(id(bonus), id(source)): (bonus, source) for bonus, source in held}.values())
    return held and [each for each in held if _fits(table, figure, *each, tags, other)]


def _auras(table: D20Table, owner: str, figure: str, stats: Sequence[str]) -> Found:
    return [
        (bonus, source)
        for bonus, source in table.kit(owner).auras
        if not set(stats).isdisjoint(bonus.to)
        and table.feet(owner, figure) <= bonus.aura * max(1, source.status.value if source.status else 1)
    ]


def _fits(table: D20Table, figure: str, bonus: Bonus, source: Source, tags: Tags, other: str | None) -> bool:
    if bonus.involving and tags.isdisjoint(bonus.involving):
        return False
    if (status := source.status) and (
        status.against not in (None, other) or status.involving not in (None, *tags)
    ):
        return False
    if bonus.type == "item" and "no-items" in table.kit(figure).knacks:
        return False
    return not bonus.condition or bonus.condition.holds(Context(table, figure, other, moment=Deed(tags=tags)))


def times(table: D20Table, figure: str, bonus: Bonus, source: Source) -> int:
    if bonus.per in ("level", "odd-level"):
        level = table.sheet(figure).level
        return level if bonus.per == "level" else max(1, (level + 1) // 2)
    return source.status.value if bonus.per and source.status else 1


def parts(table: D20Table, figure: str, bonuses: Found) -> list[Part]:
    return [
        Part(source.feature.name, bonus.add * times(table, figure, bonus, source), bonus.type)
        for bonus, source in bonuses
        if bonus.add
    ]


def printed(table: D20Table, figure: str, stat: str) -> Sum:
    """As the sheet has it."""
    sheet = table.sheet(figure)
    if stat == "attack":
        return next((strike.attack for strike in sheet.strikes if not strike.item), ())
    if stat not in sheet.stats and (aliases := table.rules.aliases):
        # A hero has only the rule set's name for it, and a monster may have only the usual one.
        names = (aliases.get(stat), *(usual for usual, own in aliases.items() if own == stat))
        if name := next((each for each in names if each in sheet.stats or each == "attack"), None):
            return printed(table, figure, name)
    return sheet.stats.get(stat) or (sheet.stats.get("skill", ()) if stat in table.shelf.deck(Skill) else ())


def applied(
    table: D20Table, figure: str, base: Iterable[Part], bonuses: Found, more: Iterable[Part] = ()
) -> Sum:
    for bonus, source in bonuses:
        if bonus.becomes is not None:
            base = (Part(source.feature.name, bonus.becomes),)
    return stacked((*base, *parts(table, figure, bonuses), *more))


def number(table: D20Table, figure: str, stat: str, tags: Tags = NO_TAGS, other: str | None = None) -> int:
    """For what is neither rolled nor rolled against, such as Speed."""
    bonuses, base = found(table, figure, (stat,), tags, other), table.sheet(figure).stats.get(stat, ())
    return total(applied(table, figure, base, bonuses) if bonuses else base)


def bettered(table: D20Table, figure: str, stat: str, tags: Tags, other: str | None) -> set[Degree]:
    """The degrees that count as the next better one, on this roll."""
    degrees = {
        Degree[each.degree.upper().replace("-", "_")]
        for each in table.kit(figure).betters
        if each.skill == stat
        and not (each.involving and tags.isdisjoint(each.involving))
        and each.applies(Context(table, figure, other, moment=Deed(tags=tags)))
    }
    if "save" in tags and number(table, figure, "degree", tags, other) > 0:
        degrees.add(Degree.SUCCESS)
    return degrees


@kept_while_still
def speed(table: D20Table, figure: str) -> int:
    """No penalty takes it below one square."""
    return max(5, number(table, figure, "speed")) if table.sheet(figure).number("speed") else 0


def use_up(table: D20Table, bonuses: Found) -> None:
    if spent := [source.status for bonus, source in bonuses if bonus.once and source.status]:
        table.state.statuses = tuple(status for status in table.state.statuses if status not in spent)
