"""Keeping the process's memory from filling with holes, at no cost to an ordinary frame."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# The settings of mallopt(3).
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_NEVER = 2**30


@contextmanager
def kept_tidy() -> Iterator[None]:
    # Left to itself, glibc soon puts whole maps and scenes in its heaps, and never gives their room back.
    _ask_glibc("mallopt", _MMAP_THRESHOLD, 2 * 2**20)
    _ask_glibc("mallopt", _TRIM_THRESHOLD, 16 * 2**20)
    _ask_glibc("mallopt", _ARENA_MAX, 1)
    # A full collection takes two or three frames, so it waits for `sweep`.
    young, middling, old = gc.get_threshold()
    gc.set_threshold(young, middling, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, middling, old)


def sweep() -> None:
    """For a change of map or of content, which hides a pause and needs the most memory."""
    if gc.get_threshold()[2] == _NEVER:
        gc.collect()
        _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
