"""`lanterns play`"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli import options, output
from game.cli.start import Start, start_options
from game.cli.wanted import Wanted, adventures_in
from game.core.problems import BrokenFileError, Problem, RefusalError

if TYPE_CHECKING:
    from game.packs.library import Library
    from game.packs.watching import Watcher
    from game.story.state import Difficulty
    from game.story.table import Table


@click.command()
@options.pack_option
@options.adventure_option
@options.campaign_option
@start_options
@options.fight_option
@options.level_option
@options.map_option
@options.rules_option
@options.difficulty_option
@options.seed_option
@options.language_option
@click.option("--watch", is_flag=True, help="Reload whenever a file is saved, and keep the place.")
def play(
    packs: tuple[Path, ...],
    adventure: str | None,
    campaign: str | None,
    start: Start,
    fight: str | None,
    level: int | None,
    arena: str | None,
    rules: str | None,
    difficulty: "Difficulty",
    seed: int,
    watch: bool,
) -> None:
    """Open the window straight into an adventure or a skirmish."""
    wanted = Wanted(adventure, campaign, fight, level, arena, start=start, difficulty=difficulty, rules=rules)

    from game.packs.library import Library, load
    from game.packs.watching import Watcher
    from game.ui import app, openings

    def set_table(library: Library) -> "Table":
        box, own = library.box, adventures_in(library, packs)
        return wanted.in_pack(box, own).settled(box, own=own).table(box, seed)

    # An author hears of wrong usage in the terminal, before any window opens. So too of an unwatched fault.
    if watch:
        watcher = Watcher(wanted.packs(packs), _in_maps, _report)
        if isinstance(watcher.first.content, Library):
            set_table(watcher.first.content)
        with watcher.looking():
            _try_out(watcher, set_table, seed)
        return
    library = load(*wanted.packs(packs))
    table = set_table(library)
    if wanted.is_a_trial:
        _try_out(library, set_table, seed)
    else:
        app.run(lambda stage: openings.sit_down(stage, library, table))


def _try_out(source: "Watcher | Library", set_table: "Callable[[Library], Table]", seed: int) -> None:
    from game.ui import app
    from game.ui.workshop.screen import Workshop

    def set_or_refuse(library: "Library") -> "Table":
        """Once the window is open, an id that has gone is a fault to be mended like any other."""
        try:
            return set_table(library)
        except click.UsageError as error:
            raise RefusalError(error.format_message()) from None

    app.run(lambda stage: Workshop(stage, source, set_or_refuse, seed))


def _in_maps(library: "Library") -> list[Problem]:
    from game.art.maps.survey import map_problems

    return [problem for each in library.own(library.maps).values() for problem in map_problems(each)]


def _report(refusal: RefusalError) -> None:
    """In the terminal too, where an editor can make a link of each place."""
    problems = refusal.problems if isinstance(refusal, BrokenFileError) else ()
    for line in [line for problem in problems for line in problem.in_full()] or [str(refusal)]:
        output.notice(line)
