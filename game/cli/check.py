"""`lanterns check`"""

from pathlib import Path

import click

from game.cli import output
from game.cli.options import ANY_PATH, json_option
from game.core import words
from game.core.problems import Problem


@click.command()
@click.argument("folder", type=ANY_PATH, required=False, metavar="[DIR]")
@json_option
@click.pass_context
def check(context: click.Context, folder: Path | None, as_json: bool) -> None:
    """Check a pack: the built-in one by default."""
    from game.sharing.checking import examined

    library = examined(folder)
    problems = library.problems
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        output.say_json({"problems": [_as_json(each) for each in problems], "counts": library.counts()})
    else:
        lines = [line for problem in problems for line in problem.in_full()]
        output.say(*lines, _verdict(errors, len(problems) - errors, library.counts()))
    context.exit(1 if errors else 0)


def _as_json(problem: Problem) -> dict[str, object]:
    keys = ("file", "line", "column", "severity", "message", "quote", "caret")
    return {key: getattr(problem, key) for key in keys}


def _verdict(errors: int, warnings: int, counts: dict[str, int]) -> str:
    found = [words.counted(n, noun) for n, noun in ((errors, "error"), (warnings, "warning")) if n]
    verdict = words.sentence(words.listed(found) or "no problems")
    held = ", ".join(f"{words.spoken(name)} {count}" for name, count in counts.items() if count)
    return f"{verdict} In the pack: {held}." if held and not errors else verdict
