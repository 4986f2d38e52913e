"""Where a report goes. It replaces an earlier report, and nothing else."""

import os
from pathlib import Path

import click

from game.core.problems import RefusalError

SIGNATURE = '<meta name="generator" content="Four Lanterns report">'
_HEAD = 1024


def check(path: Path) -> None:
    """Before the games are played, which may take an hour."""
    if path.suffix.casefold() not in (".html", ".htm"):
        raise click.UsageError(f"--report takes a file whose name ends in .html, not '{path}'.")
    if not path.parent.is_dir():
        raise RefusalError(f"{path} cannot be written: there is no folder called {path.parent}.")
    if not os.access(path.parent, os.W_OK):
        raise RefusalError(f"{path} cannot be written: its folder is read-only.")
    if path.exists() and not _can_be_replaced(path):
        raise RefusalError(f"{path} is already there and is not a report. Choose another name.")


def write(path: Path, page: str) -> None:
    draft = path.with_name(f".report-{os.getpid()}.part")
    try:
        draft.write_text(page, encoding="utf-8", errors="replace")
        draft.replace(path)
    except OSError as error:
        raise RefusalError(f"{path} cannot be written: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)


def _can_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(_HEAD)
    return not head or SIGNATURE.encode() in head
