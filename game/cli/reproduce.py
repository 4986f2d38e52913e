"""`lanterns reproduce`"""

import traceback
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli import UNEXPECTED, options, output
from game.core.problems import RefusalError

if TYPE_CHECKING:
    from game.saves.sitting import Sitting


@click.command()
@click.argument("file", type=options.ANY_PATH, metavar="REPORT")
@options.pack_option
@click.option("--window", "where", flag_value="window", help="Go on from there in the window.")
@click.option("--text", "where", flag_value="text", help="Go on from there in the terminal.")
@options.language_option
@click.pass_context
def reproduce(context: click.Context, file: Path, packs: tuple[Path, ...], where: str | None) -> None:
    """Play the game in an error report again. Nothing is saved."""
    from game.packs.finding import find_again
    from game.packs.library import load
    from game.saves.reproducing import play_again, read_report

    report = read_report(file)
    found = find_again(report.game.packs if report.game else {}, packs)
    library = load(*dict.fromkeys([*found.values(), *packs]))
    again = partial(play_again, library.box, report)
    output.notice(f"Four Lanterns {report.version} reported {report.error}")
    if where == "window":
        from game.ui import app
        from game.ui.screens.adventure import AdventureScreen

        app.run(lambda stage: AdventureScreen(stage, library, again))
    elif where == "text":
        from game.cli.terminal.conversation import Conversation

        Conversation(again(), None).play()
    else:
        try:
            _look_at(again())
        except RefusalError:
            raise
        except Exception:
            output.say(*traceback.format_exc().splitlines())
            context.exit(UNEXPECTED)
        output.say("Every move was played, and the rules raised no error. Try --window or --text.")


def _look_at(sitting: "Sitting") -> None:
    """All that is asked of the engine between one move and the next."""
    from game.bots import darkness
    from game.bots.advice import advise

    sitting.game.table.view()
    if sitting.game.decision:
        darkness.verdict(sitting.game)
        advise(sitting.game)
