"""The options that let an author start anywhere: --encounter, --time, --record, --flag and --item."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from game.cli.options import known, unknown
from game.core import words

if TYPE_CHECKING:
    from game.quest.box import QuestBox

Counts = tuple[tuple[str, int], ...]

# Named here too, so that --help need not load the engine.
_LAST_TIME = 15


@dataclass(frozen=True)
class Start:
    encounter: str | None = None
    time: int | None = None
    records: Counts = ()
    flags: Counts = ()
    items: tuple[str, ...] = ()

    @property
    def given(self) -> list[str]:
        """The options that were."""
        values = (self.encounter is not None, self.time is not None, self.records, self.flags, self.items)
        names = ("--encounter", "--time", "--record", "--flag", "--item")
        return [name for name, value in zip(names, values, strict=True) if value]

    def located(self, box: "QuestBox", *searches: Sequence[str]) -> tuple[str, "Start"]:
        """The adventure that has the encounter, from the first of these lists in which any does."""
        adventure, _, encounter = (self.encounter or "").strip().casefold().rpartition("/")
        everywhere = list(dict.fromkeys(key for search in searches for key in search))
        if adventure:
            searches = ([_own("adventure", adventure, everywhere, everywhere[0])],)
            everywhere = list(searches[0])
        for search in searches:
            homes = [key for key in search if encounter in box.adventures[key].encounters]
            if len(homes) > 1:
                choices = words.listed((f"{key}/{encounter}" for key in homes), "or")
                raise click.UsageError(f"Several adventures have this encounter. Give {choices}.")
            if homes:
                return homes[0], replace(self, encounter=encounter)
        names = dict.fromkeys(name for key in everywhere for name in box.adventures[key].encounters)
        raise unknown("encounter", encounter, names)

    def settled(self, box: "QuestBox", adventure: str, items: Collection[str]) -> "Start":
        """With every name turned into its id. `adventure` may be any id from the pack that is meant."""
        return replace(
            self,
            records=tuple((_own("record", name, box.records, adventure), n) for name, n in self.records),
            flags=tuple(_flag(box, adventure, name, count) for name, count in self.flags),
            items=tuple(_own("item", name, items, adventure) for name in self.items),
        )


def _own(kind: str, name: str, choices: Collection[str], neighbour: str) -> str:
    """As in a pack's files, its own ids may be written bare."""
    pack, colon, _ = neighbour.rpartition(":")
    bare = {key.removeprefix(pack + colon): key for key in choices if key.startswith(pack + colon)}
    ids = {key: key for key in choices} | bare
    return ids[known(kind, name, ids)]


def _flag(box: "QuestBox", adventure: str, name: str, count: int) -> tuple[str, int]:
    flags = box.adventures[adventure].flags
    key = known(f"flag in {adventure}", name, flags)
    if (length := flags[key].of) and count > length:
        raise click.UsageError(f"The flag '{key}' is a track of {length}, so it cannot be {count}.")
    return key, count


def _counts(context: click.Context, option: click.Parameter, written: Sequence[str]) -> Counts:
    counts = []
    for each in written:
        if not (found := re.fullmatch(r"([^=]+)(?:=\s*([0-9]{1,4})\s*)?", each)):
            raise click.BadParameter(f"write NAME, or NAME=N with a count from 0 to 9999, not '{each}'.")
        counts.append((found[1], int(found[2] or 1)))
    return tuple(counts)


_OPTIONS = (
    click.option("--encounter", metavar="ID", help="Start here. Write ADVENTURE/ID if several have it."),
    click.option("--time", type=click.IntRange(0, _LAST_TIME), metavar="N", help="Start at this Time."),
    click.option(
        "--record",
        multiple=True,
        callback=_counts,
        metavar="NAME[=N]",
        help="Start with this on the campaign sheet. May be repeated.",
    ),
    click.option(
        "--flag",
        multiple=True,
        callback=_counts,
        metavar="NAME[=N]",
        help="Start with this flag of the adventure set. May be repeated.",
    ),
    click.option("--item", multiple=True, metavar="ID", help="Start with this item. May be repeated."),
)


def start_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets all of them as one argument, `start`."""

    @wraps(command)
    def gathered(
        encounter: str | None,
        time: int | None,
        record: Counts,
        flag: Counts,
        item: tuple[str, ...],
        **others: Any,
    ) -> None:
        command(start=Start(encounter, time, record, flag, item), **others)

    decorated: Callable[..., None] = gathered
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
