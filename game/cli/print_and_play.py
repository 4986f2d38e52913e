"""`lanterns print`"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from game.cli import output
from game.cli.options import ANY_PATH, adventure_option, json_option, known
from game.core import words
from game.core.problems import RefusalError

if TYPE_CHECKING:
    from game.packs.library import Library
    from game.printing.marks import Part


@click.command("print")
@click.argument("out", type=ANY_PATH, required=False, metavar="[OUT.pdf]")
@click.option(
    "--pack",
    "packs",
    type=ANY_PATH,
    multiple=True,
    metavar="DIR",
    help="Print this pack: a folder, or an installed pack's id. Of several, the last.",
)
@adventure_option
@click.option("--paper", default="a4", metavar="SIZE", help="a4 (the default) or letter.")
@click.option(
    "--parts",
    metavar="PART[,PART...]",
    help="Only some of: rules, story, entries, sheets, cards, pawns, tokens, maps.",
)
@click.option("--plain-maps", is_flag=True, help="Draw the maps as lines on white, to save ink.")
@click.option("--force", is_flag=True, help="Replace the file if it is already there.")
@json_option
def print_and_play(
    out: Path | None,
    packs: tuple[Path, ...],
    adventure: str | None,
    paper: str,
    parts: str | None,
    plain_maps: bool,
    force: bool,
    as_json: bool,
) -> None:
    """Make a PDF to print, cut out and play at a table. It covers the Quest rules only."""
    if out and out.suffix.lower() != ".pdf":
        hint = f" To print that pack, write --pack {out}." if out.is_dir() else ""
        raise click.UsageError(f"'{out}' is the file to write, so it must end in .pdf.{hint}")

    from game.packs import installed
    from game.packs.finding import with_named
    from game.packs.library import load
    from game.printing import edition as editions
    from game.printing import pdf
    from game.printing.marks import PAPERS
    from game.printing.parts import PARTS, laid_out

    paper = known("paper size", paper, PAPERS)
    wanted = PARTS if parts is None else [known("part", name, PARTS) for name in parts.split(",")]
    folders = [path if os.path.lexists(path) else installed.folders().get(str(path), path) for path in packs]
    library = load(*with_named(folders, adventure))
    if adventure is None:
        _warn_of_d20_content(library)
        edition = editions.of_pack(library)
    else:
        edition = editions.of_adventure(library, known("adventure", adventure, library.box.adventures))
    edition.plain_maps = plain_maps
    out = out or Path(f"{edition.name}.pdf")
    if os.path.lexists(out) and not (force and out.is_file()):
        advice = "Give --force to replace it, or name another file." if out.is_file() else "It is not a file."
        raise RefusalError(f"{out} is already there. {advice}")

    with _draft_of(out) as draft:
        pages = laid_out(edition, PAPERS[paper], wanted, lambda title: output.notice(f"Laying out: {title}"))
        if not pages:
            raise RefusalError(f"{edition.title} has nothing to print in those parts.")
        draft.write_bytes(pdf.write(edition.title, pages, PAPERS[paper]))
    _report(out, paper, pages, as_json)


def _warn_of_d20_content(library: "Library") -> None:
    held = {key for key, count in library.counts().items() if count}
    if d20 := {key for key in held if key.startswith("d20_")}:
        if d20 == held:
            raise RefusalError("This pack is for the d20 rules, and only Quest content can be printed.")
        output.notice("Only Quest content can be printed, so what is for the d20 rules is left out.")


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """A folder that cannot be written is found out before the work, and a failure spoils no earlier file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".printing-", dir=path.parent) as folder:
            yield (draft := Path(folder, "draft"))
            draft.replace(path)
    except OSError as error:
        raise RefusalError(f"{path} cannot be written: {error.strerror or error}.") from error


def _report(path: Path, paper: str, parts: Sequence["Part"], as_json: bool) -> None:
    total = parts[-1].numbers[-1]
    if as_json:
        ranges = {part.name: [part.numbers[0], part.numbers[-1]] for part in parts}
        output.say_json({"file": str(path), "paper": paper, "pages": total, "parts": ranges})
    else:
        output.say(
            f"Wrote {path}: {words.counted(total, 'page')} of {paper.capitalize()}. Print it at actual size."
        )
        output.say_table([("", part.title, part.extent) for part in parts])
