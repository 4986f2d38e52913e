"""`lanterns pack`"""

from pathlib import Path

import click

from game.cli import output
from game.cli.options import ANY_PATH, json_option
from game.core import words

_MOST_NAMED = 8


@click.command()
@click.argument("folder", type=ANY_PATH, metavar="DIR")
@click.option(
    "--out", type=ANY_PATH, metavar="FILE", help="The zip to write. By default ID.zip, in this folder."
)
@json_option
def pack(folder: Path, out: Path | None, as_json: bool) -> None:
    """Check a pack, and zip it to send to a friend."""
    from game.sharing.zipping import wrap

    parcel = wrap(folder)
    key, others = parcel.library.pack, list(parcel.library.packs)[:-1]
    path = out if out and not out.is_dir() else (out or Path()) / f"{key}.zip"
    parcel.send(path)
    strays = [
        each.relative_to(folder).as_posix() for each in parcel.strays if each.resolve() != path.resolve()
    ]
    for problem in parcel.library.problems:
        output.notice(str(problem))
    if as_json:
        output.say_json(
            {"id": key, "file": str(path), "files": len(parcel.files), "left_out": strays, "needs": others}
        )
        return
    size = path.stat().st_size
    weight = f"{size / 2**20:.1f} MB" if size > 2**20 else f"{size // 1024 + 1} KB"
    output.say(f"Wrote {path}: {words.counted(len(parcel.files), 'file')}, {weight}.")
    if strays:
        more = [f"{len(strays) - _MOST_NAMED} more"] if len(strays) > _MOST_NAMED else []
        output.say(f"Left out, as no part of a pack: {words.listed([*strays[:_MOST_NAMED], *more])}.")
    if others:
        output.say(f"It builds on {words.listed(map(repr, others))}, which must be installed first.")
    output.say("To install it, drop it on the game's window or give it to: lanterns install")
