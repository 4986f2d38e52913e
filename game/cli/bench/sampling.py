"""Taking samples: of rivals in turn, and in a process of their own."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import game
from game.core.problems import RefusalError


def in_turn(rounds: int, *rivals: Callable[[], float]) -> list[float]:
    """The median of each one's samples. They take turns, so that a busy moment costs them alike."""
    samples = [[rival() for rival in rivals] for _ in range(rounds)]
    return [median(column) for column in zip(*samples, strict=True)]


def in_a_process(code: str, *arguments: object) -> Any:
    """What a fresh Python prints last, as JSON."""
    path = os.pathsep.join(filter(None, [str(Path(game.__file__).parent.parent), os.getenv("PYTHONPATH")]))
    done = subprocess.run(
        [sys.executable, "-P", "-c", code, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode or not done.stdout.strip():
        cause = done.stderr.strip().rpartition("\n")[2] or f"it ended with status {done.returncode}"
        raise RefusalError(f"A measured process failed: {cause}")
    return json.loads(done.stdout.splitlines()[-1])


def apart(function: Callable[..., object], *arguments: object) -> Any:
    """What the function returns in a fresh Python, where nothing has been loaded or painted yet."""
    code = (
        f"import json, sys; from {function.__module__} import {function.__name__} as function; "
        "print(json.dumps(function(*json.loads(sys.argv[1]))))"
    )
    return in_a_process(code, json.dumps(arguments))
