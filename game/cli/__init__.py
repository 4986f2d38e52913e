"""The `lanterns` command. However a command fails, it is worded and given its exit status here."""

import sys

from game.cli import output
from game.core import keeping
from game.core.problems import BrokenFileError, RefusalError
from game.saves import in_play

REFUSED, WRONG_USAGE = 1, 2
# EX_SOFTWARE, of sysexits.h.
UNEXPECTED = 70
# As a shell reports a program that SIGINT or SIGPIPE has ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(arguments: list[str] | None = None) -> int:
    output.prepare_streams()
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        output.notice("")
        return INTERRUPTED
    except BrokenPipeError:
        output.abandon()
        return PIPE_CLOSED
    except OSError as error:
        output.abandon()
        output.notice(f"The output cannot be written: {error.strerror or error}.")
        return REFUSED
    finally:
        in_play.leave()
        while keeping.notices:
            output.notice(keeping.notices.pop(0))


def _run(arguments: list[str]) -> int:
    # Parsing may be what fails, so the flag cannot be left for the parser to find.
    as_json = "--json" in arguments
    try:
        return _command(arguments, as_json) if arguments else _title()
    except BrokenFileError as error:
        output.failure([line for problem in error.problems for line in problem.in_full()], as_json)
        return REFUSED
    except RefusalError as error:
        output.failure([str(error)], as_json)
        return REFUSED
    except OSError as error:
        if error.filename is None:
            raise
        output.failure([f"{error.filename}: {error.strerror}."], as_json)
        return REFUSED
    except Exception as error:
        output.failure(_apology(error), as_json)
        return UNEXPECTED


def _title() -> int:
    """With nothing to parse, the window need not wait for the parser to be imported."""
    from game.ui import app

    app.run()
    return 0


def _command(arguments: list[str], as_json: bool) -> int:
    import click

    from game.cli.group import lanterns

    try:
        with lanterns.make_context("lanterns", list(arguments)) as context:
            lanterns.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        output.failure([error.format_message()], as_json)
        output.notice(f"Try '{error.ctx.command_path if error.ctx else 'lanterns'} --help'.")
        return WRONG_USAGE
    return 0


def _apology(error: Exception) -> list[str]:
    from game.saves import reports

    aftermath = reports.deal_with(error)
    lines = [f"Something went wrong, and the fault is ours. {aftermath.error}", aftermath.of_the_game]
    if aftermath.report is None:
        import traceback

        return [
            *lines,
            "No report could be written.",
            *"".join(traceback.format_exception(error)).splitlines(),
        ]
    return [*lines, f"To help us mend it, send us this report: {aftermath.report}"]
