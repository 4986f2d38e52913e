"""The `lanterns` command. However a command fails, it is worded and given its exit status here."""

import sys

import click

from game.cli import output
from game.cli.group import lanterns
from game.core.problems import BrokenFileError, RefusalError

REFUSED, WRONG_USAGE = 1, 2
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


def _run(arguments: list[str]) -> int:
    # Parsing may be what fails, so the flag cannot be left for the parser to find.
    as_json = "--json" in arguments
    try:
        with lanterns.make_context("lanterns", list(arguments)) as context:
            lanterns.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        output.failure([error.format_message()], as_json)
        output.notice(f"Try '{error.ctx.command_path if error.ctx else 'lanterns'} --help'.")
        return WRONG_USAGE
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
    return 0
