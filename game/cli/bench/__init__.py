"""`lanterns bench`

A measure is a module of this package with a function `measure(quick)` that yields `Reading`s.
"""

import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from tempfile import TemporaryDirectory

import click

from game.cli import output
from game.cli.bench.reading import Reading
from game.cli.options import json_option, known
from game.core.problems import RefusalError

# Each is the module of that name, and needs these peers.
_MEASURES: dict[str, tuple[str, ...]] = {
    "decisions": ("chess",),
    "frame": ("pyscroll",),
    "scale": (),
    "start": (),
    "stalls": (),
    "idle": (),
    "memory": ("psutil",),
}


@click.command(epilog=f"Measures: {', '.join(_MEASURES)}.")
@click.argument("names", nargs=-1, metavar="[MEASURE]...")
@click.option("--quick", is_flag=True, help="Take few samples. The figures are rough.")
@json_option
def bench(names: tuple[str, ...], quick: bool, as_json: bool) -> None:
    """Measure the game's speed beside its peers."""
    chosen = list(dict.fromkeys(known("measure", name, _MEASURES) for name in names) or _MEASURES)
    _require_peers(chosen)
    readings: list[tuple[str, Reading]] = []
    with _apart():
        for name in chosen:
            output.notice(f"Measuring {name}...")
            readings += [(name, each) for each in import_module(f"{__name__}.{name}").measure(quick)]
    if as_json:
        rows = [{"measure": name, **each.as_json()} for name, each in readings]
        output.say_json({"machine": _machine(), "quick": quick, "readings": rows})
    else:
        heads = ("What", "Ours", "Beside", "Ratio", "Reach", "Holds")
        output.say_table([heads, *(each.in_words() for _, each in readings)])


def _require_peers(chosen: list[str]) -> None:
    if lacking := [name for name in chosen if not all(map(find_spec, _MEASURES[name]))]:
        peers = dict.fromkeys(peer for name in lacking for peer in _MEASURES[name] if not find_spec(peer))
        raise RefusalError(
            f"Measuring {' and '.join(lacking)} needs {' and '.join(peers)}, which the game itself does not. "
            'In its folder, run: pip install ".[bench]"'
        )


@contextmanager
def _apart() -> Iterator[None]:
    """From the player's saves, settings and language, and from the display unless a driver is named."""
    before = dict(os.environ)
    with TemporaryDirectory(prefix="lanterns-bench-", ignore_cleanup_errors=True) as home:
        os.environ |= {"LANTERNS_HOME": home, "LANGUAGE": "en"}
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        if sys.dont_write_bytecode:
            # An installed game is compiled once, and not at every start.
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            os.environ.setdefault("PYTHONPYCACHEPREFIX", f"{home}/bytecode")
        try:
            yield
        finally:
            os.environ.clear()
            os.environ.update(before)


def _machine() -> dict[str, object]:
    return {"python": platform.python_version(), "system": platform.platform(), "cores": os.cpu_count()}
